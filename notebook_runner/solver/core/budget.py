"""What a drawing may still use: the level's allowance, narrowed by the best answer so far."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import FLAGS
from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import TOOLS, Level, Piece

if TYPE_CHECKING:
    from mypy_extensions import i64

UNLIMITED: Final = 1 << 30


class Cap:
    """How many more pieces of one tool may be drawn."""

    def __init__(self, flag: i64, most: i64) -> None:
        self.flag = flag
        self.most = most


class Budget:
    def __init__(self, level: Level, given: Sequence[Piece]) -> None:
        self.ink: i64 = (
            UNLIMITED if level.ink is None else min(level.ink - ink_used(given), UNLIMITED)
        )
        self.caps: list[Cap] = []
        for tool in TOOLS:
            used = len([piece for piece in given if piece.kind == tool])
            most = min(level.tools[tool] - used, UNLIMITED) if tool in level.tools else UNLIMITED
            if most > 0:
                self.caps.append(Cap(FLAGS[tool], most))
        self.pieces: i64 = UNLIMITED
        self.ink_at_most_pieces: i64 = UNLIMITED

    def narrow(self, pieces: i64, ink: i64) -> None:
        """Allow only drawings of fewer pieces, or of as many and at most that ink."""
        if pieces < self.pieces or (pieces == self.pieces and ink < self.ink_at_most_pieces):
            self.pieces = pieces
            self.ink_at_most_pieces = ink

    def ink_for(self, pieces: i64) -> i64:
        """The most ink that a drawing of so many pieces may use."""
        if pieces < self.pieces:
            return self.ink
        if pieces == self.pieces:
            return min(self.ink, self.ink_at_most_pieces)
        return -1
