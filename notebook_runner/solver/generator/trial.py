"""The solver's verdict on a sketch."""

from collections.abc import Sequence
from typing import NamedTuple

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.solver import Search, solve
from notebook_runner.solver.dating import window
from notebook_runner.solver.generator.grades import Grade

NARROWEST_WINDOW = 5
"""Ticks in which a piece can be drawn during the run."""
LONGEST_WIN = 35 * TICKS_PER_SECOND
FIRST_LOOK = 5
"""A sketch that is still too hard after one part in so many of its ticks is given up."""
HURRY_TICKS = 600_000
"""Each time that so many have gone on one level, its trials get shorter. This trims the wait."""


class Trial(NamedTuple):
    pieces: tuple[Piece, ...]
    """The best drawing found. Empty if there is none, or if none is needed."""
    ruled_out: int
    ticks: int


def try_out(level: Level, grade: Grade, spent: int) -> Trial:
    """Search for the grade's ticks, or until the page is seen to be too easy or too hard."""

    def enough(search: Search) -> bool:
        best = search.best
        if best is None or best[0] >= grade.pieces.stop or best[1] > grade.ink:
            return search.ticks >= grade.ticks // FIRST_LOOK
        return best[0] < grade.pieces.start

    haste = min(1 + spent // HURRY_TICKS, FIRST_LOOK - 1)
    answer = solve(level, ticks=grade.ticks // haste, enough=enough)
    return Trial(tuple(answer.pieces or ()), answer.ruled_out, answer.ticks)


def fair(level: Level, pieces: Sequence[Piece], grade: Grade) -> bool:
    """Whether a winning drawing is within the grade, and a person could draw it in time."""
    if len(pieces) not in grade.pieces or ink_used(pieces) > grade.ink:
        return False
    run = Run(level, pieces)
    run.step(LONGEST_WIN)
    return run.outcome == "won" and all(
        grade.timed and len(window(level, pieces, number)) >= NARROWEST_WINDOW
        for number, piece in enumerate(pieces)
        if piece.tick
    )
