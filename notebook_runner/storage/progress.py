"""What the player has won, and the drawings left unfinished.

Only winning pieces are stored. Stars are worked out from them again, so they stay true when a
level changes.
"""

from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from notebook_runner.engine.legality import Ledger, ink_used
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.storage.files import data_folder
from notebook_runner.storage.level_form import Count, PieceForm
from notebook_runner.storage.packs import LevelKey
from notebook_runner.storage.records import Record

FORMAT: Final = 1

Mode = Literal["puzzle", "live"]
Pieces = tuple[Piece, ...]
Handwriting = Sequence[Sequence[tuple[float, float]]]
"""The strokes that made one piece, in cells."""


class Unfinished(NamedTuple):
    """A drawing that the player walked away from."""

    pieces: Pieces
    handwriting: tuple[Handwriting, ...]
    """One for each piece; empty for a piece that was not drawn by hand."""
    tick: int = 0


class _Win(Struct, frozen=True):
    pack: str
    level: str
    mode: Mode
    pieces: tuple[PieceForm, ...]


class _Wins(Struct):
    format: int
    wins: list[_Win]


class _Drawing(Struct):
    format: int
    pack: str
    level: str
    tick: Count
    pieces: list[tuple[PieceForm, list[list[tuple[float, float]]]]]


def stars(level: Level, pieces: Sequence[Piece]) -> int:
    """For a winning drawing: 1, 2 with no more pieces than par, 3 with no more ink either."""
    if not level.solution:
        return 3
    if len(pieces) > len(level.solution):
        return 1
    return 2 if ink_used(pieces) > ink_used(level.solution) else 3


class Progress:
    """One user's progress. No method raises: show and clear `notices` after using it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.notices: list[str] = []
        self._record = Record(self.folder / "progress.json", _Wins, FORMAT, self.notices)
        self._wins: list[_Win] = []
        self._unsaved: list[_Win] = []
        self.refresh()

    def refresh(self) -> None:
        """Take in what another game has won meanwhile."""
        if stored := self._record.read():
            self._wins = stored.wins

    def best(self, key: LevelKey, level: Level, mode: Mode = "puzzle") -> Pieces | None:
        """The stored drawing that earns most on the level as it now is, if any still wins."""
        drawings = [_pieces(win) for win in self._wins + self._unsaved if _is(win, key, mode)]
        drawings.sort(key=lambda pieces: (-stars(level, pieces), len(pieces), ink_used(pieces)))
        return next((pieces for pieces in drawings if _wins(level, pieces)), None)

    def stars(self, key: LevelKey, level: Level, mode: Mode = "puzzle") -> int:
        """0 to 3."""
        best = self.best(key, level, mode)
        return 0 if best is None else stars(level, best)

    def record_win(
        self, key: LevelKey, level: Level, pieces: Sequence[Piece], mode: Mode = "puzzle"
    ) -> bool:
        """Keep a winning drawing. If it cannot be saved, it counts, and is tried again later."""
        new = _Win(*key, mode, tuple(PieceForm(*piece) for piece in pieces))

        def bettered(win: _Win, by: _Win) -> bool:
            # A win from before the level changed is kept, and hides no other.
            return _no_worse(_pieces(by), _pieces(win)) and all(
                _wins(level, _pieces(each)) for each in (win, by)
            )

        def merge(stored: _Wins | None) -> _Wins:
            wins = self._with_unsaved(stored).wins
            rivals = [win for win in wins if _is(win, key, mode) and win != new]
            if any(bettered(new, by=rival) for rival in rivals):
                beaten = [new]
            else:
                beaten = [rival for rival in rivals if bettered(rival, by=new)]
            return _Wins(FORMAT, [win for win in wins if win not in beaten])

        self._unsaved.append(new)
        return self._save(merge)

    def catch_up(self) -> bool:
        """Try again to save the wins that could not be saved. True if none is left."""
        return not self._unsaved or self._save(self._with_unsaved)

    def _with_unsaved(self, stored: _Wins | None) -> _Wins:
        # If the file was damaged while we played, what we read earlier goes back into it.
        wins = stored.wins if stored else self._wins
        return _Wins(FORMAT, wins + [win for win in self._unsaved if win not in wins])

    def _save(self, merge: Callable[[_Wins | None], _Wins]) -> bool:
        saved = self._record.update(merge)
        if saved:
            self._unsaved.clear()
            self.refresh()
        return saved

    def unfinished(self, key: LevelKey, level: Level) -> Unfinished | None:
        """The drawing left on a level, less any piece that the level no longer allows."""
        stored = self._drawing_record(key).read()
        if stored is None:
            return None
        ledger, pieces, handwriting = Ledger(level), [], []
        for form, strokes in stored.pieces:
            if ledger.refusal(piece := form.piece()) is None:
                ledger.add(piece)
                pieces.append(piece)
                handwriting.append(tuple(map(tuple, strokes)))
        return Unfinished(tuple(pieces), tuple(handwriting), stored.tick) if pieces else None

    def keep_unfinished(self, key: LevelKey, drawing: Unfinished | None) -> bool:
        """Keep a drawing for the player's return. None, or no pieces, forgets it."""
        record = self._drawing_record(key)
        if drawing is None or not drawing.pieces:
            return record.read() is None or record.update(lambda _: None)
        pieces = [
            (PieceForm(*piece), [_rounded(stroke) for stroke in strokes])
            for piece, strokes in zip(drawing.pieces, drawing.handwriting, strict=True)
        ]
        return record.update(lambda _: _Drawing(FORMAT, *key, drawing.tick, pieces))

    def _drawing_record(self, key: LevelKey) -> Record[_Drawing]:
        # Ids are users' text, so they never become part of a path.
        name = sha256(ascii(tuple(key)).encode()).hexdigest()[:24]
        return Record(self.folder / "drawings" / f"{name}.json", _Drawing, FORMAT, self.notices)


def _is(win: _Win, key: LevelKey, mode: Mode) -> bool:
    return (win.pack, win.level, win.mode) == (*key, mode)


def _pieces(win: _Win) -> Pieces:
    return tuple(form.piece() for form in win.pieces)


def _no_worse(one: Pieces, other: Pieces) -> bool:
    return len(one) <= len(other) and ink_used(one) <= ink_used(other)


def _wins(level: Level, pieces: Pieces) -> bool:
    try:
        return Run(level, pieces).finish() == "won"
    except ValueError:
        return False


def _rounded(stroke: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(round(float(x), 3), round(float(y), 3)) for x, y in stroke]
