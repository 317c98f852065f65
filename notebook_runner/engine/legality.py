"""What may be drawn and what it costs: the one check behind runs, files, solver and screen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import FLAGS, SOLID, SPRING, STAIN, WALL
from notebook_runner.engine.level import TALL_KINDS, TOOLS, WIDE_KINDS, Level, Piece, Refusal
from notebook_runner.engine.page import Page, page_of

if TYPE_CHECKING:
    from mypy_extensions import i64

STROKE_COST: Final = 2
"""Paid on top of a line's length; without it, one-cell ladders would beat everything."""
SPRING_COST: Final = 5

# The solver is refused millions of times, and looking a member up in its enum is slow.
OFF_PAGE: Final = Refusal.OFF_PAGE
IN_BLOCK: Final = Refusal.IN_BLOCK
IN_STAIN: Final = Refusal.IN_STAIN
OVERLAP: Final = Refusal.OVERLAP


def cost(piece: Piece) -> int:
    """The ink that a piece takes."""
    return price(FLAGS[piece.kind], max(piece.w, piece.h))


def ink_used(pieces: Iterable[Piece]) -> int:
    return sum([cost(piece) for piece in pieces])


def price(flag: i64, length: i64) -> i64:
    return SPRING_COST if flag == SPRING else STROKE_COST + length


def obstacle(page: Page, flag: i64, column: i64, row: i64) -> Refusal | None:
    """Why the level itself forbids one cell of a piece, if it does.

    A platform belongs to the cell above its line. A wall stands between two cells, and is
    inside something only if both are: it may run along the side of a block or a stain.
    """
    last_column = page.width if flag == WALL else page.width - 1
    if not (0 <= column <= last_column and 0 <= row < page.height):
        return OFF_PAGE
    index = page.index(column, row)
    here = page.flags(index)
    beside = page.flags(index - 1) if flag == WALL else here
    if here & (SOLID | STAIN) and beside & (SOLID | STAIN):
        return IN_BLOCK if here & SOLID and beside & SOLID else IN_STAIN
    return OVERLAP if here & flag else None


class Ledger:
    """The pieces drawn so far, against what the level allows."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.page = page_of(level)
        self.ink = 0
        self.counts: dict[str, int] = {}
        self.taken: set[tuple[str, int, int]] = set()

    def add(self, piece: Piece) -> None:
        self.ink += cost(piece)
        self.counts[piece.kind] = self.counts.get(piece.kind, 0) + 1
        self.taken.update(_cells(piece))

    def refusal(self, piece: Piece) -> Refusal | None:
        """Why this piece may not join the others, or None if it may."""
        if not _well_formed(piece):
            return Refusal.MISSHAPEN
        cap = self.level.tools.get(piece.kind)
        if cap is not None and self.counts.get(piece.kind, 0) >= cap:
            return Refusal.TOOL_USED_UP if cap else Refusal.TOOL_BANNED
        width, height = self.level.size
        if (
            piece.x < 0
            or piece.y < 0
            or piece.x + piece.w > width + 1
            or piece.y + piece.h > height
        ):
            return Refusal.OFF_PAGE
        for cell in _cells(piece):
            if cell in self.taken:
                return Refusal.OVERLAP
            found = obstacle(self.page, FLAGS[piece.kind], cell[1], cell[2])
            if found is not None:
                return found
        if self.level.ink is not None and self.ink + cost(piece) > self.level.ink:
            return Refusal.NO_INK
        return None


def refusal(level: Level, pieces: Iterable[Piece], piece: Piece) -> Refusal | None:
    """Why `piece` may not be added to `pieces`, or None if it may."""
    ledger = Ledger(level)
    for drawn in pieces:
        ledger.add(drawn)
    return ledger.refusal(piece)


def check_pieces(level: Level, pieces: Iterable[Piece]) -> None:
    """Raise ValueError, naming the piece and the cause, unless the whole drawing is legal."""
    ledger = Ledger(level)
    for number, piece in enumerate(pieces, 1):
        found = ledger.refusal(piece)
        if found is not None:
            kind, x, y = _fields(piece)[:3]
            raise ValueError(f"piece {number}, the {kind} at ({x}, {y}), {found.value}")
        ledger.add(piece)


def _fields(piece: Piece) -> list[object]:
    """A piece's fields with no trust in their types, which compiled code would insist on."""
    fields: Iterable[object] = piece
    return list(fields)


def _well_formed(piece: Piece) -> bool:
    fields = _fields(piece)
    return (
        fields[0] in TOOLS
        and all(type(number) is int for number in fields[1:])
        and (piece.w == 1 or (piece.w > 1 and piece.kind in WIDE_KINDS))
        and (piece.h == 1 or (piece.h > 1 and piece.kind in TALL_KINDS))
        and piece.tick >= 0
    )


def _cells(piece: Piece) -> list[tuple[str, int, int]]:
    return [
        (piece.kind, column, row)
        for row in range(piece.y, piece.y + piece.h)
        for column in range(piece.x, piece.x + piece.w)
    ]
