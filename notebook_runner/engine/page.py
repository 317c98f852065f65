"""A level's terrain as a grid of box flags, built once and shared by all its runs."""

from __future__ import annotations

from math import lcm
from typing import TYPE_CHECKING, Final

from notebook_runner.engine.blots import Pass, Patrol
from notebook_runner.engine.boxes import (
    BLOCK,
    BLOCK_TOP,
    CRUMBLE,
    DOOR,
    DOOR_TOP,
    FLAGS,
    GOAL,
    KEY,
    RARE,
)
from notebook_runner.engine.level import Element, Level
from notebook_runner.engine.units import (
    CELL,
    CELL_BITS,
    HALF_CELL,
    LONGEST_RUN,
    SPRING_SPEED,
    WALK_SPEED,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

# Empty cells round the page, so that no look-up needs a bounds check of its own.
MARGIN: Final = 4
HEADROOM: Final = 10
PAGES_KEPT: Final = 4
RISES: Final = (CELL + SPRING_SPEED) // HALF_CELL + 1
"""How many heights, in half cells, a move can reach from the cell where it is lowest."""


class Page:
    """What no run changes. Keys and crumbling floors each get a bit in the runner's masks."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.width: i64 = level.size[0]
        self.height: i64 = level.size[1]
        self.stride: i64 = self.width + 2 * MARGIN
        self.cells: Final = bytearray(self.stride * (self.height + MARGIN + HEADROOM))
        """The low byte of each cell's flags; `rare` has the high one."""
        self.rare: Final = bytearray(len(self.cells))
        self.key_bits: dict[str, int] = {}
        """The bit of each key's name in `Runner.keys`."""
        self.crumble_bits: dict[int, int] = {}
        """The bit in `Runner.crumbled` of each crumbling floor, by its place in the elements."""
        self.patrols: dict[int, Patrol] = {}
        """Each blot's patrol, by its place in the elements."""
        self.keys_at: dict[int, int] = {}
        self.doors_at: dict[int, int] = {}
        self.crumbles_at: dict[int, int] = {}
        self.has_blots = False
        self.period: i64 = 1
        """Ticks after which all the blots are where they began; capped past the longest run."""
        self._passes: list[list[Pass] | None] = []
        self._lay_out()

    def index(self, column: i64, row: i64) -> i64:
        return (row + MARGIN) * self.stride + column + MARGIN

    def flags(self, index: i64) -> i64:
        low: i64 = self.cells[index]
        high: i64 = self.rare[index]
        return low | high << 8

    def passes_near(self, x: i64, low: i64, high: i64) -> list[Pass]:
        """When blots could touch a move from x, with his feet between two heights.

        It is worked out on first use, for the cell where the move is lowest and for how many
        half cells above that cell's foot it goes: none, for a walk.
        """
        column, row = x >> CELL_BITS, low >> CELL_BITS
        rise = (high - row * CELL + HALF_CELL - 1) >> (CELL_BITS - 1)
        slot = RISES * self.index(column, row) + rise
        passes = self._passes[slot]
        if passes is None:
            passes = self._passes[slot] = []
            left, right = column * CELL - WALK_SPEED, (column + 1) * CELL + WALK_SPEED
            top = row * CELL + rise * HALF_CELL
            for patrol in self.patrols.values():
                passes += patrol.passes(left, row * CELL, right, top)
        return passes

    def _lay_out(self) -> None:
        self._fill(GOAL, self.level.goal.x, self.level.goal.y, 1, 1)
        for number, element in enumerate(self.level.elements):
            self._add(number, element)
        if self.has_blots:
            self._passes = [None] * (RISES * len(self.cells))

    def _add(self, number: int, element: Element) -> None:
        kind, x, y, w, h = element[0], element[1], element[2], element[3], element[4]
        if kind == "blot":
            patrol = self.patrols[number] = Patrol(element)
            self.period = min(lcm(self.period, patrol.period), LONGEST_RUN + 1)
            self.has_blots = True
            return
        flag = FLAGS[kind]
        self._fill(flag, x, y, w, h)
        if flag == BLOCK:
            self._fill(BLOCK_TOP, x, y + h, w, 1)
        elif flag == CRUMBLE:
            bit = self.crumble_bits[number] = 1 << len(self.crumble_bits)
            self._own(self.crumbles_at, element, bit)
        elif flag == KEY:
            self._own(self.keys_at, element, self._key_bit(element.name))
        elif flag == DOOR:
            self._fill(DOOR_TOP, x, y + 1, w, h)
            self._own(self.doors_at, element, self._key_bit(element.name))

    def _key_bit(self, name: str) -> int:
        return self.key_bits.setdefault(name, 1 << len(self.key_bits))

    def _fill(self, flag: i64, x: i64, y: i64, w: i64, h: i64) -> None:
        for row in range(y, y + h):
            first = self.index(x, row)
            for index in range(first, first + w):
                flags = self.flags(index) | flag | (RARE if flag > RARE else 0)
                self.cells[index] = flags & 255
                self.rare[index] = flags >> 8

    def _own(self, owners: dict[int, int], element: Element, bit: int) -> None:
        for row in range(element.y, element.y + element.h):
            for column in range(element.x, element.x + element.w):
                index = self.index(column, row)
                owners[index] = owners.get(index, 0) | bit


_recent: Final[list[Page]] = []


def page_of(level: Level) -> Page:
    """The level's page. The last few are kept, which makes a new run of one level cheap."""
    for page in _recent:
        known = page.level
        if known.elements is level.elements and (known.size, known.goal) == (
            level.size,
            level.goal,
        ):
            return page
    page = Page(level)
    _recent.insert(0, page)
    del _recent[PAGES_KEPT:]
    return page
