"""The solver's verdict on a sketch.

`solve` gives each of its searches more time than a whole level has here. A search that will find a
shorter drawing mostly does so at once, so a trial runs several for a moment each.
"""

from collections.abc import Sequence
from typing import NamedTuple

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.solver import solve
from notebook_runner.solver.core.best_first import BestFirst, Style
from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import UNLIMITED, Budget
from notebook_runner.solver.core.distance import Distances
from notebook_runner.solver.core.exhaustive import Exhaustive
from notebook_runner.solver.dating import window
from notebook_runner.solver.generator.grades import Grade
from notebook_runner.solver.memory import collector_paused

NARROWEST_WINDOW = 5
"""Ticks in which a piece can be drawn during the run."""
LONGEST_WIN = 35 * TICKS_PER_SECOND
FEWER_PIECES = (
    Style(piece_weight=20, ink_weight=1, slack=2, patience=3, variety=1, salt=0),
    Style(piece_weight=20, ink_weight=1, slack=1, patience=15, variety=2, salt=1),
    Style(piece_weight=6, ink_weight=1, slack=6, patience=15, variety=2, salt=1),
    Style(piece_weight=60, ink_weight=1, slack=0, patience=15, variety=2, salt=2),
)
LESS_INK = Style(piece_weight=12, ink_weight=3, slack=0, patience=3, variety=1, salt=0)
PROOF_TICKS = 100_000
"""For ruling out every drawing of one piece. Only pages with blots come near it."""
HURRY_TICKS = 400_000
"""Each time that so many have gone on one level, its searches get shorter. This trims the wait."""
MOST_HASTE = 4


class Finding(NamedTuple):
    pieces: tuple[Piece, ...]
    """The best drawing found. Empty if there is none, none is needed, or the page is too hard."""
    ticks: int


@collector_paused()
def try_out(level: Level, grade: Grade, spent: int) -> Finding:
    """Search until the page is seen to be too easy or too hard, or has stood up to every search."""
    ticks = grade.ticks // min(1 + spent // HURRY_TICKS, MOST_HASTE)
    trial = _Trial(level, grade)
    for style in FEWER_PIECES:
        trial.seek(style, ticks, fewer_pieces=True)
        if len(trial.best) < grade.pieces.start:
            return Finding(trial.best, trial.board.ticks)
    trial.seek(LESS_INK, ticks, fewer_pieces=False)
    if ink_used(trial.best) > grade.ink or not trial.no_single_piece_wins():
        return Finding((), trial.board.ticks)
    # This dates the pieces, and prefers an equally cheap drawing that is easier to draw.
    answer = solve(level, ticks=ticks // 2, known=trial.best)
    return Finding(tuple(answer.pieces or ()), trial.board.ticks + answer.ticks)


class _Trial:
    def __init__(self, level: Level, grade: Grade) -> None:
        self.level = level
        self.grade = grade
        self.board = Board(level, ())
        self.distances = Distances(self.board.run.page)
        self.best: tuple[Piece, ...] = ()

    def seek(self, style: Style, ticks: int, fewer_pieces: bool) -> None:
        """Try for so many ticks to better the best drawing."""
        search = BestFirst(self.board, Budget(self.level, ()), self.distances, style, ticks)
        until = self.board.ticks + ticks
        while not search.finished and self.board.ticks < until:
            if not self.best:
                search.budget.narrow(self.grade.pieces[-1], UNLIMITED)
            elif fewer_pieces:
                search.budget.narrow(len(self.best) - 1, UNLIMITED)
            else:
                search.budget.narrow(len(self.best), ink_used(self.best) - 1)
            search.advance(until - self.board.ticks)
            if search.wins:
                self.best = tuple(search.wins.pop().pieces())
                if len(self.best) < self.grade.pieces.start:
                    return

    def no_single_piece_wins(self) -> bool:
        """Whether that is proved, or need not be as the best drawing is itself one piece."""
        if len(self.best) == 1:
            return True
        proof = Exhaustive(self.board, Budget(self.level, ()))
        proof.budget.narrow(1, UNLIMITED)
        proof.advance(PROOF_TICKS)
        return proof.finished and not proof.wins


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
