"""What Endless and Today's page share: cards whose pages arrive while the menu is showing."""

from collections.abc import Callable
from typing import NamedTuple

from notebook_runner.art import icons, palette
from notebook_runner.art.lettering import width_of
from notebook_runner.art.marks import Mark, Region, Writing, placed, shapes
from notebook_runner.art.miniature import miniature
from notebook_runner.play.bookmark import Bookmark
from notebook_runner.play.endless import Press
from notebook_runner.ui.button import Button
from notebook_runner.ui.faces import slip
from notebook_runner.ui.game.screen import GameScreen
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.menus.contents import SNAPSHOT, card_face
from notebook_runner.ui.menus.menu import Menu
from notebook_runner.ui.window import Window

Fetch = Callable[[], Bookmark | None]
"""Gives a page, or None until it is made."""


class Card(NamedTuple):
    label: str
    detail: str
    key: str
    area: Region
    look: Fetch
    take: Fetch

    @property
    def caption(self) -> str:
        return f"{self.label} · {self.detail}"


class GeneratedMenu(Menu):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.press = Press()
        self.cards: list[Card] = []
        self._pictures: dict[str, list[Mark]] = {}
        self._chosen: Card | None = None

    def deal(self, cards: list[Card]) -> None:
        self.cards, self._chosen = cards, None
        for caption in self._pictures.keys() - {card.caption for card in cards}:
            del self._pictures[caption]
        self.refresh()

    def on_hide(self) -> None:
        # Stars may be won meanwhile.
        self._pictures = {}
        # A game still needs the press, for its next page.
        if self._chosen is None:
            self.press.keep_only()

    def controls(self) -> list[Button]:
        return [self._button(card) for card in self.cards]

    def _button(self, card: Card) -> Button:
        def choose() -> None:
            self._chosen, self.focus = card, button

        button = Button(card.label, choose, (card.key,), card.area, face=card_face)
        return button

    def update(self, seconds: float) -> None:
        if self._chosen and (bookmark := self._chosen.take()):
            self.window.open(GameScreen(self.window, bookmark))
            return
        for card in self.cards:
            if card.caption not in self._pictures and (bookmark := card.look()):
                self._pictures[card.caption] = self._picture(card, bookmark)
                self.window.layouts += 1

    def content(self) -> list[Mark]:
        marks: list[Mark] = []
        for card in self.cards:
            marks += _blank(card) + self._pictures.get(card.caption, _waiting(card))
        return marks

    def _picture(self, card: Card, bookmark: Bookmark) -> list[Mark]:
        left, bottom, right, _ = card.area
        level, size = bookmark.level, _text_size(card)
        stars = self.window.progress.stars(bookmark.key, level) if bookmark.key else 0
        fitted = min(
            size, (card.area.width - 0.8 - 3.5 * size) / width_of(level.title, 1, bold=True)
        )
        line = bottom + 2 * size
        marks = miniature(level, _frame(card))
        marks.append(Writing(level.title, left + 0.35, line, fitted, palette.INK, bold=True))
        for star in range(3):
            x = right - 0.25 - (2.5 - star) * 1.1 * size
            marks += placed(icons.star(star < stars), x, line + 0.3 * size, size)
        return marks


def _text_size(card: Card) -> float:
    return 0.45 + card.area.width / 36


def _frame(card: Card) -> Region:
    return card.area.grown(-0.2)._replace(bottom=card.area.bottom + 3.2 * _text_size(card))


def _blank(card: Card) -> list[Mark]:
    size = _text_size(card)
    x, y = card.area.left + 0.35, card.area.bottom + 0.6 * size
    return [
        *slip(card.area, edge=0.04),
        shapes(_frame(card).corners(), SNAPSHOT),
        Writing(card.caption, x, y, 0.85 * size, palette.PENCIL),
    ]


def _waiting(card: Card) -> list[Mark]:
    x, y = centre_of(_frame(card))
    size = _text_size(card)
    return [
        *placed(icons.icon("pen"), x, y + 0.7 * size, 2 * size),
        Writing("Drawing it...", x, y - 1.5 * size, size, palette.PENCIL, "center"),
    ]
