"""The solver's own pieces, and the moments of the runs that they lead to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from notebook_runner.engine.legality import price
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
        self.spans = spans
        self.count: i64 = len(spans)
        self.ink = ink

    def plus(self, span: Span) -> Drawing:
        spans = self.spans.copy()
        spans.append(span)
        return Drawing(spans)

    def replacing(self, old: Span, new: Span) -> Drawing:
        return Drawing([new if span is old else span for span in self.spans])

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
        self.drawing = drawing
        self.previous = previous
        self.task: i64 = 0
        """What the explorer has still to do here."""
        self.take_from(runner)


def motion_of(runner: Runner) -> i64:
    """His position, velocity and facing, packed into 32 bits."""
    heading = (runner.vy >> 5 & 31) << 2 | (2 if runner.vx else 0) | (runner.facing + 1 >> 1)
    return (runner.x >> 5 << 13 ^ runner.y >> 4) << 7 ^ heading
