"""What each difficulty asks of a page."""

from typing import NamedTuple


class Grade(NamedTuple):
    pieces: range
    """How many the best drawing found may have."""
    ink: int
    """The most that it may cost."""
    spare_ink: int
    ticks: int
    """How long a page must stand up to the search for a shorter drawing."""
    locks: bool = False
    """Whether there may be a key to fetch."""
    timed: bool = False
    """Whether there may be blots, and pieces to draw during the run."""


GRADES = {
    1: Grade(range(1, 2), ink=12, spare_ink=4, ticks=30_000),
    2: Grade(range(2, 3), ink=16, spare_ink=4, ticks=120_000),
    3: Grade(range(3, 4), ink=20, spare_ink=5, ticks=250_000, locks=True),
    4: Grade(range(4, 5), ink=25, spare_ink=5, ticks=350_000, locks=True, timed=True),
    5: Grade(range(5, 8), ink=34, spare_ink=6, ticks=450_000, locks=True, timed=True),
}
USUAL_DIFFICULTY = 3
