import pytest

from notebook_runner.art.marks import Region, Writing
from notebook_runner.engine.level import Cell
from notebook_runner.ui.game.coach import SEE_ALL, landmarks


@pytest.mark.parametrize(
    ("goal", "begun", "told"),
    [(Cell(90, 4), False, True), (Cell(90, 4), True, False), (Cell(20, 4), False, False)],
)
def test_the_overview_is_offered_until_play_begins_if_the_flag_is_out_of_sight(goal, begun, told):
    marks = landmarks((2, 4), goal, Region(0, 0, 32, 20), begun)
    assert [mark.text for mark in marks if isinstance(mark, Writing)] == [SEE_ALL] * told
