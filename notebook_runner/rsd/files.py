"""Reads the files that a scene names: palette, blocks, map, monsters and character."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from math import dist
from pathlib import Path
from stat import S_ISDIR
from typing import Final, Literal, NamedTuple

import numpy as np

from notebook_runner.errors import InputError
from notebook_runner.rsd import records
from notebook_runner.rsd.records import Bytes, Records

Fault = Literal["missing", "truncated", "invalid"]
Movement = Literal["still", "patrols", "drifts", "chases", "flees", "wanders"]

BLOCK_COUNTS: Final = {
    "bbl": records.BACKGROUND_BLOCKS,
    "mbl": records.MONSTER_BLOCKS,
    "cbl": records.CHARACTER_BLOCKS,
}
LAST_COUNTER: Final = 24
FONT_SIGNATURE: Final = b"PK\x08\x08"
"""Opens Borland's stroke fonts, which share the extension .CHR."""


class BadFileError(InputError):
    """A file that is absent, cut short, or not what its extension says."""

    def __init__(self, file: Path | str, fault: Fault, cause: str) -> None:
        super().__init__(f"{file}: {cause}")
        self.file = file
        self.fault = fault
        self.cause = cause

    def __reduce__(self) -> tuple[object, ...]:
        return BadFileError, (self.file, self.fault, self.cause)


class Map(NamedTuple):
    tiles: Bytes
    """The block number of each cell, as `tiles[y, x]` with y growing down."""
    slots: Records
    """The slots that hold a monster."""


class Waypoint(NamedTuple):
    """A cell measured from where the lap began, and the pixels a tick on the way to it."""

    x: int
    y: int
    speed: int


@dataclass(frozen=True)
class Monster:
    """One kind of monster."""

    record: np.void

    @property
    def frames(self) -> list[tuple[int, int]]:
        """Its animation, as monster blocks and the ticks for which each is shown."""
        frames = self.record["frames"].tolist()
        return list(takewhile(lambda frame: 0 <= frame[0] < records.MONSTER_BLOCKS, frames))

    @cached_property
    def path(self) -> list[Waypoint]:
        return _waypoints(self.record["path"])

    @property
    def attack_path(self) -> list[Waypoint]:
        return _waypoints(self.record["attack_path"]) if self.record["attack"] else []

    @cached_property
    def movement(self) -> Movement:
        if mode := int(self.record["movement"]):
            return "flees" if mode < 0 else "chases" if mode < 64 else "wanders"
        stops = [(stop.x, stop.y) for stop in self.path]
        if not any(x or y for x, y in stops):
            return "still"
        return "patrols" if stops[-1] == (0, 0) else "drifts"

    @property
    def pace(self) -> float:
        """Its mean speed along a path that goes somewhere, in cells a second."""
        stops = [(0, 0), *((stop.x, stop.y) for stop in self.path)]
        legs = list(map(dist, stops, stops[1:]))
        ticks = sum(leg / abs(stop.speed) for leg, stop in zip(legs, self.path, strict=True))
        return sum(legs) / ticks * records.TICKS_PER_SECOND / records.PIXELS

    def blocks(self, monster_blocks: Records) -> Records:
        """The block of each frame."""
        return monster_blocks[[block for block, _ in self.frames]]

    def hurts(self, monster_blocks: Records) -> bool:
        return bool((self.blocks(monster_blocks)["hit_points"] < 0).any())


class Character(NamedTuple):
    blocks: tuple[int, ...]
    """The character blocks of its idle pose, from the top."""
    hit_points: int
    lives: int

    @property
    def height(self) -> int:
        return len(self.blocks)


def read_bytes(path: Path, most: int) -> bytes:
    """The first bytes of a file. Game-Maker itself ignores whatever follows a file's records."""
    try:
        # A pipe or a device could be read for ever.
        if not path.is_file():
            raise BadFileError(path, "missing", "not a file" if path.exists() else "no such file")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadFileError(path, "missing", f"cannot be read ({error.strerror})") from None


def is_folder(path: Path) -> bool:
    """Whether a path that the user gave is a folder. Raises if it is nothing at all."""
    try:
        return S_ISDIR(path.stat().st_mode)
    except OSError as error:
        raise BadFileError(path, "missing", f"cannot be read ({error.strerror})") from None


def require(path: Path, data: bytes, size: int) -> None:
    """Refuse a file of fewer than `size` bytes."""
    if len(data) < size:
        state = "cut short" if data else "empty"
        raise BadFileError(path, "truncated", f"{state}: found {len(data)} bytes, expected {size}")


def read_palette(path: Path) -> Bytes:
    """256 colours as red, green and blue from 0 to 255."""
    six_bits = _read(path, records.PALETTE, 1)[0]["colours"] & 63
    colours: Bytes = (six_bits << 2) | (six_bits >> 4)
    return colours


def read_blocks(path: Path, extension: str) -> Records:
    """The blocks of a .BBL, .MBL or .CBL, with junk in their properties set to "none"."""
    blocks = _read(path, records.BLOCK, BLOCK_COUNTS[extension]).copy()
    blocks["solid"] &= records.ALL_FACES
    blocks["gravity"] &= records.ALL_FACES
    for change in ("after_delay", "after_touch"):
        junk = blocks[change] >= len(blocks)
        blocks[change][junk] = np.flatnonzero(junk)
    blocks["amount"][blocks["counter"] > LAST_COUNTER] = 0
    return blocks


def read_map(path: Path) -> Map:
    data = read_bytes(path, records.MAP.itemsize)
    # Nearly all of a map's cells say "no monster here", with a byte that text does not have.
    marks = data[1 : records.MAP["cells"].itemsize : 2]
    if marks.count(records.MONSTER_SLOTS) * 2 < len(marks):
        cause = "not a Game-Maker map (linkers write text listings with this extension too)"
        raise BadFileError(path, "invalid", cause)
    require(path, data, records.MAP.itemsize)
    record = np.frombuffer(data, records.MAP)[0]
    slots = record["slots"]
    return Map(record["cells"]["block"].copy(), slots[slots["kind"] < records.MONSTER_KINDS])


def read_monsters(path: Path) -> list[Monster]:
    return [Monster(record) for record in _read(path, records.MONSTER, records.MONSTER_KINDS)]


def read_character(path: Path) -> Character:
    """The first of the file's two characters, which is the one that is played."""
    if read_bytes(path, len(FONT_SIGNATURE)) == FONT_SIGNATURE:
        raise BadFileError(path, "invalid", "a Borland font, not a Game-Maker character")
    upper, lower, hit_points, lives = _read(path, records.CHARACTER, 2)[0].tolist()
    blocks = (upper, lower) if upper < records.CHARACTER_BLOCKS else (lower,)
    return Character(blocks, hit_points, lives)


def _read(path: Path, record: np.dtype[np.void], count: int) -> Records:
    size = record.itemsize * count
    data = read_bytes(path, size)
    require(path, data, size)
    return np.frombuffer(data, record)


def _waypoints(path: Records) -> list[Waypoint]:
    stops = (Waypoint(x, y, speed) for x, y, speed, _ in path.tolist())
    return list(takewhile(lambda stop: stop.speed != 0, stops))
