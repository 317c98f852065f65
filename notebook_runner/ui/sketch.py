"""Marks cut into rows of numbers, a quad each, that the painter's one shader understands."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from notebook_runner.art.marks import Mark, Paper, Region, Shapes, Strokes, Writing

Rows = NDArray[np.float32]

# A row is four points, a width, a kind and a colour. What the points mean depends on the kind.
SEGMENT = 0  # its ends, the point before it and the point after it
TRIANGLE = 1  # the middle of a shape, and two corners of its outline
PAPER = 2  # two corners
WRITING = 3  # two corners, and where the first lies in the atlas; filled in by the painter
POINTS, WIDTH, KIND = slice(0, 8), 8, 9
COLUMNS = 14


class Sketch:
    """Marks made ready to paint, at any place and scale. Keep one for marks that last."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self.writings: list[Writing] = []
        parts = [self._rows_of(mark) for mark in marks]
        self.rows = np.concatenate(parts) if parts else np.zeros((0, COLUMNS), np.float32)
        self._bounds: Rows | None = None

    def within(self, region: Region) -> Rows:
        """A copy of the rows that may show in a region."""
        if self._bounds is None:
            self._bounds = bounds_of(self.rows)
        left, bottom, right, top = self._bounds
        across = (right >= region.left) & (left <= region.right)
        return self.rows[np.flatnonzero(across & (top >= region.bottom) & (bottom <= region.top))]

    def _rows_of(self, mark: Mark) -> Rows:
        match mark:
            case Strokes(points, width, colour):
                rows = np.empty((len(points), points.shape[1] - 1, COLUMNS), np.float32)
                rows[..., 0:2], rows[..., 2:4] = points[:, :-1], points[:, 1:]
                rows[:, 0, 4:6], rows[:, 1:, 4:6] = points[:, 0], points[:, :-2]
                rows[:, -1, 6:8], rows[:, :-1, 6:8] = points[:, -1], points[:, 2:]
                rows[..., WIDTH:] = (width, SEGMENT, *colour)
                return rows.reshape(-1, COLUMNS)
            case Shapes(points, colour):
                corners = mark.triangles().reshape(-1, 6)
                rows = np.empty((len(corners), COLUMNS), np.float32)
                rows[:, 0:6], rows[:, 6:8] = corners, corners[:, 0:2]
                rows[:, WIDTH:] = (0, TRIANGLE, *colour)
                return rows
            case Paper(region, colour):
                return np.array([(*region, *region, 0, PAPER, *colour)], np.float32)
            case Writing(text, x, y, size, colour):
                # Until it is lettered it has generous bounds, and its number in place of a kind.
                reach = size * (len(text) + 1)
                bounds = (x - reach, y - size, x + reach, y + 2 * size)
                kind = WRITING + len(self.writings)
                self.writings.append(mark)
                return np.array([(*bounds, *bounds, 0, kind, *colour)], np.float32)


def bounds_of(rows: Rows) -> Rows:
    """Four arrays: the left, bottom, right and top of each row's quad."""
    columns = rows.T[: KIND + 1].copy()
    # Only a triangle has a third point of its own.
    third = np.where(columns[KIND] == TRIANGLE, columns[4:6], columns[0:2])
    points, reach = np.stack([columns[0:2], columns[2:4], third]), columns[WIDTH] / 2
    return np.concatenate([points.min(axis=0) - reach, points.max(axis=0) + reach])
