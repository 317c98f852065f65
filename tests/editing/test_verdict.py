import multiprocessing
import time
from dataclasses import replace

import pytest

from notebook_runner import Cell, Element, Piece
from notebook_runner.editing.level_file import blank_level
from notebook_runner.editing.verdict import Adviser, verdicts
from notebook_runner.storage.levels import parse_level
from tests.storage.strategies import GAP

SAMPLE = parse_level(GAP)
LEVEL = replace(SAMPLE, elements=SAMPLE.elements[:2], tools={"spring": 0, "wall": 0, "ladder": 0})


@pytest.mark.parametrize(
    ("changes", "headline", "detail"),
    [
        ({"goal": Cell(8, 4)}, "Wins with no drawing", "Put something"),
        ({"solution": ()}, "Solvable with 1 piece and 3 ink", "Proved"),
        ({}, "A cheaper way than your solution exists", "1 piece and 3 ink"),
        ({"solution": (Piece("platform", 11, 4),)}, "Your solution no longer wins", "He is lost"),
        ({"ink": 4}, "Your solution no longer wins", "more ink than is left. Another way"),
        ({"solution": (), "ink": 2}, "No drawing can win", "more ink"),
    ],
)
def test_verdicts(changes, headline, detail):
    *_, verdict = verdicts(replace(LEVEL, **changes), seconds=60)
    assert verdict.headline == headline
    assert detail in verdict.detail


def follow(adviser, level, until):
    deadline = time.monotonic() + 60
    while not until():
        assert time.monotonic() < deadline
        adviser.follow(level, 0.1)
        time.sleep(0.01)


def test_the_adviser_starts_again_after_an_edit_but_not_after_a_new_title():
    adviser = Adviser()
    follow(adviser, LEVEL, lambda: adviser.verdict and not adviser.thinking)
    adviser.follow(replace(LEVEL, title="Other"), 0.1)
    assert (adviser.verdict.finding, adviser.thinking) == ("cheaper", False)
    bridged = replace(LEVEL, elements=(Element("platform", 0, 4, w=32),))
    adviser.follow(bridged, 0.1)
    assert adviser.verdict is None
    follow(adviser, bridged, lambda: not adviser.thinking)
    assert adviser.verdict.finding == "trivial"


def test_a_killed_search_is_told():
    others = set(multiprocessing.active_children())
    adviser, level = Adviser(), blank_level()
    follow(adviser, level, lambda: set(multiprocessing.active_children()) - others)
    (search,) = set(multiprocessing.active_children()) - others
    search.kill()
    follow(adviser, level, lambda: not adviser.thinking)
    assert "was stopped" in adviser.verdict.detail


def test_the_manuals_puzzle_gets_the_notes_that_it_promises():
    def headline(level):
        return list(verdicts(level, seconds=60))[-1].headline

    def plus(level, *elements):
        return replace(level, elements=level.elements + elements)

    blank = blank_level()
    level = replace(blank, goal=Cell(28, 8), elements=blank.elements[:1])
    level = plus(level, Element("block", 20, 0, 12, 8), Element("platform", 7, 4, w=10))
    assert headline(level) == "Solvable with 1 piece and 4 ink"
    level = plus(level, Element("key", 9, 9), Element("door", 25, 8, h=12))
    level = replace(level, ink=10, solution=(Piece("spring", 7, 4), Piece("spring", 16, 4)))
    assert headline(level) == "A cheaper way than your solution exists"
    assert (
        headline(plus(level, Element("stain", 17, 4, 3, 6))) == "Solvable with 2 pieces and 10 ink"
    )
