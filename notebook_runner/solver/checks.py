"""Whether a level is a sound puzzle, and whether its solution is the cheapest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import RULES, Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.solver import Answer, Search, solve
from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import UNLIMITED, Budget
from notebook_runner.solver.core.exhaustive import Exhaustive
from notebook_runner.solver.dating import wins

EXHAUSTIVE_PIECES = 2
PROOF_OVERTIME = 12
"""How many times its budget a check may take to finish ruling out so few pieces."""


class Verdict(NamedTuple):
    problems: list[str]
    answer: Answer | None = None
    """What the search found, if there was one."""
    cheaper: list[Piece] | None = None


def check_level(level: Level, prove_seconds: float | None = None) -> Verdict:
    """Check the empty page and the stored solution; given time, also hunt for a cheaper way."""
    problems = []
    if wins(level, ()):
        problems.append("he reaches the goal with nothing drawn")
    if level.solution and (fault := solution_fault(level)):
        problems.append(fault)
    if prove_seconds is None or problems:
        return Verdict(problems)

    answer = _hunt(level, prove_seconds)
    if answer.pieces is None:
        none = "no drawing wins" if answer.complete else "it has no solution, and none was found"
        return Verdict([none], answer)
    if level.solution and score(answer.pieces) < score(level.solution):
        problem = f"a cheaper way wins, with {describe(answer.pieces)}"
        return Verdict([problem], answer, answer.pieces)
    return Verdict([], answer)


def solution_fault(level: Level) -> str | None:
    """What is wrong with the stored solution, if anything."""
    try:
        run = Run(level, level.solution)
    except ValueError as error:
        return f"the solution is not legal: {error}"
    ending = run.finish()
    if ending == "won":
        return None
    older = f" (it was made under rules {level.rules})" if level.rules != RULES else ""
    return f"the solution does not win: he is {ending} at tick {run.tick}{older}"


def every_win(level: Level, most_pieces: int) -> Iterator[list[Piece]]:
    """Each way to win with so few pieces, none longer than it needs to be. Some come twice."""
    budget = Budget(level, ())
    budget.narrow(most_pieces, UNLIMITED)
    proof = Exhaustive(Board(level, ()), budget)
    while not proof.finished:
        proof.advance(UNLIMITED)
        while proof.wins:
            yield proof.wins.pop().pieces()


def score(pieces: Sequence[Piece]) -> tuple[int, int]:
    """Pieces, then ink: the lower, the better the drawing."""
    return len(pieces), ink_used(pieces)


def describe(pieces: Sequence[Piece]) -> str:
    """A drawing in words, such as "1 piece and 4 ink: platform 2 long at (11, 4)"."""
    count, ink = score(pieces)
    summary = f"{count} piece{'' if count == 1 else 's'} and {ink} ink"
    return f"{summary}: {'; '.join(map(_describe_piece, pieces))}" if pieces else summary


def _describe_piece(piece: Piece) -> str:
    length = max(piece.w, piece.h)
    long = f" {length} long" if length > 1 else ""
    date = f" at tick {piece.tick}" if piece.tick else ""
    return f"{piece.kind}{long} at ({piece.x}, {piece.y}){date}"


def _hunt(level: Level, seconds: float) -> Answer:
    def enough(search: Search) -> bool:
        fewest = EXHAUSTIVE_PIECES + 1 if search.best is None else search.best[0]
        settled = search.ruled_out >= min(EXHAUSTIVE_PIECES, fewest - 1)
        overtime = search.seconds >= seconds
        search.only_proving = overtime and search.best is not None
        return settled and overtime

    return solve(level, seconds * PROOF_OVERTIME, known=level.solution or None, enough=enough)
