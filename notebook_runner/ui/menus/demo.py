"""The title page's little show: a real run, with a pen that keeps just ahead of him."""

from functools import cached_property

import numpy as np

from notebook_runner.art.ballpen import ballpen, drawing
from notebook_runner.art.figure import figure
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.marks import Floats, Mark
from notebook_runner.art.moments import around
from notebook_runner.art.pieces import piece_marks, symbol
from notebook_runner.art.scene import moving, squeezes
from notebook_runner.art.scraps import Scraps, confetti
from notebook_runner.art.trail import trail
from notebook_runner.engine.level import Cell, Element, Level, Piece, Start
from notebook_runner.engine.run import Run
from notebook_runner.engine.survey import vanished
from notebook_runner.engine.units import TICKS_PER_SECOND

LEVEL = Level(
    size=(30, 18),
    start=Start(1, 6),
    goal=Cell(27, 12),
    elements=(
        Element("block", 0, 0, 30, 4),
        Element("block", 0, 4, 6, 2),
        Element("spikes", 6, 4, 7),
        Element("block", 13, 4, 5, 2),
        Element("block", 18, 4, 3),
        Element("platform", 18, 9, 5),
        Element("key", 21, 9, name="gold"),
        Element("platform", 22, 12, 7),
        Element("door", 25, 12, 1, 2, name="gold"),
        Element("stain", 25, 7, 3, 2),
        Element("blot", 22, 5, path=(Cell(28, 5),)),
    ),
    solution=(Piece("platform", 8, 6, 3), Piece("spring", 15, 6), Piece("ladder", 22, 9, 1, 3)),
)
DRAWN_BETWEEN = ((2, 10), (18, 29), (35, 52))
"""For each piece, the ticks at which the pen starts and finishes it."""
PEN_AT_REST = np.array([23.3, 6.3])
WAITING_TICKS, CHEERING_TICKS = 8, 34
STILL_TICK = 43.5
"""Shown when motion is reduced: he is in the air, and the pen is at work."""


class Demo:
    def __init__(self) -> None:
        run = Run(LEVEL, LEVEL.solution)
        self.moments = [run.runner.copy(), *run.record(200)]
        self.handwriting = [symbol(piece) for piece in LEVEL.solution]
        self.time = -float(WAITING_TICKS)

    @cached_property
    def _confetti(self) -> Scraps:
        return confetti(LEVEL, LEVEL.solution, vanished(LEVEL, self.moments[-1]))

    def update(self, seconds: float) -> None:
        self.time += seconds * TICKS_PER_SECOND
        if self.time > len(self.moments) + CHEERING_TICKS:
            self.time = -WAITING_TICKS

    def marks(self, calm: bool) -> list[Mark]:
        """All that moves, in the level's cells."""
        clock = STILL_TICK if calm else self.time
        time = max(clock, 0)
        now, _, _ = around(self.moments, time)
        marks = fixtures(LEVEL, vanished(LEVEL, now)) + moving(LEVEL, self.moments, time)
        marks += trail(self.moments[: min(int(now.tick), len(self.moments) - 2) + 1])
        pressed = squeezes(self.moments, time)
        for piece, (_, finished) in zip(LEVEL.solution, DRAWN_BETWEEN, strict=True):
            if clock >= finished:
                marks += piece_marks(piece, squeeze=pressed.get(Cell(piece.x, piece.y), 0))
        marks += figure(self.moments, time) + self._pen(clock)
        if now.state.done:
            marks += self._confetti.marks((time - int(now.tick)) / TICKS_PER_SECOND)
        return marks

    def _pen(self, clock: float) -> list[Mark]:
        left, since = PEN_AT_REST, -WAITING_TICKS
        for lines, (starts, finishes) in zip(self.handwriting, DRAWN_BETWEEN, strict=True):
            if clock < starts:
                return _gliding(left, lines[0][0], (clock - since) / (starts - since))
            if clock < finishes:
                return drawing(lines, (clock - starts) / (finishes - starts))
            left, since = lines[-1][-1], finishes
        return _gliding(left, PEN_AT_REST, min((clock - since) / WAITING_TICKS, 1))


def _gliding(start: Floats, end: Floats, share: float) -> list[Mark]:
    eased = share * share * (3 - 2 * share)
    return ballpen(start + (end - start) * eased, lift=1.6 * share * (1 - share))
