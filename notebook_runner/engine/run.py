"""A run: a pure function of a level and its dated pieces."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from notebook_runner.engine.grid import Grid
from notebook_runner.engine.legality import check_pieces
from notebook_runner.engine.level import Ending, Level, Outcome, Piece
from notebook_runner.engine.page import page_of
from notebook_runner.engine.pieces import Schedule, span_of
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.states import LOST, WON
from notebook_runner.engine.sweep import Sweep
from notebook_runner.engine.tick import first_runner, tick
from notebook_runner.engine.units import CELL, LONGEST_RUN, TICKS_PER_SECOND

if TYPE_CHECKING:
    from mypy_extensions import i64


class Run:
    """Plays `pieces` on `level`. Raises ValueError if they are not a legal drawing."""

    def __init__(self, level: Level, pieces: Iterable[Piece] = ()) -> None:
        self.level = level
        self.pieces = tuple(pieces)
        check_pieces(level, self.pieces)
        self.page: Final = page_of(level)
        self.runner: Final = first_runner(level, self.page)
        self.grid: Final = Grid(self.page, self.runner)
        self.sweep: Final = Sweep(self.grid)
        self.schedule: Final = Schedule([span_of(piece) for piece in self.pieces], self.grid)
        self.schedule.admit(self.runner)

    def step(self, ticks: int = 1) -> None:
        """Simulate that many ticks, or until he is done."""
        while ticks > 0 and not self.runner.state.done:
            self.advance()
            ticks -= 1

    def advance(self) -> None:
        """Simulate one tick of a run that is not over."""
        tick(self.runner, self.sweep)
        if self.runner.tick >= self.schedule.due:
            self.schedule.admit(self.runner)

    def finish(self) -> Ending:
        """Play to the end. He is stuck once everything repeats, or after an hour of game time."""
        runner = self.runner
        # Brent's method: compare with one saved tick, and save anew at doubling intervals.
        saved = runner.copy()
        interval: i64 = 16
        while not runner.state.done:
            if runner.tick >= LONGEST_RUN:
                return "stuck"
            self.advance()
            if self.repeats(saved):
                return "stuck"
            if runner.tick - saved.tick >= interval:
                saved.take_from(runner)
                interval *= 2
        return "won" if runner.state is WON else "lost"

    def repeats(self, earlier: Runner) -> bool:
        """Whether he is back where he was, blots and all, with no piece still to come."""
        return (
            self.runner.same_as(earlier)
            and earlier.tick >= max(self.schedule.last_date, 1)
            and (self.runner.tick - earlier.tick) % self.page.period == 0
        )

    def record(self, ticks: int) -> list[Runner]:
        """Step on, and return a copy of the runner after each tick."""
        copies: list[Runner] = []
        while len(copies) < ticks and not self.runner.state.done:
            self.advance()
            copies.append(self.runner.copy())
        return copies

    def rewind(self, moment: Runner) -> None:
        """Go back, or on, to a copy of the runner from a run of the same level and pieces."""
        self.runner.take_from(moment)
        self.schedule.follow(self.runner)

    @property
    def tick(self) -> int:
        return self.runner.tick

    @property
    def state(self) -> str:
        """The active branch of the state tree, such as "alive.grounded.walk"."""
        return self.runner.state.name

    @property
    def outcome(self) -> Outcome | None:
        state = self.runner.state
        return "won" if state is WON else "lost" if state is LOST else None

    @property
    def position(self) -> tuple[float, float]:
        """The middle of his feet, in cells."""
        return self.runner.x / CELL, self.runner.y / CELL

    @property
    def velocity(self) -> tuple[float, float]:
        """In cells a second."""
        return self.runner.vx * TICKS_PER_SECOND / CELL, self.runner.vy * TICKS_PER_SECOND / CELL

    @property
    def facing(self) -> str:
        return "right" if self.runner.facing > 0 else "left"

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, (self.level, self.pieces, self.tick)


def _replay(level: Level, pieces: tuple[Piece, ...], ticks: int) -> Run:
    run = Run(level, pieces)
    run.step(ticks)
    return run
