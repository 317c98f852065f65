"""The part of the page that the next tick can depend on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from notebook_runner.engine.boxes import LADDER, PLATFORM, WALL
from notebook_runner.engine.runner import NO_LADDER, Runner
from notebook_runner.engine.states import CLIMB, WALK
from notebook_runner.engine.units import CELL, CELL_BITS, HALF_WIDTH, HEIGHT, WALK_SPEED

if TYPE_CHECKING:
    from mypy_extensions import i64


def reach(runner: Runner, flag: i64) -> tuple[i64, i64, i64, i64]:
    """The first and last column, then row, in which a piece of one kind could change his step."""
    walking, climbing = runner.state is WALK, runner.state is CLIMB
    ahead = runner.x if climbing else runner.x + runner.facing * WALK_SPEED
    left, right = min(runner.x, ahead) - HALF_WIDTH, max(runner.x, ahead) + HALF_WIDTH
    low, high = runner.y + min(runner.vy, 0), runner.y + max(runner.vy, 0)
    if flag == PLATFORM:
        # Only lines that his feet come down to, or climb to.
        low += CELL - 1
        high = high if climbing or runner.vy <= 0 else low - CELL
    elif flag == WALL:
        # Lines that his box crosses, up to his head or the room over a step, down to their tops.
        left += CELL - 1
        high += CELL if walking else HEIGHT - 1
        if not walking:
            low -= 1
    elif flag == LADDER and not (walking and runner.ladder == NO_LADDER):
        low -= CELL
    return left >> CELL_BITS, right >> CELL_BITS, low >> CELL_BITS, high >> CELL_BITS
