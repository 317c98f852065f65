"""The page as one run finds it: with its pieces, and without what he has opened or crumbled."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import CRUMBLE, DOOR, DOOR_TOP, RARE
from notebook_runner.engine.page import Page
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import CELL_BITS, HALF_WIDTH, HEIGHT

if TYPE_CHECKING:
    from mypy_extensions import i64


class Grid:
    """Says what is in a cell, at a cost that does not grow with the page."""

    def __init__(self, page: Page, runner: Runner) -> None:
        self.page: Final = page
        self.runner: Final = runner
        self.cells: Final = page.cells.copy()
        self.stride = page.stride
        self.origin = page.index(0, 0)

    def at(self, column: i64, row: i64) -> i64:
        """The flags of a cell."""
        index = self.origin + row * self.stride + column
        flags: i64 = self.cells[index]
        return flags | self._rare(index) if flags & RARE else flags

    def around(self, x: i64, dx: i64, low: i64, high: i64) -> i64:
        """All the flags that a step from x could reach, with his feet between two heights.

        The rare ones are not looked up: `RARE` stands for them.
        """
        left = (x if dx > 0 else x + dx) - HALF_WIDTH >> CELL_BITS
        right = (x + dx if dx > 0 else x) + HALF_WIDTH >> CELL_BITS
        row = self.origin + (low >> CELL_BITS) * self.stride
        last_row = self.origin + (high + HEIGHT - 1 >> CELL_BITS) * self.stride
        flags: i64 = 0
        while row <= last_row:
            flags |= self.cells[row + left]
            # His box and a step are together narrower than a cell.
            if right != left:
                flags |= self.cells[row + right]
            row += self.stride
        return flags

    def toggle(self, flag: i64, column: i64, row: i64) -> None:
        """Draw or erase one cell of a piece. No two of a kind overlap, so flipping is enough."""
        index = self.origin + row * self.stride + column
        flags: i64 = self.cells[index]
        self.cells[index] = flags ^ flag

    def crumbles_at(self, column: i64, row: i64) -> int:
        """The bits of the crumbling floors that are still under a cell."""
        if not self.at(column, row) & CRUMBLE:
            return 0
        return self.page.crumbles_at[self.page.index(column, row)] & ~self.runner.crumbled

    def _rare(self, index: i64) -> i64:
        page, runner = self.page, self.runner
        flags = page.flags(index)
        if flags & DOOR and not page.doors_at[index] & ~runner.keys:
            flags ^= DOOR
        if flags & DOOR_TOP and not page.doors_at[index - self.stride] & ~runner.keys:
            flags ^= DOOR_TOP
        if flags & CRUMBLE and not page.crumbles_at[index] & ~runner.crumbled:
            flags ^= CRUMBLE
        return flags
