"""Puts the properties of blocks, monsters and imported levels into words."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

import numpy as np

from notebook_runner.engine.level import Level
from notebook_runner.rsd import records
from notebook_runner.rsd.files import Monster, Waypoint
from notebook_runner.rsd.records import ALL_FACES, BOTTOM, LEFT, RIGHT, TOP

FACES: Final = {TOP: "top", RIGHT: "right", BOTTOM: "bottom", LEFT: "left"}
MIRRORED_FACES: Final = {BOTTOM: "top", LEFT: "right", TOP: "bottom", RIGHT: "left"}
PULLS: Final = (
    ("up", TOP, BOTTOM),
    ("down", BOTTOM, TOP),
    ("right", RIGHT, LEFT),
    ("left", LEFT, RIGHT),
)
COUNTERS: Final = {1: "lives", 3: "money"}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def counter_name(counter: int) -> str:
    return COUNTERS.get(counter, f"counter {counter}")


def made(level: Level) -> Iterator[str]:
    """What a scene became."""
    page = "{} x {}".format(*level.size)
    solved = f"solved with {count(len(level.solution), 'piece')}, ink {level.ink}"
    yield f"{page}, {'draft' if level.draft else solved}"
    kinds = Counter(element.kind.replace("spikes", "hazard") for element in level.elements)
    yield ", ".join(count(number, kind) for kind, number in kinds.items()) or "an empty page"


def block(number: int, record: np.void, extension: str) -> Iterator[str]:
    """What a block does. Monster blocks have only touch effects; character blocks, none."""
    if extension == "cbl":
        yield "blank" if (record["pixels"] == records.SEE_THROUGH).all() else "picture"
        return
    solid = int(record["solid"])
    names = FACES if extension == "bbl" else MIRRORED_FACES
    faces = ", ".join(name for bit, name in names.items() if solid & bit)
    yield {0: "open", ALL_FACES: "solid"}.get(solid, f"solid on {faces}")
    if hit_points := int(record["hit_points"]):
        yield f"{'hurts' if hit_points < 0 else 'heals'} by {abs(hit_points)}"
    if record["score"]:
        yield f"scores {record['score']}"
    if amount := int(record["amount"]):
        counter = counter_name(int(record["counter"]))
        yield f"adds {amount} to {counter}" if amount > 0 else f"takes {-amount} from {counter}"
    if extension == "bbl":
        yield from _background(number, record)


def _background(number: int, record: np.void) -> Iterator[str]:
    if record["solid"] != ALL_FACES:
        pulls = [way for way, bit, against in PULLS if record["gravity"] & (bit | against) == bit]
        yield f"pulls {' and '.join(pulls)}" if pulls else "weightless"
    if record["is_object"]:
        yield "can be picked up"
    if record["after_touch"] != number:
        yield f"becomes block {record['after_touch']} on touch"
    if record["after_delay"] != number and record["delay"]:
        yield f"becomes block {record['after_delay']} after {count(record['delay'], 'tick')}"
    if record["spawns"] < records.MONSTER_KINDS and record["spawn_ticks"]:
        yield f"spawns monster {record['spawns']} every {count(record['spawn_ticks'], 'tick')}"


def animation(monster: Monster) -> str:
    return " ".join(f"{number}x{ticks}" for number, ticks in monster.frames)


def movement(monster: Monster) -> str:
    """How it moves. Speeds are in pixels a tick, and waypoints in cells from the lap's start."""
    mode = int(monster.record["movement"])
    if mode:
        said = f"{monster.movement} at speed {mode >> 6 if mode >= 64 else abs(mode)}"
    elif monster.movement == "still":
        said = "stands still"
    else:
        said = f"{monster.movement} by {_path(monster.path)}"
    if monster.attack_path:
        origin = "itself" if monster.record["attack"] == 1 else "the character"
        said += f"; attacks by {_path(monster.attack_path)}, measured from {origin}"
    return said


def nature(monster: Monster) -> Iterator[str]:
    record = monster.record
    yield f"power {record['power']}"
    lifetime = int(record["lifetime"])
    lifetimes = {-2: "immortal", -1: "lives for one lap", 0: "lives until killed"}
    yield lifetimes.get(lifetime, f"lives for {count(lifetime, 'tick')}")
    yield "stopped by blocks" if record["stopped_by_blocks"] else "passes through blocks"
    if record["score"]:
        yield f"scores {record['score']}"
    if record["becomes"] < records.MONSTER_KINDS:
        yield f"dies into kind {record['becomes']}"


def _path(path: list[Waypoint]) -> str:
    return ", ".join(f"({x}, {y}) at {speed}" for x, y, speed in path)
