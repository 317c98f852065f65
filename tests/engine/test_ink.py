"""What pieces cost, where they may go and when they appear."""

import pytest

from notebook_runner import Piece, Run
from notebook_runner.engine.legality import cost, refusal
from notebook_runner.engine.level import Refusal
from tests.scene import scene, until

PAGE = """
    ..%%.##.D
    ..%%.##.D
    >_.....|.
"""


def test_a_line_costs_two_plus_its_length_and_a_spring_five():
    pieces = [
        Piece("platform", 0, 0, w=4), Piece("wall", 0, 0), Piece("ladder", 0, 0, h=7),
        Piece("spring", 0, 0),
    ]  # fmt: skip
    assert [cost(piece) for piece in pieces] == [6, 3, 9, 5]


@pytest.mark.parametrize(
    ("piece", "reason"),
    [
        (Piece("platform", 1, 2, w=2), Refusal.IN_STAIN),
        (Piece("platform", 2, 3, w=2), None),
        (Piece("wall", 3, 1), Refusal.IN_STAIN),
        (Piece("wall", 2, 1, h=2), None),
        (Piece("wall", 4, 1, h=2), None),
        (Piece("ladder", 5, 0, h=2), Refusal.IN_BLOCK),
        (Piece("wall", 6, 1), Refusal.IN_BLOCK),
        (Piece("spring", 8, 1), Refusal.IN_BLOCK),
        (Piece("spring", 5, 3), None),
        (Piece("platform", 1, 0, w=2), Refusal.OVERLAP),
        (Piece("platform", 2, 0), None),
        (Piece("wall", 7, 0), Refusal.OVERLAP),
        (Piece("ladder", 7, 0), None),
        (Piece("wall", 9, 0), None),
        (Piece("ladder", 9, 0), Refusal.OFF_PAGE),
        (Piece("platform", -1, 4), Refusal.OFF_PAGE),
        (Piece("platform", 0, 4, w=10**30), Refusal.OFF_PAGE),
        (Piece("platform", 0, 4, h=2), Refusal.MISSHAPEN),
        (Piece("spring", 0, 4, w=2), Refusal.MISSHAPEN),
        (Piece("wall", 0, 4, h=0), Refusal.MISSHAPEN),
        (Piece("block", 0, 4), Refusal.MISSHAPEN),
        (Piece("wall", 0.5, 4), Refusal.MISSHAPEN),
        (Piece("wall", 0, 4, tick=-1), Refusal.MISSHAPEN),
    ],
)
def test_where_a_piece_may_go(piece, reason):
    assert refusal(scene(PAGE), [], piece) is reason


def test_ink_caps_and_other_pieces_limit_the_next():
    level = scene(PAGE, ink=9, tools={"spring": 0, "wall": 1})
    drawn = [Piece("wall", 0, 5), Piece("platform", 0, 5, tick=90)]
    assert refusal(level, drawn, Piece("spring", 0, 7)) is Refusal.TOOL_BANNED
    assert refusal(level, drawn, Piece("wall", 0, 7)) is Refusal.TOOL_USED_UP
    assert refusal(level, drawn, Piece("platform", 0, 5)) is Refusal.OVERLAP
    assert refusal(level, drawn, Piece("ladder", 0, 7, h=2)) is Refusal.NO_INK
    assert refusal(level, drawn, Piece("ladder", 0, 7)) is None


def test_a_run_refuses_an_illegal_drawing_and_says_which_piece():
    with pytest.raises(ValueError, match=r"piece 2, the ladder at \(2, 1\), lies in a stain"):
        Run(scene(PAGE), [Piece("wall", 0, 5), Piece("ladder", 2, 1)])


def test_a_piece_does_nothing_before_its_date():
    level = scene("Lg>_____L")
    early, late = (Run(level, [Piece("wall", 5, 0, tick=date)]) for date in (0, 15))
    assert (early.finish(), late.finish()) == ("won", "stuck")


def test_a_piece_waits_until_it_is_clear_of_him():
    run = Run(scene(">______"), [Piece("wall", 2, 0, tick=4)])
    run.step(4)
    assert (run.position[0], run.runner.present) == (2, 0)
    run.step()
    assert (run.position[0], run.runner.present) == (2.375, 1)


def test_a_platform_that_only_touches_his_feet_appears_at_once():
    assert until(Run(scene("}..\n..."), [Piece("platform", 0, 1)]), "walk").tick == 1
