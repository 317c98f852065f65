"""What a timed scene is, and how it is timed."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter
from typing import Literal, NamedTuple

SECONDS_A_SCENE = 0.25
FEWEST_SAMPLES = 3
SHORTEST_SAMPLE = 0.0002
"""Short, so that on a busy machine most samples are still undisturbed."""
TOO_LONG_TO_WASTE = 0.2
"""A first call that takes longer counts as a sample. If it was slow to warm, it is no median."""
PER_SECOND = {"ns": 1e9, "µs": 1e6, "ms": 1e3}


class UnavailableError(Exception):
    """This machine lacks what a scene or a peer needs."""


class Work(NamedTuple):
    call: Callable[[], object]
    times: int = 1
    """How many of the thing being timed one call does."""


Prepare = Callable[[Path], Work]
"""Sets a scene up, with a scratch folder to write in."""


class Peer(NamedTuple):
    name: str
    prepare: Prepare


class Scene(NamedTuple):
    name: str
    unit: Literal["ns", "µs", "ms"]
    prepare: Prepare
    peer: Peer | None = None
    target: float | None = None
    """The least ratio of the peer's time to ours that we aim for."""
    process: Literal["this", "own", "interpreted"] = "this"
    """A window needs a process of its own, and so does running the engine uncompiled."""
    seconds: float = SECONDS_A_SCENE


class Row(NamedTuple):
    """Times are medians in `unit`, and None where there was nothing to measure."""

    name: str
    unit: str
    ours: float | None = None
    spread: float | None = None
    """The range of the middle half of our samples."""
    peer: float | None = None
    ratio: float | None = None
    """How many times as long the peer took."""
    peer_name: str | None = None
    target: float | None = None


def measure(scene: Scene, folder: Path) -> Row:
    if scene.process == "this":
        return measure_here(scene, folder)
    interpreted = {"NOTEBOOK_RUNNER_INTERPRETED": "1"} if scene.process == "interpreted" else {}
    printed = subprocess.run(
        [sys.executable, "-m", __package__, scene.name, folder],
        env=os.environ | interpreted | {"NOTEBOOK_RUNNER_DATA": str(folder)},
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    return Row(*json.loads(printed.splitlines()[-1]))


def measure_here(scene: Scene, folder: Path) -> Row:
    row = Row(scene.name, scene.unit, peer_name=scene.peer and scene.peer.name, target=scene.target)
    ours = _prepared(scene.prepare, folder)
    if ours is None:
        return row
    theirs = _prepared(scene.peer.prepare, folder) if scene.peer else None
    samples = _sample([ours, theirs] if theirs else [ours], scene.seconds)
    scale = PER_SECOND[scene.unit]
    low, middle, high = statistics.quantiles(samples[0], method="inclusive")
    row = row._replace(ours=middle * scale, spread=(high - low) * scale)
    if theirs is None:
        return row
    peer = statistics.median(samples[1])
    return row._replace(peer=peer * scale, ratio=peer / middle)


def _prepared(prepare: Prepare, folder: Path) -> Work | None:
    try:
        return prepare(folder)
    except UnavailableError:
        return None


def _sample(works: Sequence[Work], seconds: float) -> list[list[float]]:
    """Seconds for one of each thing, many times. They take turns, so as to meet the same load."""
    # The first call warms the caches, and says how many calls make a sample long enough to time.
    firsts = [_time(work, 1) for work in works]
    # A long turn leaves the caches cold, which would tell unfairly on a very short one.
    shortest = max(SHORTEST_SAMPLE, max(firsts) / 10)
    calls = [max(1, int(shortest / first)) for first in firsts]
    kept = min(firsts) > TOO_LONG_TO_WASTE
    samples = [[first / work.times] * kept for first, work in zip(firsts, works, strict=True)]
    deadline = perf_counter() + seconds
    while len(samples[0]) < FEWEST_SAMPLES or perf_counter() < deadline:
        for work, count, found in zip(works, calls, samples, strict=True):
            found.append(_time(work, count) / count / work.times)
    return samples


def _time(work: Work, calls: int) -> float:
    call = work.call
    began = perf_counter()
    for _ in range(calls):
        call()
    return perf_counter() - began
