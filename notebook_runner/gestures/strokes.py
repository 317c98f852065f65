"""One stroke's geometry on the page, as the pen needs it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from notebook_runner.gestures.reading import axis
from notebook_runner.gestures.sheet import Points
from notebook_runner.gestures.trace import MOST_POINTS, Line, corners, steadied

EVEN_POINTS = 24
TREMOR = 0.06
"""In cells."""
DECIMALS = 3


class Stroke(NamedTuple):
    points: Points
    line: Line
    even: Line
    """A few points, evenly spaced along it from end to end."""
    low: complex
    high: complex
    straightness: float
    """Its extent over its ink: 1 for a straight line."""
    heading: complex
    """A unit along its best straight line, never pointing down."""

    @property
    def size(self) -> float:
        return abs(self.high - self.low)

    @property
    def middle(self) -> complex:
        return (self.low + self.high) / 2


def kept_points(line: Line) -> Points:
    """A stroke as it is stored: no more points or digits than can be seen."""
    if len(line) > MOST_POINTS:
        line = steadied(line, 0, -(-len(line) // MOST_POINTS))
    return tuple(
        zip(line.real.round(DECIMALS).tolist(), line.imag.round(DECIMALS).tolist(), strict=True)
    )


@lru_cache(maxsize=512)
def stroke_of(points: Points) -> Stroke:
    line = np.array([complex(x, y) for x, y in points])
    steady = steadied(line, TREMOR)
    ink = np.abs(np.diff(steady)).sum()
    path = np.concatenate((line[:1], steady, line[-1:]))
    along = np.concatenate(([0], np.abs(np.diff(path)).cumsum()))
    even = np.interp(np.linspace(0, along[-1], EVEN_POINTS), along, path)
    angle = axis(even) % math.pi
    heading = complex(math.cos(angle), math.sin(angle))
    straightness = float(np.ptp((steady / heading).real) / ink) if ink else 1.0
    return Stroke(points, line, even, *corners(line), straightness, heading)
