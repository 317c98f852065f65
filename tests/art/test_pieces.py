from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from notebook_runner.art.hand import distances, traced
from notebook_runner.art.pieces import Look, piece_marks, piece_region, wet_ink
from notebook_runner.engine.level import Piece
from tests.art.pages import painted

PIECES = [
    Piece("platform", 3, 4, w=5),
    Piece("wall", 3, 4, h=3),
    Piece("ladder", 3, 4, h=4),
    Piece("spring", 3, 4),
]
PLACE = st.integers(-5000, 5000).map(lambda hundredths: hundredths / 100)
SCRIBBLES = st.lists(st.lists(st.tuples(PLACE, PLACE), max_size=12), max_size=4)


@given(st.sampled_from(PIECES), SCRIBBLES)
def test_any_handwriting_is_laid_where_the_piece_acts(piece, handwriting):
    marks = piece_marks(piece, "ink", handwriting)
    points = np.concatenate([mark.points.reshape(-1, 2) for mark in marks])
    bounds = np.reshape(piece_region(piece), (2, 2))
    assert np.allclose([points.min(axis=0), points.max(axis=0)], bounds, atol=0.12)


def test_a_platform_keeps_the_waver_of_its_stroke():
    x = np.linspace(0, 5, 40)
    for side in (1, -1):
        bowed = np.stack([x, side * 0.3 * np.sin(x / 5 * np.pi) + 0.2 * x], axis=1)
        (line,) = piece_marks(PIECES[0], "ink", [bowed])[0].points
        assert side * (line[len(line) // 2, 1] - 4) > 0.05


@pytest.mark.parametrize("piece", PIECES)
def test_every_look_differs_in_grey(piece):
    greys = [painted(piece_marks(piece, look)).mean(axis=2) for look in get_args(Look)]
    assert all((np.abs(one - other) > 25).sum() > 20 for one, other in combinations(greys, 2))


@pytest.mark.parametrize("share", [0, 0.2, 0.5, 0.9, 1])
def test_tracing_draws_that_share_of_the_length(share):
    marks = wet_ink([(0, 0), (3, 0), (3, 1)]) + wet_ink([(0, 2), (6, 2)])
    assert sum(distances(mark.points[0])[-1] for mark in traced(marks, share)) == pytest.approx(
        10 * share
    )
