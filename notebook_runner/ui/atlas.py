"""One texture that holds the paper's grain, and each line of writing at its size in pixels."""

from typing import NamedTuple

from arcade.gl import Context
from PIL import Image, ImageFont

from notebook_runner.art import lettering, paper

WIDTH, HEIGHT = 4096, 2048


class AtlasFullError(Exception):
    """There is no room until the atlas is cleared."""


class Lettered(NamedTuple):
    """Where a line is in the atlas, and its box in pixels from its anchor."""

    u: int
    v: int
    left: int
    bottom: int
    right: int
    top: int


class Atlas:
    def __init__(self, context: Context) -> None:
        self.texture = context.texture((WIDTH, HEIGHT), components=1)
        grain = paper.grain()
        self.grain_size = len(grain)
        self.texture.write(grain.tobytes(), viewport=(0, 0, *grain.shape))
        self.clear()

    def clear(self) -> None:
        self._lines: dict[tuple[str, int, bool, bool, str], Lettered] = {}
        # Lines are set side by side on shelves. The grain stays at the start of the first.
        self._u, self._shelf, self._next_shelf = self.grain_size, 0, self.grain_size

    def letter(self, text: str, size: int, bold: bool, printed: bool, align: str) -> Lettered:
        key = text, size, bold, printed, align
        if key not in self._lines:
            self._lines[key] = self._add(
                text, lettering.font_for(text, size, bold, printed), lettering.ANCHORS[align]
            )
        return self._lines[key]

    def _add(self, text: str, font: ImageFont.FreeTypeFont, anchor: str) -> Lettered:
        mask, (left, top) = font.getmask2(text, "L", anchor=anchor)
        width, height = min(mask.size[0], WIDTH), min(mask.size[1], HEIGHT // 2)
        if self._u + width > WIDTH:
            self._u, self._shelf = 0, self._next_shelf
        if self._shelf + height > HEIGHT:
            raise AtlasFullError
        u, v = self._u, self._shelf
        if width and height:
            image = Image.new("L", (width, height))
            image.im.paste(mask, (0, 0, *mask.size))
            upright = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            self.texture.write(upright.tobytes(), viewport=(u, v, width, height))
        self._u += width
        self._next_shelf = max(self._next_shelf, v + height)
        return Lettered(u, v, left, -top - height, left + width, -top)
