"""The rules of springs and ladders."""

import pytest

from notebook_runner import Element, Run
from tests.scene import positions, scene, until


@pytest.mark.parametrize("run_up", range(3))
def test_a_spring_lifts_him_from_its_middle_and_lands_him_five_columns_on(run_up):
    spring = 1 + run_up
    run = until(scene(">" + "_" * run_up + "s" + "_" * 8), "launch")
    assert run.position == (spring + 0.5, 0)
    assert max(y for _, y in positions(run, 14)) == 5.25
    assert (run.state, run.position) == ("alive.grounded.walk", (spring + 5.75, 0))


def test_a_spring_needs_no_floor():
    level = scene("""
        >_.......
        .........
        .....S...
    """)
    assert until(level, "launch").position == (5.5, 0)


def test_a_spring_met_with_no_x_velocity_turns_him_round():
    level = scene("""
        ....|
        >_..|
        ....|
        ...S|
    """)
    run = until(level, "launch")
    assert (run.facing, run.velocity[0]) == ("left", -3.75)


def test_a_hidden_spring_met_with_no_x_velocity_turns_him_round():
    level = scene("""
        ....|
        >_..|
        ....|
        ...H|
    """)
    run = until(until(level, "fall"), "jump")
    assert (run.position, run.facing) == ((3.5, 1), "left")


def test_a_spring_under_a_ceiling_does_not_hold_him():
    level = scene("""
        .#####.
        >_s___g
    """)
    assert Run(level).finish() == "won"


def test_a_spring_in_his_first_cell_throws_him():
    run = Run(scene(">______", Element("spring", 0, 0)))
    run.step()
    assert run.state == "alive.airborne.launch"


def test_he_grabs_a_ladder_as_he_walks_and_climbs_it():
    level = scene("""
        ..H.
        >_h_
    """)
    run = until(level, "climb")
    assert (run.position, run.velocity, run.state) == ((2.5, 0), (0, 2.5), "alive.climb")
    assert positions(run, 2) == [(2.5, 0.25), (2.5, 0.5)]


def test_he_grabs_a_ladder_in_the_air():
    level = scene("""
        ...H
        >_.H
    """)
    assert until(until(level, "jump"), "climb").position == (3.5, 1.125)


def test_a_ladder_that_only_his_head_touches_is_not_grabbed():
    level = scene("""
        ...H.....
        .........
        >_..____g
    """)
    assert "alive.climb" not in {runner.state.name for runner in Run(level).record(50)}


def test_at_the_top_he_steps_onto_a_floor():
    level = scene("""
        ..___
        ..H..
        >_h..
    """)
    assert until(until(level, "climb"), "walk").position == (2.5, 2)


def test_he_climbs_past_a_floor_half_way_up():
    level = scene("""
        ..H..
        ..h__
        >_h..
    """)
    assert until(until(level, "climb"), "jump").position == (2.5, 3)


def test_with_no_floor_at_the_top_he_jumps_off_the_way_he_faces():
    level = scene("""
        ...H..
        ___h_<
    """)
    run = until(until(level, "climb"), "jump")
    assert (run.position, run.velocity) == ((3.5, 2), (-3.75, 6.25))


def test_landing_on_the_top_of_a_ladder_makes_him_jump():
    level = scene("""
        >_......
        ........
        ........
        .....H..
    """)
    assert until(until(level, "fall"), "jump").position == (5.5, 1)


def test_under_a_block_he_lets_go_and_ignores_that_ladder_until_he_is_off_it():
    level = scene("""
        ..#..
        ..H..
        >_h_g
    """)
    run = until(until(level, "climb"), "fall")
    assert "alive.climb" not in {runner.state.name for runner in run.record(50)}
    assert run.outcome == "won"


def test_he_takes_the_same_ladder_again_once_he_has_left_it():
    level = scene("""
        ..#...
        ..H...
        >_h__L
    """)
    run = until(until(until(level, "climb"), "walk"), "climb")
    assert run.facing == "left"


def test_he_ignores_the_top_of_the_ladder_that_he_has_just_left():
    level = scene("""
        ..#.
        ...|
        >_hL
    """)
    run = until(until(until(level, "climb"), "jump"), "walk")
    assert (run.position, run.facing) == ((2.75, 0), "right")
