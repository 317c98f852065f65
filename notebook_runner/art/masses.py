"""The elements that fill cells and merge with their neighbours: blocks, stains and spikes."""

from math import pi

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import (
    FINE_NIB,
    arc,
    ballpoint,
    chance,
    closed,
    divided,
    stamped,
    star,
    turned,
    wobbled,
)
from notebook_runner.art.layout import Cover, Flags, Layout, Whole, runs, slabs
from notebook_runner.art.marks import Floats, Mark, Region, dots, shapes, strokes, thinned

HATCHES_PER_CELL = 4
GRAPHITE = (208, 212, 220, 255)
GRASS = (150, 208, 112, 255)
RING = (222, 184, 134, 255)
MILKY_COFFEE = (226, 150, 56, 255)
SPIKE_RED = (240, 92, 84, 255)

_SQUARE = np.array(Region(0, 0, 1, 1).corners())
_QUARTERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def blocks(layout: Layout, region: Region | None) -> list[Mark]:
    """Hatched, with one outline round each mass and grass wherever he can stand."""
    cover = layout.cover("block")
    part, corner = cover.within(region)
    cells = cover.cells(region)
    tops = cover.bare_towards(cells, 0, 1) + np.array([0, 1])
    return [
        shapes(slabs(part, corner), GRAPHITE),
        strokes(_hatching(part, corner), 0.034, (112, 116, 130, 255)),
        *turf(tops),
        *tufts(tops[~layout.cover("spikes").at(tops)]),
        *ballpoint(cover.outline(cells), palette.INK),
    ]


def turf(floors: Floats) -> list[Mark]:
    """A scribble of green crayon under each cell's length of floor."""
    scribble = np.stack([np.linspace(0.07, 0.93, 9), np.resize([-0.07, -0.22], 9)], axis=1)
    lines = stamped(scribble, floors)
    lines[:, 1::2, 1] += 0.09 * chance(lines[:, 1::2]) - 0.03
    return [strokes(lines, 0.13, GRASS)]


def tufts(floors: Floats) -> list[Mark]:
    """Grass on some of the floors, and now and then a daisy."""
    luck = chance(floors, 1)
    roots = floors + np.outer(0.2 + 0.6 * chance(floors, 2), (1, 0))
    blades = [[(-0.05, 0), (-0.13, 0.15)], [(0, 0), (0.01, 0.23)], [(0.05, 0), (0.14, 0.13)]]
    daisies = roots[luck < 0.06] + np.array([0.01, 0.32])
    return [
        strokes(stamped(blades, roots[luck < 0.3]), FINE_NIB, palette.GREEN),
        dots(stamped(arc(0.075, count=6)[:-1], daisies), 0.1, palette.CRAYONS[2]),
        dots(daisies, 0.08, palette.GOLD),
    ]


def _hatching(part: Flags, corner: Floats) -> Floats:
    """Diagonals, each as long as the mass allows.

    A diagonal climbs a staircase of cells, two to a row. Shearing the grid lays each staircase
    flat, and all the diagonals that start in one column share it.
    """
    columns, rows = part.shape
    x, y = np.nonzero(part)
    stairs = np.zeros((columns + rows + 1, 2 * rows), bool)
    stairs[x - y + rows, 2 * y] = stairs[x - y + rows - 1, 2 * y + 1] = True
    staircase, first, last = runs(stairs)
    steps = np.stack([first, last], axis=1)
    offsets = ((np.arange(HATCHES_PER_CELL) + 0.5) / HATCHES_PER_CELL)[:, None, None]
    heights = steps // 2 + steps % 2 * (1 - offsets)
    across = heights + (staircase - rows)[:, None] + offsets
    lines: Floats = np.stack([across, heights], axis=-1).reshape(-1, 2, 2) + corner
    lines = lines[lines[:, 1, 1] - lines[:, 0, 1] > 0.2]
    # A hand stops short of the outline by a different amount each time.
    lines += ((0.02 + 0.1 * chance(lines)) * (1, -1))[..., None]
    lines[..., 0] += 0.07 * (chance(lines, 3) - 0.5)
    return lines


def stains(layout: Layout, region: Region | None) -> list[Mark]:
    """Coffee, a shade darker at the rim, which never strays far from the edges of its cells."""
    cover = layout.cover("stain")
    cells = cover.cells(region)
    inland = cover.at(cells[:, None] + divided(closed(_QUARTERS), 2)).all(axis=1)
    part, corner = cover.within(region)
    deep = np.zeros_like(part)
    deep[tuple((cells[inland] - corner).astype(int).T)] = True
    shore = _spread(cover, stamped(divided(closed(_SQUARE), 6)[:-1], cells[~inland]))
    edges = cover.outline(cells)
    rim = _spread(cover, divided(edges, 6))
    inwards = turned(np.gradient(rim, axis=1), pi / 2) * 6
    splashed = edges[chance(edges[:, 0], 4) < 0.22]
    outwards = turned(splashed[:, 1] - splashed[:, 0], -pi / 2)
    drops = splashed.mean(axis=1) + outwards * (0.2 + 0.12 * chance(splashed[:, :1], 5))
    specks = cells + 0.2 + 0.6 * np.stack([chance(cells, 6), chance(cells, 7)], axis=1)
    wash, dried = thinned(MILKY_COFFEE, 0.24), (232, 190, 134, 255)
    return [
        strokes(rim + inwards * 0.07, 0.16, (250, 232, 204, 255)),
        shapes(slabs(deep, corner), wash),
        shapes(shore, wash),
        dots(specks[chance(cells, 8) < 0.3], 0.5, thinned(MILKY_COFFEE, 0.1)),
        dots(specks[chance(cells, 8) > 0.7], 0.08, thinned(MILKY_COFFEE, 0.5)),
        strokes(rim, 0.055, dried),
        *_mug_rings(layout.boxes[layout.numbers("stain", region)]),
        dots(drops[::2], 0.13, thinned(dried, 0.8)),
        dots(drops[1::2], 0.08, thinned(dried, 0.8)),
    ]


def _mug_rings(boxes: Whole) -> list[Mark]:
    """The print of the mug, on each stain that is large enough to have come from one."""
    boxes = boxes[boxes[:, 2:].min(axis=1) >= 2]
    corners, sizes = boxes[:, :2], boxes[:, 2:]
    radii = np.minimum(sizes.min(axis=1, keepdims=True) / 2 - 0.3, 1.4)
    slack = sizes - 2 * (radii + 0.3)
    middles = corners + radii + 0.3 + slack * chance(corners)[:, None]
    rings = ((1, 0.4, 5.9, 0.1), (0.93, 2.4, 5, 0.07), (0.84, -0.6, 1.6, 0.04))
    return [
        strokes(wobbled(middles[:, None] + radii[:, None] * arc(size, start, end)), width, RING)
        for size, start, end, width in rings
    ]


def _spread(cover: Cover, points: Floats) -> Floats:
    """Points on a stain's edge, moved as a liquid would lie: wavy, with its corners rounded."""
    crossings = points.round()
    wet = cover.at(crossings[..., None, :] + _QUARTERS * 0.1)
    count = wet.sum(axis=-1, keepdims=True)
    nearness = (1 - 2 * np.abs(points - crossings).max(axis=-1, keepdims=True)) ** 2
    rounding = (wet @ _QUARTERS) * np.select([count == 1, count == 3], [0.15, -0.11]) * nearness
    inside = cover.at(points[..., None, :] + _QUARTERS * 0.01).all(axis=-1, keepdims=True)
    return np.where(inside, points, wobbled(points + rounding, 0.09, seed=5))


def spikes(layout: Layout, region: Region | None) -> list[Mark]:
    """Teeth that point away from what they are fixed to; a loose heap of them is burrs."""
    cover, solid = layout.cover("spikes"), layout.cover("block")
    middles = cover.cells(region) + 0.5
    below, right, above, left = (
        middles + way for way in np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
    )
    standing = solid.at(below) | layout.cover("platform").at(middles) | (middles[:, 1] < 1)
    heaped = cover.at(below) | cover.at(above)
    in_row = ~heaped & (cover.at(left) | cover.at(right))
    quarter_turns = np.select(
        [standing, solid.at(above), in_row, solid.at(right), solid.at(left), heaped],
        [0, 2, 0, 1, 3, -1],
    )
    tooth = np.array([(-0.24, -0.48), (0, 0.34), (0.24, -0.48), (-0.24, -0.48)])
    pair = stamped(tooth, [(-0.25, 0), (0.25, 0)])
    teeth = np.concatenate(
        [stamped(turned(pair, turn * pi / 2), middles[quarter_turns == turn]) for turn in range(4)]
    )
    burrs = stamped(star(0.47, 7, 0.45), middles[quarter_turns == -1])
    marks: list[Mark] = []
    for outlines in (wobbled(teeth, 0.05), wobbled(burrs, 0.05)):
        marks += [shapes(outlines, SPIKE_RED), strokes(outlines, 0.06, palette.INK)]
    return marks
