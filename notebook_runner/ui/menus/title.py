"""The title page."""

from functools import partial

from notebook_runner.art import doodles, icons, palette, paper
from notebook_runner.art.hand import divided, wobbled
from notebook_runner.art.lettering import width_of
from notebook_runner.art.marks import Mark, Region, Writing, placed, strokes
from notebook_runner.art.terrain import terrain
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.faces import focus_ring, keycap, slip
from notebook_runner.ui.lens import SMALLEST_SHEET, Lens
from notebook_runner.ui.menus.demo import LEVEL, Demo
from notebook_runner.ui.menus.entries import ENTRIES
from notebook_runner.ui.menus.menu import help_button, highlighted
from notebook_runner.ui.menus.settings import SettingsScreen
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Screen
from notebook_runner.ui.window import Window

CELL = 1.23
"""The size of the demo's cells, in sheet units."""
WIDEST_CARD, CARD_GAP = 8.0, 0.6


class TitleScreen(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.demo = Demo()

    @property
    def _left(self) -> float:
        """Where the demo's page begins: at the margin, unless the window is very wide."""
        return paper.LEFT_MARGIN * CELL + (self.window.sheet.width - SMALLEST_SHEET[0]) / 2

    def lay_out(self) -> None:
        window = self.window
        span = LEVEL.size[0] * CELL
        step = min(WIDEST_CARD + CARD_GAP, (span - 0.6) / len(ENTRIES))
        first = self._left + (span - step * len(ENTRIES) + CARD_GAP) / 2
        self.buttons = [
            Button(
                entry.label,
                partial(entry.open, window),
                (entry.key,),
                Region(first + step * number, 0.45, first + step * (number + 1) - CARD_GAP, 4.2),
                entry.icon,
                face=partial(_card, entry.blurb),
            )
            for number, entry in enumerate(ENTRIES)
        ]
        corner = [
            help_button(window),
            Button(
                "Settings", lambda: window.open(SettingsScreen(window)), ("s",), icon="settings"
            ),
            Button("Quit", window.close, ("q", "ctrl+q"), icon="close"),
        ]
        corner[0].keys += ("h",)
        for number, button in enumerate(corner):
            right = window.sheet.width - 0.6 - 2.9 * (len(corner) - 1 - number)
            top = window.sheet.height - 0.5
            button.area = Region(right - 2.6, top - 1.9, right, top)
        self.buttons += corner
        self.focus = self.focus or self.buttons[0]

    def backdrop(self) -> list[Mark]:
        region = self.window.sheet.region
        line = round((16.6 + (region.height - SMALLEST_SHEET[1]) * 0.7) / CELL + 0.4) * CELL
        return [
            *paper.loose_leaf(region, CELL),
            *paper.margin_doodles(region, CELL, 0),
            *placed(terrain(LEVEL), self._left, 0, CELL),
            *placed(_sky(), self._left, 0, CELL),
            *_masthead(self._left + 1, line),
        ]

    def update(self, seconds: float) -> None:
        self.demo.update(seconds)

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        lens = self.window.sheet.lens
        on_page = Lens(lens.scale * CELL, *lens.to_pixels((self._left, 0)))
        painter.paint(self.demo.marks(self.window.settings.reduced_motion), on_page)


def _sky() -> list[Mark]:
    return [
        *placed(doodles.cloud(), 3, 9.6, 1.3),
        *placed(doodles.paper_plane(), 8.2, 10, 1.0),
        *placed(doodles.cloud(), 13, 11.2, 1.05),
    ]


def _masthead(x: float, line: float) -> list[Mark]:
    size, motto_size = 3.5, 1.45
    second = x + width_of("Notebook ", size, bold=True)
    you = x + 0.3 + width_of("He runs.  ", motto_size)
    motto = line - 2 * CELL + 0.2
    end = you + width_of("You draw.", motto_size, bold=True)
    underline = wobbled(divided([(you, motto - 0.4), (end, motto - 0.3)], 12), 0.06)
    return [
        *highlighted("Notebook Runner", x, line + 0.15, size)[:1],
        Writing("Notebook", x, line + 0.15, size, palette.INK, bold=True),
        Writing("Runner", second, line + 0.15, size, palette.BLUE, bold=True),
        Writing("He runs.", x + 0.3, motto, motto_size, palette.INK),
        Writing("You draw.", you, motto, motto_size, palette.BLUE, bold=True),
        strokes(underline, 0.12, palette.BLUE),
    ]


def _card(blurb: str, look: Look) -> list[Mark]:
    left, bottom, right, top = look.area
    middle, room = (left + right) / 2, look.area.width - 0.6
    size = min(1.1, room / width_of(look.label, 1, bold=True))
    blurb_size = min(0.58, room / width_of(blurb, 1))
    return [
        *slip(look.area, palette.STICKY_NOTE if look.hovered or look.focused else palette.WHITE),
        *placed(icons.icon(look.icon), middle, top - 0.95, 1.35),
        *keycap(look.key, right - 0.3, top - 0.6),
        Writing(look.label, middle, bottom + 1.15, size, palette.INK, "center", bold=True),
        Writing(blurb, middle, bottom + 0.36, blurb_size, palette.INK, "center"),
        *(focus_ring(look.area) if look.focused else []),
    ]
