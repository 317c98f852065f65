"""The rules of walking, jumping and falling."""

import pytest

from notebook_runner import Element, Piece, Run
from tests.scene import positions, scene, until


def test_he_starts_in_the_middle_of_his_cell_and_walks():
    run = Run(scene("___<_"))
    assert (run.tick, run.position, run.outcome) == (0, (3.5, 0), None)
    run.step()
    assert (run.tick, run.state) == (1, "alive.grounded.walk")
    assert (run.position, run.velocity) == ((3.125, 0), (-3.75, 0))


def test_with_no_floor_at_the_start_he_drops_straight_down():
    level = scene("""
        .}.
        ...
        ___
    """)
    assert Run(level).state == "alive.airborne.fall"
    assert until(level, "walk").position == (1.5, 0)


def test_a_wall_reverses_him_with_no_change_of_state():
    run = Run(scene("_>_L_"))
    states = set()
    while run.facing == "right":
        run.step()
        states.add(run.state)
    assert states == {"alive.grounded.walk"}
    assert (run.position, run.velocity) == ((2.75, 0), (-3.75, 0))


def test_a_wall_counts_only_when_it_shortens_the_move():
    run = Run(scene(">__L"))
    run.step(6)
    assert (run.position, run.facing) == ((2.75, 0), "right")
    run.step()
    assert (run.position, run.facing) == ((2.75, 0), "left")


def test_he_fits_a_gap_one_cell_high():
    level = scene("""
        ..###..
        >_____g
    """)
    assert Run(level).finish() == "won"


@pytest.mark.parametrize("run_up", range(4))
def test_a_jump_starts_at_the_exact_end_wherever_his_ticks_fall(run_up):
    assert until(scene(">" + "_" * run_up + "..."), "jump").position == (1 + run_up, 0)


def test_a_jump_takes_six_ticks_and_clears_a_gap_of_two():
    run = until(scene(">_..__"), "jump")
    assert [y for _, y in positions(run, 6)] == [0.625, 1, 1.125, 1, 0.625, 0]
    assert (run.state, run.position) == ("alive.grounded.walk", (4.25, 0))


def test_a_gap_of_three_is_too_wide_unless_the_far_floor_is_lower():
    level_floor = scene("""
        >_...___g
        .........
    """)
    lower_floor = scene("""
        >_.......
        .....___g
    """)
    assert (Run(level_floor).finish(), Run(lower_floor).finish()) == ("lost", "won")


def test_he_jumps_only_outward_through_an_end():
    level = scene("""
        ....___..
        >_.......
    """)
    run = until(until(level, "jump"), "walk")
    assert run.position == (3.875, 1)
    assert until(run, "jump").position == (7, 1)


def test_landing_just_past_an_end_he_still_jumps_from_the_end():
    level = scene("""
        >_.......
        .........
        .........
        .........
        .........
        ....__...
    """)
    run = until(until(level, "jump"), "walk")
    assert run.position == (6.125, 0)
    run.step()
    assert (run.state, run.position) == ("alive.airborne.jump", (6, 0))


def test_floors_that_meet_at_one_height_are_one_floor():
    level = scene("""
        >_~~..._g
        ....##...
    """)
    run = Run(level, [Piece("platform", 6, 1)])
    assert {y for _, y in positions(run, 50)} == {1}
    assert run.outcome == "won"


def test_a_platform_lets_him_through_from_below():
    level = scene("""
        ..____
        >_....
    """)
    assert until(until(level, "jump"), "walk").position[1] == 1


def test_a_wall_in_the_air_stops_him_and_he_keeps_his_facing():
    level = scene("""
        ....|
        >_..|
        ....|
        .___L
    """)
    run = until(level, "fall")
    assert (run.position[0], run.velocity[0], run.facing) == (3.75, 0, "right")
    assert (until(run, "walk").position, run.facing) == ((3.75, 0), "right")


def test_stopped_while_rising_he_moves_on_once_clear_of_the_top():
    level = scene("""
        ...|....
        ...|....
        >_sL____
    """)
    run = until(level, "launch")
    assert [x for x, _ in positions(run, 5)] == [2.75, 2.75, 2.75, 3.125, 3.5]


def test_the_top_of_a_wall_makes_him_jump_from_its_middle():
    level = scene("""
        >_......
        ........
        .....|..
    """)
    run = until(until(level, "fall"), "jump")
    assert (run.position, run.velocity) == ((5, 1), (3.75, 6.25))


@pytest.mark.parametrize(("x", "top"), [(4, 4), (4, 3), (5, 2)])
def test_a_wall_top_catches_a_jump_as_far_off_as_a_floor_would(x, top):
    run = until(
        scene(">_......\n........\n........\n........", Element("wall", x, top - 1)), "jump"
    )
    assert (x, top) in positions(run, 8)


def test_where_there_is_floor_there_is_no_hidden_spring():
    level = scene("""
        >_......
        ....__..
        .....|..
    """)
    assert until(until(level, "fall"), "walk").position == (5, 1)


def test_a_drawn_platform_covers_a_hidden_spring_only_once_it_is_there():
    level = scene("""
        >_......
        ........
        .....|..
    """)
    in_time, late = (Run(level, [Piece("platform", 5, 1, tick=date)]) for date in (5, 50))
    for run in in_time, late:
        until(run, "fall").step(2)
    assert (in_time.state, late.state) == ("alive.grounded.walk", "alive.airborne.jump")


def test_the_lower_end_of_a_wall_stops_his_head():
    level = scene("""
        ...|...
        .......
        >_s____
    """)
    run = until(level, "launch")
    run.step()
    assert run.position == (2.875, 2 - 230 / 256)
    assert run.velocity[1] == 0


def test_a_block_stops_his_head():
    level = scene("""
        ..###
        .....
        >_s__
    """)
    assert max(y for _, y in positions(Run(level), 8)) == 2 - 230 / 256


def test_he_steps_up_onto_a_block_one_cell_high():
    level = scene("""
        ....G
        >_###
    """)
    run = Run(level)
    assert {runner.state.name for runner in run.record(50)} == {"alive.grounded.walk", "done.won"}
    assert run.position[1] == 1


@pytest.mark.parametrize("above", ["..#", "..|", ".#."])
def test_a_block_without_room_above_is_a_wall(above):
    run = Run(scene(f"{above}\n>_#"))
    run.step(5)
    assert (run.facing, run.position[1]) == ("left", 0)


def test_falls_do_no_harm_and_have_a_top_speed():
    run = Run(scene("}..\n" + "...\n" * 40 + "__g"))
    assert min(runner.vy for runner in run.record(200)) == -320
    assert run.outcome == "won"


@pytest.mark.parametrize("picture", [">_...", "<__", "__>"])
def test_leaving_by_the_bottom_or_a_side_loses(picture):
    assert Run(scene(picture)).finish() == "lost"


def test_the_top_is_open():
    run = Run(scene(">s______g", sky=0))
    assert max(y for _, y in positions(run, 50)) == 5.25
    assert run.outcome == "won"
