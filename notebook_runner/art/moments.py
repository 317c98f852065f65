"""Reading a run between its ticks. Time is in ticks, and may have a fraction."""

from collections.abc import Sequence

from notebook_runner.art.marks import Point
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.states import WALK
from notebook_runner.engine.units import CELL

Moments = Sequence[Runner]
"""The runner at each tick, from tick 0."""


def around(moments: Moments, time: float) -> tuple[Runner, Runner, float]:
    """The ticks on either side of a time, and how far it is from the first to the second."""
    tick = min(int(time), len(moments) - 1)
    return moments[tick], moments[min(tick + 1, len(moments) - 1)], min(time - tick, 1)


def steps_up(before: Runner, after: Runner) -> bool:
    return before.state is WALK and after.state is WALK and after.y > before.y


def feet_at(moments: Moments, time: float) -> Point:
    """The middle of his feet, in cells."""
    before, after, share = around(moments, time)
    # On a step he rises first, so as to pass over its corner and not through it.
    rise = 1 - (1 - share) ** 2 if steps_up(before, after) else share
    return (
        (int(before.x) + int(after.x - before.x) * share) / CELL,
        (int(before.y) + int(after.y - before.y) * rise) / CELL,
    )
