"""Turns the player's strokes into pieces."""

from collections.abc import Sequence

from numpy.typing import ArrayLike

from notebook_runner.engine.level import Tool
from notebook_runner.gestures.reading import read
from notebook_runner.gestures.trace import as_lines


def recognize(strokes: Sequence[ArrayLike]) -> Tool | None:
    """The symbol that the strokes make together, or None. Each is a sequence of (x, y) points."""
    reading = read(as_lines(strokes))
    return None if reading == "diagonal" or reading == "doodle" else reading
