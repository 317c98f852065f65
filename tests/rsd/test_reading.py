"""Both .GAM layouts, the finding of files, and the odd files that real disks hold."""

import struct

import pytest
from notebook_runner.assets.acorn_hollow_source import build, writer
from notebook_runner.assets.acorn_hollow_source.writer import Block, Link, Scene

from notebook_runner.errors import InputError
from notebook_runner.rsd import files
from notebook_runner.rsd.folder import Folder
from notebook_runner.rsd.game import read_game
from notebook_runner.rsd.reports import Request, report
from tests.rsd.games import FILES, GAP, LEGEND, SAMPLE, converted, patch, scenes_with, write_game

LISTING = b" Start  Stop   Length Name               Class\r\n 00000H 0A3F1H 0A3F2H _TEXT CODE\r\n"
both_layouts = pytest.mark.parametrize("old", [False, True], ids=["version 3", "old"])


def facts(game):
    return report(Request(game)).data


def test_the_sample_game_is_what_its_source_builds():
    assert {file.name: file.read_bytes() for file in SAMPLE.iterdir()} == build.game_files()


@both_layouts
def test_level_order_is_breadth_first_and_unreached_scenes_follow(tmp_path, old):
    scenes = scenes_with(
        Scene("Hub", FILES, [None, Link(5, (1, 2), (3, 4)), None, Link(4, (1, 2), (100, 7))]),
        Scene("Lost", FILES),
        Scene("Caf\xe9", FILES, [Link(5, (100, 9), (8, 8)), Link(1, (6, 6), (0, 0))]),
        Scene("Deep", FILES, [Link(2, (5, 5), (9, 9))]),
        entry=(10, 11),
    )
    game = read_game(write_game(tmp_path, scenes=scenes, old=old))
    assert game.old_layout == old
    assert [(scene.number, scene.name, scene.start, scene.exits) for scene in game.scenes] == [
        (2, "Hub", (10, 11), [(1, 2)]),
        (5, "Deep", (3, 4), [(5, 5)]),
        (4, "Caf\xe9", (0, 7), [(0, 9), (6, 6)]),
        (3, "Lost", None, []),
    ]


def test_the_old_layout_in_upper_case_reads_as_the_new_in_lower(tmp_path):
    new, old = write_game(tmp_path / "new"), write_game(tmp_path / "old", old=True)
    assert old.stat().st_size == 6600
    for file in list(old.parent.iterdir()):
        file.rename(file.with_name(file.name.upper()))
    assert facts(old.parent) == facts(new)
    assert facts(new)[0]["status"] == "ok"
    assert converted(old.parent).level == converted(new).level


def test_text_ends_at_its_first_zero(tmp_path):
    game = write_game(tmp_path, name="Cave\0junk")
    assert read_game(game).scenes[0].name == "Cave"


def test_a_name_may_be_the_tail_of_another(tmp_path):
    scenes = scenes_with(Scene("", ["", "newworld.map"]), Scene("", ["", "world.map"]))
    game = write_game(tmp_path, scenes=scenes)
    assert game.read_bytes().count(b"world.map") == 1
    assert [scene.file("map") for scene in read_game(game).scenes] == ["newworld.map", "world.map"]


@pytest.mark.parametrize(
    ("stored", "on_disk"),
    [
        ("Cave.Map", "CAVE.MAP"),
        ("ninechars.map", "NINECHAR.MAP"),
        ("peach2-2.map", "peach2_2.map"),
        ("wow!#-long.map", "WOW___LO.MAP"),
        (r"C:\GM\cave.map", "cave.map"),
        ("a:cave.map", "cave.map"),
    ],
)
def test_names_are_matched_as_dos_and_the_cd_did(tmp_path, stored, on_disk):
    (tmp_path / on_disk).touch()
    assert Folder(tmp_path).find(stored) == tmp_path / on_disk


@pytest.mark.parametrize("name", ["../out.map", r"..\out.map", "{}/out.map", "..", ".", "link.map"])
def test_no_name_leads_out_of_the_folder(tmp_path, name):
    scenes = scenes_with(Scene("", [FILES[0], name.format(tmp_path), FILES[2]]))
    game = write_game(tmp_path / "game", scenes=scenes)
    (game.parent / "game.map").rename(tmp_path / "out.map")
    if name == "link.map":
        try:
            (game.parent / name).symlink_to(tmp_path / "out.map")
        except OSError:
            pytest.skip("this user may not make symbolic links")
    assert facts(game)[0]["status"] == "missing"


def test_colours_are_masked_and_widened(tmp_path):
    (tmp_path / "a.pal").write_bytes(bytes([0, 32, 63, 64, 128 + 32, 255]).ljust(768, b"\0"))
    assert files.read_palette(tmp_path / "a.pal")[:2].tolist() == [[0, 130, 255]] * 2


def test_a_cut_file_skips_the_scene_and_names_both_sizes(tmp_path):
    game = write_game(tmp_path)
    for name in ("game.map", "game.bbl"):
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:16384])
    assert (facts(game)[0]["status"], facts(game)[0]["bad_files"]) == ("truncated", FILES[1:3])
    conversion = converted(game)
    assert conversion.level is None
    assert "game.map: cut short: found 16384 bytes, expected 22000" in conversion.notes[0]
    assert "game.bbl: cut short: found 16384 bytes, expected 63000" in conversion.notes[0]


@both_layouts
def test_bytes_past_the_end_are_ignored(tmp_path, old):
    game = write_game(tmp_path, old=old)
    before = facts(game)
    for file in tmp_path.glob("game.*"):
        file.write_bytes(file.read_bytes() + b"\x1a\0")
    assert facts(game) == before


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("LINK.MAP", LISTING, "not a Game-Maker map"),
        ("LINK.MAP", LISTING * 900, "not a Game-Maker map"),
        ("EMPTY.GAM", b"", "it is empty"),
        ("NOTES.GAM", LISTING * 900, "not a Game-Maker game"),
        ("EMPTY.CBL", b"", "empty: found 0 bytes, expected 21000"),
        ("SMALL.BBL", bytes(1024), "found 1024 bytes, expected 63000"),
        ("TRIP.CHR", b"PK\x08\x08BGI Stroked Font".ljust(16677), "font"),
        ("VGA.CHR", bytes(4096), "found 4096 bytes, expected 7568"),
        ("NOTES.TXT", b"", "not a Game-Maker file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_leftovers_are_refused_by_name(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        report(Request(tmp_path / name))


def test_too_many_scenes_are_refused(tmp_path):
    game = write_game(tmp_path)
    patch(game, 256, struct.pack("<H", 60000))
    with pytest.raises(InputError, match="60000 scenes; the limit is 1000"):
        read_game(game)


def test_junk_in_block_properties_means_nothing(tmp_path):
    junk = Block(solid=0xFF, gravity=0xA4, after_touch=150, after_delay=255, counter=25, amount=-1)
    game = write_game(tmp_path / "junk", legend=LEGEND | {"#": junk})
    assert converted(game).level == converted(write_game(tmp_path / "clean")).level
    assert report(Request(game.with_suffix(".bbl"))).data[1]["words"] == "solid"


def test_a_link_that_was_never_placed_is_neither_start_nor_goal(tmp_path):
    scenes = scenes_with(Scene("", FILES, [Link(1, (0, 0), (0, 0))]))
    game = write_game(tmp_path, scenes=scenes)
    assert (facts(game)[0]["start"], facts(game)[0]["exits"]) == ((0, 0), [(0, 0)])
    conversion = converted(game)
    assert conversion.solved
    assert "no room at (0, 0)" in conversion.notes[0]


def test_a_start_and_an_exit_in_rock_are_cleared(tmp_path):
    cells = build.map_cells(GAP)
    (x, y), (exit_x, _) = build.find(cells, "S")[0], build.find(cells, "G")[0]
    scenes = scenes_with(Scene("", FILES, [Link(1, (exit_x + 2, y), (0, 0))]), entry=(x - 2, y))
    conversion = converted(write_game(tmp_path, scenes=scenes))
    assert conversion.solved
    assert conversion.level.goal.x - conversion.level.start.x == 23
    assert sum("cleared the solid cell" in note for note in conversion.notes) == 2


@pytest.mark.parametrize("name", FILES)
def test_only_palette_map_and_blocks_are_essential(tmp_path, name):
    game = write_game(tmp_path)
    (tmp_path / name).unlink()
    assert (facts(game)[0]["status"], facts(game)[0]["bad_files"]) == ("missing", [name])
    conversion = converted(game)
    assert conversion.solved == (name not in FILES[:3])
    assert f"{name}: not found" in conversion.notes[0]


@pytest.mark.parametrize(("named", "live", "hurting"), [(FILES, 3, 2), (FILES[:4], 0, 0)])
def test_monsters_need_both_their_files_and_may_hurt_in_any_frame(tmp_path, named, live, hurting):
    game = write_game(
        tmp_path, GAP.replace("#....", "#.014", 1), scenes=scenes_with(Scene("", named))
    )
    assert (facts(game)[0]["live_monsters"], facts(game)[0]["hurting_monsters"]) == (live, hurting)


def test_a_path_ends_at_the_first_waypoint_with_no_speed(tmp_path):
    path = ((4, 0, 2), (0, 0, 4), (9, 9, 0), (7, 7, 7))
    (tmp_path / "a.mon").write_bytes(writer.monsters([writer.Monster((5, 6), path)]))
    monster = files.read_monsters(tmp_path / "a.mon")[0]
    assert (monster.path, monster.movement) == ([(4, 0, 2), (0, 0, 4)], "patrols")
    assert monster.pace == pytest.approx(8 / (60 / 18.2))
