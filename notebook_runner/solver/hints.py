"""What to do next, starting from what the player has drawn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from notebook_runner.engine.legality import Ledger
from notebook_runner.engine.level import Level, Piece
from notebook_runner.solver import Search, solve
from notebook_runner.solver.dating import wins

SECOND_THOUGHTS = 2_000_000
"""Ticks spent looking for a neater way once there is one."""


class Hint(NamedTuple):
    action: Literal["run", "draw", "erase", "none"]
    """With "run" the drawing wins as it is; with "none" the empty page has no known way."""
    piece: Piece | None = None


def quick_hint(level: Level, drawn: Sequence[Piece]) -> Hint | None:
    """A hint that needs no search: the drawing wins, or the stored solution completes it."""
    if wins(level, drawn):
        return Hint("run")
    rest = _rest_of_solution(level, drawn)
    return Hint("draw", rest[0]) if rest else None


def find_hint(level: Level, drawn: Sequence[Piece], seconds: float = 3.0) -> Hint:
    """Search for a way on for half the time and, failing that, for the piece that is in the way."""
    hint = quick_hint(level, drawn)
    if hint is not None:
        return hint
    onward = _way_on(level, drawn, seconds / 2 if drawn else seconds)
    if onward:
        return Hint("draw", onward[0])
    without = [(piece, [other for other in drawn if other != piece]) for piece in reversed(drawn)]
    for piece, others in without:
        if quick_hint(level, others):
            return Hint("erase", piece)
    for piece, others in without:
        if _way_on(level, others, seconds / 2 / len(drawn)):
            return Hint("erase", piece)
    # No one piece is to blame, so work back towards the stored solution or the empty page.
    strays = [piece for piece in drawn if piece not in level.solution] or drawn
    return Hint("erase", strays[-1]) if strays else Hint("none")


def _way_on(level: Level, drawn: Sequence[Piece], seconds: float) -> list[Piece] | None:
    unsolved_until = 0

    def enough(search: Search) -> bool:
        nonlocal unsolved_until
        if search.best is None:
            unsolved_until = search.ticks
        return search.ticks > unsolved_until + SECOND_THOUGHTS

    return solve(level, seconds, given=drawn, enough=enough).pieces


def _rest_of_solution(level: Level, drawn: Sequence[Piece]) -> list[Piece] | None:
    """The stored pieces that the player lacks, if they win along with the player's own."""
    # The player's first pieces may do the job of the first stored ones in another way.
    for skipped in range(min(len(drawn), len(level.solution)), -1, -1):
        ledger = Ledger(level)
        for piece in drawn:
            ledger.add(piece)
        rest = []
        for piece in level.solution[skipped:]:
            if ledger.refusal(piece) is None:
                ledger.add(piece)
                rest.append(piece)
        if wins(level, [*drawn, *rest]):
            return rest
    return None
