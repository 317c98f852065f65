"""`edit`: open the level editor."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window


def command(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[LEVEL or PACK]", help="A level file, new or not, or a folder."),
    ] = None,
) -> None:
    """Open the level editor, on your packs or on a level or pack."""
    from notebook_runner.editing.shelf import check_editable
    from notebook_runner.ui.start import run_window

    if path:
        check_editable(path)

    def begin(window: "Window") -> None:
        from notebook_runner.ui.editor import open_editor

        open_editor(window, path)

    run_window(begin)
