"""Sticky notes that tell of a save or a trouble, over any screen, and then go."""

from notebook_runner.art import palette
from notebook_runner.art.lettering import width_of, wrap
from notebook_runner.art.marks import Mark, Region, Writing
from notebook_runner.ui.faces import slip
from notebook_runner.ui.lens import Sheet
from notebook_runner.ui.painter import Painter

SIZE = 0.66
LINE = SIZE * 1.2
MOST_SHOWN = 3


def sticky_note(text: str, x: float, top: float, room: float, pin: float = 0.5) -> list[Mark]:
    """A note as wide as its text, up to `room`. `pin` is the share of it that is left of `x`."""
    lines = wrap(text, SIZE, room - 0.8) or [""]
    width = max(width_of(line, SIZE) for line in lines) + 0.8
    left = x - width * pin
    area = Region(left, top - 0.3 - LINE * len(lines), left + width, top)
    return slip(area, palette.STICKY_NOTE, edge=0.03) + [
        Writing(line, left + 0.4, top + 0.05 - LINE * number, SIZE, palette.INK)
        for number, line in enumerate(lines, 1)
    ]


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, float] = {}
        """Each text, and the seconds that it has left."""

    def add(self, text: str) -> None:
        # Long enough to read, however long it is.
        self.showing[text] = 3 + len(text) / 15

    def update(self, seconds: float) -> None:
        for text in list(self.showing)[:MOST_SHOWN]:
            self.showing[text] -= seconds
            if self.showing[text] <= 0:
                del self.showing[text]

    def paint(self, painter: Painter, sheet: Sheet, headroom: float) -> None:
        top = sheet.height - headroom
        for text in list(self.showing)[:MOST_SHOWN]:
            marks = sticky_note(text, sheet.width / 2, top, 26)
            painter.paint(marks, sheet.lens)
            top -= 0.6 + LINE * sum(isinstance(mark, Writing) for mark in marks)
