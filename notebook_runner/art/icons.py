"""Small pictures for buttons, each round (0, 0) and about 1 across."""

from collections.abc import Callable
from functools import cache
from math import pi

import numpy as np
from numpy.typing import ArrayLike

from notebook_runner.art import hand, palette, poses, symbols
from notebook_runner.art.body import body_marks
from notebook_runner.art.figure import posed
from notebook_runner.art.hand import arc, closed, divided, smoothed, stamped, turned, wobbled
from notebook_runner.art.marks import (
    Colour,
    Floats,
    Mark,
    Region,
    Shapes,
    Strokes,
    Writing,
    dots,
    placed,
    shapes,
    strokes,
)
from notebook_runner.art.scene import flag
from notebook_runner.art.specimens import one_cell, specimen
from notebook_runner.engine.level import Cell, Element

WIDTH = 0.085
_YELLOW, _SKY, _PINK, _LEAF, _AMBER, _LILAC = palette.CRAYONS
_CELL = np.array([[-0.5, -0.5]])
_TRIANGLE = np.array([(-0.5, -0.6), (0.55, 0), (-0.5, 0.6)])


def icon(name: str) -> list[Mark]:
    """One of `ICONS`."""
    return list(_drawn(name))


def star(filled: bool) -> list[Mark]:
    """A star that has been earned, or the pencilled place for one."""
    outline = wobbled(hand.star(0.52), 0.03)
    return (
        _solid(outline, palette.GOLD, 0.06)
        if filled
        else [strokes(outline, 0.05, palette.LIGHT_PENCIL)]
    )


def _lines(*lines: ArrayLike, colour: Colour = palette.INK, width: float = WIDTH) -> list[Mark]:
    return [strokes(wobbled(divided(line, 2), 0.02), width, colour) for line in lines]


def _solid(outline: ArrayLike, colour: Colour, width: float = 0.07) -> list[Mark]:
    return [shapes(outline, colour), strokes(closed(outline), width, palette.INK)]


def _rectangle(left: float, bottom: float, right: float, top: float) -> Floats:
    return np.array(Region(left, bottom, right, top).corners())


def _arrow(line: ArrayLike, colour: Colour = palette.INK) -> list[Mark]:
    shaft = np.asarray(line, float)
    dx, dy = shaft[-1] - shaft[-2]
    barbs = turned([(-0.2, 0.19), (0, 0), (-0.2, -0.19)], np.arctan2(dy, dx)) + shaft[-1]
    return _lines(shaft, barbs, colour=colour, width=0.1)


def _mirrored(name: str) -> list[Mark]:
    return [
        mark._replace(points=mark.points * (-1, 1))
        for mark in icon(name)
        if isinstance(mark, Strokes | Shapes)
    ]


def _pen() -> list[Mark]:
    barrel = turned(_rectangle(-0.28, -0.12, 0.58, 0.12), 0.8)
    cap = turned(_rectangle(0.3, -0.12, 0.58, 0.12), 0.8)
    nib = turned([(-0.28, -0.12), (-0.28, 0.12), (-0.62, 0)], 0.8)
    return _solid(barrel, _SKY) + _solid(cap, palette.BLUE) + _solid(nib, palette.WHITE)


def _eraser() -> list[Mark]:
    rubber, sleeve = _rectangle(-0.46, -0.21, 0.46, 0.21), _rectangle(-0.08, -0.21, 0.46, 0.21)
    return _solid(turned(rubber, 0.65), palette.ERASER) + _solid(turned(sleeve, 0.65), _SKY)


def _bin() -> list[Mark]:
    pail = _solid([(-0.25, -0.44), (0.25, -0.44), (0.33, 0.24), (-0.33, 0.24)], _PINK)
    slats = stamped([(0, -0.27), (0, 0.08)], [(-0.1, 0), (0.1, 0)])
    return (
        pail
        + _lines([(-0.43, 0.26), (0.43, 0.26)], arc(0.14, 0, pi, 6) + np.array([0, 0.3]))
        + _lines(slats, width=0.05)
    )


def _bulb() -> list[Mark]:
    glass = np.concatenate([arc(0.31, -0.7, pi + 0.7, 12), [(-0.12, -0.38), (0.12, -0.38)]])
    threads = [[(-0.12, -0.36), (0.12, -0.36)], [(-0.07, -0.47), (0.07, -0.47)]]
    return _solid(glass + np.array([0, 0.15]), _YELLOW) + _lines(threads)


def _eye() -> list[Mark]:
    lid = smoothed([(-0.52, 0), (-0.25, 0.32), (0.25, 0.32), (0.52, 0)])
    iris = _solid(arc(0.18), _LEAF, 0.05)
    return [
        *_solid(np.concatenate([lid, -lid]), palette.WHITE),
        *iris,
        dots((0, 0), 0.16, palette.INK),
    ]


def _camera() -> list[Mark]:
    reels = stamped(arc(0.16, count=11), [(-0.29, 0.29), (0.05, 0.29)])
    hood = [(0.2, -0.14), (0.5, -0.34), (0.5, 0.06)]
    return (
        _solid(reels, palette.WHITE)
        + _solid(hood, palette.WHITE)
        + _solid(_rectangle(-0.46, -0.38, 0.22, 0.1), _LILAC)
    )


def _lens(*signs: ArrayLike) -> list[Mark]:
    glass = _solid(arc(0.34), palette.WHITE) + _lines(*signs, [(0.26, -0.26), (0.52, -0.52)])
    return placed(glass, -0.08, 0.08)


def _speaker(*waves: ArrayLike) -> list[Mark]:
    cone = [(-0.47, -0.14), (-0.27, -0.14), (0, -0.37), (0, 0.37), (-0.27, 0.14), (-0.47, 0.14)]
    return _solid(cone, _AMBER) + _lines(*waves, width=0.07)


def _tortoise() -> list[Mark]:
    head = _solid(arc(0.12, count=9) + np.array([0.4, 0.04]), _LEAF)
    feet = _lines(stamped([(0, -0.12), (0, -0.28)], [(-0.3, 0), (0.13, 0)]), width=0.13)
    return head + feet + _solid(arc(0.4, 0, pi, 11) + np.array([-0.09, -0.12]), _LEAF)


def _frame() -> list[Mark]:
    corner = np.array([(0.18, 0.36), (0.45, 0.36), (0.45, 0.12)])
    corners = [corner * flip for flip in ((1, 1), (1, -1), (-1, 1), (-1, -1))]
    return _lines(corners) + _solid(_rectangle(-0.2, -0.13, 0.2, 0.13), _SKY, 0.05)


def _cog() -> list[Mark]:
    return _solid(arc(np.resize([0.47, 0.47, 0.33, 0.33], 29), count=29), _LILAC) + _solid(
        arc(0.13), palette.WHITE
    )


def _stopwatch() -> list[Mark]:
    crown = _lines([(0, 0.3), (0, 0.45)], [(-0.11, 0.47), (0.11, 0.47)])
    dial = _solid(arc(0.38), _AMBER) + _lines([(0, 0.22), (0, 0), (0.15, -0.1)])
    return crown + placed(dial, 0, -0.08)


def _ruler() -> list[Mark]:
    square = np.array([(-0.42, -0.42), (0.5, -0.42), (-0.42, 0.5)])
    return _solid(square, _LEAF) + _solid(square * 0.33 - 0.09, palette.WHITE, 0.05)


def _calendar() -> list[Mark]:
    leaf = _solid(_rectangle(-0.4, -0.42, 0.4, 0.36), palette.WHITE)
    rings = _lines(stamped([(0, 0.28), (0, 0.48)], [(-0.2, 0), (0.2, 0)]))
    day = shapes(hand.star(0.2) + np.array([0, -0.15]), palette.ORANGE)
    return [*leaf, *_solid(_rectangle(-0.4, 0.14, 0.4, 0.36), _PINK), *rings, day]


def _loop() -> list[Mark]:
    t = np.linspace(0, 2 * pi, 33)
    return _lines(
        np.stack([0.48 * np.cos(t), 0.22 * np.sin(2 * t)], axis=1),
        colour=palette.PURPLE,
        width=0.11,
    )


def _pointer() -> list[Mark]:
    tail = [(0.12, -0.3), (0.1, -0.8), (-0.1, -0.8), (-0.12, -0.3)]
    arrow = np.array([(0, 0.2), (0.32, -0.46), *tail, (-0.32, -0.46)]) + np.array([0, 0.3])
    return _solid(turned(arrow, 0.45), palette.WHITE)


def _disk() -> list[Mark]:
    case = _solid([(-0.4, -0.4), (0.4, -0.4), (0.4, 0.24), (0.24, 0.4), (-0.4, 0.4)], _SKY)
    labels = [_rectangle(-0.24, -0.4, 0.24, -0.05), _rectangle(-0.2, 0.16, 0.14, 0.4)]
    return case + _solid(labels, palette.WHITE, 0.05)


def _two_sheets() -> list[Mark]:
    leaf, shift = _rectangle(-0.27, -0.34, 0.27, 0.34), np.array([0.12, -0.11])
    return _solid(leaf - shift, _SKY) + _solid(leaf + shift, palette.WHITE)


def _clipboard() -> list[Mark]:
    board = _solid(_rectangle(-0.36, -0.46, 0.36, 0.36), _AMBER)
    leaf = _solid(_rectangle(-0.22, -0.32, 0.22, 0.22), palette.WHITE, 0.04)
    return board + leaf + _solid(_rectangle(-0.15, 0.24, 0.15, 0.46), palette.LIGHT_PENCIL)


def _looking_glass() -> list[Mark]:
    half = np.array([(-0.48, -0.33), (-0.15, -0.33), (-0.15, 0.36)])
    fold = _lines([(0, -0.46), (0, 0.48)], width=0.04)
    return _solid(half, _SKY) + _solid(half * (-1, 1), palette.WHITE) + fold


def _folder() -> list[Mark]:
    tab = [(0.45, 0.22), (0, 0.22), (-0.1, 0.36), (-0.45, 0.36)]
    return _solid([(-0.45, -0.34), (0.45, -0.34), *tab], _YELLOW)


def _runner() -> list[Mark]:
    return placed(body_marks(posed(poses.running(0), 0), "keen", -1, 0), 0, -0.6, 0.8)


_MINUS, _UPRIGHT = [(-0.15, 0), (0.15, 0)], [(0, -0.15), (0, 0.15)]
_CROSS = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]])

ICONS: dict[str, Callable[[], list[Mark]]] = {
    "pen": _pen,
    "platform": lambda: _lines([(-0.48, -0.02), (0.48, 0.02)], colour=palette.BLUE, width=0.13),
    "wall": lambda: _lines([(-0.02, -0.46), (0.02, 0.46)], colour=palette.BLUE, width=0.13),
    "ladder": lambda: symbols.ladders(_CELL, palette.BLUE, 0.11),
    "spring": lambda: placed(symbols.springs(_CELL, palette.BLUE), 0, 0.26, 1.4),
    "eraser": _eraser,
    "play": lambda: _solid(_TRIANGLE * 0.68, _LEAF),
    "pause": lambda: _solid(
        stamped(_rectangle(-0.1, -0.36, 0.1, 0.36), [(-0.2, 0), (0.2, 0)]), _AMBER
    ),
    "restart": lambda: _arrow(arc(0.37, 1.15 * pi, 2.85 * pi, 15)),
    "step_on": lambda: (
        _solid(_TRIANGLE * 0.52 - (0.1, 0), palette.WHITE) + _lines([(0.33, -0.33), (0.33, 0.33)])
    ),
    "step_back": lambda: _mirrored("step_on"),
    "faster": lambda: _solid(stamped(_TRIANGLE * (0.42, 0.52), [(-0.22, 0), (0.24, 0)]), _LEAF),
    "slower": _tortoise,
    "rewind": lambda: _solid(stamped(_TRIANGLE * (-0.42, 0.52), [(-0.24, 0), (0.22, 0)]), _AMBER),
    "undo": lambda: _arrow(smoothed([(-0.1, -0.36), (0.45, -0.36), (0.45, 0.2), (-0.42, 0.2)])),
    "redo": lambda: _mirrored("undo"),
    "clear": _bin,
    "hint": _bulb,
    "xray": _eye,
    "film": _camera,
    "overview": _frame,
    "zoom_in": lambda: _lens(_MINUS, _UPRIGHT),
    "zoom_out": lambda: _lens(_MINUS),
    "next": lambda: _arrow([(-0.42, -0.02), (0.42, 0.01)]),
    "back": lambda: _mirrored("next"),
    "sound": lambda: _speaker(arc(0.25, -0.7, 0.7, 6), arc(0.45, -0.8, 0.8, 8)),
    "mute": lambda: _speaker(_CROSS * 0.13 + (0.33, 0)),
    "help": lambda: [Writing("?", 0, -0.38, 1.2, palette.INK, "center", bold=True)],
    "settings": _cog,
    "select": _pointer,
    "block": lambda: one_cell("block", 0.8),
    "spikes": lambda: one_cell("spikes", 0.9),
    "stain": lambda: one_cell("stain", 0.72),
    "crumble": lambda: placed(one_cell("crumble"), 0, 0.66),
    "key": lambda: one_cell("key"),
    "door": lambda: placed(specimen(Element("door", 0, 0, 1, 2)), -0.26, -0.52, 0.52),
    "blot": lambda: one_cell("blot"),
    "start": _runner,
    "goal": lambda: placed(flag(Cell(0, 0), 0), -0.42, -0.5, 0.64),
    "save": _disk,
    "copy": _two_sheets,
    "paste": _clipboard,
    "mirror": _looking_glass,
    "folder": _folder,
    "plus": lambda: _lines(np.array([_MINUS, _UPRIGHT]) * 2.4, colour=palette.GREEN, width=0.14),
    "live": _stopwatch,
    "design": _ruler,
    "today": _calendar,
    "endless": _loop,
    "close": lambda: _lines(_CROSS * 0.3, colour=palette.RED, width=0.12),
    "tick": lambda: _lines(
        [(-0.36, 0), (-0.1, -0.32), (0.44, 0.42)], colour=palette.GREEN, width=0.14
    ),
}


@cache
def _drawn(name: str) -> list[Mark]:
    return ICONS[name]()
