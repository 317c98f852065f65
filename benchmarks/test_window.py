"""The window at 1280 x 800 in software OpenGL, against a bare arcade window on the same display.

The limits are on processor time, which other work on the machine disturbs least. Each figure is
recorded as a pair: processor time, then wall time.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.window.display import virtual_display


@pytest.fixture
def sample(benchmark, tmp_path):
    with virtual_display() as display:
        environment = os.environ | {"DISPLAY": display, "NOTEBOOK_RUNNER_DATA": str(tmp_path)}
        environment["LIBGL_ALWAYS_SOFTWARE"] = "1"
        # Without compiled bytecode, starting up would time Python's compiler.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)

        def run(name, count):
            command = [sys.executable, "-m", "benchmarks.window_samples", name, str(count)]
            printed = subprocess.check_output(
                command, cwd=Path(__file__).parents[1], env=environment
            )
            return np.array(json.loads(printed))

        yield lambda *arguments: benchmark.pedantic(run, arguments, rounds=1)
    print(benchmark.extra_info)


@pytest.mark.parametrize("name", ["frame: drawing", "frame: drawing, 1,000 elements"])
def test_99_frames_in_100_cost_at_most_five_empty_ones(benchmark, sample, name):
    ours, empty = sample(name, 960).transpose(1, 0, 2)
    usual = np.median(empty, axis=0)
    middling, slow = np.percentile(ours, (50, 99), axis=0) / usual
    figures = {"empty frame, ms": usual * 1e3, "median ratio": middling, "99% ratio": slow}
    benchmark.extra_info |= {key: pair.round(2).tolist() for key, pair in figures.items()}
    assert slow[0] <= 5


@pytest.mark.parametrize("name", ["first frame: title", "first frame: level"])
def test_the_first_frame_comes_within_one_and_a_half_bare_windows(benchmark, sample, name):
    ours, bare = np.median(sample(name, 5), axis=0)
    figures = {"bare window, s": bare, "ratio": ours / bare}
    benchmark.extra_info |= {key: pair.round(2).tolist() for key, pair in figures.items()}
    assert ours[0] / bare[0] <= 1.5


def test_memory_is_flat_over_100_changes_of_level(benchmark, sample):
    sizes = sample("memory", 100)
    first, last = np.median(sizes[:20]), np.median(sizes[-20:])
    benchmark.extra_info["resident MB, first and last 20"] = np.round([first, last], 1).tolist()
    assert last <= first * 1.03
