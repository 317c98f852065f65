"""The named scenes: one list for the `bench` command and for the suite in `benchmarks/`."""

from functools import partial

from notebook_runner.bench import commands, peers, ticks, tools, window
from notebook_runner.bench.timing import Scene
from notebook_runner.engine.level import Level


def all_scenes() -> list[Scene]:
    return [*ticks.scenes(), *tools.scenes(), *commands.scenes(), *window.scenes()]


def scenes_of(level: Level) -> list[Scene]:
    """For a user's own level, played with its stored solution."""
    one_by_one = partial(ticks.one_by_one, level)
    return [
        Scene("tick: step()", "ns", one_by_one, peers.pymunk_step(level)),
        Scene("tick: step(n)", "ns", partial(ticks.in_a_batch, level), peers.pymunk_step(level)),
        Scene("tick: step(), beside arcade", "ns", one_by_one, peers.arcade_platformer(level)),
        Scene("Run()", "µs", partial(ticks.building, level)),
        Scene("load", "ms", partial(tools.loading, level)),
        Scene("save", "ms", partial(tools.saving, level)),
    ]
