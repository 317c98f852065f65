"""The ways into the game, as the title page offers them. A new one is a line in `ENTRIES`."""

from collections.abc import Callable
from typing import NamedTuple

from notebook_runner.ui.menus.contents import ContentsScreen
from notebook_runner.ui.screen import Screen
from notebook_runner.ui.window import Window


class Entry(NamedTuple):
    label: str
    blurb: str
    icon: str
    key: str
    screen: Callable[[Window], Screen]


ENTRIES = (
    Entry("Puzzle", "Stop the clock and think", "pen", "p", lambda w: ContentsScreen(w, "puzzle")),
    Entry("Live", "Draw while he runs", "live", "l", lambda w: ContentsScreen(w, "live")),
)
