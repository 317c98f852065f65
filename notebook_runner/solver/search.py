"""An anytime search: best-first rounds find answers while a proof rules out the small drawings."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Level, Piece
from notebook_runner.solver.core.best_first import BestFirst
from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import UNLIMITED, Budget
from notebook_runner.solver.core.distance import Distances
from notebook_runner.solver.core.exhaustive import Exhaustive
from notebook_runner.solver.core.explorer import Explorer
from notebook_runner.solver.core.moves import CHEAPEST_PIECE
from notebook_runner.solver.dating import Dated, date_kindly, wins
from notebook_runner.solver.rounds import Round, rounds

SLICE_TICKS = 5_000
TIES_WEIGHED = 60
"""How many equally cheap answers are compared for ease of drawing."""
MOST_PIECES_IN_A_TIE = 5


@dataclass(frozen=True)
class Answer:
    """What a search has found, beyond the pieces that it was given."""

    pieces: list[Piece] | None
    proved_minimal: bool
    """Every legal drawing with fewer pieces was ruled out."""
    ruled_out: int
    """No drawing of at most this many pieces wins; -1 if the page wins as it is."""
    complete: bool
    """Nothing is left to try: no answer has less ink either or, with no pieces, none exists."""
    ticks: int
    seconds: float


class Search:
    """Call `advance` until `finished` or tired of waiting; `answer` may be read at any time.

    `given` pieces stay as they are. `known` is a way to win from there, for the search to beat.
    """

    def __init__(
        self, level: Level, given: Sequence[Piece] = (), known: Sequence[Piece] | None = None
    ) -> None:
        self._began = perf_counter()
        self.level = level
        self.given = tuple(given)
        self._board = Board(level, self.given)
        self._distances = Distances(self._board.run.page)
        self._best: list[Piece] | None = None
        self._dated: Dated | None = None
        self._ties_left = 0
        self.ruled_out = -1
        self.only_proving = False
        """Set it to give all further time to the proof."""
        self.finished = self._distances.sealed(self._board.start)
        self._proof = self._new_proof()
        self._proof_ticks = 0
        self._first_allowance = 400_000 + 200 * level.size[0] * level.size[1]
        self._rounds = rounds(self._first_allowance)
        self._begin_round()
        if known is not None and wins(level, [*given, *known]):
            self._consider(list(known))

    @property
    def ticks(self) -> int:
        """How many ticks have been simulated."""
        return self._board.ticks

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    @property
    def best(self) -> tuple[int, int] | None:
        """The pieces and ink of the best answer so far."""
        return None if self._best is None else (len(self._best), ink_used(self._best))

    def advance(self, ticks: int = SLICE_TICKS) -> None:
        """Work for about that many ticks. How the work is sliced does not change its course."""
        until = self.ticks + ticks
        while self.ticks < until and not self.finished:
            if self._proof_ticks <= self.ticks * self._proof_share():
                self._advance_proof()
            else:
                self._advance_round()

    def answer(self) -> Answer:
        pieces = None if self._best is None else list(self._kindly_dated(self._best).pieces)
        if pieces is not None and not wins(self.level, [*self.given, *pieces]):
            raise RuntimeError(f"the solver's answer does not replay: {pieces}")
        return Answer(
            pieces=pieces,
            proved_minimal=pieces is not None and self.ruled_out >= len(pieces) - 1,
            ruled_out=self.ruled_out,
            complete=self.finished,
            ticks=self.ticks,
            seconds=self.seconds,
        )

    def _proof_share(self) -> float:
        """A proof deserves more of the time the nearer it is to settling the matter."""
        if self.ruled_out < 0 or self.only_proving:
            return 1
        if self._best is None:
            return 0.15
        return {1: 0.7, 2: 0.6, 3: 0.3}.get(len(self._best) - self.ruled_out, 0.1)

    def _advance_proof(self) -> None:
        before = self.ticks
        self._explore(self._proof)
        self._proof_ticks += self.ticks - before
        if not self._proof.finished:
            return
        if self._best is not None and len(self._best) <= self.ruled_out + 1:
            self.finished = True
            return
        self.ruled_out += 1
        budget = self._proof.budget
        most = min(budget.ink // CHEAPEST_PIECE, sum(cap.most for cap in budget.caps))
        self.finished = self.ruled_out >= most
        self._proof = self._new_proof()

    def _new_proof(self) -> Exhaustive:
        budget = Budget(self.level, self.given)
        budget.narrow(self.ruled_out + 1, UNLIMITED)
        return Exhaustive(self._board, budget)

    def _advance_round(self) -> None:
        before = self.ticks
        if not self._wanted(self._round):
            self._begin_round()
        if self._best is not None and self._round.aim == "fewer pieces":
            self._seeker.budget.narrow(len(self._best) - 1, UNLIMITED)
        self._explore(self._seeker)
        self._round_ticks += self.ticks - before
        if self._seeker.finished or self._round_ticks >= self._round.ticks:
            self._begin_round()

    def _wanted(self, candidate: Round) -> bool:
        if self._best is None or candidate.aim == "less ink":
            return True
        return candidate.aim == "fewer pieces" and len(self._best) - 1 > self.ruled_out

    def _begin_round(self) -> None:
        self._round = next(filter(self._wanted, self._rounds))
        self._round_ticks = 0
        budget = Budget(self.level, self.given)
        # Where rounds end early, their allowance soon outgrows any need.
        likely = min(self._round.ticks, self._first_allowance + self.ticks)
        self._seeker = BestFirst(self._board, budget, self._distances, self._round.style, likely)

    def _explore(self, explorer: Explorer) -> None:
        if self._best is not None:
            explorer.budget.narrow(len(self._best), ink_used(self._best) - (self._ties_left == 0))
        explorer.advance(SLICE_TICKS)
        while explorer.wins:
            self._consider(explorer.wins.pop().pieces())

    def _consider(self, pieces: list[Piece]) -> None:
        """Keep a winning drawing if it is cheaper than the best, or as cheap and easier to draw."""
        score, best = (len(pieces), ink_used(pieces)), self.best
        if self._best is None or best is None or score < best:
            self._best, self._dated = pieces, None
            self._ties_left = TIES_WEIGHED if len(pieces) <= MOST_PIECES_IN_A_TIE else 0
        elif score == best and self._ties_left:
            self._ties_left -= 1
            rival = date_kindly(self.level, self.given, pieces)
            if rival.awkwardness < self._kindly_dated(self._best).awkwardness:
                self._best, self._dated = pieces, rival
        if self._ties_left and self._kindly_dated(self._best).awkwardness == (0, 0):
            self._ties_left = 0

    def _kindly_dated(self, best: list[Piece]) -> Dated:
        if self._dated is None:
            self._dated = date_kindly(self.level, self.given, best)
        return self._dated
