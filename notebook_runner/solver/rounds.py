"""The succession of best-first searches: hasty ones first, then ever more thorough."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from notebook_runner.solver.core.best_first import Style


class Round(NamedTuple):
    style: Style
    ticks: int
    """When to give way to the next round."""
    fewer_pieces: bool
    """Whether only fewer pieces will do, or less ink is worth finding too."""


def rounds(cells: int) -> Iterator[Round]:
    """Rounds without end, for a page of so many cells."""
    ticks = 400_000 + 200 * cells
    for effort in count():
        variety = min(1 << effort, 64)
        patience = min(3 + 12 * effort, 120)
        for piece_weight, ink_weight, slack, share, fewer_pieces in (
            (6, 1, 12, 1, True),
            (20, 1, 2, 2, True),
            (2, 5, 0, 2, True),
            (60, 1, 0, 4, True),
            (12, 3, 0, 2, False),
        ):
            style = Style(piece_weight, ink_weight, slack >> effort, patience, variety, effort)
            yield Round(style, ticks * share << min(effort, 8), fewer_pieces)
