"""Saves what a player would miss: each win, and the drawing that is left unfinished."""

from notebook_runner.engine.level import Piece
from notebook_runner.play.game import Game
from notebook_runner.storage.packs import LevelKey
from notebook_runner.storage.progress import Progress, Unfinished

SAVE_DELAY = 1.0
"""Seconds of quiet after which a changed drawing is saved, in case the game is killed."""


class Keeper:
    def __init__(self, game: Game, progress: Progress, key: LevelKey | None) -> None:
        """Gives a blank Puzzle page its unfinished drawing back. With no key, nothing is saved."""
        self.game, self.progress, self.key = game, progress, key
        self.stars_before = 0
        """What the level had earned before the latest win."""
        self._won_with: tuple[Piece, ...] | None = None
        self._win_saved = False
        self._kept: Unfinished | None = None
        blank = not (game.live or game.drawing)
        if key and blank and (left := progress.unfinished(key, game.level)):
            game.resume(left)
            self._kept = game.unfinished()
        self._drawing = game.drawing
        self._due: float | None = None

    def update(self, seconds: float, busy: bool = False) -> None:
        """Call once a frame. A save waits while the pen is `busy`."""
        if self.game.drawing != self._drawing:
            self._drawing, self._due = self.game.drawing, SAVE_DELAY
        elif self._due is not None:
            self._due -= seconds
            if self._due <= 0 and not busy:
                self.keep_drawing()

    def keep_win(self) -> bool:
        """Call once a frame. True at the moment of a win."""
        game, key = self.game, self.key
        before, self._won_with = self._won_with, game.pieces if game.outcome == "won" else None
        if self._won_with is None:
            self._win_saved = False
            return False
        # While he cheers, the player may still rub out a piece that he never needed.
        if key and self._won_with != before:
            if before is None:
                self.stars_before = self.progress.stars(key, game.level, game.mode)
            self._win_saved = self.progress.record_win(key, game.level, game.pieces, game.mode)
        return before is None

    def keep_drawing(self) -> None:
        """Save the drawing now, or forget it once its win is safe."""
        self._due = None
        left = self.game.unfinished() if self.game.drawing and not self._win_saved else None
        # A page that was only looked at must not undo what another window has saved.
        changed = left != self._kept and not self.game.live
        if self.key and changed and self.progress.keep_unfinished(self.key, left):
            self._kept = left
