import itertools
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notebook_runner import Cell, Element, Piece, Run
from notebook_runner.art.marks import Region
from notebook_runner.editing import edits, particulars
from notebook_runner.editing.caret import Caret
from notebook_runner.editing.draft import Draft, RefusedError, Revision
from notebook_runner.editing.drags import begin_drag
from notebook_runner.editing.inking import Inking
from notebook_runner.editing.level_file import blank_level
from notebook_runner.editing.placing import next_name
from notebook_runner.editing.selection import everything, thing_at
from notebook_runner.editing.shift import Shift
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.storage.level_text import level_text
from notebook_runner.storage.levels import parse_level
from tests.storage.strategies import GAP, levels, texts

TOOLS = ["select", "eraser", "start", "goal", "block", "spikes", "stain", "crumble"]
TOOLS += ["key", "door", "blot"]


def drag(draft, tool, *points, adding=False):
    held = begin_drag(draft, tool, points[0], adding)
    for point in points[1:]:
        held.note(point)
        held.catch_up()
    held.finish()


def page(*elements):
    return Draft(replace(blank_level(), elements=elements))


def dragging(tool, points, adding):
    return lambda draft: drag(draft, tool, *points, adding=adding)


def editing(edit, *arguments):
    return lambda draft: draft.apply(edit(draft.now, *arguments))


def select_all(draft):
    draft.select(everything(draft.level))


def paste(now, cell):
    return edits.pasted(now, edits.copied(now), cell)


points = st.tuples(st.floats(-3, 35), st.floats(-3, 23))
small = st.integers(-6, 6)
frames = st.builds(Region, small, small, st.integers(5, 40), st.integers(5, 30))
fields = [particulars.TITLE, particulars.INK, particulars.WIDTH, *particulars.CAPS]
typed = texts | st.integers(0, 40).map(str)
steps = st.one_of(
    st.builds(
        dragging, st.sampled_from(TOOLS), st.lists(points, min_size=1, max_size=4), st.booleans()
    ),
    st.builds(editing, st.sampled_from([edits.mirrored, edits.deleted, edits.cropped])),
    st.builds(editing, st.just(edits.moved), small, small),
    st.builds(editing, st.just(edits.reframed), frames),
    st.builds(editing, st.just(paste), st.none() | st.builds(Cell, small, small)),
    st.builds(editing, st.sampled_from([field.write for field in fields]), typed),
    st.sampled_from([select_all, Draft.undo, Draft.redo]),
)


def edited(level, script):
    draft = Draft(level)
    for step in script:
        with suppress(RefusedError):
            step(draft)
    return draft


@settings(max_examples=150)
@given(levels, st.lists(steps, min_size=3, max_size=20))
def test_any_edits_undone_give_the_original_and_redone_the_result(level, script):
    draft = edited(level, script)
    result, undone = draft.level, 0
    while draft.can_undo:
        draft.undo()
        undone += 1
    assert (draft.level, draft.now.shift) == (level, Shift())
    for _ in range(undone):
        draft.redo()
    assert draft.level == result


@settings(max_examples=150)
@given(levels, st.lists(steps, min_size=3, max_size=20))
def test_any_edits_leave_a_level_that_plays_and_loads_as_it_was_saved(level, script):
    draft = edited(level, script)
    assert draft.now.selection <= everything(draft.level)
    assert parse_level(level_text(draft.level)) == draft.level
    Run(draft.level, ()).step(10)


@given(levels)
def test_mirroring_twice_changes_nothing(level):
    assert edits.mirrored(edits.mirrored(Revision(level))).level == level


@pytest.mark.parametrize(
    "edit", [edits.mirrored, edits.cropped, lambda r: edits.reframed(r, Region(-3, -2, 40, 20))]
)
def test_the_solution_goes_along_with_the_whole_page(edit):
    level = parse_level(GAP)
    changed = edit(Revision(replace(level, elements=level.elements[:2]))).level
    assert (changed.start, changed.size) != (level.start, level.size)
    assert Run(changed, changed.solution).finish() == "won"


def test_a_smaller_page_cuts_off_what_sticks_out():
    draft = page(Element("platform", 5, 4, w=9), Element("wall", 10, 1), Element("spring", 10, 1))
    draft.apply(particulars.WIDTH.write(draft.now, "10"))
    assert draft.level.elements == (Element("platform", 5, 4, w=5), Element("wall", 10, 1))
    assert draft.level.goal == (9, 4)


def test_a_drag_in_any_direction_makes_a_block_in_one_step():
    draft = page()
    drag(draft, "block", (9.5, 9.5), (8.5, 9.5), (6.2, 8.9))
    assert draft.level.elements == (Element("block", 6, 8, 4, 2),)
    draft.undo()
    assert (draft.level.elements, draft.can_undo) == ((), False)


@pytest.mark.parametrize("seed", range(5))
def test_the_pen_draws_each_symbol_as_one_step_even_in_a_stain(seed):
    stain = Element("stain", 0, 8, 32, 12)
    draft = Draft(replace(page(stain).level, ink=0, tools={"wall": 0}))
    inking, drawn = Inking(draft), [stain]
    for piece in (
        Piece("wall", 2, 10, h=3),
        Piece("ladder", 8, 10, h=4),
        Piece("platform", 12, 10, w=5),
        Piece("spring", 22, 10),
    ):
        for stroke in strokes_for(piece, seed):
            inking.draw(stroke)
        drawn.append(edits.as_element(piece))
    while drawn:
        assert list(draft.level.elements) == drawn
        draft.undo()
        drawn.pop()


def test_he_cannot_be_buried():
    draft = page()
    with pytest.raises(RefusedError, match="start must be on the page and in the open"):
        drag(draft, "block", (0.5, 4.5), (1.5, 4.5), (3.5, 4.5))
    assert (draft.level.elements, draft.can_undo) == ((), False)


def test_keys_and_doors_pair_up_in_either_order():
    draft = page()
    for column, tool in enumerate(["key", "door", "door", "key", "door"]):
        drag(draft, tool, (column + 0.5, 9.5))
    assert [each.name for each in draft.level.elements] == ["gold"] * 3 + ["blue"] * 2
    draft = page(Element("door", 1, 1, name="Cellar"))
    drag(draft, "key", (5.5, 9.5))
    assert draft.level.elements[1].name == next_name(draft.level, "purple") == "Cellar"


@pytest.mark.parametrize(
    ("corners", "path"),
    [
        ([(2, 9), (9, 9)], [(9, 9)]),
        ([(2, 9), (9, 9), (2, 9)], [(9, 9)]),
        ([(2, 9), (9, 9), (9, 14), (2, 14), (2, 10)], [(9, 9), (9, 14), (2, 14)]),
        ([(2, 9), (2, 9)], []),
    ],
)
def test_a_shaky_patrol_becomes_its_corners(corners, path):
    shaky = [
        (x0 + (x1 - x0) * n / 20 + 0.5, y0 + (y1 - y0) * n / 20 + 0.5 + 0.1 * (-1) ** n)
        for (x0, y0), (x1, y1) in itertools.pairwise(corners)
        for n in range(21)
    ]
    draft = page()
    drag(draft, "blot", *shaky)
    assert draft.level.elements == (Element("blot", 2, 9, path=tuple(path)),)


def test_a_click_picks_the_line_or_the_smallest_thing():
    stain, floor = Element("stain", 0, 8, 9, 9), Element("platform", 0, 10, w=9)
    level = page(floor, Element("spring", 4, 10), stain).level
    clicks = [(4.5, 10.05), (4.5, 10.25), (1, 9.8), (1, 12), (20, 12), (2.5, 4.5)]
    assert [thing_at(level, click) for click in clicks] == [0, 1, 0, 2, None, "start"]


def test_box_select_move_and_resize():
    draft = page(Element("platform", 5, 10, w=3), Element("block", 10, 10), Element("wall", 20, 9))
    drag(draft, "select", (4, 8), (12, 12))
    assert (draft.now.selection, draft.can_undo) == ({0, 1}, False)
    drag(draft, "select", (6.5, 10), (-30, 12.1))
    assert draft.level.elements[:2] == (Element("platform", 0, 12, w=3), Element("block", 5, 12))
    drag(draft, "select", (1.5, 12), adding=True)
    drag(draft, "select", (5, 12), (2.9, 10.2))
    assert draft.level.elements[1] == Element("block", 3, 10, 3, 3)


def test_pulling_the_pages_left_edge_makes_room_there():
    draft = page()
    drag(draft, "select", (0, 10), (-4.2, 10))
    assert (draft.level.size, draft.level.start.x, draft.now.shift) == ((36, 20), 6, Shift(4, 0))


def test_a_quick_sweep_of_the_eraser_misses_nothing():
    draft = page(*(Element("wall", x, 9) for x in range(1, 30)), Element("wall", 5, 12))
    drag(draft, "eraser", (0, 9.5), (31, 9.5))
    assert draft.level.elements == (Element("wall", 5, 12),)


def test_a_kept_solution_finishes_a_draft():
    pieces = [Piece("platform", 7, 4, w=18)]
    kept = edits.solved_by(Revision(replace(blank_level(), draft=True, rules=9)), pieces)
    level = edits.inked_for(kept, pieces).level
    assert (level.draft, level.rules, level.ink) == (False, 1, 20)


@pytest.mark.parametrize("text", ["-1", "1.5", "six", "²", "9" * 30])
def test_ink_takes_only_a_whole_number(text):
    with pytest.raises(RefusedError):
        particulars.INK.write(page().now, text)


def test_typing_replaces_at_first_and_edits_after_an_arrow():
    caret = Caret("old")
    caret.type("gap\n")
    for key in ("backspace", "home", "delete"):
        caret.press(key)
    caret.type("G")
    assert caret.text == "Gap"
    caret = Caret("old")
    caret.press("right")
    caret.type("er")
    assert caret.text == "older"
