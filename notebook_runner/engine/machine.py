"""The hierarchical state machine.

The tree of states is a tree of classes, and Python's method lookup is the machine: an event goes
to the runner's state, and one that has no method for it leaves it to its parent, up to `State`,
which ignores everything. Entry and exit hooks are inherited in the same way.

A state holds no data. There is one instance of each leaf, shared by every run, and all that
changes lives in the `Runner`. So a state is compared by identity, and a moment is saved by
copying one small object.

A state does two things in a tick. `move` says how he travels and lets the sweep find what is in
the way. `handle` then answers the one box that mattered most.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from notebook_runner.engine import boxes

if TYPE_CHECKING:
    from mypy_extensions import i64

    from notebook_runner.engine.runner import Runner
    from notebook_runner.engine.sweep import Sweep


class State:
    """The root of the tree."""

    def __init__(self) -> None:
        lineage = type(self).__mro__
        self.name = ".".join([kind.__name__.lower() for kind in lineage[-3::-1]])
        """The path from the root, such as "alive.grounded.walk"."""
        self.done = "done" in self.name.split(".")

    def handle(self, event: i64, runner: Runner, sweep: Sweep) -> None:
        """Pass the winning box to the method for its kind."""
        if event == boxes.FLOOR_BOX:
            self.on_floor(runner, sweep)
        elif event == boxes.NOTHING:
            self.on_nothing(runner, sweep)
        elif event == boxes.JUMP_BOX:
            self.on_jump(runner, sweep)
        elif event == boxes.WALL_BOX:
            self.on_wall(runner, sweep)
        elif event == boxes.LADDER_BOX:
            self.on_ladder(runner, sweep)
        elif event == boxes.HIDDEN_SPRING_BOX:
            self.on_hidden_spring(runner, sweep)
        elif event == boxes.SPRING_BOX:
            self.on_spring(runner, sweep)
        elif event == boxes.HAZARD_BOX:
            self.on_hazard(runner, sweep)
        else:
            self.on_goal(runner, sweep)

    def enter(self, runner: Runner) -> None:
        """Called as he comes into this state."""

    def leave(self, runner: Runner) -> None:
        """Called as he goes out of it."""

    def move(self, runner: Runner, sweep: Sweep) -> None:
        """Sweep his box along this tick's move."""

    def on_nothing(self, runner: Runner, sweep: Sweep) -> None:
        """He touched no box at all."""

    def on_floor(self, runner: Runner, sweep: Sweep) -> None:
        """His feet are on a floor."""

    def on_jump(self, runner: Runner, sweep: Sweep) -> None:
        """He came to the end of a floor or a ladder."""

    def on_wall(self, runner: Runner, sweep: Sweep) -> None:
        """A wall or the side of a block shortened his move."""

    def on_ladder(self, runner: Runner, sweep: Sweep) -> None:
        """His feet met a ladder."""

    def on_hidden_spring(self, runner: Runner, sweep: Sweep) -> None:
        """He came down on the top of a wall or a ladder."""

    def on_spring(self, runner: Runner, sweep: Sweep) -> None:
        """His feet met a spring."""

    def on_hazard(self, runner: Runner, sweep: Sweep) -> None:
        """He touched spikes or a blot, or left the page."""

    def on_goal(self, runner: Runner, sweep: Sweep) -> None:
        """He touched the goal."""
