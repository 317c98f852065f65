"""The ways into the game, as the title page offers them. A new one is a line in `ENTRIES`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from notebook_runner.storage.progress import Mode
from notebook_runner.ui.window import Window


class Entry(NamedTuple):
    label: str
    blurb: str
    icon: str
    key: str
    open: Callable[[Window], object]


def _contents(mode: Mode, window: Window) -> None:
    # Screens are imported when chosen, so that the title page comes up sooner.
    from notebook_runner.ui.menus.contents import ContentsScreen

    window.open(ContentsScreen(window, mode))


def _endless(window: Window) -> None:
    from notebook_runner.ui.menus.endless import EndlessScreen

    window.open(EndlessScreen(window))


def _today(window: Window) -> None:
    from notebook_runner.ui.menus.today import TodayScreen

    window.open(TodayScreen(window))


def _design(window: Window) -> None:
    from notebook_runner.ui.editor import open_editor

    open_editor(window)


ENTRIES = (
    Entry("Puzzle", "Stop the clock and think", "pen", "p", partial(_contents, "puzzle")),
    Entry("Live", "Draw while he runs", "live", "l", partial(_contents, "live")),
    Entry("Endless", "Always one more page", "endless", "e", _endless),
    Entry("Today's page", "The same for everyone", "today", "t", _today),
    Entry("Design", "Make your own levels", "design", "d", _design),
)
