"""Scenes that time the engine."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from notebook_runner.bench import peers
from notebook_runner.bench.pages import ROW, course, crowded, patrolled
from notebook_runner.bench.timing import Peer, Scene, Work
from notebook_runner.engine.boxes import FLOOR_BOX, JUMP_BOX
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.engine.states import JUMP, WALK
from notebook_runner.engine.units import CELL, TICKS_PER_SECOND
from notebook_runner.play.recording import Recording

BATCH = 400
TEN_MINUTES = 600 * TICKS_PER_SECOND
PREVIEW_TICKS = 10 * TICKS_PER_SECOND


def scenes() -> list[Scene]:
    small, large = course(20), course(10_000)
    pymunk, alone = peers.pymunk_step(small), Peer("ours, 20 elements", partial(in_a_batch, small))
    others: dict[str, Callable[[], Level]] = {
        "1,000 elements": partial(course, 1_000),
        "10,000 elements": partial(course, 10_000),
        "10,000 crowding him": crowded,
        "200 blots": patrolled,
    }
    return [
        Scene("tick: step()", "ns", partial(one_by_one, small), pymunk, 10),
        Scene(
            "tick: step(), 10,000 elements",
            "ns",
            partial(one_by_one, large),
            peers.pymunk_step(large),
            10,
        ),
        Scene("tick: step(n)", "ns", partial(in_a_batch, small), pymunk, 20),
        Scene(
            "tick: step(), beside arcade",
            "ns",
            partial(one_by_one, small),
            peers.arcade_pymunk(small),
        ),
        Scene(
            "tick: interpreted",
            "µs",
            partial(in_a_batch, small),
            peers.arcade_platformer(small),
            20,
            process="interpreted",
        ),
        *(
            Scene(f"tick: {name}", "ns", partial(in_a_batch, page()), alone, 1 / 1.5)
            for name, page in others.items()
        ),
        Scene("collision alone", "ns", _collision, peers.pymunk_query(small, _places())),
        Scene("dispatch alone", "ns", _dispatch, peers.transitions(), 500),
        Scene("Run(): 20 elements", "µs", partial(building, small)),
        Scene("Run(): 10,000 elements", "ms", partial(building, large)),
        Scene("piece to preview: 10,000 elements", "µs", _preview),
        Scene("seek 10 minutes", "ms", _seek),
    ]


def in_a_batch(level: Level, folder: Path) -> Work:
    run, rewind, ticks = _repeatable(level)

    def call() -> None:
        rewind()
        run.step(ticks)

    return Work(call, ticks)


def one_by_one(level: Level, folder: Path) -> Work:
    run, rewind, ticks = _repeatable(level)

    def call() -> None:
        rewind()
        for _ in range(ticks):
            run.step()

    return Work(call, ticks)


def building(level: Level, folder: Path) -> Work:
    """A new tuple of elements each time, or the page would come from the cache."""
    return Work(lambda: Run(replace(level, elements=(*level.elements,)), level.solution))


def ticks_by_state(level: Level) -> dict[str, int]:
    """How many ticks of the stored solution's run begin in each state."""
    run = Run(level, level.solution)
    start = run.runner.copy()
    run.finish()
    ticks = run.tick
    run.rewind(start)
    return dict(
        Counter(runner.state.name for runner in [start, *run.record(ticks - 1)]).most_common()
    )


def _repeatable(level: Level) -> tuple[Run, Callable[[], None], int]:
    """A run, a way back to its start, and how many ticks from there are really simulated."""
    run = Run(level, level.solution)
    rewind = partial(run.rewind, run.runner.copy())
    run.step(BATCH)
    return run, rewind, run.tick


def _places() -> list[tuple[float, float]]:
    return [(runner.x / CELL, runner.y / CELL) for runner in Run(course(20)).record(200)]


def _collision(folder: Path) -> Work:
    """The sweep of a falling move, from each place on his way."""
    sweeps = []
    for ticks in range(1, 201):
        run = Run(course(20))
        run.step(ticks)
        sweeps.append(run.sweep)

    def call() -> None:
        for sweep in sweeps:
            sweep.begin()
            sweep.through_air(96, -64)

    return Work(call, len(sweeps))


def _dispatch(folder: Path) -> Work:
    run = Run(course(20))
    runner, sweep = run.runner, run.sweep

    def call() -> None:
        for _ in range(BATCH):
            WALK.handle(JUMP_BOX, runner, sweep)
            JUMP.handle(FLOOR_BOX, runner, sweep)

    return Work(call, 2 * BATCH)


def _preview(folder: Path) -> Work:
    """A piece drawn half a minute into the run, and the ten seconds of path that follow."""
    level, now = course(10_000), 30 * TICKS_PER_SECOND
    piece = Piece("platform", 11, ROW, w=2, tick=now)
    return Work(lambda: Recording(level, [piece]).between(now, now + PREVIEW_TICKS))


def _seek(folder: Path) -> Work:
    return Work(lambda: Recording(course(10_000)).at(TEN_MINUTES))
