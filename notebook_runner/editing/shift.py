"""How edits to the whole page have moved its contents, so that tracing paper can follow."""

from typing import NamedTuple

from notebook_runner.engine.level import Cell


class Shift(NamedTuple):
    """A mirroring about the line x = 0, if any, and then a move."""

    x: int = 0
    y: int = 0
    mirrored: bool = False

    def moved(self, dx: int, dy: int) -> "Shift":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def turned_over(self, page_width: int) -> "Shift":
        return Shift(page_width - self.x, self.y, not self.mirrored)

    def since(self, earlier: "Shift") -> "Shift":
        """What has been done on top of `earlier`."""
        mirrored = self.mirrored != earlier.mirrored
        return Shift(self.x + (earlier.x if mirrored else -earlier.x), self.y - earlier.y, mirrored)

    def corner_of(self, corner: Cell, width: int) -> Cell:
        """The new bottom-left corner of something that many cells wide."""
        return Cell(self.x + (-corner.x - width if self.mirrored else corner.x), self.y + corner.y)
