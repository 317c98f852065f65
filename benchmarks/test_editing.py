"""What one step of a drag costs the editor, and what a large level costs to load and save."""

import random
from dataclasses import replace
from itertools import count

import pytest

from notebook_runner import Cell, Element, Level, Start
from notebook_runner.art.marks import Region
from notebook_runner.art.terrain import terrain
from notebook_runner.editing.draft import Draft
from notebook_runner.editing.drags import begin_drag
from notebook_runner.play.recording import Recording
from notebook_runner.storage.levels import load_level, save_level

KINDS = ("platform", "block", "spikes", "stain", "crumble")


def strewn(elements, side):
    pick = random.Random(1)
    places = [(pick.randrange(4, side - 4), pick.randrange(side)) for _ in range(elements)]
    strewing = [Element(pick.choice(KINDS), x, y, w=pick.randint(1, 4)) for x, y in places]
    return Level(size=(side, side), start=Start(1, 20), goal=Cell(0, 0), elements=strewing)


@pytest.mark.benchmark(group="one step of a drag")
@pytest.mark.parametrize(("elements", "side"), [(10, 32), (1000, 100)])
def test_dragging_out_a_block(benchmark, elements, side):
    draft, steps = Draft(strewn(elements, side)), count()
    drag = begin_drag(draft, "block", (10.5, 10.5))

    def step():
        drag.note((12.5 + next(steps) % 2, 11.5))
        drag.catch_up()
        Recording(draft.level).between(0, 64)
        return terrain(draft.level, Region(8, 8, 17, 15))

    assert benchmark(step)


@pytest.mark.benchmark(group="a file of 10,000 elements")
def test_loading(benchmark, tmp_path):
    save_level(level := strewn(10_000, 256), tmp_path / "large.toml")
    assert benchmark(load_level, tmp_path / "large.toml") == level


@pytest.mark.benchmark(group="a file of 10,000 elements")
def test_saving_a_change(benchmark, tmp_path):
    level, inks, path = strewn(10_000, 256), count(1), tmp_path / "large.toml"
    save_level(level, path)
    benchmark(lambda: save_level(replace(level, ink=next(inks)), path))
    assert load_level(path).ink
