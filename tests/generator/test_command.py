"""The `generate` command."""

import json

import pytest

from notebook_runner import load_level
from notebook_runner.solver.generator import generate
from tests.cli.test_run_solve_check import command


def make(path, *more, seed=4):
    return command("generate", "--seed", seed, "--difficulty", 1, "-o", path, *more)


def test_it_writes_the_level_and_describes_it(tmp_path):
    path = tmp_path / "new" / "página.toml"
    report = json.loads(make(path, "--json").stdout)
    level = load_level(path)
    assert level == generate(4, 1).level
    assert (report["title"], report["ink"], len(report["pieces"])) == (level.title, level.ink, 1)


def test_a_file_is_replaced_only_if_nothing_is_lost_or_when_forced(tmp_path):
    path = tmp_path / "level.toml"
    path.touch()
    assert make(path).returncode == 0
    mine = path.read_bytes() + b"# my note\n"
    path.write_bytes(mine)
    assert make(path).returncode == 0
    refused = make(path, seed=5)
    assert (refused.returncode, path.read_bytes()) == (2, mine)
    assert "--force" in refused.stderr
    assert make(path, "--force", seed=5).returncode == 0
    assert load_level(path) == generate(5, 1).level


def test_a_file_that_is_no_level_is_kept(tmp_path):
    path = tmp_path / "shopping.txt"
    path.write_text("eggs")
    assert (make(path).returncode, path.read_text()) == (2, "eggs")


@pytest.mark.parametrize("wrong", [("--difficulty", 6), ("--seed", -1)])
def test_a_bad_option_writes_nothing(tmp_path, wrong):
    assert make(tmp_path / "level.toml", *wrong).returncode == 2
    assert not list(tmp_path.iterdir())
