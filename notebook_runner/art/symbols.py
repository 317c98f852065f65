"""The four things that both the designer and the player draw, in any pen, many at a time.

Each takes the bottom-left corners of the cells that it covers.
"""

from math import pi

import numpy as np
from numpy.typing import ArrayLike

from notebook_runner.art.hand import NIB, ballpoint, chance, stamped, wobbled
from notebook_runner.art.marks import Colour, Floats, Mark, strokes

RAIL = 0.27
"""How far a ladder's rails are from its middle."""
RUNGS_PER_CELL = 3
SPRING_HEIGHT = 0.62
SPRING_WIDTH = 0.6

_TURNS = np.linspace(-pi / 2, 6.5 * pi, 43)
_COIL = np.stack(
    [0.22 * np.cos(_TURNS), np.linspace(0, 0.72, len(_TURNS)) + 0.14 + 0.14 * np.sin(_TURNS)],
    axis=1,
)


def platforms(cells: Floats, colour: Colour, width: float = NIB) -> list[Mark]:
    return ballpoint(stamped([(0, 0), (1, 0)], cells), colour, width * 1.15)


def walls(cells: Floats, colour: Colour, width: float = NIB) -> list[Mark]:
    return ballpoint(stamped([(0, 0), (0, 1)], cells), colour, width * 1.25)


def ladders(cells: Floats, colour: Colour, width: float = NIB) -> list[Mark]:
    rails = stamped([[(x, 0), (x, 1)] for x in (0.5 - RAIL, 0.5 + RAIL)], cells)
    heights = (np.arange(RUNGS_PER_CELL) + 0.5) / RUNGS_PER_CELL
    rungs = stamped([[(0.45 - RAIL, y), (0.55 + RAIL, y)] for y in heights], cells)
    rungs[..., 1] += 0.07 * (chance(rungs) - 0.5)
    return [
        *ballpoint(rails, colour, width * 0.8),
        strokes(wobbled(rungs), width * 0.7, colour),
    ]


def springs(
    cells: Floats, colour: Colour, width: float = NIB, squeeze: ArrayLike = 0.0
) -> list[Mark]:
    """`squeeze`, for all or for each, is 1 when pressed flat and below 0 when stretched."""
    heights = np.broadcast_to(SPRING_HEIGHT * (1 - 0.75 * np.asarray(squeeze)), len(cells))
    feet = (cells + np.array([0.5, 0]))[:, None]
    stretch = np.stack([np.ones(len(cells)), heights], axis=1)[:, None]
    half = SPRING_WIDTH / 2
    return [
        strokes(_COIL * stretch + feet, width * 0.6, colour),
        strokes(np.array([(-half, 1), (half, 1.03)]) * stretch + feet, width * 1.3, colour),
        strokes(np.array([(-half, 0), (half, 0)]) + feet, width, colour),
    ]
