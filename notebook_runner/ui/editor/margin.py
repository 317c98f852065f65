"""The editor's right-hand margin: the solver's note, and the level's particulars."""

from contextlib import suppress
from functools import partial

from notebook_runner.art import palette
from notebook_runner.art.icons import icon
from notebook_runner.art.lettering import shortened, width_of, wrap
from notebook_runner.art.marks import Mark, Region, Writing, placed
from notebook_runner.editing import edits, particulars
from notebook_runner.editing.caret import Caret
from notebook_runner.editing.draft import Draft, RefusedError
from notebook_runner.editing.particulars import Particular
from notebook_runner.editing.placing import next_name
from notebook_runner.editing.verdict import Adviser
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.editor import typing_line
from notebook_runner.ui.faces import focus_ring, slip
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.window import Window

WIDTH = 8.2
GAP = 0.16
NOTE_HEIGHT = 4.7
LABEL_SIZE, VALUE_SIZE = 0.52, 0.64
LONG_LINE = 26.0

_LOCKS = ("key", "door")
_PROSE = (particulars.TITLE, particulars.AUTHOR, particulars.NOTE)
_ROUND = (*_PROSE, particulars.INK, *particulars.CAPS, particulars.WIDTH, particulars.HEIGHT)
"""The order in which Tab goes from one to the next."""
_LOOKS = {
    "solvable": ((206, 240, 190, 255), "tick"),
    "cheaper": ((255, 214, 160, 255), "hint"),
    "trivial": ((255, 214, 160, 255), "close"),
    "broken": ((255, 200, 204, 255), "close"),
    "none": (palette.STICKY_NOTE, "help"),
}


class Margin:
    def __init__(self, window: Window, draft: Draft, adviser: Adviser) -> None:
        self.window, self.draft, self.adviser = window, draft, adviser
        self.typing: tuple[Particular, Caret] | None = None
        self.fields = {each: self._field(each) for each in (*_ROUND, particulars.SPEED)}
        self.fields[particulars.TITLE].keys = ("f2",)
        self.fields[particulars.SPEED].visible = lambda: self._chosen_kind() == "blot"
        self.colour = Button(
            "Next colour", self._recolour, ("c",), visible=lambda: self._chosen_kind() in _LOCKS
        )
        self.turn = Button(
            "Turn him round",
            lambda: draft.apply(edits.turned_round(draft.now)),
            ("r",),
            visible=lambda: draft.now.selection == {"start"},
        )
        self._note = Region(0, 0, 1, 1)

    @property
    def buttons(self) -> list[Button]:
        return [*self.fields.values(), self.colour, self.turn]

    @property
    def values(self) -> list[str]:
        """What the fields show; they need painting again when it changes."""
        shown = (particular for particular, field in self.fields.items() if field.visible())
        return [particular.read(self.draft.settled) for particular in shown]

    def place(self, area: Region, watch: Button, fit: Button, page: list[Button]) -> None:
        """`watch` goes under the note, `fit` beside the ink and `page` under the page's size."""
        title, author, note, ink, *caps, width, height, speed = self.fields.values()
        rows = [[watch], [title], [author], [note], [ink, fit], caps[:2], caps[2:]]
        rows += [[width, height], page, [speed]]
        self._note = area._replace(bottom=area.top - NOTE_HEIGHT)
        step = min((area.height - NOTE_HEIGHT) / len(rows), 1.35)
        for number, row in enumerate(rows):
            top = self._note.bottom - GAP - number * step
            spread(row, Region(area.left, top - step + GAP, area.right, top))
        self.colour.area = self.turn.area = speed.area

    # Typing

    def begin_typing(self, particular: Particular) -> None:
        self.typing = particular, Caret(particular.read(self.draft.now))

    def end_typing(self) -> None:
        """Keep what was typed, or say why not."""
        if self.typing:
            (particular, caret), self.typing = self.typing, None
            self.draft.abandon()
            if caret.text != particular.read(self.draft.now):
                try:
                    self.draft.apply(particular.write(self.draft.now, caret.text))
                except RefusedError as refusal:
                    self.window.say(str(refusal))

    def take_key(self, chord: str) -> bool:
        """While a field is open it takes every key but the commands, such as Ctrl+S."""
        if not self.typing:
            return False
        particular, caret = self.typing
        if typing_line.take_key(caret, chord, self.window):
            self._try_out()
        elif chord == "escape":
            self.typing = None
            self.draft.abandon()
        elif chord in ("enter", "tab", "shift+tab"):
            self.end_typing()
            if chord != "enter" and particular in _ROUND:
                place = _ROUND.index(particular) + (1 if chord == "tab" else -1)
                self.begin_typing(_ROUND[place % len(_ROUND)])
        else:
            # AltGr, which types letters, comes as Ctrl+Alt on Windows.
            return not chord.startswith("ctrl+") or chord.startswith("ctrl+alt+")
        return True

    def take_text(self, text: str) -> None:
        if self.typing:
            self.typing[1].type(text)
            self._try_out()

    def _try_out(self) -> None:
        if self.typing and self.typing[0].live:
            with suppress(RefusedError):  # It is told when the typing ends.
                self.draft.try_out(self.typing[0].write(self.draft.settled, self.typing[1].text))

    # Looks

    def note_marks(self) -> list[Mark]:
        verdict, area = self.adviser.verdict, self._note
        colour, sign = _LOOKS[verdict.finding] if verdict else (palette.STICKY_NOTE, "")
        left, room, y = area.left + 0.4, area.width - 0.7, area.top - 0.75
        state = "The solver is looking…" if self.adviser.thinking else "The solver says"
        marks = [*slip(area, colour, edge=0.03), Writing(state, left, y, 0.52, palette.PENCIL)]
        if verdict:
            marks += placed(icon(sign), area.right - 0.65, y + 0.1, 0.75)
            y -= 0.15
            for line in wrap(verdict.headline, 0.74, room, bold=True):
                y -= 0.84
                marks.append(Writing(line, left, y, 0.74, palette.INK, bold=True))
            for line in wrap(verdict.detail, 0.54, room)[:3]:
                y -= 0.64
                marks.append(Writing(line, left, y, 0.54, palette.INK))
        return marks

    def typing_marks(self) -> list[Mark]:
        """The open field. A long line spreads out over the page."""
        if not self.typing:
            return []
        particular, caret = self.typing
        area = self.fields[particular].area
        label = width_of(particular.label, LABEL_SIZE) + 0.5
        wanted = label + width_of(caret.text[:200], typing_line.SIZE) + 0.6
        area = area._replace(left=min(area.left, area.right - min(wanted, LONG_LINE)))
        line = area._replace(left=area.left + label, right=area.right - 0.3)
        face = [*slip(area, edge=0.1), _label(particular.label, area)]
        return face + typing_line.typing_marks(caret, line, self.window.sheet.lens.scale)

    def _field(self, particular: Particular) -> Button:
        def face(look: Look) -> list[Mark]:
            area, text = look.area, particular.read(self.draft.settled)
            room = area.width - width_of(particular.label, LABEL_SIZE) - 0.65
            value = shortened(text or particular.blank, VALUE_SIZE, room)
            colour = palette.BLUE if text else palette.LIGHT_PENCIL
            y = centre_of(area)[1] - VALUE_SIZE * 0.3
            return [
                *slip(area, palette.PAPER, edge=0.06 if look.hovered else 0),
                _label(particular.label, area),
                Writing(value, area.right - 0.22, y, VALUE_SIZE, colour, "right"),
                *(focus_ring(area) if look.focused else ()),
            ]

        return Button(particular.label, partial(self.begin_typing, particular), face=face)

    def _chosen_kind(self) -> str:
        return self.draft.now.only[1].kind if self.draft.now.only else ""

    def _recolour(self) -> None:
        if only := self.draft.now.only:
            index, element = only
            renamed = element._replace(name=next_name(self.draft.level, element.name))
            self.draft.apply(edits.changed(self.draft.now, index, renamed))


def spread(buttons: list[Button], area: Region) -> None:
    """Set buttons side by side across an area."""
    step = (area.width + GAP) / len(buttons)
    for number, button in enumerate(buttons):
        left = area.left + number * step
        button.area = area._replace(left=left, right=left + step - GAP)


def _label(text: str, area: Region) -> Writing:
    y = centre_of(area)[1] - VALUE_SIZE * 0.3
    return Writing(text, area.left + 0.22, y, LABEL_SIZE, palette.PENCIL)
