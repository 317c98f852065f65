"""Tries every drawing within a budget, depth first, in little memory."""

from __future__ import annotations

from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import Budget
from notebook_runner.solver.core.drawing import Moment
from notebook_runner.solver.core.explorer import Explorer
from notebook_runner.solver.core.tracks import Tracks


class Exhaustive(Explorer):
    """If it finishes with no win, no drawing within the budget wins."""

    def __init__(self, board: Board, budget: Budget) -> None:
        super().__init__(board, budget)
        self.waiting: list[Moment] = []
        self.tracks = Tracks(board)
        self.begin()

    def put(self, moment: Moment) -> None:
        self.waiting.append(moment)

    def take(self) -> Moment | None:
        return self.waiting.pop() if self.waiting else None

    def hurry(self, last: Moment) -> None:
        self.tracks.hurry(last, self.budget.ink_for(last.drawing.count) - last.drawing.ink)
