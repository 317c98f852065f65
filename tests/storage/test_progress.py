import shutil
from dataclasses import replace

import pytest

from notebook_runner import Cell, Element, Piece
from notebook_runner.storage.levels import parse_level
from notebook_runner.storage.packs import LevelKey
from notebook_runner.storage.progress import Progress, Unfinished
from notebook_runner.storage.settings import Settings, SettingsFile
from tests.storage.strategies import GAP, SAMPLES

KEY = LevelKey("samples", "gap")
LEVEL = replace(parse_level(GAP), ink=None)
PAR = LEVEL.solution
LONG = (Piece("platform", 11, 4, w=6),)
TWO = (*PAR, Piece("wall", 30, 15))
STROKES = (((11.0, 4.125), (15.0, 3.9)),)


def test_the_first_formats_open(data_folder):
    shutil.copytree(SAMPLES / "data", data_folder)
    progress, settings = Progress(), SettingsFile()
    assert (progress.stars(KEY, LEVEL), progress.stars(KEY, LEVEL, "live")) == (3, 2)
    assert progress.unfinished(KEY, LEVEL) == Unfinished(PAR, (STROKES,), 12)
    assert settings.current == Settings(volume=0.25, reduced_motion=True, author="Zoë")
    assert progress.notices == settings.notices == []


def test_stars_only_go_up_and_each_mode_has_its_own():
    earned = []
    for pieces in (TWO, LONG, PAR, TWO):
        assert Progress().record_win(KEY, LEVEL, pieces)
        earned.append(Progress().stars(KEY, LEVEL))
    assert earned == [1, 2, 3, 3]
    assert Progress().stars(KEY, LEVEL, "live") == 0


def test_fewer_pieces_do_not_displace_less_ink():
    level = replace(LEVEL, elements=LEVEL.elements[:1], goal=Cell(19, 4), solution=TWO)
    bridge = (Piece("platform", 11, 4, w=9),)
    stones = (Piece("platform", 13, 4), Piece("platform", 16, 4))
    Progress().record_win(KEY, level, bridge)
    assert Progress().stars(KEY, level) == 2
    for pieces in (stones, bridge):
        Progress().record_win(KEY, level, pieces)
        assert Progress().stars(KEY, level) == 3


def test_stars_follow_a_changed_level_and_come_back_with_it():
    Progress().record_win(KEY, LEVEL, PAR)
    wider = replace(LEVEL, elements=(LEVEL.elements[0], Element("platform", 19, 4, w=11)))
    assert Progress().stars(KEY, wider) == 0
    Progress().record_win(KEY, wider, LONG)
    assert (Progress().stars(KEY, wider), Progress().stars(KEY, LEVEL)) == (2, 3)


def test_an_unfinished_drawing_waits_until_it_is_forgotten(data_folder):
    key = LevelKey("../..", "/a\0")
    Progress().keep_unfinished(key, Unfinished(TWO, (STROKES, ()), 5))
    assert len(list(data_folder.glob("drawings/*.json"))) == 1
    assert Progress().unfinished(key, LEVEL) == Unfinished(TWO, (STROKES, ()), 5)
    assert Progress().unfinished(key, replace(LEVEL, tools={"wall": 0})).pieces == PAR
    Progress().keep_unfinished(key, None)
    assert Progress().unfinished(key, LEVEL) is None


@pytest.mark.parametrize(
    "damage", [b"", b'{"format":1,"wins":[{"pa', b"\xff\0", b'{"format":1,"wins":3}', b"[" * 9999]
)
def test_damaged_progress_is_set_aside(damage, data_folder):
    data_folder.mkdir()
    for aside in ("progress.json.damaged", "progress.json.damaged-2"):
        (data_folder / "progress.json").write_bytes(damage)
        progress = Progress()
        assert aside in progress.notices[0]
        assert progress.record_win(KEY, LEVEL, PAR)
        assert (data_folder / aside).read_bytes() == damage


def test_damage_during_play_loses_no_win(data_folder):
    progress = Progress()
    progress.record_win(KEY, LEVEL, PAR)
    (data_folder / "progress.json").write_text("oops")
    progress.record_win(KEY, LEVEL, LONG, "live")
    assert Progress().stars(KEY, LEVEL) == 3


def test_newer_files_are_refused_and_untouched(data_folder):
    data_folder.mkdir()
    files = {"progress.json": '{"format": 2}', "settings.toml": "format = 2\nnew = 1"}
    for name, text in files.items():
        (data_folder / name).write_text(text)
    progress, settings = Progress(), SettingsFile()
    assert not progress.record_win(KEY, LEVEL, PAR)
    assert not settings.change(mute=True)
    assert (progress.stars(KEY, LEVEL), settings.current.mute) == (3, True)
    assert all("newer" in notice for (notice,) in (progress.notices, settings.notices))
    assert {name: (data_folder / name).read_text() for name in files} == files


def test_two_games_keep_each_others_settings_and_the_users_comments(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.toml").write_text("Volume = 1  # loud\n")
    one, other = SettingsFile(), SettingsFile()
    one.change(mute=True)
    other.change(volume=0.5)
    assert (data_folder / "settings.toml").read_text() == "volume = 0.5  # loud\nmute = true\n"


def test_mistyped_settings_are_set_aside_with_the_cause(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.toml").write_text("volum = 1\n")
    settings = SettingsFile()
    assert settings.current == Settings()
    assert 'line 1: volum: unknown key; did you mean "volume"?' in settings.notices[0]
    assert (data_folder / "settings.toml.damaged").read_text() == "volum = 1\n"


def test_settings_written_on_windows_keep_their_line_endings(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.toml").write_bytes(b"volume = 1\r\n")
    SettingsFile().change(mute=True)
    assert (data_folder / "settings.toml").read_bytes() == b"volume = 1\r\nmute = true\r\n"
