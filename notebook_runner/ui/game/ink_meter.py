"""A pen's refill that shows how much ink is left, and what the stroke in hand would take."""

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import closed, stamped
from notebook_runner.art.marks import Mark, Region, Writing, shapes, strokes
from notebook_runner.engine.legality import ink_used
from notebook_runner.play.game import Game
from notebook_runner.ui.faces import slip

MOST_NOTCHES = 30


def ink_meter(game: Game, area: Region) -> list[Mark]:
    left, bottom, right, top = area
    level, ink = game.level, game.ink_left
    tube = _tube(area)
    tip = [(tube.left, tube.bottom), (tube.left, tube.top), (left + 0.2, tube.bottom + 0.25)]
    share = 1.0 if ink is None else ink / max(level.ink or 0, 1)
    full = tube._replace(right=tube.left + tube.width * share)
    marks = [*slip(area), shapes(full.corners(), palette.BLUE), shapes(tip, palette.GOLD)]
    if level.ink and level.ink <= MOST_NOTCHES:
        steps = [(x, tube.top) for x in np.linspace(tube.left, tube.right, level.ink + 1)]
        marks.append(strokes(stamped([(0, 0), (0, -0.2)], steps), 0.035, palette.RULE))
    marks += [strokes(closed(outline), 0.05, palette.INK) for outline in (tube.corners(), tip)]
    amount = f"{ink_used(game.pieces)} used" if ink is None else f"{ink} left"
    marks.append(Writing("Ink", left + 0.3, top - 0.8, 0.7, palette.INK))
    marks.append(Writing(amount, right - 0.3, top - 0.8, 0.7, palette.BLUE, "right", bold=True))
    if level.solution:
        count = len(level.solution)
        par = f"par: {count} piece{'s' * (count != 1)}, {ink_used(level.solution)} ink"
    else:
        par = "no par"
    return [*marks, Writing(par, (left + right) / 2, bottom + 0.25, 0.52, palette.INK, "center")]


def ink_wanted(game: Game, area: Region, cost: int) -> list[Mark]:
    """The end of the ink, hatched as far as a piece would use it."""
    ink, tube = game.ink_left, _tube(area)
    if ink is None or not game.level.ink or cost <= 0:
        return []
    start, end = (tube.left + tube.width * n / game.level.ink for n in (max(ink - cost, 0), ink))
    part = Region(start, tube.bottom + 0.03, end, tube.top - 0.03)
    feet = [(x, part.bottom + 0.04) for x in np.arange(start + 0.03, end - 0.12, 0.16)]
    hatch = stamped([(0, 0), (0.12, part.height - 0.08)], feet)
    return [shapes(part.corners(), palette.STICKY_NOTE), strokes(hatch, 0.045, palette.BLUE)]


def _tube(area: Region) -> Region:
    return Region(area.left + 0.75, area.bottom + 0.9, area.right - 0.3, area.bottom + 1.4)
