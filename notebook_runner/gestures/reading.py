"""What a whole drawing is meant to be."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np

from notebook_runner.engine.level import Tool
from notebook_runner.gestures.features import features
from notebook_runner.gestures.network import SHAPES, Network, shipped
from notebook_runner.gestures.trace import Line, trace

Reading = Literal[Tool, "diagonal", "doodle"]

WIDEST_SNAP = math.radians(36)
MOST_STROKES = 40
"""No symbol has more."""


def read(lines: Sequence[Line], network: Network | None = None) -> Reading:
    drawing = trace(lines) if 0 < len(lines) <= MOST_STROKES else None
    if drawing is None:
        return "doodle"
    shape = SHAPES[int((network or shipped()).scores(features(drawing)).argmax())]
    return line_at(axis(drawing.points)) if shape == "line" else shape


def line_at(angle: float) -> Reading:
    """What a straight line at this angle, from -90 to 90 degrees, is."""
    slope = abs(angle)
    if slope <= WIDEST_SNAP:
        return "platform"
    return "wall" if slope >= math.pi / 2 - WIDEST_SNAP else "diagonal"


def axis(points: Line) -> float:
    """The angle of the straight line that fits the points best, from -90 to 90 degrees."""
    centred = points - points.mean()
    return float(np.angle((centred * centred).sum())) / 2
