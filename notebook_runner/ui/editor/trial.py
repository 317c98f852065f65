"""Playing the level in hand, saved or not, and keeping what wins."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from notebook_runner.editing import edits
from notebook_runner.editing.draft import Draft, Revision
from notebook_runner.editing.verdict import Adviser, amount
from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Piece
from notebook_runner.play.bookmark import Bookmark
from notebook_runner.solver.checks import solution_fault
from notebook_runner.ui.button import Button
from notebook_runner.ui.editor.question import Asker, Choice
from notebook_runner.ui.game.screen import GameScreen


class TrialScreen(GameScreen):
    """The game itself, with the editor's unsaved work waiting under it."""

    def may_leave(self) -> bool:
        return self.step_aside().may_leave()

    def take_file(self, path: Path) -> bool:
        return True


class Trials:
    def __init__(self, screen: Asker, draft: Draft, adviser: Adviser) -> None:
        self.screen, self.draft, self.adviser = screen, draft, adviser
        self.test = Button("Test play", self._play, ("space", "f5"), icon="play", weight="main")
        self.watch = Button(
            "Watch it win",
            lambda: self._play(self.found),
            ("g",),
            icon="hint",
            enabled=lambda: bool(self.found),
        )
        self.fit = Button(
            "Fit ink", self._fit, ("i",), enabled=lambda: bool(draft.level.solution or self.found)
        )

    @property
    def found(self) -> tuple[Piece, ...]:
        """The solver's best way to win the level as it now is."""
        self.adviser.follow(self.draft.level, 0)
        return (self.adviser.verdict and self.adviser.verdict.pieces) or ()

    def _play(self, pieces: Sequence[Piece] = ()) -> None:
        window, bookmark = self.screen.window, Bookmark(self.draft.level, place="Test play")
        window.open(TrialScreen(window, bookmark, pieces=pieces, on_win=self._won), turn=False)

    def _won(self, pieces: tuple[Piece, ...]) -> None:
        self.screen.window.back(turn=False)
        draft, old = self.draft, self.draft.level.solution
        if not pieces or pieces == old:
            return
        kept = edits.solved_by(draft.now, pieces)
        instead = f" It would replace the one of {amount(old)}." if old else ""
        self.screen.ask(
            "Keep this as the solution?",
            f"He won with {amount(pieces)}. The solution sets par, and gives the hints.{instead}",
            Choice("Keep it", lambda: self._keep(kept)),
            Choice("Keep, and fit ink", lambda: self._keep(edits.inked_for(kept, pieces)), "i"),
            Choice("No"),
        )

    def _keep(self, solved: Revision) -> None:
        self.draft.apply(solved)
        self.screen.window.say("Your solution shows in blue. The dots are his path without it.")

    def _fit(self) -> None:
        """To the designer's solution, if ink is all that it could lack; else to the solver's."""
        level = self.draft.level
        stands = level.solution and not solution_fault(replace(level, ink=None))
        if pieces := level.solution if stands else self.found:
            self.draft.apply(edits.inked_for(self.draft.now, pieces))
            whose = "your solution" if stands else "the solver's way"
            self.screen.window.say(f"The ink is now {ink_used(pieces)}, just enough for {whose}.")
        else:
            self.screen.window.say("There is no winning solution to fit the ink to yet.")
