"""What a run's page looks like at one tick, for those who draw it."""

from __future__ import annotations

from notebook_runner.engine import boxes
from notebook_runner.engine.boxes import FLOOR, GOAL, LADDER, SOLID, SPIKES, SPRING, WALL
from notebook_runner.engine.grid import Grid
from notebook_runner.engine.level import Box, Level
from notebook_runner.engine.page import page_of
from notebook_runner.engine.pieces import Span
from notebook_runner.engine.run import Run
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import CELL, HALF_WIDTH, middle


def vanished(level: Level, runner: Runner) -> set[int]:
    """The places in `level.elements` of the keys taken, doors opened and floors crumbled."""
    page = page_of(level)
    gone = {number for number, bit in page.crumble_bits.items() if runner.crumbled & bit}
    if runner.keys:
        for number, element in enumerate(level.elements):
            if element.kind in ("key", "door") and runner.keys & page.key_bits[element.name]:
                gone.add(number)
    return gone


def blot_positions(level: Level, tick: int) -> dict[int, tuple[float, float]]:
    """Each blot's middle in cells, by its place in `level.elements`."""
    places = {number: patrol.position(tick) for number, patrol in page_of(level).patrols.items()}
    return {number: (x / CELL, y / CELL) for number, (x, y) in places.items()}


def boxes_in(run: Run, columns: range, rows: range) -> list[Box]:
    """The boxes in part of the page at the run's present tick, and those of all the blots."""
    found: list[Box] = []
    for row in range(max(rows.start, 0), min(rows.stop, int(run.page.height) + 1)):
        for column in range(max(columns.start, 0), min(columns.stop, int(run.page.width) + 1)):
            found += _boxes_of_cell(run.grid, column, row)
    half = boxes.BLOT_HALF_SIZE
    for patrol in run.page.patrols.values():
        x, y = patrol.position(run.tick)
        found.append(_box(boxes.HAZARD_BOX, x - half, y - half, x + half, y + half))
    return found


def _boxes_of_cell(grid: Grid, column: int, row: int) -> list[Box]:
    here, left, below = grid.at(column, row), grid.at(column - 1, row), grid.at(column, row - 1)
    x, y = column * CELL, row * CELL
    found: list[Box] = []
    if here & FLOOR and not here & SOLID:
        found.append(_box(boxes.FLOOR_BOX, x, y, x + CELL, y))
    if (here & FLOOR == 0) != (left & FLOOR == 0) and not (here & WALL or (here | left) & SOLID):
        outer = x - HALF_WIDTH if here & FLOOR else x + HALF_WIDTH
        found.append(_box(boxes.JUMP_BOX, min(x, outer), y, max(x, outer), y + HALF_WIDTH))
    if here & WALL or (here & SOLID == 0) != (left & SOLID == 0):
        found.append(_box(boxes.WALL_BOX, x, y, x, y + CELL))
    if here & LADDER:
        found.append(_box(boxes.LADDER_BOX, *Span(LADDER, column, row, 1, 0).body()))
    if here & SPRING:
        found.append(_box(boxes.SPRING_BOX, *Span(SPRING, column, row, 1, 0).body()))
    if below & WALL and not (here & WALL or (here | left) & (FLOOR | SOLID)):
        found.append(_hidden_spring(x, y))
    if below & LADDER and not here & (LADDER | FLOOR | SOLID):
        found.append(_hidden_spring(middle(column), y))
    if here & SPIKES:
        near, far = boxes.SPIKES_MARGIN, CELL - boxes.SPIKES_MARGIN
        found.append(_box(boxes.HAZARD_BOX, x + near, y + near, x + far, y + far))
    if here & GOAL:
        found.append(_box(boxes.GOAL_BOX, x, y, x + CELL, y + CELL))
    return found


def _hidden_spring(x: int, y: int) -> Box:
    half = boxes.LADDER_HALF_WIDTH
    return _box(boxes.HIDDEN_SPRING_BOX, x - half, y, x + half, y + boxes.HIDDEN_SPRING_HEIGHT)


def _box(priority: int, left: int, bottom: int, right: int, top: int) -> Box:
    name = boxes.BOX_NAMES[priority]
    return Box(name, priority, left / CELL, bottom / CELL, right / CELL, top / CELL)
