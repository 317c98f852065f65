from dataclasses import replace

import pytest

from notebook_runner.art.pictures import whole_run
from notebook_runner.engine.states import WON
from notebook_runner.storage import packs
from notebook_runner.storage.levels import save_level
from notebook_runner.storage.progress import Progress
from notebook_runner.ui.menus import demo
from notebook_runner.ui.menus.shelf import Shelf
from tests.art.pages import GAP


@pytest.fixture
def progress(tmp_path, data_folder, monkeypatch):
    """With two chapters of two levels, and a user's pack of twelve."""
    monkeypatch.setattr(packs, "campaign_folder", lambda: tmp_path / "campaign")
    folders = {tmp_path / "campaign/1": 2, tmp_path / "campaign/2": 2, data_folder / "packs/a": 12}
    for folder, count in folders.items():
        for number in range(count):
            save_level(replace(GAP, title=f"Page {number}"), folder / f"{number}.toml")
    return Progress()


def win(shelf, pack, level, mode="puzzle"):
    entry = shelf.packs[pack].entries[level]
    shelf.progress.record_win(entry.key, entry.level, GAP.solution, mode)


def returned_to(old):
    new = Shelf(old.progress, old.mode)
    new.follow(old)
    return new


def test_it_opens_at_the_first_level_not_yet_won_in_that_mode(progress):
    for place in [(0, 0), (0, 1), (1, 0)]:
        win(Shelf(progress, "puzzle"), *place)
    puzzle, live = Shelf(progress, "puzzle"), Shelf(progress, "live")
    puzzle.carry_on()
    live.carry_on()
    assert (puzzle.chosen, puzzle.level, puzzle.tally(0), puzzle.tally(1)) == (1, 1, "6/6", "3/6")
    assert (live.chosen, live.level, live.tally(0)) == (0, 0, "0/6")


def test_on_return_it_moves_on_only_past_a_new_win(progress):
    shelf = Shelf(progress, "puzzle")
    shelf.carry_on()
    assert returned_to(shelf).level == 0
    win(shelf, 0, 0)
    shelf = returned_to(shelf)
    assert (shelf.chosen, shelf.level) == (0, 1)
    win(shelf, 0, 1)
    shelf = returned_to(shelf)
    assert (shelf.chosen, shelf.level) == (1, 0)
    shelf.choose(0)
    assert returned_to(shelf).chosen == 0


def test_a_pack_that_has_shrunk_meanwhile_is_still_shown(progress):
    shelf = Shelf(progress, "puzzle")
    shelf.choose(2)
    shelf.level = 11
    assert shelf.levels_shown == range(10, 12)
    for path in shelf.pack.paths[3:]:
        path.unlink()
    assert returned_to(shelf).levels_shown == range(3)


def test_the_title_pages_run_wins_and_the_pen_is_always_ahead_of_him():
    pieces = demo.LEVEL.solution
    dated = [p._replace(tick=end) for p, (_, end) in zip(pieces, demo.DRAWN_BETWEEN, strict=True)]
    shown, honest = whole_run(demo.LEVEL, pieces), whole_run(demo.LEVEL, dated)
    assert shown[-1].state is WON
    assert [(r.x, r.y) for r in shown] == [(r.x, r.y) for r in honest]
