"""Chooses a scene's start, goal and keys, and the route that joins them."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from notebook_runner.rsd import masks
from notebook_runner.rsd.game import Link, Scene
from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.records import SIDE, Mask
from notebook_runner.rsd.route import Ways, unrolled
from notebook_runner.rsd.terrain import KEY_COUNTERS, SHAPE, Terrain

SMALLEST_ROOM: Final = 16
"""Cells. Less is a title card, or a start that was never placed."""
SHORTEST_WAY_ON: Final = 6
SHORTEST_WAY_BACK: Final = 16
"""An exit that leads back, and is nearer than this, is the door that he came in by."""
LONGEST_DROP: Final = 4
"""How far a start or a goal in mid-air is lowered, to stand on a floor."""
WIDEST_ROUTE: Final = 220
"""A route may wind round the map several times, but a page has a largest size."""


@dataclass(frozen=True)
class Plan:
    side_view: bool
    route: list[Spot]
    """From the start by way of the keys to the goal, unrolled."""
    keys: dict[int, Spot]
    """By counter, the key of each sort of door that is kept."""
    reach: Mask
    ladder: Mask
    spring: Mask
    notes: list[str]


def plan(terrain: Terrain, scene: Scene, start: Spot | None, goal: Spot | None) -> Plan:
    """`start` and `goal` overrule the scene's own. Clears the terrain where they lie in rock."""
    notes: list[str] = []
    start, side_view = _start(terrain, scene, start, notes)
    exits = [goal] if goal else [link.exit for link in scene.links if link.placed]
    buried = {spot for spot in exits if terrain.wall[spot[::-1]]}
    terrain.clear(masks.marked(SHAPE, [start, *buried]))
    ladder, spring = terrain.climbs(terrain.reach(start) & side_view)
    lifts = ladder | terrain.rising
    ways = Ways(terrain, lifts, start)
    keys = _keys(terrain, ways)
    if goal is None or goal == start or not ways.reached[goal[::-1]]:
        if goal is not None:
            notes.append(f"passed over the goal asked for, as no way leads to {goal}")
        goal = _goal(terrain, scene, ways, keys, side_view, notes)
    if goal in buried:
        notes.append("cleared the solid cell at the goal")
    route = _by_way_of_keys(terrain, lifts, ways, keys, goal) if side_view else ways.to(goal)
    return Plan(
        side_view, _fitted(unrolled(route), notes), keys, ways.reached, ladder, spring, notes
    )


def _start(
    terrain: Terrain, scene: Scene, asked: Spot | None, notes: list[str]
) -> tuple[Spot, bool]:
    """Where he starts, and whether the scene is seen from the side."""
    start = asked or scene.start
    if start is not None:
        reach = terrain.reach(start)
        size = reach.sum()
        if size >= SMALLEST_ROOM or (size > 1 and (asked or terrain.best_room()[start[::-1]])):
            if terrain.wall[start[::-1]]:
                notes.append("cleared the solid cell at the start")
            side_view = terrain.is_side_view(reach)
            return _lowered(terrain, start) if side_view and not asked else start, side_view
    why = f"there is no room at {start}" if start else "none is given"
    room = terrain.best_room()
    if room.sum() < 2:
        x, y = start or (SIDE // 2, SIDE // 2)
        terrain.clear(masks.marked(SHAPE, [((x + dx) % SIDE, y) for dx in range(SMALLEST_ROOM)]))
        notes.append("dug a passage, as the map has no room in it")
        return (x, y), False
    floors = room & terrain.footing
    chosen = min(masks.spots(floors if floors.any() else room))
    notes.append(f"chose {chosen} as the start, as {why}")
    return chosen, terrain.is_side_view(terrain.reach(chosen))


def _lowered(terrain: Terrain, spot: Spot) -> Spot:
    x, y = spot
    for row in np.arange(y, y + LONGEST_DROP + 1) % SIDE:
        if terrain.footing[row, x]:
            return x, int(row)
        if terrain.wall[row, x] or terrain.hazard[row, x] or terrain.doors[row, x]:
            break
    return spot


def _goal(
    terrain: Terrain,
    scene: Scene,
    ways: Ways,
    keys: dict[int, Spot],
    side_view: bool,
    notes: list[str],
) -> Spot:
    """The farthest exit that leads onward; failing that any exit; failing that the far end."""

    def worth_the_trip(link: Link) -> bool:
        route = ways.to(link.exit)
        shortest = SHORTEST_WAY_ON if link.target in scene.onward else SHORTEST_WAY_BACK
        return len(route) > shortest or not _doors_on(terrain, route).isdisjoint(keys)

    reached = [link for link in scene.links if link.placed and ways.reached[link.exit[::-1]]]
    exits = list(filter(worth_the_trip, reached))
    if exits:
        link = max(
            exits, key=lambda link: (link.target in scene.onward, ways.costs[link.exit[::-1]])
        )
        if link.target not in scene.onward:
            notes.append(f"took the exit at {link.exit} as the goal, though it leads back")
        return _lowered(terrain, link.exit) if side_view else link.exit
    elsewhere = ~masks.marked(SHAPE, [ways.start]) & ~terrain.wall
    # Through open faces only, or the far end would be wherever the most rules had been broken.
    within = elsewhere & terrain.reach(ways.start)
    floors = within & terrain.footing
    choices = (floors & terrain.falling, floors, within, elsewhere)
    goal = next(filter(None, map(ways.farthest, choices)))
    why = "no exit is both within reach and far enough off" if scene.links else "there is no exit"
    notes.append(f"chose {goal} as the goal, as {why}")
    return goal


def _keys(terrain: Terrain, ways: Ways) -> dict[int, Spot]:
    """The nearest key to each sort of door, in an order in which they can be fetched."""
    nearest = {
        counter: spot
        for counter in KEY_COUNTERS
        if (terrain.doors == counter).any() and (spot := ways.nearest(terrain.keys == counter))
    }
    behind = {counter: _doors_on(terrain, ways.to(spot)) for counter, spot in nearest.items()}
    keys: dict[int, Spot] = {}
    while behind:
        free = [counter for counter, doors in behind.items() if doors.isdisjoint(behind)]
        counter = min(free or behind, key=lambda counter: ways.costs[nearest[counter][::-1]])
        del behind[counter]
        # With no key free, they lock each other in: this one is dropped and its doors left open.
        if free:
            keys[counter] = nearest[counter]
    return keys


def _doors_on(terrain: Terrain, route: list[Spot]) -> set[int]:
    xs, ys = np.transpose(route)
    return set(terrain.doors[ys, xs].tolist()) - {0}


def _by_way_of_keys(
    terrain: Terrain, lifts: Mask, ways: Ways, keys: dict[int, Spot], goal: Spot
) -> list[Spot]:
    needed = _doors_on(terrain, ways.to(goal))
    for counter in reversed(keys):
        if counter in needed:
            needed |= _doors_on(terrain, ways.to(keys[counter]))
    first, *others = [*(spot for counter, spot in keys.items() if counter in needed), goal]
    route = ways.to(first)
    for stop in others:
        held = [
            counter for counter in KEY_COUNTERS if counter not in keys or keys[counter] in route
        ]
        route += Ways(terrain, lifts, route[-1], until=stop, keys=held).to(stop)[1:]
    return route


def _fitted(route: list[Spot], notes: list[str]) -> list[Spot]:
    extent = np.maximum.accumulate(route) - np.minimum.accumulate(route)
    fits = int((extent.max(axis=1) < WIDEST_ROUTE).sum())
    if fits < len(route):
        notes.append("moved the goal nearer, as the route is too long for one page")
    return route[:fits]
