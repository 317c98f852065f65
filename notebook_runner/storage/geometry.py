"""What makes a layout sound: the one check behind level files and the editor."""

from notebook_runner.engine.level import (
    FASTEST_BLOT,
    SLOWEST_BLOT,
    TALL_KINDS,
    WIDE_KINDS,
    Element,
    Level,
)
from notebook_runner.storage import limits
from notebook_runner.storage.faults import Fault


def layout_fault(level: Level) -> Fault | None:
    """The first thing that keeps a level from being played, if any. The solution is not judged."""
    ends = (("start", level.start.x, level.start.y), ("goal", *level.goal))
    for name, x, y in ends:
        if not on_page(x, y, level.size):
            return Fault((name,), f"({x}, {y}) is {_off_page(level.size)}")
    covered = blots = 0
    for index, element in enumerate(level.elements):
        if cause := element_fault(element, level.size):
            return Fault(("elements", index), cause)
        covered += element.w * element.h
        blots += element.kind == "blot"
        if element.kind == "block":
            for name, x, y in ends:
                if covers(element, x, y):
                    block = f"the block at ({element.x}, {element.y})"
                    return Fault((name,), f"({x}, {y}) is inside {block}")
    for count, most, what in (
        (len(level.elements), limits.ELEMENTS, "elements"),
        (covered, limits.COVERED_CELLS, "covered cells"),
        (blots, limits.BLOTS, "blots"),
    ):
        if count > most:
            return Fault(("elements",), f"{count:,} {what} are more than the limit of {most:,}")
    return None


def element_fault(element: Element, size: tuple[int, int]) -> str | None:
    """What is wrong with one element on a page of this size, if anything."""
    kind, x, y, w, h = element[:5]
    if w < 1 or h < 1:
        return "w and h must be at least 1"
    if w > 1 and kind not in WIDE_KINDS:
        return f"a {kind} has no w" + ("; its length is h" if kind in TALL_KINDS else "")
    if h > 1 and kind not in TALL_KINDS:
        return f"a {kind} has no h" + ("; its length is w" if kind in WIDE_KINDS else "")
    # A wall stands left of its column, so the page's right edge can have one.
    if x < 0 or y < 0 or x + w > size[0] + (kind == "wall") or y + h > size[1]:
        return f"the {kind} at ({x}, {y}) reaches {_off_page(size)}"
    if kind != "blot":
        return f"only a blot has a path, not a {kind}" if element.path else None
    if not SLOWEST_BLOT <= element.speed <= FASTEST_BLOT:
        return f"a blot's speed must be from {SLOWEST_BLOT:g} to {FASTEST_BLOT:g} cells a second"
    if len(element.path) > limits.PATH_CELLS:
        return f"a blot's path has more than the limit of {limits.PATH_CELLS} cells"
    for cell in element.path:
        if not on_page(*cell, size):
            return f"the blot's path goes to ({cell[0]}, {cell[1]}), {_off_page(size)}"
    return None


def on_page(x: int, y: int, size: tuple[int, int]) -> bool:
    return 0 <= x < size[0] and 0 <= y < size[1]


def covers(element: Element, x: int, y: int) -> bool:
    return element.x <= x < element.x + element.w and element.y <= y < element.y + element.h


def _off_page(size: tuple[int, int]) -> str:
    return f"off the page, whose cells run from (0, 0) to ({size[0] - 1}, {size[1] - 1})"
