"""What each cell of a map is to the runner, judged by its block's properties and never its picture.

Everything here is indexed `[y, x]` with y growing down, and wraps both ways.
"""

from collections.abc import Iterator
from typing import Final

import numpy as np

from notebook_runner.rsd import masks
from notebook_runner.rsd.masks import Spot, beside
from notebook_runner.rsd.records import ALL_FACES, BOTTOM, LEFT, RIGHT, SIDE, TOP, Mask, Records
from notebook_runner.rsd.stage import Stage

SHAPE: Final = (SIDE, SIDE)
MONEY: Final = 3
KEY_COUNTERS: Final = (MONEY, 20, 21, 22, 23, 24)
"""The counters that cannot go below zero, and so can lock a door."""
SHORTEST_LADDER: Final = 3
SPRING_LIFT: Final = 5


class Terrain:
    """A stage's cells, sorted."""

    def __init__(self, stage: Stage) -> None:
        blocks, tiles = stage.blocks, stage.tiles
        solid, pull = stage.cells("solid"), stage.cells("gravity") & (TOP | BOTTOM)
        changes = blocks["after_touch"] != np.arange(len(blocks))
        opens = _ever_opens(blocks)
        gives_way = (changes & opens[blocks["after_touch"]])[tiles]
        counter = stage.cells("counter") * np.isin(blocks["counter"], KEY_COUNTERS)[tiles]
        amount = stage.cells("amount")
        full = solid == ALL_FACES

        self.hazard: Mask = stage.cells("hit_points") < 0
        self.wall: Mask = full & (self.hazard | ~gives_way)
        self.timed: Mask = self.wall & (opens & (blocks["delay"] != 0))[tiles]
        """Walls that come and go."""
        self.doors = counter * (full & ~self.wall & (amount < 0))
        """The counter that each door takes from, or 0."""
        self.keys = counter * (~self.wall & (amount > 0))
        for monster in stage.monsters:
            for gift, number in monster.blocks[["counter", "amount"]].tolist():
                x, y = monster.spot
                if number > 0 and gift in KEY_COUNTERS and not self.wall[y, x]:
                    self.keys[y, x] = gift
        self.breakable: Mask = full & ~self.wall & (self.doors == 0)
        self.faces = np.where(full & ~self.wall, 0, solid)
        self.gate: Mask = ~full & (solid != 0) & (solid & TOP == 0)
        rewards = (stage.cells("score") > 0) | (stage.cells("hit_points") > 0) | (amount > 0)
        self.pickup: Mask = rewards & (changes[tiles] | (stage.cells("is_object") != 0))
        self.open: Mask = ~full
        self.falling: Mask = ~full & (pull == BOTTOM)
        self.rising: Mask = ~full & (pull == TOP) & ~self.hazard
        self.weightless: Mask = ~full & (pull != BOTTOM) & (pull != TOP) & ~self.hazard

        self.windy: Mask = ~full & np.isin(stage.cells("gravity") & (LEFT | RIGHT), (LEFT, RIGHT))

        ledge = ~full & (solid & TOP != 0)
        # A breakable span over a drop is a floor that gives way; other breakables are in the way.
        span = masks.in_runs(self.breakable & beside(~full, 0, -1) & beside(~full, 0, 1), 2, 1, 0)
        self.crumble: Mask = beside(span | (ledge & _turns_open(blocks)[tiles]), 0, 1) & ~self.wall
        self.platform: Mask = beside(ledge, 0, 1) & ~self.wall & ~self.crumble
        """Like `crumble`, the cell above the line: the one that he walks in."""

    def clear(self, cells: Mask) -> None:
        """Take the rock, doors and hazards out of some cells."""
        self.faces[cells & self.wall] = 0
        for grid in (self.wall, self.timed, self.hazard, self.doors):
            grid[cells] = 0

    @property
    def footing(self) -> Mask:
        """The cells in which he can stand unharmed."""
        floor = self.platform | self.crumble | beside(self.wall & ~self.hazard, 0, 1)
        footing: Mask = floor & ~self.wall & ~self.hazard & (self.doors == 0)
        return footing

    def reach(self, start: Spot) -> Mask:
        """Where the character could get from `start` through open faces, ignoring gravity."""
        return masks.from_bits(_flood(1 << start[1] * SIDE + start[0], self._ways_in()), SHAPE)

    def is_side_view(self, reach: Mask) -> bool:
        """Whether gravity pulls down in at least half of a place."""
        return bool(0 < (reach & self.open).sum() <= 2 * (reach & self.falling).sum())

    def best_room(self) -> Mask:
        """The connected place with the most floor; floor under gravity counts far more."""
        floors, falling = masks.as_bits(self.footing), masks.as_bits(self.falling)
        left, best, most = floors or masks.as_bits(~self.wall), 0, -1
        ways_in = self._ways_in()
        while left:
            room = _flood(left & -left, ways_in)
            left &= ~room
            worth = (room & floors).bit_count() + 9 * (room & floors & falling).bit_count()
            if worth > most:
                best, most = room, worth
        return masks.from_bits(best, SHAPE)

    def climbs(self, within: Mask) -> tuple[Mask, Mask]:
        """The ladders and springs of a place. The format has neither, so both are inferred."""
        narrow = self.weightless & ~masks.in_runs(self.weightless, 3, 1, 0)
        ladder = masks.in_runs(narrow & within, SHORTEST_LADDER, 0, 1)
        ladder &= ~beside(ladder, -1, 0)
        spring = np.zeros_like(ladder)
        for x, top, foot in _updrafts(self.rising & within):
            if foot - top < SPRING_LIFT:
                spring[foot, x] = True
            else:
                ladder[top : foot + 1, x] = True
        return ladder, spring

    def _ways_in(self) -> list[int]:
        return [masks.as_bits(self.faces & face == 0) for face in (LEFT, RIGHT, TOP, BOTTOM)]


_FIRST_ROW: Final = (1 << SIDE) - 1
_FIRST_COLUMN: Final = sum(1 << y * SIDE for y in range(SIDE))
_LAST_COLUMN: Final = _FIRST_COLUMN << SIDE - 1


def _flood(cells: int, ways_in: list[int]) -> int:
    """With the map as the bits of one number, a shift moves the whole front at once."""
    from_left, from_right, from_above, from_below = ways_in
    across, down = SIDE - 1, SIDE * (SIDE - 1)
    front = cells
    while front:
        first, last = front & _FIRST_COLUMN, front & _LAST_COLUMN
        front = (
            ((front ^ last) << 1 | last >> across) & from_left
            | ((front ^ first) >> 1 | first << across) & from_right
            | (front << SIDE | front >> down) & from_above
            | (front >> SIDE | (front & _FIRST_ROW) << down) & from_below
        ) & ~cells
        cells |= front
    return cells


def _ever_opens(blocks: Records) -> Mask:
    """Which blocks are not fully solid, or end up so through touches and delays."""
    opens: Mask = blocks["solid"] != ALL_FACES
    while True:
        more = (
            opens
            | opens[blocks["after_touch"]]
            | opens[blocks["after_delay"]] & (blocks["delay"] != 0)
        )
        if (more == opens).all():
            return opens
        opens = more


def _turns_open(blocks: Records) -> Mask:
    """Which blocks lose their top face as soon as they are touched."""
    turns: Mask = blocks["solid"][blocks["after_touch"]] & TOP == 0
    return turns


def _updrafts(rising: Mask) -> Iterator[tuple[int, int, int]]:
    """For each patch, the middle column of its foot, and that column's top and bottom rows."""
    for patch in masks.patches(rising):
        foot = max(y for _, y in patch)
        columns = sorted(x for x, y in patch if y == foot)
        x, top = columns[len(columns) // 2], foot
        while top > 0 and rising[top - 1, x]:
            top -= 1
        yield x, top, foot
