"""What each difficulty asks of a page."""

from typing import NamedTuple


class Grade(NamedTuple):
    pieces: range
    """How many the best drawing found may have."""
    ink: int
    """The most that it may cost."""
    spare_ink: int
    ticks: int
    """How long each search for a better drawing lasts."""
    locks: bool = False
    """Whether there may be a key to fetch."""
    timed: bool = False
    """Whether there may be blots, and pieces to draw during the run."""


GRADES = {
    1: Grade(range(1, 2), ink=12, spare_ink=4, ticks=10_000),
    2: Grade(range(2, 3), ink=16, spare_ink=4, ticks=25_000),
    3: Grade(range(3, 4), ink=20, spare_ink=5, ticks=45_000, locks=True),
    4: Grade(range(4, 5), ink=25, spare_ink=5, ticks=55_000, locks=True, timed=True),
    5: Grade(range(5, 8), ink=34, spare_ink=6, ticks=60_000, locks=True, timed=True),
}
USUAL_DIFFICULTY = 3
