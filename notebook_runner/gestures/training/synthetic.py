"""Made-up drawings of what the corpus lacks, and the ways in which any drawing may vary."""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from notebook_runner.gestures.network import Shape
from notebook_runner.gestures.trace import Line, corners


def straight_line(random: Generator) -> list[Line]:
    """At any angle, bowed or wavering, and often with a hook where the pen landed or lifted."""
    along = np.linspace(0, 1, 40)
    line = along + 1j * random.normal(0, 0.04) * np.sin(along * math.pi)
    line += 1j * random.uniform(0, 0.012) * np.sin(along * random.uniform(3, 20))
    hooks = [random.uniform(0.02, 0.13) * _heading(random) * (random.random() < 0.4) for _ in "ab"]
    return [np.array([line[0] + hooks[0], *line, line[-1] + hooks[1]]) * _heading(random)]


def sketched_line(random: Generator) -> list[Line]:
    """Gone over again without lifting the pen, wholly or in part."""
    turns = [0, 1, random.uniform(0, 0.7), random.uniform(0.8, 1)][: random.integers(3, 5)]
    return [(np.array(turns) + 1j * random.normal(0, 0.015, len(turns))) * _heading(random)]


def plain_ladder(random: Generator) -> list[Line]:
    """From a bare H to six rungs."""
    width = random.uniform(0.12, 0.75)
    count = random.choice([1, 1, 1, 2, 3, 4, 6])
    heights = (np.arange(count) + 1 + random.uniform(-0.25, 0.25, count)) / (count + 1)
    paths = [[0, 1j], [width, width + 1j], *([1j * y, width + 1j * y] for y in heights)]
    return [np.array(path) + _scatter(random, 2, 0.07 * width) for path in paths]


def unlifted_ladder(random: Generator) -> list[Line]:
    """One stroke: up a rail, then down the other, with each rung gone over and back."""
    width, count = random.uniform(0.2, 0.6), random.integers(2, 6)
    heights = 1j * (1 - (np.arange(count) + 0.7) / (count + 0.4))
    style = random.integers(3)
    if style == 0:  # Both rails, then the rungs as a square wave back up.
        wave = [
            side * width + height
            for number, height in enumerate(heights[::-1])
            for side in ((1, 0), (0, 1))[number % 2]
        ]
        path = [0, 1j, width + 1j, width, *wave]
    else:
        start = [1j, heights[0], width + heights[0], width + 1j] if style == 1 else [1j, width + 1j]
        rungs = heights[1:] if style == 1 else heights
        path = [0, *start, *(y + x for y in rungs for x in (width, 0, width)), width]
    return [np.array(path) + _scatter(random, len(path), 0.012)]


def even_coil(random: Generator) -> list[Line]:
    turns = random.uniform(2.5, 7)
    angles = np.linspace(0, turns * 2 * math.pi, 160) + random.uniform(0, 6.3)
    width = random.uniform(0.12, 0.5)
    loops = width * (np.cos(angles) + 1j * random.uniform(0.25, 0.8) * np.sin(angles))
    return [(loops + 1j * np.linspace(0, 1, 160)) * _heading(random)]


def even_zigzag(random: Generator) -> list[Line]:
    count = int(random.integers(4, 11))
    width = random.uniform(0.25, 1.3)
    path = np.arange(count) % 2 * width + 1j * np.linspace(0, 1, count)
    return [(path + _scatter(random, count, 0.1 / count)) * _heading(random)]


def near_miss(random: Generator) -> list[Line]:
    """Corners, cups, tables, crosses and lone rails: pieces side by side, or half a ladder."""
    w, h = random.uniform(0.45, 1.3), random.uniform(0.2, 0.8) * 1j
    choices: list[list[list[complex]]] = [
        [[1j, 0, w]], [[1j, w / 2, w + 1j]], [[1j, 0, w, w + 1j]], [[0, 1j], [w, w + 1j]],
        [[0, 1j], [w, w + 1j], [1j, w + 1j]], [[0, 1j], [w, w + 1j], [0, w]],
        [[0, 1j], [h - w / 2, h + w / 2]], [[0, 1j], [1j, w + 1j]], [[0, w + 1j], [w, 1j]],
        [[0, 1j, w + 1j, w, 0]], [[0, 1j], [w, w + 1j], [1j, w + 1j], [0, w]],
    ]  # fmt: skip
    paths = choices[random.integers(len(choices))]
    return [np.array(path) + _scatter(random, len(path), 0.015) for path in paths]


def stray_lines(random: Generator) -> list[Line]:
    """Three or four lines near each other, no two of them parallel: a few tries at something."""
    count = int(random.integers(3, 5))
    angles = (np.arange(count) + random.uniform(-0.15, 0.15, count)) * math.pi / count
    halves = np.exp(1j * angles) * _heading(random) * random.uniform(0.2, 0.5, count)
    middles = _scatter(random, count, random.uniform(0.02, 0.3))
    return list(np.stack([middles - halves, middles + halves], axis=1))


MAKERS: tuple[tuple[Shape, Callable[[Generator], list[Line]], int], ...] = (
    ("line", straight_line, 2000),
    ("line", sketched_line, 500),
    ("ladder", plain_ladder, 900),
    ("ladder", unlifted_ladder, 700),
    ("spring", even_coil, 600),
    ("spring", even_zigzag, 600),
    ("doodle", near_miss, 1500),
    ("doodle", stray_lines, 700),
)
"""Each shape, its maker, and how many of them are trained on."""


def varied(lines: list[Line], random: Generator, spin: float) -> list[Line]:
    """As another hand might draw it: mirrored, turned by about `spin` radians, and stretched."""
    stretch, lean = math.exp(random.normal(0, 0.13)), random.normal(0, 0.08)
    turn = np.exp(1j * random.normal(0, spin))
    mirror = random.choice([-1, 1])
    return [
        (mirror * (line.real * stretch + lean * line.imag) + 1j * line.imag) * turn
        for line in lines
    ]


def through_a_pointer(lines: list[Line], random: Generator) -> list[Line]:
    """As some device might report it: at any polling rate, with jitter, and in whole pixels."""
    low, high = corners(np.concatenate(lines))
    pixels = math.exp(random.uniform(math.log(25), math.log(400)))
    spacing = math.exp(random.uniform(math.log(0.002), math.log(0.04))) * pixels
    jitter = random.choice([0, 0.002, 0.005, 0.01]) * pixels
    polled = []
    for line in lines:
        line = line / abs(high - low) * pixels
        along = np.concatenate(([0], np.abs(np.diff(line)).cumsum()))
        stops = np.linspace(0, along[-1], int(along[-1] / spacing) + 2)
        polled.append(
            (np.interp(stops, along, line) + _scatter(random, len(stops), jitter)).round()
        )
    return polled


def _heading(random: Generator) -> complex:
    return complex(np.exp(2j * math.pi * random.random()))


def _scatter(random: Generator, count: int, spread: float) -> Line:
    return random.normal(0, spread, count) + 1j * random.normal(0, spread, count)
