"""Writes Game-Maker's files.

It packs bytes by offset and shares nothing with the readers, so that each is a check on the other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from struct import pack, pack_into
from typing import Final

Spot = tuple[int, int]

TITLE: Final = 1
ENDING: Final = 2
PLAYABLE: Final = 10
NO_MONSTER: Final = 64
NO_SLOT: Final = 200


@dataclass(frozen=True, kw_only=True)
class Block:
    pixels: bytes = bytes(400)
    solid: int = 0
    gravity: int = 4
    score: int = 0
    hit_points: int = 0
    after_touch: int | None = None
    after_delay: int | None = None
    delay: int = 0
    counter: int = 0
    amount: int = 0


@dataclass(frozen=True)
class Monster:
    frames: Sequence[int]
    path: Sequence[tuple[int, int, int]] = ()
    """Waypoints as x, y and speed."""
    movement: int = 0


@dataclass(frozen=True)
class Link:
    target: int
    exit: Spot
    entry: Spot


@dataclass(frozen=True)
class Scene:
    name: str
    files: Sequence[str] = ()
    links: Sequence[Link | None] = ()
    """None leaves a slot unused."""
    type: int = PLAYABLE


def palette(colours: Iterable[tuple[int, int, int]]) -> bytes:
    """A .PAL, from colours of eight bits a channel."""
    return bytes(channel >> 2 for colour in colours for channel in colour).ljust(768, b"\0")


def blocks(defined: Sequence[Block], count: int) -> bytes:
    """A .BBL of 150 blocks, a .MBL of 100 or a .CBL of 50."""
    spare = Block() if count == 150 else Block(pixels=b"\xff" * 400)
    data = bytearray()
    for number, block in enumerate([*defined, *[spare] * (count - len(defined))]):
        delayed = number if block.after_delay is None else block.after_delay
        touched = number if block.after_touch is None else block.after_touch
        data += block.pixels + pack("<Bh2xBx", NO_MONSTER, 0, block.solid)
        data += pack("<hhBhB", block.score, block.hit_points, delayed, block.delay, touched)
        data += pack("<BxBh", block.gravity, block.counter, block.amount)
    return bytes(data)


def map_of(rows: Iterable[Iterable[int]], monsters: Sequence[tuple[int, Spot]] = ()) -> bytes:
    """A .MAP, from 100 rows of 100 block numbers and each monster's kind and cell."""
    data = bytearray(byte for row in rows for block in row for byte in (block, NO_SLOT))
    for slot, (kind, (x, y)) in enumerate(monsters):
        data[2 * (100 * y + x) + 1] = slot
        data += pack("<B3xhh2x", kind, x, y)
    return bytes(data) + pack("<B9x", NO_MONSTER) * (NO_SLOT - len(monsters))


def monsters(kinds: Sequence[Monster]) -> bytes:
    """A .MON."""
    data = bytearray(300 * NO_MONSTER)
    for number, kind in enumerate([*kinds, *[Monster(())] * (NO_MONSTER - len(kinds))]):
        at = 300 * number
        pack_into("<h6xB", data, at, bool(kind.frames), 255)
        for frame, block in enumerate([*kind.frames, 100]):
            pack_into("<hh", data, at + 10 + 4 * frame, block, 3)
        data[at + 98] = NO_MONSTER
        pack_into("<hh", data, at + 124, -2, kind.movement)
        for index, waypoint in enumerate(kind.path):
            pack_into("<hhh", data, at + 132 + 8 * index, *waypoint)
    return bytes(data)


def character(lower: int, upper: int = 50, hit_points: int = 3, lives: int = 3) -> bytes:
    """A .CHR with an idle pose and no moves."""
    data = bytearray(7568)
    pack_into("<HH", data, 6, upper, lower)
    pack_into("<hh", data, 3724, hit_points, lives)
    return bytes(data)


def game(scenes: Sequence[Scene]) -> bytes:
    """A .GAM of version 3."""
    data = bytearray(pack("<2sHBB250s3H", b"GM", 300, 0, 8, b"RSD" * 84, len(scenes), 20, 20))
    strings = bytearray(1)
    for scene in scenes:
        data += pack("<H4x4s12xB20s", scene.type, b"\xff" * 4, 20, scene.name.encode("cp437"))
        for name in [*scene.files, *[""] * (20 - len(scene.files))]:
            stored = name.encode("cp437") + b"\0"
            if stored not in strings:
                strings += stored
            data += pack("<H", strings.index(stored))
        for link in _slots(scene):
            data += pack("<H4h", link.target, *link.exit, *link.entry) if link else b"\xff" * 10
    return bytes(data + pack("<H", len(strings)) + strings)


def old_game(scenes: Sequence[Scene]) -> bytes:
    """A .GAM of the old layout."""
    data = bytearray()
    for scene in [*scenes, *[Scene("", type=0)] * (20 - len(scenes))]:
        data += pack("<H4x15s", scene.type, scene.name.encode("cp437"))
        stems = (pack("10s", name.rpartition(".")[0].encode("cp437")) for name in scene.files)
        data += b"".join(stems).ljust(90, b"\0")
        for link in _slots(scene):
            link = link or Link(20, (0, 0), (0, 0))
            data += pack("<5h", *link.exit, link.target, *link.entry)
        data += pack("<3x4s12x", b"\xff" * 4)
    return bytes(data)


def _slots(scene: Scene) -> list[Link | None]:
    return [*scene.links, *[None] * (20 - len(scene.links))]
