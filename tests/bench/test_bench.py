"""That the benchmarks time what they say, and report it properly. No test here judges a time."""

import json
import subprocess
import sys

import pytest

from notebook_runner import COMPILED, Piece, Run
from notebook_runner.bench import peers, timing
from notebook_runner.bench.pages import course, crowded, patrolled
from notebook_runner.bench.scenes import all_scenes
from notebook_runner.bench.ticks import in_a_batch
from notebook_runner.bench.timing import Peer, Scene, Work, measure
from notebook_runner.storage.levels import save_level
from tests.scene import scene


def bench(*arguments):
    line = [sys.executable, "-m", "notebook_runner", "bench", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, encoding="utf-8")


def path_of(level):
    return [(runner.x, runner.y, runner.state.name) for runner in Run(level).record(3000)]


def test_he_runs_the_same_endless_course_on_every_timed_page():
    path = path_of(course(20))
    assert len(path) == 3000
    assert len({state for _, _, state in path}) == 5
    for level in course(200), course(1000), course(10_000), crowded(), patrolled():
        assert path_of(level) == path


def test_only_ticks_that_are_simulated_are_counted(tmp_path):
    level = scene(">______g")
    run = Run(level)
    run.finish()
    assert in_a_batch(level, tmp_path).times == run.tick


@pytest.mark.parametrize(
    "scene",
    [each for each in all_scenes() if each.process == "this" and "command" not in each.name],
    ids=lambda each: each.name,
)
def test_every_scene_and_peer_runs(scene, tmp_path):
    for side in filter(None, (scene, scene.peer)):
        work = side.prepare(tmp_path)
        work.call()
        assert work.times >= 1


def test_the_figures_of_a_row(tmp_path, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(timing, "perf_counter", lambda: clock[0])

    def taking(seconds, times):
        return lambda _: Work(lambda: clock.__setitem__(0, clock[0] + seconds), times)

    row = measure(Scene("a", "µs", taking(0.002, 100), Peer("b", taking(0.003, 10))), tmp_path)
    assert (row.ours, row.spread, row.peer, row.ratio) == pytest.approx((20, 0, 300, 15), abs=1e-6)


def test_an_absent_peer_leaves_its_cell_empty(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "transitions.extensions", None)
    row = measure(Scene("a", "ns", lambda _: Work(list), peers.transitions(), seconds=0), tmp_path)
    assert (row.ours > 0, row.peer, row.ratio, row.peer_name) == (True, None, None, "transitions")


def test_json_saves_a_result_and_compare_shows_the_change(tmp_path):
    saved = bench("--only", "interpreted", "--json").stdout
    result = json.loads(saved)
    assert result["compiled"] == COMPILED
    assert result["rows"][0].keys() >= {"name", "unit", "ours", "spread", "peer", "ratio"}
    result["rows"][0]["ours"] *= 1e6
    (tmp_path / "before.json").write_text(json.dumps(result))
    assert "-100%" in bench("--only", "interpreted", "--compare", tmp_path / "before.json").stdout


def test_a_users_level_gets_its_ticks_by_state(tmp_path):
    save_level(scene(">__.....g", solution=[Piece("platform", 3, 0, w=3)]), tmp_path / "a.toml")
    result = json.loads(bench(tmp_path / "a.toml", "--only", "step(n)", "--json").stdout)
    assert result["states"] == {"alive.grounded.walk": 15, "alive.airborne.jump": 5}


def test_bad_input(tmp_path):
    (tmp_path / "a.json").write_text("[]")
    assert bench("--compare", tmp_path / "a.json").returncode == 2
    assert bench("--only", "no such scene").returncode == 2
