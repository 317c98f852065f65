"""The elements that can vanish during a run: keys, their doors, and crumbling floors."""

from collections import defaultdict
from collections.abc import Collection
from itertools import count
from math import pi, tau

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import (
    FINE_NIB,
    arc,
    chance,
    closed,
    dashes,
    heart,
    stamped,
    star,
    turned,
    wobbled,
)
from notebook_runner.art.layout import Cover, Layout, Whole, layout_of
from notebook_runner.art.marks import Floats, Mark, Region, Writing, dots, shapes, strokes, thinned
from notebook_runner.engine.level import Kind, Level

EMBLEMS = (
    arc(0.85),
    arc(1.15, pi / 2, pi / 2 + tau, 4),
    heart(1.0),
    arc(1.1, pi / 4, pi / 4 + tau, 5),
    star(1.2, 5, 0.52),
    arc(1.15, 0, tau, 5) * (0.78, 1),
)
"""The bow of a key and the plate on its doors. Each goes with one of `palette.CRAYONS`."""
_COLOUR_NAMES = {"gold": 0, "yellow": 0, "blue": 1, "red": 2, "pink": 2, "green": 3}
_COLOUR_NAMES |= {"orange": 4, "purple": 5}


def fixtures(level: Level, gone: Collection[int] = (), region: Region | None = None) -> list[Mark]:
    """`gone` holds places in `level.elements`, as from `engine.survey.vanished`."""
    layout = layout_of(level)

    def sorted_out(kind: Kind) -> tuple[Whole, Whole]:
        numbers = layout.numbers(kind, region)
        vanished = np.array([number in gone for number in numbers.tolist()], bool)
        return numbers[~vanished], numbers[vanished]

    crumbles, crumbled = sorted_out("crumble")
    doors, opened = sorted_out("door")
    marks = _traces(layout.boxes[crumbled] * (1, 1, 1, 0)) + _traces(layout.boxes[opened])
    marks += _crumbles(Cover(level.size, layout.boxes[crumbles]).cells(region))
    suits = key_suits(layout.key_names)
    for draw, numbers in ((_doors, doors), (_keys, sorted_out("key")[0])):
        for suit, boxes in _by_suit(layout, numbers, suits).items():
            marks += draw(boxes, suit)
        marks += _numerals(layout, numbers, suits)
    return marks


def key_suits(names: list[str]) -> dict[str, int]:
    """A different number for each name. A key called "green" gets green, if that is free."""
    suits: dict[str, int] = {}
    for name in names:
        wish = _COLOUR_NAMES.get(name.casefold())
        if wish is not None and wish not in suits.values():
            suits[name] = wish
    wished = set(suits.values())
    free = (suit for suit in count() if suit not in wished)
    return {name: suits[name] if name in suits else next(free) for name in names}


def _by_suit(layout: Layout, numbers: Whole, suits: dict[str, int]) -> dict[int, Whole]:
    groups = defaultdict(list)
    for number in numbers:
        groups[suits[layout.level.elements[number].name] % len(EMBLEMS)].append(number)
    return {suit: layout.boxes[group] for suit, group in groups.items()}


def _numerals(layout: Layout, numbers: Whole, suits: dict[str, int]) -> list[Mark]:
    """Once the emblems have all been used they come round again, with a number."""
    elements = (layout.level.elements[number] for number in numbers)
    return [
        Writing(
            str(lap + 1), each.x + each.w - 0.08, each.y + 0.08, 0.42, palette.INK, "right", True
        )
        for each in elements
        if (lap := suits[each.name] // len(EMBLEMS))
    ]


def _frames(boxes: Whole, inset: float) -> Floats:
    square = np.array(Region(0, 0, 1, 1).corners())
    corners: Floats = boxes[:, None, :2] + inset + square * (boxes[:, None, 2:] - 2 * inset)
    return closed(corners)


def _doors(boxes: Whole, suit: int) -> list[Mark]:
    frames = wobbled(_frames(boxes, 0.03))
    plates = stamped(EMBLEMS[suit] * 0.23, boxes[:, :2] + boxes[:, 2:] / 2)
    return [
        shapes(frames[:, :-1], palette.CRAYONS[suit]),
        strokes(wobbled(_frames(boxes, 0.16), seed=1), 0.03, thinned(palette.INK, 0.55)),
        strokes(frames, 0.085, palette.INK),
        shapes(plates, palette.WHITE),
        strokes(plates, 0.055, palette.INK),
    ]


def _keys(boxes: Whole, suit: int) -> list[Mark]:
    middles = boxes[:, :2] + 0.5
    bow = np.array([-0.19, 0.17])
    bows = stamped(EMBLEMS[suit] * 0.25 + bow, middles)
    blade = np.array(
        [[(-0.1, 0), (0.5, 0)], [(0.47, 0), (0.47, -0.17)], [(0.27, 0), (0.27, -0.14)]]
    )
    blades = stamped(turned(blade, -0.73), middles)
    glints = stamped(star(0.12, 4, 0.3), middles + np.array([0.3, 0.3]))
    return [
        strokes(blades, 0.17, palette.INK),
        strokes(blades, 0.075, palette.CRAYONS[suit]),
        shapes(bows, palette.CRAYONS[suit]),
        strokes(bows, 0.055, palette.INK),
        dots(middles + bow, 0.11, palette.INK),
        shapes(glints, palette.ORANGE),
    ]


def _crumbles(cells: Floats) -> list[Mark]:
    """A row of loose stones, with grit already falling from them."""
    stone = closed([(0.03, 0), (0.46, 0), (0.42, -0.19), (0.24, -0.28), (0.07, -0.2)])
    stones = stamped(stone, stamped([(0, 0), (0.5, 0)], cells))
    stones[:, 2:5] += 0.1 * (np.stack([chance(stones[:, 2:5], s) for s in (0, 1)], axis=-1) - 0.5)
    grit = stamped([(0.2, -0.4), (0.5, -0.52), (0.8, -0.38)], cells).reshape(-1, 2)
    return [
        shapes(stones, (232, 196, 140, 255)),
        strokes(stones, FINE_NIB * 1.15, palette.INK),
        dots(wobbled(grit[chance(grit) < 0.6], 0.1), 0.065, palette.PENCIL),
    ]


def _traces(boxes: Whole) -> list[Mark]:
    """The dent that a rubbed-out thing leaves in the paper."""
    outlines = [
        frame if h else frame[:2] for frame, h in zip(_frames(boxes, 0), boxes[:, 3], strict=True)
    ]
    lines = [np.empty((0, 2, 2)), *(dashes(outline, 0.12, 0.21) for outline in outlines)]
    return [strokes(np.concatenate(lines), FINE_NIB, palette.LIGHT_PENCIL)]
