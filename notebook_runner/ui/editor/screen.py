"""The screen on which one level is designed."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from notebook_runner.art import palette
from notebook_runner.art.lettering import shortened, width_of
from notebook_runner.art.marks import Mark, Region, Writing
from notebook_runner.editing import edits
from notebook_runner.editing.autosave import Autosave
from notebook_runner.editing.caret import EDITING_KEYS
from notebook_runner.editing.draft import Draft, Revision
from notebook_runner.editing.level_file import LevelFile
from notebook_runner.editing.placing import cell_under
from notebook_runner.editing.selection import everything
from notebook_runner.editing.verdict import Adviser
from notebook_runner.engine.level import Element, Piece
from notebook_runner.ui.button import Button
from notebook_runner.ui.editor import margin
from notebook_runner.ui.editor.canvas import Canvas
from notebook_runner.ui.editor.palette import PALETTE
from notebook_runner.ui.editor.question import Asker
from notebook_runner.ui.editor.saving import Saving
from notebook_runner.ui.editor.tracing import Tracing
from notebook_runner.ui.editor.trial import Trials
from notebook_runner.ui.keys import ARROWS
from notebook_runner.ui.layers import Layer
from notebook_runner.ui.lens import holds
from notebook_runner.ui.menus.menu import help_button
from notebook_runner.ui.page_view import PAN_KEYS
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.window import Window

BAR = 1.7
"""The height of a row of buttons."""
EDGE = 0.2
TIP_HEIGHT, TIP_SIZE, CELL_ROOM = 0.8, 0.56, 2.9


class EditorScreen(Asker):
    repeating = frozenset({*PAN_KEYS, *ARROWS, *EDITING_KEYS})
    clipboard: ClassVar[list[Element]] = []
    """Shared, so that what is copied from one level can be pasted into another."""

    def __init__(
        self,
        window: Window,
        file: LevelFile,
        on_file: Callable[[Path], object],
        recovered: tuple[Draft, Autosave] | None = None,
    ) -> None:
        """`on_file` is given a dropped file, once this screen has been left."""
        super().__init__(window)
        self.draft, autosave = recovered or (Draft(file.saved), Autosave())
        self.saving = Saving(self, file, self.draft, autosave)
        self.adviser = Adviser()
        self.canvas = Canvas(window, self.draft)
        self.view = self.canvas.view
        self.margin = margin.Margin(window, self.draft, self.adviser)
        self.trials = Trials(self, self.draft, self.adviser)
        self._on_file = on_file
        self._writing = Layer()
        self._values: list[str] = []
        if paper := file.tracing_paper(file.shift):
            self.canvas.tracing = Tracing(window.painter, paper)
        self._tools = [
            Button(
                tool.label,
                partial(self.canvas.take_up, name),
                (tool.key,),
                icon=name,
                lit=partial(self._in_hand, name),
            )
            for name, tool in PALETTE.items()
        ]
        self._commands, self._page_buttons = self._make_commands(), self._make_page_buttons()
        self.buttons = [*self._tools, *self._commands, *self._page_buttons]
        self.buttons += [self.trials.watch, self.trials.fit, *self.margin.buttons]
        for button in self.buttons:
            button.action = partial(self._command, button.action)

    def _make_commands(self) -> list[Button]:
        draft, edit = self.draft, self._edit

        def copyable() -> bool:
            return any(isinstance(thing, int) for thing in draft.now.selection)

        undo = Button("Undo", draft.undo, ("ctrl+z",), icon="undo", repeats=True)
        redo = Button("Redo", draft.redo, ("ctrl+y", "ctrl+shift+z"), icon="redo", repeats=True)
        undo.enabled, redo.enabled = lambda: draft.can_undo, lambda: draft.can_redo
        paste = Button("Paste", self._paste, ("ctrl+v",), icon="paste")
        paste.enabled = lambda: bool(self.clipboard)
        delete = Button("Delete", edit(edits.deleted), ("delete", "backspace"), icon="clear")
        delete.enabled = copyable
        return [
            Button("Packs", lambda: self.saving.leave(self.window.back), ("escape",), icon="back"),
            Button("Save", self.saving.save, ("ctrl+s",), icon="save"),
            undo,
            redo,
            Button("Copy", self._copy, ("ctrl+c",), icon="copy", enabled=copyable),
            paste,
            Button("Mirror", edit(edits.mirrored), ("m",), icon="mirror"),
            delete,
            *self.view.buttons(),
            help_button(self.window, "Designing"),
            self.trials.test,
        ]

    def _make_page_buttons(self) -> list[Button]:
        canvas = self.canvas

        def toggle_tracing() -> None:
            canvas.shows_tracing = not canvas.shows_tracing

        crop = Button("Crop", self._edit(edits.cropped), ("x",))
        tracing = Button("Tracing", toggle_tracing, ("t",), lit=lambda: canvas.shows_tracing)
        return [crop, tracing] if canvas.tracing else [crop]

    def lay_out(self) -> None:
        width, height, _ = self.window.sheet
        low, high, side = BAR + 2 * EDGE, height - BAR - 2 * EDGE, width - margin.WIDTH - EDGE
        margin.spread(self._tools, Region(EDGE, high + EDGE, width - EDGE, height - EDGE))
        margin.spread(self._commands, Region(EDGE, EDGE, width - EDGE, low - EDGE))
        column = Region(side, low, width - EDGE, high - EDGE)
        self.margin.place(column, self.trials.watch, self.trials.fit, self._page_buttons)
        self.view.place(Region(0, low + TIP_HEIGHT, side - EDGE, high))

    # Frames

    def update(self, seconds: float) -> None:
        self.canvas.update()
        self.adviser.follow(self.draft.level, seconds)
        self.saving.update(seconds)
        if self._values != (values := self.margin.values):
            self._values = values
            self.refresh()

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        painter.paint(self._cell_marks() + self.margin.typing_marks(), self.window.sheet.lens)

    def paint_scene(self, painter: Painter) -> None:
        self.canvas.paint(painter, self._way_to_show())
        (width, height), frame = painter.size, self.view.camera.frame
        for desk in (
            Region(0, 0, width, frame.bottom),
            Region(0, frame.top, width, height),
            Region(frame.right, 0, width, height),
        ):
            painter.fill(palette.DESK, desk)
        advice = self.adviser.verdict, self.adviser.thinking
        key = self.window.layouts, advice, self.canvas.tool, self._state()
        self._writing.overlay(
            painter,
            key,
            lambda: self.margin.note_marks() + self._tip_marks(),
            self.window.sheet.lens,
        )

    def _way_to_show(self) -> Sequence[Piece]:
        pointer = self.window.pointer
        over = pointer and holds(self.trials.watch.area, pointer.spot)
        return self.trials.found if over and self.window.showing is self else ()

    def _cell_marks(self) -> list[Mark]:
        """Which cell the mouse is on."""
        if (point := self.canvas.pointed_at) is None:
            return []
        (x, y), area = cell_under(point, self.draft.level.size), self.view.area
        baseline = area.bottom - TIP_HEIGHT + 0.2
        return [Writing(f"({x}, {y})", area.right - 0.2, baseline, TIP_SIZE, palette.INK, "right")]

    def _state(self) -> str:
        file = self.saving.file
        name = shortened(file.path.name if file.path else "new level", TIP_SIZE, 6, bold=True)
        return f"{name}: {'not saved' if self.saving.unsaved or not file.fingerprint else 'saved'}"

    def _tip_marks(self) -> list[Mark]:
        area, state = self.view.area, self._state()
        room = area.width - width_of(state, TIP_SIZE, bold=True) - CELL_ROOM - 1
        tip = shortened(PALETTE[self.canvas.tool].tip, TIP_SIZE, room)
        y = area.bottom - TIP_HEIGHT + 0.2
        return [
            Writing(tip, 0.4, y, TIP_SIZE, palette.INK),
            Writing(state, area.right - CELL_ROOM, y, TIP_SIZE, palette.INK, "right", bold=True),
        ]

    # Input

    def on_key(self, chord: str) -> bool:
        if self.margin.take_key(chord) or self.view.take_key(chord):
            return True
        selection = self.draft.now.selection
        if chord == "escape" and self.canvas.busy:
            self.canvas.cancel()
        elif chord == "escape" and selection:
            self.draft.select(frozenset())
        elif chord in ARROWS and selection:
            self._command(self._edit(lambda now: edits.moved(now, *ARROWS[chord])))
        elif chord == "ctrl+a":
            self._command(self._select_all)
        elif chord == "ctrl+x":
            self._command(self._cut)
        else:
            return False
        return True

    def on_text(self, text: str) -> None:
        self.margin.take_text(text)

    def on_press(self, pointer: Pointer) -> None:
        self.margin.end_typing()
        self.focus = None
        self.canvas.press(pointer)

    def on_drag(self, pointer: Pointer) -> None:
        self.canvas.move(pointer)

    def on_release(self, pointer: Pointer) -> None:
        self.canvas.move(pointer)
        self.attempt(self.canvas.release)

    def on_scroll(self, pointer: Pointer, across: float, up: float) -> None:
        self.view.scroll(pointer, across, up)

    def take_file(self, path: Path) -> bool:
        def hand_over() -> None:
            self.window.back(turn=False)
            self._on_file(path)

        self._command(partial(self.saving.leave, hand_over))
        return True

    def may_leave(self) -> bool:
        self._put_down()
        if self.saving.unsaved:
            self.saving.leave(self.window.close)
            return False
        return True

    def on_hide(self) -> None:
        self._put_down()
        self.adviser.rest()
        self.saving.autosave.keep(self.saving.file, self.draft.now)

    # Commands

    def _put_down(self) -> None:
        self.margin.end_typing()
        self.canvas.cancel()

    def _command(self, action: Callable[[], object]) -> None:
        self._put_down()
        self.attempt(action)

    def _edit(self, edit: Callable[[Revision], Revision]) -> Callable[[], None]:
        return lambda: self.draft.apply(edit(self.draft.now))

    def _in_hand(self, tool: str) -> bool:
        return self.canvas.tool == tool

    def _select_all(self) -> None:
        self.canvas.take_up("select")
        self.draft.select(everything(self.draft.level))

    def _copy(self) -> None:
        self.clipboard[:] = edits.copied(self.draft.now) or self.clipboard

    def _cut(self) -> None:
        self._copy()
        self.draft.apply(edits.deleted(self.draft.now))

    def _paste(self) -> None:
        point = self.canvas.pointed_at
        middle = cell_under(point, self.draft.level.size) if point else None
        self.draft.apply(edits.pasted(self.draft.now, self.clipboard, middle))
        self.canvas.take_up("select")
