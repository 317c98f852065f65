"""The parts of a level that move: springs, blots and the goal's flag."""

from functools import lru_cache
from math import cos, exp, tau

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import closed, stamped
from notebook_runner.art.layout import Layout, layout_of, showing
from notebook_runner.art.marks import Floats, Mark, Region, dots, shapes, strokes
from notebook_runner.art.moments import Moments
from notebook_runner.art.symbols import springs
from notebook_runner.engine.boxes import SPRING_BOX
from notebook_runner.engine.level import Cell, Level
from notebook_runner.engine.survey import blot_positions
from notebook_runner.engine.units import CELL

RINGING_TICKS = 7
"""How long a spring quivers after it has thrown him."""

_AROUND = np.linspace(0, tau, 36, endpoint=False)
_SPOKES = np.stack([np.cos(_AROUND), np.sin(_AROUND)], axis=1)


def moving(
    level: Level, moments: Moments, time: float, region: Region | None = None, calm: bool = False
) -> list[Mark]:
    """The level's moving parts at a time. `calm` stills those whose motion is only ornament."""
    return flag(level.goal, 0 if calm else time) + restless(level, moments, time, region, calm)


def restless(
    level: Level, moments: Moments, time: float, region: Region | None = None, calm: bool = False
) -> list[Mark]:
    """The elements that move: springs and blots."""
    layout = layout_of(level)
    ornament = 0.0 if calm else time
    marks: list[Mark] = []
    cells = layout.boxes[layout.numbers("spring", region), :2].astype(float)
    if len(cells):
        pressed = np.zeros(len(cells))
        for cell, squeeze in squeezes(moments, time).items():
            pressed[(cells == cell).all(axis=1)] = squeeze
        marks += springs(cells, palette.INK, squeeze=pressed)
    if len(layout.numbers("blot")):
        # Blots stop with the run, so that the one which caught him is seen to have done so.
        if moments and moments[-1].state.done:
            time = min(time, len(moments) - 1)
        here, next_ = _blots_at(layout, int(time)), _blots_at(layout, int(time) + 1)
        seen = showing(np.hstack([here, np.zeros_like(here)]), region and region.grown(5))
        here, heading = here[seen], (next_ - here)[seen]
        marks += blots(here + heading * (time % 1), heading, ornament)
    return marks


def squeezes(moments: Moments, time: float) -> dict[Cell, float]:
    """How hard each spring in use is pressed: down as he lands on it, then ringing."""
    found: dict[Cell, float] = {}
    for tick in range(max(0, int(time) - RINGING_TICKS), min(int(time) + 2, len(moments))):
        runner, since = moments[tick], time - tick
        if runner.event == SPRING_BOX:
            ringing = exp(-0.5 * since) * cos(since * 2.6)
            squeeze = max(0, 1 + 1.6 * since) if since < 0 else ringing
            found[Cell(runner.x // CELL, runner.y // CELL)] = squeeze
    return found


@lru_cache(maxsize=4)
def _blots_at(layout: Layout, tick: int) -> Floats:
    return np.array(list(blot_positions(layout.level, tick).values()))


def blots(middles: Floats, headings: Floats, time: float) -> list[Mark]:
    """Scowling splashes of purple ink, each looking where it is going."""
    phase = time * 0.7
    radii = 0.37 + 0.065 * np.sin(7 * _AROUND + phase) + 0.035 * np.sin(4 * _AROUND - phase)
    bodies = middles[:, None] + radii[..., None] * _SPOKES
    gaze = np.sign(headings)
    eyes = middles[:, None] + np.array([(-0.13, 0.04), (0.13, 0.04)]) + gaze[:, None] * 0.04
    brows = stamped(
        [[(-0.24, 0.21), (-0.04, 0.11)], [(0.24, 0.21), (0.04, 0.11)]], middles + gaze * 0.04
    )
    return [
        shapes(bodies, palette.PURPLE),
        strokes(closed(bodies), 0.05, (62, 26, 98, 255)),
        dots(stamped([(0.47, 0.33), (-0.5, -0.27), (-0.3, 0.49)], middles), 0.09, palette.PURPLE),
        dots(eyes, 0.22, palette.WHITE),
        dots(eyes + gaze[:, None] * 0.04, 0.1, palette.INK),
        strokes(brows, 0.06, (40, 16, 66, 255)),
    ]


def flag(goal: Cell, time: float) -> list[Mark]:
    """The goal: a chequered flag in a ring of highlighter."""
    foot = np.array([goal.x + 0.42, goal.y])
    out, up = np.meshgrid(np.linspace(0, 0.88, 5), np.linspace(0.82, 1.42, 4), indexing="ij")
    cloth = np.stack([out, up + 0.1 * np.sqrt(out) * np.sin(out * 6 - time * 0.6)], axis=-1) + foot
    squares = np.stack([cloth[:-1, :-1], cloth[1:, :-1], cloth[1:, 1:], cloth[:-1, 1:]], axis=2)
    dark = np.indices(squares.shape[:2]).sum(axis=0) % 2 == 0
    hem = np.concatenate([cloth[:, 0], cloth[::-1, -1]])
    return [
        dots([goal.x + 0.5, goal.y + 0.62], 1.3, palette.HIGHLIGHTER),
        shapes(squares[dark], palette.RED),
        shapes(squares[~dark], palette.WHITE),
        strokes(hem, 0.05, palette.INK),
        strokes(np.array([(0, 0), (0, 1.5)]) + foot, 0.08, palette.INK),
        dots(np.array([0, 1.55]) + foot, 0.19, palette.ORANGE),
    ]
