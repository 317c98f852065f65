"""Ten times the usual page, in cells and in elements, may cost twelve times as much."""

import timeit
import tracemalloc
from dataclasses import replace

import pytest

from notebook_runner.art.pictures import page_picture
from notebook_runner.bench.pages import course
from notebook_runner.bench.timing import Work
from notebook_runner.bench.tools import loading, saving
from notebook_runner.solver.checks import check_level


def afresh(job):
    """A new tuple of elements each time, so that nothing comes from a cache."""
    return lambda level, _: Work(lambda: job(replace(level, elements=(*level.elements,))))


JOBS = {
    "load": loading,
    "save": saving,
    "check": afresh(check_level),
    "render": afresh(page_picture),
}


def cost(work):
    seconds = min(timeit.repeat(work.call, number=1, repeat=7))
    tracemalloc.start()
    work.call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


@pytest.mark.parametrize("job", JOBS)
def test_ten_times_the_page(benchmark, tmp_path, job):
    usual = cost(JOBS[job](course(20), tmp_path))
    work = JOBS[job](course(200), tmp_path)
    time, memory = (large / small for large, small in zip(cost(work), usual, strict=True))
    benchmark.extra_info.update(time_ratio=time, memory_ratio=memory)
    benchmark.pedantic(work.call, rounds=3)
    assert time <= 12
    assert memory <= 12
