"""The solver's own pieces, and the moments of the runs that they lead to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.legality import price
from notebook_runner.engine.level import Piece
from notebook_runner.engine.pieces import Span
from notebook_runner.engine.runner import Runner

if TYPE_CHECKING:
    from mypy_extensions import i64


class Drawing:
    """Spans, each dated by the very tick at which it appears. Never changed once made."""

    def __init__(self, spans: list[Span]) -> None:
        ink: i64 = 0
        for span in spans:
            ink += price(span.flag, span.length)
        self.spans: Final = spans
        self.count: i64 = len(spans)
        self.ink = ink

    def plus(self, span: Span) -> Drawing:
        return Drawing(self.spans + [span])  # noqa: RUF005 - unpacking would allocate twice

    def replacing(self, old: Span, new: Span) -> Drawing:
        return Drawing([new if span is old else span for span in self.spans])

    def pieces(self) -> list[Piece]:
        return [span.piece() for span in self.spans]

    def count_of(self, flag: i64) -> i64:
        count: i64 = 0
        for span in self.spans:
            if span.flag == flag:
                count += 1
        return count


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
    """A dictionary key for his position, velocity and facing, and 30 bits of anything else."""
    heading = (runner.vy >> 5 & 31) << 2 | (2 if runner.vx else 0) | (runner.facing + 1 >> 1)
    place = ((rest << 12 ^ runner.x >> 5) << 13 ^ runner.y >> 4) << 7 ^ heading
    # A dictionary goes by the low bits, so fold the others into them. This loses nothing.
    return place ^ place >> 9 ^ place >> 20 ^ place >> 32
