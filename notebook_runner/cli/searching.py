"""A search at the terminal: progress while it is long, and a clean stop on Ctrl-C."""

import signal
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from notebook_runner.engine.level import Level
from notebook_runner.solver import Answer, Search, solve

if TYPE_CHECKING:
    from rich.status import Status

QUIET_SECONDS = 0.5
SECONDS_BETWEEN_UPDATES = 0.2


def search_with_progress(level: Level, seconds: float | None, ticks: int | None) -> Answer:
    """Solve a level. An interrupt ends the search between two slices, so its best is kept."""
    next_update = QUIET_SECONDS
    interrupts: list[int] = []
    status: Status | None = None

    def enough(search: Search) -> bool:
        nonlocal next_update, status
        if search.seconds >= next_update and sys.stderr.isatty():
            from rich.console import Console

            next_update = search.seconds + SECONDS_BETWEEN_UPDATES
            status = status or cleanup.enter_context(Console(stderr=True).status(""))
            status.update(_progress(search))
        return bool(interrupts)

    with ExitStack() as cleanup:
        usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
        cleanup.callback(signal.signal, signal.SIGINT, usual)
        return solve(level, seconds, ticks=ticks, enough=enough)


def _progress(search: Search) -> str:
    best = "none yet" if search.best is None else "{} pieces, {} ink".format(*search.best)
    return (
        f"{search.seconds:.0f} s, {search.ticks / 1e6:.0f} million ticks. Best: {best}. "
        f"Ruled out: up to {max(search.ruled_out, 0)} pieces. Ctrl-C stops."
    )
