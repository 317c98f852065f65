"""Finds what a move touches. Answering it is the states' job.

A move is an L: first along x, then along y. Each leg is clipped by the solid faces that it
crosses, which all lie on the ruling, so clipping means looking at the next few lines and nothing
can tunnel. The clipped leg then sweeps a rectangle, and every box in it is *met*. The sweep keeps
the one with the highest priority, and of equals the first, along with the point that he would be
launched from. Most moves are through empty cells, so one glance at all those in reach comes first.

He never starts a move inside anything solid, since a piece waits until he is clear of it. He can
start inside a spring or a ladder that he has just left, and those do not count again.

Goals, keys and hazards are touched with his whole box; ladders and springs with his feet.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine import boxes
from notebook_runner.engine.boxes import (
    FLOOR,
    GOAL,
    KEY,
    LADDER,
    RARE,
    SOLID,
    SPIKES,
    SPIKES_MARGIN,
    SPRING,
    TOUCHABLE,
    WALL,
)
from notebook_runner.engine.grid import Grid
from notebook_runner.engine.units import (
    CELL,
    CELL_BITS,
    HALF_CELL,
    HALF_WIDTH,
    HEIGHT,
    middle,
    size,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

# How near the middle of his feet must come to the middle of each.
LADDER_REACH: Final = HALF_WIDTH + boxes.LADDER_HALF_WIDTH
SPRING_REACH: Final = HALF_WIDTH + boxes.SPRING_HALF_WIDTH

# What must be near him for a part of the sweep to be worth doing.
MAY_STOP: Final = WALL | SOLID | RARE
MAY_CATCH: Final = FLOOR | WALL | LADDER | RARE
MAY_TOUCH: Final = TOUCHABLE | RARE


class Sweep:
    """One tick's move. It reads the runner and never changes him."""

    def __init__(self, grid: Grid) -> None:
        self.grid: Final = grid
        self.page: Final = grid.page
        self.runner: Final = grid.runner
        self.x: i64 = 0
        """With `y`, how far the move got."""
        self.y: i64 = 0
        self.near: i64 = 0
        """The flags of all the cells in its reach."""
        self.event: i64 = boxes.NOTHING
        self.event_x: i64 = 0
        self.event_y: i64 = 0
        self.walled = False
        self.bumped = False
        self.landed = False
        self.keys = 0
        self.among_blots: i64 = -1
        """The last tick at which he was on a blot's beat, whether or not it was there."""

    def begin(self) -> None:
        self.x = self.runner.x
        self.y = self.runner.y
        self.keys = self.runner.keys
        self.event = boxes.NOTHING
        self.walled = self.bumped = self.landed = False

    def along_floor(self, dx: i64) -> None:
        """Walk, as far as a wall or the floor's exact end."""
        x = self.x
        near = self.near = self.grid.around(x, dx, self.y, self.y)
        if near & MAY_STOP:
            self._clip_across(dx)
        else:
            self.x += dx
        self._keep_to_floor(x, dx)
        if near & MAY_TOUCH:
            self._touch_across(x)

    def through_air(self, dx: i64, dy: i64) -> None:
        """Fly."""
        x, y = self.x, self.y
        # A fall can end on the top of something in the row below.
        low, high = (y, y + dy) if dy > 0 else (y + dy - 1, y)
        near = self.near = self.grid.around(x, dx, low, high)
        if near & MAY_STOP:
            self._clip_across(dx)
        else:
            self.x += dx
        if near & MAY_TOUCH:
            self._touch_across(x)
        if dy > 0 and near & MAY_STOP:
            self._clip_up(dy)
        elif dy <= 0 and near & MAY_CATCH:
            self._clip_down(dy)
        else:
            self.y += dy
        if near & MAY_TOUCH:
            self._touch_upright(y)

    def up_ladder(self, dy: i64) -> None:
        """Climb, as far as a ceiling or the ladder's top."""
        y = self.y
        self.near = self.grid.around(self.x, 0, y, y + dy)
        self._clip_up(dy)
        row = self.y >> CELL_BITS
        flags = self.grid.at(self.x >> CELL_BITS, row)
        if not flags & LADDER:
            self.y = row * CELL
            self._end_on(flags)
        self._touch_upright(y)

    def meet_perils(self) -> None:
        """Meet what is in no cell: the page's edges and the blots."""
        off_page = self.y < 0 or self.x < 0 or self.x > self.page.width * CELL
        # A spring or a ladder on the way out keeps him on the page.
        if off_page and self.event < boxes.LADDER_BOX:
            self._meet(boxes.HAZARD_BOX, self.x, self.y)
        if self.page.has_blots:
            self._meet_blots()

    def step_ahead(self) -> bool:
        """Whether what stopped his walk is a block one cell high with room above it."""
        grid = self.grid
        column, row = self.x >> CELL_BITS, self.y >> CELL_BITS
        ahead = column + self.runner.facing
        line = max(column, ahead)
        return not (
            (grid.at(line, row) | grid.at(line, row + 1)) & WALL
            or (grid.at(column, row + 1) | grid.at(ahead, row + 1)) & SOLID
        )

    def crumbles_underfoot(self) -> int:
        """The bits of the crumbling floors that the move ended on."""
        if not self.landed:
            return 0
        row = self.y >> CELL_BITS
        left = self.grid.crumbles_at(_left_column(self.x), row)
        return left | self.grid.crumbles_at(_right_column(self.x), row)

    def touches_ladder(self, column: i64) -> bool:
        """Whether he now touches a ladder in this column, or its top."""
        runner = self.runner
        row = runner.y >> CELL_BITS
        row_of_top = (runner.y - boxes.HIDDEN_SPRING_HEIGHT) >> CELL_BITS
        return size(runner.x - middle(column)) < LADDER_REACH and bool(
            (self.grid.at(column, row) | self.grid.at(column, row_of_top)) & LADDER
        )

    def _meet_blots(self) -> None:
        runner = self.runner
        for blot in self.page.passes_near(runner.x, min(runner.y, self.y), max(runner.y, self.y)):
            self.among_blots = runner.tick
            if blot.hits(runner.tick, runner.x, runner.y, self.x, self.y):
                self._meet(boxes.HAZARD_BOX, self.x, self.y)

    def _meet(self, box: i64, x: i64, y: i64) -> None:
        if box > self.event:
            self.event = box
            self.event_x = x
            self.event_y = y

    def _end_on(self, flags: i64) -> None:
        """End the move on a floor if the cell has one, or else in a jump box."""
        self.landed = bool(flags & FLOOR)
        self._meet(boxes.FLOOR_BOX if self.landed else boxes.JUMP_BOX, self.x, self.y)

    def _clip_across(self, dx: i64) -> None:
        # A step is shorter than a cell, so his front crosses one line at most.
        if dx > 0:
            line = _right_column(self.x) + 1
            ahead = line
            room = line * CELL - HALF_WIDTH - self.x
            crosses = dx > room
        else:
            line = _left_column(self.x)
            ahead = line - 1
            room = line * CELL + HALF_WIDTH - self.x
            crosses = dx < room
        if crosses:
            for row in range(self.y >> CELL_BITS, _head_row(self.y) + 1):
                if self.grid.at(line, row) & WALL or self.grid.at(ahead, row) & SOLID:
                    self.x += room
                    self.walled = True
                    self._meet(boxes.WALL_BOX, self.x, self.y)
                    return
        self.x += dx

    def _keep_to_floor(self, from_x: i64, dx: i64) -> None:
        way = self.runner.facing
        # A middle exactly on a line counts as having reached the cell beyond it.
        column = (self.x if dx > 0 else self.x - 1) >> CELL_BITS
        row = self.y >> CELL_BITS
        if self.grid.at(column, row) & FLOOR:
            self.landed = True
            self._meet(boxes.FLOOR_BOX, self.x, self.y)
            return
        end = (column if dx > 0 else column + 1) * CELL
        if (from_x - end) * way < HALF_WIDTH and self.grid.at(column - way, row) & FLOOR:
            self.x = end
            self.landed = True
            self._meet(boxes.JUMP_BOX, end, self.y)

    def _clip_up(self, dy: i64) -> None:
        left, right = _left_column(self.x), _right_column(self.x)
        for row in range(_head_row(self.y) + 1, _head_row(self.y + dy) + 1):
            flags = self.grid.at(right, row)
            if flags & SOLID or (
                left != right and (flags & WALL or self.grid.at(left, row) & SOLID)
            ):
                self.y = row * CELL - HEIGHT
                self.bumped = True
                return
        self.y += dy

    def _clip_down(self, dy: i64) -> None:
        left, right = _left_column(self.x), _right_column(self.x)
        row = self.y >> CELL_BITS
        while row * CELL >= self.y + dy:
            if (self.grid.at(left, row) | self.grid.at(right, row)) & FLOOR:
                self.landed = True
                self._stop_on(boxes.FLOOR_BOX, self.x, row)
                return
            line = self.x + HALF_CELL >> CELL_BITS
            if self._over_wall_top(line, row):
                self._stop_on(boxes.HIDDEN_SPRING_BOX, line * CELL, row)
                return
            if self._over_ladder_top(row):
                self._stop_on(boxes.HIDDEN_SPRING_BOX, middle(self.x >> CELL_BITS), row)
                return
            row -= 1
        self.y += dy

    def _stop_on(self, box: i64, x: i64, row: i64) -> None:
        self.y = row * CELL
        self._meet(box, x, self.y)

    def _over_wall_top(self, line: i64, row: i64) -> bool:
        # His heel counts, so that a wall two cells on from a floor's end catches the jump.
        past = (self.x - line * CELL) * self.runner.facing
        return (
            -HALF_WIDTH < past <= HALF_WIDTH
            and bool(self.grid.at(line, row - 1) & WALL)
            and not (self.grid.at(line - 1, row) | self.grid.at(line, row)) & SOLID
        )

    def _over_ladder_top(self, row: i64) -> bool:
        column = self.x >> CELL_BITS
        return (
            bool(self.grid.at(column, row - 1) & LADDER)
            and not self.grid.at(column, row) & LADDER
            and size(self.x - middle(column)) < LADDER_REACH
            and not (
                column == self.runner.ladder and self.y - row * CELL < boxes.HIDDEN_SPRING_HEIGHT
            )
        )

    def _touch_across(self, from_x: i64) -> None:
        """Meet the boxes along the first leg."""
        left, right = (from_x, self.x) if from_x < self.x else (self.x, from_x)
        row = self.y >> CELL_BITS
        self._touch_row(row, left, right, self.y)
        if self.y + HEIGHT > (row + 1) * CELL:
            self._touch_row(row + 1, left, right, self.y)

    def _touch_upright(self, from_y: i64) -> None:
        """Meet the boxes along the second leg, in the order in which he comes to them."""
        if self.y >= from_y:
            for row in range(from_y >> CELL_BITS, _head_row(self.y) + 1):
                self._touch_row(row, self.x, self.x, from_y)
        else:
            for row in range(_head_row(from_y), (self.y >> CELL_BITS) - 1, -1):
                self._touch_row(row, self.x, self.x, from_y)

    def _touch_row(self, row: i64, left: i64, right: i64, from_y: i64) -> None:
        column = left - HALF_WIDTH >> CELL_BITS
        while column * CELL < right + HALF_WIDTH:
            flags = self.grid.at(column, row)
            if flags & TOUCHABLE:
                self._touch_cell(flags, column, row, left, right, from_y)
            column += 1

    def _touch_cell(
        self, flags: i64, column: i64, row: i64, left: i64, right: i64, from_y: i64
    ) -> None:
        x, foot = middle(column), row * CELL
        # The nearest that his middle comes to the cell's, and his feet's range above its foot.
        apart = max(left - x, x - right)
        low, high = min(from_y, self.y) - foot, max(from_y, self.y) - foot
        if flags & GOAL:
            self._meet(boxes.GOAL_BOX, x, foot)
        if flags & KEY:
            self.keys |= self.page.keys_at[self.page.index(column, row)]
        if (
            flags & SPIKES
            and apart < HALF_WIDTH + CELL // 2 - SPIKES_MARGIN
            and low < CELL - SPIKES_MARGIN
            and high + HEIGHT > SPIKES_MARGIN
        ):
            self._meet(boxes.HAZARD_BOX, x, foot)
        if flags & SPRING and _on_spring(apart, low, high) and not self._leaving_spring(x, foot):
            self._meet(boxes.SPRING_BOX, x, foot)
        if flags & LADDER and apart < LADDER_REACH and high >= 0 and column != self.runner.ladder:
            self._meet(boxes.LADDER_BOX, x, min(max(from_y, foot), foot + CELL - 1))

    def _leaving_spring(self, x: i64, foot: i64) -> bool:
        runner = self.runner
        return runner.tick > 0 and _on_spring(size(runner.x - x), runner.y - foot, runner.y - foot)


def _on_spring(apart: i64, low: i64, high: i64) -> bool:
    return apart < SPRING_REACH and high >= 0 and low <= boxes.SPRING_HEIGHT


def _left_column(x: i64) -> i64:
    return (x - HALF_WIDTH) >> CELL_BITS


def _right_column(x: i64) -> i64:
    return (x + HALF_WIDTH - 1) >> CELL_BITS


def _head_row(y: i64) -> i64:
    return (y + HEIGHT - 1) >> CELL_BITS
