"""The dotted path of a stretch of the run, and the mark at its end."""

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import arc, star, wobbled
from notebook_runner.art.marks import Colour, Floats, Mark, dots, shapes, strokes
from notebook_runner.art.moments import Moments
from notebook_runner.engine.states import LOST, WON
from notebook_runner.engine.units import CELL

WAIST = 0.42
"""The path is drawn this far above his feet, clear of the floors."""
DOT_COLOUR: Colour = (226, 112, 60, 255)


def trail(moments: Moments, fading: bool = False) -> list[Mark]:
    """Dots through the moments, then a cross if he loses or a star if he wins.

    Each tick has its dots in the same place whatever the stretch, so they do not crawl as he runs.
    With `fading`, a path that has no end shrinks away.
    """
    if not moments:
        return []
    path = np.array([(runner.x, runner.y) for runner in moments]) / CELL + (0, WAIST)
    steps = np.diff(path, axis=0)
    halfway = path[:-1] + steps / 2
    lengths = np.hypot(*steps.T)
    last = moments[-1].state
    parts = 3 if fading and not last.done else 1
    marks: list[Mark] = []
    for part, ticks in enumerate(np.array_split(np.arange(len(steps)), parts)):
        # A long step gets a second dot and a very short one none, to keep the spacing even.
        ends, middles = ticks[lengths[ticks] > 0.2], ticks[lengths[ticks] > 0.62]
        places = np.concatenate([path[ends + 1], halfway[middles]])
        once = np.fromiter(dict.fromkeys((places @ (1, 1j)).tolist()), complex)
        marks.append(dots(once.view(float), 0.13 - 0.025 * part, DOT_COLOUR))
    if last is LOST:
        # He may be well off the page by the tick that loses, and the mark must not be.
        marks += loss_mark(np.maximum(path[-1], (0, 0)))
    elif last is WON:
        badge = star(0.26) + path[-1]
        marks += [shapes(badge, palette.GOLD), strokes(badge, 0.05, palette.INK)]
    return marks


def loss_mark(place: Floats) -> list[Mark]:
    """A teacher's red cross, ringed."""
    cross = np.array([[(-0.2, -0.21), (0.21, 0.2)], [(-0.2, 0.22), (0.2, -0.2)]]) + place
    ring = wobbled(arc(np.linspace(0.42, 0.49, 23), 1, 7.8, 23) + place)
    return [
        dots(place, 0.86, palette.WHITE),
        strokes(cross, 0.11, palette.RED),
        strokes(ring, 0.055, palette.RED),
    ]
