"""A question on a slip of paper, over the screen that asks it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from notebook_runner.art import palette
from notebook_runner.art.lettering import shortened, wrap
from notebook_runner.art.marks import Mark, Region, Writing, shapes
from notebook_runner.editing.caret import EDITING_KEYS, Caret
from notebook_runner.errors import InputError
from notebook_runner.ui.button import Button
from notebook_runner.ui.editor import typing_line
from notebook_runner.ui.faces import slip
from notebook_runner.ui.lens import around
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Screen

WIDTH, PADDING = 24.0, 1.0
SIZE, LINE = 0.72, 0.95
LONGEST_TEXT = 900
_VEIL = (60, 36, 16, 90)


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] = lambda: None
    key: str = ""


class Asker(Screen):
    """A screen of the editor: it can ask questions, and shows any trouble as a notice."""

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except (InputError, OSError) as error:
            self.window.say(str(error))

    def ask(self, heading: str, text: str, *choices: Choice) -> None:
        """Enter makes the first choice and Escape the last."""
        self.window.open(Question(self, heading, text, choices), turn=False)

    def ask_name(self, heading: str, name: str, verb: str, then: Callable[[str], object]) -> None:
        caret = Caret(name)
        choices = Choice(verb, lambda: then(caret.text.strip() or name)), Choice("Cancel")
        self.window.open(Question(self, heading, "", choices, caret), turn=False)


class Question(Screen):
    repeating = EDITING_KEYS

    def __init__(
        self,
        asker: Asker,
        heading: str,
        text: str,
        choices: Sequence[Choice],
        caret: Caret | None = None,
    ) -> None:
        super().__init__(asker.window)
        self.asker, self.heading, self.caret = asker, heading, caret
        self.lines = wrap(text, SIZE, WIDTH - 2 * PADDING, longest=LONGEST_TEXT)
        self.buttons = [
            Button(choice.label, partial(self._choose, choice), (choice.key,) * bool(choice.key))
            for choice in choices
        ]
        self.buttons[0].keys += ("enter",)
        self.buttons[-1].keys += ("escape",)
        self._area = self.window.sheet.region

    def lay_out(self) -> None:
        self.asker.lay_out()
        sheet = self.window.sheet
        height = 4.6 + LINE * len(self.lines) + (1.4 if self.caret else 0)
        self._area = area = around(sheet.width / 2, sheet.height / 2 + 1, WIDTH, height)
        step = (WIDTH - 2 * PADDING + 0.4) / len(self.buttons)
        for number, button in enumerate(self.buttons):
            left = area.left + PADDING + number * step
            button.area = Region(left, area.bottom + 0.7, left + step - 0.4, area.bottom + 2.0)

    def paint(self, painter: Painter) -> None:
        self.asker.paint_scene(painter)
        self.window.panel.paint_idle(painter, self.asker.visible_buttons())
        painter.paint(self._marks(), self.window.sheet.lens)
        self.window.panel.paint(painter)

    def on_key(self, chord: str) -> bool:
        return self.caret is not None and typing_line.take_key(self.caret, chord, self.window)

    def on_text(self, text: str) -> None:
        if self.caret:
            self.caret.type(text)

    def may_leave(self) -> bool:
        return self.step_aside().may_leave()

    def take_file(self, path: Path) -> bool:
        return True

    def _choose(self, choice: Choice) -> None:
        self.window.back(turn=False)
        self.asker.attempt(choice.action)

    def _marks(self) -> list[Mark]:
        left, right, top = self._area.left + PADDING, self._area.right - PADDING, self._area.top
        heading = shortened(self.heading, 1.0, right - left, bold=True)
        marks = [
            shapes(self.window.sheet.region.grown(1).corners(), _VEIL),
            *slip(self._area, palette.PAPER, edge=0.07),
            Writing(heading, left, top - 1.5, 1.0, palette.INK, bold=True),
        ]
        for number, line in enumerate(self.lines, 1):
            marks.append(Writing(line, left, top - 1.7 - LINE * number, SIZE, palette.INK))
        if self.caret:
            box = Region(left, top - 3.4, right, top - 2.2)
            scale = self.window.sheet.lens.scale
            marks += slip(box) + typing_line.typing_marks(self.caret, box.grown(-0.3), scale)
        return marks
