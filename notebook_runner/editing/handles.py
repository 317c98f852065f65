"""The grips by which one element is resized, a patrol is bent or the page's edge is pulled."""

from typing import NamedTuple

from notebook_runner.art.marks import Point, Region
from notebook_runner.editing.placing import cell_under
from notebook_runner.editing.selection import element_region
from notebook_runner.engine.level import LARGEST_SIDE, TALL_KINDS, WIDE_KINDS, Element


class Handle(NamedTuple):
    point: Point
    across: int = 0
    """-1 if it pulls the left side, 1 the right."""
    up: int = 0
    stop: int | None = None
    """The place in a blot's path that it moves."""


def handles_of(element: Element) -> list[Handle]:
    if element.kind == "blot":
        return [Handle((x + 0.5, y + 0.5), stop=stop) for stop, (x, y) in enumerate(element.path)]
    across = (-1, 1) if element.kind in WIDE_KINDS else (0,)
    up = (-1, 1) if element.kind in TALL_KINDS else (0,)
    return [_on(element_region(element), x, y) for x in across for y in up if x or y]


def page_handles(size: tuple[int, int]) -> list[Handle]:
    page = Region(0, 0, *size)
    return [_on(page, x, y) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1))]


def pulled(element: Element, handle: Handle, to: Point, size: tuple[int, int]) -> Element:
    """The element with one of its handles dragged to a point."""
    if handle.stop is not None:
        path = list(element.path)
        path[handle.stop] = cell_under(to, size)
        return element._replace(path=tuple(path))
    x, w = _stretched(element.x, element.w, handle.across, min(max(to[0], 0), size[0]))
    y, h = _stretched(element.y, element.h, handle.up, min(max(to[1], 0), size[1]))
    return element._replace(x=x, y=y, w=w, h=h)


def pulled_page(size: tuple[int, int], handle: Handle, to: Point) -> Region:
    """The frame of the page with one of its edges dragged to a point."""
    x, w = _stretched(0, size[0], handle.across, to[0])
    y, h = _stretched(0, size[1], handle.up, to[1])
    return Region(x, y, x + w, y + h)


def _on(region: Region, across: int, up: int) -> Handle:
    x = region.left + region.width * (across + 1) / 2
    return Handle((x, region.bottom + region.height * (up + 1) / 2), across, up)


def _stretched(low: int, length: int, side: int, to: float) -> tuple[int, int]:
    if not side:
        return low, length
    new = min(max(round(to) - low if side > 0 else low + length - round(to), 1), LARGEST_SIDE)
    return (low if side > 0 else low + length - new), new
