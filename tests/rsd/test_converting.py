"""Scenes, drawn in text, and the levels that they become."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays
from notebook_runner.assets.acorn_hollow_source import build
from notebook_runner.assets.acorn_hollow_source.writer import Block, Link, Scene

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.run import Run
from notebook_runner.rsd import masks, puzzle
from notebook_runner.solver import solve
from tests.rsd.games import FILES, GAP, LEGEND, converted, scenes_with, write_game


@pytest.fixture
def imported(tmp_path):
    """Converts a picture, and checks that it is a sound puzzle."""

    def convert(text, **options):
        conversion = converted(write_game(tmp_path, text, **options))
        level = conversion.level
        assert conversion.solved, conversion.notes
        assert Run(level, level.solution).finish() == "won"
        assert Run(level).finish() != "won"
        return level, " / ".join(conversion.notes)

    return convert


def placed(level, kind):
    """Each element of a kind as (x, y, w, h), measured from the start."""
    x, y, _ = level.start
    return sorted((e.x - x, e.y - y, e.w, e.h) for e in level.elements if e.kind == kind)


def goal_of(level):
    return level.goal.x - level.start.x, level.goal.y - level.start.y


def test_a_gap_becomes_a_usual_page_with_ink_to_match(imported):
    level, notes = imported(GAP)
    assert (level.size, goal_of(level), level.start.facing) == ((32, 20), (19, 0), "right")
    assert placed(level, "spikes") == [(6, -2, 7, 1)]
    assert ink_used(level.solution) <= level.ink <= 1.5 * ink_used(level.solution)
    assert len(level.elements) < 10
    assert notes == ""


@pytest.mark.parametrize("roll", [(50, 0), (0, 50), (45, 51)])
def test_the_edge_of_the_map_leaves_no_trace(imported, roll):
    assert imported(GAP, roll=roll) == imported(GAP)


def test_specks_in_the_rock_are_filled(imported):
    assert imported(GAP.replace("########^", "##..##=#^")) == imported(GAP)


def test_the_original_art_lies_under_its_own_cells(tmp_path):
    conversion = converted(write_game(tmp_path, roll=(47, 52)))
    rock = np.array(conversion.original)[10::20, 10::20][::-1] == 1
    blocks = np.zeros(conversion.level.size[::-1], bool)
    for kind, x, y, w, h, *_ in conversion.level.elements:
        blocks[y : y + h, x : x + w] = kind == "block"
    assert np.array_equal(rock, blocks)


def test_ladders_springs_and_floors_come_from_gravity_and_faces(imported):
    level, _ = imported("""
        ################################
        #!.........HH..................#
        #!..HHH....HH...===............#
        #!..HHH....HH...===..!!!.......#
        #!..HHH..............!!!.......#
        #!......................BBB....#
        #!.............................#
        #!..S.......B................G.#
        ##############.......###########
        ##############XXXXXXX###########
        ################################
    """)
    assert placed(level, "ladder") == [(-3, 0, 1, 7), (7, 4, 1, 3)]
    assert placed(level, "spring") == [(18, 3, 1, 1)]
    assert placed(level, "platform") == [(12, 5, 3, 1), (12, 6, 3, 1)]
    assert placed(level, "crumble") == [(20, 3, 3, 1)]
    assert placed(level, "spikes") == [(10, -2, 7, 1)]


def test_only_hurting_monsters_with_a_fixed_path_are_kept(imported):
    level, notes = imported(
        GAP.replace("#" + "." * 22, "#" + "." * 22 + "#\n#.......0..1....234....", 1)
    )
    assert (6, 2, 1, 1) in placed(level, "spikes")
    (blot,) = (element for element in level.elements if element.kind == "blot")
    assert placed(level, "blot") == [(9, 2, 1, 1)]
    assert blot.speed == pytest.approx(2 * 18.2 / 20, rel=0.2)
    assert Run(level).page.period == 30
    assert blot.path == ((blot.x + 3, blot.y + 1),)
    assert "2 monsters (with no fixed path)" in notes
    assert "1 monster (harmless)" in notes


LOCKED = """
    ############################
    #.....................K..M.#
    #.....................K..M.#
    #{}......S.............K{}M{}#
    ###########......###########
    ###########^^^^^^###########
    ############################
"""


def test_keys_are_fetched_in_turn(imported):
    level, _ = imported(LOCKED.format("k", ".m", "G"))
    names = {(e.kind, e.x - level.start.x): e.name for e in level.elements if e.name}
    assert names == {
        ("key", -7): "counter 20",
        ("door", 14): "counter 20",
        ("key", 16): "counter 21",
        ("door", 17): "counter 21",
    }


def test_a_door_whose_key_is_behind_it_or_nowhere_is_left_open(imported):
    level, notes = imported(LOCKED.format(".", "k.", "G"))
    assert placed(level, "door") == placed(level, "key") == []
    assert notes.count("left 1 door open") == 2


def test_a_hole_is_cut_where_the_route_goes_down(imported):
    level, notes = imported("""
        ######################
        #S...................#
        #====================#
        #....................#
        #....................#
        #.................G..#
        ######################
    """)
    assert sum(w for _, _, w, _ in placed(level, "platform")) in (17, 18)
    assert "cut 1 hole" in notes


def test_a_ladder_that_the_route_goes_down_is_removed(imported):
    level, notes = imported("""
        #################
        #...............#
        #S..............#
        #######H#########
        #######H#########
        #######H#########
        #..............G#
        #################
    """)
    assert placed(level, "ladder") == []
    assert "3 cells of ladder" in notes


def test_only_the_hazards_in_his_way_are_thinned(imported):
    level, notes = imported("""
        ##################################
        ######.......1.....###############
        ######.............###############
        ##########################.....G##
        #.......555555555555.........#####
        #S...........................#####
        ##################################
    """)
    assert placed(level, "blot") == [(12, 4, 1, 1)]
    assert "removed 12 blots that stood in the solution's way" in notes


def test_spikes_and_timed_walls_across_the_only_way_are_opened(imported):
    _, notes = imported("""
        ########################
        #.................#....#
        #................^t^...#
        #.S...............#..G.#
        ########################
    """)
    assert "opened 1 cell of wall" in notes
    assert "removed 2 hazards" in notes


def test_a_scene_that_wins_by_itself_gets_another_goal(imported):
    level, notes = imported("""
        ######################
        #....................#
        #..............===...#
        #....................#
        #....................#
        #....................#
        #S.................G.#
        ######################
    """)
    assert goal_of(level) == (16, 5)
    assert "moved the goal" in notes


@pytest.mark.parametrize(
    "text", ["############ #S........G# ############", f"### #S# {'#.# ' * 20} #G# ###"]
)
def test_a_bare_corridor_or_shaft_gets_a_room_for_its_goal(imported, text):
    assert "hollowed out a room" in imported(text)[1]


def test_a_pit_at_the_start_is_widened(imported):
    _, notes = imported("""
        ##################
        #...............G#
        #................#
        #####.############
        #####.############
        #####S############
        ##################
    """)
    assert "widened the pit" in notes


def test_the_exit_that_leads_on_beats_a_farther_one_that_leads_back(imported):
    x, y = build.find(build.map_cells(GAP), "S")[0]
    links = [Link(2, (x + 20, y), (x, y)), Link(3, (x + 15, y), (x, y))]
    scenes = scenes_with(Scene("", FILES, links), Scene("", FILES), entry=(x, y))
    assert goal_of(imported(GAP, scenes=scenes)[0]) == (15, 0)


def test_the_goal_comes_nearer_when_the_exit_defeats_the_solver(imported, monkeypatch):
    def short_sighted(level, seconds, ticks, enough):
        return solve(replace(level, ink=0 if goal_of(level)[0] > 12 else None), ticks=ticks)

    monkeypatch.setattr(puzzle, "solve", short_sighted)
    level, notes = imported(GAP)
    assert goal_of(level)[0] <= 12
    assert "moved the goal nearer" in notes


def test_with_no_time_to_search_a_side_view_is_a_draft(tmp_path):
    conversion = converted(write_game(tmp_path), ticks=0)
    assert (conversion.side_view, conversion.level.draft, conversion.level.ink) == (
        True,
        True,
        None,
    )


def test_a_top_down_scene_is_a_draft_of_walls_and_hazards(tmp_path):
    weightless = LEGEND | {".": Block(gravity=15)}
    conversion = converted(write_game(tmp_path, GAP.replace("....G", "==..G"), legend=weightless))
    assert (conversion.side_view, conversion.level.draft) == (False, True)
    assert {element.kind for element in conversion.level.elements} == {"block", "spikes"}
    assert "not drawn for gravity" in conversion.notes[0]


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=12)))
def test_rectangles_cover_each_cell_exactly_once(mask):
    for wide, tall in ((True, True), (True, False), (False, True)):
        covered = np.zeros(mask.shape, int)
        for x, y, w, h in masks.rectangles(mask, wide=wide, tall=tall):
            assert wide or w == 1
            assert tall or h == 1
            covered[y : y + h, x : x + w] += 1
        assert np.array_equal(covered, mask)
