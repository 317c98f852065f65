"""The first chapter as a newcomer meets it."""

import pytest

from notebook_runner import Piece, Run
from notebook_runner.play.bookmark import bookmark_in
from notebook_runner.storage.packs import built_in_packs


@pytest.mark.parametrize("past_the_ledge", [-1, 0, 1])
def test_a_ladder_that_catches_him_wins_if_it_ends_about_level_with_the_ledge(past_the_ledge):
    (level,) = (e.level for e in built_in_packs()[0].playable if e.level.id == "good-catch")
    foot = level.solution[0]
    ladder = Piece("ladder", foot.x, foot.y, h=level.goal.y + past_the_ledge - foot.y)
    assert Run(level, [ladder]).finish() == "won"


def test_only_its_last_page_tells_of_the_next_chapter():
    first, second = built_in_packs()[:2]
    *others, last = (bookmark_in(first, entry).next_chapter for entry in first.playable)
    assert (set(others), last) == ({""}, second.title)
