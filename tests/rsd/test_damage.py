"""Whatever is done to the files, the outcome is a message or a level that loads."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from notebook_runner.assets.acorn_hollow_source import build, writer

from notebook_runner.engine.run import Run
from notebook_runner.errors import InputError
from notebook_runner.rsd.convert import convert
from notebook_runner.rsd.puzzle import Effort
from notebook_runner.rsd.reports import Request, report
from notebook_runner.rsd.stage import find_game, game_sources
from notebook_runner.storage.level_text import level_text
from notebook_runner.storage.levels import parse_level
from tests.rsd.games import EXTENSIONS, LEGEND, patch, write_game

BUSY = """
    ############################
    #..........0...1...2..K....#
    #...H===....!!........K..5.#
    #k..H...S...!!..B.....K..G.#
    ###########......###########
    ###########^^XX^^###########
    ############################
"""
MEANINGFUL = {
    "bbl": [420 * block + field for block in range(len(LEGEND)) for field in range(400, 420)],
    "mon": [
        300 * kind + field for kind in range(6) for field in (*range(10, 18), *range(122, 156))
    ],
    "map": [*range(20000, 20060), *range(9200, 10600, 2)],
    "gam": [*range(6), *range(256, 262), *range(345, 355), *range(828, 930), *range(1111, 1150)],
}
"""The bytes that bear on the busy scene. Most others are pixels, and would waste the examples."""


def damage(file, chance):
    data = bytearray(file.read_bytes())
    harm = chance.choice(["cut", "noise", "fill", "poke", "poke", "poke", "poke"])
    if harm == "cut":
        del data[chance.randrange(len(data) + 1) :]
    elif harm == "noise":
        data = chance.randbytes(len(data))
    elif harm == "fill":
        first = chance.randrange(len(data) + 1)
        data[first:] = bytes([chance.choice([0, 1, 200, 255])]) * (len(data) - first)
    else:
        for _ in range(chance.choice([1, 4, 40])):
            at = chance.choice(MEANINGFUL.get(file.suffix[1:], range(400, 420)))
            data[at : at + 1] = [
                chance.choice([0, 1, 15, 100, 127, 128, 255, chance.randrange(256)])
            ]
    file.write_bytes(data)


def check_scenes(game):
    for source in game_sources(find_game(game))[:2]:
        conversion = convert(source, Effort(None, 20_000))
        level = conversion.level
        if level is None:
            assert conversion.notes[0].startswith("skipped: ")
            continue
        assert parse_level(level_text(level)) == level
        assert conversion.original.size == (20 * level.size[0], 20 * level.size[1])
        if conversion.solved:
            assert Run(level, level.solution).finish() == "won"
            assert Run(level).finish() != "won"


def check_damaged_game(folder, extension, seed):
    chance = Random(seed)
    game = write_game(folder, BUSY, old=chance.random() < 0.3)
    file = game.with_suffix(f".{extension}")
    damage(file, chance)

    def show():
        found = report(Request(file))
        json.dumps(found.data)
        found.picture()

    for attempt in (show, lambda: check_scenes(game)):
        message = game.stem
        try:
            attempt()
        except InputError as error:
            message = str(error)
        assert game.stem in message


def check_random_map(folder, seed):
    """Patches of every sort of block, anywhere, with the start and exit wherever they fall."""
    chance = Random(seed)
    game = write_game(folder, BUSY, roll=(chance.randrange(100), chance.randrange(100)))
    cells = build.map_cells(chance.choice(list(LEGEND)))
    largest = chance.choice([2, 6, 40, 100])
    for _ in range(chance.choice([0, 3, 40, 3000])):
        x, y = chance.randrange(100), chance.randrange(100)
        w, h = chance.randint(1, largest), chance.randint(1, chance.choice([1, largest]))
        cells[y : y + h, x : x + w] = chance.choice([*LEGEND, *"......###"])
    kinds = range(chance.choice([0, 6, 200]))
    monsters = [(kind % 6, (chance.randrange(100), chance.randrange(100))) for kind in kinds]
    patch(folder / "game.map", 0, build.map_file(cells, list(LEGEND)))
    patch(folder / "game.map", 20000, writer.map_of([[0] * 100] * 100, monsters)[20000:])
    for _ in range(chance.choice([0, 60])):
        patch(folder / "game.bbl", chance.choice(MEANINGFUL["bbl"]), bytes([chance.randrange(24)]))
    check_scenes(game)


@pytest.mark.parametrize("extension", ["gam", *EXTENSIONS])
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32))
def test_a_damaged_file_gives_a_message_or_a_level(tmp_path_factory, extension, seed):
    check_damaged_game(tmp_path_factory.mktemp("game"), extension, seed)


@settings(max_examples=20)
@given(seed=st.integers(0, 2**32))
def test_any_map_gives_a_level(tmp_path_factory, seed):
    check_random_map(tmp_path_factory.mktemp("game"), seed)


@pytest.mark.parametrize("everywhere", LEGEND)
def test_a_map_of_one_block_gives_a_level(tmp_path, everywhere):
    game = write_game(tmp_path)
    patch(tmp_path / "game.map", 0, build.map_file(build.map_cells(everywhere), list(LEGEND)))
    check_scenes(game)
