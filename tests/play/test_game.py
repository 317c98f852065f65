"""Time, erasing, undo and Live mode, with no window."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from notebook_runner import Piece, Run
from notebook_runner.engine.legality import refusal
from notebook_runner.gestures.sheet import Inked
from notebook_runner.play.game import COUNTDOWN, Game
from tests.scene import scene

GAP = scene(
    """
    >_______......_____g
    ....................
    ....................
    """,
    ink=12,
)
BRIDGE = Piece("platform", 8, 2, w=6)


def let_run(game, seconds, drawing=False):
    for _ in range(round(seconds * 50)):
        game.update(1 / 50, drawing)


def running(*pieces, mode="puzzle"):
    game = Game(GAP, mode)
    game.redraw([Inked(piece) for piece in pieces])
    game.run_or_pause()
    return game


def test_a_level_opens_paused():
    game = Game(GAP)
    let_run(game, 1)
    assert game.tick == 0


@pytest.mark.parametrize("rate", [24, 60, 144])
def test_ten_ticks_pass_in_a_second_at_any_frame_rate(rate):
    game = running()
    for _ in range(rate):
        game.update(1 / rate)
    assert game.clock.time == pytest.approx(10)


def test_a_stalled_frame_is_not_caught_up():
    game = running()
    game.update(5.0)
    assert game.clock.time == pytest.approx(1)


def test_the_clock_holds_on_a_whole_tick_while_the_pen_is_down():
    game = running()
    let_run(game, 0.44)
    let_run(game, 2, drawing=True)
    assert (game.clock.time, game.clock.running) == (5, True)


def test_speed_goes_from_a_quarter_to_four_times():
    game = running(BRIDGE)
    game.clock.shift_speed(9)
    let_run(game, 0.5)
    game.clock.shift_speed(-9)
    let_run(game, 2)
    assert game.clock.time == pytest.approx(25)


def test_the_clock_stops_at_the_end_of_the_run():
    game, run = running(BRIDGE), Run(GAP, [BRIDGE])
    let_run(game, 8)
    assert (game.outcome, game.clock.time) == (run.finish(), run.tick)
    assert game.outcome == "won"


def test_erasing_winds_back_to_where_the_piece_first_mattered_and_returns_its_ink():
    game = running(BRIDGE)
    game.seek(40)
    assert game.ink_left == 4
    game.erase(BRIDGE)
    with_it, without = Run(GAP, [BRIDGE]), Run(GAP)
    for run in (with_it, without):
        run.step(game.tick)
    assert (with_it.position, with_it.state) == (without.position, without.state)
    for run in (with_it, without):
        run.step()
    assert with_it.state != without.state
    assert game.ink_left == 12


def test_erasing_a_piece_that_he_never_met_leaves_time_alone():
    game = running(BRIDGE, idle := Piece("wall", 3, 9))
    game.seek(40)
    game.erase(idle)
    assert game.tick == 40


def test_rewinding_keeps_a_later_piece_for_its_tick():
    game = running(BRIDGE._replace(tick=12))
    game.seek(30)
    game.restart()
    assert (len(game.pieces), game.runner.present) == (1, 0)
    game.seek(12)
    assert game.runner.present == 1


def test_going_back_before_the_loss_leaves_time_to_save_him():
    game = running()
    let_run(game, 6)
    assert game.outcome == "lost"
    game.rewind_loss()
    assert game.tick > 0
    assert Run(GAP, [BRIDGE._replace(tick=game.tick)]).finish() == "won"


def test_the_last_moment_before_a_loss_is_wound_back_too():
    game = running()
    end = game.recording.reach(1000)
    game.clock.time = end - 0.5
    game.rewind_loss()
    assert game.tick <= end - 10


def test_he_is_known_to_be_stuck_only_once_he_repeats_himself():
    game = Game(scene("L>__L"))
    assert not game.recording.stuck(10)
    assert game.recording.stuck(100)


def test_the_path_ahead_stops_after_one_lap_but_leaves_none_of_it_out():
    recording = Game(scene("L>____L")).recording
    lap = recording.ahead(200, 400)
    assert len(lap) < 100
    assert {runner.x for runner in lap} == {runner.x for runner in recording.between(200, 600)}


def test_an_unfinished_drawing_resumes_with_its_handwriting_and_its_tick():
    game = Game(GAP)
    game.redraw([Inked(BRIDGE, (((8.1, 2.2), (13.9, 1.9)),))])
    game.seek(17)
    again = Game(GAP)
    again.resume(game.unfinished())
    assert (again.drawing, again.tick) == (game.drawing, 17)
    assert again.undo()
    assert again.pieces == ()


def test_live_mode_counts_three_and_cannot_be_paused_or_rewound():
    game = Game(GAP, "live")
    let_run(game, COUNTDOWN - 0.1)
    assert game.tick == 0
    let_run(game, 0.6)
    game.run_or_pause()
    game.seek(0)
    let_run(game, 0.5)
    assert game.clock.time == pytest.approx(10, abs=0.3)


def test_drawing_only_slows_the_live_clock():
    game = Game(GAP, "live")
    let_run(game, COUNTDOWN + 0.1)
    before = game.clock.time
    let_run(game, 2, drawing=True)
    assert game.clock.time - before == pytest.approx(5)


def test_a_live_piece_is_there_for_good_once_he_has_touched_it():
    game = running(BRIDGE, idle := Piece("wall", 3, 9), mode="live")
    let_run(game, COUNTDOWN + 3)
    assert game.erase(idle)
    assert not game.erase(BRIDGE)
    assert game.pieces == (BRIDGE,)
    game.restart()
    assert (game.pieces, game.countdown, game.can_undo) == ((), COUNTDOWN, False)


def test_a_live_restart_leaves_nothing_to_redo():
    game = running(BRIDGE, mode="live")
    assert game.undo()
    game.restart()
    assert not game.redo()


pieces = st.builds(
    Piece, st.sampled_from(["platform", "wall", "ladder", "spring"]),
    st.integers(0, 15), st.integers(0, 4), tick=st.integers(0, 30),
)  # fmt: skip


@given(st.lists(pieces | st.integers(0, 60) | st.sampled_from(["undo", "redo", "erase"])))
def test_whatever_is_done_he_is_where_a_fresh_run_puts_him_and_undo_clears_the_page(moves):
    game = Game(GAP)
    for move in moves:
        if isinstance(move, int):
            game.seek(move)
        elif move == "erase":
            game.redraw(game.drawing[1:])
        elif isinstance(move, str):
            getattr(game, move)()
        elif refusal(GAP, game.pieces, move) is None:
            game.redraw([*game.drawing, Inked(move)])
        run = Run(GAP, game.pieces)
        run.step(game.tick)
        assert run.tick == game.tick
        assert run.runner.same_as(game.runner)
    while game.undo():
        pass
    assert game.pieces == ()
