"""Every change to a level's layout, as a function from one revision to the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from notebook_runner.art.marks import Region
from notebook_runner.editing.draft import RefusedError, Revision
from notebook_runner.editing.placing import cell_under
from notebook_runner.editing.selection import element_region, everything, extent
from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import LARGEST_SIDE, RULES, Cell, Element, Piece

CROP_MARGIN = 2
"""Cells left round a cropped layout, for him to jump through and the player to draw in."""

Shape = TypeVar("Shape", Element, Piece)
Placing = Callable[[int, int, int], tuple[int, int]]
"""From a thing's x, y and width (0 for a wall) to its new x and y."""


def amended(revision: Revision, **changes: Any) -> Revision:
    """With other values for some of the level's fields."""
    return revision._replace(level=replace(revision.level, **changes))


def added(revision: Revision, elements: Iterable[Element]) -> Revision:
    """With more elements, which become the selection."""
    old = revision.level.elements
    new = (*old, *elements)
    return amended(revision, elements=new)._replace(selection=frozenset(range(len(old), len(new))))


def changed(revision: Revision, index: int, element: Element) -> Revision:
    old = revision.level.elements
    return amended(revision, elements=(*old[:index], element, *old[index + 1 :]))


def deleted(revision: Revision) -> Revision:
    """Without the selected elements. The start and the goal stay."""
    numbered = enumerate(revision.level.elements)
    kept = [element for index, element in numbered if index not in revision.selection]
    return amended(revision, elements=kept)._replace(selection=frozenset())


def moved(revision: Revision, dx: int, dy: int) -> Revision:
    """With the selection moved, as far as the page lets it."""
    if not revision.selection:
        return revision
    level = revision.level
    dx, dy = _kept_on_page(extent(level, revision.selection), dx, dy, level.size)
    return _rearranged(revision, lambda x, y, _: (x + dx, y + dy))


def mirrored(revision: Revision) -> Revision:
    """With the selection turned left for right where it stands; with none, the whole page."""
    level = revision.level
    chosen = revision.selection or everything(level)
    span = extent(level, chosen) if revision.selection else Region(0, 0, *level.size)
    axis = int(span.left + span.right)
    turned = _rearranged(revision._replace(selection=chosen), lambda x, y, w: (axis - x - w, y))
    if "start" in chosen:
        turned = turned_round(turned)
    shift = revision.shift if revision.selection else revision.shift.turned_over(axis)
    return turned._replace(selection=revision.selection, shift=shift)


def turned_round(revision: Revision) -> Revision:
    """With him starting the other way."""
    start = revision.level.start
    left = start.facing == "right"
    return amended(revision, start=start._replace(facing="left" if left else "right"))


def copied(revision: Revision) -> tuple[Element, ...]:
    numbered = enumerate(revision.level.elements)
    return tuple(element for index, element in numbered if index in revision.selection)


def pasted(revision: Revision, clip: Sequence[Element], middle: Cell | None = None) -> Revision:
    """With copies of `clip` about a cell or, with none, just beside where they came from."""
    if not clip:
        return revision
    level = revision.level
    span = extent(replace(level, elements=tuple(clip)), range(len(clip)))
    if span.width > level.size[0] or span.height > level.size[1]:
        raise RefusedError("That is larger than this page.")
    dx, dy = 1, 1
    if middle:
        dx = middle.x - int(span.left + span.right) // 2
        dy = middle.y - int(span.bottom + span.top) // 2
    dx, dy = _kept_on_page(span, dx, dy, level.size)
    return added(revision, [_placed(each, lambda x, y, _: (x + dx, y + dy)) for each in clip])


def reframed(revision: Revision, frame: Region) -> Revision:
    """On a page that covers `frame` of the present one. What sticks out is cut off."""
    left, bottom = int(frame.left), int(frame.bottom)
    size = int(frame.width), int(frame.height)
    if not all(1 <= side <= LARGEST_SIDE for side in size):
        raise RefusedError(f"A page is from 1 to {LARGEST_SIDE} cells each way.")
    whole = revision._replace(selection=everything(revision.level))
    level = _rearranged(whole, lambda x, y, _: (x - left, y - bottom)).level
    start = cell_under(level.start[:2], size)
    level = replace(
        level,
        size=size,
        start=level.start._replace(x=start.x, y=start.y),
        goal=cell_under(level.goal, size),
        elements=tuple(filter(None, (_trimmed(element, size) for element in level.elements))),
    )
    return Revision(level, shift=revision.shift.moved(-left, -bottom))


def cropped(revision: Revision) -> Revision:
    """On a page just large enough for the layout and its solution."""
    level = revision.level
    both = replace(level, elements=(*level.elements, *map(as_element, level.solution)))
    left, bottom, right, top = extent(both, everything(both)).grown(CROP_MARGIN)
    width, height = level.size
    return reframed(
        revision, Region(max(left, 0), max(bottom, 0), min(right, width), min(top, height))
    )


def solved_by(revision: Revision, pieces: Sequence[Piece]) -> Revision:
    """With a winning drawing kept as the solution."""
    return amended(revision, solution=tuple(pieces), rules=RULES, draft=False)


def inked_for(revision: Revision, pieces: Sequence[Piece]) -> Revision:
    return amended(revision, ink=ink_used(pieces))


def as_element(piece: Piece) -> Element:
    return Element(piece.kind, piece.x, piece.y, piece.w, piece.h)


def _rearranged(revision: Revision, placing: Placing) -> Revision:
    level, chosen = revision.level, revision.selection
    start, goal, solution = level.start, level.goal, level.solution
    if "start" in chosen:
        x, y = placing(start.x, start.y, 1)
        start = start._replace(x=x, y=y)
    if "goal" in chosen:
        goal = Cell(*placing(*goal, 1))
    if len(chosen) == len(level.elements) + 2:  # The whole layout takes its solution along.
        solution = tuple(_placed(piece, placing) for piece in solution)
    elements = list(level.elements)
    for index in chosen:
        if isinstance(index, int):
            elements[index] = _placed(elements[index], placing)
    return amended(revision, start=start, goal=goal, solution=solution, elements=elements)


def _placed(shape: Shape, placing: Placing) -> Shape:
    x, y = placing(shape.x, shape.y, 0 if shape.kind == "wall" else shape.w)
    if isinstance(shape, Element):
        path = tuple(Cell(*placing(*cell, 1)) for cell in shape.path)
        return shape._replace(x=x, y=y, path=path)
    return shape._replace(x=x, y=y)


def _kept_on_page(span: Region, dx: int, dy: int, size: tuple[int, int]) -> tuple[int, int]:
    return (
        int(min(max(dx, -span.left), size[0] - span.right)),
        int(min(max(dy, -span.bottom), size[1] - span.top)),
    )


def _trimmed(element: Element, size: tuple[int, int]) -> Element | None:
    x, y = max(element.x, 0), max(element.y, 0)
    w = min(element.x + element.w, size[0] + (element_region(element).width == 0)) - x
    h = min(element.y + element.h, size[1]) - y
    if w < 1 or h < 1:
        return None
    path = tuple(cell_under(cell, size) for cell in element.path)
    return element._replace(x=x, y=y, w=w, h=h, path=path)
