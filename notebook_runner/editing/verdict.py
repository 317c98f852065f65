"""The solver at the designer's elbow: what it makes of a level, and the work of finding out."""

import os
from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter
from typing import Literal, NamedTuple

from notebook_runner.engine.level import Level, Piece
from notebook_runner.play.background import Job
from notebook_runner.solver import Search
from notebook_runner.solver.checks import score, solution_fault
from notebook_runner.solver.dating import wins

PATIENCE = 30.0
"""Seconds of search after an edit."""
LULL = 0.25
"""Seconds without an edit before a search begins."""

Finding = Literal["trivial", "solvable", "cheaper", "broken", "none"]


class Verdict(NamedTuple):
    finding: Finding
    pieces: tuple[Piece, ...] | None = None
    """The cheapest way known."""
    proved: bool = False
    """With pieces: fewer cannot win. With none: nothing can."""
    trouble: str = ""
    """Why the stored solution fails, or the search did."""

    @property
    def headline(self) -> str:
        return {
            "trivial": "Wins with no drawing",
            "solvable": f"Solvable with {amount(self.pieces or ())}",
            "cheaper": "A cheaper way than your solution exists",
            "broken": "Your solution no longer wins",
            "none": "No drawing can win" if self.proved else "None found yet",
        }[self.finding]

    @property
    def detail(self) -> str:
        way = amount(self.pieces or ())
        proof = "Proved: no fewer pieces can win." if self.proved else "Not proved the fewest."
        match self.finding:
            case "trivial":
                return "Put something in his way."
            case "solvable":
                return self.trouble or proof
            case "cheaper":
                return f"It takes {way}."
            case "broken":
                return f"{self.trouble} " + (f"Another way takes {way}." if self.pieces else "")
        return self.trouble or ("Try more ink or more tools." if self.proved else "")


def amount(pieces: tuple[Piece, ...]) -> str:
    count, ink = score(pieces)
    return f"{count} piece{'' if count == 1 else 's'} and {ink} ink"


def first_look(level: Level) -> Verdict:
    """What two runs can tell, with no search."""
    if wins(level, ()):
        return Verdict("trivial", ())
    if not level.solution:
        return Verdict("none")
    if fault := solution_fault(level):
        cause = fault.partition(": ")[2]
        return Verdict("broken", trouble=f"{cause[:1].upper()}{cause[1:]}.")
    return Verdict("solvable", level.solution)


def verdicts(level: Level, seconds: float = PATIENCE) -> Iterator[Verdict]:
    """Better and better verdicts, until nothing is left to try or the time is up."""
    first = first_look(level)
    yield first
    if first.finding == "trivial":
        return
    known = first.pieces
    search = Search(level, known=known)
    deadline, told = perf_counter() + seconds, None
    while True:
        search.advance()
        if told != (news := (search.best, search.ruled_out, search.finished)):
            told, answer = news, search.answer()
            pieces = None if answer.pieces is None else tuple(answer.pieces)
            proved = answer.complete if pieces is None else answer.proved_minimal
            if first.finding == "broken" or pieces is None:
                yield first._replace(pieces=pieces, proved=proved)
            elif known and score(pieces) < score(known):
                yield Verdict("cheaper", pieces, proved)
            else:
                yield Verdict("solvable", known or pieces, proved)
        if search.finished or perf_counter() > deadline:
            return


def _in_the_background(level: Level) -> Iterator[Verdict]:
    if hasattr(os, "nice"):
        os.nice(10)  # The window comes first.
    return verdicts(level)


class Adviser:
    """Keeps a verdict on the latest level, from a process that it restarts after each edit."""

    def __init__(self) -> None:
        self.verdict: Verdict | None = None
        """None until there is one on the latest level."""
        self._level: Level | None = None
        self._puzzle: Level | None = None
        self._wait: float | None = None
        self._job: Job[Verdict] | None = None

    @property
    def thinking(self) -> bool:
        return self._wait is not None or self._job is not None

    def follow(self, level: Level, seconds: float) -> None:
        """Call once a frame. It never waits."""
        if level is not self._level:
            puzzle = replace(level, id="", title="", author="", note="", draft=False)
            if puzzle != self._puzzle:
                self._stop()
                self.verdict, self._wait = None, LULL
            self._level, self._puzzle = level, puzzle
        elif self._wait is not None:
            self._wait -= seconds
            if self._wait <= 0:
                self._wait, self.verdict = None, self.verdict or first_look(level)
                if self.verdict.finding != "trivial":
                    self._job = Job(_in_the_background, level)
        elif job := self._job:
            self.verdict = next(reversed(job.news()), self.verdict)
            if job.error and self.verdict:
                self.verdict = self.verdict._replace(trouble=f"The search ended: {job.error}.")
            if job.finished:
                self._job = None

    def rest(self) -> None:
        """Stop searching. An unfinished search begins again at the next `follow`."""
        if self.thinking:
            self._stop()
            self._wait = LULL

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
