"""The part of the page that the next tick can depend on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import CELL_BITS, HALF_WIDTH, HEIGHT, WALK_SPEED

if TYPE_CHECKING:
    from mypy_extensions import i64


def reach(runner: Runner) -> tuple[i64, i64, i64, i64]:
    """The first and last column, then row, in which a piece could change his next step."""
    ahead = runner.x + runner.facing * WALK_SPEED
    left = min(runner.x, ahead) - HALF_WIDTH
    right = max(runner.x, ahead) + HALF_WIDTH
    # A row lower for the tops of walls and ladders; a row higher for the room over a step.
    bottom = (runner.y + min(runner.vy, 0) >> CELL_BITS) - 1
    top = max(runner.y + max(runner.vy, 0) + HEIGHT - 1 >> CELL_BITS, (runner.y >> CELL_BITS) + 1)
    return left >> CELL_BITS, right >> CELL_BITS, bottom, top
