"""Dates a winning drawing so that a person can draw it: at 0, or amid a wide window of time."""

from collections.abc import Sequence
from typing import NamedTuple

from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.run import Run

AMPLE_WINDOW = 20
"""Ticks. A wider window is no easier to hit."""


class Dated(NamedTuple):
    pieces: list[Piece]
    """In the order in which they first matter."""
    window: int
    """The narrowest window of any piece that must be drawn during the run."""

    @property
    def awkwardness(self) -> tuple[int, int]:
        """(0, 0) if everything can be drawn before he starts."""
        return sum(piece.tick > 0 for piece in self.pieces), AMPLE_WINDOW - self.window


def wins(level: Level, pieces: Sequence[Piece]) -> bool:
    """Whether a legal drawing gets him to the goal."""
    return Run(level, pieces).finish() == "won"


def window(level: Level, pieces: Sequence[Piece], number: int) -> range:
    """The dates round its own at which one piece of a winning drawing still wins."""

    def edge(way: int) -> int:
        date = pieces[number].tick
        for _ in range(AMPLE_WINDOW):
            if date + way < 0 or not wins(level, _redated(pieces, number, date + way)):
                break
            date += way
        return date

    return range(edge(-1), edge(1) + 1)


def date_kindly(level: Level, given: Sequence[Piece], found: Sequence[Piece]) -> Dated:
    """Redate `found`, which wins along with `given`. Each change is replayed before it is kept."""
    at_once = [piece._replace(tick=0) for piece in found]
    if wins(level, [*given, *at_once]):
        return Dated(at_once, AMPLE_WINDOW)
    pieces = [*given, *found]
    numbers = range(len(given), len(pieces))
    for number in numbers:
        early = _redated(pieces, number, 0)
        if wins(level, early):
            pieces = early
    narrowest = AMPLE_WINDOW
    for number in numbers:
        if pieces[number].tick:
            dates = window(level, pieces, number)
            pieces = _redated(pieces, number, dates[len(dates) // 2])
            narrowest = min(narrowest, len(dates))
    return Dated(pieces[len(given) :], narrowest)


def _redated(pieces: Sequence[Piece], number: int, date: int) -> list[Piece]:
    return [*pieces[:number], pieces[number]._replace(tick=date), *pieces[number + 1 :]]
