"""Measures a drawing in ways that tell lines, ladders and springs from everything else.

Nothing here depends on the order of the strokes or on which end of one came first.
"""

import math

import numpy as np

from notebook_runner.gestures.trace import SAMPLES, Floats, Line, Trace, corners

_CUTS = np.array([0.1, 0.3, 0.5, 0.7, 0.9])
_BANDS = len(_CUTS)
_SCALES = (1, 3, 9)
_SHARP = 1.0
"""Radians, over one scale's length of ink."""
_APART = np.triu(np.ones((SAMPLES // 2 - 1,) * 2, dtype=bool), 2)


def features(drawing: Trace) -> Floats:
    points = drawing.points
    inked = drawing.owners[1:] == drawing.owners[:-1]
    steps = (points[1:] - points[:-1]) * inked
    centred = points - points.mean()
    # A ladder lies along most of its ink. A spring lies along its greatest extent, or its chord.
    heading, spread = (steps * steps).sum(), (centred * centred).sum()
    longest = drawing.strokes[int(drawing.lengths.argmax())]
    measures = [
        *_strokes(drawing),
        *_turning(drawing),
        *_ends(longest, points),
        math.log1p(_crossings(points[::2], drawing.owners[::2])),
        abs(heading) / (np.abs(steps) ** 2).sum(),
        abs(spread) / (np.abs(centred) ** 2).sum(),
        heading.real / (abs(heading) + 1e-12),
        spread.real / (abs(spread) + 1e-12),
        np.abs(centred).std() / np.abs(centred).mean(),
    ]
    frames = (np.angle(spread) / 2, np.angle(longest[-1] - longest[0]))
    return np.concatenate([measures, *(_in_frame(points, steps, angle) for angle in frames)])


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
    found: list[float] = []
    for scale in _SCALES:
        points, owners = drawing.points, drawing.owners
        steps = points[scale:] - points[:-scale]
        within = owners[2 * scale :] == owners[: -2 * scale]
        turns = np.angle(steps[scale:] * steps[:-scale].conjugate()) * within
        sizes = np.abs(turns)
        total, net = sizes.sum() / scale, abs(turns.sum()) / scale
        sharp = np.sign(turns[sizes > _SHARP])
        found += [
            math.log1p(total),
            math.log1p(net),
            math.log1p(max(total - net, 0)),
            net / (total + 0.5),
            math.log1p(len(sharp) / scale),
            math.log1p(np.count_nonzero(sharp[1:] != sharp[:-1])),
            np.count_nonzero(sizes < 0.2) / SAMPLES,
            sizes.max(),
        ]
    return found


def _ends(longest: Line, points: Line) -> list[float]:
    """Whether the pen got anywhere, and how straight it went apart from hooks at its ends."""
    trim = SAMPLES // 7
    inner = points[trim:-trim]
    ink = np.abs(inner[1:] - inner[:-1]).sum() + 1e-12
    from_middle = np.abs(longest[[0, -1]] - points.mean())
    chord = abs(longest[-1] - longest[0])
    return [chord, min(chord, 0.5), abs(inner[-1] - inner[0]) / ink, *np.sort(from_middle)]


def _crossings(points: Line, owners: np.ndarray) -> int:
    """How many times the ink crosses itself."""
    steps = (points[1:] - points[:-1]) * (owners[1:] == owners[:-1])
    left = (steps.conjugate()[:, None] * (points - points[:-1, None])).imag > 0
    straddles = left[:, 1:] != left[:, :-1]
    return int(np.count_nonzero(straddles & straddles.T & _APART))


def _in_frame(points: Line, steps: Line, angle: float) -> Floats:
    """Where the ink is and which way it goes, along an axis and across it."""
    turn = complex(math.cos(angle), -math.sin(angle))
    points, steps = points * turn, steps * turn
    low, high = corners(points)
    size = high - low + 1e-3 + 1e-3j
    along, across = (points.real - low.real) / size.real, (points.imag - low.imag) / size.imag
    forward, sideways = np.abs(steps.real), np.abs(steps.imag)
    ink = np.abs(steps).sum()
    slants = (np.arctan2(sideways, forward) * (1.999 * _BANDS / math.pi)).astype(np.intp)
    profiles = [np.bincount(slants, np.abs(steps), _BANDS) / ink]
    for place, crossing in ((along, sideways), (across, forward)):
        beyond = place > _CUTS[:, None]
        cuts = ((beyond[:, 1:] != beyond[:, :-1]) & (steps != 0)).sum(axis=1)
        bands = (place[1:] * _BANDS).astype(np.intp)
        profiles += [_folded(np.log1p(cuts))]
        profiles += [_folded(np.sqrt(np.bincount(bands, crossing, _BANDS) / ink))]
    overall = [
        math.log(size.real / size.imag),
        math.log1p(forward.sum() / size.real),
        math.log1p(sideways.sum() / size.imag),
        abs(steps.real.sum()) / (forward.sum() + 1e-12),
        abs(np.dot(along - along.mean(), np.arange(SAMPLES))) / SAMPLES**2 * 12,
    ]
    return np.concatenate([overall, *profiles])


def _folded(bands: Floats) -> Floats:
    """Five values as they would be from either end: the lesser and greater of each pair."""
    first, second, middle, fourth, last = bands.tolist()
    return np.array([*sorted((first, last)), *sorted((second, fourth)), middle])
