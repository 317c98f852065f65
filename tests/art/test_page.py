from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notebook_runner.art import masses, palette
from notebook_runner.art.fixtures import fixtures, key_suits
from notebook_runner.art.layout import layout_of
from notebook_runner.art.marks import Region
from notebook_runner.art.miniature import miniature
from notebook_runner.art.pictures import whole_run
from notebook_runner.art.scene import restless, squeezes
from notebook_runner.art.terrain import scenery
from notebook_runner.engine.level import KINDS, Cell, Element
from notebook_runner.engine.states import LAUNCH
from tests.art.pages import inked, page, painted

CELLS = st.sets(st.tuples(st.integers(0, 7), st.integers(0, 7)), min_size=1, max_size=40)


def elements_of(level, region=None, gone=()):
    return scenery(level, region) + fixtures(level, gone, region) + restless(level, (), 0, region)


@pytest.mark.parametrize("kind", KINDS)
def test_an_element_is_drawn_at_its_cell_and_nowhere_else(kind):
    changed = np.argwhere(inked(elements_of(page(Element(kind, 7, 5))))) / 20
    assert len(changed) > 20
    assert (changed.min(axis=0) > (6.4, 4.3)).all()
    assert (changed.max(axis=0) < (8.6, 6.6)).all()


def test_no_two_kinds_have_the_same_shape():
    looks = {kind: inked(elements_of(page(Element(kind, 7, 5)))) for kind in KINDS}
    for one, other in combinations(KINDS, 2):
        assert (looks[one] != looks[other]).sum() > 15, (one, other)


def test_a_wall_on_the_right_edge_is_drawn():
    assert inked(scenery(page(Element("wall", 16, 3, 1, 2))))[-1, 60:100].any()


def test_touching_blocks_are_drawn_as_one_mass():
    whole = page(Element("block", 2, 2, 6, 4))
    parts = page(*(Element("block", *box) for box in [(2, 2, 3, 4), (5, 2, 3, 1), (4, 3, 4, 3)]))
    assert (painted(scenery(whole)) == painted(scenery(parts))).all()


@given(CELLS)
def test_hatching_reaches_every_cell_of_a_mass_and_stays_inside(cells):
    layout = layout_of(page(*(Element("block", x, y) for x, y in cells)))
    hatching = masses.blocks(layout, None)[1].points
    points = np.linspace(hatching[:, 0], hatching[:, 1], 60).reshape(-1, 1, 2)
    outside = (np.abs(points - np.add(list(cells), 0.5)) - 0.5).max(axis=2)
    assert outside.min(axis=1).max() < 0.05
    assert (outside.min(axis=0) < -0.2).all()


@settings(max_examples=25)
@given(CELLS)
def test_a_stain_shows_which_cells_it_covers(cells):
    level = page(*(Element("stain", x, y) for x, y in cells))
    shares = (
        inked(scenery(level), (0, 0, 8, 8)).reshape(8, 20, 8, 20)[:, 4:16, :, 4:16].mean((1, 3))
    )
    for x, y in np.ndindex(8, 8):
        assert shares[x, y] > 0.9 if (x, y) in cells else shares[x, y] < 0.25


@pytest.mark.parametrize("seed", range(4))
def test_a_region_looks_as_it_does_in_the_whole_page(seed):
    luck = np.random.default_rng(seed)
    # Blocks are left out: a region cuts their hatching short, which tilts it by a hair.
    kinds = [kind for kind in KINDS if kind != "block"]
    level = page(
        *(Element(str(luck.choice(kinds)), *luck.integers(0, 40, 2).tolist()) for _ in range(400)),
        size=(40, 40),
    )
    region = Region(12, 14, 24, 23)
    part, whole = elements_of(level, region), elements_of(level)
    assert (np.abs(painted(part, region) - painted(whole, region)) > 40).mean() < 0.002
    assert sum(mark.points.size for mark in part) < sum(mark.points.size for mark in whole) / 3


def test_keys_and_doors_of_different_names_differ_without_colour():
    names = [f"key {number}" for number in range(8)]
    keys = [Element("key", 2 * n, 1, name=name) for n, name in enumerate(names)]
    doors = [Element("door", 2 * n, 4, name=name) for n, name in enumerate(names)]
    lines = [
        mark
        for mark in fixtures(page(*keys, *doors))
        if mark.colour == palette.INK and getattr(mark, "width", 0) < 0.08
    ]
    ink = inked(lines, pixels_a_cell=40)
    for row in (1, 4):
        looks = [ink[80 * n : 80 * n + 40, 40 * row : 40 * row + 40] for n in range(8)]
        assert all((one != other).sum() > 12 for one, other in combinations(looks, 2))


def test_a_key_named_for_a_colour_gets_it():
    suits = key_suits(["cellar", "Gold", "yellow", "green"])
    assert palette.CRAYONS[suits["Gold"]] == palette.GOLD
    assert sorted(suits.values()) == [0, 1, 2, 3]


@pytest.mark.parametrize("kind", ["key", "door", "crumble"])
def test_what_has_vanished_leaves_at_most_a_faint_trace(kind):
    level = page(Element(kind, 7, 5))
    assert painted(fixtures(level)).min() < 100
    assert painted(fixtures(level, gone={0})).min() > 170


def test_a_spring_is_flattest_as_it_throws_him():
    level = page(Element("platform", 0, 2, 16), Element("spring", 6, 2))
    moments = whole_run(level, ())
    thrown = next(runner.tick for runner in moments if runner.state is LAUNCH)

    def top(time):
        return max(mark.points[..., 1].max() for mark in restless(level, moments, time))

    assert top(thrown) - 2 < (top(0) - 2) / 3
    assert top(thrown + 1.2) > top(0)
    assert squeezes(moments, thrown + 9) == {}


def test_a_blot_glides_between_ticks():
    level = page(Element("blot", 2, 5, path=(Cell(12, 5),), speed=5))
    middles = [restless(level, (), time, calm=True)[0].points.mean((0, 1)) for time in (0, 2.5)]
    assert np.allclose(middles, [(2.5, 5.5), (3.75, 5.5)], atol=0.02)


@pytest.mark.parametrize("size", [(32, 20), (256, 12), (12, 256)])
def test_a_miniature_fits_its_frame(size):
    level = page(Element("block", 0, 0, size[0], 2), size=size, goal=(9, 2))
    frame = Region(10, 10, 16, 14)
    points = np.concatenate([mark.points.reshape(-1, 2) for mark in miniature(level, frame)])
    assert (points.min(axis=0) >= np.subtract(frame[:2], 0.05)).all()
    assert (points.max(axis=0) <= np.add(frame[2:], 0.05)).all()
