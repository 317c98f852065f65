"""A level's elements as arrays, so that each kind is drawn in one go however many there are."""

from functools import cached_property
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from notebook_runner.art.marks import Floats, Region
from notebook_runner.engine.level import KINDS, Kind, Level

Whole = NDArray[np.int64]
Flags = NDArray[np.bool_]

OVERHANG = 1.5
"""No element's drawing reaches further than this from its cells."""
LAYOUTS_KEPT = 4


class Cover:
    """Which cells of the page something covers. Those off the page count as bare."""

    def __init__(self, size: tuple[int, int], boxes: Whole) -> None:
        self.size = size
        self._padded = np.zeros((size[0] + 2, size[1] + 2), bool)
        self.grid = self._padded[1:-1, 1:-1]
        """Indexed by column, then row."""
        for x, y, w, h in boxes.tolist():
            self.grid[max(x, 0) : max(x + w, 0), max(y, 0) : max(y + h, 0)] = True

    def at(self, points: Floats) -> Flags:
        """Whether the cell of each point is covered."""
        index = (np.floor(points).astype(int) + 1).clip(0, np.add(self.size, 1))
        covered: Flags = self._padded[index[..., 0], index[..., 1]]
        return covered

    def within(self, region: Region | None) -> tuple[Flags, Floats]:
        """The part of the grid that shows in a region, and the corner at which it starts."""
        if region is None:
            return self.grid, np.zeros(2)
        left, bottom, right, top = (max(side, 0) for side in region.grown(OVERHANG))
        x, y = floor(left), floor(bottom)
        return self.grid[x : ceil(right), y : ceil(top)], np.array([x, y], float)

    def cells(self, region: Region | None) -> Floats:
        """The bottom-left corners of the covered cells."""
        part, corner = self.within(region)
        return np.argwhere(part) + corner

    def bare_towards(self, cells: Floats, dx: int, dy: int) -> Floats:
        """Those of the cells whose neighbour on that side is not covered."""
        return cells[~self.at(cells + np.array([dx, dy]))]

    def outline(self, cells: Floats) -> Floats:
        """The sides of those cells that face a bare one, each running anticlockwise."""
        sides = {(0, -1): [(0, 0), (1, 0)], (1, 0): [(1, 0), (1, 1)]}
        sides |= {(0, 1): [(1, 1), (0, 1)], (-1, 0): [(0, 1), (0, 0)]}
        return np.concatenate(
            [self.bare_towards(cells, *way)[:, None] + side for way, side in sides.items()]
        )


def runs(rows: Flags) -> tuple[Whole, Whole, Whole]:
    """Each unbroken stretch of True along the rows: its row, its start and its end."""
    row, place = np.nonzero(np.diff(rows, axis=1, prepend=False, append=False))
    return row[::2], place[::2], place[1::2]


def slabs(part: Flags, corner: Floats) -> Floats:
    """Rectangles, a row high, that together fill the covered cells."""
    y, left, right = runs(part.T)
    corners = np.array([(left, y), (right, y), (right, y + 1), (left, y + 1)])
    rectangles: Floats = corners.transpose(2, 0, 1) + corner
    return rectangles


def showing(boxes: Whole | Floats, region: Region | None) -> Flags:
    """Which rows of x, y, w, h could be seen in the region."""
    if region is None:
        return np.ones(len(boxes), bool)
    left, bottom, right, top = region.grown(OVERHANG)
    x, y, w, h = boxes.T
    seen: Flags = (x < right) & (x + w > left) & (y < top) & (y + h > bottom)
    return seen


class Layout:
    """Where everything on one level is."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.boxes = np.array([element[1:5] for element in level.elements], np.int64).reshape(-1, 4)
        """A row of x, y, w, h for each element."""
        kinds = np.array([KINDS.index(element.kind) for element in level.elements])
        self._numbers = {kind: np.flatnonzero(kinds == code) for code, kind in enumerate(KINDS)}
        self._covers: dict[Kind, Cover] = {}

    def numbers(self, kind: Kind, region: Region | None = None) -> Whole:
        """The places in `level.elements` of those of one kind that show in the region."""
        numbers = self._numbers[kind]
        return numbers[showing(self.boxes[numbers], region)]

    def cover(self, kind: Kind) -> Cover:
        if kind not in self._covers:
            self._covers[kind] = Cover(self.level.size, self.boxes[self._numbers[kind]])
        return self._covers[kind]

    @cached_property
    def key_names(self) -> list[str]:
        """Every name of a key or door, in the order in which they first come."""
        elements = self.level.elements
        return list(dict.fromkeys(each.name for each in elements if each.kind in ("key", "door")))


_recent: list[Layout] = []


def layout_of(level: Level) -> Layout:
    """The level's layout. The last few are kept, because every frame asks."""
    for layout in _recent:
        if layout.level.elements is level.elements and layout.level.size == level.size:
            return layout
    layout = Layout(level)
    _recent[:] = [layout, *_recent[: LAYOUTS_KEPT - 1]]
    return layout
