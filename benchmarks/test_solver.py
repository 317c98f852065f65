"""What the solver finds in a second, how long proofs take, and how much memory it holds."""

import statistics
import subprocess
import sys
from dataclasses import replace
from time import perf_counter

import pytest

from notebook_runner import COMPILED, solve
from notebook_runner.bench.random_pages import planted_page, random_page
from notebook_runner.solver.checks import every_win

pytestmark = pytest.mark.skipif(not COMPILED, reason="the targets are for the compiled solver")
FIRST_SEED = 900_000
"""The search was tuned on low seeds only."""


def once(benchmark, call):
    return benchmark.pedantic(call, rounds=1)


@pytest.mark.parametrize("pages", ["any", "needing three or more"])
def test_planted_solutions_are_matched_within_a_second(benchmark, pages):
    levels = [
        planted_page(FIRST_SEED + n, 2 + n % 3) for n in range(200 if pages == "any" else 1500)
    ]
    if pages != "any":
        # Most planted pages have a shortcut of one or two pieces. These have none that is easy.
        levels = [level for level in levels if len(level.solution) > 2 and not short_cut(level)]

    def match(level):
        planted = len(level.solution)
        answer = solve(level, 1, enough=lambda search: search.best and search.best[0] <= planted)
        return answer.pieces is not None and len(answer.pieces) <= planted, answer.seconds

    matched, seconds = zip(*once(benchmark, lambda: list(map(match, levels))), strict=True)
    figures = {"pages": len(levels), "matched": sum(matched), "slowest": max(seconds)}
    benchmark.extra_info.update(figures, median=statistics.median(seconds))
    assert sum(matched) >= 0.95 * len(levels)
    assert max(seconds) < 1.1


def short_cut(level):
    answer = solve(level, ticks=300_000, enough=lambda search: search.best and search.best[0] < 3)
    return answer.pieces is not None and len(answer.pieces) < 3


@pytest.mark.parametrize("enclosed", [False, True], ids=["open", "enclosed"])
def test_trying_every_two_piece_drawing_at_ten_ink(benchmark, enclosed):
    def seconds(seed):
        began = perf_counter()
        list(every_win(replace(random_page(seed, enclosed=enclosed), ink=10), 2))
        return perf_counter() - began

    seeds = range(FIRST_SEED, FIRST_SEED + (9 if enclosed else 41))
    times = once(benchmark, lambda: list(map(seconds, seeds)))
    benchmark.extra_info.update(median=statistics.median(times), slowest=max(times))
    assert max(times) <= 15 if enclosed else statistics.median(times) <= 2


def test_ticks_a_second_and_the_time_limit(benchmark):
    levels = [replace(random_page(FIRST_SEED + n, enclosed=n % 2), ink=14) for n in range(16)]
    answers = once(benchmark, lambda: [solve(level, 0.5) for level in levels])
    rate = sum(answer.ticks for answer in answers) / sum(answer.seconds for answer in answers)
    benchmark.extra_info.update(ticks_a_second=rate, slowest=max(each.seconds for each in answers))
    assert max(answer.seconds for answer in answers) < 0.55


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak in Linux's unit")
def test_memory_of_a_long_search_on_the_largest_page(benchmark):
    script = """if True:
        import resource
        from notebook_runner import solve
        from notebook_runner.bench.random_pages import random_page
        assert not solve(random_page(11, (256, 256), 3000, blots=40, enclosed=True), 45).complete
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10)
    """
    megabytes = int(
        once(benchmark, lambda: subprocess.check_output([sys.executable, "-c", script]))
    )
    benchmark.extra_info["megabytes"] = megabytes
    assert megabytes < 500
