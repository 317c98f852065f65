"""How long a Game-Maker scene takes to convert, and how many side views are solved."""

from pathlib import Path
from time import process_time

import pytest

from notebook_runner.engine.run import Run
from notebook_runner.rsd.convert import convert
from notebook_runner.rsd.puzzle import Effort
from notebook_runner.rsd.stage import find_game, game_sources
from tests.conftest import SHARED
from tests.rsd.games import SAMPLE

REAL_GAMES = sorted(Path(SHARED, "rsd/games").glob("*"))


@pytest.mark.parametrize("game", [SAMPLE, *REAL_GAMES], ids=lambda game: game.name)
def test_reading_and_converting_the_slowest_scene(benchmark, game):
    def cpu_seconds(source):
        began = process_time()
        convert(source, Effort(0))
        return process_time() - began

    slowest = max(game_sources(find_game(game)), key=cpu_seconds)
    assert benchmark(convert, slowest, Effort(0)).level


@pytest.mark.skipif(not REAL_GAMES, reason="the real test data is not in ../shared")
def test_side_views_solved_in_two_seconds_each(benchmark):
    sources = [source for game in REAL_GAMES for source in game_sources(find_game(game))]
    made = benchmark.pedantic(lambda: [convert(each, Effort(2)) for each in sources], rounds=1)
    views = [conversion for conversion in made if conversion.side_view]
    won = [view for view in views if Run(view.level, view.level.solution).finish() == "won"]
    nearer = [view for view in won if any("goal nearer" in note for note in view.notes)]
    benchmark.extra_info.update(side_views=len(views), solved=len(won), goal_nearer=len(nearer))
    assert len(won) >= 0.9 * len(views)
