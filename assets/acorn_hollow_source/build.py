"""Writes the game's files: `python -m notebook_runner.assets.acorn_hollow_source.build FOLDER`."""

import sys
from pathlib import Path

import numpy as np
from notebook_runner.assets.acorn_hollow_source import pixels, scenes, writer
from notebook_runner.assets.acorn_hollow_source.writer import Link, Scene, Spot


def map_cells(text: str) -> np.ndarray:
    """A drawing in the middle of 100 x 100 characters, its outermost cells repeated outwards."""
    cells = np.array([list(line) for line in text.split()])
    spare = 100 - np.array(cells.shape)
    return np.pad(cells, np.transpose([spare // 2, spare - spare // 2]), mode="edge")


def find(cells: np.ndarray, character: str) -> list[Spot]:
    return [(x, y) for y, x in np.argwhere(cells == character).tolist()]


def map_file(cells: np.ndarray, legend: list[str]) -> bytes:
    """Characters that are not in the legend stand on its first block."""
    numbers = {character: number for number, character in enumerate(legend)}
    monsters = [(kind, spot) for kind in range(10) for spot in find(cells, str(kind))]
    return writer.map_of(
        ([numbers.get(cell, 0) for cell in row] for row in cells.tolist()), monsters
    )


def game_files() -> dict[str, bytes]:
    files = {
        "acorn.pal": writer.palette(pixels.COLOURS.values()),
        "acorn.mon": writer.monsters(scenes.MONSTERS),
        "acorn.mbl": writer.blocks(scenes.MONSTER_BLOCKS, 100),
        "acorn.chr": writer.character(0),
        "acorn.cbl": writer.blocks([scenes.HERO], 50),
    }
    palette, *cast = files
    # From the last scene back, since each exit needs to know where the next scene starts.
    playable: list[Scene] = []
    target, entry = 1, (0, 0)
    for number, (name, stem, legend, text) in reversed(list(enumerate(scenes.DRAWINGS, 2))):
        cells = map_cells(text)
        files[f"{stem}.map"] = map_file(cells, list(legend))
        files[f"{stem}.bbl"] = writer.blocks(list(legend.values()), 150)
        link = Link(target, find(cells, "G")[0], entry)
        playable.insert(0, Scene(name, [palette, f"{stem}.map", f"{stem}.bbl", *cast], [link]))
        target, entry = number, find(cells, "S")[0]
    title = Scene("Acorn Hollow", links=[Link(target, (0, 0), entry)], type=writer.TITLE)
    files["acorn.gam"] = writer.game([title, Scene("Home", type=writer.ENDING), *playable])
    return files


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for file, data in game_files().items():
        (folder / file).write_bytes(data)
