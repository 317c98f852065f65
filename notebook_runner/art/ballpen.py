"""A ballpoint pen that draws by itself, to show how something is done."""

from collections.abc import Sequence

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import closed, distances, points_at, traced, turned
from notebook_runner.art.marks import Floats, Mark, Region, shapes, strokes
from notebook_runner.art.pieces import wet_ink

TILT = 0.95
"""Radians from the horizontal."""

_PARTS = (
    ([(0, 0), (0.55, -0.17), (0.55, 0.17), (0.02, 0.01)], (226, 190, 120, 255)),
    (Region(0.55, -0.17, 2.9, 0.17).corners(), palette.WHITE),
    (Region(2.2, -0.21, 3.3, 0.21).corners(), palette.BLUE),
)


def ballpen(tip: Floats, lift: float = 0) -> list[Mark]:
    """The pen with its point on `tip`, or `lift` above it."""
    at = tip + np.array([0.3, 1]) * lift
    shadow = np.array([(0.1, -0.03), (2.7, 1.3)]) + tip + (lift, 0)
    marks: list[Mark] = [strokes(shadow, 0.26, palette.SHADOW)]
    for outline, colour in _PARTS:
        corners = turned(outline, TILT) + at
        marks += [shapes(corners, colour), strokes(closed(corners), 0.05, palette.INK)]
    refill = turned([(0.7, 0), (2.1, 0)], TILT) + at
    return [*marks, strokes(refill, 0.07, palette.BLUE)]


def drawing(lines: Sequence[Floats], share: float) -> list[Mark]:
    """The lines with that share of the work done, and the pen, which also travels between them."""
    route = np.concatenate(lines)
    along = distances(route)
    reached = share * along[-1]
    starts = np.cumsum([0, *map(len, lines[:-1])])
    marks: list[Mark] = []
    for line, start in zip(lines, along[starts], strict=True):
        marks += traced(wet_ink(line), (reached - start) / distances(line)[-1])
    return marks + ballpen(points_at(route, reached))
