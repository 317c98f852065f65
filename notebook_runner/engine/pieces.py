"""Dated pieces in a run: when each appears, and putting it on the grid."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine import boxes
from notebook_runner.engine.boxes import FLAGS, LADDER, PLATFORM, WALL
from notebook_runner.engine.grid import Grid
from notebook_runner.engine.level import TOOLS, Piece
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import CELL, HALF_WIDTH, HEIGHT, middle

if TYPE_CHECKING:
    from mypy_extensions import i64

NEVER: Final = 1 << 60


class Span:
    """A piece as the engine holds it: `length` cells of one flag, rightwards or upwards."""

    def __init__(self, flag: i64, x: i64, y: i64, length: i64, date: i64) -> None:
        self.flag = flag
        self.x = x
        self.y = y
        self.w: i64 = 1
        self.h: i64 = length
        if flag == PLATFORM:
            self.w, self.h = length, 1
        self.length = length
        self.date = date

    def piece(self) -> Piece:
        kind = next(tool for tool in TOOLS if FLAGS[tool] == self.flag)
        return Piece(kind, self.x, self.y, self.w, self.h, self.date)

    def covers(self, column: i64, row: i64) -> bool:
        return self.x <= column < self.x + self.w and self.y <= row < self.y + self.h

    def toggle(self, grid: Grid) -> None:
        """Put it on the grid, or take it off again."""
        for row in range(self.y, self.y + self.h):
            for column in range(self.x, self.x + self.w):
                grid.toggle(self.flag, column, row)

    def body(self) -> tuple[i64, i64, i64, i64]:
        """Its left, bottom, right and top in units. Platforms and walls have no thickness."""
        left, bottom = self.x * CELL, self.y * CELL
        if self.flag == PLATFORM:
            return left, bottom, left + self.w * CELL, bottom
        if self.flag == WALL:
            return left, bottom, left, bottom + self.h * CELL
        x = middle(self.x)
        if self.flag == LADDER:
            half: i64 = boxes.LADDER_HALF_WIDTH
            return x - half, bottom, x + half, bottom + self.h * CELL
        half = boxes.SPRING_HALF_WIDTH
        return x - half, bottom, x + half, bottom + boxes.SPRING_HEIGHT + 1

    def clear_of(self, runner: Runner) -> bool:
        """Whether it could appear now. Just touching him is clear."""
        left, bottom, right, top = self.body()
        return (
            runner.x + HALF_WIDTH <= left
            or runner.x - HALF_WIDTH >= right
            or runner.y + HEIGHT <= bottom
            or runner.y >= top
        )


def span_of(piece: Piece) -> Span:
    return Span(FLAGS[piece.kind], piece.x, piece.y, max(piece.w, piece.h), min(piece.tick, NEVER))


class Schedule:
    """Keeps a grid in step with the pieces that have appeared."""

    def __init__(self, spans: list[Span], grid: Grid) -> None:
        self.spans = spans
        self.grid = grid
        self.shown = 0
        self.due: i64 = 0
        """No piece can appear before this tick."""
        self.last_date: i64 = max([int(span.date) for span in spans], default=0)

    def admit(self, runner: Runner) -> None:
        """Bring in each piece whose date has come and which is clear of him."""
        self.due = NEVER
        for number, span in enumerate(self.spans):
            if runner.present >> number & 1:
                continue
            if span.date <= runner.tick and span.clear_of(runner):
                span.toggle(self.grid)
                runner.present |= 1 << number
            else:
                self.due = min(self.due, span.date)
        self.shown = runner.present

    def follow(self, runner: Runner) -> None:
        """Match a runner who has been moved to another tick."""
        changed = self.shown ^ runner.present
        if changed:
            for number, span in enumerate(self.spans):
                if changed >> number & 1:
                    span.toggle(self.grid)
            self.admit(runner)
