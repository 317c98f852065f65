"""The order of things in a tick."""

from __future__ import annotations

from notebook_runner.engine.boxes import FLOOR, RARE
from notebook_runner.engine.level import Level
from notebook_runner.engine.page import Page
from notebook_runner.engine.runner import NO_LADDER, Runner
from notebook_runner.engine.states import FALL, WALK
from notebook_runner.engine.sweep import Sweep
from notebook_runner.engine.units import CELL, middle


def first_runner(level: Level, page: Page) -> Runner:
    """The runner at tick 0: walking, or dropping if the level gives him no floor."""
    x, y, facing = level.start
    runner = Runner(FALL, middle(x), y * CELL, -1 if facing == "left" else 1)
    if page.flags(page.index(x, y)) & FLOOR:
        runner.become(WALK)
    return runner


def tick(runner: Runner, sweep: Sweep) -> None:
    """Advance the runner by a tenth of a second."""
    sweep.begin()
    runner.state.move(runner, sweep)
    sweep.meet_perils()

    # These take effect whichever box wins.
    runner.x = sweep.x
    runner.y = sweep.y
    if sweep.near & RARE or runner.standing_on:  # Else no crumbling floor can be involved.
        underfoot = sweep.crumbles_underfoot()
        runner.crumbled |= runner.standing_on & ~underfoot
        runner.standing_on = underfoot

    runner.event = sweep.event
    runner.state.handle(sweep.event, runner, sweep)

    # Last, so that a door which stopped this move is still there when he answers it.
    runner.keys = sweep.keys
    if runner.ladder != NO_LADDER and not sweep.touches_ladder(runner.ladder):
        runner.ladder = NO_LADDER
    runner.tick += 1
