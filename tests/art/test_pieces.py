from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from notebook_runner.art.hand import distances, traced
from notebook_runner.art.pieces import Look, piece_marks, piece_region, symbol, wet_ink
from notebook_runner.engine.level import Piece
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.replaying import EMPTY_PAGE
from notebook_runner.gestures.sheet import Sheet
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


@pytest.mark.parametrize(
    "piece",
    [
        *PIECES,
        Piece("platform", 9, 7),
        Piece("wall", 9, 7),
        Piece("ladder", 9, 7, h=2),
        Piece("ladder", 9, 7, h=8),
        Piece("spring", 20, 11),
    ],
)
def test_tracing_the_symbol_that_is_taught_gives_that_very_piece(piece):
    sheet = Sheet()
    for line in symbol(piece):
        sheet = draw(EMPTY_PAGE, sheet, line).sheet
    assert [inked.piece for inked in sheet.inked] == [piece]
    assert not sheet.pencil


def test_a_zigzag_drawn_sideways_stands_up():
    sideways = [(x, x % 2) for x in range(7)]
    (line,) = piece_marks(PIECES[3], "ink", [sideways])[0].points
    assert (np.diff(line[:, 1]) > 0).all()


def test_a_leaning_ladder_is_set_upright():
    leaning = [[(0, 0), (1, 4)], [(1, 0), (2, 4)], [(0.5, 2), (1.5, 2)]]
    rails = piece_marks(PIECES[2], "ink", leaning)[:2]
    assert all(np.ptp(rail.points[..., 0]) < 0.01 for rail in rails)
