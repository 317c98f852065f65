"""He is drawn taller than his box, so he must duck wherever only the box would fit."""

from collections.abc import Sequence

import numpy as np

from notebook_runner.art.layout import Flags, Layout, layout_of
from notebook_runner.art.marks import Region
from notebook_runner.art.poses import TALLNESS
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.survey import vanished

DEEPEST_STOOP = 0.46
_ROUND_HIM = np.linspace(-0.7, 0.7, 15)


def stoop(level: Level, pieces: Sequence[Piece], runner: Runner, x: float, y: float) -> float:
    """How far he must stoop with his feet there. He starts to as he comes near."""
    ceiling = int(y + TALLNESS)
    if ceiling <= y + 0.5:
        return 0
    layout = layout_of(level)
    walls = [level.elements[n][1:3] for n in layout.numbers("wall", Region(x, y, x, ceiling))]
    walls += [p[1:3] for n, p in enumerate(pieces) if p.kind == "wall" and runner.present >> n & 1]
    nearest = min((abs(x - column) for column, foot in walls if foot == ceiling), default=1)
    gap = _filled(layout, runner, x, ceiling) & ~_filled(layout, runner, x, ceiling - 1)
    share = max(3 * gap.mean(), 3 - 4 * nearest)
    return float(min(share, 1) * min(y + TALLNESS - ceiling + 0.1, DEEPEST_STOOP))


def _filled(layout: Layout, runner: Runner, x: float, row: int) -> Flags:
    """Where that row has a block, spikes or a shut door, at points on both sides of him."""
    across = x + _ROUND_HIM
    points = np.stack([across, np.full(len(across), row)], axis=1)
    filled = layout.cover("block").at(points) | layout.cover("spikes").at(points)
    if layout.cover("door").at(points).any():
        doors = set(layout.numbers("door", Region(x, row, x, row)).tolist())
        for number in doors - vanished(layout.level, runner):
            left, bottom, w, h = layout.boxes[number]
            filled |= (left <= across) & (across < left + w) & (bottom <= row < bottom + h)
    return filled
