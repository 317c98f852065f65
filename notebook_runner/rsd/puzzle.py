"""Makes a puzzle of a layout: a goal that needs drawing, a solution, and ink to match.

The layout is searched as it is. If that fails, everything near the route that could be in his way
is lifted off the page, a solution is sought on what is left, and all that this solution can live
with is put back. So a page loses only what it must. The last resort is a nearer goal.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from time import perf_counter
from typing import Final, NamedTuple

from notebook_runner.engine.legality import ink_used, refusal
from notebook_runner.engine.level import Cell, Element, Kind, Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.engine.units import CELL_BITS
from notebook_runner.rsd import masks
from notebook_runner.rsd.layout import FLOORS, LIFTS, Layout
from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.records import Mask
from notebook_runner.rsd.words import count
from notebook_runner.solver import Search, solve

SPARE_INK: Final = 0.25
"""The solver draws more tightly than a person does."""
NEAR_THE_ROUTE: Final = 2
PATIENCE: Final = 0.33
"""The share of the remaining effort that one attempt may spend with nothing to show."""
NEARER_GOALS: Final = (0.5, 0.25, 0.1)
CLEAR_OF_HIS_PATH: Final = (3, 1, 0)
ROOM_HEIGHT: Final = 4
LONGEST_STROLL: Final = 6000
MOVED_THE_GOAL: Final = "moved the goal, as he reached it with nothing drawn"


@dataclass
class Effort:
    """What is left to spend on one scene. With `ticks` alone, the outcome is repeatable."""

    seconds: float | None
    ticks: int | None = None

    @property
    def spent(self) -> bool:
        return any(left is not None and left <= 0 for left in (self.seconds, self.ticks))

    def search(self, level: Level, share: float) -> list[Piece] | None:
        """Gives up after `share` of what is left; spends it all on bettering a solution."""
        began = perf_counter()

        def hopeless(search: Search) -> bool:
            return search.best is None and (
                (self.seconds is not None and perf_counter() - began > share * self.seconds)
                or (self.ticks is not None and search.ticks > share * self.ticks)
            )

        answer = solve(level, self.seconds, ticks=self.ticks, enough=hopeless)
        if self.seconds is not None:
            self.seconds -= perf_counter() - began
        if self.ticks is not None:
            self.ticks -= answer.ticks
        return answer.pieces


class Obstacle(NamedTuple):
    """Something that can be lifted off the page: some cells of a grid, a blot or a lock."""

    kind: Kind
    cells: Sequence[Spot] = ()
    blot: Element | None = None
    lock: str = ""


def make_puzzle(layout: Layout, effort: Effort, notes: list[str]) -> Level:
    """A solved level, or else a draft. Adds to `notes` what had to change."""
    if _demanding(layout) is None:
        notes.append("hollowed out a room at the goal, as he went everywhere with nothing drawn")
        x, y = layout.goal
        room = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in range(ROOM_HEIGHT))
        layout = layout.without(masks.marked(layout.shape, room), "block")
    attempts = [] if effort.spent else list(_attempts(layout))
    for number, (whole, lifted) in enumerate(attempts, 1):
        bare = None if effort.spent else _demanding(_without(whole, lifted))
        pieces = bare and effort.search(bare.level, PATIENCE if number < len(attempts) else 1)
        if not (bare and pieces):
            continue
        if whole.goal != layout.goal:
            way = f"{len(whole.route)} of the route's {len(layout.route)} cells"
            notes.append(f"moved the goal nearer, to {way}, as no solution to the exit was found")
        if bare.goal != whole.goal:
            notes.append(MOVED_THE_GOAL)
        whole = replace(whole, goal=bare.goal)
        missing = _still_in_the_way(whole, lifted, pieces)
        notes += _removals(missing)
        ink = ink_used(pieces)
        return replace(
            _without(whole, missing).level,
            solution=tuple(pieces),
            ink=ink + round(ink * SPARE_INK),
        )
    notes.append("left as a draft: no solution was found in time")
    return make_draft(layout, notes)


def make_draft(layout: Layout, notes: list[str]) -> Level:
    """A level with no solution and no limit on ink."""
    demanding = _demanding(layout) or layout
    if demanding.goal != layout.goal:
        notes.append(MOVED_THE_GOAL)
    return replace(demanding.level, draft=True)


def _attempts(layout: Layout) -> Iterator[tuple[Layout, list[Obstacle]]]:
    """Layouts and what to lift off them, from the most faithful to the least."""
    near = masks.grown(masks.marked(layout.shape, layout.route), NEAR_THE_ROUTE)
    hazards = [Obstacle("spikes", [spot]) for spot in masks.spots(layout.grids["spikes"] & near)]
    hazards += [Obstacle("blot", blot=blot) for blot in layout.blots]
    fittings = [Obstacle("door", lock=name) for name in layout.locks]
    for kind in LIFTS:
        fittings += [Obstacle(kind, patch) for patch in masks.patches(layout.grids[kind])]
    descent = (here for here, onto in pairwise(layout.route) if onto[1] < here[1])
    shafts = masks.grown(masks.marked(layout.shape, descent), NEAR_THE_ROUTE)
    shafts[layout.start.y, layout.start.x] = False
    for kind in FLOORS:
        fittings += [Obstacle(kind, [spot]) for spot in masks.spots(layout.grids[kind] & shafts)]
    yield layout, []
    if hazards:
        yield layout, hazards
    if fittings:
        yield layout, hazards + fittings
    for share in NEARER_GOALS:
        route = layout.route[: round(len(layout.route) * share) + 1]
        standing = [step for step, (x, y) in enumerate(route) if layout.footing[y, x]]
        if standing and standing[-1] > len(route) // 2:
            route = route[: standing[-1] + 1]
        if layout.free[route[-1][::-1]]:
            yield replace(layout, route=route, goal=Cell(*route[-1])), hazards + fittings


def _without(layout: Layout, obstacles: Sequence[Obstacle]) -> Layout:
    for kind in {obstacle.kind for obstacle in obstacles if obstacle.cells}:
        spots = (spot for obstacle in obstacles if obstacle.kind == kind for spot in obstacle.cells)
        layout = layout.without(masks.marked(layout.shape, spots), kind)
    blots, locks = {each.blot for each in obstacles}, {each.lock for each in obstacles}
    return replace(
        layout,
        blots=tuple(blot for blot in layout.blots if blot not in blots),
        locks={name: lock for name, lock in layout.locks.items() if name not in locks},
    )


def _still_in_the_way(whole: Layout, lifted: list[Obstacle], pieces: list[Piece]) -> list[Obstacle]:
    """Puts back, by halves, all that leaves the solution winning and the empty page not."""
    missing, batches = list(lifted), [lifted]
    while batches:
        batch = batches.pop()
        fewer = [obstacle for obstacle in missing if obstacle not in batch]
        level = _without(whole, fewer).level
        legal = not any(refusal(level, (), piece) for piece in pieces)
        if legal and Run(level, pieces).finish() == "won" and Run(level).finish() != "won":
            missing = fewer
        elif len(batch) > 1:
            batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return missing


def _removals(missing: list[Obstacle]) -> list[str]:
    nouns = {"spikes": "hazard", "door": "lock", **dict.fromkeys(FLOORS, "floor cell")}
    numbers = Counter(nouns.get(obstacle.kind, obstacle.kind) for obstacle in missing)
    return [
        f"removed {count(n, noun)} that stood in the solution's way" for noun, n in numbers.items()
    ]


def _demanding(layout: Layout) -> Layout | None:
    """The layout with a goal that he misses unaided: its own, or the nearest that will do."""
    level = layout.level
    if Run(level).finish() != "won":
        return layout
    # With the goal out of reach he shows everywhere else that he would go.
    stroll = Run(replace(level, goal=Cell(-2, -2))).record(LONGEST_STROLL)
    seen = masks.marked(layout.shape, {(at.x >> CELL_BITS, at.y >> CELL_BITS) for at in stroll})
    nearby = _nearest_first(layout)
    for places in (layout.footing & layout.free, layout.free):
        for clearance in CLEAR_OF_HIS_PATH:
            unseen: Mask = places & ~masks.grown(seen, clearance)
            goal = next((Cell(x, y) for x, y in nearby if unseen[y, x]), None)
            if goal and Run(replace(level, goal=goal)).finish() != "won":
                return replace(layout, goal=goal)
    return None


def _nearest_first(layout: Layout) -> list[Spot]:
    """The cells that the route leads to without going down through a floor, from the goal back."""
    rows, columns = layout.shape
    free = layout.free.tolist()
    floor = layout.grids["platform"].tolist()
    found, tried = [(layout.goal.x, layout.goal.y)], set[Spot]()
    for source in reversed(layout.route):
        queue = [source]
        for x, y in queue:
            for spot in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - (not floor[y][x]))):
                inside = 0 <= spot[0] < columns and 0 <= spot[1] < rows
                if inside and spot not in tried and free[spot[1]][spot[0]]:
                    tried.add(spot)
                    queue.append(spot)
        found += queue[1:]
    return found
