"""All of a level that stays the same throughout a run."""

import numpy as np

from notebook_runner.art import masses, palette
from notebook_runner.art.hand import FINE_NIB, closed, dashes, distances, stamped, wobbled
from notebook_runner.art.layout import Layout, layout_of, showing
from notebook_runner.art.marks import Floats, Mark, Region, dots, shapes, strokes
from notebook_runner.art.symbols import ladders, platforms, walls
from notebook_runner.engine.level import Level

MOST_DASHES = 60
"""On one patrol. Longer paths get longer dashes, so that a thousand blots stay cheap."""


def terrain(level: Level, region: Region | None = None) -> list[Mark]:
    """The unchanging elements and the start: at least those in the region."""
    return scenery(level, region) + _start(level)


def scenery(level: Level, region: Region | None = None) -> list[Mark]:
    """Stains, patrol paths, blocks, lines and spikes."""
    layout = layout_of(level)
    floors = layout.cover("platform").cells(region)
    uprights = layout.cover("wall").cells(region)
    return [
        *masses.stains(layout, region),
        *_patrols(layout, region),
        *masses.blocks(layout, region),
        *masses.turf(floors),
        *masses.tufts(floors),
        *platforms(floors, palette.INK),
        *_walls(layout, region, uprights),
        *ladders(layout.cover("ladder").cells(region), palette.INK),
        *masses.spikes(layout, region),
    ]


def _walls(layout: Layout, region: Region | None, cells: Floats) -> list[Mark]:
    # A wall on the page's right edge is left of a column that is off the page.
    edge = [
        (x, row)
        for x, y, _, h in layout.boxes[layout.numbers("wall", region)].tolist()
        if x == layout.level.size[0]
        for row in range(y, y + h)
    ]
    cells = np.concatenate([cells, np.reshape(edge, (-1, 2))])
    ticks = stamped([(-0.11, -0.06), (0.11, 0.06)], stamped([(0, 0.25), (0, 0.75)], cells))
    return [strokes(wobbled(ticks), FINE_NIB, palette.INK), *walls(cells, palette.INK)]


def _patrols(layout: Layout, region: Region | None) -> list[Mark]:
    lines, stops = [np.empty((0, 2, 2))], [np.empty((0, 2))]
    for number in layout.numbers("blot"):
        blot = layout.level.elements[number]
        path = np.array([(blot.x, blot.y), *blot.path]) + 0.5
        bounds = np.concatenate([path.min(axis=0), np.ptp(path, axis=0)])
        if blot.path and showing(bounds[None], region)[0]:
            lap = closed(path) if len(path) > 2 else path
            step = max(0.4, distances(lap)[-1] / MOST_DASHES)
            lines.append(dashes(lap, step / 2, step / 2))
            stops.append(path)
    lilac = palette.CRAYONS[5]
    return [strokes(np.concatenate(lines), 0.06, lilac), dots(np.concatenate(stops), 0.2, lilac)]


def _start(level: Level) -> list[Mark]:
    """A signpost behind him that points the way he sets off."""
    x, y, facing = level.start
    way = np.array([-1 if facing == "left" else 1, 1])
    foot = np.array([x + 0.5 - 0.46 * way[0], y])
    board = closed([(-0.42, 0.44), (0.02, 0.46), (0.2, 0.61), (0.01, 0.76), (-0.43, 0.74)])
    return [
        strokes(np.array([(0, 0), (-0.02, 0.86)]) * way + foot, 0.06, palette.PENCIL),
        shapes(board * way + foot, palette.STICKY_NOTE),
        strokes(board * way + foot, FINE_NIB, palette.PENCIL),
    ]
