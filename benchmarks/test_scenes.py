"""The scenes of `notebook-runner bench`, each beside its peer, and the targets for their ratios."""

import pytest

from notebook_runner import COMPILED
from notebook_runner.bench.scenes import all_scenes
from notebook_runner.bench.timing import UnavailableError, measure
from tests.window.display import virtual_display

SCENES = {scene.name: scene for scene in all_scenes()}
HERE = [name for name, scene in SCENES.items() if scene.process == "this"]
SIDES = [(name, "ours") for name in HERE]
SIDES += [(name, SCENES[name].peer.name) for name in HERE if SCENES[name].peer]


@pytest.fixture(scope="module")
def display():
    with virtual_display() as name:
        yield name


@pytest.mark.benchmark(max_time=0.3, min_rounds=3)
@pytest.mark.parametrize(("name", "side"), SIDES)
def test_scene(benchmark, tmp_path, name, side):
    scene = SCENES[name] if side == "ours" else SCENES[name].peer
    try:
        work = scene.prepare(tmp_path)
    except UnavailableError:
        pytest.skip(f"{side} is not installed")
    benchmark.group = name
    benchmark.extra_info["times_a_call"] = work.times
    benchmark(work.call)
    assert work.times > 0


@pytest.mark.skipif(not COMPILED, reason="the targets are for the compiled engine")
@pytest.mark.parametrize("name", [name for name, scene in SCENES.items() if scene.target])
def test_target(tmp_path, name, monkeypatch, display):
    monkeypatch.setenv("DISPLAY", display)
    row = measure(SCENES[name]._replace(seconds=1), tmp_path)
    if row.ratio is None:
        pytest.skip(f"{row.peer_name} is not available")
    assert row.ratio >= row.target, row


def test_a_new_piece_refreshes_the_preview_in_a_tenth_of_a_frame(tmp_path):
    assert measure(SCENES["piece to preview: 10,000 elements"], tmp_path).ours <= 1e6 / 600


@pytest.mark.parametrize("name", ["command: --help", "command: run"])
def test_a_command_starts_within_twice_the_import_of_typer_and_50_ms(tmp_path, name):
    row = measure(SCENES[name], tmp_path)
    assert row.ours <= 2 * row.peer + 50, row
