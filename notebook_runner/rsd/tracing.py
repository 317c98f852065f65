"""Traces the part of a map round its route onto a page."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import dist
from typing import Any, Final, NamedTuple

import numpy as np

from notebook_runner.engine.level import (
    FASTEST_BLOT,
    USUAL_SIZE,
    Cell,
    Element,
    Facing,
    Kind,
    Start,
)
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.rsd import masks
from notebook_runner.rsd.layout import FLOORS, LIFTS, Layout
from notebook_runner.rsd.masks import Spot, beside
from notebook_runner.rsd.plan import Plan
from notebook_runner.rsd.records import SIDE, Mask
from notebook_runner.rsd.stage import Placed, Stage
from notebook_runner.rsd.terrain import KEY_COUNTERS, Terrain
from notebook_runner.rsd.words import count, counter_name

SURROUNDINGS: Final = (8, 6)
"""How much is kept on each side of the route, across and down."""
BORDER: Final = 2
SAFE_START: Final = 2
BLOT_SPEEDS: Final = (0.5, 6.0)
ROUND: Final = 240
"""Ticks after which every blot is back where it began."""
LAPS: Final = [ticks for ticks in range(4, ROUND + 1) if ROUND % ticks == 0]
LARGEST_SPECK: Final = 4


class Window(NamedTuple):
    """The columns and rows of the unrolled map that the page shows."""

    columns: range
    rows: range

    def cut(self, grid: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
        """A grid of the map as a grid of the page."""
        return grid.take(self.rows[::-1], 0, mode="wrap").take(self.columns, 1, mode="wrap")

    def cell(self, spot: Spot) -> Cell:
        return Cell(spot[0] - self.columns[0], self.rows[-1] - spot[1])

    def cells(self, spot: Spot) -> list[Cell]:
        """Everywhere that a cell of the map shows: a page may be wider than the map."""
        x, y = spot
        return [
            self.cell((column, row))
            for column in self.columns[(x - self.columns[0]) % SIDE :: SIDE]
            for row in self.rows[(y - self.rows[0]) % SIDE :: SIDE]
        ]


def window_on(plan: Plan) -> Window:
    """Round the route of a side view. Other scenes are raw material, and are kept whole."""
    margins = SURROUNDINGS if plan.side_view else (SIDE, SIDE)
    columns, rows = (
        _span([spot[axis] for spot in plan.route], np.max(plan.reach, axis), margins[axis], least)
        for axis, least in enumerate(USUAL_SIZE)
    )
    return Window(columns, rows)


def _span(route: list[int], in_reach: Mask, margin: int, least: int) -> range:
    first, last = min(route), max(route)
    low, high = first - BORDER, last + BORDER
    # A place that is open all the way round has no ends but the map's own.
    endless = bool(in_reach.all())
    for _ in range(margin):
        if high - low + 1 < SIDE and (low % SIDE if endless else in_reach[(low + 1) % SIDE]):
            low -= 1
        if high - low + 1 < SIDE and (
            (high + 1) % SIDE if endless else in_reach[(high - 1) % SIDE]
        ):
            high += 1
    spare = max(0, least - (high - low + 1))
    return range(low - spare // 2, high + 1 + spare - spare // 2)


def trace(stage: Stage, terrain: Terrain, plan: Plan, window: Window, notes: list[str]) -> Layout:
    """The page, with the route made passable. Adds to `notes` what was changed or dropped."""
    route: list[Spot] = [window.cell(spot) for spot in plan.route]
    rock = terrain.wall | _specks(~terrain.wall & ~plan.reach)
    grids: dict[Kind, Mask] = {
        "block": window.cut(rock),
        "platform": window.cut(_floors(terrain, plan.ladder) & ~rock & plan.side_view),
        "crumble": window.cut(terrain.crumble & ~rock & plan.side_view),
        "ladder": window.cut(plan.ladder),
        "spring": window.cut(plan.spring),
        "spikes": window.cut(terrain.hazard & masks.grown(~rock)),
    }
    still, blots = _monsters(stage.monsters, window, notes)
    grids["spikes"] |= masks.marked(grids["block"].shape, still) & ~grids["block"]
    layout = Layout(
        start=Start(*route[0], _facing(route)),
        goal=Cell(*route[-1]),
        route=route,
        grids=grids,
        locks=_locks(terrain, plan, window, route, notes),
        blots=tuple(blots),
    )
    if dropped := _with_no_piece(terrain, plan, window):
        notes.append(f"dropped what the notebook has no piece for: {', '.join(dropped)}")
    layout = _safe(layout, notes)
    return _with_elbow_room(_passable(layout, notes), notes) if plan.side_view else layout


def _with_no_piece(terrain: Terrain, plan: Plan, window: Window) -> list[str]:
    afloat = terrain.weightless & ~masks.grown(plan.ladder) & ~terrain.pickup & plan.side_view
    sorts = {
        "breakable cell": terrain.breakable & ~beside(terrain.crumble, 0, -1),
        "one-way gate": terrain.gate,
        "windy cell": terrain.windy,
        "weightless cell": afloat,
        "pickup": terrain.pickup & (terrain.keys == 0),
    }
    numbers = {what: int(window.cut(cells & plan.reach).sum()) for what, cells in sorts.items()}
    return [count(number, what) for what, number in numbers.items() if number]


def _specks(sealed: Mask) -> Mask:
    """Tiny hollows in the rock. They were ornaments, and in ink would look like mistakes."""
    small = (patch for patch in masks.patches(sealed) if len(patch) <= LARGEST_SPECK)
    return masks.marked(sealed.shape, (spot for patch in small for spot in patch))


def _floors(terrain: Terrain, ladder: Mask) -> Mask:
    """The platforms, less those that are only a ladder's rungs."""
    floor = terrain.footing & ~ladder
    return terrain.platform & ~(ladder & ~beside(floor, 1, 0) & ~beside(floor, -1, 0))


def _facing(route: list[Spot]) -> Facing:
    first_step = next((x - route[0][0] for x, _ in route if x != route[0][0]), 1)
    return "right" if first_step > 0 else "left"


def _monsters(
    monsters: tuple[Placed, ...], window: Window, notes: list[str]
) -> tuple[list[Cell], list[Element]]:
    """The cells of the hurting monsters that stand still, and a blot for each that patrols."""
    still, blots = [], []
    dropped: Counter[str] = Counter()
    for spot, kind, _, hurts in monsters:
        for cell in window.cells(spot):
            if not hurts:
                dropped["harmless"] += 1
            elif kind.movement != "patrols" and kind.movement != "still":
                dropped["with no fixed path"] += 1
            elif path := _patrol(cell, [stop[:2] for stop in kind.path], window):
                speed = _in_step(kind.pace, [cell, *path, cell])
                blots.append(Element("blot", cell.x, cell.y, path=path, speed=speed))
            else:
                still.append(cell)
    notes += [f"dropped {count(number, 'monster')} ({why})" for why, number in dropped.items()]
    return still, blots


def _patrol(home: Cell, waypoints: list[Spot], window: Window) -> tuple[Cell, ...]:
    """The stops of a closed path between leaving home and coming back, kept to the page."""
    right, top = len(window.columns) - 1, len(window.rows) - 1
    stops = [
        Cell(min(max(home.x + dx, 0), right), min(max(home.y - dy, 0), top)) for dx, dy in waypoints
    ]
    return tuple(stop for before, stop in pairwise([home, *stops]) if stop != before)[:-1]


def _in_step(pace: float, stops: list[Cell]) -> float:
    """A speed near `pace` at which the lap divides `ROUND`, so that the whole page soon repeats."""
    length = sum(map(dist, stops, stops[1:])) * TICKS_PER_SECOND
    wanted = length / min(max(pace, BLOT_SPEEDS[0]), BLOT_SPEEDS[1])
    lap = min(LAPS, key=lambda ticks: abs(ticks - wanted))
    return min(round(length / lap, 3), FASTEST_BLOT)


def _locks(
    terrain: Terrain, plan: Plan, window: Window, route: list[Spot], notes: list[str]
) -> dict[str, tuple[Cell, Mask]]:
    locks = {}
    on_page = window.cut(terrain.doors)
    for counter in KEY_COUNTERS:
        doors = on_page == counter
        ends = (route[0], route[-1])
        keys = window.cells(plan.keys[counter]) if counter in plan.keys else []
        keys = [key for key in keys if key not in ends]
        if keys and doors.any():
            key = max(keys, key=lambda key: key in route)
            locks[counter_name(counter)] = key, doors & ~masks.marked(doors.shape, ends)
        elif doors.any():
            number = len(list(masks.patches(doors)))
            notes.append(f"left {count(number, 'door')} open, as no key on the page can be reached")
    return {name: lock for name, lock in locks.items() if lock[1].any()}


def _safe(layout: Layout, notes: list[str]) -> Layout:
    """With no rock or spikes on the route, and nothing to hurt him where he starts."""
    route = masks.marked(layout.shape, layout.route)
    home = masks.grown(masks.marked(layout.shape, layout.route[:1]), SAFE_START)
    keys = masks.marked(layout.shape, [key for key, _ in layout.locks.values()])
    safe = layout.without(route, "block").without(route | home | keys, "spikes")
    safe = replace(safe, blots=tuple(blot for blot in layout.blots if not home[blot.y, blot.x]))
    if walls := layout.cells("block") - safe.cells("block"):
        notes.append(f"opened {count(walls, 'cell')} of wall that comes and goes on the route")
    if (
        hazards := layout.cells("spikes")
        - safe.cells("spikes")
        + len(layout.blots)
        - len(safe.blots)
    ):
        notes.append(f"removed {count(hazards, 'hazard')} that blocked the route or the start")
    return safe


def _passable(layout: Layout, notes: list[str]) -> Layout:
    """He cannot drop through a floor, climb down, or pass a ladder or a spring without using it."""
    shape, steps = layout.shape, list(pairwise(layout.route))
    floors = layout.grids["platform"] | layout.grids["crumble"]
    holes = masks.marked(shape, (here for here, onto in steps if onto[1] < here[1])) & floors
    widened = holes | beside(holes, 1, 0) | beside(holes, -1, 0)
    widened[layout.start.y, layout.start.x] = holes[layout.start.y, layout.start.x]
    cut = layout.without(widened, *FLOORS)
    if holes.any():
        notes.append(
            f"cut {count(int(holes.sum()), 'hole')} where the route goes down through a floor"
        )

    rising = masks.marked(shape, (here for here, onto in steps if onto[1] > here[1]))
    passing = masks.marked(shape, (here for here, onto in steps if onto[1] <= here[1]))
    cut = cut.without(passing | (beside(passing, 0, -1) & ~rising), *LIFTS)
    stubs = cut.grids["ladder"] & ~masks.in_runs(cut.grids["ladder"], 2, 0, 1) & ~rising
    cut = cut.without(stubs, "ladder")
    if lifts := sum(layout.cells(kind) - cut.cells(kind) for kind in LIFTS):
        notes.append(
            f"removed {count(lifts, 'cell')} of ladder or spring that led him off the route"
        )
    return cut


def _with_elbow_room(layout: Layout, notes: list[str]) -> Layout:
    """A piece appears only once he is clear of it, which in a pit one cell wide is never."""
    x, y, _ = layout.start
    blocks = layout.grids["block"]
    if not (blocks[y, x - 1] and blocks[y, x + 1] and blocks[y - 1, x]):
        return layout
    notes.append("widened the pit at the start, where nothing could have been drawn")
    return layout.without(masks.marked(layout.shape, [(x - 1, y), (x + 1, y)]), "block")
