"""A page that is painted again only where an edit has changed it, however much is on it."""

from collections.abc import Collection
from dataclasses import replace

from notebook_runner.art import paper
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.layout import OVERHANG, layout_of
from notebook_runner.art.marks import Region
from notebook_runner.art.palette import DESK
from notebook_runner.art.scene import moving
from notebook_runner.art.terrain import terrain
from notebook_runner.editing.selection import extent
from notebook_runner.engine.level import Element, Level
from notebook_runner.ui.layers import ScrollingLayer
from notebook_runner.ui.page_view import PageView
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.sketch import Rows, Sketch
from notebook_runner.ui.window import Window


class _Elements(Sketch):
    """A level's elements. Just after an edit only the region that is asked for is sketched."""

    def __init__(self, level: Level) -> None:
        super().__init__([])
        self.level = level
        self._sketched: Level | None = None
        self._whole: Sketch | None = None

    def within(self, region: Region) -> Rows:
        if self._sketched is not self.level:
            self._sketched, self._whole = self.level, None
            sketch = self._sketch(region)
        else:  # The camera is moving, and will ask again and again.
            sketch = self._whole = self._whole or self._sketch(None)
        self.writings = sketch.writings
        return sketch.within(region)

    def _sketch(self, region: Region | None) -> Sketch:
        marks = terrain(self.level, region) + fixtures(self.level, (), region)
        return Sketch(marks + moving(self.level, [], 0, region, calm=True))


class _MendedLayer(ScrollingLayer):
    def mend(self, painter: Painter, cells: Region) -> None:
        """Paint a part of the kept picture again."""
        if self._surfaces and self._surfaces[0].size == painter.size:
            left, bottom, right, top = self._lens.region_to_pixels(cells)
            width, height = painter.size
            part = Region(max(left, 0), max(bottom, 0), min(right, width), min(top, height))
            if part.width > 0 and part.height > 0:
                with painter.onto(self._surfaces[0]):
                    painter.fill(DESK, part)
                    for sketch in self._sketches:
                        painter.paint(sketch, self._lens, part)


class EditedPage(PageView):
    def __init__(self, window: Window, level: Level) -> None:
        super().__init__(window, level)
        self._layer = _MendedLayer()
        self._sheet, self._elements = _sheet_of(level), _Elements(level)

    def paint(self, painter: Painter, gone: Collection[int] = ()) -> None:
        old, new = self._elements.level, self.level
        if new is not old:
            if (new.size, new.title, new.author) != (old.size, old.title, old.author):
                self._sheet = _sheet_of(new)
            elif layout_of(new).key_names != layout_of(old).key_names:  # Any key may be recoloured.
                self._elements = _Elements(new)
            elif changed := _difference(old, new):
                self._elements.level = new
                self._layer.mend(painter, changed.grown(OVERHANG + 1))
            self._elements.level = new
        self._layer.show(painter, (self._sheet, self._elements), self.camera.lens)


def _sheet_of(level: Level) -> Sketch:
    return Sketch(paper.sheet(level.size) + paper.heading(level))


def _difference(old: Level, new: Level) -> Region | None:
    """The cells round all that has come, gone or moved."""
    changed = list(set(old.elements) ^ set(new.elements))
    for before, after in ((old.start, new.start), (old.goal, new.goal)):
        if before != after:
            changed += [Element("block", end.x, end.y) for end in (before, after)]
    return extent(replace(new, elements=tuple(changed)), range(len(changed))) if changed else None
