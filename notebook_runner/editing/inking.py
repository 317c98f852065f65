"""The game's own pen, drawing elements rather than pieces."""

from collections.abc import Sequence

from notebook_runner.art.marks import Point
from notebook_runner.editing import edits
from notebook_runner.editing.draft import Draft, RefusedError
from notebook_runner.engine.level import Cell, Level, Piece, Start
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.sheet import Result, Sheet


class Inking:
    """The pen sees a bare page with only its own latest strokes: no rule binds the designer."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._sheet = Sheet()
        self._left = draft.level
        """The level as the pen last left it. Any other edit makes the pen start afresh."""
        self._bare = _bare_page(draft.level)

    @property
    def pencilled(self) -> list[Sequence[Point]]:
        """Strokes that are not yet anything."""
        return [stroke.points for stroke in self._current_sheet().pencil if stroke.shown]

    def forget(self) -> None:
        self._sheet = Sheet()

    def meant(self, stroke: Sequence[Point]) -> Piece | None:
        """What a stroke would become if it ended now."""
        added = self._read(stroke).added
        return added.piece if added else None

    def draw(self, stroke: Sequence[Point]) -> None:
        """Raises RefusedError with the pen's reason if a stroke was of no use."""
        draft, result = self.draft, self._read(stroke)
        if result.added:
            swallowed = [edits.as_element(inked.piece) for inked in result.removed]
            elements = list(draft.level.elements)
            for element in swallowed:
                elements.remove(element)
            # Two rails and their rungs are one ladder, and so one step to undo.
            while swallowed and draft.level.elements[-1] in swallowed:
                swallowed.remove(draft.level.elements[-1])
                draft.undo()
            elements.append(edits.as_element(result.added.piece))
            draft.apply(edits.amended(draft.now, elements=elements)._replace(selection=frozenset()))
        self._sheet, self._left = result.sheet, draft.level
        if result.reason and not result.added:
            raise RefusedError(result.reason)

    def _current_sheet(self) -> Sheet:
        return self._sheet if self.draft.level is self._left else Sheet()

    def _read(self, stroke: Sequence[Point]) -> Result:
        if self._bare.size != self.draft.level.size:
            self._bare = _bare_page(self.draft.level)
        return draw(self._bare, self._current_sheet(), tuple(stroke))


def _bare_page(level: Level) -> Level:
    return Level(size=level.size, start=Start(0, 0), goal=Cell(0, 0))
