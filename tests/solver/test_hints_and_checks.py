"""Hints for players and verdicts for designers."""

from dataclasses import replace

from notebook_runner import Piece
from notebook_runner.solver.checks import check_level
from notebook_runner.solver.dating import wins
from notebook_runner.solver.hints import Hint, find_hint, quick_hint
from tests.scene import scene

FIRST, SECOND = Piece("platform", 3, 0, w=4), Piece("platform", 12, 0, w=4)
LEVEL = scene(">__......___......_g", sky=0, ink=12, solution=[FIRST, SECOND])


def test_the_stored_solution_answers_at_once_when_it_fits():
    assert quick_hint(LEVEL, []) == Hint("draw", FIRST)
    assert quick_hint(LEVEL, [FIRST]) == Hint("draw", SECOND)
    assert quick_hint(LEVEL, [Piece("platform", 5, 0, w=2)]) == Hint("draw", SECOND)
    assert quick_hint(LEVEL, [FIRST, SECOND]) == Hint("run")


def test_following_hints_wins_with_no_stored_solution():
    level, drawn = replace(LEVEL, solution=()), []
    assert quick_hint(level, drawn) is None
    while (hint := find_hint(level, drawn, seconds=60)).action == "draw":
        drawn.append(hint.piece)
    assert wins(level, drawn)


def test_a_piece_that_leaves_no_way_on_is_to_be_erased():
    waste = Piece("ladder", 19, 0)
    level = replace(LEVEL, ink=11, solution=())
    drawn = [waste, FIRST]
    assert find_hint(replace(LEVEL, ink=12), drawn, seconds=60) == Hint("erase", waste)
    assert find_hint(level, drawn, seconds=60) == Hint("erase", FIRST)


def test_a_page_that_cannot_be_won_has_no_hint():
    assert find_hint(replace(LEVEL, ink=0, solution=()), []) == Hint("none")


def test_a_sound_level_has_no_problems():
    assert check_level(LEVEL).problems == []


def test_each_fault_is_named():
    assert "nothing drawn" in check_level(scene(">_g")).problems[0]
    assert "is lost at tick" in check_level(replace(LEVEL, solution=[FIRST])).problems[0]
    assert "more ink" in check_level(replace(LEVEL, ink=7)).problems[0]
    assert check_level(replace(LEVEL, ink=2, solution=()), 60).problems == ["no drawing wins"]


def test_proving_finds_the_cheaper_way_and_passes_the_cheapest():
    verdict = check_level(LEVEL, prove_seconds=60)
    assert "cheaper way" in verdict.problems[0]
    mended = check_level(replace(LEVEL, solution=verdict.cheaper), prove_seconds=60)
    assert (mended.problems, mended.answer.proved_minimal) == ([], True)
