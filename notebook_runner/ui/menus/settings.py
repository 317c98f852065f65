"""The settings page. Each change takes effect and is saved at once."""

from functools import partial
from typing import NamedTuple

from notebook_runner.art import icons, palette
from notebook_runner.art.hand import closed
from notebook_runner.art.lettering import shortened, width_of
from notebook_runner.art.marks import Mark, Region, Writing, placed, shapes, strokes
from notebook_runner.storage.files import data_folder
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.faces import focus_ring, keycap, rim, slip
from notebook_runner.ui.menus.menu import LEFT, RIGHT, Menu, paragraph
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.window import Window

VOLUME_STEPS = 10
LONGEST_NAME = 60
ROW_RIGHT, NOTES_LEFT = 19.0, 20.2
VOLUME_LINE, NAME_LINE = 17, 5


class Switch(NamedTuple):
    setting: str
    label: str
    key: str
    note: str


SWITCHES = (
    Switch("mute", "Mute", "m", "No sound at all, whatever the volume."),
    Switch("fullscreen", "Fullscreen", "f", "F11 does the same on any page."),
    Switch("reduced_motion", "Reduced motion", "r", "Pages do not turn, and ornaments keep still."),
    Switch("show_path", "Dotted path", "d", "Shows where he is about to go, in Puzzle."),
)


class SettingsScreen(Menu):
    title = "Settings"
    repeating = frozenset({"backspace"})

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.typing = False
        """Whether keys go to the name."""
        self._opening_key = False

    def controls(self) -> list[Button]:
        volume = _row(VOLUME_LINE)
        quieter, louder = volume._replace(right=LEFT + 4.4), volume._replace(left=ROW_RIGHT - 4.4)
        switches = [
            Button(
                switch.label,
                partial(self._flip, switch.setting),
                (switch.key,),
                _row(line),
                lit=partial(self._is_on, switch.setting),
                face=_switch_face,
            )
            for switch, line in _switch_lines()
        ]
        return [
            Button("Quieter", partial(self._turn_up, -1), ("-",), quieter, repeats=True),
            Button("Louder", partial(self._turn_up, 1), ("+",), louder, repeats=True),
            *switches,
            Button(
                "Your name",
                self._start_typing,
                ("n",),
                _row(NAME_LINE),
                lit=lambda: self.typing,
                face=self._name_face,
            ),
        ]

    def content(self) -> list[Mark]:
        notes = [(f"Volume: {self.window.settings.volume:.0%}", VOLUME_LINE)]
        notes += [(switch.note, line) for switch, line in _switch_lines()]
        notes.append(("Goes on the levels that you design.", NAME_LINE))
        marks = [mark for note, line in notes for mark in paragraph(note, NOTES_LEFT, line, 19)]
        kept = f"Settings, progress and your packs are kept in {data_folder()}"
        return marks + self._meter() + paragraph(kept, LEFT, 2, RIGHT - LEFT, palette.PENCIL)[:2]

    def _meter(self) -> list[Mark]:
        marks: list[Mark] = []
        for step in range(VOLUME_STEPS):
            left, bottom = LEFT + 4.9 + step * 0.6, _row(VOLUME_LINE).bottom
            bar = rim(Region(left, bottom, left + 0.42, bottom + 0.45 + 0.125 * step), 0.06)
            filled = step < self._volume_step
            marks.append(shapes(bar, palette.BLUE if filled else palette.WHITE))
            marks.append(strokes(closed(bar), 0.04, palette.INK if filled else palette.PENCIL))
        return marks

    @property
    def _volume_step(self) -> int:
        return round(self.window.settings.volume * VOLUME_STEPS)

    def _turn_up(self, steps: int) -> None:
        self.typing = False
        self._change(volume=min(max(self._volume_step + steps, 0), VOLUME_STEPS) / VOLUME_STEPS)

    def _is_on(self, setting: str) -> bool:
        return bool(getattr(self.window.settings, setting))

    def _flip(self, setting: str) -> None:
        self.typing = False
        self._change(**{setting: not self._is_on(setting)})

    def _change(self, **changes: object) -> None:
        self.window.change_settings(**changes)
        self.refresh()

    # The name

    def _start_typing(self) -> None:
        self.typing = True

    def on_key(self, chord: str) -> bool:
        # The key that starts the typing also arrives as text, which is not part of the name.
        self._opening_key = not self.typing
        if not self.typing:
            return False
        if chord == "backspace":
            self._change(author=self.window.settings.author[:-1])
        elif chord in ("enter", "escape", "tab", "up", "down"):
            self.typing = False
        return True

    def on_text(self, text: str) -> None:
        name = self.window.settings.author + text
        if self.typing and not self._opening_key and len(name) <= LONGEST_NAME:
            self._change(author=name)

    def on_press(self, pointer: Pointer) -> None:
        self.typing = False

    def _name_face(self, look: Look) -> list[Mark]:
        left, bottom, right, _ = look.area
        marks = _row_face(look._replace(key="Enter" if look.lit else look.key), left + 0.5)
        x = left + 0.5 + width_of("Your name  ", 0.9)
        name = shortened(self.window.settings.author, 0.9, right - x - 2)
        marks.append(
            strokes([(x, bottom + 0.36), (right - 1.9, bottom + 0.38)], 0.04, palette.PENCIL)
        )
        marks.append(Writing(name, x, bottom + 0.52, 0.9, palette.BLUE))
        if look.lit:
            caret = x + width_of(name, 0.9) + 0.12
            marks.append(
                strokes([(caret, bottom + 0.45), (caret, bottom + 1.3)], 0.07, palette.INK)
            )
        return marks


def _switch_lines() -> list[tuple[Switch, int]]:
    return [(switch, 14 - 2 * number) for number, switch in enumerate(SWITCHES)]


def _row(line: int) -> Region:
    return Region(LEFT, line - 0.4, ROW_RIGHT, line + 1.2)


def _row_face(look: Look, label_left: float) -> list[Mark]:
    _, bottom, right, _ = look.area
    return [
        *slip(look.area, edge=0.08 if look.hovered else 0.045),
        Writing(look.label, label_left, bottom + 0.52, 0.9, palette.INK),
        *keycap(look.key, right - 0.3, bottom + 0.8),
        *(focus_ring(look.area) if look.focused else []),
    ]


def _switch_face(look: Look) -> list[Mark]:
    left, bottom, right, _ = look.area
    square = closed(rim(Region(left + 0.5, bottom + 0.35, left + 1.4, bottom + 1.25), 0.08))
    state = "on" if look.lit else "off"
    return [
        *_row_face(look, left + 1.9),
        strokes(square, 0.06, palette.INK),
        *(placed(icons.icon("tick"), left + 1.05, bottom + 0.92, 1.15) if look.lit else []),
        Writing(state, right - 1.4, bottom + 0.55, 0.74, palette.PENCIL, "right"),
    ]
