"""Kills, full disks, protected folders and rival games, each in a real process."""

import os
import subprocess
import sys

import pytest

from notebook_runner.storage.files import SaveError
from notebook_runner.storage.levels import load_level, parse_level, save_level
from notebook_runner.storage.packs import LevelKey, load_pack
from notebook_runner.storage.progress import Progress, Unfinished
from notebook_runner.storage.settings import SettingsFile
from tests.storage.strategies import GAP

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

LEVEL = parse_level(GAP)
PRELUDE = """
import os, sys
from dataclasses import replace
from pathlib import Path
from notebook_runner import InputError
from notebook_runner.storage import level_text
from notebook_runner.storage.levels import load_level, save_level
from notebook_runner.storage.packs import Cover, LevelKey, save_cover
from notebook_runner.storage.progress import Progress, Unfinished
from notebook_runner.storage.settings import SettingsFile

folder, level = Path(), load_level("gap.toml")
progress, settings = Progress(folder), SettingsFile(folder)
drawing = Unfinished(level.solution, ((),))
"""
SAVES = {
    "level": "save_level(replace(level, title='new'), 'gap.toml')",
    "cover": "save_cover(folder, Cover(title='new'))",
    "win": "progress.record_win(LevelKey('p', 'new'), level, level.solution)",
    "drawing": "progress.keep_unfinished(LevelKey('p', 'old'), drawing._replace(tick=9))",
    "settings": "settings.change(volume=0.1)",
}
# Permissions do not bind root. Python itself may be root's alone, so the late imports come first.
WITHOUT_ROOT = """
import filelock
from notebook_runner.storage import packs
packs.campaign_folder()
os.getuid() or os.setuid(65534)
"""
EVERY_SAVE = f"""
for save in {list(SAVES.values())}:
    try:
        eval(save)
    except InputError as error:
        print(error)
print(*progress.notices, *settings.notices, sep="\\n")
"""


def start(folder, script):
    command = [sys.executable, "-B", "-c", PRELUDE + script]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)


def contents(folder):
    return {p: p.read_bytes() for p in folder.rglob("[!.]*") if p.is_file()}


@pytest.fixture
def saved(data_folder):
    """A folder with one file of each kind."""
    data_folder.mkdir()
    (data_folder / "gap.toml").write_text(GAP, encoding="utf-8")
    (data_folder / "pack.toml").write_text('title = "old"')
    Progress().record_win(LevelKey("p", "old"), LEVEL, LEVEL.solution)
    Progress().keep_unfinished(LevelKey("p", "old"), Unfinished(LEVEL.solution, ((),)))
    SettingsFile().change(mute=True)
    return data_folder


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_dying_in_mid_save_loses_nothing_and_blocks_nobody(save, saved):
    before = contents(saved)
    with start(saved, f"os.fsync = lambda file: os._exit(9)\n{save}") as game:
        assert game.wait() == 9
    assert contents(saved) == before
    assert "gap.toml" in [entry.path.name for entry in load_pack(saved).playable]
    assert Progress().record_win(LevelKey("p", "later"), LEVEL, LEVEL.solution)


def test_a_later_save_clears_up_after_a_killed_one(saved):
    start(saved, f"os.fsync = lambda file: os._exit(9)\n{SAVES['level']}").communicate()
    (scratch,) = saved.glob(".*.part")
    save_level(LEVEL, saved / "one.toml")
    assert scratch.exists(), "it might be another game's, under way"
    download = saved / ".download.part"
    download.touch()
    for file in (scratch, download):
        os.utime(file, (0, 0))
    save_level(LEVEL, saved / "two.toml")
    assert list(saved.glob(".*.part")) == [download]


@posix
def test_a_save_replaces_nothing_but_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", tmp_path):
        with pytest.raises(SaveError, match="not a file"):
            save_level(LEVEL, path)
    assert (tmp_path / "pipe").is_fifo()


def test_killed_while_saving_over_and_over(saved):
    loop = (
        "for n in range(10**6):\n save_level(replace(level, ink=n), 'gap.toml')\n print(n, flush=1)"
    )
    with start(saved, loop) as game:
        for _ in range(30):
            game.stdout.readline()
            assert load_level(saved / "gap.toml").elements == LEVEL.elements
        game.kill()
    assert load_level(saved / "gap.toml").ink >= 29


@posix
def test_a_disk_that_takes_no_more(saved):
    before = contents(saved)
    cap = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    said = start(saved, cap + EVERY_SAVE).communicate()[0]
    assert said.count("not saved: File too large") == len(SAVES)
    assert contents(saved) == before
    assert not list(saved.rglob("*.part"))


@posix
def test_a_read_only_folder(saved):
    before = contents(saved)
    folders = (saved, saved / "drawings")
    for folder in folders:
        folder.chmod(0o555)
    said = start(saved, WITHOUT_ROOT + EVERY_SAVE).communicate()[0]
    for folder in folders:
        folder.chmod(0o755)
    assert said.count("not saved: ") == len(SAVES)
    assert contents(saved) == before


@posix
@pytest.mark.parametrize("closed", [".", "mine"])
@pytest.mark.parametrize("mode", [0o000, 0o444], ids=oct)
def test_a_forbidden_pack_is_listed_with_the_cause(closed, mode, saved):
    save_level(LEVEL, saved / "packs" / "mine" / "gap.toml")
    script = """
os.environ["NOTEBOOK_RUNNER_DATA"] = "."
for pack in packs.user_packs():
    print(*pack.problems, *(entry.problem for entry in pack.entries))
"""
    (saved / "packs" / closed).chmod(mode)
    said = start(saved, WITHOUT_ROOT + script).communicate()[0]
    (saved / "packs" / closed).chmod(0o755)
    assert "cannot be read: Permission denied" in said


@posix
def test_a_level_plays_from_a_folder_that_cannot_be_listed(saved):
    script = "print(packs.open_path('gap.toml')[1].key.level)"
    saved.chmod(0o111)
    said = start(saved, WITHOUT_ROOT + script).communicate()[0]
    saved.chmod(0o755)
    assert said == "gap\n"


def test_a_win_that_could_not_be_saved_goes_with_the_next(data_folder):
    data_folder.write_text("a file is in the way")
    progress = Progress()
    assert not progress.record_win(LevelKey("p", "a"), LEVEL, LEVEL.solution)
    assert "not saved" in progress.notices[0]
    data_folder.unlink()
    assert progress.record_win(LevelKey("p", "b"), LEVEL, LEVEL.solution)
    assert Progress().stars(LevelKey("p", "a"), LEVEL) == 3


def test_two_games_lose_none_of_each_others_wins(saved):
    script = (
        "for n in range(40): progress.record_win(LevelKey('{}', str(n)), level, level.solution)"
    )
    for game in [start(saved, script.format(name)) for name in "ab"]:
        game.communicate()
    progress = Progress()
    assert {progress.stars(LevelKey(p, str(n)), LEVEL) for p in "ab" for n in range(40)} == {3}
