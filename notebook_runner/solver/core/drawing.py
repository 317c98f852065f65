"""The solver's own pieces, and the moments of the runs that they lead to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.legality import price
from notebook_runner.engine.level import Piece
from notebook_runner.engine.pieces import Span
from notebook_runner.engine.runner import Runner

if TYPE_CHECKING:
    from mypy_extensions import i64


class Drawing(Span):
    """A span, on top of the drawing that it was added to. A branch so costs one small object.

    Each span is dated by the very tick at which it appears. At the bottom is the `blank` drawing.
    """

    def __init__(
        self, flag: i64, x: i64, y: i64, length: i64, date: i64, under: Drawing | None
    ) -> None:
        super().__init__(flag, x, y, length, date)
        self.under: Final = under
        self.count: i64 = 0
        self.ink: i64 = 0
        if under is not None:
            self.count = under.count + 1
            self.ink = under.ink + price(flag, length)

    def replacing(self, old: Drawing, new: Drawing) -> Drawing:
        """The spans that lie on `old`, laid on `new` instead."""
        if self is old or self.under is None:
            return new
        under = self.under.replacing(old, new)
        return Drawing(self.flag, self.x, self.y, self.length, self.date, under)

    def pieces(self) -> list[Piece]:
        """From the first drawn to the last."""
        span, pieces = self, []
        while (under := span.under) is not None:
            pieces.append(span.piece())
            span = under
        return pieces[::-1]

    def count_of(self, flag: i64) -> i64:
        span = self
        count: i64 = 0
        while (under := span.under) is not None:
            if span.flag == flag:
                count += 1
            span = under
        return count


def blank() -> Drawing:
    return Drawing(0, 0, 0, 0, 0, None)


class Moment(Runner):
    """The runner at one tick of one drawing's run, linked to the tick before."""

    def __init__(self, runner: Runner, drawing: Drawing, previous: Moment | None) -> None:
        super().__init__(runner.state, runner.x, runner.y, runner.facing)
        self.drawing: Final = drawing
        self.previous = previous
        self.task: i64 = 0
        """What the explorer has still to do here."""
        self.take_from(runner)


def place_of(runner: Runner, rest: i64) -> i64:
    """A number for his position, velocity and facing, and 30 bits of anything else.

    Along a walk the numbers are close together, and so is what is kept under them.
    """
    heading = (runner.vy >> 5 & 31) << 2 | (2 if runner.vx else 0) | (runner.facing + 1 >> 1)
    return ((rest << 7 ^ heading) << 13 ^ runner.y >> 4) << 12 ^ runner.x >> 5


def key_of(runner: Runner, rest: i64) -> i64:
    """The same for a dictionary, which goes by the low bits: the others are folded into them."""
    place = place_of(runner, rest)
    return place ^ place >> 7 ^ place >> 19 ^ place >> 32
