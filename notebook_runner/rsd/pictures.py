"""Paints Game-Maker's own art: scenes, block sheets, animations and palettes."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from PIL import Image

from notebook_runner.rsd.records import PIXELS, SEE_THROUGH, Bytes, Records
from notebook_runner.rsd.stage import Stage

SHEET_COLUMNS: Final = 10


def scene_picture(stage: Stage, *, monsters: bool = True) -> Image.Image:
    """The whole map, 2000 pixels square, with each monster's first frame where it starts."""
    cells = stage.blocks["pixels"][stage.tiles]
    for (x, y), _, frames, _ in stage.monsters if monsters else ():
        for sprite in frames["pixels"][:1]:
            np.copyto(cells[y, x], sprite, where=sprite != SEE_THROUGH)
    return _paint(cells, stage.palette)


def part_picture(stage: Stage, tiles: Bytes) -> Image.Image:
    """Any grid of the stage's block numbers, such as the part that became a page."""
    return _paint(stage.blocks["pixels"][tiles], stage.palette)


def block_sheet(blocks: Records, palette: Bytes, *, sprites: bool) -> Image.Image:
    """A block set, ten to a row, so that block 37 is in row 3 and column 7."""
    cells = blocks["pixels"].reshape(-1, SHEET_COLUMNS, PIXELS, PIXELS)
    return _paint(cells, palette, see_through=sprites)


def strips(rows: Sequence[Sequence[int]], blocks: Records, palette: Bytes) -> Image.Image:
    """Rows of sprites by block number, such as the frames of each monster."""
    shape = (max(len(rows), 1), max([1, *map(len, rows)]), PIXELS, PIXELS)
    cells = np.full(shape, SEE_THROUGH, np.uint8)
    for row, numbers in enumerate(rows):
        shown = [number for number in numbers if number < len(blocks)]
        cells[row, : len(shown)] = blocks["pixels"][shown]
    return _paint(cells, palette, see_through=True)


def swatches(palette: Bytes) -> Image.Image:
    """The 256 colours, sixteen to a row."""
    indexes = np.arange(256, dtype=np.uint8).reshape(16, 16, 1, 1)
    return _paint(np.broadcast_to(indexes, (16, 16, PIXELS, PIXELS)), palette)


def _paint(cells: Bytes, palette: Bytes, *, see_through: bool = False) -> Image.Image:
    """A picture from palette indexes as `[row, column, y, x]`. It keeps a byte a pixel."""
    rows, columns = cells.shape[:2]
    picture = Image.fromarray(cells.swapaxes(1, 2).reshape(rows * PIXELS, columns * PIXELS))
    picture.putpalette(palette.tobytes())
    if not see_through:
        return picture
    picture.info["transparency"] = SEE_THROUGH
    return picture.convert("RGBA")
