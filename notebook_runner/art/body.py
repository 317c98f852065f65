"""The stick figure's body and face, wherever his joints happen to be."""

from cmath import rect
from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin
from typing import Literal, NamedTuple

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.marks import Floats, Mark, dots, strokes
from notebook_runner.art.poses import HEAD_RADIUS

Mood = Literal["keen", "alarmed", "glad", "puzzled", "dazed"]
Limb = tuple[complex, complex, complex]
"""From the trunk, through the knee or elbow, to the foot or hand."""

LIMB_WIDTH = 0.075


class Body(NamedTuple):
    """His joints on the page, as x + yj."""

    hip: complex
    neck: complex
    head: complex
    arms: tuple[Limb, Limb]
    legs: tuple[Limb, Limb]
    facing: float
    """From -1 for left to 1 for right; between them as he turns."""


def _curve(middle: complex, radius: float, start: float, end: float) -> list[complex]:
    return [middle + rect(radius, pi * (start + (end - start) * step / 5)) for step in range(6)]


# Faces are in head radii, looking right: the size of the eyes, then the other lines.
_EYES = (0.08 + 0.16j, 0.6 + 0.16j)
_FACES: dict[Mood, tuple[float, list[list[complex]]]] = {
    "keen": (0.3, [_curve(0.26 - 0.12j, 0.42, 1.15, 1.75)]),
    "alarmed": (0.4, [_curve(0.3 - 0.45j, 0.19, 0, 2)]),
    "glad": (
        0,
        [*(_curve(eye - 0.1j, 0.17, 0, 1) for eye in _EYES), _curve(0.3 - 0.2j, 0.42, 1, 2)],
    ),
    "puzzled": (0.3, [[0.05 - 0.48j, 0.55 - 0.36j]]),
    "dazed": (
        0,
        [
            *([eye - arm, eye + arm] for eye in _EYES for arm in (0.15 + 0.17j, 0.15 - 0.17j)),
            _curve(0.3 - 0.7j, 0.3, 0.2, 0.8),
        ],
    ),
}
_HAIR = ([0.25 + 0.95j, 0.1 + 1.45j], [-0.1 + 1j, -0.45 + 1.42j], [-0.45 + 0.88j, -0.9 + 1.15j])


def as_points(points: Sequence[complex] | Sequence[Sequence[complex]]) -> Floats:
    array = np.array(points, complex)
    return array.view(float).reshape(*array.shape, 2)


def _segments(lines: Sequence[Sequence[complex]]) -> Floats:
    return as_points([pair for line in lines for pair in pairwise(line)])


def body_marks(body: Body, mood: Mood, wind: complex, time: float) -> list[Mark]:
    """`wind` is the way his scarf streams, at most 1 long."""
    up = (body.head - body.neck) / (abs(body.head - body.neck) or 1)

    def on_head(point: complex) -> complex:
        # Half-way through a turn he looks out of the page, with his eyes still apart.
        side = 1 if body.facing >= 0 else -1
        across = (point.real - 0.34 * (1 - abs(body.facing))) * side
        return body.head + complex(across, point.imag) * up * -1j * HEAD_RADIUS

    eye_size, features = _FACES[mood]
    face = [[on_head(point) for point in line] for line in (*features, *_HAIR)]
    shoes = [(foot, foot + 0.08 * body.facing) for _, _, foot in body.legs]
    limbs = _segments([(body.hip, body.neck), *body.arms, *body.legs, *shoes])
    collar = (body.neck + 0.075j * up, body.neck - 0.075j * up)
    head = as_points([body.head])
    marks: list[Mark] = [
        # A rim of bare paper keeps him readable against hatching and ladders.
        strokes(limbs, LIMB_WIDTH + 0.07, palette.PAPER),
        strokes(_segments([_scarf(body.neck, wind, time)]), 0.095, palette.RED),
        strokes(limbs, LIMB_WIDTH, palette.INK),
        dots(head, 2 * HEAD_RADIUS + 0.06, palette.INK),
        dots(head, 2 * HEAD_RADIUS - 0.05, palette.WHITE),
        strokes(_segments(face), 0.034, palette.INK),
        strokes(_segments([collar]), 0.1, palette.RED),
    ]
    if eye_size:
        eyes = as_points([on_head(eye) for eye in _EYES])
        marks.append(dots(eyes, eye_size * HEAD_RADIUS, palette.INK))
    return marks


def _scarf(neck: complex, wind: complex, time: float) -> list[complex]:
    hang = wind - 0.8j * (1 - abs(wind)) - 0.12j
    hang /= abs(hang) or 1
    flutter = 0.016 * (0.3 + abs(wind))
    return [
        neck + hang * complex(0.085 * n, flutter * n * sin(n * 1.2 - time * 2)) for n in range(7)
    ]
