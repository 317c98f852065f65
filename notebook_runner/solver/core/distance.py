"""How far each cell is from the goal, for someone who could fly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import BLOCK, DOOR, PLATFORM, SPIKES, STAIN, WALL
from notebook_runner.engine.page import MARGIN, Page
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import CELL_BITS

if TYPE_CHECKING:
    from mypy_extensions import i64

# Falling is free, walking is cheap, and climbing takes ink.
DOWN: Final = 1
ACROSS: Final = 2
UP: Final = 3
UP_A_STAIN: Final = 12
THROUGH_SPIKES: Final = 200
UNREACHED: Final = 1 << 20
SKY_ROWS: Final = 8
FIELDS_KEPT: Final = 64


class Distances:
    """One field for each set of keys held. While doors bar the way, the aim is a key."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._fields: dict[int, list[int]] = {}
        self._keys = 0
        self._field = self._field_for(0)

    def of(self, runner: Runner) -> i64:
        if runner.keys != self._keys:
            self._keys = runner.keys
            self._field = self._field_for(runner.keys)
        return self._field[self._index(runner)]

    def sealed(self, runner: Runner) -> bool:
        """Whether blocks, walls and floors shut him off from the goal, whatever keys he finds."""
        every_key = (1 << len(self.page.key_bits)) - 1
        return self._field_for(every_key)[self._index(runner)] == UNREACHED

    def _index(self, runner: Runner) -> i64:
        # His middle can be on the page's right edge, which is in no cell.
        column = min(runner.x >> CELL_BITS, self.page.width - 1)
        return self.page.index(column, runner.y >> CELL_BITS)

    def _field_for(self, keys: int) -> list[int]:
        if keys not in self._fields:
            if len(self._fields) >= FIELDS_KEPT:
                del self._fields[next(iter(self._fields))]
            self._fields[keys] = self._flood(keys)
        return self._fields[keys]

    def _flood(self, keys: int) -> list[int]:
        page = self.page
        flood = Flood(page, keys)
        flood.spread_from([page.index(page.level.goal.x, page.level.goal.y)], 0)
        useful = 0
        for needed in page.doors_at.values():
            useful |= needed & ~keys
        # Each key still missing counts as a long way, so that picking one up is progress.
        detour = useful.bit_count() * ACROSS * int(page.width + page.height)
        wanted = [index for index, held in page.keys_at.items() if held & useful]
        flood.spread_from(wanted, flood.farthest + detour)
        return flood.field


class Flood:
    """Dijkstra's method, backwards from the aim, with a bucket for each distance."""

    def __init__(self, page: Page, keys: int) -> None:
        self.page = page
        self.keys = keys
        self.field: list[int] = [UNREACHED] * len(page.cells)
        self.farthest: i64 = 0
        self.buckets: dict[int, list[int]] = {}

    def spread_from(self, sources: list[int], distance: i64) -> None:
        for source in sources:
            self._offer(source, distance)
        while self.buckets:
            for index in self.buckets.pop(distance, []):
                if self.field[index] == distance:
                    self.farthest = distance
                    self._spread(index, distance)
            distance += 1

    def _spread(self, index: i64, distance: i64) -> None:
        """Offer each cell from which he could come into this one."""
        page = self.page
        here = page.flags(index)
        column, row = index % page.stride - MARGIN, index // page.stride - MARGIN
        if here & SPIKES:
            distance += THROUGH_SPIKES
        if column > 0 and not here & WALL:
            self._offer(index - 1, distance + ACROSS)
        if column < page.width - 1 and not page.flags(index + 1) & WALL:
            self._offer(index + 1, distance + ACROSS)
        if row > 0:
            self._offer(index - page.stride, distance + (UP_A_STAIN if here & STAIN else UP))
        if row < page.height + SKY_ROWS and not page.flags(index + page.stride) & PLATFORM:
            self._offer(index + page.stride, distance + DOWN)

    def _offer(self, index: i64, distance: i64) -> None:
        flags = self.page.flags(index)
        if distance >= self.field[index] or flags & BLOCK:
            return
        if flags & DOOR and self.page.doors_at[index] & ~self.keys:
            return
        self.field[index] = distance
        self.buckets.setdefault(distance, []).append(index)
