"""A level being edited, with every earlier revision of it."""

from typing import NamedTuple

from notebook_runner.editing.selection import Selection
from notebook_runner.editing.shift import Shift
from notebook_runner.engine.level import Element, Level
from notebook_runner.errors import InputError
from notebook_runner.storage.geometry import layout_fault


class RefusedError(InputError):
    """An edit would leave a level that cannot be played. The message is for the designer."""


class Revision(NamedTuple):
    """All that undo brings back."""

    level: Level
    selection: Selection = frozenset()
    shift: Shift = Shift()

    @property
    def only(self) -> tuple[int, Element] | None:
        """The selected element and its place, if it alone is selected."""
        if len(self.selection) == 1 and isinstance(thing := next(iter(self.selection)), int):
            return thing, self.level.elements[thing]
        return None


class Draft:
    """Always a sound level. A drag or some typing is tried out, then settled as one step."""

    def __init__(self, level: Level) -> None:
        self.now = Revision(level)
        self.settled = self.now
        """What a drag that is under way began from."""
        self._past: list[Revision] = []
        self._future: list[Revision] = []

    @property
    def level(self) -> Level:
        return self.now.level

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def apply(self, revision: Revision) -> None:
        """Make one step. Raises RefusedError, changing nothing, if the level would be unsound."""
        self.try_out(revision)
        self.settle()

    def try_out(self, revision: Revision) -> None:
        if revision.level == self.level:
            # Pages and pictures are cached by identity, so the same level stays the same object.
            revision = revision._replace(level=self.level)
        elif fault := layout_fault(revision.level):
            if fault.place in (("start",), ("goal",)):
                raise RefusedError(f"The {fault.place[0]} must be on the page and in the open.")
            raise RefusedError(f"No: {fault.cause}.")
        self.now = revision

    def settle(self) -> None:
        if (self.level, self.now.shift) != (self.settled.level, self.settled.shift):
            self._past.append(self.settled)
            self._future.clear()
        self.settled = self.now

    def abandon(self) -> None:
        self.now = self.settled

    def select(self, selection: Selection) -> None:
        """Choosing things is no step of its own."""
        self.apply(self.now._replace(selection=selection))

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Revision], destination: list[Revision]) -> None:
        self.settle()
        if source:
            destination.append(self.now)
            self.now = self.settled = source.pop()
