"""Still pictures of a level, made with no display."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, PngImagePlugin

from notebook_runner.art import palette, paper, poses
from notebook_runner.art.body import body_marks
from notebook_runner.art.figure import figure, posed
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.hand import arc, stamped
from notebook_runner.art.marks import Mark, Region, Writing, shapes, strokes
from notebook_runner.art.pieces import piece_marks, piece_region
from notebook_runner.art.scene import moving
from notebook_runner.art.surface import Surface
from notebook_runner.art.terrain import terrain
from notebook_runner.art.trail import trail
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.run import Run
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.errors import InputError

DESK_BORDER = 0.5
PIXELS_PER_CELL = 36
LONGEST_SIDE = 2304
"""In pixels, for a picture whose width is not given."""
MOST_PIXELS = 25_000_000
SIGNATURE = "Drawn by Notebook Runner"


def whole_run(level: Level, pieces: Sequence[Piece]) -> list[Runner]:
    """The runner at every tick, until he is done or is seen to be stuck."""
    run = Run(level, pieces)
    first = run.runner.copy()
    run.finish()
    last = run.tick
    run.rewind(first)
    return [first, *run.record(last)]


def backdrop(level: Level, region: Region | None = None) -> list[Mark]:
    """The sheet and all on it that never changes."""
    return paper.sheet(level.size) + paper.heading(level) + terrain(level, region)


def page_view(level: Level) -> Region:
    return paper.sheet_region(level.size).grown(DESK_BORDER)


def page_picture(
    level: Level, pieces: Sequence[Piece] = (), width: int | None = None, path: bool = True
) -> Image.Image:
    """The whole sheet with the pieces, and the path that he takes over them.

    Raises ValueError if the pieces are not a legal drawing.
    """
    view = page_view(level)
    check_width(width or 0, view, MOST_PIXELS)
    scale = min(PIXELS_PER_CELL, LONGEST_SIDE / max(view.width, view.height))
    moments = whole_run(level, pieces) if path else [Run(level, pieces).runner]
    marks = backdrop(level) + fixtures(level) + moving(level, moments[:1], 0)
    for piece in pieces:
        marks += piece_marks(piece) + _date(piece)
    marks += (trail(moments) if path else []) + figure(moments[:1], 0, level=level)
    return Surface(view, width or round(view.width * scale)).paint(marks).image


def check_width(width: int, view: Region, most_pixels: int) -> None:
    """Raise InputError if a picture of the view that wide would be too large."""
    widest = int((most_pixels * view.width / view.height) ** 0.5)
    if width > widest:
        raise InputError(f"a width of {width} is too large: for this page it is at most {widest}")


def png(picture: Image.Image) -> bytes:
    file, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Comment", SIGNATURE)
    picture.save(file, "PNG", pnginfo=notes, compress_level=3)
    return file.getvalue()


def replaceable(path: Path) -> bool:
    """Whether writing there loses nothing: no file, an empty one, or an earlier render."""
    try:
        with path.open("rb") as file:
            # In a GIF the signature follows the palette.
            opening = file.read(1024)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return not opening or SIGNATURE.encode() in opening


def _date(piece: Piece) -> list[Mark]:
    if not piece.tick:
        return []
    bounds = piece_region(piece)
    text = f"at {piece.tick / TICKS_PER_SECOND:g} s"
    return [Writing(text, bounds.right + 0.2, bounds.top + 0.15, 0.5, palette.BLUE)]


def emblem(pixels: int) -> Image.Image:
    """The game's icon: him, leaping across a corner of the page."""
    view = Region(-0.85, -0.25, 0.85, 1.45)
    circle = arc(1, count=81)
    tile = np.sign(circle) * np.abs(circle) ** 0.3 * 0.8 + (0, 0.6)
    rules = stamped([(-1, 0), (1, 0)], [(0, y) for y in (0.3, 0.68, 1.06)])
    marks: list[Mark] = [
        strokes(rules, 0.03, palette.RULE),
        strokes([(-0.58, -1), (-0.58, 2)], 0.035, palette.MARGIN),
        strokes([(-0.42, -0.08), (0.48, -0.06)], 0.12, palette.BLUE),
        *body_marks(posed(poses.leaping(1), -0.02 - 0.18j), "keen", -1, 0),
        strokes(tile, 0.06, palette.INK),
    ]
    picture = Surface(view, pixels, palette.PAPER).paint(marks).image
    cut: list[Mark] = [
        shapes(tile, (255, 255, 255, 255)),
        strokes(tile, 0.06, (255, 255, 255, 255)),
    ]
    picture.putalpha(Surface(view, pixels, (0, 0, 0, 255)).paint(cut).image.convert("L"))
    return picture
