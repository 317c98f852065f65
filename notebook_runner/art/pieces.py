"""What the player draws: wet ink, pencil, and pieces that keep the hand they were drawn in."""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from notebook_runner.art import palette, symbols
from notebook_runner.art.hand import (
    NIB,
    closed,
    dashes,
    distances,
    divided,
    points_at,
    smoothed,
    turned,
    wobbled,
)
from notebook_runner.art.marks import (
    Colour,
    Floats,
    Mark,
    Point,
    Region,
    dots,
    faded,
    shapes,
    strokes,
    thinned,
)
from notebook_runner.engine.level import Piece

Look = Literal["ink", "faint", "ghost", "pencil", "doomed"]
"""Inked; dated later; offered as a hint; not yet legal; about to be erased."""
Handwriting = Sequence[ArrayLike]
"""Strokes as they were drawn, y up, in any place and at any size."""

PLAYER_NIB = NIB * 1.3
LARGEST_WAVER = 0.07
"""How far a handwritten platform or wall may stray from the line that he meets."""
DENSEST_SPRING = 6.5
"""In its own widths of line. More would be a blot at a spring's size, so it is printed instead."""

_PENS: dict[Look, tuple[Colour, float]] = {
    "ink": (palette.BLUE, PLAYER_NIB),
    "faint": ((160, 184, 236, 255), NIB * 0.8),
    "ghost": (palette.ORANGE, NIB),
    "pencil": (palette.PENCIL, NIB * 0.7),
    "doomed": (palette.RED, PLAYER_NIB),
}


def piece_marks(
    piece: Piece, look: Look = "ink", handwriting: Handwriting | None = None, squeeze: float = 0.0
) -> list[Mark]:
    """One piece. `squeeze` presses a spring, as in `symbols.springs`."""
    colour, width = _PENS[look]
    lines = [line for line in map(_as_line, handwriting or ()) if np.ptp(line, axis=0).any()]
    if lines:
        marks = _handwritten(piece, lines, colour, width, squeeze)
    else:
        marks = _printed(piece, colour, width, squeeze)
    bounds = piece_region(piece).grown(0.14)
    if look == "ghost":
        frame = dashes(closed(bounds.grown(0.08).corners()), 0.16, 0.16)
        glow = shapes(wobbled(bounds.corners()), palette.HIGHLIGHTER)
        return [glow, strokes(frame, 0.04, colour), *marks]
    if look == "doomed":
        return [shapes(wobbled(bounds.corners()), thinned(palette.ERASER, 0.5)), *marks]
    return marks


def piece_region(piece: Piece) -> Region:
    """The rectangle that the piece's drawing fills. A platform's or wall's is a line."""
    kind, x, y, w, h, _ = piece
    if kind == "platform":
        return Region(x, y, x + w, y)
    if kind == "wall":
        return Region(x, y, x, y + h)
    half = symbols.SPRING_WIDTH / 2 if kind == "spring" else symbols.RAIL + 0.07
    top = y + (symbols.SPRING_HEIGHT if kind == "spring" else h)
    return Region(x + 0.5 - half, y, x + 0.5 + half, top)


def wet_ink(stroke: ArrayLike) -> list[Mark]:
    """The stroke under the pen, in page cells."""
    return [strokes(_as_line(stroke), PLAYER_NIB, palette.BLUE)]


def pencil(lines: Iterable[ArrayLike]) -> list[Mark]:
    """Strokes that are not yet a piece, in page cells."""
    marks: list[Mark] = []
    for line in map(_as_line, lines):
        marks.append(strokes(wobbled(line, 0.03), 0.1, palette.LIGHT_PENCIL))
        marks.append(strokes(line, 0.045, palette.PENCIL))
    return marks


def _as_line(stroke: ArrayLike) -> Floats:
    points = np.asarray(stroke, float).reshape(-1, 2)
    if len(points) > 1:
        return points
    return points.repeat(2, axis=0) if len(points) else np.zeros((2, 2))


def _printed(piece: Piece, colour: Colour, width: float, squeeze: float) -> list[Mark]:
    kind, x, y, w, h, _ = piece
    cells = np.mgrid[x : x + w, y : y + h].reshape(2, -1).T.astype(float)
    if kind == "spring":
        return symbols.springs(cells, colour, width * 0.9, squeeze)
    if kind == "ladder":
        return symbols.ladders(cells, colour, width)
    draw = symbols.platforms if kind == "platform" else symbols.walls
    return [*draw(cells, colour, width), _pools(piece, colour, width)]


def _pools(piece: Piece, colour: Colour, width: float) -> Mark:
    """Ink gathers where the pen lands and lifts. That tells the player's lines without colour."""
    return dots(wobbled(np.reshape(piece_region(piece), (2, 2))), width * 2, colour)


def _handwritten(
    piece: Piece, lines: list[Floats], colour: Colour, width: float, squeeze: float
) -> list[Mark]:
    bounds = piece_region(piece)
    if piece.kind in ("platform", "wall"):
        line = _straightened(max(lines, key=lambda line: distances(line)[-1]), bounds)
        return [strokes(line, width * 1.2, colour), _pools(piece, colour, width)]
    lines = _stood_up(lines) if piece.kind == "spring" else _unslanted(lines)
    everything = np.concatenate(lines)
    low, extent = everything.min(axis=0), np.ptp(everything, axis=0)
    if extent.min() <= 0.05 * extent.max():
        return _printed(piece, colour, width, squeeze)
    room = np.array([bounds.width, bounds.height])
    plates: list[Mark] = []
    if piece.kind == "spring":
        if sum(distances(line / extent)[-1] for line in lines) > DENSEST_SPRING:
            return _printed(piece, colour, width, squeeze)
        room[1] *= 1 - 0.75 * squeeze
        plates = _printed(piece, colour, width, squeeze)[1:]
        width *= 0.75
    elif 2 < len(lines) < piece.h + 1:
        # Two rails with hardly a rung would pass for walls.
        plates = faded(_printed(piece, colour, width, 0)[-1:], 0.4)
    fitted = [(line - low) / extent * room + bounds[:2] for line in lines]
    return [*(strokes(line, width * 0.75, colour) for line in fitted), *plates]


def _stood_up(lines: list[Floats]) -> list[Floats]:
    """A zigzag or coil drawn in any direction, turned so that it goes upwards."""
    pen = np.concatenate(lines)
    even = points_at(pen, np.linspace(0, distances(pen)[-1], 40))
    dx, dy = even[20:].mean(axis=0) - even[:20].mean(axis=0)
    return [turned(line, np.arctan2(dx, dy)) for line in lines]


def _unslanted(lines: list[Floats]) -> list[Floats]:
    """A ladder sheared so that its two tallest strokes, the rails, are upright."""
    rails = sorted(lines, key=lambda line: np.ptp(line[:, 1]))[-2:]
    dx, dy = np.sum([rail[rail[:, 1].argmax()] - rail[rail[:, 1].argmin()] for rail in rails], 0)
    return [line - np.outer(line[:, 1], (dx / dy if dy else 0, 0)) for line in lines]


def _straightened(line: Floats, bounds: Region) -> Floats:
    """The stroke laid along the piece, with its slope and length gone and its wavers kept."""
    start, end = np.reshape(bounds, (2, 2))
    along = 0 if bounds.width else 1
    if line[-1, along] < line[0, along]:
        line = line[::-1]
    length = bounds.width + bounds.height
    count = int(3 * length) + 2
    even = points_at(line, np.linspace(0, distances(line)[-1], count))
    waver = (even - np.linspace(even[0], even[-1], count))[:, 1 - along]
    waver *= length / distances(line)[-1]
    laid = np.linspace(start, end, count)
    laid[:, 1 - along] += waver * LARGEST_WAVER / max(np.abs(waver).max(), LARGEST_WAVER)
    return smoothed(laid, 1)


def symbol(piece: Piece) -> list[Floats]:
    """The strokes that a player would make for the piece, in order."""
    left, bottom, right, top = piece_region(piece)
    lines: list[list[Point]]
    if piece.kind == "platform":
        lines = [[(left, top), (right, top)]]
    elif piece.kind == "wall":
        lines = [[(left, top), (left, bottom)]]
    elif piece.kind == "spring":
        # Larger than the piece, which is too small to trace.
        sides = (left - 0.2, right + 0.2)
        lines = [[(sides[turn % 2], bottom + 1.5 - turn * 0.25) for turn in range(7)]]
    else:
        left, right = left - 0.1, right + 0.1
        rungs = np.linspace(top, bottom, max(piece.h, 3) * 2 + 1)[1::2]
        lines = [[(x, top), (x, bottom)] for x in (left, right)]
        lines += [[(left, y), (right, y)] for y in rungs]
    return [wobbled(divided(line, 8), 0.03) for line in lines]
