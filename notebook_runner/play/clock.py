"""Game time: ten ticks a second, with the fractions between them for smooth drawing."""

import math

from notebook_runner.engine.units import TICKS_PER_SECOND

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
LONGEST_FRAME = 0.1
"""Seconds. A stalled frame counts as no more, so the game never races to catch up."""


class Clock:
    def __init__(self) -> None:
        self.time = 0.0
        """In ticks."""
        self.running = False
        self.speed = 1.0

    @property
    def tick(self) -> int:
        """The tick that he is at or heading for: the first that a new piece could change."""
        return math.ceil(self.time)

    def advance(self, seconds: float, pace: float = 1.0) -> None:
        """Let a frame go by. Stopped, or at a pace of 0, he glides on to a whole tick."""
        ticks = min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND
        if self.running and pace:
            self.time += ticks * self.speed * pace
        else:
            self.time = min(self.time + ticks, self.tick)

    def stop_at(self, tick: int) -> None:
        self.time = float(tick)
        self.running = False

    def shift_speed(self, steps: int) -> None:
        place = SPEEDS.index(self.speed) + steps
        self.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
