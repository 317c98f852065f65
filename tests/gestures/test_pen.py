"""From a stream of strokes to pieces."""

from dataclasses import replace
from itertools import permutations

import pytest

from notebook_runner import Cell, Element, Level, Piece, Start
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.gestures.sheet import Sheet

PAGE = Level(start=Start(0, 0), goal=Cell(31, 19))
RAILS = [[(5.1, 8), (5.0, 4)], [(5.9, 8.1), (6.0, 4)]]
RUNGS = [[(5.1, 7), (6, 7.1)], [(5, 6), (5.9, 6)], [(5, 5), (6, 4.9)]]
LADDER = Piece("ladder", 5, 4, h=4)


def drawn(strokes, level=PAGE, sheet=Sheet(), **options):  # noqa: B008
    """The result of the last stroke."""
    for points in strokes:
        result = draw(level, sheet, points, **options)
        sheet = result.sheet
    return result


def pieces(strokes, level=PAGE, **options):
    return [inked.piece for inked in drawn(strokes, level, **options).sheet.inked]


@pytest.mark.parametrize("length", [1, 2, 7])
@pytest.mark.parametrize("kind", ["platform", "wall", "ladder", "spring"])
def test_wobbly_strokes_give_exactly_their_piece(kind, length):
    size = {"platform": {"w": length}, "spring": {}}.get(kind, {"h": length})
    piece = Piece(kind, 9, 6, **size)
    for seed in range(20):
        assert pieces(strokes_for(piece, seed)) == [piece], seed


def test_a_ladder_in_any_order_is_one_ladder_and_nothing_else():
    for strokes in permutations([*RAILS, *RUNGS]):
        sheet = drawn(strokes).sheet
        assert ([inked.piece for inked in sheet.inked], sheet.pencil) == ([LADDER], ())


@pytest.mark.parametrize(
    "allowance", [{"tools": {"wall": 0, "platform": 0}}, {"tools": {"wall": 1}}, {"ink": 6}]
)
def test_a_ladder_where_walls_are_banned_or_ink_only_just_covers_it(allowance):
    for strokes in permutations([*RAILS, *RUNGS[:2]]):
        assert pieces(strokes, replace(PAGE, **allowance)) == [LADDER]


def test_a_ladder_is_dated_by_its_first_stroke_and_says_what_it_swallowed():
    rails = drawn(RAILS, tick=7)
    result = drawn(RUNGS[:1], sheet=rails.sheet, tick=90)
    assert rails.rail
    assert (result.added.piece.tick, result.removed) == (7, rails.sheet.inked)


def test_a_leaning_ladder_and_one_begun_as_a_u():
    leaning = [[(x + 0.9 * (y - 6), y) for x, y in stroke] for stroke in [*RAILS, *RUNGS]]
    from_a_u = [[(5, 4), (5, 8), (6, 8), (6, 4)], *RUNGS]
    assert pieces(leaning) == pieces(from_a_u) == [LADDER]


@pytest.mark.parametrize(
    "drawing",
    [
        [Piece("wall", 5, 4, h=3), Piece("wall", 7, 4, h=3), Piece("platform", 5, 7, w=2)],
        [Piece("wall", 5, 4, h=2), Piece("wall", 6, 4, h=2), Piece("platform", 5, 6)],
        [Piece("wall", 5, 4, h=3), Piece("wall", 7, 4, h=5), Piece("platform", 5, 7, w=2)],
        [Piece("wall", 5, 4, h=4), Piece("wall", 7, 4, h=4), Piece("platform", 1, 6, w=9)],
        [LADDER, Piece("platform", 5, 8, w=3)],
        [LADDER, Piece("platform", 5, 8)],
        [LADDER, Piece("platform", 6, 6, w=2)],
        [LADDER, Piece("platform", 3, 4, w=3)],
        [LADDER, Piece("wall", 6, 4, h=4)],
        [LADDER, Piece("ladder", 6, 4, h=4)],
        [LADDER, Piece("spring", 5, 8)],
    ],
)
def test_neighbouring_pieces_stay_what_they_are(drawing):
    for seed, order in enumerate(permutations(drawing)):
        strokes = [stroke for piece in order for stroke in strokes_for(piece, seed)]
        assert pieces(strokes) == list(order)


@pytest.mark.parametrize(
    ("stroke", "changes", "words"),
    [
        ([(3, 3), (6, 6)], {}, "flat or upright"),
        ([(3, 3), (5, 3), (5, 5), (3, 5), (3, 3)], {}, "Try a straight line"),
        ([(3, 3), (3.3, 3)], {}, "Too small"),
        ([(3, 3), (6, 3)], {"ink": 2}, "Not enough ink"),
        ([(3, 3), (6, 3)], {"tools": {"platform": 0}}, "No platforms"),
        ([(3, 3), (6, 3)], {"elements": [Element("stain", 0, 0, 9, 9)]}, "stain"),
        ([(3, 3), (6, 3)], {"elements": [Element("block", 0, 0, 9, 9)]}, "solid"),
        ([(3, 3), (6, 3)], {"elements": [Element("platform", 0, 3, 9)]}, "already"),
        ([(3, 30), (1e9, 30)], {}, "page"),
    ],
)
def test_a_refusal_costs_nothing_and_says_why(stroke, changes, words):
    result = drawn([stroke], replace(PAGE, **changes))
    assert (result.added, result.sheet.inked) == (None, ())
    assert words in result.reason


def test_a_stroke_too_long_for_the_ink_keeps_the_end_where_it_began():
    level = replace(PAGE, ink=5)
    assert pieces([[(3, 3), (9, 3)]], level) == [Piece("platform", 3, 3, w=3)]
    result = drawn([[(9, 3), (3, 3)]], level)
    assert (result.added.piece, result.meant.w) == (Piece("platform", 6, 3, w=3), 6)
    assert "ink ran out" in result.reason


def test_a_stroke_over_a_floor_is_trimmed_to_the_gap():
    level = replace(PAGE, elements=[Element("platform", 0, 3, 4), Element("platform", 8, 3, 4)])
    assert pieces([[(2, 3), (10, 3)]], level) == [Piece("platform", 4, 3, w=4)]


def test_a_forced_tool_makes_its_piece_of_any_drag():
    drag = [[(3.2, 3.1), (5.9, 6.2)]]
    made = [pieces(drag, tool=tool)[0] for tool in ("platform", "wall", "ladder", "spring")]
    assert made == [
        Piece("platform", 3, 5, w=3), Piece("wall", 5, 3, h=3), Piece("ladder", 4, 3, h=3),
        Piece("spring", 4, 3),
    ]  # fmt: skip


def test_a_click_leaves_nothing_unless_a_tool_is_forced():
    assert drawn([[(3.5, 3.5)]]) == (Sheet(), None, (), "", False, None, None)
    assert pieces([[(3.5, 3.5)]], tool="spring") == [Piece("spring", 3, 3)]
