"""What the menus share: a heading, a way back, and one layout."""

from typing import NamedTuple

from notebook_runner.art import palette, paper
from notebook_runner.art.hand import divided, wobbled
from notebook_runner.art.lettering import width_of, wrap
from notebook_runner.art.marks import Colour, Mark, Point, Region, Writing, placed, strokes
from notebook_runner.ui.button import Button
from notebook_runner.ui.lens import SMALLEST_SHEET, Lens
from notebook_runner.ui.screen import Screen
from notebook_runner.ui.window import Window

LEFT, RIGHT = 3.3, 39.2
"""The writing stays between these."""
HEADING_LINE = 20
TEXT_SIZE = 0.74


class Grid(NamedTuple):
    """Places for cards, in rows from the top left."""

    left: float
    top: float
    columns: int
    height: float
    gap: float

    def slot(self, number: int) -> Region:
        row, column = divmod(number, self.columns)
        step = (RIGHT - self.left + self.gap) / self.columns
        left, top = self.left + column * step, self.top - row * (self.height + self.gap)
        return Region(left, top - self.height, left + step - self.gap, top)


class Menu(Screen):
    """Laid out on the smallest sheet, which sits in the middle of a larger one."""

    title = ""

    def controls(self) -> list[Button]:
        """The buttons, placed on the smallest sheet."""
        return []

    def content(self) -> list[Mark]:
        """What is written under them."""
        return []

    def offer_help(self) -> list[Button]:
        button = help_button(self.window)
        button.area = heading_slot(RIGHT - 4.9, 4.6)
        return [button]

    @property
    def origin(self) -> Point:
        sheet = self.window.sheet
        # A whole number of rules, so that the writing stays on them.
        return (sheet.width - SMALLEST_SHEET[0]) / 2, (sheet.height - SMALLEST_SHEET[1] + 0.6) // 2

    @property
    def lens(self) -> Lens:
        """For painting in the same terms as `content`."""
        lens = self.window.sheet.lens
        return Lens(lens.scale, *lens.to_pixels(self.origin))

    def lay_out(self) -> None:
        back = Button("Back", self.window.back, ("escape",), heading_slot(RIGHT, 4.6), "back")
        self.buttons = [*self.controls(), *self.offer_help(), back]
        x, y = self.origin
        for button in self.buttons:
            left, bottom, right, top = button.area
            button.area = Region(left + x, bottom + y, right + x, top + y)

    def backdrop(self) -> list[Mark]:
        region = self.window.sheet.region
        written = highlighted(self.title, LEFT, HEADING_LINE + 0.3, 1.9) + self.content()
        return [
            *paper.loose_leaf(region, 1),
            *paper.margin_doodles(region, 1, len(self.title)),
            *placed(written, *self.origin),
        ]


def help_button(window: Window, leaf: str = "How to play") -> Button:
    """Opens the help page at one of its leaves."""

    def open_help() -> None:
        from notebook_runner.ui.menus.help import HelpScreen  # It is itself a Menu.

        window.open(HelpScreen(window, leaf))

    return Button("Help", open_help, ("f1", "?"), icon="help")


def heading_slot(right: float, width: float) -> Region:
    """A place for a button in line with the heading."""
    return Region(right - width, HEADING_LINE + 0.3, right, HEADING_LINE + 1.7)


def highlighted(text: str, x: float, y: float, size: float) -> list[Mark]:
    """Bold writing over a swipe of highlighter."""
    end = x + width_of(text, size, bold=True)
    swipe = divided([(x + 0.1 * size, y + 0.13 * size), (end - 0.1 * size, y + 0.2 * size)], 8)
    return [
        strokes(wobbled(swipe, 0.04 * size), 0.45 * size, palette.HIGHLIGHTER),
        Writing(text, x, y, size, palette.INK, bold=True),
    ]


def paragraph(
    text: str, x: float, line: int, room: float, colour: Colour = palette.INK
) -> list[Mark]:
    """Writing on the rules, from that one down."""
    return [
        Writing(words, x, line - number + 0.14, TEXT_SIZE, colour)
        for number, words in enumerate(wrap(text, TEXT_SIZE, room))
    ]
