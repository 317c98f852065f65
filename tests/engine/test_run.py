"""The Run object and the state machine."""

import copy
import pickle
from dataclasses import replace

from notebook_runner import Cell, Element, Piece, Run
from notebook_runner.engine.states import STATES
from tests.scene import scene, until


def test_the_state_tree():
    assert [state.name for state in STATES] == [
        "alive.grounded.walk", "alive.airborne.jump", "alive.airborne.launch",
        "alive.airborne.fall", "alive.climb", "done.won", "done.lost",
    ]  # fmt: skip


def test_entry_and_exit_hooks_run_on_a_change_of_state():
    walk, _, _, fall, climb, *_ = STATES
    runner = Run(scene(">_")).runner
    runner.become(climb)
    assert (runner.vx, runner.vy) == (0, 64)
    runner.become(fall)
    assert runner.vy == 0
    runner.become(walk)
    assert runner.vx == 96


def test_stepping_stops_when_he_is_done():
    run = Run(scene(">__g"))
    run.step(600)
    ended = run.tick
    run.step()
    assert (run.outcome, run.finish(), run.tick) == ("won", "won", ended)
    assert ended < 10


def test_pacing_is_stuck_and_he_can_pace_on():
    run = Run(scene("L>__L"))
    assert (run.finish(), run.outcome) == ("stuck", None)
    ended = run.tick
    run.step(5)
    assert run.tick == ended + 5 < 100


def test_he_is_not_stuck_while_a_piece_is_still_to_come():
    level = scene("""
        ..G..
        L>__L
    """)
    assert Run(level, [Piece("ladder", 2, 0, tick=5000)]).finish() == "won"


def test_after_an_hour_he_is_stuck_regardless():
    run = Run(scene("L>__L"), [Piece("ladder", 2, 0, tick=10**30)])
    assert (run.finish(), run.tick) == ("stuck", 36_000)


def test_rewinding_takes_back_pieces_keys_and_crumbling():
    run = Run(scene("L>k~~___L", Element("door", 7, 0, h=2)), [Piece("spring", 6, 0, tick=9)])
    start = run.runner.copy()
    first = run.record(60)
    run.rewind(start)
    again = run.record(60)
    assert first[-1].present
    assert all(one.same_as(other) for one, other in zip(first, again, strict=True))


def test_a_run_can_be_copied_and_pickled():
    run = until(Run(scene(">__..__g"), [Piece("spring", 2, 0)]), "launch")
    for twin in copy.deepcopy(run), pickle.loads(pickle.dumps(run)):
        assert (twin.tick, twin.state, twin.position) == (run.tick, run.state, run.position)


def test_runs_of_one_level_do_not_share_pieces_and_a_changed_level_is_seen():
    level = scene(">__...._g")
    bridged = Run(level, [Piece("platform", 3, 0, w=4)])
    assert (Run(level).finish(), bridged.finish()) == ("lost", "won")
    assert Run(replace(level, goal=Cell(2, 0))).finish() == "won"
