"""Real people's ladders and zigzags, replayed with xdotool in the real window."""

import pytest

from notebook_runner.gestures.replaying import EMPTY_PAGE, on_the_page
from notebook_runner.gestures.training.examples import read_corpus
from notebook_runner.storage.levels import save_level

EACH = 6


@pytest.fixture
def player(launch, tmp_path):
    save_level(EMPTY_PAGE, tmp_path / "level.toml")
    player = launch("play", tmp_path / "level.toml")
    player.wait_for_screen("GameScreen")
    return player


def test_real_drawings_give_their_piece_and_are_undone_in_one_step(player, shared):
    corpus = read_corpus(shared / "gestures" / "dev.jsonl")
    kinds = "[piece.kind for piece in screen.game.pieces]"
    for label, cells in (("ladder", 4), ("spring", 2)):
        for sample in [each for each in corpus if each.label == label][:EACH]:
            player.draw(*on_the_page(sample.lines, cells))
            assert player.ask(kinds) == [label]
            player.press("ctrl+z")
            assert player.ask(kinds) == []
