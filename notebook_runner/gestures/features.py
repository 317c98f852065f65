"""Measures a drawing in ways that tell lines, ladders and springs from everything else.

Nothing here depends on the order of the strokes or on which end of one came first.
On arrays this small numpy's cost is by the call, so scales and axes are rows of one array.
"""

import cmath
import math
from operator import ne

import numpy as np

from notebook_runner.gestures.trace import SAMPLES, Floats, Line, Trace, corners

_CUTS = np.array([0.1, 0.3, 0.5, 0.7, 0.9])
_BANDS = len(_CUTS)
_SCALES = (1, 3, 9)
_SHARP = 1.0
"""Radians, over one scale's length of ink."""
_APART = np.triu(np.ones((SAMPLES // 2 - 1,) * 2, dtype=bool), 2)
_ORDER = np.arange(SAMPLES)
_BENDS = _ORDER + np.multiply.outer((0, 1, 2), _SCALES)[..., None]
"""The samples before, at and after every bend, a row for each scale."""
_BEND_FITS = _BENDS[2] < SAMPLES
_FIRST_BANDS = np.arange(4)[:, None] * _BANDS


def features(drawing: Trace) -> Floats:
    points = drawing.points
    inked = drawing.owners[1:] == drawing.owners[:-1]
    steps = (points[1:] - points[:-1]) * inked
    middle = complex(points.sum()) / SAMPLES
    centred = points - middle
    # A ladder lies along most of its ink. A spring lies along its greatest extent, or its chord.
    heading, spread = complex(steps @ steps), complex(centred @ centred)
    longest = drawing.strokes[int(drawing.lengths.argmax())]
    ends = complex(longest[0]), complex(longest[-1])
    strides, radii = np.abs(steps), np.abs(centred)
    inertia = float(radii @ radii)
    return np.array(
        [
            *_strokes(drawing),
            *_turning(drawing),
            *_ends(ends, points, middle),
            math.log1p(_crossings(points[::2], drawing.owners[::2])),
            abs(heading) / (strides @ strides),
            abs(spread) / inertia,
            heading.real / (abs(heading) + 1e-12),
            spread.real / (abs(spread) + 1e-12),
            math.sqrt(max(inertia * SAMPLES / radii.sum() ** 2 - 1, 0)),
            *_in_frames(points, steps, (cmath.phase(spread) / 2, cmath.phase(ends[1] - ends[0]))),
        ]
    )


def _strokes(drawing: Trace) -> list[float]:
    """How many there are, how long and straight, and how the two longest lie to the rest."""
    lengths: list[float] = drawing.lengths.tolist()
    ink = sum(lengths)
    chords = [complex(stroke[-1] - stroke[0]) for stroke in drawing.strokes]
    kept = sorted((n for n, length in enumerate(lengths) if length), key=lambda n: -lengths[n])
    straight = [abs(chords[n]) / lengths[n] for n in kept]
    squares = [chords[n] ** 2 / (abs(chords[n]) ** 2 + 1e-12) for n in kept]
    aligned = [(square * squares[0].conjugate()).real for square in squares]
    low, high = corners(drawing.points)
    rest = max(len(kept) - 2, 1)
    return [
        math.log(len(kept)),
        len(kept) == 1,
        len(kept) == 2,
        math.log(ink),
        (high - low).real,
        (high - low).imag,
        sum(map(abs, chords)) / ink,
        min(straight),
        sum(value > 0.85 for value in straight) / len(kept),
        *[*straight, 0, 0][:3],
        *[*(math.sqrt(lengths[n]) for n in kept), 0, 0][:3],
        *[*aligned, 0, 0][1:3],
        sum(aligned[2:]) / rest,
        sum(straight[2:]) / rest,
    ]


def _turning(drawing: Trace) -> list[float]:
    """At each scale: how much the pen turns, how much one way, and how often sharply."""
    before, at, after = drawing.points.take(_BENDS, mode="clip")
    within = (drawing.owners.take(_BENDS[2], mode="clip") == drawing.owners) & _BEND_FITS
    bends = (after - at) * (at - before).conjugate()
    turns = np.arctan2(bends.imag, bends.real) * within
    sizes = np.abs(turns)
    totals, nets = sizes.sum(axis=1).tolist(), turns.sum(axis=1).tolist()
    slight, sharpest = ((sizes < 0.2) & _BEND_FITS).sum(axis=1).tolist(), sizes.max(axis=1).tolist()
    left, is_sharp = turns > 0, sizes > _SHARP
    found: list[float] = []
    for row, scale in enumerate(_SCALES):
        total, net = totals[row] / scale, abs(nets[row]) / scale
        sharp = left[row][is_sharp[row]].tolist()
        found += [
            math.log1p(total),
            math.log1p(net),
            math.log1p(max(total - net, 0)),
            net / (total + 0.5),
            math.log1p(len(sharp) / scale),
            math.log1p(sum(map(ne, sharp, sharp[1:]))),
            slight[row] / SAMPLES,
            sharpest[row],
        ]
    return found


def _ends(ends: tuple[complex, complex], points: Line, middle: complex) -> list[float]:
    """Whether the pen got anywhere, and how straight it went apart from hooks at its ends."""
    trim = SAMPLES // 7
    inner = points[trim:-trim]
    ink = np.abs(inner[1:] - inner[:-1]).sum() + 1e-12
    from_middle = sorted(abs(end - middle) for end in ends)
    chord = abs(ends[1] - ends[0])
    return [chord, min(chord, 0.5), abs(inner[-1] - inner[0]) / ink, *from_middle]


def _crossings(points: Line, owners: np.ndarray) -> int:
    """How many times the ink crosses itself."""
    steps = (points[1:] - points[:-1]) * (owners[1:] == owners[:-1])
    left = (steps.conjugate()[:, None] * (points - points[:-1, None])).imag > 0
    straddles = left[:, 1:] != left[:, :-1]
    return int(np.count_nonzero(straddles & straddles.T & _APART))


def _in_frames(points: Line, steps: Line, angles: tuple[float, float]) -> list[float]:
    """Where the ink is and which way it goes, along each of two axes and across it."""
    # Four rows: along the first axis, across it, along the second, across it.
    turns = [cmath.rect(1, -angle) for angle in angles]
    spots, moves = (
        np.multiply.outer(line, turns).view(np.float64).T.copy() for line in (points, steps)
    )
    spots -= spots.min(axis=1, keepdims=True)
    extents = spots.max(axis=1) + 1e-3
    spots /= extents[:, None]
    travel, strides = np.abs(moves), np.abs(steps)
    ink = strides.sum()
    slants = np.arctan2(travel[1::2], travel[::2]) * (1.999 / math.pi)
    slanting = _banded(slants, np.array([strides, strides]) / ink).tolist()
    crossing = np.sqrt(_banded(spots[:, 1:], travel.take((1, 0, 3, 2), axis=0) / ink)).tolist()
    beyond = spots[:, None] > _CUTS[:, None]
    cuts = np.log1p(((beyond[..., 1:] != beyond[..., :-1]) & (strides > 0)).sum(axis=2)).tolist()
    size, gone, net = extents.tolist(), travel.sum(axis=1).tolist(), moves.sum(axis=1).tolist()
    progress = (spots @ (_ORDER - (SAMPLES - 1) / 2)).tolist()
    found: list[float] = []
    for along, across in ((0, 1), (2, 3)):
        found += [
            math.log(size[along] / size[across]),
            math.log1p(gone[along] / size[along]),
            math.log1p(gone[across] / size[across]),
            abs(net[along]) / (gone[along] + 1e-12),
            abs(progress[along]) / SAMPLES**2 * 12,
            *slanting[along // 2],
        ]
        for row in (along, across):
            found += _folded(cuts[row]) + _folded(crossing[row])
    return found


def _banded(places: Floats, amounts: Floats) -> Floats:
    """Each row's amounts, added up in equal bands of their places from 0 to 1."""
    rows = len(places)
    bands = (places * _BANDS).astype(np.intp) + _FIRST_BANDS[:rows]
    sums = np.bincount(bands.ravel(), amounts.ravel(), rows * _BANDS)
    return np.asarray(sums, np.float64).reshape(rows, _BANDS)


def _folded(bands: list[float]) -> list[float]:
    """Five values as they would be from either end: the lesser and greater of each pair."""
    first, second, middle, fourth, last = bands
    return [*sorted((first, last)), *sorted((second, fourth)), middle]
