"""What it costs to build the marks of a page and of a frame, and to make a picture or a film."""

from dataclasses import replace
from itertools import count

import pytest

from notebook_runner.art.figure import figure
from notebook_runner.art.film import run_gif
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.marks import Region
from notebook_runner.art.pictures import backdrop, page_picture, whole_run
from notebook_runner.art.scene import moving
from notebook_runner.bench.random_pages import planted_page, random_page

PAGES = {"usual": ((32, 20), 24), "100x100": ((100, 100), 1000), "256x256": ((256, 256), 10_000)}


@pytest.fixture(params=PAGES)
def level(request):
    size, elements = PAGES[request.param]
    return random_page(7, size, elements, blots=elements // 100)


def test_marks_of_a_whole_page(benchmark, level):
    def build():
        # A new tuple of elements, or the layout would come from the cache.
        fresh = replace(level, elements=list(level.elements))
        return backdrop(fresh) + fixtures(fresh)

    assert benchmark(build)


def test_marks_of_a_frame(benchmark, level):
    moments, frames = whole_run(level, ()), count()

    def build():
        time = next(frames) / 6 % len(moments)
        marks = moving(level, moments, time, Region(0, 0, 36, 23))
        return marks + figure(moments, time, level=level)

    assert benchmark(build)


def test_picture(benchmark, level):
    assert benchmark.pedantic(page_picture, [level], rounds=2).width


def test_film(benchmark):
    level = planted_page(7, 3)
    assert benchmark.pedantic(run_gif, [level, level.solution], rounds=2)
