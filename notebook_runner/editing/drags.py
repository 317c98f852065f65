"""What the mouse does between going down and coming up, for each tool of the palette.

A drag works out each revision afresh from the one that it began on, so the page and his path
follow the mouse, and the whole drag is one step to undo.
"""

from itertools import pairwise
from math import dist
from typing import Literal

from notebook_runner.art.marks import Point, Region
from notebook_runner.editing import edits
from notebook_runner.editing.draft import Draft, RefusedError, Revision
from notebook_runner.editing.handles import Handle, handles_of, page_handles, pulled, pulled_page
from notebook_runner.editing.placing import cell_under, placed
from notebook_runner.editing.selection import Thing, thing_at, things_in, things_near
from notebook_runner.engine.level import Kind

Placeable = Literal["block", "spikes", "stain", "crumble", "key", "door", "blot"]
DragTool = Literal["select", "eraser", "start", "goal", Placeable]

ERASER_STEP = 0.3
"""Cells between the points at which a quick sweep of the eraser is tested."""


class Drag:
    def __init__(self, draft: Draft, point: Point) -> None:
        self.draft = draft
        self.before = draft.now
        self.points = [point]
        self.outline: Region | None = None
        """A rectangle to show meanwhile."""
        self._seen = 0
        self._refusal: RefusedError | None = None

    def revision(self) -> Revision:
        """What letting go now would leave."""
        raise NotImplementedError

    def note(self, point: Point) -> None:
        """The mouse has moved. It reports far more often than is worth acting on."""
        self.points.append(point)

    def catch_up(self) -> None:
        if self._seen == len(self.points):
            return
        try:
            self.draft.try_out(self.revision())
            self._refusal = None
        except RefusedError as refusal:
            self._refusal = refusal
        self._seen = len(self.points)

    def finish(self) -> None:
        """Raises RefusedError, and changes nothing, if it ended where it may not."""
        self.catch_up()
        if self._refusal:
            self.draft.abandon()
            raise self._refusal
        self.draft.settle()


class Placing(Drag):
    def __init__(self, draft: Draft, point: Point, kind: Kind) -> None:
        super().__init__(draft, point)
        self.kind = kind

    def revision(self) -> Revision:
        element = placed(self.before.level, self.kind, self.points)
        if element in self.before.level.elements:
            return self.before
        return edits.added(self.before, [element])


class PlacingGoal(Drag):
    def revision(self) -> Revision:
        goal = cell_under(self.points[-1], self.before.level.size)
        return edits.amended(self.before, goal=goal)._replace(selection=frozenset({"goal"}))


class PlacingStart(Drag):
    """A click on him turns him round."""

    def revision(self) -> Revision:
        level, chosen = self.before.level, self.before._replace(selection=frozenset({"start"}))
        first, last = (cell_under(self.points[n], level.size) for n in (0, -1))
        if first == last == level.start[:2]:
            return edits.turned_round(chosen)
        return edits.amended(chosen, start=level.start._replace(x=last.x, y=last.y))


class Erasing(Drag):
    def __init__(self, draft: Draft, point: Point) -> None:
        super().__init__(draft, point)
        self._rubbed: set[Thing] = set()

    def revision(self) -> Revision:
        fresh = self.points[max(self._seen - 1, 0) :]
        tested = fresh[:1]
        for (x0, y0), (x1, y1) in pairwise(fresh):
            steps = int(dist((x0, y0), (x1, y1)) / ERASER_STEP) + 1
            shares = (step / steps for step in range(1, steps + 1))
            tested += [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares]
        xs, ys = zip(*fresh, strict=True)
        level, swept = self.before.level, Region(min(xs), min(ys), max(xs), max(ys))
        near = things_near(level, swept)
        things = (thing_at(level, point, near) for point in tested)
        self._rubbed.update(thing for thing in things if thing is not None)
        return edits.deleted(self.before._replace(selection=frozenset(self._rubbed)))


class Moving(Drag):
    def revision(self) -> Revision:
        (x0, y0), (x1, y1) = self.points[0], self.points[-1]
        return edits.moved(self.before, round(x1 - x0), round(y1 - y0))


class Boxing(Drag):
    def revision(self) -> Revision:
        xs, ys = zip(self.points[0], self.points[-1], strict=True)
        self.outline = Region(min(xs), min(ys), max(xs), max(ys))
        caught = things_in(self.before.level, self.outline) if self.outline.width else frozenset()
        return self.before._replace(selection=self.before.selection | caught)


class Pulling(Drag):
    def __init__(self, draft: Draft, point: Point, handle: Handle) -> None:
        super().__init__(draft, point)
        self.handle = handle

    def revision(self) -> Revision:
        assert self.before.only
        index, element = self.before.only
        element = pulled(element, self.handle, self.points[-1], self.before.level.size)
        return edits.changed(self.before, index, element)


class PullingPage(Pulling):
    """The page changes only at the end, since the view moves when it does."""

    def revision(self) -> Revision:
        self.outline = pulled_page(self.before.level.size, self.handle, self.points[-1])
        return self.before

    def finish(self) -> None:
        self.catch_up()
        if self.outline:
            self.draft.apply(edits.reframed(self.before, self.outline))


def handles_in(revision: Revision) -> list[Handle]:
    """Those of the one selected element; with nothing selected, those of the page."""
    if revision.only:
        return handles_of(revision.only[1])
    return [] if revision.selection else page_handles(revision.level.size)


def begin_drag(
    draft: Draft, tool: DragTool, point: Point, adding: bool = False, reach: float = 0.3
) -> Drag:
    """`adding` is for Shift. `reach` is how near, in cells, counts as on a handle."""
    drag: Drag
    match tool:
        case "select":
            drag = _selecting(draft, point, adding, reach)
        case "eraser":
            drag = Erasing(draft, point)
        case "start":
            drag = PlacingStart(draft, point)
        case "goal":
            drag = PlacingGoal(draft, point)
        case _:
            drag = Placing(draft, point, tool)
    drag.catch_up()
    return drag


def _selecting(draft: Draft, point: Point, adding: bool, reach: float) -> Drag:
    selection = draft.now.selection
    for handle in handles_in(draft.now):
        if not adding and dist(handle.point, point) <= reach:
            return (Pulling if selection else PullingPage)(draft, point, handle)
    thing = thing_at(draft.level, point)
    if thing is None:
        draft.select(selection if adding else frozenset())
        return Boxing(draft, point)
    if adding:
        draft.select(selection ^ {thing})
    elif thing not in selection:
        draft.select(frozenset({thing}))
    return Moving(draft, point)
