"""One run of the real engine, on which the solver tries pieces."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from notebook_runner.engine.legality import obstacle
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.pieces import Span
from notebook_runner.engine.reach import reach
from notebook_runner.engine.run import Run
from notebook_runner.engine.tick import tick
from notebook_runner.solver.core.drawing import Drawing, Moment

if TYPE_CHECKING:
    from mypy_extensions import i64


class Board:
    """The player's `given` pieces come and go by their dates; the solver's are laid on top."""

    def __init__(self, level: Level, given: Sequence[Piece]) -> None:
        self.run: Final = Run(level, given)
        self.runner: Final = self.run.runner
        self.start = Moment(self.runner, Drawing([]), None)
        self.ticks: i64 = 0
        """How many have been simulated: the measure of a search's work."""
        self._laid: list[Span] = []
        self._undisturbed: Final = self.runner.copy()

    def go_to(self, moment: Moment) -> None:
        self._lay(moment.drawing.spans)
        self.run.rewind(moment)
        self.run.sweep.among_blots = -1

    def step(self) -> None:
        self.run.advance()
        self.ticks += 1

    def study(self, moment: Moment) -> None:
        """Go to a moment and note its next step, ready for `free` and `matters`."""
        self.go_to(moment)
        tick(self.runner, self.run.sweep)
        self.ticks += 1
        self._undisturbed.take_from(self.runner)

    def free(self, flag: i64, column: i64, row: i64) -> bool:
        """Whether one cell of a piece may be drawn here."""
        if self.run.grid.at(column, row) & flag:
            return False
        for span in self.run.schedule.spans:
            if span.flag == flag and span.covers(column, row):
                return False
        return obstacle(self.run.page, flag, column, row) is None

    def matters(self, moment: Moment, flag: i64, column: i64, row: i64) -> bool:
        """Whether that cell would change the step from the moment being studied."""
        self.runner.take_from(moment)
        self.run.grid.toggle(flag, column, row)
        tick(self.runner, self.run.sweep)
        self.run.grid.toggle(flag, column, row)
        self.ticks += 1
        return not self.runner.same_as(self._undisturbed)

    def date(self, span: Span, added: Span, drawing: Drawing, now: Moment) -> bool:
        """Move the span's date back to when it is clear of him. False if that changes the past.

        `drawing` holds the span, and `added` is the part of it that the past has not seen.
        The latest clear tick is the best: it leaves the least past to disturb.
        """
        moment = now
        while moment.tick > span.date or not span.clear_of(moment):
            after, before = moment, moment.previous
            if before is None:
                return False
            moment = before
            if _within_reach(added if moment.tick >= span.date else span, moment):
                self._lay([old for old in drawing.spans if old is span or old.date <= moment.tick])
                self.run.rewind(moment)
                self.step()
                if not self.runner.same_as(after):
                    return False
        span.date = moment.tick
        return True

    def _lay(self, spans: list[Span]) -> None:
        laid = self._laid
        if spans is laid:
            return
        old: i64 = len(laid)
        new: i64 = len(spans)
        for index in range(max(old, new)):
            if index < min(old, new) and laid[index] is spans[index]:
                continue
            if index < old:
                laid[index].toggle(self.run.grid)
            if index < new:
                spans[index].toggle(self.run.grid)
        self._laid = spans


def _within_reach(span: Span, moment: Moment) -> bool:
    left, right, bottom, top = reach(moment, span.flag)
    return span.x <= right and span.x + span.w > left and span.y <= top and span.y + span.h > bottom
