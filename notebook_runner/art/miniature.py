"""A level at the size of a stamp: bolder and far cheaper than the page itself."""

import numpy as np

from notebook_runner.art import palette, poses
from notebook_runner.art.body import body_marks
from notebook_runner.art.figure import posed
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.hand import stamped
from notebook_runner.art.layout import layout_of, slabs
from notebook_runner.art.marks import Colour, Mark, Region, dots, placed, shapes, strokes, thinned
from notebook_runner.art.masses import GRAPHITE, GRASS, MILKY_COFFEE, SPIKE_RED
from notebook_runner.art.scene import flag
from notebook_runner.engine.level import KINDS, USUAL_SIZE, Cell, Kind, Level

ENLARGED = 1.9
"""He and the flag are drawn this much too large, or they would be specks."""
FINEST = 2.5
"""A page more than this many times the usual size is only patches of colour."""

_STAIN = thinned(MILKY_COFFEE, 0.32)
_PATCHES: dict[Kind, Colour] = {
    "stain": _STAIN,
    "platform": GRASS,
    "ladder": palette.LIGHT_PENCIL,
    "block": palette.PENCIL,
    "spikes": SPIKE_RED,
    "door": palette.GOLD,
}


def miniature(level: Level, frame: Region) -> list[Mark]:
    """The whole page, as large as fits in the frame."""
    width, height = level.size
    largeness = max(1, width / USUAL_SIZE[0], height / USUAL_SIZE[1])
    bold = largeness**0.6
    marks = _lines(level, bold) if largeness <= FINEST else _patches(level)
    x, y, facing = level.start
    him = posed(poses.running(0), 0, -1 if facing == "left" else 1)
    marks += placed(
        flag(Cell(0, 0), 0), level.goal.x + 0.5 - ENLARGED * bold / 2, level.goal.y, ENLARGED * bold
    )
    marks += placed(body_marks(him, "keen", -him.facing, 0), x + 0.5, y, ENLARGED * bold)
    scale = min(frame.width / (width + 1), frame.height / (height + 1))
    left = (frame.left + frame.right - width * scale) / 2
    return placed(marks, left, (frame.bottom + frame.top - height * scale) / 2, scale)


def _patches(level: Level) -> list[Mark]:
    cover = layout_of(level).cover
    return [shapes(slabs(*cover(kind).within(None)), colour) for kind, colour in _PATCHES.items()]


def _lines(level: Level, bold: float) -> list[Mark]:
    layout = layout_of(level)
    cells = {kind: layout.cover(kind).cells(None) for kind in KINDS}
    solid = layout.cover("block")
    tops = solid.bare_towards(cells["block"], 0, 1) + np.array([0, 1])
    floors = np.concatenate([tops, cells["platform"]])
    ladder = np.array([[(0.15, 0), (0.15, 1)], [(0.85, 0), (0.85, 1)], [(0.15, 0.5), (0.85, 0.5)]])
    spring = [(0.1, 0), (0.9, 0.2), (0.1, 0.45), (0.9, 0.7), (0.1, 0.9)]
    return [
        shapes(slabs(*layout.cover("stain").within(None)), _STAIN),
        shapes(slabs(*solid.within(None)), GRAPHITE),
        strokes(stamped([(0.2, -0.25), (0.8, -0.25)], floors), 0.5, GRASS),
        strokes(solid.outline(cells["block"]), 0.2 * bold, palette.INK),
        strokes(stamped([(0, 0), (1, 0)], cells["platform"]), 0.22 * bold, palette.INK),
        strokes(stamped([(0, 0), (0, 1)], cells["wall"]), 0.26 * bold, palette.INK),
        strokes(stamped(ladder, cells["ladder"]), 0.15, palette.INK),
        strokes(stamped(spring, cells["spring"]), 0.15, palette.INK),
        shapes(stamped([(0, 0), (1, 0), (0.5, 1.1)], cells["spikes"]), SPIKE_RED),
        *fixtures(level),
        dots(cells["blot"] + 0.5, 1.2, palette.PURPLE),
    ]
