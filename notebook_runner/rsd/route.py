"""Finds the way through a map that would be least trouble for the runner.

It knows no physics. It only prefers floors to thin air and ladders to climbing on nothing, and
goes through hazards, doors and one-way faces when the way round is long.
"""

from collections.abc import Collection
from functools import cache
from heapq import heappop, heappush
from typing import Final

import numpy as np

from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.records import BOTTOM, LEFT, RIGHT, SIDE, TOP, Mask
from notebook_runner.rsd.terrain import SHAPE, Terrain

# What it costs to enter a cell.
EASY: Final = 2
ACROSS_AIR: Final = 4
UP_AIR: Final = 6
AGAINST_A_LIFT: Final = 6
THROUGH_A_FACE: Final = 60
THROUGH_A_HAZARD: Final = 80
OVER_THE_EDGE: Final = 200
THROUGH_A_DOOR: Final = 400
THROUGH_A_TIMED_WALL: Final = 800
NEVER: Final = 1 << 30


class Ways:
    """The cheapest way from one cell to every other, or as far as `until`."""

    def __init__(
        self,
        terrain: Terrain,
        lifts: Mask,
        start: Spot,
        *,
        until: Spot | None = None,
        keys: Collection[int] = (),
    ) -> None:
        self.start = start
        self._before = before = [-1] * SIDE**2
        costs = [NEVER] * SIDE**2
        moves = list(zip(_neighbours(), _tolls(terrain, lifts, keys), strict=True))
        last = -1 if until is None else _index(until)
        costs[_index(start)] = 0
        # A cost and a cell in one number compare faster than a pair.
        heap = [_index(start)]
        while heap:
            entry = heappop(heap)
            cost, cell = entry >> 14, entry & 0x3FFF
            if cell == last:
                break
            if cost == costs[cell]:
                for neighbours, tolls in moves:
                    onto = neighbours[cell]
                    total = cost + tolls[onto]
                    if total < costs[onto]:
                        costs[onto] = total
                        before[onto] = cell
                        heappush(heap, total << 14 | onto)
        self.costs = np.array(costs).reshape(SHAPE)
        self.reached: Mask = self.costs < NEVER

    def to(self, spot: Spot) -> list[Spot]:
        """The cells from the start to a cell that was reached."""
        cells = [_index(spot)]
        while self._before[cells[-1]] >= 0:
            cells.append(self._before[cells[-1]])
        return [(cell % SIDE, cell // SIDE) for cell in reversed(cells)]

    def nearest(self, among: Mask) -> Spot | None:
        return self._least(self.costs, among)

    def farthest(self, among: Mask) -> Spot | None:
        return self._least(-self.costs, among)

    def _least(self, values: np.ndarray, among: Mask) -> Spot | None:
        among = among & self.reached
        y, x = divmod(int(np.where(among, values, NEVER).argmin()), SIDE)
        return (x, y) if among[y, x] else None


def unrolled(route: list[Spot]) -> list[Spot]:
    """The route on copies of the map laid edge to edge, so that it never jumps."""
    steps = (np.diff(route, axis=0, prepend=[route[0]]) + 1) % SIDE - 1
    return [(x, y) for x, y in (steps.cumsum(axis=0) + route[0]).tolist()]


def _index(spot: Spot) -> int:
    return spot[1] * SIDE + spot[0]


@cache
def _neighbours() -> list[list[int]]:
    """Each cell's neighbour to the right, to the left, below and above."""
    cells = np.arange(SIDE**2).reshape(SHAPE)
    return [np.roll(cells, by, axis).ravel().tolist() for axis in (1, 0) for by in (-1, 1)]


def _tolls(terrain: Terrain, lifts: Mask, keys: Collection[int]) -> list[list[int]]:
    """The cost of entering each cell, moving right, left, down and up."""
    locked = ~np.isin(terrain.doors, [0, *keys])
    toll = terrain.hazard * THROUGH_A_HAZARD + locked * THROUGH_A_DOOR
    toll += np.where(terrain.timed, THROUGH_A_TIMED_WALL, terrain.wall * NEVER)
    across = np.where(terrain.footing, EASY, ACROSS_AIR)
    efforts = (across, across, np.where(lifts, AGAINST_A_LIFT, EASY), np.where(lifts, EASY, UP_AIR))
    edges = (np.s_[:, 0], np.s_[:, -1], np.s_[0], np.s_[-1])
    tolls = []
    for effort, face, edge in zip(efforts, (LEFT, RIGHT, TOP, BOTTOM), edges, strict=True):
        total = toll + effort + (terrain.faces & face != 0) * THROUGH_A_FACE
        total[edge] += OVER_THE_EDGE
        tolls.append(total.ravel().tolist())
    return tolls
