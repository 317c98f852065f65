"""The succession of best-first searches: hasty ones first, then ever more thorough."""

from collections.abc import Iterator
from itertools import count
from typing import Literal, NamedTuple

from notebook_runner.solver.core.best_first import Style

Aim = Literal["any answer", "fewer pieces", "less ink"]

TEMPERAMENTS: tuple[tuple[int, int, int, int, Aim], ...] = (
    # piece weight, ink weight, slack, share of the time, aim
    (6, 1, 12, 1, "any answer"),
    (20, 1, 2, 2, "fewer pieces"),
    (2, 5, 0, 2, "fewer pieces"),
    (60, 1, 0, 4, "fewer pieces"),
    (12, 3, 0, 2, "less ink"),
)


class Round(NamedTuple):
    style: Style
    ticks: int
    """When to give way to the next round."""
    aim: Aim


def rounds(ticks: int) -> Iterator[Round]:
    """Rounds without end, the first of so many ticks."""
    for effort in count():
        variety = min(1 << effort, 64)
        patience = min(3 + 12 * effort, 120)
        for piece_weight, ink_weight, slack, share, aim in TEMPERAMENTS:
            style = Style(piece_weight, ink_weight, slack >> effort, patience, variety, effort)
            yield Round(style, ticks * share << min(effort, 8), aim)
