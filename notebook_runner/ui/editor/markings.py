"""What the editor draws over the page: his path, the solution, the selection and its handles."""

from collections.abc import Iterable, Sequence

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.figure import figure
from notebook_runner.art.hand import closed, dashes, stamped
from notebook_runner.art.marks import Mark, Region, shapes, strokes, thinned
from notebook_runner.art.pieces import Look, piece_marks
from notebook_runner.art.trail import trail
from notebook_runner.editing.handles import Handle
from notebook_runner.editing.selection import Thing, region_of
from notebook_runner.engine.level import Level, Piece
from notebook_runner.play.recording import Recording

PATH_TICKS = 1200
PATH_STRIDE = 64
HANDLE_SIDE = 0.36
"""In sheet units, so that it is as easy to grip at any zoom."""


def run_marks(level: Level, pieces: Sequence[Piece] = ()) -> list[Mark]:
    """Him, at the start of his dotted path."""
    recording, tick = Recording(level, pieces), PATH_STRIDE
    while tick < PATH_TICKS and recording.reach(tick) == tick and not recording.stuck(tick):
        tick += PATH_STRIDE
    moments = recording.between(0, tick)
    him = figure(moments[:1], 0, calm=True)
    return [*trail(moments), *him]


def drawing_marks(pieces: Iterable[Piece], look: Look) -> list[Mark]:
    """A stored solution may be illegal, so only pieces of a sensible shape are shown."""
    sensible = (piece for piece in pieces if 0 < piece.w * piece.h <= 256 and piece.w > 0)
    return [mark for piece in sensible for mark in piece_marks(piece, look)]


def selection_marks(level: Level, things: Iterable[Thing], opacity: float = 1.0) -> list[Mark]:
    corners = np.array([region_of(level, thing).grown(0.16).corners() for thing in things])
    if not len(corners):
        return []
    return [
        shapes(corners, thinned(palette.BLUE, 0.12 * opacity)),
        strokes(closed(corners), 0.06, thinned(palette.BLUE, opacity)),
    ]


def handle_marks(handles: Sequence[Handle], side: float) -> list[Mark]:
    if not handles:
        return []
    square = Region(0, 0, 0, 0).grown(side / 2).corners()
    squares = stamped(square, [handle.point for handle in handles])
    return [shapes(squares, palette.WHITE), strokes(closed(squares), side / 5, palette.BLUE)]


def outline_marks(region: Region, unit: float) -> list[Mark]:
    """A box being dragged out. `unit` is a sheet unit in cells."""
    if not region.width + region.height:
        return []
    border = dashes(closed(region.corners()), 0.3 * unit, 0.25 * unit)
    return [strokes(border, 0.07 * unit, palette.BLUE)]
