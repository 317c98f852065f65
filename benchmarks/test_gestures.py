"""What it costs to read a drawing, beside dollarpy, and to put a stroke through the pen."""

import time
from itertools import cycle
from pathlib import Path
from statistics import median

import dollarpy
import numpy as np
import pytest

from notebook_runner import Piece, recognize
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.gestures.replaying import EMPTY_PAGE
from notebook_runner.gestures.sheet import Inked, Sheet
from notebook_runner.gestures.strokes import stroke_of
from notebook_runner.gestures.training.examples import read_corpus

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "gestures" / "dev.jsonl"
TEMPLATES = 20
"""For each label: as many as dollarpy needs for its 82% on these drawings."""


@pytest.fixture(scope="module")
def drawings():
    if not CORPUS.is_file():
        pytest.skip("the real drawings are not in ../shared")
    return [
        (
            sample.label,
            [[(point.real, point.imag) for point in line.tolist()] for line in sample.lines],
        )
        for sample in read_corpus(CORPUS)
    ]


def cloud(strokes):
    return [dollarpy.Point(x, y, n) for n, stroke in enumerate(strokes) for x, y in stroke]


def median_seconds(read, drawings):
    def seconds(drawing):
        start = time.perf_counter()
        read(drawing)
        return time.perf_counter() - start

    return median(map(seconds, drawings))


def test_real_drawings_beside_dollarpy(benchmark, drawings):
    templates = []
    for wanted in sorted({label for label, _ in drawings}):
        alike = [strokes for label, strokes in drawings if label == wanted]
        templates += [dollarpy.Template(wanted, cloud(each)) for each in alike[:TEMPLATES]]
    peer = dollarpy.Recognizer(templates)
    everything = cycle(strokes for _, strokes in drawings)
    benchmark.pedantic(lambda: recognize(next(everything)), rounds=len(drawings), warmup_rounds=5)

    some = [strokes for _, strokes in drawings[::200]]
    theirs = median_seconds(peer.recognize, map(cloud, some))
    ratio = theirs / median_seconds(recognize, some)
    benchmark.extra_info.update(dollarpy_seconds=theirs, times_as_fast=ratio)
    assert ratio >= 100


@pytest.fixture
def long_zigzag():
    along = np.linspace(0, 1, 10_000)
    return list(
        zip((10 + 2 * abs(along * 4 % 1 - 0.5)).tolist(), (5 + 2 * along).tolist(), strict=True)
    )


def test_reading_ten_thousand_points(benchmark, long_zigzag):
    assert benchmark(recognize, [long_zigzag]) == "spring"


def test_ten_thousand_points_through_the_pen(benchmark, long_zigzag):
    def afresh():
        stroke_of.cache_clear()
        return draw(EMPTY_PAGE, Sheet(), long_zigzag)

    assert benchmark(afresh).added.piece.kind == "spring"


def test_the_ghost_on_a_crowded_page(benchmark):
    walls = [Piece("wall", x, y, h=2) for x in range(1, 31) for y in (1, 5, 12, 16)]
    sheet = Sheet(tuple(Inked(wall, strokes_for(wall)) for wall in walls))
    (stroke,) = strokes_for(Piece("platform", 10, 8, w=6))
    assert benchmark(draw, EMPTY_PAGE, sheet, stroke).added.piece.kind == "platform"
