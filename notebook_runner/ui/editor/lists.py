"""What the editor's pages of lists share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from notebook_runner.art import palette
from notebook_runner.art.lettering import shortened
from notebook_runner.art.marks import Colour, Mark, Region, Writing
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.editor.margin import spread
from notebook_runner.ui.faces import focus_ring, slip
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.menus.menu import highlighted

Item = TypeVar("Item")

GAP = 0.22
TURNERS = 1.1
"""The height of the buttons that turn a long list."""


class Rows:
    """The part of a long list that fits an area."""

    def __init__(self, on_turn: Callable[[], object], step: float = 1.5) -> None:
        self.step = step
        self.first = 0
        self.area = Region(0, 0, 0, 0)
        self._on_turn = on_turn
        self._room = self._count = 1
        self._slid = 0.0

    def show(self, items: Sequence[Item], area: Region) -> list[tuple[int, Item, Region]]:
        """The items in view, each with its number and its place."""
        self.area, self._count, self._room = area, len(items), int(area.height / self.step)
        if self._count > self._room:
            self._room = int((area.height - TURNERS) / self.step)
        self.first = max(min(self.first, self._count - self._room), 0)
        shown = list(enumerate(items))[self.first : self.first + self._room]
        return [(number, item, self._row(number - self.first)) for number, item in shown]

    def buttons(self, keys: bool = True) -> list[Button]:
        if self._count <= self._room:
            return []
        up = Button("Earlier", lambda: self.scroll(-self._room), ("pageup",) * keys)
        down = Button("More", lambda: self.scroll(self._room), ("pagedown",) * keys)
        up.enabled = lambda: self.first > 0
        down.enabled = lambda: self.first + self._room < self._count
        row = self._row(self._room)
        spread(
            [up, down], Region(row.left, row.top - TURNERS, min(row.right, row.left + 11), row.top)
        )
        return [up, down]

    def scroll(self, rows: int) -> None:
        self.first += rows
        self._on_turn()

    def slide(self, notches: float) -> None:
        """For the wheel. A trackpad reports small fractions of a notch, which must add up."""
        rows = round(self._slid - notches)
        self._slid -= notches + rows
        if rows:
            self.scroll(rows)

    def reveal(self, number: int) -> None:
        self.first = min(max(self.first, number - self._room + 1), number)

    def _row(self, number: int) -> Region:
        top = self.area.top - number * self.step
        return self.area._replace(bottom=top - self.step + GAP, top=top)


def row_face(remark: str = "", colour: Colour = palette.PENCIL) -> Callable[[Look], list[Mark]]:
    """A name on the left and a remark on the right."""

    def face(look: Look) -> list[Mark]:
        area, y = look.area, centre_of(look.area)[1] - 0.22
        paper = palette.STICKY_NOTE if look.lit else palette.WHITE
        name = shortened(look.label, 0.72, area.width * (0.58 if len(remark) > 9 else 0.7))
        aside = shortened(remark, 0.54, area.width * 0.38)
        return [
            *slip(area, paper, 0.12 if look.lit else 0.075 if look.hovered else 0.04),
            Writing(name, area.left + 0.35, y, 0.72, palette.INK),
            Writing(aside, area.right - 0.3, y + 0.04, 0.54, colour, "right"),
            *(focus_ring(area) if look.focused else ()),
        ]

    return face


def heading(text: str, x: float, y: float, room: float) -> list[Mark]:
    return highlighted(shortened(text, 1.4, room, bold=True), x, y, 1.4)


def small_print(text: str, x: float, y: float, room: float) -> Writing:
    return Writing(shortened(text, 0.6, room), x, y, 0.6, palette.PENCIL)


def path_print(path: object, x: float, y: float, room: float) -> Writing:
    """A path, which is cut short at its beginning."""
    return Writing(shortened(str(path)[::-1], 0.6, room)[::-1], x, y, 0.6, palette.PENCIL)
