"""What `solve` promises."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from notebook_runner import COMPILED, Cell, Element, Level, Piece, Run, Start, solve
from notebook_runner.bench.random_pages import planted_page
from notebook_runner.solver import Search
from notebook_runner.solver.checks import score
from notebook_runner.solver.dating import window, wins
from tests.scene import scene

TICKS = 3_000_000 if COMPILED else 200_000
GAP = ">__......__g"
ONLY_WALLS = {"platform": 0, "ladder": 0, "spring": 0}


def test_the_fewest_pieces_then_the_least_ink_dated_zero():
    answer = solve(scene(GAP, sky=0), ticks=TICKS)
    assert [(piece.kind, piece.tick) for piece in answer.pieces] == [("platform", 0)]
    assert score(answer.pieces) == (1, 4)
    assert (answer.proved_minimal, answer.complete) == (True, True)


def test_a_page_that_wins_needs_no_pieces():
    answer = solve(scene(">_g"))
    assert (answer.pieces, answer.proved_minimal) == ([], True)


@pytest.mark.parametrize("allowance", [{"ink": 2}, {"tools": {**ONLY_WALLS, "wall": 0}}])
def test_it_knows_when_nothing_can_win(allowance):
    answer = solve(scene(GAP, **allowance))
    assert (answer.pieces, answer.proved_minimal, answer.complete) == (None, False, True)


def test_a_sealed_goal_is_given_up_at_once():
    answer = solve(scene("...###\n...#G#\n>__###"))
    assert (answer.pieces, answer.complete, answer.ticks) == (None, True, 0)


def test_running_out_of_budget_proves_nothing():
    level = scene(">" + "." * 30 + "g", tools=ONLY_WALLS)
    known = solve(level, ticks=TICKS, enough=lambda search: search.best is not None).pieces
    answer = solve(level, ticks=1, known=known)
    assert len(answer.pieces) > 3
    assert (answer.proved_minimal, answer.complete) == (False, False)


def test_a_piece_that_must_wait_is_dated_amid_its_window():
    level = scene("G.....\n" + "......\n" * 4 + ">____|", sky=0, ink=5)
    level = replace(level, tools={"platform": 0, "wall": 0, "ladder": 0})
    pieces = solve(level, ticks=TICKS).pieces
    dates = window(level, pieces, 0)
    assert dates.start > 0
    assert min(pieces[0].tick - dates.start, dates[-1] - pieces[0].tick) >= 3


def test_keys_doors_crumbling_floors_and_blots():
    picture = """
        #############
        .........D...
        K........D...
        .........D...
        ...>~~~__D..G
    """
    blot = Element("blot", 7, 0, path=(Cell(7, 3),))
    level = scene(picture, blot, sky=0)
    assert wins(level, solve(level, ticks=TICKS).pieces)


def test_given_pieces_stay_and_use_up_ink():
    level = scene(">__...........__g", ink=13, sky=0)
    given = [Piece("platform", 3, 0, w=4, tick=3)]
    pieces = solve(level, ticks=TICKS, given=given).pieces
    assert Run(level, [*given, *pieces]).finish() == "won"
    assert solve(replace(level, ink=8), given=given).pieces is None


@pytest.mark.skipif(not COMPILED, reason="takes too long uncompiled")
def test_a_winding_route_across_the_largest_page():
    shelves = [Element("block", 8 * (row % 2), 16 * row, w=248) for row in range(1, 16)]
    floor = Element("platform", 0, 0, w=6)
    level = Level(
        size=(256, 256), start=Start(1, 0), goal=Cell(128, 250), elements=[floor, *shelves]
    )
    answer = solve(level, ticks=5_000_000, enough=lambda search: search.best is not None)
    assert len(answer.pieces) >= 12
    assert wins(level, answer.pieces)


def test_planted_solutions_are_matched():
    for seed in range(30 if COMPILED else 3):
        planted = 2 + seed % 3
        level = planted_page(seed, planted)
        answer = solve(
            level, ticks=10_000_000, enough=lambda s, n=planted: s.best and s.best[0] <= n
        )
        assert len(answer.pieces) <= planted, seed


def test_a_tick_budget_gives_one_answer_however_it_is_sliced():
    level = scene("." * 19 + "G\n" + ("." * 20 + "\n") * 8 + ">__", sky=0)
    answer = solve(level, ticks=100_000)
    search = Search(level)
    search.advance(answer.ticks)
    assert (search.ticks, search.answer().pieces) == (answer.ticks, answer.pieces)


def test_a_tick_budget_gives_one_answer_compiled_or_not():
    script = """if True:
        from notebook_runner import solve
        from notebook_runner.bench.random_pages import random_page
        for seed in range(3):
            answer = solve(random_page(seed, elements=40, blots=seed % 2), ticks=40_000)
            print(answer.ticks, answer.pieces)
    """
    compiled, interpreted = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"NOTEBOOK_RUNNER_INTERPRETED": flag}
        )
        for flag in "01"
    )
    assert b"Piece" in compiled
    assert compiled == interpreted
