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
from notebook_runner.solver.core.drawing import Drawing, Moment, blank

if TYPE_CHECKING:
    from mypy_extensions import i64


class Board:
    """The player's `given` pieces come and go by their dates; the solver's are laid on top."""

    def __init__(self, level: Level, given: Sequence[Piece]) -> None:
        self.run: Final = Run(level, given)
        self.runner: Final = self.run.runner
        self.start = Moment(self.runner, blank(), None)
        self.ticks: i64 = 0
        """How many have been simulated: the measure of a search's work."""
        self._laid = self.start.drawing
        self._undisturbed: Final = self.runner.copy()

    def go_to(self, moment: Moment) -> None:
        self._lay(moment.drawing)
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
        The board is left at `now`, so that its study can go on.
        """
        moment, fits = now, True
        while fits and (moment.tick > span.date or not span.clear_of(moment)):
            after, before = moment, moment.previous
            if before is None:
                fits = False
                break
            moment = before
            if _within_reach(added if moment.tick >= span.date else span, moment):
                fits = self._leads_to(moment, after, drawing, span)
        span.date = moment.tick
        if self._laid is drawing:
            self.go_to(now)
        return fits

    def _leads_to(self, moment: Moment, after: Moment, drawing: Drawing, span: Span) -> bool:
        """Whether a step of the past is the same with the span there."""
        self._lay(drawing)
        self._toggle_later(drawing, span, moment.tick)
        self.run.rewind(moment)
        self.step()
        self._toggle_later(drawing, span, moment.tick)
        return self.runner.same_as(after)

    def _lay(self, drawing: Drawing) -> None:
        """Swap the spans on the grid for another drawing's, down to those that the two share."""
        one, other = self._laid, drawing
        while one is not other:
            if one.count < other.count:
                one, other = other, one
            one.toggle(self.run.grid)
            one = other if one.under is None else one.under
        self._laid = drawing

    def _toggle_later(self, span: Drawing, but: Span, tick: i64) -> None:
        """Lift off the spans that have not appeared by a tick, or put them back."""
        while (under := span.under) is not None:
            if span.date > tick and span is not but:
                span.toggle(self.run.grid)
            span = under


def _within_reach(span: Span, moment: Moment) -> bool:
    left, right, bottom, top = reach(moment, span.flag)
    return span.x <= right and span.x + span.w > left and span.y <= top and span.y + span.h > bottom
