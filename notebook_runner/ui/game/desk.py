"""Paints what lies round and over the page: buttons, meters, the note and the countdown."""

from math import ceil
from typing import TYPE_CHECKING

from notebook_runner.art import palette, paper
from notebook_runner.art.lettering import shortened, width_of
from notebook_runner.art.marks import Mark, Writing, dots
from notebook_runner.ui.game.coach import advice
from notebook_runner.ui.game.ink_meter import ink_meter, ink_wanted
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.notices import sticky_note
from notebook_runner.ui.painter import Painter

if TYPE_CHECKING:
    from notebook_runner.ui.game.screen import GameScreen

NARROWEST_NOTE = 12


def paint_desk(screen: "GameScreen", painter: Painter) -> None:
    game, window, frame = screen.game, screen.window, screen.view.camera.frame
    meter, lens = screen.controls.meter, window.sheet.lens
    words = advice(game, screen.hinting, screen.bookmark.teaches)
    key = window.layouts, game.recording, screen.timeline.span, words

    def papers() -> list[Mark]:
        return ink_meter(game, meter) + screen.timeline.ruler() + _head(screen, words)

    def paint_whole_desk() -> None:
        painter.fill(palette.DESK)
        window.front_layer.overlay(painter, key, papers, lens)
        window.panel.paint(painter)

    # Beside the page nothing shows through, so there the desk is copied, and not blended.
    looks = list(window.panel.looks().values())
    desk = window.backdrop_layer.keep(painter, (key, looks), paint_whole_desk)
    painter.copy(desk, painter.whole._replace(left=frame.right))
    painter.copy(desk, painter.whole._replace(top=frame.bottom))
    window.front_layer.overlay(painter, key, papers, lens, frame)
    marks = screen.timeline.hand(screen.hand.holding) + ink_wanted(game, meter, screen.hand.cost)
    if game.countdown:
        x, y = centre_of(screen.view.area)
        marks.append(dots((x, y + 5.9), 3.4, palette.HIGHLIGHTER))
        marks.append(Writing(str(ceil(game.countdown)), x, y + 5, 3, palette.RED, "center", True))
    painter.paint(marks, lens)


def _head(screen: "GameScreen", words: str) -> list[Mark]:
    """The note, stuck beside the title. With nothing to say, where the level is from."""
    level, area, lens = screen.game.level, screen.view.area, screen.view.camera.lens
    pixels = lens.region_to_pixels(paper.sheet_region(level.size))
    leaf = screen.window.sheet.lens.region_to_cells(pixels)
    cell = lens.scale / screen.window.sheet.lens.scale
    room = leaf.width - cell * (4.5 + width_of(level.title, 1.1, bold=True))
    if screen.scrolls or room < NARROWEST_NOTE:
        return sticky_note(words, area.right - 0.4, area.top - 0.3, 22, pin=1) if words else []
    if words:
        return sticky_note(words, leaf.right - 0.3, leaf.top - 0.15, room, pin=1)
    credit = [screen.bookmark.place, level.author and f"by {level.author}"]
    source = shortened(" · ".join(filter(None, credit)), 0.6, room - 1)
    x, y = leaf.right - 1.1 * cell, leaf.top - 1.4 * cell
    return [Writing(source, x, y, 0.6, palette.PENCIL, "right")]
