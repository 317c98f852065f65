"""The few kinds of mark that all the art is made of, and that every surface can paint.

A picture is a list of marks, painted in order. Lengths are in cells and y grows up. Strokes and
shapes come in batches, so a thousand spikes are one array and not a thousand objects.
"""

from collections.abc import Iterable
from math import hypot
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Point = tuple[float, float]
Colour = tuple[int, int, int, int]
"""Red, green, blue and opacity, each 0 to 255."""


class Region(NamedTuple):
    """A rectangle."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, by: float) -> "Region":
        return Region(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def meets(self, other: "Region") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.bottom <= other.top and other.bottom <= self.top

    def distance_to(self, point: Point) -> float:
        """0 for a point inside."""
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.bottom - y, 0, y - self.top))

    def corners(self) -> list[Point]:
        left, bottom, right, top = self
        return [(left, bottom), (right, bottom), (right, top), (left, top)]


class Strokes(NamedTuple):
    """Lines of one pen, with round ends and joints. A line that goes nowhere is a dot."""

    points: Floats
    """Shaped (lines, points in each, 2), with at least two points a line."""
    width: float
    colour: Colour


class Shapes(NamedTuple):
    """Filled outlines of one colour. All of each outline can be seen from its mean point."""

    points: Floats
    """Shaped (shapes, corners of each, 2)."""
    colour: Colour

    def triangles(self) -> Floats:
        """Shaped (triangles, 3, 2). Those of one shape do not overlap."""
        middles = np.broadcast_to(self.points.mean(axis=1, keepdims=True), self.points.shape)
        following = np.roll(self.points, -1, axis=1)
        return np.stack([middles, self.points, following], axis=2).reshape(-1, 3, 2)


class Writing(NamedTuple):
    """One line of handwriting, with its baseline through (x, y)."""

    text: str
    x: float
    y: float
    size: float
    """The font's em."""
    colour: Colour
    align: Literal["left", "center", "right"] = "left"
    bold: bool = False
    printed: bool = False
    """In plain type, for a lone letter: by hand Z is just like 2, S like 5, and I like 1."""


class Paper(NamedTuple):
    """A rectangle of colour, multiplied by `paper.grain()` tiled at one texel to a pixel."""

    region: Region
    colour: Colour


Mark = Strokes | Shapes | Writing | Paper


def strokes(points: ArrayLike, width: float, colour: Colour) -> Strokes:
    """One line, or any nest of lines that have as many points as each other."""
    return Strokes(_batch(points), width, colour)


def shapes(points: ArrayLike, colour: Colour) -> Shapes:
    """One outline, or any nest of outlines that have as many corners as each other."""
    return Shapes(_batch(points), colour)


def dots(points: ArrayLike, width: float, colour: Colour) -> Strokes:
    """Round dots, `width` across."""
    return Strokes(np.asarray(points, float).reshape(-1, 1, 2).repeat(2, axis=1), width, colour)


def _batch(points: ArrayLike) -> Floats:
    array = np.asarray(points, float)
    return array.reshape(-1, *array.shape[-2:])


def placed(marks: Iterable[Mark], x: float, y: float, scale: float = 1.0) -> list[Mark]:
    """The marks scaled about (0, 0), pens and all, and then moved by (x, y)."""
    moved: list[Mark] = []
    for mark in marks:
        match mark:
            case Strokes(points, width, colour):
                moved.append(Strokes(points * scale + (x, y), width * scale, colour))
            case Shapes(points, colour):
                moved.append(Shapes(points * scale + (x, y), colour))
            case Writing():
                at_x, at_y = mark.x * scale + x, mark.y * scale + y
                moved.append(mark._replace(x=at_x, y=at_y, size=mark.size * scale))
            case Paper(region, colour):
                moved.append(
                    Paper(Region(*np.add(np.multiply(region, scale), (x, y, x, y))), colour)
                )
    return moved


def faded(marks: Iterable[Mark], opacity: float) -> list[Mark]:
    """The marks with their opacity multiplied."""
    return [mark._replace(colour=thinned(mark.colour, opacity)) for mark in marks]


def thinned(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(colour[3] * min(max(opacity, 0.0), 1.0)))
