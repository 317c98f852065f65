"""What is promised of every generated level."""

import os
import subprocess
import sys
import zlib
from functools import cache

import pytest

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Cell, Element, Level, Piece, Start
from notebook_runner.engine.run import Run
from notebook_runner.solver import solve
from notebook_runner.solver.checks import check_level
from notebook_runner.solver.dating import wins
from notebook_runner.solver.generator import generate
from notebook_runner.solver.generator.architectures import ARCHITECTURES
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.grades import GRADES
from notebook_runner.solver.generator.scene import Scene, cells
from notebook_runner.solver.generator.sketch import sketch_of
from notebook_runner.solver.generator.trial import fair
from notebook_runner.storage.level_text import level_text
from notebook_runner.storage.levels import parse_level

made = cache(generate)
ORDERS = [(seed, 1 + seed % 5) for seed in range(15)]
each_architecture = pytest.mark.parametrize(
    "architecture", ARCHITECTURES, ids=lambda each: each.build.__name__
)


@pytest.mark.parametrize(("seed", "difficulty"), ORDERS)
def test_a_level_is_a_sound_puzzle_of_its_difficulty(seed, difficulty):
    level = made(seed, difficulty).level
    assert check_level(level).problems == []
    assert min(len(level.solution), 5) == difficulty
    assert 4 <= level.ink - ink_used(level.solution) <= 6
    assert level.title
    assert parse_level(level_text(level)) == level


@pytest.mark.parametrize(("seed", "difficulty"), ORDERS)
def test_each_piece_may_come_early_or_late(seed, difficulty):
    level = made(seed, difficulty).level
    for piece in level.solution:
        if piece.tick:
            assert difficulty >= 4
            rest = [other for other in level.solution if other is not piece]
            dates = range(max(piece.tick - 4, 0), piece.tick + 5)
            won = [wins(level, [*rest, piece._replace(tick=date)]) for date in dates]
            assert "y" * 5 in "".join("ny"[each] for each in won)


def test_a_piece_that_must_be_timed_to_the_tick_is_not_fair():
    # A wall turns him back to the flag, if it is there before he is.
    floor = Element("platform", 1, 2, w=20)
    level = Level(start=Start(3, 2), goal=Cell(1, 2), elements=(floor,))
    leisurely, hurried = [Piece("wall", 12, 2, tick=10)], [Piece("wall", 5, 2, tick=1)]
    timed = GRADES[1]._replace(timed=True)
    assert fair(level, leisurely, timed)
    assert not fair(level, leisurely, GRADES[1])
    assert wins(level, hurried)
    assert not fair(level, hurried, timed)


def test_a_seed_still_gives_the_level_that_players_have_won():
    levels = [made(*order).level for order in ORDERS[:5]]
    pages = [repr((each.start, each.goal, each.elements, each.solution)) for each in levels]
    pinned = [3463270898, 4090934712, 2481066619, 2535703549, 3457943144]
    assert [zlib.crc32(page.encode()) for page in pages] == pinned


def test_levels_in_a_row_differ():
    puzzles = [made(seed, 2) for seed in range(12)]
    assert len({puzzle.architecture for puzzle in puzzles}) >= 9
    assert made(0, 2).level.elements != made(len(ARCHITECTURES), 2).level.elements


def test_a_difficulty_out_of_range_is_refused():
    with pytest.raises(ValueError, match="from 1 to 5"):
        generate(1, 6)


@pytest.mark.parametrize(
    ("environment", "orders"),
    [
        ({"PYTHONHASHSEED": "1"}, ORDERS[:5]),
        ({"PYTHONHASHSEED": "2", "NOTEBOOK_RUNNER_INTERPRETED": "1"}, None),
    ],
    ids=["another hash seed", "interpreted"],
)
def test_another_process_makes_the_same_levels(environment, orders):
    # The sources are slow, so they get the quickest level of each of two difficulties.
    orders = orders or [min(ORDERS[n::5], key=lambda order: made(*order).ticks) for n in (0, 1)]
    script = (
        "from notebook_runner.solver.generator import generate\n"
        f"print([generate(*order) for order in {orders}])"
    )
    command = [sys.executable, "-c", script]
    printed = subprocess.check_output(command, env=os.environ | environment, text=True)
    assert printed.strip() == repr([made(*order) for order in orders])


@each_architecture
def test_sketches_are_valid_levels_in_which_he_starts_safely(architecture):
    dice = Dice("sketches")
    sketches = [sketch_of(architecture, GRADES[3], dice) for _ in range(25)]
    assert sum(map(bool, sketches)) >= 12
    for sketch in filter(None, sketches):
        level = sketch.level()
        assert parse_level(level_text(level)) == level
        run = Run(level)
        run.step(3)
        assert run.outcome is None


@each_architecture
def test_blocks_cover_the_rock_exactly_once(architecture):
    scene = Scene()
    architecture.build(scene, Dice("blocks"))
    blocks = [each for each in scene.elements() if each.kind == "block"]
    covered = [cell for block in blocks for cell in cells(*block[1:5])]
    assert sorted(covered) == sorted(scene.rock)


def test_a_mirror_keeps_a_wall_against_its_block():
    scene = Scene()
    scene.fill(2, 0, 3)
    scene.put("wall", 5, 0)
    scene.mirror()
    assert scene.elements() == (Element("block", 27, 0, w=3), Element("wall", 27, 0))


def test_dice_reach_both_ends_and_share_out_everything():
    dice = Dice(1)
    assert {dice.roll(3, 6) for _ in range(100)} == {3, 4, 5, 6}
    assert sorted(dice.shuffled(range(9))) == list(range(9))
    lengths = dice.share(30, 4, 6)
    assert (sum(lengths), len(lengths)) == (30, 4)
    assert min(lengths) >= 6


@pytest.mark.parametrize("seed", range(3))
def test_no_single_piece_wins_a_page_that_asks_for_two(seed):
    answer = solve(made(seed, 2).level, ticks=5_000_000, enough=lambda search: search.ruled_out > 0)
    assert answer.ruled_out >= 1
