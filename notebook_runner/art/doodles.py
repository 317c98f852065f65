"""What somebody drew in the margin instead of listening. Each fits a unit circle."""

from collections.abc import Callable
from math import pi, tau

import numpy as np
from numpy.typing import ArrayLike

from notebook_runner.art import palette
from notebook_runner.art.hand import (
    arc,
    closed,
    dashes,
    divided,
    heart,
    smoothed,
    star,
    turned,
    wobbled,
)
from notebook_runner.art.marks import Colour, Mark, dots, shapes, strokes, thinned

_YELLOW, _SKY, _PINK, _LEAF, _AMBER, _LILAC = palette.CRAYONS


def _pencil(*lines: ArrayLike) -> list[Mark]:
    return [strokes(wobbled(divided(line, 2), 0.04), 0.06, palette.PENCIL) for line in lines]


def _crayon(outline: ArrayLike, colour: Colour) -> Mark:
    """Colouring-in that misses the lines a little."""
    return shapes(np.add(outline, (0.06, -0.05)), thinned(colour, 0.5))


def sun() -> list[Mark]:
    rays = np.stack([arc(0.68, count=12), arc(np.resize([1, 0.86], 12), count=12)], axis=1)[:-1]
    smile = arc(0.27, pi * 1.15, pi * 1.85, 7)
    eyes = dots([(-0.17, 0.12), (0.17, 0.12)], 0.11, palette.PENCIL)
    return [_crayon(arc(0.52), _YELLOW), *_pencil(arc(0.5), rays, smile), eyes]


def cloud() -> list[Mark]:
    puffs = [
        arc(0.28, 1.5 * pi, 0.45 * pi, 8) + np.array([-0.65, -0.05]),
        arc(0.42, pi, 0.12 * pi, 9) + np.array([-0.16, 0.22]),
        arc(0.27, 0.75 * pi, 0, 7) + np.array([0.42, 0.16]),
        arc(0.24, 0.5 * pi, -0.5 * pi, 7) + np.array([0.72, -0.09]),
    ]
    outline = closed(np.concatenate(puffs))
    return [_crayon(outline, thinned(_SKY, 0.5)), *_pencil(outline)]


def paper_plane() -> list[Mark]:
    wings = [(0.95, 0.7), (-0.45, 0.3), (0.0, 0.1), (0.5, -0.25), (0.95, 0.7), (0.0, 0.1)]
    keel = [(0.0, 0.1), (0.05, -0.3), (0.22, -0.06)]
    wake = dashes(smoothed([(-0.15, -0.2), (-0.8, -0.4), (-0.2, -0.9), (-0.9, -0.95)]), 0.12, 0.14)
    return [_crayon(wings[:4], _SKY), *_pencil(wings, keel, wake)]


def snail() -> list[Mark]:
    shell = arc(np.linspace(0.04, 0.55, 44), pi / 2, 5.5 * pi, 44) + np.array([-0.2, 0.08])
    body = smoothed(
        [(-0.95, -0.55), (0.7, -0.6), (0.9, 0.15), (0.5, 0.2), (0.5, -0.3), (0.2, -0.3)]
    )
    horns = [[(0.62, 0.15), (0.52, 0.5)], [(0.76, 0.12), (0.9, 0.46)]]
    tips = dots([horn[1] for horn in horns], 0.14, palette.PENCIL)
    return [
        _crayon(arc(0.48) + np.array([-0.24, 0.08]), _AMBER),
        *_pencil(shell, body, horns),
        tips,
    ]


def flower() -> list[Mark]:
    head = np.array([0, 0.42])
    petals = arc(0.26 + 0.28 * np.abs(np.sin(np.linspace(0, 6 * pi, 49))), count=49) + head
    stem = smoothed([(0, 0.1), (0.14, -0.45), (-0.05, -1)])
    leaf = smoothed([(0.06, -0.62), (0.25, -0.25), (0.68, -0.28), (0.45, -0.65), (0.06, -0.62)])
    colouring = [_crayon(petals, _PINK), _crayon(leaf, _LEAF)]
    return [*colouring, *_pencil(petals, arc(0.13, count=9) + head, stem, leaf)]


def cat() -> list[Mark]:
    ears = [(0.6, 0.2), (0.58, 0.8), (0.22, 0.5), (-0.22, 0.5), (-0.58, 0.8), (-0.6, 0.2)]
    face = closed(np.concatenate([ears, arc(0.63, pi, tau, 11) * (1, 0.85)]))
    whiskers = np.array([[(0.4, -0.1), (0.98, 0.02)], [(0.4, -0.2), (0.95, -0.32)]])
    mouth = [(-0.2, -0.2), (-0.1, -0.29), (0, -0.14), (0.1, -0.29), (0.2, -0.2)]
    eyes = dots([(-0.25, 0.12), (0.25, 0.12), (0, -0.1)], 0.13, palette.PENCIL)
    return [_crayon(face, _AMBER), *_pencil(face, whiskers, whiskers * (-1, 1), mouth), eyes]


def planet() -> list[Mark]:
    ring = turned(arc(1, 0.68 * pi, 2.32 * pi, 25) * (1, 0.27), 0.35)
    spark = star(0.2, 4, 0.3) + np.array([-0.65, 0.72])
    return [_crayon(arc(0.54), _LILAC), *_pencil(arc(0.54), ring, spark)]


def noughts_and_crosses() -> list[Mark]:
    bars = np.array([[(-0.27, -0.8), (-0.27, 0.8)], [(0.27, -0.8), (0.27, 0.8)]])
    cross = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]) * 0.13
    crosses = [cross + step for step in (-0.55, 0, 0.55)]
    noughts = [arc(0.14, count=9) + at for at in np.array([(-0.55, 0.55), (0.55, 0)])]
    win = strokes([(-0.7, -0.7), (0.7, 0.7)], 0.3, palette.HIGHLIGHTER)
    return [win, *_pencil(bars, bars[..., ::-1], *crosses, *noughts)]


def sweetheart() -> list[Mark]:
    shaft = [[(-0.95, -0.5), (-0.2, -0.1)], [(0.55, 0.3), (0.98, 0.53)]]
    tip = [(0.72, 0.56), (0.98, 0.53), (0.86, 0.3)]
    return [_crayon(heart(0.6), _PINK), *_pencil(heart(0.6), shaft, tip)]


def stars() -> list[Mark]:
    big = turned(star(0.6), 0.2) + np.array([-0.2, 0.25])
    small = turned(star(0.32), -0.3) + np.array([0.55, -0.55])
    return [_crayon(big, _YELLOW), _crayon(small, _YELLOW), *_pencil(big, small)]


DOODLES: tuple[Callable[[], list[Mark]], ...] = (
    sun, snail, paper_plane, flower, noughts_and_crosses, cat, stars, cloud, sweetheart, planet,
)  # fmt: skip
