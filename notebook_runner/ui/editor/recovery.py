"""Offering back the work that a crash left behind."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from notebook_runner.editing.autosave import Orphan, orphans
from notebook_runner.ui.editor.question import Asker, Choice
from notebook_runner.ui.editor.screen import EditorScreen
from notebook_runner.ui.window import Window


def offer_recovery(window: Window, on_file: Callable[[Path], object]) -> None:
    """Ask about each level until one is taken up, over the screen that has just been opened."""
    _offer_next(window, on_file, orphans())


def _offer_next(
    window: Window, on_file: Callable[[Path], object], waiting: Iterator[Orphan]
) -> None:
    screen, found = window.showing, next(waiting, None)
    if found is None or not isinstance(screen, Asker):
        return
    autosave, file, draft = found
    go_on = partial(_offer_next, window, on_file, waiting)

    def recover() -> None:
        if autosave.claim():
            show = window.replace if isinstance(screen, EditorScreen) else window.open
            show(EditorScreen(window, file, on_file, (draft, autosave)), turn=False)

    def discard() -> None:
        if autosave.claim():
            autosave.discard()
        go_on()

    name = draft.level.title or (file.path.name if file.path else "an untitled level")
    screen.ask(
        "Pick up where you left off?",
        f"The editor closed with unsaved work on {name}.",
        Choice("Recover it", recover),
        Choice("Throw it away", discard, "d"),
        Choice("Later", go_on),
    )
