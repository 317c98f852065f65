"""Finds drawings that win, and proves that no smaller one does."""

import math
from collections.abc import Callable, Sequence

from notebook_runner.engine.level import Level, Piece
from notebook_runner.solver.memory import collector_paused
from notebook_runner.solver.search import Answer, Search

__all__ = ["Answer", "Search", "solve"]

USUAL_SECONDS = 5.0


def solve(
    level: Level,
    seconds: float | None = None,
    *,
    ticks: int | None = None,
    given: Sequence[Piece] = (),
    known: Sequence[Piece] | None = None,
    enough: Callable[[Search], bool] | None = None,
) -> Answer:
    """Seek the fewest pieces, then the least ink, that win along with `given`.

    It stops after `seconds` (5 if there is no budget at all) or `ticks`, or when nothing is left
    to try. With `ticks` alone, the answer is the same on every machine. `known` is an answer to
    beat; the level's stored solution is not looked at. `enough` is called about every millisecond,
    and ends the search by returning True.
    """
    if seconds is None:
        seconds = USUAL_SECONDS if ticks is None else math.inf
    most_ticks = math.inf if ticks is None else ticks
    with collector_paused():
        return _search(Search(level, given, known), seconds, most_ticks, enough)


def _search(
    search: Search, seconds: float, ticks: float, enough: Callable[[Search], bool] | None
) -> Answer:
    while not search.finished:
        search.advance()
        if search.seconds >= seconds or search.ticks >= ticks or (enough and enough(search)):
            break
    return search.answer()
