"""The sheet that a level is drawn on: grain, rules, margin, holes, heading and doodles."""

from functools import cache
from math import ceil, floor, pi
from random import Random
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from notebook_runner.art import palette
from notebook_runner.art.doodles import DOODLES
from notebook_runner.art.hand import arc, divided, stamped, wobbled
from notebook_runner.art.lettering import shortened, width_of
from notebook_runner.art.marks import (
    Colour,
    Floats,
    Mark,
    Paper,
    Region,
    Writing,
    dots,
    placed,
    shapes,
    strokes,
    thinned,
)
from notebook_runner.engine.level import Level

GRAIN_SIDE = 256
LEFT_MARGIN, FOOT, RIGHT_MARGIN, HEAD = 2.4, 0.6, 0.8, 1.8
HOLE_SPACING = 7.5


@cache
def grain() -> NDArray[np.uint8]:
    """A seamless square of brightness, near 255: fine tooth, and faint clouds of pulp."""
    noise = np.frombuffer(Random(1).randbytes(GRAIN_SIDE**2), np.int8).reshape(GRAIN_SIDE, -1)
    pitch = np.hypot(np.fft.fftfreq(GRAIN_SIDE)[:, None], np.fft.rfftfreq(GRAIN_SIDE))
    pulp = np.fft.irfft2(np.fft.rfft2(noise) / (pitch + 0.06))
    tile: NDArray[np.uint8] = (251 + 2.0 * pulp / pulp.std()).clip(0, 255).round().astype(np.uint8)
    return tile


def sheet_region(size: tuple[int, int]) -> Region:
    """The page with its margins."""
    return Region(-LEFT_MARGIN, -FOOT, size[0] + RIGHT_MARGIN, size[1] + HEAD)


def sheet(size: tuple[int, int]) -> list[Mark]:
    """A blank page. Rules lie between its rows, and fainter lines let a player count columns."""
    width, height = size
    edge = sheet_region(size)
    uprights = stamped([(0, 0), (0, height)], [(x, 0) for x in range(1, width)])
    return [
        *_leaf(edge, 1),
        strokes(uprights, 0.03, palette.FAINT_RULE),
        *_ruling(edge, 0, height, 0, 1),
        # The margin of the other side shows through, and marks where the page ends.
        strokes([(width, edge.bottom), (width, edge.top)], 0.04, thinned(palette.MARGIN, 0.5)),
        *_holes(edge, 1),
    ]


def loose_leaf(region: Region, spacing: float) -> list[Mark]:
    """A ruled sheet that fills the region, for menus. Rules are at whole numbers of `spacing`."""
    first = ceil(region.bottom / spacing + 0.3)
    last = floor(region.top / spacing - HEAD)
    margin = region.left + LEFT_MARGIN * spacing
    return [
        *_leaf(region, spacing),
        *_ruling(region, first, last, margin, spacing),
        *_holes(region, spacing),
    ]


def heading(level: Level) -> list[Mark]:
    """The title and author above the first rule, and doodles that are this level's own."""
    width, height = level.size
    marks = margin_doodles(sheet_region(level.size), 1, crc32(ascii(level.title).encode()))
    author = shortened(f"by {level.author}", 0.6, width * 0.3) if level.author else ""
    title = shortened(level.title, 1.1, width - 1.5 - width_of(author, 0.6), bold=True)
    if title:
        end = 0.6 + width_of(title, 1.1, bold=True)
        swipe = wobbled(divided([(0.65, height + 0.52), (end - 0.1, height + 0.6)], 6), 0.05)
        marks.append(strokes(swipe, 0.5, palette.HIGHLIGHTER))
        marks.append(Writing(title, 0.55, height + 0.38, 1.1, palette.INK, bold=True))
    if author:
        marks.append(Writing(author, width - 0.4, height + 0.3, 0.6, palette.PENCIL, "right"))
    return marks


def margin_doodles(edge: Region, scale: float, seed: int) -> list[Mark]:
    """A doodle between each hole and the next, and one in the top corner."""
    holes = _hole_heights(edge, scale)
    heights = list((holes[1:] + holes[:-1]) / 2)
    if edge.top - holes[-1] > 2.8 * scale:
        heights.append(edge.top - 1.25 * scale)
    marks: list[Mark] = []
    for number, y in enumerate(heights):
        doodle = DOODLES[(seed + number * 3) % len(DOODLES)]()
        marks += placed(doodle, edge.left + 1.15 * scale, y, 0.88 * scale)
    return marks


def _leaf(edge: Region, scale: float) -> list[Mark]:
    """The paper, on the sheets below it and their shadow."""
    left, bottom, right, top = edge

    def under(depth: float, colour: Colour) -> Mark:
        """Only the two strips that stick out, since a whole sheet is slow to paint."""
        out, down = 0.09 * scale * depth, 0.08 * scale * depth
        side = Region(right, bottom - down, right + out, top - down)
        foot = Region(left + out, bottom - down, right, bottom)
        return shapes([side.corners(), foot.corners()], colour)

    return [
        *(under(depth, palette.SHADOW) for depth in (4, 3.2, 2.5)),
        under(2, (222, 215, 198, 255)),
        under(1, (238, 232, 217, 255)),
        Paper(edge, palette.PAPER),
    ]


def _ruling(edge: Region, first: int, last: int, margin: float, scale: float) -> list[Mark]:
    heights = [(0, row * scale) for row in range(first, last + 1)]
    rules = stamped([(edge.left + 0.02 * scale, 0), (edge.right - 0.02 * scale, 0)], heights)
    upright = [(margin, edge.bottom + 0.02 * scale), (margin, edge.top - 0.02 * scale)]
    return [
        strokes(rules, 0.035 * scale, palette.RULE),
        strokes(stamped(upright, [(0, 0), (-0.13 * scale, 0)]), 0.04 * scale, palette.MARGIN),
    ]


def _hole_heights(edge: Region, scale: float) -> Floats:
    count = max(1, round(edge.height / scale / HOLE_SPACING))
    return edge.bottom + (np.arange(count) + 0.5) * edge.height / count


def _holes(edge: Region, scale: float) -> list[Mark]:
    middles = [(edge.left + 1.05 * scale, y) for y in _hole_heights(edge, scale)]
    shade = stamped(arc(0.32 * scale, 0.25 * pi, 1.2 * pi, 11), middles)
    return [
        dots(middles, 0.84 * scale, (226, 219, 203, 255)),
        dots(middles, 0.76 * scale, palette.DESK),
        strokes(shade, 0.12 * scale, (134, 98, 66, 255)),
    ]
