"""Strokes, the eraser and undo, through the real pen."""

from dataclasses import replace

import pytest

from notebook_runner import Piece
from notebook_runner.play.game import COUNTDOWN, Game
from notebook_runner.play.hand import FIRST_RAIL, FOR_GOOD, LINGER, NO_WALL_BUT_A_RAIL, Hand
from tests.play.test_game import BRIDGE, GAP, let_run

FLAT = [(8, 2.1), (11, 1.9), (14, 2.1)]
LADDER = [
    [(3.1, 9), (3.1, 6)],
    [(3.9, 9), (3.9, 6)],
    *([(3.0, y), (4.0, y)] for y in (8.3, 7.5, 6.7)),
]


def hand_on(level=GAP, mode="puzzle"):
    return Hand(Game(level, mode))


def put_down(hand, stroke):
    for point in stroke:
        hand.move_to(point)
    for _ in range(2):
        hand.update(0)


def drawn(hand, *strokes):
    for stroke in strokes:
        put_down(hand, stroke)
        change = hand.lift()
    return change


def test_the_ghost_shows_the_piece_its_cost_and_its_run_before_anything_is_spent():
    hand = hand_on()
    put_down(hand, FLAT)
    assert (hand.ghost.added.piece, hand.cost) == (BRIDGE, 8)
    assert hand.preview.outcome(100) == "won"
    assert hand.game.pieces == ()


def test_a_piece_is_dated_by_the_clock_and_holds_it_a_moment_longer():
    hand = hand_on()
    hand.game.seek(9)
    drawn(hand, FLAT)
    assert hand.game.pieces == (BRIDGE._replace(tick=9),)
    assert hand.holding
    hand.update(LINGER)
    assert not hand.holding


def test_what_may_be_a_rail_holds_the_clock_longer():
    hand = hand_on()
    drawn(hand, LADDER[0])
    hand.update(2)
    assert hand.holding


@pytest.mark.parametrize("limits", [{}, {"tools": {"wall": 0}}, {"ink": 5}])
def test_a_ladder_is_charged_once_and_undone_in_one_step(limits):
    hand = hand_on(replace(GAP, **limits))
    drawn(hand, *LADDER)
    assert hand.game.pieces == (Piece("ladder", 3, 6, h=3),)
    hand.undo()
    assert (hand.blank, hand.can_undo) == (True, False)
    hand.redo()
    assert [piece.kind for piece in hand.game.pieces] == ["ladder"]


def test_a_refusal_says_why_and_costs_nothing():
    hand = hand_on()
    change = drawn(hand, [(2, 5), (6, 9)])
    assert change.remark
    assert change.faded
    assert (hand.game.ink_left, hand.can_undo) == (12, False)


def test_pencil_is_undone_or_rubbed_out_without_touching_the_ink():
    hand = hand_on(replace(GAP, tools={"wall": 0}))
    drawn(hand, FLAT, LADDER[0], [(10, 9), (10, 6)])
    hand.undo()
    assert len(hand.pencil_lines) == 1
    hand.rub((3.2, 7.5))
    assert (hand.pencil_lines, hand.game.pieces) == ([], (BRIDGE,))


def test_the_eraser_takes_only_a_piece_within_reach():
    hand = hand_on()
    drawn(hand, FLAT)
    assert hand.rub((10, 3)).erased == ()
    assert hand.rub((10, 2.3)).erased == (BRIDGE,)


def test_drawing_after_a_loss_goes_back_in_time_to_help():
    hand = hand_on()
    hand.game.seek(99)
    assert hand.game.outcome == "lost"
    drawn(hand, FLAT)
    assert hand.game.recording.outcome(100) == "won"


def test_going_over_a_piece_that_is_still_to_come_brings_it_forward():
    hand = hand_on()
    hand.game.seek(22)
    drawn(hand, FLAT)
    hand.game.restart()
    drawn(hand, FLAT)
    assert hand.game.pieces == (BRIDGE,)


def test_live_drawing_has_no_preview_and_what_he_touched_cannot_be_erased():
    hand = hand_on(mode="live")
    put_down(hand, FLAT)
    assert (hand.cost, hand.preview) == (8, None)
    hand.lift()
    let_run(hand.game, COUNTDOWN + 3)
    assert hand.rub((10, 2)).remark == FOR_GOOD
    assert hand.undo().remark
    assert hand.game.pieces == (BRIDGE,)


def test_a_live_ladder_begun_before_he_passed_does_not_rewrite_the_past():
    hand = hand_on(replace(GAP, tools={"wall": 0}), "live")
    lower = [[(x, y - 4) for x, y in stroke] for stroke in LADDER]
    drawn(hand, *lower[:2])
    let_run(hand.game, COUNTDOWN + 1.5)
    drawn(hand, *lower[2:])
    assert hand.game.pieces == (Piece("ladder", 3, 2, h=3, tick=hand.game.tick),)


def test_a_ladder_is_coached_and_not_refused_where_there_are_no_walls():
    hand = hand_on(replace(GAP, tools={"wall": 0}))
    first, second = (drawn(hand, rail) for rail in LADDER[:2])
    assert first.remark == FIRST_RAIL
    assert first.under_way
    assert second.under_way
    assert drawn(hand, LADDER[2]).added.piece.kind == "ladder"


def test_a_rail_after_the_last_wall_is_told_both_things():
    hand = hand_on(replace(GAP, tools={"wall": 1}))
    assert drawn(hand, [(12, 9), (12, 8)], LADDER[0]).remark == NO_WALL_BUT_A_RAIL


def test_a_wall_is_refused_where_it_can_be_no_rail_either():
    change = drawn(hand_on(replace(GAP, tools={"wall": 0, "ladder": 0})), LADDER[0])
    assert change.remark.startswith("No walls on this page")
    assert not change.under_way
