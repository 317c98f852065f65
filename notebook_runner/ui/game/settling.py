"""Fresh strokes sliding from where they were drawn onto the cells of their piece."""

import numpy as np

from notebook_runner.art.marks import Mark
from notebook_runner.art.pieces import piece_region, wet_ink
from notebook_runner.gestures.sheet import Inked

SECONDS = 0.22


class Settling:
    def __init__(self, drawn: Inked) -> None:
        self._age = 0.0
        self._from = [np.array(stroke, float) for stroke in drawn.handwriting]
        points, place = np.concatenate(self._from), piece_region(drawn.piece)
        stretch = (place.width, place.height) / np.maximum(np.ptp(points, axis=0), 1e-6)
        self._to = [(line - points.min(axis=0)) * stretch + place[:2] for line in self._from]

    def advance(self, seconds: float) -> bool:
        """Whether it is still on its way."""
        self._age += seconds
        return self._age < SECONDS

    def marks(self) -> list[Mark]:
        share = 1 - (1 - self._age / SECONDS) ** 2
        lines = zip(self._from, self._to, strict=True)
        return [mark for start, end in lines for mark in wet_ink(start + (end - start) * share)]
