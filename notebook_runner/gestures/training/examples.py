"""The corpus, and the examples that are made from it and beside it."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from notebook_runner.gestures.features import features
from notebook_runner.gestures.network import SHAPES, Shape
from notebook_runner.gestures.trace import Floats, Line, as_lines, trace
from notebook_runner.gestures.training.synthetic import MAKERS, through_a_pointer, varied

FOLDS = 5
IN_EVERY_FOLD = -1
_SHAPE_OF: dict[str, Shape] = {
    "platform": "line", "wall": "line", "ladder": "ladder", "spring": "spring", "none": "doodle",
}  # fmt: skip
_COPIES: dict[Shape, int] = {"line": 8, "ladder": 24, "spring": 24, "doodle": 12}


class Sample(NamedTuple):
    """One real drawing."""

    label: str
    lines: list[Line]
    fold: int


class Examples(NamedTuple):
    features: Floats
    shapes: NDArray[np.intp]
    folds: NDArray[np.intp]


def read_corpus(path: Path) -> list[Sample]:
    samples = []
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        # A rail is the first stroke of a ladder, so the two must share a fold.
        fold = zlib.crc32(record["id"].removesuffix("-rail").encode()) % FOLDS
        samples.append(Sample(record["label"], as_lines(record["strokes"]), fold))
    return samples


def examples(samples: list[Sample], random: Generator) -> Examples:
    """Each sample as it is and varied many times, and the made-up drawings."""
    drawings: list[tuple[list[Line], Shape, int]] = []
    for label, lines, fold in samples:
        shape = _SHAPE_OF[label]
        drawings.append((lines, shape, fold))
        # A ladder has an up; a zigzag or a one-stroke doodle is the same at any angle.
        spin = 0.13 if len(lines) > 1 else 0.5
        for copy in range(_COPIES[shape]):
            other = varied(lines, random, spin)
            drawings.append((through_a_pointer(other, random) if copy % 2 else other, shape, fold))
    for shape, make, count in MAKERS:
        for _ in range(count):
            made = through_a_pointer(varied(make(random), random, 0.1), random)
            drawings.append((made, shape, IN_EVERY_FOLD))
    rows = [
        (features(drawing), SHAPES.index(shape), fold)
        for lines, shape, fold in drawings
        if (drawing := trace(lines))
    ]
    return Examples(*map(np.array, zip(*rows, strict=True)))
