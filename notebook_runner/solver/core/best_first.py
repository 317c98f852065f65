"""Heads for the goal, and passes over places that he has already reached more cheaply."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import UNLIMITED, Budget
from notebook_runner.solver.core.distance import Distances
from notebook_runner.solver.core.drawing import Drawing, Moment, place_of
from notebook_runner.solver.core.explorer import ADD, FOLLOW, Explorer
from notebook_runner.solver.core.moves import CHEAPEST_PIECE
from notebook_runner.solver.core.prices import Prices

if TYPE_CHECKING:
    from mypy_extensions import i64

MOST_MOMENTS: Final = 1_000_000
"""A search that might be holding more gives up, which bounds its memory."""
LAST_RANK: Final = 1 << 16
HASH_PRIME: Final = 1_000_000_007
PHASE_TICKS: Final = 4


class Style:
    """The temperament of one search. No single one suits every page."""

    def __init__(
        self, piece_weight: i64, ink_weight: i64, slack: i64, patience: i64, variety: i64, salt: i64
    ) -> None:
        self.piece_weight = piece_weight
        """With `ink_weight`, the price of a drawing, in the units of `Distances`."""
        self.ink_weight = ink_weight
        self.slack = slack
        """How much cheaper a way to a known place must be to count."""
        self.patience = patience
        """How many ticks to follow a run through known places: its own pieces may yet tell."""
        self.variety = variety
        """How many different drawings, and times in the blots' round, may share one place."""
        self.salt = salt


class BestFirst(Explorer):
    def __init__(
        self, board: Board, budget: Budget, distances: Distances, style: Style, ticks: i64
    ) -> None:
        """`ticks` is about how long it will be run for."""
        super().__init__(board, budget)
        self.distances = distances
        self.style = style
        self.cheapest = Prices(min(ticks // 4, 4 * MOST_MOMENTS))
        self.fresh: list[Moment] = []
        self.ranks: list[list[Moment]] = []
        self.lowest: i64 = 0
        self.held: i64 = 0
        self.unsure: i64 = 0
        self._drawing = board.start.drawing
        self._family: i64 = 0
        self.begin()

    def put(self, moment: Moment) -> None:
        if moment.task == FOLLOW:
            self.fresh.append(moment)
            return
        rank = self._price(moment.drawing) + self.distances.of(moment)
        if moment.task == ADD:
            rank += self.style.piece_weight + CHEAPEST_PIECE * self.style.ink_weight
        rank = min(rank, LAST_RANK)
        while len(self.ranks) <= rank:
            self.ranks.append([])
        self.ranks[rank].append(moment)
        self.lowest = min(self.lowest, rank)

    def take(self) -> Moment | None:
        if self.held > MOST_MOMENTS:
            return None
        if self.fresh:
            self.unsure = 0
            return self.fresh.pop()
        while self.lowest < len(self.ranks):
            waiting = self.ranks[self.lowest]
            if waiting:
                return waiting.pop()
            self.lowest += 1
        return None

    def worth_branching(self, moment: Moment) -> bool:
        place, price = self._place(moment), self._price(moment.drawing)
        self.unsure += 1
        if not self.cheapest.beaten(place, price, self.style.slack):
            return False
        # A waiting moment keeps all those before it alive.
        self.held += self.unsure
        self.unsure = 0
        return True

    def worth_following(self, dull_ticks: i64) -> bool:
        return dull_ticks <= self.style.patience

    def _price(self, drawing: Drawing) -> i64:
        return drawing.count * self.style.piece_weight + drawing.ink * self.style.ink_weight

    def _place(self, moment: Moment) -> i64:
        """A number for all that this search tells apart. A rare clash only costs a branch."""
        if moment.drawing is not self._drawing:
            self._drawing = moment.drawing
            self._family = self._family_of(moment.drawing)
        rest = self._family
        if moment.keys or moment.standing_on:
            rest = _mix(rest, hash((moment.keys, moment.standing_on)) % HASH_PRIME)
        if moment.tick < self.board.run.schedule.last_date:
            rest = _mix(rest, moment.tick)
        elif self.board.run.page.has_blots:
            phase = moment.tick % self.board.run.page.period // PHASE_TICKS
            rest = _mix(rest, phase % self.style.variety)
        return place_of(moment, rest)

    def _family_of(self, drawing: Drawing) -> i64:
        family: i64 = 0
        if self.style.variety > 1:
            family = self.style.salt
            span = drawing
            while (under := span.under) is not None:
                family = _mix(family, (span.x * 257 + span.y) * 16 + span.flag)
                span = under
            family %= self.style.variety
        # Drawings that have used up different tools have different futures.
        for cap in self.budget.caps:
            if cap.most < UNLIMITED:
                family = _mix(family, drawing.count_of(cap.flag))
        return family


def _mix(first: i64, second: i64) -> i64:
    """Stays small enough never to overflow, so compiled and interpreted searches agree."""
    return (first * 48_271 + second * 69_621 + 1) % HASH_PRIME
