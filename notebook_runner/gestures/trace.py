"""Takes out of a drawing what should not matter: its size, its pace and the pointer's jitter.

Points are complex numbers here, which makes a turn a division and a change of frame a product.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Line: TypeAlias = NDArray[np.complex128]
Floats: TypeAlias = NDArray[np.float64]

SAMPLES = 192
MOST_POINTS = 600
"""More than this, in all, are averaged down before anything else."""
JITTER = 0.02
"""Movement smaller than this share of the drawing's diagonal is noise."""
LARGEST_NUMBER = 1e150


class Trace(NamedTuple):
    """A drawing centred on 0, with a diagonal of 1."""

    strokes: list[Line]
    """Without their jitter."""
    points: Line
    """`SAMPLES` of them, evenly spaced along the ink."""
    owners: NDArray[np.intp]
    """The stroke that each point lies on."""
    lengths: Floats
    """Of each stroke."""


def as_lines(strokes: Sequence[ArrayLike]) -> list[Line]:
    """The strokes that have points. None at all, unless every number is a usable one."""
    arrays = [np.array(stroke, dtype=np.float64) for stroke in strokes]
    arrays = [array for array in arrays if array.size]
    if any(array.ndim != 2 or array.shape[1] != 2 for array in arrays):
        raise ValueError("a stroke is a sequence of (x, y) points")
    if not all(np.abs(array).max() < LARGEST_NUMBER for array in arrays):
        return []
    return [array[:, 0] + 1j * array[:, 1] for array in arrays]


def corners(points: Line) -> tuple[complex, complex]:
    """The least and the greatest x and y."""
    x, y = points.real, points.imag
    return complex(x.min(), y.min()), complex(x.max(), y.max())


def trace(lines: Sequence[Line]) -> Trace | None:
    """None if the pen hardly moved within its strokes."""
    everything = np.concatenate(lines)
    low, high = corners(everything)
    diagonal = abs(high - low)
    if diagonal < 1 / LARGEST_NUMBER:
        return None
    bunch = -(-len(everything) // MOST_POINTS)
    strokes = [steadied((line - (low + high) / 2) / diagonal, JITTER, bunch) for line in lines]
    joined = np.concatenate(strokes)
    ends = np.cumsum([len(stroke) for stroke in strokes]) - 1
    steps = np.abs(joined[1:] - joined[:-1])
    steps[ends[:-1]] = 0
    along = np.concatenate(([0], steps.cumsum()))
    if along[-1] < 5 * JITTER:
        return None
    stops = np.linspace(0, along[-1], SAMPLES)
    points = np.interp(stops, along, joined)
    owners = along[ends[:-1]].searchsorted(stops, "right")
    return Trace(strokes, points, owners, np.diff(along[ends], prepend=0))


def steadied(line: Line, radius: float, bunch: int = 1) -> Line:
    """Each cluster of successive points, within `radius` of its first, as one: their mean."""
    if bunch > 1 and len(line) > 16 * bunch:
        whole = len(line) // bunch * bunch
        line = np.concatenate((line[:1], line[:whole].reshape(-1, bunch).mean(axis=1), line[-1:]))
    points: list[complex] = line.tolist()
    means: list[complex] = []
    first, total, count = points[0], 0j, 0
    for point in points:
        if abs(point - first) > radius:
            means.append(total / count)
            first, total, count = point, 0j, 0
        total += point
        count += 1
    means.append(total / count)
    return np.array(means)
