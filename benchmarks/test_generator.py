"""How long a generated level keeps the player waiting."""

from itertools import count

import pytest

from notebook_runner.solver.generator import generate
from notebook_runner.solver.generator.architectures import ARCHITECTURES
from notebook_runner.solver.generator.grades import GRADES


@pytest.mark.parametrize("difficulty", GRADES)
def test_generating(benchmark, difficulty):
    """Each round has a new seed, so the median and the maximum are over every kind of scene."""
    seeds = count()
    puzzle = benchmark.pedantic(
        lambda: generate(next(seeds), difficulty), rounds=2 * len(ARCHITECTURES)
    )
    assert len(puzzle.level.solution) in GRADES[difficulty].pieces
