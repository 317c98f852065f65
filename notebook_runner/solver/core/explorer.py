"""How the solver thinks.

Most drawings differ only in cells that he never comes near, so the solver does not list drawings.
It watches a run, and at each tick asks the engine which single cells would change the next step.
Each such cell is a branch: it becomes a new piece, or the new end of a piece already drawn on
that line. The run goes on from that tick, and branches again. So a piece is only as long as it
has needed to be, and is dated as late as it can be.

Nothing is missed. Take any winning drawing and follow its run. Wherever that run parts from the
search's, some cell of the drawing is the cause, and the search has a branch for that cell. It
ends with the same run, and with pieces that are parts of the drawing's own: no more of them, and
no more ink.

What differs between searches is the order of the moments, and which are worth a visit.
`Exhaustive` takes them all, which makes a proof. `BestFirst` heads for the goal, and passes over
places that he has already reached more cheaply.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.states import WON
from notebook_runner.engine.units import CELL, LONGEST_RUN, size
from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import Budget
from notebook_runner.solver.core.drawing import Drawing, Moment, key_of
from notebook_runner.solver.core.moves import additions, can_add, can_lengthen, lengthenings

if TYPE_CHECKING:
    from mypy_extensions import i64

# A moment's tasks, in the order in which it goes through them.
FOLLOW: Final = 0
LENGTHEN: Final = 1
ADD: Final = 2


class Explorer:
    """A search that can be advanced in slices. Subclasses keep the moments that wait."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board: Final = board
        self.budget: Final = budget
        self.wins: list[Drawing] = []
        self.finished = False

    def begin(self) -> None:
        self.put(Moment(self.board.start, self.board.start.drawing, None))

    def advance(self, ticks: i64) -> None:
        """Work for about that many ticks, or until a win or the end."""
        until = self.board.ticks + ticks
        while self.board.ticks < until and not self.wins:
            moment = self.take()
            if moment is None:
                self.finished = True
                return
            if moment.drawing.ink <= self.budget.ink_for(moment.drawing.count):
                self._work_on(moment)

    def put(self, moment: Moment) -> None:
        """Keep a moment until its turn comes."""
        raise NotImplementedError

    def take(self) -> Moment | None:
        """The next moment to work on."""
        raise NotImplementedError

    def worth_branching(self, moment: Moment) -> bool:
        return True

    def worth_following(self, dull_ticks: i64) -> bool:
        """Whether to go on with a run that has had no moment worth branching for so long."""
        return True

    def hurry(self, last: Moment) -> None:
        """A chance to move the board on, past ticks at which the drawing's pieces cannot matter."""

    def _work_on(self, moment: Moment) -> None:
        if moment.task == FOLLOW:
            self._follow(moment)
        elif moment.task == LENGTHEN:
            longer = lengthenings(self.board, moment, self.budget)
            self._wait_to_add(moment)
            self._branch(moment, longer)
        elif can_add(moment.drawing, self.budget):
            self._branch(moment, additions(self.board, moment, self.budget))

    def _branch(self, moment: Moment, drawings: list[Drawing]) -> None:
        for drawing in drawings:
            self.put(Moment(moment, drawing, moment.previous))

    def _wait_to_add(self, moment: Moment) -> None:
        if can_add(moment.drawing, self.budget):
            moment.task = ADD
            self.put(moment)

    def _follow(self, moment: Moment) -> None:
        """Play a drawing on from a moment, leaving the moments to branch from."""
        board, runner, drawing = self.board, self.board.runner, moment.drawing
        may_add = can_add(drawing, self.budget)
        laps: Laps | None = None
        dull_ticks: i64 = 0
        board.go_to(moment)
        while self.worth_following(dull_ticks):
            dull_ticks += 1
            if self.worth_branching(moment):
                dull_ticks = 0
                if can_lengthen(moment, self.budget):
                    moment.task = LENGTHEN
                    self.put(moment)
                else:
                    self._wait_to_add(moment)
            board.step()
            if runner.state is WON:
                self.wins.append(drawing)
            turned = runner.facing != moment.facing
            if not (may_add or turned or runner.state.done):
                self.hurry(moment)
            if runner.state.done or runner.tick >= LONGEST_RUN:
                return
            moment = Moment(runner, drawing, moment)
            if turned and laps is None:
                laps = Laps(board, may_add)
            if laps is not None and laps.nothing_new(moment, turned):
                return


class Laps:
    """Tells when a run that goes round in circles has shown all that it can.

    A second lap offers what the first did, but for one thing: a piece that he overlapped as the
    lap began had to appear before it, and what came before the two laps differs. So the run goes
    on until he has been clear of every such piece: on a ruled line, and a cell to one side.
    """

    def __init__(self, board: Board, may_add: bool) -> None:
        self.run = board.run
        self.may_add = may_add
        self.turns: dict[int, Moment] = {}
        self.second_lap: Moment | None = None
        self.has_been_level = False
        self.has_been_aside = False

    def nothing_new(self, moment: Moment, turned: bool) -> bool:
        start = self.second_lap
        if start is not None:
            self.has_been_level |= moment.y % CELL == 0
            self.has_been_aside |= size(moment.x - start.x) >= CELL
            return (self.has_been_level and self.has_been_aside) or self.run.repeats(start)
        if turned:
            if not self.may_add and self._paces_clear_of_blots(moment):
                return True
            place = key_of(moment, moment.tick % self.run.page.period)
            earlier = self.turns.get(place)
            if earlier is not None and self.run.repeats(earlier):
                self.second_lap = moment
                return not self.may_add
            self.turns[place] = moment
        return False

    def _paces_clear_of_blots(self, moment: Moment) -> bool:
        """On a lap that crosses no blot's beat, there is no need to wait for theirs to repeat."""
        if not self.run.page.has_blots or moment.tick < max(self.run.schedule.last_date, 1):
            return False
        place = ~key_of(moment, 0)
        earlier = self.turns.get(place)
        self.turns[place] = moment
        return (
            earlier is not None
            and earlier.tick > self.run.sweep.among_blots
            and moment.same_as(earlier)
        )
