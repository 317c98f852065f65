"""Puts a recorded drawing through the pen, stroke by stroke, on an empty page."""

from collections.abc import Sequence

import numpy as np

from notebook_runner.engine.level import Cell, Level, Piece, Start
from notebook_runner.gestures.network import Network
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.sheet import Sheet
from notebook_runner.gestures.trace import LARGEST_NUMBER, Line, corners

CELLS_ACROSS = 4
EMPTY_PAGE = Level(start=Start(0, 0), goal=Cell(31, 19))
CORNER = 14 + 8j


def on_the_page(lines: Sequence[Line], cells: float = CELLS_ACROSS) -> list[np.ndarray]:
    """Strokes with y down, as (x, y) points near the middle of the page, so many cells across."""
    flipped = [line.conjugate() for line in lines]
    low, high = corners(np.concatenate(flipped))
    side = max((high - low).real, (high - low).imag, 1 / LARGEST_NUMBER)
    placed = [CORNER + (line - low) / side * cells for line in flipped]
    return [np.stack([line.real, line.imag], axis=1) for line in placed]


def pieces_left(lines: Sequence[Line], network: Network | None = None) -> list[Piece]:
    sheet = Sheet()
    for points in on_the_page(lines) if lines else ():
        sheet = draw(EMPTY_PAGE, sheet, points, network=network).sheet
    return [inked.piece for inked in sheet.inked]
