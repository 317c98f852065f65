"""The nine real games, against the values that come with them."""

import json
from hashlib import sha256

import pytest

from notebook_runner.engine.run import Run
from notebook_runner.rsd import puzzle
from notebook_runner.rsd.convert import convert
from notebook_runner.rsd.pictures import scene_picture
from notebook_runner.rsd.reports import Request, report
from notebook_runner.rsd.stage import find_game, game_sources
from notebook_runner.solver import solve
from notebook_runner.storage.geometry import layout_fault

SIDE_VIEW_AND_INTACT = {
    "bcuda": (0, 1),
    "heart": (3, 4),
    "nebula": (7, 9),
    "peach": (9, 10),
    "penguin": (2, 10),
    "pipemare": (0, 2),
    "sample": (0, 1),
    "tutor": (0, 4),
    "volume": (0, 18),
}


@pytest.mark.parametrize("game", SIDE_VIEW_AND_INTACT)
def test_every_expected_value_and_hash(shared, game):
    expected = json.loads((shared / "rsd/expected.json").read_bytes())[f"{game}/{game}.gam"]
    path = shared / "rsd/games" / game / f"{game}.gam"
    found = json.loads(json.dumps(report(Request(path)).data))
    for facts, source in zip(found, game_sources(find_game(path)), strict=True):
        if facts["status"] == "ok":
            stage = source.stage()
            picture = scene_picture(stage, monsters=False).convert("RGB")
            facts["tiles_sha256"] = sha256(stage.tiles.tobytes()).hexdigest()
            facts["render_sha256"] = sha256(picture.tobytes()).hexdigest()
    assert found == expected


@pytest.mark.parametrize("game", ["nebula", "tutor"])
def test_every_file_with_junk_in_it_can_be_shown(shared, game):
    for path in (shared / "rsd/games" / game).iterdir():
        found = report(Request(path))
        assert json.loads(json.dumps(found.data))
        assert min(found.picture().size) >= 20


@pytest.mark.parametrize(("game", "counts"), SIDE_VIEW_AND_INTACT.items())
def test_every_side_view_is_solved_and_every_intact_scene_is_sound(
    shared, game, counts, monkeypatch
):
    def first_answer(level, seconds, ticks, enough):
        return solve(level, seconds, ticks=ticks, enough=lambda s: s.best or enough(s))

    monkeypatch.setattr(puzzle, "solve", first_answer)
    sources = game_sources(find_game(shared / "rsd/games" / game))
    made = [convert(source, puzzle.Effort(None, 4_000_000)) for source in sources]
    intact = [conversion for conversion in made if conversion.level]
    assert (sum(conversion.side_view for conversion in intact), len(intact)) == counts
    for conversion in intact:
        level = conversion.level
        assert layout_fault(level) is None
        assert conversion.solved == conversion.side_view, conversion.scene.number
        if conversion.solved:
            assert Run(level, level.solution).finish() == "won"
        assert Run(level).finish() != "won"
