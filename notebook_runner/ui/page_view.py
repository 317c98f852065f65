"""A level's page on the desk, with a camera to move about it. The game and the editor share it."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from notebook_runner.art import paper
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.marks import Point, Region
from notebook_runner.art.terrain import terrain
from notebook_runner.engine.level import Level
from notebook_runner.ui.button import Button
from notebook_runner.ui.camera import Camera
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.sketch import Sketch

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window

PAN_KEYS = {"a": (1, 0), "d": (-1, 0), "w": (0, -1), "s": (0, 1)}
PAN_STEP = 1.5
"""Sheet units for a key or a notch of the wheel."""


class PageView:
    """Paints what holds still, over the whole window. Paint the rest with `camera.lens`."""

    def __init__(self, window: "Window", level: Level) -> None:
        self.window = window
        self.level = level
        self.camera = Camera(level.size)
        self.area = window.sheet.region
        self.pieces: tuple[Sketch, ...] = ()
        """Painted on the page and kept with it, for as long as they and the camera hold still."""
        self._paper: Sketch | None = None
        self._terrain: Sketch | None = None
        self._fixtures: tuple[frozenset[int], Sketch] | None = None
        self._grip: Point | None = None

    def place(self, area: Region) -> None:
        """Choose the part of the sheet that the page is fitted into."""
        self.area = area
        self.camera.frame = self.window.sheet.lens.region_to_pixels(area)

    def change(self, level: Level) -> None:
        """Show another version of the level, from the same place."""
        old, self.level = self.level, level
        self.camera.size = level.size
        if (level.size, level.title, level.author) != (old.size, old.title, old.author):
            self._paper = None
        if (level.size, level.start, level.elements) != (old.size, old.start, old.elements):
            self._terrain = self._fixtures = None

    def cell_at(self, pointer: Pointer) -> Point:
        """The place on the page under the mouse, with its fractions."""
        return self.camera.lens.to_cells(pointer.pixel)

    def paint(self, painter: Painter, gone: Collection[int] = ()) -> None:
        """`gone` holds the places in `level.elements` of the keys, doors and floors that are."""
        level, lens = self.level, self.camera.lens
        if self._paper is None:
            self._paper = Sketch(paper.sheet(level.size) + paper.heading(level))
        if self._terrain is None:
            self._terrain = Sketch(terrain(level))
        if self._fixtures is None or self._fixtures[0] != frozenset(gone):
            self._fixtures = frozenset(gone), Sketch(fixtures(level, gone))
        under, over = (self._paper, self._terrain), (self._fixtures[1], *self.pieces)

        def paint_page() -> None:
            self.window.page_layer.show(painter, under, lens)
            for sketch in over:
                painter.paint(sketch, lens, self.camera.frame)

        self.window.still_layer.show(painter, (under, over, lens, self.area), paint_page)

    # Moving the camera. Each `take_` method says whether the input was meant for it.

    def buttons(self) -> list[Button]:
        """Zoom out, zoom in and overview, for the screen to place."""
        camera = self.camera
        return [
            Button("Zoom out", lambda: camera.zoom_by(-1), ("-",), icon="zoom_out", repeats=True),
            Button("Zoom in", lambda: camera.zoom_by(1), ("+",), icon="zoom_in", repeats=True),
            Button(
                "Overview",
                camera.toggle_overview,
                ("o",),
                icon="overview",
                lit=lambda: camera.in_overview,
            ),
        ]

    def take_key(self, chord: str) -> bool:
        """W, A, S and D pan. List `PAN_KEYS` in the screen's `repeating`."""
        if chord in PAN_KEYS:
            self._slide(*PAN_KEYS[chord])
        return chord in PAN_KEYS

    def take_press(self, pointer: Pointer) -> bool:
        """The middle button drags the page, and so does any button with Alt."""
        grips = pointer.button == "middle" or "alt" in pointer.held
        self._grip = pointer.pixel if grips else None
        return grips

    def take_drag(self, pointer: Pointer) -> bool:
        if self._grip:
            self.camera.pan(pointer.pixel[0] - self._grip[0], pointer.pixel[1] - self._grip[1])
            self._grip = pointer.pixel
        return self._grip is not None

    def take_release(self) -> bool:
        gripped, self._grip = self._grip is not None, None
        return gripped

    def scroll(self, pointer: Pointer, across: float, up: float) -> None:
        """Scrolling pans, sideways with Shift. With Ctrl it zooms."""
        if "ctrl" in pointer.held:
            self.camera.zoom_by(up, pointer.pixel)
        elif "shift" in pointer.held:
            self._slide(up - across, 0)
        else:
            self._slide(-across, -up)

    def _slide(self, across: float, up: float) -> None:
        step = PAN_STEP * self.window.sheet.lens.scale
        self.camera.pan(across * step, up * step)
