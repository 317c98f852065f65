"""Where a blot is at each tick: a function of the tick alone."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import BLOT_HALF_SIZE
from notebook_runner.engine.level import Element
from notebook_runner.engine.units import CELL, HALF_WIDTH, HEIGHT, TICKS_PER_SECOND, middle, size

if TYPE_CHECKING:
    from mypy_extensions import i64

# How near the blot's middle may come to the middle of his box.
REACH_X: Final = BLOT_HALF_SIZE + HALF_WIDTH
REACH_Y: Final = BLOT_HALF_SIZE + HEIGHT // 2


class Leg:
    """One straight stretch of a patrol, lasting a whole number of ticks."""

    def __init__(self, x: i64, y: i64, dx: i64, dy: i64, begins: i64, ticks: i64) -> None:
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy
        self.begins = begins
        self.ticks = ticks

    def x_after(self, ticks: i64) -> i64:
        return self.x + self.dx * ticks // self.ticks

    def y_after(self, ticks: i64) -> i64:
        return self.y + self.dy * ticks // self.ticks

    def hits(self, ticks: i64, x0: i64, y0: i64, x1: i64, y1: i64) -> bool:
        """Whether the blot, `ticks` into this leg, meets him as his feet go from 0 to 1.

        Seen from the blot, his move is one segment, so neither can pass through the other.
        """
        from_x = x0 - self.x_after(ticks)
        from_y = y0 + HEIGHT // 2 - self.y_after(ticks)
        dx = x1 - self.x_after(ticks + 1) - from_x
        dy = y1 + HEIGHT // 2 - self.y_after(ticks + 1) - from_y
        # Separating axes, on the segment's midpoint doubled to stay whole.
        mid_x = 2 * from_x + dx
        mid_y = 2 * from_y + dy
        return (
            size(mid_x) < 2 * REACH_X + size(dx)
            and size(mid_y) < 2 * REACH_Y + size(dy)
            and size(mid_x * dy - mid_y * dx) <= 2 * (REACH_X * size(dy) + REACH_Y * size(dx))
        )


class Patrol:
    """A blot's closed path, as legs."""

    def __init__(self, blot: Element) -> None:
        stops = [(blot.x, blot.y), *blot.path, (blot.x, blot.y)]
        pace = round(blot.speed * 1000) * CELL
        legs: list[Leg] = []
        travelled = elapsed = 0
        for index in range(len(stops) - 1):
            x, y = stops[index]
            dx, dy = (stops[index + 1][0] - x) * CELL, (stops[index + 1][1] - y) * CELL
            if dx or dy:
                # Rounding the whole way so far, not each leg, keeps the lap at its true pace.
                travelled += isqrt(dx * dx + dy * dy)
                ticks = max(1, (travelled * TICKS_PER_SECOND * 1000 + pace // 2) // pace - elapsed)
                legs.append(Leg(middle(x), middle(y), dx, dy, elapsed, ticks))
                elapsed += ticks
        self.legs = legs or [Leg(middle(blot.x), middle(blot.y), 0, 0, 0, 1)]
        self.period: i64 = max(elapsed, 1)

    def position(self, tick: int) -> tuple[int, int]:
        """The blot's middle at a tick, in units."""
        phase = tick % self.period
        leg = [leg for leg in self.legs if leg.begins <= phase][-1]
        return leg.x_after(phase - leg.begins), leg.y_after(phase - leg.begins)

    def passes(self, left: i64, bottom: i64, right: i64, top: i64) -> list[Pass]:
        """When in each lap the blot could touch him, with his feet in a rectangle."""
        left, right = left - REACH_X, right + REACH_X
        bottom, top = bottom + HEIGHT // 2 - REACH_Y, top + HEIGHT // 2 + REACH_Y
        found: list[Pass] = []
        for leg in self.legs:
            first_x, last_x = _ticks_within(left - leg.x, right - leg.x, leg.dx, leg.ticks)
            first_y, last_y = _ticks_within(bottom - leg.y, top - leg.y, leg.dy, leg.ticks)
            first, last = max(first_x, first_y), min(last_x, last_y)
            if first <= last:
                found.append(Pass(leg, self.period, first, last))
        return found


class Pass:
    """The ticks of one leg, lap after lap, during which a blot is near some cell."""

    def __init__(self, leg: Leg, period: i64, first: i64, last: i64) -> None:
        self.leg = leg
        self.period = period
        self.first = first
        self.last = last

    def hits(self, tick: i64, x0: i64, y0: i64, x1: i64, y1: i64) -> bool:
        ticks = tick % self.period - self.leg.begins
        return self.first <= ticks <= self.last and self.leg.hits(ticks, x0, y0, x1, y1)


def _ticks_within(low: i64, high: i64, distance: i64, ticks: i64) -> tuple[i64, i64]:
    """The first and last tick of a leg that may touch low..high on one axis; errs wide."""
    if distance == 0:
        return 0, (ticks - 1 if low <= 0 <= high else -1)
    if distance < 0:
        low, high, distance = -high, -low, -distance
    return max(0, (low - 1) * ticks // distance - 1), min(ticks - 1, (high + 1) * ticks // distance)
