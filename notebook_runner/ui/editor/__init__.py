"""The level editor's screens. What they do is in `editing`."""

from pathlib import Path

from notebook_runner.ui.editor.shelf import ShelfScreen
from notebook_runner.ui.window import Window


def open_editor(window: Window, path: Path | None = None) -> None:
    """Show the designer's packs, with a level or pack open if one is given.

    Someone who has no levels yet goes straight to a blank page. Raises InputError for a bad file.
    """
    shelf = ShelfScreen(window)
    window.open(shelf)
    shelf.begin(path)
