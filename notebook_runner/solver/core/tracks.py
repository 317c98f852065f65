"""Remembers where he goes when none of the solver's pieces is near.

A proof plays millions of drawings, and in most of each run he is far from their pieces, pacing
the same floors as in all the others. A track is one such stretch, played once by the engine. A
run that comes onto it moves straight on to the first tick at which a piece could matter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import LADDER, PLATFORM, SPRING, WALL
from notebook_runner.engine.reach import reach
from notebook_runner.engine.run import Run
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import LONGEST_RUN
from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.drawing import Drawing, Moment, key_of
from notebook_runner.solver.core.moves import stretch

if TYPE_CHECKING:
    from mypy_extensions import i64

MOST_STEPS: Final = 300_000
STRIDE: Final = 12


class Step(Runner):
    """One tick of a track."""

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner.state, runner.x, runner.y, runner.facing)
        self.take_from(runner)
        self.cells = _widest_reach(runner)
        self.next: Step | None = None
        """None where the track ends: just before he turns, wins or loses."""
        self.far: Step | None = None
        """A step up to `STRIDE` ticks on, to go to at once if nothing is in `far_cells`."""
        self.far_ticks: i64 = 0
        self.far_cells = self.cells


class Tracks:
    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self.bare: Final = Run(board.run.level, board.run.pieces)
        self.steps: dict[int, Step] = {}
        self.every_piece = (1 << len(self.bare.pieces)) - 1

    def hurry(self, last: Moment, spare: i64) -> None:
        """Move the board's runner on while the drawing, however lengthened, is out of reach."""
        runner, drawing = self.board.runner, last.drawing
        # With blots about, or pieces still to come, where he goes depends on the tick too.
        if self.bare.page.has_blots or runner.present != self.every_piece:
            return
        # `Board.date` needs the very next tick after each moment that is near a piece.
        if _near(drawing, last, spare) or _near(drawing, runner, spare):
            return
        step = self._step_at(runner)
        tick = runner.tick
        while True:
            following, far = step.next, step.far
            if following is None or far is None:
                break
            if not _any_in(drawing, step.far_cells, spare):
                tick += step.far_ticks
                step = far
            elif not _near(drawing, step, spare):
                tick += 1
                step = following
            else:
                break
        runner.take_from(step)
        runner.tick = tick

    def _step_at(self, runner: Runner) -> Step:
        step = self._known(runner)
        if step is not None:
            return step
        if len(self.steps) > MOST_STEPS:
            self.steps.clear()
        track = self._play_from(runner)
        for index in range(len(track)):
            _look_ahead(track[index])
        return track[0]

    def _play_from(self, start: Runner) -> list[Step]:
        """New steps, up to the track's end or to where it joins a known one."""
        self.bare.rewind(start)
        runner = self.bare.runner
        track = [Step(runner)]
        while True:
            self.bare.advance()
            self.board.ticks += 1
            if runner.state.done or runner.facing != start.facing or len(track) > LONGEST_RUN:
                break
            track[-1].next = self._known(runner)
            if track[-1].next is not None:
                break
            step = track[-1].next = Step(runner)
            track.append(step)
        for step in track:
            self.steps[_key(step)] = step
        return track

    def _known(self, runner: Runner) -> Step | None:
        step = self.steps.get(_key(runner))
        return step if step is not None and step.same_as(runner) else None


def _key(runner: Runner) -> i64:
    if runner.keys or runner.crumbled:
        return key_of(runner, hash((runner.keys, runner.crumbled)) & 0x1FFF_FFFF)
    return key_of(runner, 0)


def _look_ahead(step: Step) -> None:
    far = step
    while step.far_ticks < STRIDE:
        following = far.next
        if following is None:
            return
        step.far_cells = _both(step.far_cells, far.cells)
        step.far = far = following
        step.far_ticks += 1


def _widest_reach(runner: Runner) -> tuple[i64, i64, i64, i64]:
    lines = _both(reach(runner, PLATFORM), reach(runner, WALL))
    return _both(lines, _both(reach(runner, LADDER), reach(runner, SPRING)))


def _both(
    one: tuple[i64, i64, i64, i64], other: tuple[i64, i64, i64, i64]
) -> tuple[i64, i64, i64, i64]:
    return (
        min(one[0], other[0]),
        max(one[1], other[1]),
        min(one[2], other[2]),
        max(one[3], other[3]),
    )


def _near(span: Drawing, runner: Runner, spare: i64) -> bool:
    while (under := span.under) is not None:
        first, last = stretch(span, reach(runner, span.flag), spare)
        if first <= last:
            return True
        span = under
    return False


def _any_in(span: Drawing, cells: tuple[i64, i64, i64, i64], spare: i64) -> bool:
    while (under := span.under) is not None:
        first, last = stretch(span, cells, spare)
        if first <= last:
            return True
        span = under
    return False
