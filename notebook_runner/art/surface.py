"""Paints marks on a Pillow image, with no display."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil, floor

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from notebook_runner.art import palette
from notebook_runner.art.lettering import font_for, width_of
from notebook_runner.art.marks import Colour, Floats, Mark, Paper, Region, Shapes, Strokes, Writing
from notebook_runner.art.paper import GRAIN_SIDE, grain

PixelBox = tuple[int, int, int, int]

_ANCHORS = {"left": "ls", "center": "ms", "right": "rs"}


class Surface:
    """A picture of one region, `width` pixels across.

    Pillow does not smooth edges, so marks are painted on an enlarged copy of the patch that they
    touch, which is then shrunk back.
    """

    def __init__(self, region: Region, width: int, ground: Colour = palette.DESK) -> None:
        self.region = region
        self.scale = width / region.width
        height = max(1, round(region.height * self.scale))
        self.image = Image.new("RGB", (width, height), ground[:3])
        self._fineness = 3 if width * height < 2_000_000 else 2

    def paint(self, marks: Iterable[Mark]) -> None:
        for is_paper, group in groupby(marks, lambda mark: isinstance(mark, Paper)):
            batch = list(group)
            if not is_paper:
                self._paint_smoothly([mark for mark in batch if not isinstance(mark, Paper)])
            for mark in batch:
                if isinstance(mark, Paper):
                    self._lay_paper(mark)

    def _pixels(self, points: Floats) -> Floats:
        return (points - (self.region.left, self.region.top)) * (self.scale, -self.scale)

    def _lay_paper(self, paper: Paper) -> None:
        left, bottom, right, top = self._pixels(np.reshape(paper.region, (2, 2))).round().flat
        box = _clipped(np.array([(left, top), (right, bottom)]), 0, self.image.size)
        if box:
            rows, columns = np.ogrid[box[1] : box[3], box[0] : box[2]]
            tooth = Image.fromarray(grain()[rows % GRAIN_SIDE, columns % GRAIN_SIDE]).convert("RGB")
            plain = Image.new("RGB", tooth.size, paper.colour[:3])
            self.image.paste(ImageChops.multiply(plain, tooth), box)

    def _paint_smoothly(self, marks: Sequence[Strokes | Shapes | Writing]) -> None:
        extents = np.concatenate([_extent(mark) for mark in marks])
        box = _clipped(self._pixels(extents), 2, self.image.size)
        if not box:
            return
        fine = self._fineness
        patch = self.image.crop(box)
        patch = patch.resize((patch.width * fine, patch.height * fine), Image.Resampling.NEAREST)
        for mark in marks:
            if isinstance(mark, Writing):
                place = (self._pixels(np.array([mark.x, mark.y])) - box[:2]) * fine
                _write(patch, mark, place, mark.size * self.scale * fine)
            else:
                _draw(patch, mark, (self._pixels(mark.points) - box[:2]) * fine, self.scale * fine)
        self.image.paste(patch.reduce(fine), box)


def _extent(mark: Strokes | Shapes | Writing) -> Floats:
    """Two opposite corners that enclose the mark, or none if it is an empty batch."""
    if isinstance(mark, Writing):
        reach = np.array([width_of(mark.text, mark.size, mark.bold) + mark.size, 1.5 * mark.size])
        return np.add([-reach, reach], (mark.x, mark.y))
    if not mark.points.size:
        return np.empty((0, 2))
    half = mark.width / 2 if isinstance(mark, Strokes) else 0
    return np.array([mark.points.min(axis=(0, 1)) - half, mark.points.max(axis=(0, 1)) + half])


def _clipped(points: Floats, margin: float, size: tuple[int, int]) -> PixelBox | None:
    """The box round the points, as far as it is in an image of that size."""
    if not points.size:
        return None
    flat = points.reshape(-1, 2)
    left, top = np.maximum(flat.min(axis=0) - margin, 0)
    right, bottom = np.minimum(flat.max(axis=0) + margin, size)
    if left >= right or top >= bottom:
        return None
    return floor(left), floor(top), ceil(right), ceil(bottom)


def _write(patch: Image.Image, writing: Writing, place: Floats, pixels: float) -> None:
    if pixels >= 2:
        font = font_for(writing.text, round(pixels), writing.bold)
        pen = ImageDraw.Draw(patch, "RGBA")
        pen.text(tuple(place), writing.text, writing.colour, font, _ANCHORS[writing.align])


def _draw(patch: Image.Image, mark: Strokes | Shapes, points: Floats, scale: float) -> None:
    """Through a stencil, so that a see-through batch is no darker where it crosses itself."""
    width = mark.width * scale if isinstance(mark, Strokes) else 1
    seen = (points.max(axis=1) > -width) & (points.min(axis=1) < np.add(patch.size, width))
    points = points[seen.all(axis=1)]
    box = _clipped(points, width / 2 + 1, patch.size)
    if not box:
        return
    points = points - box[:2]
    # A line too thin for a pixel is drawn paler instead.
    opacity = round(mark.colour[3] * min(width, 1))
    stencil = Image.new("L", (box[2] - box[0], box[3] - box[1]))
    pen = ImageDraw.Draw(stencil)
    outlines = points.reshape(len(points), -1).tolist()
    if isinstance(mark, Shapes):
        for outline in outlines:
            pen.polygon(outline, opacity)
    else:
        for line in outlines:
            if line[:2] != line[2:4] or len(line) > 4:
                pen.line(line, opacity, max(1, round(width)))
        if width > 2.5 or not np.ptp(points, axis=1).any():
            radius = max(width - 1, 0) / 2
            joints = points.reshape(-1, 2)
            for disc in np.hstack([joints - radius, joints + radius]).tolist():
                pen.ellipse(disc, opacity)
    patch.paste(mark.colour[:3], box, stencil)
