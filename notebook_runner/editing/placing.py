"""The elements that the palette's tools make from a drag of the mouse."""

from collections.abc import Sequence
from itertools import chain, count, groupby
from math import floor

from pymunk.autogeometry import simplify_curves

from notebook_runner.art.marks import Point
from notebook_runner.engine.level import Cell, Element, Kind, Level
from notebook_runner.storage.level_form import plain_name
from notebook_runner.storage.limits import PATH_CELLS

KEY_COLOURS = ("gold", "blue", "pink", "green", "orange", "purple")
"""Names that the art shows in their own colour."""
PATH_SLACK = 0.7
"""How far a drawn patrol may wander from a straight line and still be one, in cells."""


def cell_under(point: Point, size: tuple[int, int]) -> Cell:
    """The cell at a point, or the nearest that is on the page."""
    x, y = (min(max(floor(along), 0), side - 1) for along, side in zip(point, size, strict=True))
    return Cell(x, y)


def placed(level: Level, kind: Kind, drag: Sequence[Point]) -> Element:
    """The element that a drag makes. A click is a drag of one point."""
    first, last = cell_under(drag[0], level.size), cell_under(drag[-1], level.size)
    x, w = min(first.x, last.x), abs(first.x - last.x) + 1
    y, h = min(first.y, last.y), abs(first.y - last.y) + 1
    match kind:
        case "crumble":
            return Element(kind, x, cell_under((0, drag[0][1] + 0.5), level.size).y, w)
        case "key":
            return Element(kind, *last, name=_key_name(level))
        case "door":
            return Element(kind, x, y, w, h, name=_door_name(level))
        case "blot":
            return Element(kind, *first, path=patrol(drag, level.size))
    return Element(kind, x, y, w, h)


def patrol(drag: Sequence[Point], size: tuple[int, int]) -> tuple[Cell, ...]:
    """The corners of a drawn path, but for the blot's own cell at either end."""
    points = [point for point, _ in groupby(drag)]
    if len(points) < 2:
        return ()
    # The far point is always a corner; and a loop, whose ends meet, cannot be simplified whole.
    far = max(range(len(points)), key=lambda n: abs(complex(*points[n]) - complex(*points[0])))
    halves = [half for half in (points[: far + 1], points[far:]) if len(half) > 1]
    slack = PATH_SLACK
    while True:
        corners = chain.from_iterable(simplify_curves(half, slack) for half in halves)
        home, *path = (cell for cell, _ in groupby(cell_under(at, size) for at in corners))
        if len(path) > 1 and max(abs(path[-1].x - home.x), abs(path[-1].y - home.y)) <= 1:
            path.pop()
        if len(path) <= PATH_CELLS:
            return tuple(path)
        slack *= 2


def next_name(level: Level, name: str) -> str:
    """The name after this one, going round the colours and any others in the level."""
    names = list(_spellings(level, KEY_COLOURS).values())
    return names[(names.index(name) + 1) % len(names)] if name in names else names[0]


def _names(level: Level, kind: Kind) -> list[str]:
    return [element.name for element in level.elements if element.kind == kind]


def _spellings(level: Level, first: Sequence[str] = ()) -> dict[str, str]:
    """Each name as the level spells it, by its plain form."""
    names = chain(first, _names(level, "key"), _names(level, "door"))
    return {plain_name(name): name for name in names}


def _unused_name(level: Level) -> str:
    taken = _spellings(level)
    names = chain(KEY_COLOURS, map(str, count(len(KEY_COLOURS) + 1)))
    return next(name for name in names if name not in taken)


def _key_name(level: Level) -> str:
    """That of the newest door which nothing opens, or else a new one."""
    keys = set(_names(level, "key"))
    locked = [name for name in _names(level, "door") if name not in keys]
    return locked[-1] if locked else _unused_name(level)


def _door_name(level: Level) -> str:
    """That of the newest key."""
    names = _names(level, "key") or _names(level, "door")
    return names[-1] if names else _unused_name(level)
