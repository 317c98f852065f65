"""Paints marks on a Pillow image, with no display."""

from collections.abc import Iterable
from copy import copy
from math import ceil, floor

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from notebook_runner.art import palette
from notebook_runner.art.lettering import ANCHORS, font_for
from notebook_runner.art.marks import Colour, Floats, Mark, Paper, Region, Shapes, Strokes, Writing
from notebook_runner.art.paper import GRAIN_SIDE, grain

PixelBox = tuple[int, int, int, int]


class Surface:
    """A picture of one region, `width` pixels across."""

    def __init__(self, region: Region, width: int, ground: Colour = palette.DESK) -> None:
        self.region = region
        self.scale = width / region.width
        height = max(1, round(region.height * self.scale))
        self.image = Image.new("RGB", (width, height), ground[:3])

    def copy(self) -> "Surface":
        twin = copy(self)
        twin.image = self.image.copy()
        return twin

    def paint(self, marks: Iterable[Mark]) -> "Surface":
        for mark in marks:
            if isinstance(mark, Paper):
                self._lay_paper(mark)
            elif isinstance(mark, Writing):
                self._write(mark)
            else:
                self._stencil(mark)
        return self

    def _pixels(self, points: Floats) -> Floats:
        return (points - (self.region.left, self.region.top)) * (self.scale, -self.scale)

    def _box(self, pixels: Floats, margin: float) -> PixelBox | None:
        """The box round the points, as far as it is in the picture."""
        if not pixels.size:
            return None
        x, y = pixels[..., 0], pixels[..., 1]
        left, right = max(x.min() - margin, 0), min(x.max() + margin, self.image.width)
        top, bottom = max(y.min() - margin, 0), min(y.max() + margin, self.image.height)
        if left >= right or top >= bottom:
            return None
        return floor(left), floor(top), ceil(right), ceil(bottom)

    def _lay_paper(self, paper: Paper) -> None:
        if box := self._box(self._pixels(np.reshape(paper.region, (2, 2))).round(), 0):
            rows, columns = np.ogrid[box[1] : box[3], box[0] : box[2]]
            tooth = Image.fromarray(grain()[rows % GRAIN_SIDE, columns % GRAIN_SIDE]).convert("RGB")
            plain = Image.new("RGB", tooth.size, paper.colour[:3])
            self.image.paste(ImageChops.multiply(plain, tooth), box)

    def _write(self, writing: Writing) -> None:
        pixels = round(writing.size * self.scale)
        if pixels >= 2:
            x, y = self._pixels(np.array([writing.x, writing.y]))
            font = font_for(writing.text, pixels, writing.bold, writing.printed)
            pen = ImageDraw.Draw(self.image, "RGBA")
            pen.text((x, y), writing.text, writing.colour, font, ANCHORS[writing.align])

    def _stencil(self, mark: Strokes | Shapes) -> None:
        """Pillow does not smooth edges, so a batch is drawn large on a stencil, which is shrunk."""
        width = mark.width * self.scale if isinstance(mark, Strokes) else 1
        pixels = self._pixels(mark.points)
        seen = (pixels.max(axis=1) > -width) & (pixels.min(axis=1) < np.add(self.image.size, width))
        pixels = pixels[seen.all(axis=1)]
        if not (box := self._box(pixels, width / 2 + 1)):
            return
        size = np.subtract(box[2:], box[:2])
        fineness = 6 if size.prod() < 40_000 else 3 if size.prod() < 2_000_000 else 2
        stencil = Image.new("L", tuple(size * fineness))
        pen, pixels = ImageDraw.Draw(stencil), (pixels - box[:2]) * fineness
        if isinstance(mark, Shapes):
            for outline in pixels.reshape(len(pixels), -1).tolist():
                pen.polygon(outline, mark.colour[3])
        else:
            _draw_lines(pen, pixels, width * fineness, mark.colour[3])
        self.image.paste(mark.colour[:3], box, stencil.reduce(fineness))


def _draw_lines(pen: ImageDraw.ImageDraw, lines: Floats, width: float, opacity: int) -> None:
    # A line too thin for a pixel is drawn paler instead.
    opacity = round(opacity * min(width, 1))
    moves = np.ptp(lines, axis=1).any(axis=1)
    for line in lines.reshape(len(lines), -1)[moves].tolist():
        pen.line(line, opacity, max(1, round(width)))
    joints = lines[~moves, 0]
    if width > 2.5:
        joints = np.concatenate([joints, lines[moves].reshape(-1, 2)])
    radius = max(width - 1, 0) / 2
    for disc in np.hstack([joints - radius, joints + radius]).tolist():
        pen.ellipse(disc, opacity)
