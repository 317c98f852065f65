"""Pages and ways of looking at them that the art tests share."""

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.marks import Region
from notebook_runner.art.surface import Surface
from notebook_runner.engine.level import Cell, Element, Level, Piece, Start

GAP = Level(
    title="Mind the gap",
    size=(16, 8),
    start=Start(1, 2),
    goal=Cell(14, 2),
    elements=(Element("block", 0, 0, 5, 2), Element("block", 11, 0, 5, 2)),
    solution=(Piece("platform", 6, 2, w=4),),
)


def page(*elements, size=(16, 12), start=(1, 2), goal=(15, 11)):
    return Level(size=size, start=Start(*start), goal=Cell(*goal), elements=elements)


def painted(marks, region=(0, 0, 16, 12), pixels_a_cell=20):
    """The marks on plain paper, as an array indexed by x, then y upwards."""
    region = Region(*region)
    surface = Surface(region, round(region.width * pixels_a_cell), palette.PAPER).paint(marks)
    return np.asarray(surface.image, int)[::-1].transpose(1, 0, 2)


def inked(marks, *arguments, **options):
    """Which pixels the marks change."""
    return np.abs(painted(marks, *arguments, **options) - palette.PAPER[:3]).max(axis=2) > 12
