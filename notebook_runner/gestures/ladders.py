"""Finds a ladder among loose strokes. Only their places count: not their order, nor any timeout."""

import cmath
import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from notebook_runner.gestures.reading import WIDEST_SNAP
from notebook_runner.gestures.strokes import Stroke
from notebook_runner.gestures.trace import Line

STRAIGHT = 0.75
SHORTEST_RAIL = 0.6
FLATTEST_RAIL = math.radians(35)
WIDEST_SPLAY = math.radians(38)
NARROWEST = 0.1
WIDEST = 3.8
"""Cells between the rails. Further apart, they are two walls."""
ENDS = 0.13
"""The share of a ladder at either end where a bar is a platform, until a rung says otherwise."""
TALLEST_SPRING = 1.5
"""In cells. A taller zigzag that fills two rails is their rungs, drawn without lifting the pen."""


class Frame(NamedTuple):
    """A ladder's own coordinates: 0 to 1 up its rails, and -1 to 1 from one to the other."""

    rails: tuple[Stroke, Stroke]
    origin: complex
    heading: complex
    length: float
    shared: tuple[float, float]
    """From how far up to how far up both rails run."""
    left: tuple[float, float]
    right: tuple[float, float]
    """Each rail's offset at the foot and at the top, as rails splay."""

    @property
    def gap(self) -> float:
        return (sum(self.right) - sum(self.left)) / 2

    @property
    def longest_rung(self) -> float:
        return 3.8 * self.gap + 0.5

    @property
    def spine(self) -> Line:
        """The line up its middle."""
        offsets = (np.array(self.left) + np.array(self.right)) / 2
        ends: Line = np.array([0, self.length]) + 1j * offsets
        return self.origin + ends * self.heading

    def place(self, points: Line) -> tuple[np.ndarray, np.ndarray]:
        local = (points - self.origin) / self.heading
        up = local.real / self.length
        left, right = (np.interp(up, (0, 1), rail) for rail in (self.left, self.right))
        return up, (2 * local.imag - left - right) / np.maximum(right - left, self.gap / 2)

    def is_ladder_with(self, strokes: Sequence[Stroke]) -> bool:
        """One plain rung is enough. Whatever could as well be a platform needs a second."""
        rungs = [stroke for stroke in strokes if self.has_rung(stroke)]
        # Two slopes and then a flat line are a player finding out that there are no ramps.
        upright = all(rail.heading.imag > math.cos(WIDEST_SNAP) for rail in self.rails)
        plain = upright and any(self._overhang(rung) < 0.5 + self.gap / 4 for rung in rungs)
        return plain or len(rungs) > 1 or any(map(self.has_winding_rungs, strokes))

    def has_winding_rungs(self, stroke: Stroke) -> bool:
        """Whether one stroke goes to and fro between the rails for much of their length."""
        up, across = self.place(stroke.line)
        sides = np.sign(across[np.abs(across) > 0.5])
        return bool(
            np.count_nonzero(sides[1:] != sides[:-1]) > 2
            and np.ptp(up) > max(0.4, TALLEST_SPRING / self.length)
            and np.abs(up - 0.5).max() < 0.6
            and self._overhang(stroke) < 0.5
        )

    def has_rung(self, stroke: Stroke) -> bool:
        """Whether a stroke goes across between the rails, clear of their ends."""
        up, across = self.place(stroke.even)
        between = np.clip(across, -1, 1)
        margin = min(ENDS, 0.45 / self.length)
        return bool(
            np.ptp(between) > 0.9
            and np.ptp(across) * self.gap / 2 < self.longest_rung
            and self.shared[0] + margin < up[np.abs(across).argmin()] < self.shared[1] - margin
            and np.ptp(up) * self.length < max(1.2 * self.gap, 0.3)
            and stroke.straightness > 0.4
        )

    def holds(self, stroke: Stroke) -> bool:
        """Whether a stroke is one more rung, or a rail gone over again."""
        up, across = self.place(stroke.even)
        cells_aside = (np.abs(across) - 1) * self.gap / 2
        cells_beyond = (np.abs(up - 0.5) - 0.5) * self.length
        # An upright just outside a narrow ladder is a wall along the side of its cell.
        leeway = 0.08 if could_be_rail(stroke) and self.gap < 0.75 else 0.25
        inside = np.mean((cells_aside < leeway) & (cells_beyond < 0.35))
        width = np.ptp(across) * self.gap / 2
        if cells_beyond.mean() > -0.5 and cells_aside.max() > max(0.8, self.gap):
            return False
        if cells_beyond.mean() < -0.25:
            return bool(inside > 0.3 and width < self.longest_rung)
        # At the very top or foot, a bar that fills the cell or sticks out is a platform.
        return bool(inside > 0.6 and (self.gap > 0.8 or width < self.gap + 0.3))

    def _overhang(self, stroke: Stroke) -> float:
        """Cells by which a stroke sticks out, on the side where it does so most."""
        return float(np.abs(self.place(stroke.even)[1]).max() - 1) * self.gap / 2


def frame_of(one: Stroke, other: Stroke) -> Frame | None:
    """The frame that two strokes would give as rails, if they could be."""
    if not (could_be_rail(one) and could_be_rail(other)):
        return None
    if abs(cmath.phase(one.heading / other.heading)) > WIDEST_SPLAY or not _abreast(one, other):
        return None
    heading = one.heading * one.size + other.heading * other.size
    heading /= abs(heading)
    rails = sorted(
        (rail.even / heading for rail in (one, other)), key=lambda rail: rail.imag.mean()
    )
    feet, tops = [rail.real.min() for rail in rails], [rail.real.max() for rail in rails]
    foot, length = min(feet), max(tops) - min(feet)
    if min(tops) - max(feet) < 0.35 * length:
        return None
    left, right = (_offsets(rail, foot, length) for rail in rails)
    shared = (max(feet) - foot) / length, (min(tops) - foot) / length
    frame = Frame((one, other), foot * heading, heading, length, shared, left, right)
    return frame if NARROWEST < frame.gap < min(WIDEST, 1.25 * length) else None


def could_be_rail(stroke: Stroke) -> bool:
    upright = stroke.heading.imag > math.sin(FLATTEST_RAIL)
    return upright and stroke.size > SHORTEST_RAIL and stroke.straightness > STRAIGHT


def frames_among(strokes: Sequence[Stroke]) -> list[Frame]:
    """Those of every two strokes that could be rails, narrowest first."""
    rails = [stroke for stroke in strokes if could_be_rail(stroke)]
    frames = [frame for pair in combinations(rails, 2) if (frame := frame_of(*pair))]
    return sorted(frames, key=lambda frame: frame.gap)


def completed_by(new: Stroke, loose: Sequence[Stroke]) -> tuple[Frame, list[Stroke]] | None:
    """The narrowest ladder that has the new stroke as a rail or a rung, with all its strokes."""
    strokes = [*loose, new]
    for frame in frames_among([stroke for stroke in strokes if _abreast(stroke, new)]):
        rest = [stroke for stroke in strokes if all(stroke is not rail for rail in frame.rails)]
        is_rail = any(new is rail for rail in frame.rails)
        is_part = is_rail or frame.has_rung(new) or frame.has_winding_rungs(new)
        if is_part and frame.is_ladder_with(rest):
            held = [stroke for stroke in rest if frame.has_rung(stroke) or frame.holds(stroke)]
            return frame, [*frame.rails, *held]
    return None


def _abreast(rail: Stroke, other: Stroke) -> bool:
    """A quick, loose test that a stroke lies beside a rail, to spare a full page the slow ones."""
    away, box = (other.middle - rail.middle) / rail.heading, other.high - other.low
    extent = box.real * abs(rail.heading.real) + box.imag * rail.heading.imag
    return abs(away.real) < (rail.size + extent) / 2 + 0.2 and abs(away.imag) < WIDEST + 0.5


def _offsets(rail: Line, foot: float, length: float) -> tuple[float, float]:
    middle = complex(rail.mean())
    centred = rail - middle
    slope = float(np.dot(centred.real, centred.imag) / np.dot(centred.real, centred.real))
    start = middle.imag + slope * (foot - middle.real)
    return start, start + slope * length
