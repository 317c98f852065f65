"""Pictures kept from frame to frame, since copying pixels is far cheaper than painting them."""

from collections.abc import Callable, Sequence

import numpy as np
from arcade.gl import Framebuffer

from notebook_runner.art.layout import slabs
from notebook_runner.art.marks import Floats, Mark, Region
from notebook_runner.art.palette import DESK
from notebook_runner.ui.lens import Lens
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.sketch import Rows, Sketch, bounds_of

PATCH = 16
"""In pixels."""
_CLEAR = (0, 0, 0, 0)


class Layer:
    """A picture the size of the window, painted again only when its `key` or that size changes."""

    def __init__(self) -> None:
        self._surface: Framebuffer | None = None
        self._key: object = None
        self._patches = np.zeros((0, 4, 2))

    def show(self, painter: Painter, key: object, paint: Callable[[], object]) -> None:
        """Show a picture that covers the whole window."""
        painter.copy(self.keep(painter, key, paint))

    def overlay(
        self,
        painter: Painter,
        key: object,
        marks: Callable[[], list[Mark]],
        lens: Lens,
        clip: Region | None = None,
    ) -> None:
        """Lay some marks over what is there. Only the patches that they touch cost anything."""

        def paint() -> None:
            sketch = Sketch(marks())
            self._patches = _patches(painter.paint(sketch, lens), painter.size)

        painter.overlay(self.keep(painter, (key, lens), paint), self._patches, clip)

    def keep(self, painter: Painter, key: object, paint: Callable[[], object]) -> Framebuffer:
        """Bring the picture up to date, without showing it."""
        if self._surface is None or self._surface.size != painter.size:
            self._surface = painter.new_surface()
        elif key == self._key:
            return self._surface
        self._key = key
        with painter.onto(self._surface):
            painter.fill(_CLEAR)
            paint()
        return self._surface


class ScrollingLayer:
    """Sketches on the desk. When the lens moves, only strips that come into view are painted."""

    def __init__(self) -> None:
        self._surfaces: list[Framebuffer] = []
        self._sketches: tuple[Sketch, ...] = ()
        self._lens = Lens(0)

    def show(self, painter: Painter, sketches: Sequence[Sketch], lens: Lens) -> None:
        """The lens must be placed at a whole pixel."""
        if not self._surfaces or self._surfaces[0].size != painter.size:
            self._surfaces = [painter.new_surface(), painter.new_surface()]
            self._lens = Lens(0)
        if tuple(sketches) != self._sketches:
            self._sketches = tuple(sketches)
            self._lens = Lens(0)
        if lens != self._lens:
            self._move(painter, lens)
        painter.copy(self._surfaces[0])

    def _move(self, painter: Painter, lens: Lens) -> None:
        dx, dy = int(lens.x - self._lens.x), int(lens.y - self._lens.y)
        width, height = painter.size
        self._surfaces.reverse()
        with painter.onto(self._surfaces[0]):
            if lens.scale != self._lens.scale or abs(dx) >= width or abs(dy) >= height:
                strips = [painter.whole]
            else:
                kept = Region(max(-dx, 0), max(-dy, 0), width - max(dx, 0), height - max(dy, 0))
                painter.copy(self._surfaces[1], kept, (dx, dy))
                left, right = (0, dx) if dx > 0 else (width + dx, width)
                bottom, top = (0, dy) if dy > 0 else (height + dy, height)
                strips = [Region(left, 0, right, height), Region(0, bottom, width, top)]
            for strip in strips:
                if strip.width and strip.height:
                    painter.fill(DESK, strip)
                    for sketch in self._sketches:
                        painter.paint(sketch, lens, strip)
        self._lens = lens


def _patches(rows: Rows, size: tuple[int, int]) -> Floats:
    """Rectangles that do not overlap, and cover all the rows that were painted."""
    boxes = bounds_of(rows) + np.array([[-1], [-1], [1 + PATCH], [1 + PATCH]])
    columns, lines = (side // PATCH + 2 for side in size)
    left, bottom, right, top = (
        (boxes // PATCH).astype(int).clip(0, [[columns - 1], [lines - 1]] * 2)
    )
    # Marking each box's corners and summing fills them all at once.
    touched = np.zeros((columns, lines), int)
    for x, y, sign in ((left, bottom, 1), (right, top, 1), (left, top, -1), (right, bottom, -1)):
        np.add.at(touched, (x, y), sign)
    return slabs(touched.cumsum(0).cumsum(1) > 0, np.zeros(2)) * PATCH
