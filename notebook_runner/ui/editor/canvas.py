"""The page in the editor: the tool in hand, the mouse on it, and all that is painted there."""

from collections.abc import Callable, Sequence
from typing import Literal

from notebook_runner.art.marks import Mark, Point, Region, faded
from notebook_runner.art.pieces import pencil, piece_marks, wet_ink
from notebook_runner.editing.draft import Draft
from notebook_runner.editing.drags import Drag, DragTool, begin_drag, handles_in
from notebook_runner.editing.inking import Inking
from notebook_runner.editing.selection import thing_at
from notebook_runner.engine.level import USUAL_SIZE, Piece
from notebook_runner.ui.editor import markings
from notebook_runner.ui.editor.edited_page import EditedPage
from notebook_runner.ui.editor.tracing import Tracing
from notebook_runner.ui.lens import holds
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.sketch import Sketch
from notebook_runner.ui.window import Window

ToolName = Literal["pen", DragTool]


class Canvas:
    def __init__(self, window: Window, draft: Draft) -> None:
        self.window, self.draft = window, draft
        self.view = EditedPage(window, draft.level)
        self.view.camera.look_at(draft.level.start[:2])
        self._show_whole_page()
        self.tool: ToolName = "pen"
        self.inking = Inking(draft)
        self.drag: Drag | None = None
        self.stroke: list[Point] = []
        self.tracing: Tracing | None = None
        self.shows_tracing = True
        self._sketches: dict[str, tuple[object, Sketch]] = {}

    @property
    def busy(self) -> bool:
        return bool(self.drag or self.stroke)

    @property
    def pointed_at(self) -> Point | None:
        """The place on the page under the mouse, if it is over the page's part of the window."""
        pointer = self.window.pointer
        over = pointer and holds(self.view.area, pointer.spot)
        return self.view.cell_at(pointer) if pointer and over else None

    def take_up(self, tool: ToolName) -> None:
        self.tool = tool
        self.inking.forget()

    def press(self, pointer: Pointer) -> None:
        """The right button erases, whatever is in hand."""
        if not holds(self.view.area, pointer.spot) or self.view.take_press(pointer):
            return
        point = self.view.cell_at(pointer)
        tool = "eraser" if pointer.button == "right" else self.tool
        if tool == "pen":
            self.stroke = [point]
        else:
            self.inking.forget()
            reach = min(markings.HANDLE_SIDE * self._unit, 0.45 if self.draft.now.only else 9)
            self.drag = begin_drag(self.draft, tool, point, "shift" in pointer.held, reach)

    def move(self, pointer: Pointer) -> None:
        if self.view.take_drag(pointer):
            return
        if self.stroke:
            self.stroke.append(self.view.cell_at(pointer))
        elif self.drag:
            self.drag.note(self.view.cell_at(pointer))

    def release(self) -> None:
        """Raises RefusedError if what was drawn or dragged cannot stand."""
        self.view.take_release()
        drag, stroke, self.drag, self.stroke = self.drag, self.stroke, None, []
        if stroke:
            self.inking.draw(stroke)
        elif drag:
            drag.finish()
            if self.tool == "key" and self._key_lacks_door():
                self.tool = "door"

    def cancel(self) -> None:
        if self.drag:
            self.draft.abandon()
        self.drag, self.stroke = None, []

    def update(self) -> None:
        if self.drag:
            self.drag.catch_up()
        if self.view.level is not self.draft.level:
            resized = self.view.level.size != self.draft.level.size
            self.view.change(self.draft.level)
            if resized:
                self._show_whole_page()

    def paint(self, painter: Painter, found: Sequence[Piece] = ()) -> None:
        """`found` is a way to win to show in place of the stored solution, with his path on it."""
        self.update()
        now, level = self.draft.now, self.draft.level
        lens, frame = self.view.camera.lens, self.view.camera.frame
        self.view.paint(painter)
        if self.tracing and self.shows_tracing:
            page = lens.region_to_pixels(Region(0, 0, *level.size))
            self.tracing.paint(painter, lens, now.shift, page)

        def drawing() -> list[Mark]:
            pieces = markings.drawing_marks(found or level.solution, "ghost" if found else "ink")
            return faded(pieces, 1 if found else 0.55) + markings.run_marks(level, found)

        painter.paint(self._kept("run", (level, found), drawing), lens, frame)
        chosen = self._kept("chosen", now, lambda: markings.selection_marks(level, now.selection))
        painter.paint(chosen, lens, frame)
        painter.paint(self._passing_marks(), lens, frame)

    @property
    def _unit(self) -> float:
        """A sheet unit in cells."""
        return self.window.sheet.lens.scale / self.view.camera.lens.scale

    def _show_whole_page(self) -> None:
        """Unless its cells would be too small to work on."""
        camera, sides = self.view.camera, zip(self.draft.level.size, USUAL_SIZE, strict=True)
        if 1 < max(side / usual for side, usual in sides) <= 2 and not camera.in_overview:
            camera.toggle_overview()

    def _kept(self, name: str, key: object, marks: Callable[[], list[Mark]]) -> Sketch:
        if name not in self._sketches or self._sketches[name][0] != key:
            self._sketches[name] = key, Sketch(marks())
        return self._sketches[name][1]

    def _passing_marks(self) -> list[Mark]:
        marks = pencil(self.inking.pencilled)
        if self.stroke:
            meant = self.inking.meant(self.stroke)
            marks += (piece_marks(meant, "faint") if meant else []) + wet_ink(self.stroke)
        if self.drag and self.drag.outline:
            marks += markings.outline_marks(self.drag.outline, self._unit)
        elif self.tool == "select":
            side = markings.HANDLE_SIDE * self._unit
            marks += markings.handle_marks(handles_in(self.draft.now), side)
        if self.tool in ("select", "eraser") and not self.drag and (point := self.pointed_at):
            thing = thing_at(self.draft.level, point)
            marks += markings.selection_marks(
                self.draft.level, [] if thing is None else [thing], 0.4
            )
        return marks

    def _key_lacks_door(self) -> bool:
        only = self.draft.now.only
        doors = {element.name for element in self.draft.level.elements if element.kind == "door"}
        return only is not None and only[1].kind == "key" and only[1].name not in doors
