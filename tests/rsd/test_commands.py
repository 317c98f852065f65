"""`inspect-rsd` and `import-rsd`, as a user meets them."""

import json
import shutil
import sys

import pytest
from notebook_runner.assets.acorn_hollow_source import build
from notebook_runner.assets.acorn_hollow_source.writer import Link, Scene
from PIL import Image

from notebook_runner.cli import main
from notebook_runner.editing.importing import PackImport, open_original
from notebook_runner.editing.tracing_paper import load_tracing_paper, save_tracing_paper
from notebook_runner.engine.level import Cell
from notebook_runner.solver.checks import check_level
from notebook_runner.storage.levels import load_level
from notebook_runner.storage.packs import load_pack
from tests.rsd.games import FILES, GAP, SAMPLE, scenes_with, write_game

ORANGE, BLUE, BLACK = (255, 130, 0), (0, 0, 255), (0, 0, 0)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command, and returns its exit code and all that it printed."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["notebook-runner", *map(str, arguments)])
        monkeypatch.setenv("COLUMNS", "200")
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return command


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    ("extension", "words", "size"),
    [
        ("gam", "(59, 49) to the ending", (2000, 2000)),
        ("map", "blocks in use", (2000, 2000)),
        ("bbl", "solid; takes 1 from counter 20; becomes block 0 on touch", (200, 300)),
        ("mbl", "open; hurts by 1", (200, 200)),
        ("cbl", "blank", (200, 100)),
        ("mon", "patrols by (3, -1) at 2, (0, 0) at 2", (40, 120)),
        ("chr", "Cells tall", (20, 40)),
        ("pal", "#000000 #ff8200 #0000ff", (320, 320)),
    ],
)
def test_every_sort_of_file_is_shown_in_words_and_as_a_picture(
    run, tmp_path, extension, words, size
):
    file = write_game(tmp_path).with_suffix(f".{extension}")
    code, printed = run("inspect-rsd", file, "-o", tmp_path / "a.png")
    assert (code, words in printed) == (0, True)
    assert Image.open(tmp_path / "a.png").size == size
    assert json.loads(run("inspect-rsd", file, "--json")[1])


def test_sprites_are_see_through_and_monsters_can_be_left_out(run, tmp_path):
    text = GAP.replace("G", "4")
    game, png = write_game(tmp_path, text), tmp_path / "a.png"
    x, y = (20 * side for side in build.find(build.map_cells(text), "4")[0])
    for options, head in (((), BLUE), (("--no-monsters",), BLACK)):
        run("inspect-rsd", game, "--scene", 2, "-o", png, *options)
        picture = Image.open(png).convert("RGB")
        assert [picture.getpixel((x, y + down)) for down in (0, 19, 20)] == [head, BLACK, ORANGE]
    png.write_text("my picture")
    assert (run("inspect-rsd", game, "-o", png)[0], png.read_text()) == (2, "my picture")
    run("inspect-rsd", game.with_suffix(".mbl"), "-o", png, "--force")
    assert [Image.open(png).getpixel((0, row))[3] for row in (0, 19)] == [255, 0]


def test_the_sample_game_becomes_a_pack_of_sound_puzzles(run, tmp_path):
    code, printed = run("import-rsd", SAMPLE, "-o", tmp_path / "pack", "--seconds", 0.5)
    assert (code, "3 solved levels, 0 drafts, 0 scenes skipped" in printed) == (0, True)
    pack = load_pack(tmp_path / "pack")
    assert [e.title for e in pack.entries] == [
        "Bramble Meadow",
        "Glow-worm Cave",
        "The Owl's Tower",
    ]
    for entry in pack.entries:
        assert entry.level.solution
        assert check_level(entry.level).problems == []


def test_drafts_come_last_damage_is_skipped_and_names_steer_nothing(run, tmp_path):
    cells = build.map_cells(GAP)
    start, goal = build.find(cells, "S")[0], build.find(cells, "G")[0]
    scenes = scenes_with(
        Scene("../../up", [*FILES[:2], "flat.bbl"], [Link(3, goal, start)]),
        Scene("gone", [FILES[0], "gone.map", FILES[2]], [Link(4, goal, start)]),
        Scene("\x1b[2J[red]/pack", FILES, [Link(1, goal, start)]),
        entry=start,
    )
    game, pack = write_game(tmp_path / "game", scenes=scenes), tmp_path / "a/b/pack"
    (game.parent / "flat.bbl").write_bytes(bytes(63000))
    before = contents(tmp_path)
    code, printed = run("import-rsd", game, "-o", pack, "--seconds", 0.3, "--json")
    assert code == 0
    assert [(r["scene"], r["side_view"], r["solved"], r["file"]) for r in json.loads(printed)] == [
        (2, False, False, str(pack / "game-02.toml")),
        (3, False, False, None),
        (4, True, True, str(pack / "game-04.toml")),
    ]
    assert [entry.level.draft for entry in load_pack(pack).entries] == [False, True]
    assert contents(tmp_path).keys() - before.keys() == contents(pack).keys()
    assert r"\x1b[2J[red]/pack" in run("inspect-rsd", game)[1]


def test_nothing_is_replaced_without_force(run, tmp_path):
    game, pack = write_game(tmp_path / "game"), tmp_path / "pack"
    pack.mkdir()
    (pack / "pack.toml").write_text("my notes")
    arguments = ("import-rsd", game, "-o", pack, "--seconds", 0)
    assert "pack.toml was left as it is" in run(*arguments)[1]
    assert (pack / "pack.toml").read_text() == "my notes"
    (pack / "game-02.toml").write_text("my level")
    before = contents(pack)
    assert run(*arguments) == (2, f"{pack / 'game-02.toml'}: already exists; --force replaces it\n")
    assert contents(pack) == before
    assert run(*arguments, "--force")[0] == 0
    assert (load_pack(pack).problems, load_pack(pack).entries[0].title) == ((), "First")


@pytest.mark.parametrize(
    ("ends", "way"), [((), 21), (("--start", "58,49", "--goal", "41,49"), -17)]
)
def test_a_bare_map_is_imported_with_its_blocks(run, tmp_path, ends, way):
    game = write_game(tmp_path / "game")
    bare = shutil.copy(game.with_suffix(".map"), tmp_path / "CAVE.MAP")
    arguments = ("import-rsd", bare, "-o", tmp_path / "pack", "--seconds", 0.3, *ends)
    code, printed = run(*arguments)
    assert (code, "--bbl" in printed) == (2, True)
    assert run(*arguments, "--bbl", game.with_suffix(".bbl"))[0] == 0
    level = load_level(tmp_path / "pack/cave-00.toml")
    assert (level.goal.x - level.start.x, bool(level.solution)) == (way, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--scene", 9), "no playable scene 9; it has 2"),
        (("--start", "here"), "expected a cell such as 12,40"),
        (("--goal", "5,100"), "off the map"),
        (("--start", "5,5", "--goal", "5,5"), "both (5, 5)"),
        (("--bbl", "game.bbl"), "for a bare .MAP"),
        (("--seconds", "inf"), "not a length of time"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(run, tmp_path, options, cause):
    code, printed = run("import-rsd", write_game(tmp_path), "-o", tmp_path / "pack", *options)
    assert (code, cause in printed, (tmp_path / "pack").exists()) == (2, True, False)


def test_tracing_paper_follows_its_level(tmp_path):
    with PackImport(open_original(write_game(tmp_path)), tmp_path / "pack", seconds=0) as job:
        while not job.advance(1):
            pass
    file = job.scenes[0].file.rename(tmp_path / "pack/renamed.toml")
    level = load_level(file)
    paper = load_tracing_paper(file, level)
    assert (paper.picture.size, paper.corner) == ((640, 400), (0, 0))
    save_tracing_paper(file, level, paper._replace(corner=Cell(-3, 2)))
    assert load_tracing_paper(file, level).corner == (-3, 2)
    (tmp_path / "pack/tracing/game-02.png").write_bytes(b"\x89PNG")
    assert load_tracing_paper(file, level) is None


@pytest.mark.parametrize("name", ["absent.gam", "absent.map", "absent", "a" * 300 + ".gam"])
def test_a_path_to_nothing_is_refused(run, tmp_path, name):
    for command in (("inspect-rsd",), ("import-rsd", "-o", tmp_path)):
        code, printed = run(*command, tmp_path / name)
        assert (code, f"{name}: cannot be read" in printed) == (2, True)


def test_a_folder_must_hold_one_game_not_counting_empty_leftovers(run, tmp_path):
    game = write_game(tmp_path)
    (tmp_path / "OLD.GAM").touch()
    assert run("inspect-rsd", tmp_path)[0] == 0
    shutil.copy(game, tmp_path / "OLD.GAM")
    assert "holds several games" in run("inspect-rsd", tmp_path)[1]
