"""From where the ink fell to whole cells, and from there to a piece that the level allows."""

import math
from collections.abc import Iterable, Iterator

from notebook_runner.engine.legality import Ledger
from notebook_runner.engine.level import Level, Piece, Refusal, Tool
from notebook_runner.gestures.trace import Line, corners

_NO_ROOM = (Refusal.OFF_PAGE, Refusal.IN_BLOCK, Refusal.IN_STAIN, Refusal.OVERLAP)


def snap(tool: Tool, points: Line, tick: int) -> Piece:
    """The piece of that kind nearest to the points, which are spread evenly along the ink."""
    low, high = corners(points)
    middle = complex(points.mean())
    if tool == "platform":
        x, w = _cells(low.real, high.real)
        return Piece(tool, x, _nearest(middle.imag), w=w, tick=tick)
    if tool == "spring":
        # It stands on its lowest point, even if that dips a little under the floor.
        foot = min(low.imag + 0.5, middle.imag)
        return Piece(tool, math.floor(middle.real), math.floor(foot), tick=tick)
    y, h = _cells(low.imag, high.imag)
    x = _nearest(middle.real) if tool == "wall" else math.floor(middle.real)
    return Piece(tool, x, y, h=h, tick=tick)


def joined(one: Piece, other: Piece) -> Piece | None:
    """Two upright pieces as one, if they are alike, of one date, and meet in one column."""
    foot, top = min(one.y, other.y), max(one.y + one.h, other.y + other.h)
    alike = (one.kind, one.x, one.tick) == (other.kind, other.x, other.tick)
    return one._replace(y=foot, h=top - foot) if alike and top - foot <= one.h + other.h else None


def fit(
    level: Level, others: Iterable[Piece], piece: Piece, backwards: bool
) -> tuple[Piece | None, Refusal | None]:
    """The most of a piece that may be drawn, and what stopped the rest.

    It keeps its longest free stretch and, if ink runs out, the end at which the pen began.
    """
    ledger = Ledger(level)
    for other in others:
        ledger.add(other)
    refusal = ledger.refusal(piece)
    if refusal is None:
        return piece, None
    stretches = list(_free_stretches(ledger, piece))
    free = max(stretches[::-1] if backwards else stretches, key=len, default=range(0))
    for length in range(len(free), 0, -1):
        part = _part(piece, free.stop - length if backwards else free.start, length)
        if ledger.refusal(part) is None:
            return part, refusal if length == len(free) else Refusal.NO_INK
    return None, ledger.refusal(_part(piece, free.start, 1)) if free else refusal


def _free_stretches(ledger: Ledger, piece: Piece) -> Iterator[range]:
    start, side = (piece.x, 0) if piece.kind == "platform" else (piece.y, 1)
    # Only the cells on the page, however far the pointer flew.
    offsets = range(max(-start, 0), min(max(piece.w, piece.h), ledger.level.size[side] + 1 - start))
    first = offsets.start
    for offset in offsets:
        if ledger.refusal(_part(piece, offset, 1)) in _NO_ROOM:
            yield range(first, offset)
            first = offset + 1
    yield range(first, offsets.stop)


def _part(piece: Piece, offset: int, length: int) -> Piece:
    if piece.kind == "platform":
        return piece._replace(x=piece.x + offset, w=length)
    return piece._replace(y=piece.y + offset, h=length)


def _cells(low: float, high: float) -> tuple[int, int]:
    """The first cell and the count of those between the nearest rulings; one at least."""
    first, last = _nearest(low), _nearest(high)
    return (first, last - first) if last > first else (math.floor((low + high) / 2), 1)


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)
