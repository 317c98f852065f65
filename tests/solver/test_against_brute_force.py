"""The search skips most drawings. These tests try them all, and expect the same answers."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from notebook_runner import COMPILED, Piece, Run, solve
from notebook_runner.bench.random_pages import random_page
from notebook_runner.engine.legality import cost, refusal
from notebook_runner.engine.level import TOOLS
from notebook_runner.solver.checks import every_win, score
from notebook_runner.solver.dating import wins
from tests.scene import scene

compiled_only = pytest.mark.skipif(not COMPILED, reason="millions of runs take too long uncompiled")


def every_piece(level, dates):
    width, height = level.size
    shapes = [("spring", 1, 1), *(("platform", w, 1) for w in range(1, width + 1))]
    shapes += [(kind, 1, h) for kind in TOOLS[1:3] for h in range(1, height + 1)]
    places = product(shapes, range(width + 1), range(height))
    pieces = [Piece(kind, x, y, w, h) for (kind, w, h), x, y in places]
    legal = [piece for piece in pieces if refusal(level, [], piece) is None]
    return [piece._replace(tick=date) for piece in legal for date in dates]


def brute_force(level, count, dates):
    """The least ink of any winning drawing of so many pieces, or None."""
    least = None
    for pieces in combinations(every_piece(level, dates), count):
        ink = sum(map(cost, pieces))
        if (least is not None and ink >= least) or (level.ink is not None and ink > level.ink):
            continue
        if refusal(level, pieces[:-1], pieces[-1]) is None and wins(level, pieces):
            least = ink
    return least


def compare(level, count, dates):
    """Checks the proof against brute force, and returns whether anything wins."""
    found = list(every_win(level, count))
    assert all(Run(level, pieces).finish() == "won" for pieces in found)
    least = brute_force(level, count, dates)
    if least is not None:
        assert found
        assert min(score(pieces)[1] for pieces in found) <= least
    # Brute force knows only `dates`; where the proof keeps to those, it must agree too.
    for pieces in found:
        if len(pieces) == count and all(piece.tick in dates for piece in pieces):
            assert least <= score(pieces)[1]
    return bool(found)


def unwon(pages):
    return [level for level in pages if Run(level).finish() != "won"]


def test_one_piece_of_any_length_and_date():
    seeds = range(60 if COMPILED else 6)
    pages = unwon(random_page(n, (7, 5), 10, blots=n % 4 == 3, enclosed=n % 2 == 0) for n in seeds)
    assert {compare(level, 1, range(40)) for level in pages} == {True, False}


@compiled_only
def test_one_piece_where_he_paces_among_blots():
    seeds = range(24)
    pages = unwon(random_page(n, (7, 6), 10, blots=1, enclosed=True) for n in seeds)
    assert {compare(level, 1, range(60)) for level in pages} == {True, False}


@compiled_only
def test_two_dated_pieces():
    pages = unwon(replace(random_page(n, (5, 4), 7, enclosed=n % 2), ink=7) for n in range(400))
    hard = [level for level in pages if not any(every_win(level, 1))][:10]
    assert {compare(level, 2, (0, 4, 9)) for level in hard} == {True, False}


def test_a_piece_that_matters_only_on_his_second_pass():
    picture = """
        G.....
        ......
        ......
        ......
        ......
        >____|
    """
    level = scene(picture, sky=0, tools={"platform": 0, "wall": 0, "ladder": 0})
    assert brute_force(level, 1, [0]) is None
    assert compare(level, 1, range(40))


def test_proved_minimal_agrees_with_brute_force():
    for level in unwon(
        replace(random_page(n, (6, 4), 8), ink=9) for n in range(40 if COMPILED else 5)
    ):
        answer = solve(level, ticks=5_000_000)
        one_wins = brute_force(level, 1, range(20)) is not None
        assert answer.complete
        assert one_wins == (answer.pieces is not None and len(answer.pieces) == 1)
        assert answer.proved_minimal == (answer.pieces is not None)
