"""A hint, given in steps: which tool, roughly where, and then the piece itself."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from notebook_runner.engine.level import Level, Piece
from notebook_runner.play.background import Job
from notebook_runner.solver.hints import Hint, find_hint, quick_hint

SEARCH_SECONDS = 4.0


class Step(IntEnum):
    NONE = 0
    TOOL = 1
    PLACE = 2
    PIECE = 3


class Hinting:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.hint: Hint | None = None
        self.step = Step.NONE
        self.failed = False
        """Whether the last search ended without an answer. Asking again starts another."""
        self._drawn: tuple[Piece, ...] = ()
        self._search: Job[Hint] | None = None

    @property
    def thinking(self) -> bool:
        return self._search is not None

    def ask(self, drawn: Sequence[Piece]) -> None:
        """Start on a hint for this drawing, or give away a little more of the one there is."""
        self.update(drawn)
        if self.hint:
            self.step = Step(min(self.step + 1, Step.PIECE))
        elif not self.thinking:
            self.step, self._drawn, self.failed = Step.TOOL, tuple(drawn), False
            self.hint = quick_hint(self.level, drawn)
            if self.hint is None:
                self._search = Job(_search, self.level, drawn)

    def update(self, drawn: Sequence[Piece], mid_ladder: bool = False) -> None:
        """A changed page ends the hint, unless the change may be the rails of the one hinted."""
        piece = self.hint.piece if self.hint else None
        tracing = mid_ladder and piece is not None and piece.kind == "ladder"
        if tuple(drawn) != self._drawn and not tracing:
            self.forget()
        if self._search:
            found = self._search.news()
            if found or self._search.finished:
                self.hint, self.failed, self._search = found[0] if found else None, not found, None

    def forget(self) -> None:
        """Drop the hint, and stop any search for it."""
        if self._search:
            self._search.cancel()
        self.hint, self.step, self._search = None, Step.NONE, None


def _search(level: Level, drawn: Sequence[Piece]) -> Iterator[Hint]:
    yield find_hint(level, drawn, SEARCH_SECONDS)
