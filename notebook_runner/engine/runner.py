"""Everything about a run that changes from tick to tick."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import NOTHING

if TYPE_CHECKING:
    from mypy_extensions import i64

    from notebook_runner.engine.machine import State

NO_LADDER: Final = -99


class Runner:
    """The runner at one tick, in units. A copy is all it takes to come back to that tick."""

    def __init__(self, state: State, x: i64, y: i64, facing: i64) -> None:
        self.state = state
        self.x = x
        """With `y`, the middle of his feet."""
        self.y = y
        self.facing = facing
        """1 for right, -1 for left."""
        self.vx: i64 = 0
        self.vy: i64 = 0
        self.tick: i64 = 0
        self.event: i64 = NOTHING
        """The kind of box that won the last tick."""
        self.ladder: i64 = NO_LADDER
        """The column of the ladder that he is on, or has left and still touches."""
        self.keys = 0
        """A bit for each key he has touched; see `Page.key_bits`."""
        self.standing_on = 0
        """A bit for each crumbling floor under his feet."""
        self.crumbled = 0
        """A bit for each crumbling floor that is gone; see `Page.crumble_bits`."""
        self.present = 0
        """Bit n is set once the run's piece n has appeared."""

    def become(self, state: State) -> None:
        """Change state, through the old one's exit hook and the new one's entry hook."""
        self.state.leave(self)
        self.state = state
        state.enter(self)

    def copy(self) -> Runner:
        twin = Runner(self.state, self.x, self.y, self.facing)
        twin.take_from(self)
        return twin

    def take_from(self, other: Runner) -> None:
        self.state = other.state
        self.x = other.x
        self.y = other.y
        self.facing = other.facing
        self.vx = other.vx
        self.vy = other.vy
        self.tick = other.tick
        self.event = other.event
        self.ladder = other.ladder
        self.keys = other.keys
        self.standing_on = other.standing_on
        self.crumbled = other.crumbled
        self.present = other.present

    def same_as(self, other: Runner) -> bool:
        """Whether the two would do the same from here on, the tick and its blots aside."""
        return (
            self.x == other.x
            and self.y == other.y
            and self.state is other.state
            and self.facing == other.facing
            and self.vx == other.vx
            and self.vy == other.vy
            and self.ladder == other.ladder
            and self.keys == other.keys
            and self.standing_on == other.standing_on
            and self.crumbled == other.crumbled
            and self.present == other.present
        )
