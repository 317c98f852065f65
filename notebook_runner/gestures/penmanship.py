"""Strokes that draw a given piece, with a wobble: for tracing, and for testing the pen."""

import numpy as np

from notebook_runner.engine.level import Piece
from notebook_runner.gestures.sheet import Points
from notebook_runner.gestures.strokes import kept_points
from notebook_runner.gestures.trace import Line

RAIL = 0.27
POINTS_PER_CELL = 12
WOBBLE = 0.035


def strokes_for(piece: Piece, seed: int = 0) -> tuple[Points, ...]:
    """In cells, y up, in the order of drawing."""
    random = np.random.default_rng(seed)
    corner = complex(piece.x, piece.y)
    return tuple(kept_points(corner + _wobbled(path, random)) for path in _paths(piece))


def _paths(piece: Piece) -> list[list[complex]]:
    if piece.kind == "platform":
        return [[0, piece.w]]
    if piece.kind == "wall":
        return [[piece.h * 1j, 0]]
    if piece.kind == "spring":
        return [[complex(0.2 + 0.6 * (turn % 2), 0.95 - 0.18 * turn) for turn in range(6)]]
    left, right = 0.5 - RAIL, 0.5 + RAIL
    rungs = min(piece.h + 1, 5)
    heights = [piece.h * (rungs - rung) / (rungs + 1) * 1j for rung in range(rungs)]
    rails = [[x + piece.h * 1j, x] for x in (left, right)]
    return [*rails, *([left + height, right + height] for height in heights)]


def _wobbled(path: list[complex], random: np.random.Generator) -> Line:
    along = np.concatenate(([0], np.abs(np.diff(path)).cumsum()))
    stops = np.linspace(0, along[-1], int(along[-1] * POINTS_PER_CELL) + 4)
    knots = np.linspace(0, along[-1], int(along[-1]) + 2)
    drift = random.normal(0, WOBBLE, len(knots)) + 1j * random.normal(0, WOBBLE, len(knots))
    line: Line = np.interp(stops, along, np.array(path, dtype=complex))
    return line + np.interp(stops, knots, drift)
