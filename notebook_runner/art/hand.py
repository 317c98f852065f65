"""The unsteady hand that holds the pen, and the simple curves that it draws.

Its tremor is a function of place alone. So lines that meet still meet, a part of a page looks the
same as it does in the whole, and nothing shimmers from frame to frame.
"""

from collections.abc import Iterable
from math import pi, tau

import numpy as np
from numpy.typing import ArrayLike

from notebook_runner.art.marks import Colour, Floats, Mark, Strokes, strokes

NIB = 0.085
"""The width of a ballpoint line."""
FINE_NIB = 0.045

_WAVES = np.array([[1.3, 2.9, 6.1, 1.7, 3.7, 7.3], [1.9, -3.3, 5.3, -1.1, 2.3, -6.7]])
_WAVE_SHARES = np.array([[0.55, 0], [0.3, 0], [0.2, 0], [0, 0.55], [0, 0.3], [0, 0.2]])


def wobbled(points: ArrayLike, amount: float = 0.035, seed: float = 0.0) -> Floats:
    """The points, each pushed aside by up to about `amount`."""
    exact = np.asarray(points, float)
    waves = np.sin((exact @ _WAVES + seed * np.arange(1, 7)).astype(np.float32))
    moved: Floats = exact + waves @ (_WAVE_SHARES * amount)
    return moved


def chance(places: ArrayLike, seed: float = 0.0) -> Floats:
    """A number from 0 to 1 for each point, always the same for that point and seed."""
    scrambled: Floats = np.sin(np.asarray(places, float) @ (12.9898, 78.233) + seed) * 43758.5453
    return scrambled % 1


def divided(points: ArrayLike, parts: int) -> Floats:
    """The lines with each segment cut into parts, which gives the wobble something to bend."""
    lines = np.asarray(points, float)
    count = lines.shape[-2]
    along = np.linspace(0, count - 1, (count - 1) * parts + 1)
    weights = np.maximum(0, 1 - np.abs(along[:, None] - np.arange(count)))
    cut: Floats = weights @ lines
    return cut


def ballpoint(points: ArrayLike, colour: Colour, width: float = NIB, parts: int = 3) -> list[Mark]:
    """Lines gone over twice, so that they swell and thin as a real pen's do."""
    lines = divided(points, parts)
    return [
        strokes(wobbled(lines), width, colour),
        strokes(wobbled(lines, 0.05, seed=2), width * 0.55, colour),
    ]


def stamped(motif: ArrayLike, places: ArrayLike) -> Floats:
    """A copy of the motif, which is a line or several, at each place."""
    lines = np.asarray(motif, float)
    copies: Floats = np.asarray(places, float).reshape(-1, 1, 1, 2) + lines
    return copies.reshape(-1, *lines.shape[-2:])


def turned(points: ArrayLike, angle: float) -> Floats:
    """The points turned anticlockwise about (0, 0)."""
    cos, sin = np.cos(angle), np.sin(angle)
    spun: Floats = np.asarray(points, float) @ np.array([[cos, sin], [-sin, cos]])
    return spun


def arc(radius: ArrayLike, start: float = 0, end: float = tau, count: int = 21) -> Floats:
    """Points round (0, 0): by default, a closed circle. The radius may differ for each."""
    angles = np.linspace(start, end, count)
    radii = np.asarray(radius, float)
    return np.stack([radii * np.cos(angles), radii * np.sin(angles)], axis=1)


def star(radius: float, tips: int = 5, waist: float = 0.48) -> Floats:
    """A closed star round (0, 0), with a tip straight up."""
    count = 2 * tips + 1
    return arc(np.resize([radius, radius * waist], count), pi / 2, pi / 2 + tau, count)


def heart(radius: float) -> Floats:
    """A closed heart round (0, 0)."""
    t = np.linspace(0, tau, 25)
    height = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t) + 2
    return np.stack([radius * np.sin(t) ** 3, radius * height / 16], axis=1)


def closed(points: ArrayLike) -> Floats:
    """The lines, each carried on to its own first point."""
    lines = np.asarray(points, float)
    return np.concatenate([lines, lines[..., :1, :]], axis=-2)


def smoothed(points: ArrayLike, rounds: int = 2) -> Floats:
    """One line with its corners cut off (Chaikin's method). Its ends stay where they are."""
    line = np.asarray(points, float)
    for _ in range(rounds):
        cuts = np.stack([line[:-1] * 3 + line[1:], line[:-1] + line[1:] * 3], axis=1) / 4
        line = np.concatenate([line[:1], cuts.reshape(-1, 2), line[-1:]])
    return line


def distances(line: Floats) -> Floats:
    """How far along one line each of its points is."""
    return np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])


def points_at(line: Floats, along: ArrayLike) -> Floats:
    """The points at those distances along one line."""
    wanted, known = np.asarray(along, float), distances(line)
    return np.stack([np.interp(wanted, known, axis) for axis in line.T], axis=-1)


def dashes(points: ArrayLike, dash: float, gap: float) -> Floats:
    """One line as a batch of dashes."""
    line = np.asarray(points, float)
    starts = np.arange(0, distances(line)[-1], dash + gap)
    return points_at(line, starts[:, None] + (0, dash))


def traced(marks: Iterable[Mark], share: float) -> list[Mark]:
    """The strokes as they stand when a pen has drawn that share of them, one after another."""
    lines = [(line, mark) for mark in marks if isinstance(mark, Strokes) for line in mark.points]
    left = share * sum(distances(line)[-1] for line, _ in lines)
    drawn: list[Mark] = []
    for line, mark in lines:
        if left <= 0:
            break
        along = distances(line)
        drawn.append(strokes(points_at(line, np.minimum(along, left)), mark.width, mark.colour))
        left -= along[-1]
    return drawn
