"""The art that an imported level was traced from, kept as a picture beside its file."""

import io
import re
from pathlib import Path
from typing import Final, NamedTuple

from PIL import Image, PngImagePlugin

from notebook_runner.editing.shift import Shift
from notebook_runner.engine.level import LARGEST_SIDE, Cell, Level
from notebook_runner.rsd.records import PIXELS
from notebook_runner.storage.files import write_atomically

FOLDER: Final = "tracing"
LONGEST_STEM: Final = 80


class TracingPaper(NamedTuple):
    picture: Image.Image
    """The original art, at `PIXELS` to a cell."""
    corner: Cell = Cell(0, 0)
    """The cell of the page under the picture's bottom-left corner."""

    def shifted(self, shift: Shift) -> "TracingPaper":
        picture = self.picture
        if shift.mirrored:
            picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return TracingPaper(picture, shift.corner_of(self.corner, picture.width // PIXELS))


def load_tracing_paper(file: Path, level: Level) -> TracingPaper | None:
    """The art that the level in that file was traced from, if it is still there and readable."""
    try:
        with Image.open(tracing_path(file, level.id), formats=["PNG"]) as picture:
            if max(picture.size) > LARGEST_SIDE * PIXELS:
                return None
            x, y = map(int, picture.info.get("corner", "0 0").split())
            return TracingPaper(picture.convert("RGBA"), Cell(x, y))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


def save_tracing_paper(file: Path, level: Level, paper: TracingPaper) -> None:
    """Keeps the art with the level in that file, under its id, so that it survives a renaming."""
    facts, png = PngImagePlugin.PngInfo(), io.BytesIO()
    facts.add_text("corner", f"{paper.corner.x} {paper.corner.y}")
    paper.picture.save(png, "PNG", pnginfo=facts, compress_level=1)
    write_atomically(tracing_path(file, level.id), png.getvalue())


def tracing_path(file: Path, level_id: str) -> Path:
    return file.parent / FOLDER / f"{plain_stem(level_id or file.stem)}.png"


def plain_stem(name: str) -> str:
    """Pictures are found again by this, so it must never change."""
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:LONGEST_STEM] or "game"
