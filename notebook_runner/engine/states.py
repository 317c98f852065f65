"""What the runner does in each state. `machine.py` says how the tree works.

alive ── grounded ── walk
      ├─ airborne ── jump, launch, fall
      └─ climb
done ─── won, lost
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.machine import State
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.sweep import Sweep
from notebook_runner.engine.units import (
    CELL,
    CELL_BITS,
    CLIMB_SPEED,
    FASTEST_FALL,
    GRAVITY,
    HALF_WIDTH,
    JUMP_SPEED,
    SPRING_SPEED,
    WALK_SPEED,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


class Alive(State):
    """What happens to him whatever he is doing."""

    def on_goal(self, runner: Runner, sweep: Sweep) -> None:
        runner.become(WON)

    def on_hazard(self, runner: Runner, sweep: Sweep) -> None:
        runner.become(LOST)

    def on_spring(self, runner: Runner, sweep: Sweep) -> None:
        self._bounce(runner, sweep, LAUNCH)

    def on_hidden_spring(self, runner: Runner, sweep: Sweep) -> None:
        self._bounce(runner, sweep, JUMP)

    def on_ladder(self, runner: Runner, sweep: Sweep) -> None:
        self._snap(runner, sweep)
        runner.become(CLIMB)

    def on_jump(self, runner: Runner, sweep: Sweep) -> None:
        runner.become(JUMP)

    def on_floor(self, runner: Runner, sweep: Sweep) -> None:
        runner.become(WALK)

    def _bounce(self, runner: Runner, sweep: Sweep, state: State) -> None:
        # Otherwise a spring beside a wall would throw him at that wall for ever.
        if runner.vx == 0:
            runner.facing = -runner.facing
        self._snap(runner, sweep)
        runner.become(state)

    def _snap(self, runner: Runner, sweep: Sweep) -> None:
        """Put him in the middle of what he met, so that a player can count cells from it."""
        runner.x = sweep.event_x
        runner.y = sweep.event_y


class Grounded(Alive):
    """On a floor."""

    def on_floor(self, runner: Runner, sweep: Sweep) -> None:
        """He is on it already."""

    def on_nothing(self, runner: Runner, sweep: Sweep) -> None:
        """The door that he stood on has opened."""
        runner.become(FALL)


class Walk(Grounded):
    def enter(self, runner: Runner) -> None:
        runner.vx = runner.facing * WALK_SPEED
        runner.vy = 0

    def move(self, runner: Runner, sweep: Sweep) -> None:
        sweep.along_floor(runner.vx)

    def on_wall(self, runner: Runner, sweep: Sweep) -> None:
        """He steps up onto a low block. Any other wall turns him round."""
        if sweep.step_ahead():
            runner.x += runner.facing * HALF_WIDTH
            runner.y += CELL
        else:
            runner.facing = -runner.facing
            runner.vx = -runner.vx


class Airborne(Alive):
    """Plain projectile motion."""

    def move(self, runner: Runner, sweep: Sweep) -> None:
        # While he rises he keeps pushing on, and so passes a wall once he is clear of its top.
        dx = runner.facing * WALK_SPEED if runner.vy > 0 else runner.vx
        sweep.through_air(dx, runner.vy)
        if not sweep.walled:
            runner.vx = dx
        runner.vy -= GRAVITY
        if sweep.bumped:
            runner.vy = 0
        elif runner.vy < -FASTEST_FALL:
            runner.vy = -FASTEST_FALL

    def on_wall(self, runner: Runner, sweep: Sweep) -> None:
        runner.vx = 0
        if sweep.landed:
            self.on_floor(runner, sweep)
        elif runner.vy <= 0:
            runner.become(FALL)

    def _take_off(self, runner: Runner, speed: i64) -> None:
        runner.vx = runner.facing * WALK_SPEED
        runner.vy = speed


class Jump(Airborne):
    def enter(self, runner: Runner) -> None:
        self._take_off(runner, JUMP_SPEED)

    def on_nothing(self, runner: Runner, sweep: Sweep) -> None:
        if runner.vy < -JUMP_SPEED:
            runner.become(FALL)


class Launch(Airborne):
    def enter(self, runner: Runner) -> None:
        self._take_off(runner, SPRING_SPEED)

    def on_nothing(self, runner: Runner, sweep: Sweep) -> None:
        if runner.vy == -FASTEST_FALL:
            runner.become(FALL)


class Fall(Airborne):
    """Going down with the speed that he brought."""


class Climb(Alive):
    def enter(self, runner: Runner) -> None:
        runner.ladder = runner.x >> CELL_BITS
        runner.vx = 0
        runner.vy = CLIMB_SPEED

    def leave(self, runner: Runner) -> None:
        runner.vy = 0

    def move(self, runner: Runner, sweep: Sweep) -> None:
        sweep.up_ladder(runner.vy)

    def on_nothing(self, runner: Runner, sweep: Sweep) -> None:
        """Under a block he lets go."""
        if sweep.bumped:
            runner.become(FALL)


class Done(State):
    """The run is over."""


class Won(Done):
    def enter(self, runner: Runner) -> None:
        runner.vx = runner.vy = 0


class Lost(Done):
    """He keeps his last velocity, for the tumble."""


WALK: Final = Walk()
JUMP: Final = Jump()
LAUNCH: Final = Launch()
FALL: Final = Fall()
CLIMB: Final = Climb()
WON: Final = Won()
LOST: Final = Lost()

STATES: Final[tuple[State, ...]] = (WALK, JUMP, LAUNCH, FALL, CLIMB, WON, LOST)
