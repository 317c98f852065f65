"""Builds small Game-Maker games from pictures in text. S starts, G exits, a digit is a monster."""

from pathlib import Path

import numpy as np
from notebook_runner.assets.acorn_hollow_source import build, writer
from notebook_runner.assets.acorn_hollow_source.writer import Block, Link, Monster, Scene

from notebook_runner.rsd.convert import convert
from notebook_runner.rsd.puzzle import Effort
from notebook_runner.rsd.stage import find_game, game_sources

SAMPLE = Path(build.__file__).parents[1] / "acorn_hollow"
EXTENSIONS = ("pal", "map", "bbl", "mon", "mbl", "chr", "cbl")
FILES = [f"game.{extension}" for extension in EXTENSIONS]

LEGEND = {
    ".": Block(),
    "#": Block(solid=15, pixels=b"\1" * 400),
    "=": Block(solid=1),
    "^": Block(hit_points=-1),
    "X": Block(solid=15, hit_points=-1),
    "H": Block(gravity=15),
    "!": Block(gravity=1),
    "B": Block(solid=15, after_touch=0),
    "t": Block(solid=15, after_delay=0, delay=9),
    "k": Block(counter=20, amount=1, after_touch=0),
    "K": Block(solid=15, counter=20, amount=-1, after_touch=0),
    "m": Block(counter=21, amount=1, after_touch=0),
    "M": Block(solid=15, counter=21, amount=-1, after_touch=0),
}
HARMLESS, HURTING = Block(pixels=b"\2" * 200 + b"\xff" * 200), Block(hit_points=-1)
MONSTERS = [
    Monster((0, 1)),
    Monster((1,), ((3, -1, 2), (0, 0, 2))),
    Monster((1,), ((3, 0, 2),)),
    Monster((1,), movement=128),
    Monster((0,)),
    Monster((1,), ((0, 1, 11), (0, 0, 11))),
]
"""Still and hurting in its second frame; patrolling; drifting; wandering; harmless; bobbing."""

GAP = """
    ########################
    #......................#
    #......................#
    #.S..................G.#
    ########.......#########
    ########^^^^^^^#########
    ########################
"""


def scenes_with(*playable, entry=(0, 0)):
    """A title that leads to the first of these scenes, an ending, and then the scenes."""
    title = Scene("Title", links=[Link(2, (0, 0), entry)], type=writer.TITLE)
    return [title, Scene("End", type=writer.ENDING), *playable]


def write_game(
    folder, text=GAP, *, legend=LEGEND, roll=(0, 0), name="First", scenes=None, old=False
):
    """Writes a game of one scene, unless given others, and returns its .GAM."""
    cells = np.roll(build.map_cells(text), roll[::-1], (0, 1))
    links = [Link(1, spot, (0, 0)) for spot in build.find(cells, "G")]
    scenes = scenes or scenes_with(Scene(name, FILES, links), entry=build.find(cells, "S")[0])
    contents = {
        "pal": writer.palette([(0, 0, 0), (255, 128, 0), (0, 0, 255)]),
        "map": build.map_file(cells, list(legend)),
        "bbl": writer.blocks(list(legend.values()), 150),
        "mon": writer.monsters(MONSTERS),
        "mbl": writer.blocks([HARMLESS, HURTING], 100),
        "chr": writer.character(lower=1, upper=0, hit_points=7, lives=2),
        "cbl": writer.blocks([HARMLESS], 50),
        "gam": writer.old_game(scenes) if old else writer.game(scenes),
    }
    folder.mkdir(exist_ok=True)
    for extension, data in contents.items():
        (folder / f"game.{extension}").write_bytes(data)
    return folder / "game.gam"


def converted(game, ticks=150_000, **ends):
    """The first scene of a game."""
    return convert(game_sources(find_game(game))[0], Effort(None, ticks), **ends)


def patch(file, offset, data):
    old = file.read_bytes()
    file.write_bytes(old[:offset] + data + old[offset + len(data) :])
