"""What is saved of a game, and when."""

from dataclasses import replace

from notebook_runner import Piece
from notebook_runner.gestures.sheet import Inked
from notebook_runner.play.game import Game
from notebook_runner.play.keeper import SAVE_DELAY, Keeper
from notebook_runner.storage.packs import LevelKey
from notebook_runner.storage.progress import Progress
from tests.play.test_game import BRIDGE, GAP

LEVEL = replace(GAP, solution=(BRIDGE,))
KEY = LevelKey("pack", "gap")
IDLE = Piece("wall", 3, 9)


def opened(*pieces):
    keeper = Keeper(Game(LEVEL), Progress(), KEY)
    if pieces:
        keeper.game.redraw([Inked(piece) for piece in pieces])
    return keeper


def win(keeper):
    keeper.game.seek(1000)
    assert keeper.keep_win()
    assert not keeper.keep_win()


def test_a_drawing_is_saved_after_a_moment_of_quiet():
    keeper = opened(IDLE)
    keeper.update(0)
    keeper.update(SAVE_DELAY, busy=True)
    assert opened().game.pieces == ()
    keeper.update(0)
    assert opened().game.pieces == (IDLE,)


def test_a_win_takes_the_place_of_the_unfinished_drawing():
    opened(BRIDGE).keep_drawing()
    keeper = opened()
    win(keeper)
    keeper.keep_drawing()
    assert (Progress().stars(KEY, LEVEL), opened().game.pieces) == (3, ())


def test_a_piece_rubbed_out_while_he_cheers_betters_the_record():
    keeper = opened(BRIDGE, IDLE)
    win(keeper)
    assert Progress().stars(KEY, LEVEL) == 1
    keeper.game.erase(IDLE)
    assert not keeper.keep_win()
    assert (Progress().stars(KEY, LEVEL), keeper.stars_before) == (3, 0)


def test_the_drawing_stays_if_its_win_cannot_be_saved(data_folder):
    opened(BRIDGE).keep_drawing()
    (data_folder / "progress.json").write_text('{"format": 99}', encoding="utf-8")
    keeper = opened()
    win(keeper)
    keeper.keep_drawing()
    assert opened().game.pieces == (BRIDGE,)


def test_leaving_an_untouched_page_keeps_what_another_window_drew():
    onlooker = opened()
    opened(IDLE).keep_drawing()
    onlooker.keep_drawing()
    assert opened().game.pieces == (IDLE,)
