"""What the window says, and what it keeps, when the machine lets it down."""

import pytest

from notebook_runner import load_level
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.storage.levels import save_level
from notebook_runner.storage.packs import load_pack
from notebook_runner.storage.progress import Progress
from notebook_runner.storage.settings import SettingsFile
from tests.art.pages import GAP, page
from tests.rsd.games import SAMPLE
from tests.storage.test_faults import contents
from tests.window.litter import STROLL
from tests.window.test_editor import drop
from tests.window.test_playing import run_to_the_win_page

FILL_THE_DISK = "__import__('resource').setrlimit(1, (10, -1))"
KILL_THE_SEARCH = "[child.kill() for child in __import__('multiprocessing').active_children()]"
ADVICE = (
    "__import__('notebook_runner.ui.game.coach', fromlist='*')"
    ".advice(screen.game, screen.hinting, False)"
)
LONG_SEARCH = page(size=(200, 200), start=(1, 2), goal=(190, 190))


@pytest.fixture
def pack(data_folder):
    folder = data_folder / "packs" / "mine"
    for name in "ab":
        save_level(GAP, folder / f"{name}.toml")
    return folder


def told(player, words):
    return player.wait_for(f"[text for text in window.notices.showing if {words!r} in text]")[0]


def win(player):
    player.wait_for_screen("GameScreen")
    player.draw(*strokes_for(GAP.solution[0]))
    assert run_to_the_win_page(player) == 3


def stars(pack):
    return [Progress().stars(entry.key, GAP) for entry in load_pack(pack).entries]


def test_a_full_disk_is_told_and_the_win_is_saved_once_there_is_room(launch, pack, data_folder):
    SettingsFile().change(volume=0.3)
    before = contents(data_folder)
    player = launch("play", pack)
    player.ask(FILL_THE_DISK)
    player.press("m")
    assert "not saved" in told(player, "settings.toml")
    win(player)
    assert "not saved" in told(player, "progress.json")
    assert contents(data_folder) == before
    player.ask(FILL_THE_DISK.replace("10", "-1"))
    player.quit()
    assert stars(pack) == [3, 0]


def test_with_no_folder_to_save_in_he_still_plays(launch, tmp_path, data_folder):
    data_folder.write_text("A file is in the way, which stops even root.")
    save_level(STROLL, tmp_path / "stroll.toml")
    player = launch("play", tmp_path / "stroll.toml")
    run_to_the_win_page(player)
    player.press("g")
    assert "not saved" in told(player, "progress.json")
    told(player, "The run was not saved")
    player.quit()


def test_two_games_at_once_keep_both_wins(launch, pack):
    (pack / "pack.toml").touch()
    first = launch("play", pack / "a.toml")
    second = launch("play", pack / "b.toml")
    win(second)
    second.press("Escape", "s", "m")
    second.quit()
    win(first)
    first.press("Escape", "s", "r")
    first.quit()
    assert stars(pack) == [3, 3]
    assert SettingsFile().current.mute
    assert SettingsFile().current.reduced_motion


def test_newer_and_broken_files_are_named_and_left_alone(launch, pack, data_folder):
    (data_folder / "settings.toml").write_text("format = 7")
    (data_folder / "progress.json").write_text('{"format": 7}')
    (pack / "a1.toml").write_text("format = 7")
    (pack / "a2.toml").write_text("size = [")
    before = contents(data_folder)
    player = launch("play", pack)
    drop(player, pack / "a1.toml")
    for name in ("settings.toml", "progress.json", "a1.toml"):
        assert "newer" in told(player, name)
    player.press("m")
    win(player)
    player.press("n")
    player.wait_for("screen.bookmark.key.level == 'b'")
    player.quit()
    assert contents(data_folder).items() >= before.items()


def test_a_killed_hint_is_told_and_can_be_asked_for_again(launch, tmp_path):
    save_level(LONG_SEARCH, tmp_path / "long.toml")
    player = launch("play", tmp_path / "long.toml")
    player.press("h")
    player.wait_for(KILL_THE_SEARCH)
    player.wait_for("not screen.hinting.thinking")
    assert "stopped" in player.ask(ADVICE)
    player.press("h")
    player.wait_for("screen.hinting.thinking")
    player.quit()


def test_a_killed_verdict_and_a_killed_import_are_told(launch, tmp_path):
    save_level(LONG_SEARCH, tmp_path / "long.toml")
    designer = launch("edit", tmp_path / "long.toml")
    designer.wait_for(KILL_THE_SEARCH)
    designer.wait_for("'stopped' in screen.adviser.verdict.detail")
    drop(designer, SAMPLE)
    designer.wait_for(KILL_THE_SEARCH)
    assert "killed" in told(designer, "The import stopped")
    designer.press("Escape")
    designer.wait_for_screen("ShelfScreen")
    designer.quit()
    assert load_level(tmp_path / "long.toml") == LONG_SEARCH
