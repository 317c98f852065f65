"""Reads a .GAM in either layout: its scenes, the links between them and their order of play."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from notebook_runner.errors import InputError
from notebook_runner.rsd import records
from notebook_runner.rsd.files import BadFileError, read_bytes, require
from notebook_runner.rsd.masks import Spot

ENDING_SCENE: Final = 1
DIRECTIONS: Final = ("up", "down", "left", "right")
OLD_SIZE: Final = records.OLD_SCENES * records.OLD_SCENE.itemsize
MOST_SCENES: Final = 1000
LONGEST_STRINGS: Final = 2 + 0xFFFF
LONGEST_NAME: Final = 255


class Link(NamedTuple):
    """Touching `exit` moves the character to `entry` in the scene numbered `target`."""

    target: int
    exit: Spot
    entry: Spot
    placed: bool = True
    """False when the designer connected two scenes but never said where."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    number: int
    """Its record in the .GAM, from 0."""
    name: str
    type: int = records.PLAYABLE
    files: tuple[str, ...] = ()
    """File names with their extensions, in the order of `SCENE_FILES`; empty for none."""
    links: tuple[Link, ...] = ()
    scrolls: tuple[str, ...] = DIRECTIONS
    arrival: Link | None = None
    """The link by which play first comes here."""
    onward: frozenset[int] = frozenset()
    """Those of its links' targets that are the ending, or later in level order."""

    @property
    def start(self) -> Spot | None:
        return self.arrival.entry if self.arrival else None

    @property
    def exits(self) -> list[Spot]:
        return list(dict.fromkeys(link.exit for link in self.links))

    def file(self, extension: str) -> str:
        return self.files[records.SCENE_FILES.index(extension)]


@dataclass(frozen=True)
class Game:
    path: Path
    old_layout: bool
    records: tuple[Scene, ...]
    """Every scene record, the title, the ending and unused ones too."""
    scenes: tuple[Scene, ...]
    """The playable scenes in level order."""

    def scene(self, number: int) -> Scene:
        for scene in self.scenes:
            if scene.number == number:
                return scene
        known = ", ".join(str(n) for n in sorted(scene.number for scene in self.scenes))
        raise InputError(f"{self.path}: no playable scene {number}; it has {known or 'none'}")


def read_game(path: Path) -> Game:
    most = records.HEADER.itemsize + MOST_SCENES * records.SCENE.itemsize + LONGEST_STRINGS
    data = read_bytes(path, most)
    old_layout = not data.startswith(b"GM")
    scenes = _old_scenes(path, data) if old_layout else _version_3_scenes(path, data)
    return Game(path, old_layout, tuple(scenes), _level_order(scenes))


def _version_3_scenes(path: Path, data: bytes) -> list[Scene]:
    require(path, data, records.HEADER.itemsize)
    _, version, file_type, count, files, links = np.frombuffer(data, records.HEADER, 1)[0].tolist()
    if (file_type, files, links) != (8, 20, 20):
        cause = f"not a game that Game-Maker 3 wrote (version {version}, file type {file_type}, "
        raise BadFileError(path, "invalid", f"{cause}{files} files and {links} links a scene)")
    if count > MOST_SCENES:
        raise BadFileError(path, "invalid", f"lists {count} scenes; the limit is {MOST_SCENES}")
    table = records.HEADER.itemsize + count * records.SCENE.itemsize + 2
    require(path, data, table)
    require(path, data, table + int.from_bytes(data[table - 2 : table], "little"))

    def name_at(offset: int) -> str:
        # Names share their tails, so an offset may point into the middle of a longer one.
        return _text(data[table + offset : table + offset + LONGEST_NAME]) if offset else ""

    return [
        _scene(number, record, [name_at(offset) for offset in record["files"].tolist()], count)
        for number, record in enumerate(
            np.frombuffer(data, records.SCENE, count, records.HEADER.itemsize)
        )
    ]


def _old_scenes(path: Path, data: bytes) -> list[Scene]:
    if len(data) < OLD_SIZE:
        found = f"it has {len(data)} bytes" if data else "it is empty"
        cause = f"not a Game-Maker game: {found}, where one opens with GM or has {OLD_SIZE} bytes"
        raise BadFileError(path, "truncated", cause)
    stored = np.frombuffer(data, records.OLD_SCENE, records.OLD_SCENES)
    if stored[0]["type"] != records.TITLE and records.PLAYABLE not in stored["type"]:
        raise BadFileError(path, "invalid", "not a Game-Maker game: it has no title and no scenes")
    scenes = []
    for number, record in enumerate(stored):
        names = [_text(stem) for stem in record["files"]]
        if record["type"] == records.PLAYABLE:
            for index, extension in enumerate(records.SCENE_FILES):
                names[index] = names[index] and f"{names[index]}.{extension}"
        scenes.append(_scene(number, record, names, records.OLD_SCENES))
    return scenes


def _scene(number: int, record: np.void, names: list[str], count: int) -> Scene:
    used = record["links"][record["links"]["target"] < count]
    # Only the title's first slot starts the game, so its others must not slide into that place.
    if number == 0 and record["links"][0]["target"] >= count:
        used = used[:0]
    return Scene(
        number=number,
        name=_text(record["name"]),
        type=int(record["type"]),
        files=tuple(names),
        links=tuple(map(_link, used)),
        scrolls=tuple(way for way, may in zip(DIRECTIONS, record["scrolls"], strict=True) if may),
    )


def _link(record: np.void) -> Link:
    x, y, to_x, to_y = stored = [*record["exit"].tolist(), *record["entry"].tolist()]
    side = records.SIDE
    return Link(
        int(record["target"]), (x % side, y % side), (to_x % side, to_y % side), any(stored)
    )


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode("cp437")


def _level_order(scenes: list[Scene]) -> tuple[Scene, ...]:
    """Breadth first from the title's first link; scenes never reached follow, with no start."""
    playable = {scene.number: scene for scene in scenes if scene.type == records.PLAYABLE}
    arrivals: dict[int, Link | None] = {}
    queue = list(scenes[0].links[:1]) if scenes else []
    for link in queue:
        if link.target in playable and link.target not in arrivals:
            arrivals[link.target] = link
            queue += playable[link.target].links
    arrivals |= {number: None for number in playable if number not in arrivals}
    rank = {number: place for place, number in enumerate(arrivals)} | {ENDING_SCENE: len(scenes)}
    return tuple(
        replace(
            playable[number],
            arrival=arrival,
            onward=frozenset(
                link.target
                for link in playable[number].links
                if rank.get(link.target, -1) > rank[number]
            ),
        )
        for number, arrival in arrivals.items()
    )
