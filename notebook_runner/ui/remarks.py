"""Words written on the page beside a stroke, such as why it was refused."""

from collections.abc import Sequence

from notebook_runner.art import palette
from notebook_runner.art.lettering import width_of, wrap
from notebook_runner.art.marks import Colour, Mark, Point, Region, Writing, faded, strokes, thinned
from notebook_runner.art.pieces import pencil

STROKE_SECONDS = 1.0
FADING_SECONDS = 0.5
LINES_IN_VIEW = 33
"""Writing is sized by the view, so that it can be read at any zoom."""


def label(text: str, above: Point, seen: Region, colour: Colour = palette.RED) -> list[Mark]:
    """Writing on a smear of correction fluid, just above a point but kept in view."""
    size = seen.height / LINES_IN_VIEW
    lines = wrap(text, size, seen.width / 2)
    half = max((width_of(line, size) for line in lines), default=0) / 2
    x = min(max(above[0], seen.left + half + size), seen.right - half - size)
    # The head of the page is left to the title and the note.
    y = min(max(above[1] + size * 0.7, seen.bottom + size), seen.top - size * (len(lines) + 3.2))
    rows = [(line, y + number * size * 1.15) for number, line in enumerate(reversed(lines))]
    smears = [[(x - half, row + size * 0.3), (x + half, row + size * 0.3)] for _, row in rows]
    return [
        *(strokes(smear, size * 1.25, thinned(palette.WHITE, 0.85)) for smear in smears),
        *(Writing(line, x, row, size, colour, "center") for line, row in rows),
    ]


class Remarks:
    """The latest remark and the stroke that it is about, until both have faded."""

    def __init__(self) -> None:
        self.text = ""
        self._near: Point = (0, 0)
        self._stroke: Sequence[Point] = ()
        self._colour = palette.RED
        self._age = 0.0

    def show(self, text: str, near: Point, stroke: Sequence[Point], colour: Colour) -> None:
        self.text, self._near, self._stroke, self._age = text, near, stroke, 0.0
        self._colour = colour

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._seconds_left() <= 0:
            self.text, self._stroke = "", ()

    def marks(self, seen: Region) -> list[Mark]:
        marks: list[Mark] = []
        if self._stroke and self._age < STROKE_SECONDS:
            marks += faded(pencil([self._stroke]), 1 - self._age / STROKE_SECONDS)
        if self.text:
            marks += faded(
                label(self.text, self._near, seen, self._colour),
                self._seconds_left() / FADING_SECONDS,
            )
        return marks

    def _seconds_left(self) -> float:
        return 2 + len(self.text) / 20 - self._age
