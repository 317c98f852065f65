"""What is picked on a page: elements, by their place in the level, and the start and goal."""

from collections.abc import Iterable
from typing import Literal

from notebook_runner.art.marks import Point, Region
from notebook_runner.engine.level import Element, Level

Thing = int | Literal["start", "goal"]
Selection = frozenset[Thing]

REACH = 0.3
"""How near a click must come to a line, in cells."""


def everything(level: Level) -> Selection:
    return frozenset((*range(len(level.elements)), "start", "goal"))


def element_region(element: Element) -> Region:
    """Where an element is. That of a floor or a wall is a line."""
    kind, x, y, w, h = element[:5]
    return Region(x, y, x + w * (kind != "wall"), y + h * (kind not in ("platform", "crumble")))


def region_of(level: Level, thing: Thing) -> Region:
    if isinstance(thing, int):
        return element_region(level.elements[thing])
    x, y = level.goal if thing == "goal" else level.start[:2]
    return Region(x, y, x + 1, y + 1)


def extent(level: Level, things: Iterable[Thing]) -> Region:
    """The cells that some things take up, with the paths of blots. There must be at least one."""
    regions = []
    for thing in things:
        left, bottom, right, top = region_of(level, thing)
        regions.append((left, bottom, right, max(top, bottom + 1)))
        if isinstance(thing, int):
            regions += [(x, y, x + 1, y + 1) for x, y in level.elements[thing].path]
    lefts, bottoms, rights, tops = zip(*regions, strict=True)
    return Region(min(lefts), min(bottoms), max(rights), max(tops))


def things_near(level: Level, box: Region) -> list[Thing]:
    """A quick first sifting: all whose cells come within reach of a box."""
    left, bottom, right, top = box.grown(REACH)
    near: list[Thing] = [
        index
        for index, (_, x, y, w, h, _, _, _) in enumerate(level.elements)
        if x <= right and left <= x + w and y <= top and bottom <= y + h
    ]
    return [*near, "goal", "start"]


def thing_at(level: Level, point: Point, among: Iterable[Thing] | None = None) -> Thing | None:
    """What a click means: a line that it is near, or else the smallest thing that it is in."""
    best: Thing | None = None
    least = float("inf")
    for thing in among or things_near(level, Region(*point, *point)):
        region = region_of(level, thing)
        away, area = region.distance_to(point), region.width * region.height
        # A line wins over a single cell only from close by, so a floor does not hide a spring.
        rank = area or 0.5 + 3 * away
        if away <= (0 if area else REACH) and rank <= least:
            best, least = thing, rank
    return best


def things_in(level: Level, box: Region) -> Selection:
    """All that a box touches, but for a block or stain that it lies wholly inside."""

    def caught(region: Region) -> bool:
        across = region.left <= box.right and box.left <= region.right
        up = region.bottom <= box.top and box.bottom <= region.top
        around_across = region.left < box.left and box.right < region.right
        around_up = region.bottom < box.bottom and box.top < region.top
        return across and up and not (around_across and around_up)

    return frozenset(thing for thing in things_near(level, box) if caught(region_of(level, thing)))
