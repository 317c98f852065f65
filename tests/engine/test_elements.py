"""Spikes, stains, crumbling floors, keys, doors and blots, and which box wins a tick."""

import pytest

from notebook_runner import Cell, Element, Run
from notebook_runner.engine.boxes import BOX_NAMES
from notebook_runner.engine.survey import blot_positions, boxes_in, vanished
from tests.scene import scene, until


def events(level, ticks=100):
    return [BOX_NAMES[runner.event] for runner in Run(level).record(ticks)]


def test_spikes_lose():
    run = Run(scene(">_^_g", Element("platform", 2, 0)))
    assert (run.finish(), run.state) == ("lost", "done.lost")


def test_spikes_forgive_a_graze():
    level = scene("""
        ..^^.....
        .........
        >_..____g
    """)
    heads = [runner.y + 230 for runner in Run(level).record(10)]
    assert max(heads) > 2 * 256
    assert Run(level).finish() == "won"


def test_he_passes_through_a_stain():
    assert Run(scene(">_%%_g", Element("platform", 2, 0, w=2))).finish() == "won"


def test_a_crumbling_floor_holds_until_he_has_left_it():
    level = scene("""
        L>~~~__L
        ........
    """)
    run = Run(level)
    crumble = [element.kind for element in level.elements].index("crumble")
    while run.position[0] < 5.25:
        assert not vanished(level, run.runner)
        run.step()
    assert vanished(level, run.runner) == {crumble}
    assert (until(run, "jump").position, run.facing) == ((5, 1), "left")


def test_a_floor_crumbles_even_when_a_spring_wins_the_tick():
    level = scene("}.......\n........\n~.......", Element("spring", 0, 0))
    run = until(level, "launch")
    run.step()
    assert run.runner.crumbled


def test_a_door_is_solid_until_he_has_touched_its_key():
    level = scene("""
        ....D..
        Lk_>D_g
    """, Element("platform", 4, 0))  # fmt: skip
    run = Run(level)
    run.step()
    assert run.facing == "left"
    assert run.finish() == "won"
    assert {level.elements[number].kind for number in vanished(level, run.runner)} == {
        "key",
        "door",
    }


def test_a_key_opens_only_the_doors_of_its_name():
    def ending(name):
        door, key = Element("door", 4, 0, h=2, name="moon"), Element("key", 1, 0, name=name)
        return Run(scene("L__>__g", door, key)).finish()

    assert (ending("moon"), ending("sun")) == ("won", "stuck")


def test_he_falls_when_the_door_under_him_opens():
    level = scene("""
        }.K..
        DDDDD
        ____g
    """)
    assert until(until(level, "walk"), "fall").position[1] == 2


def test_a_key_is_taken_even_when_a_spring_wins_the_tick():
    level = scene(">s______", Element("key", 1, 0))
    assert until(level, "launch").runner.keys


def test_a_blot_patrols_its_closed_path_at_its_speed_through_blocks():
    blot = Element("blot", 2, 3, path=(Cell(6, 3), Cell(6, 6)), speed=2)
    level = scene("L>_____L", blot, Element("block", 4, 3))
    places = [blot_positions(level, tick)[0] for tick in (0, 10, 20, 35, 60, 70)]
    assert places == [(2.5, 3.5), (4.5, 3.5), (6.5, 3.5), (6.5, 6.5), (2.5, 3.5), (4.5, 3.5)]


@pytest.mark.parametrize("speed", [0.1, 2, 50])
def test_a_blot_loses_however_fast_it_goes(speed):
    blot = Element("blot", 19, 0, path=(Cell(0, 0),), speed=speed)
    assert Run(scene(">" + "_" * 20 + "g", blot)).finish() == "lost"


def test_a_blot_that_is_elsewhere_when_he_passes_does_no_harm():
    def ending(height):
        return Run(scene(">_____g", Element("blot", 3, height, path=(Cell(3, 0),)))).finish()

    assert (ending(2), ending(8)) == ("lost", "won")


def test_pacing_is_not_stuck_while_a_blot_is_still_on_its_way():
    level = scene("L>_L" + "." * 30, Element("blot", 30, 0, path=(Cell(1, 0),), speed=0.5))
    assert Run(level).finish() == "lost"


def test_goal_beats_hazard():
    assert events(scene("}G", Element("spikes", 0, 0), Element("platform", 0, 0)))[0] == "goal"


@pytest.mark.parametrize(
    ("winner", "kinds"),
    [
        ("hazard", ["spikes", "spring", "ladder", "wall"]),
        ("spring", ["spring", "ladder", "wall"]),
        ("ladder", ["ladder", "wall"]),
        ("wall", ["wall"]),
        ("floor", []),
    ],
)
def test_the_box_of_highest_priority_is_the_event(winner, kinds):
    elements = [Element(kind, 1 if kind == "wall" else 0, 0) for kind in kinds]
    assert events(scene(">__", *elements))[0] == winner


def test_the_end_of_a_floor_beats_the_floor_and_a_wall_there_beats_the_end():
    assert (events(scene(">.."))[1], events(scene(">|."))[0]) == ("jump", "wall")


def test_the_survey_shows_seams_and_tops_as_the_sweep_finds_them():
    run = Run(scene(">_.|.H"))
    found = {(box.kind, box.left, box.bottom) for box in boxes_in(run, range(6), range(3))}
    assert found == {
        ("floor", 0, 0), ("floor", 1, 0), ("jump", -0.25, 0), ("jump", 2, 0), ("wall", 3, 0),
        ("hidden spring", 2.875, 1), ("ladder", 5.375, 0), ("hidden spring", 5.375, 1),
    }  # fmt: skip
