"""The help page, in four leaves: how to draw, what is on a page, the keys, and the editor."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.ballpen import drawing
from notebook_runner.art.marks import Floats, Mark, Region, Writing, placed
from notebook_runner.art.pieces import symbol, wet_ink
from notebook_runner.art.scene import flag
from notebook_runner.art.specimens import specimen
from notebook_runner.engine.legality import cost
from notebook_runner.engine.level import Cell, Piece
from notebook_runner.ui.button import Button
from notebook_runner.ui.faces import keycap, keycap_width, slip
from notebook_runner.ui.keys import caption_of
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.menus import manual
from notebook_runner.ui.menus.menu import LEFT, RIGHT, Menu, heading_slot, highlighted, paragraph
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.window import Window

LEAVES = ("How to play", "On the page", "Keys", "Designing")
SECONDS_A_SYMBOL = 2.4
WIDTH = RIGHT - LEFT


class HelpScreen(Menu):
    title = "Help"

    def __init__(self, window: Window, leaf: str = LEAVES[0]) -> None:
        super().__init__(window)
        self.leaf = LEAVES.index(leaf)
        self._seconds = 0.0
        self._symbols = [
            _centred(piece, number) for number, (piece, _, _) in enumerate(manual.SYMBOLS)
        ]

    def controls(self) -> list[Button]:
        return [
            Button(
                name,
                partial(self._turn_to, leaf),
                (str(leaf + 1),),
                heading_slot(RIGHT - 23.8 + 6.2 * leaf, 5.9),
                lit=partial(lambda leaf: self.leaf == leaf, leaf),
            )
            for leaf, name in enumerate(LEAVES)
        ]

    def offer_help(self) -> list[Button]:
        return []

    def may_leave(self) -> bool:
        return self.step_aside().may_leave()

    def take_file(self, path: Path) -> bool:
        return self.step_aside().take_file(path)

    def _turn_to(self, leaf: int) -> None:
        self.leaf, self._seconds = leaf, 0
        self.refresh()

    def content(self) -> list[Mark]:
        return (_how_to_play, _legend, _keys, _designing)[self.leaf]()

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        if self.leaf == 0:
            painter.paint(self._demonstration(), self.lens)

    def _demonstration(self) -> list[Mark]:
        """The four symbols, with a pen drawing each of them afresh in turn."""
        turn, share = divmod(self._seconds / SECONDS_A_SYMBOL, 1)
        busy = None if self.window.settings.reduced_motion else int(turn) % len(self._symbols)
        marks: list[Mark] = []
        for number, lines in enumerate(self._symbols):
            if number != busy:
                marks += [mark for line in lines for mark in wet_ink(line)]
        return marks if busy is None else marks + drawing(self._symbols[busy], min(share * 1.3, 1))


def _card(number: int) -> Region:
    left = LEFT + number * (WIDTH + 0.6) / 4
    return Region(left, 5.7, left + (WIDTH + 0.6) / 4 - 0.6, 16.5)


def _centred(piece: Piece, number: int) -> list[Floats]:
    """The piece's symbol, in the middle of its card."""
    scale = 2 if piece.kind == "spring" else 1.1
    lines = [line * scale for line in symbol(piece)]
    points = np.concatenate(lines)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    return [line - middle + (centre_of(_card(number))[0], 12.9) for line in lines]


def _how_to_play() -> list[Mark]:
    marks = paragraph(manual.AIM, LEFT, 18, WIDTH)
    for number, (piece, how, what) in enumerate(manual.SYMBOLS):
        card = _card(number)
        x, _ = centre_of(card)
        shortest = cost(piece._replace(w=1, h=1))
        price = (
            f"{shortest} ink"
            if piece.kind == "spring"
            else f"{shortest - 1} ink, and 1 for each cell"
        )
        marks += slip(card, edge=0.04)
        marks += highlighted(piece.kind.title(), card.left + 0.5, 15.2, 1.1)
        marks.append(Writing(price, card.left + 0.5, 6.3, 0.66, palette.PENCIL))
        marks.append(Writing(how, x, 9.9, 0.78, palette.BLUE, "center", bold=True))
        marks += placed(paragraph(what, card.left + 0.5, 8, card.width - 1), 0, 0.55)
    return marks + _advice(manual.ADVICE)


def _advice(topics: Sequence[tuple[str, str]]) -> list[Mark]:
    """Three short paragraphs, side by side along the foot."""
    marks: list[Mark] = []
    for number, (topic, advice) in enumerate(topics):
        x = LEFT + number * (WIDTH + 1) / 3
        marks += highlighted(topic, x, 4.14, 1.1) + paragraph(advice, x, 3, (WIDTH + 1) / 3 - 1)
    return marks


def _legend() -> list[Mark]:
    marks: list[Mark] = []
    for number, (name, text, elements) in enumerate(manual.LEGEND):
        x, line = LEFT + 0.4 + number // 4 * (WIDTH + 0.6) / 2, 16 - number % 4 * 4
        picture = specimen(*elements) if elements else placed(flag(Cell(0, 0), 0), 1.3, 0, 1.35)
        marks += placed(picture, x, line - 0.6, 1.08)
        marks += highlighted(name, x + 5.3, line + 1.14, 1.05) + paragraph(
            text, x + 5.3, line, 11.3
        )
    return marks


def _keys() -> list[Mark]:
    return (
        _columns(manual.KEYS, (0, 9.4, 19.9, 30.2))
        + paragraph(manual.KEYBOARD_PEN, LEFT, 3, WIDTH)
        + paragraph(manual.FILES, LEFT, 1, WIDTH)
    )


def _designing() -> list[Mark]:
    return _columns(manual.EDITOR_KEYS, (0, 9.2, 20.2, 28.4)) + _advice(manual.EDITOR_ADVICE)


def _columns(keys: manual.KeyTable, indents: Sequence[float]) -> list[Mark]:
    marks: list[Mark] = []
    for indent, (topic, rows) in zip(indents, keys.items(), strict=True):
        left = LEFT + indent
        marks += highlighted(topic, left, 18.14, 1.1)
        for number, (chords, meaning) in enumerate(rows):
            x, line = left, 16 - 2 * number
            for caption in map(caption_of, chords):
                x += keycap_width(caption) * 1.25 + 0.12
                marks += placed(keycap(caption, 0, 0), x - 0.12, line + 0.45, 1.25)
            marks += paragraph(meaning, x + 0.25, line, WIDTH)
    return marks
