from itertools import pairwise

import numpy as np
import pytest

from notebook_runner.art import palette, poses
from notebook_runner.art.figure import SOLE, body_at, figure
from notebook_runner.art.marks import Writing
from notebook_runner.art.moments import feet_at
from notebook_runner.art.paper import FOOT, sheet_region
from notebook_runner.art.pictures import whole_run
from notebook_runner.art.scraps import confetti, crumbs
from notebook_runner.art.trail import trail
from notebook_runner.art.tumble import SECONDS, Tumble
from notebook_runner.bench.random_pages import planted_page
from notebook_runner.engine.level import Element, Piece
from notebook_runner.engine.states import LOST, WALK
from tests.art.pages import GAP, page

FLOOR = Element("platform", 0, 2, 16)


def joints(body):
    return np.array([body.hip, body.neck, body.head, *np.ravel(body.arms), *np.ravel(body.legs)])


@pytest.mark.parametrize("start", [(1, 2, "right"), (14, 2, "left")])
def test_a_foot_on_the_floor_does_not_slide(start):
    moments = whole_run(page(FLOOR, start=start), ())
    for leg in (0, 1):
        feet = [body_at(moments, time).legs[leg][2] for time in np.arange(2, 30, 0.05)]
        down = [(a, b) for a, b in pairwise(feet) if max(a.imag, b.imag) < 2 + SOLE + 1e-9]
        assert len(down) > len(feet) / 4
        assert max(abs(a - b) for a, b in down) < 1e-9


def test_his_hands_and_feet_hold_the_rungs():
    heights = np.arange(0, 2, 0.01)
    limbs = np.array([poses.climbing(height)[2:] for height in heights]).imag + heights[:, None]
    holding = np.abs(np.diff(limbs, axis=0)) < 1e-9
    assert np.allclose(limbs[1:][holding] * 3 % 1, 0.5)
    assert (holding.mean(axis=0) > 0.45).all()


@pytest.mark.parametrize("seed", range(12))
def test_he_stays_whole_and_at_his_place_throughout_any_run(seed):
    level = planted_page(seed, 3)
    moments = whole_run(level, level.solution)
    for time in np.arange(0, min(len(moments), 80), 0.3):
        body = body_at(moments, time, level)
        assert np.abs(joints(body) - complex(*feet_at(moments, time)) - 0.7j).max() < 1
        assert max(abs(foot - hip) for hip, _, foot in body.legs) < 2.5 * poses.THIGH
        assert all(np.isfinite(mark.points).all() for mark in figure(moments, time)[:7])


def test_he_ducks_through_a_gap_one_cell_high():
    level = page(FLOOR, Element("block", 5, 3, 5))
    moments = whole_run(level, ())
    under = [body_at(moments, time, level) for time in np.arange(11, 21, 0.25)]
    assert max(body.head.imag for body in under) + poses.HEAD_RADIUS < 3.02
    assert body_at(moments, 3, level).head.imag + poses.HEAD_RADIUS > 3.2


@pytest.mark.parametrize(
    ("elements", "pieces", "ducks"),
    [
        ([Element("door", 5, 3, name="a"), Element("key", 9, 9, name="a")], [], True),
        ([Element("door", 5, 3, name="a"), Element("key", 2, 2, name="a")], [], False),
        ([Element("spikes", 5, 3)], [], True),
        ([Element("wall", 5, 3)], [], True),
        ([Element("wall", 5, 4)], [], False),
        ([], [Piece("wall", 5, 3)], True),
        ([], [Piece("wall", 5, 3, tick=20)], False),
    ],
)
def test_he_ducks_under_whatever_is_there_at_the_time(elements, pieces, ducks):
    level = page(FLOOR, *elements)
    moments = whole_run(level, pieces)
    bodies = [body_at(moments, time, level, pieces=pieces) for time in np.arange(6, 14, 0.1)]
    passing = [body.head.imag for body in bodies if abs(body.head.real - 5.1) < 0.15]
    assert (max(passing) + poses.HEAD_RADIUS < 3.02) == ducks


def test_he_squashes_as_he_lands():
    moments = whole_run(page(FLOOR, start=(1, 9)), ())
    landed = next(runner.tick for runner in moments if runner.state is WALK)
    assert body_at(moments, landed + 0.6).head.imag < body_at(moments, landed + 4).head.imag - 0.25


def test_he_is_alarmed_only_when_a_loss_is_near():
    def exclaims(moments, time):
        head = body_at(moments, time).head
        reds = [mark for mark in figure(moments, time) if mark.colour == palette.RED]
        return any(mark.points[..., 1].max() > head.imag + 0.7 for mark in reds)

    lost, won = whole_run(GAP, ()), whole_run(GAP, GAP.solution)
    assert exclaims(lost, len(lost) - 5)
    assert not exclaims(lost, 1)
    assert not any(exclaims(won, time) for time in range(len(won)))


def test_stuck_he_wonders():
    marks = figure(whole_run(GAP, GAP.solution), 2, stuck=True)
    assert [mark.text for mark in marks if isinstance(mark, Writing)] == ["?"]


def test_the_path_ends_in_a_red_mark_on_the_page_only_if_he_loses():
    def reds(moments):
        return [mark for mark in trail(moments) if mark.colour == palette.RED]

    assert reds(whole_run(GAP, ()))[0].points[..., 1].mean() > -0.1
    assert not reds(whole_run(GAP, GAP.solution))
    assert not reds(whole_run(GAP, ())[:-1])


@pytest.mark.parametrize(
    ("terrain", "pieces", "rests_on"),
    [
        ([Element("block", 0, 0, 16, 6)], [], 6),
        ([Element("platform", 0, 6, 5)], [Piece("platform", 5, 6, w=11)], 6),
        ([Element("platform", 0, 6, 5)], [Piece("platform", 5, 6, w=11, tick=900)], -FOOT),
    ],
)
def test_the_ragdoll_comes_to_rest_on_what_is_there(terrain, pieces, rests_on):
    level = page(*terrain, Element("spikes", 6, 6, 1, 2), start=(1, 6))
    moments = whole_run(level, pieces)
    assert moments[-1].state is LOST
    heights = joints(Tumble(level, pieces, moments).body_at(SECONDS)).imag - rests_on
    assert -0.05 < heights.min() < 0.2
    assert heights.max() < 1


@pytest.mark.parametrize("seed", range(10))
def test_a_tumble_stays_whole_on_the_sheet_and_is_the_same_in_any_order(seed):
    level = planted_page(seed, 2)
    moments = whole_run(level, ())
    before = moments[-1].copy()
    forwards, backwards = Tumble(level, (), moments), Tumble(level, (), moments)
    backwards.marks(SECONDS)
    assert np.allclose(
        joints(forwards.body_at(0))[:3], joints(body_at(moments, len(moments) - 1, level))[:3]
    )
    assert forwards.body_at(0.5) == backwards.body_at(0.5)
    end, sheet = joints(forwards.body_at(SECONDS)), sheet_region(level.size).grown(0.1)
    assert np.abs(end - end[0]).max() < 1
    assert sheet.left < end[0].real < sheet.right
    assert end[0].imag > sheet.bottom
    assert moments[-1].same_as(before)


def test_the_ragdoll_lies_on_top_of_a_bed_of_spikes():
    level = page(
        Element("block", 0, 0, 4, 3),
        Element("block", 4, 0, 12),
        Element("spikes", 4, 1, 12),
        start=(1, 3),
    )
    body = Tumble(level, (), whole_run(level, ())).body_at(SECONDS)
    assert 1.8 < min(body.hip.imag, body.head.imag) < 2.3


def test_after_winning_in_the_air_he_cheers_beside_the_flag():
    level = page(Element("platform", 0, 2, 16), start=(3, 9), goal=(3, 2))
    moments = whole_run(level, ())
    feet = [
        body_at(moments, len(moments) + t, level).legs[0][2].imag for t in np.arange(4, 16, 0.2)
    ]
    assert min(feet) == pytest.approx(2 + SOLE, abs=0.05)
    assert max(feet) > 2.4


def test_scraps_spread_fall_on_the_terrain_and_go():
    level = page(Element("block", 0, 0, 16, 4), goal=(8, 4))
    for scraps in (confetti(level), crumbs(level, Piece("wall", 8, 5, h=2))):
        first, late = (
            np.concatenate([mark.points.mean(axis=1) for mark in scraps.marks(seconds)])
            for seconds in (0, scraps.seconds - 0.1)
        )
        assert late[:, 0].std() > first[:, 0].std() + 0.3
        assert np.median(late[:, 1]) < 5
        assert late[:, 1].min() > 3.9
        assert scraps.marks(scraps.seconds) == []
