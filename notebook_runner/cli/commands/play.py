"""`play`: open the game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window


def command(
    path: Annotated[
        Path | None, typer.Argument(metavar="[LEVEL or PACK]", help="A level file or a folder.")
    ] = None,
    live: Annotated[bool, typer.Option("--live", help="Play it in real time.")] = False,
) -> None:
    """Open the game, on its title page or on a level or pack."""
    from notebook_runner.storage.packs import open_path
    from notebook_runner.ui.start import run_window

    # Before the window, so that a bad file is reported at once, and with no display too.
    opened = open_path(path) if path else None

    def begin(window: "Window") -> None:
        from notebook_runner.ui.menus.title import TitleScreen

        window.open(TitleScreen(window))
        if opened:
            from notebook_runner.play.bookmark import bookmark_in
            from notebook_runner.ui.game.screen import GameScreen

            window.open(GameScreen(window, bookmark_in(*opened), "live" if live else "puzzle"))

    run_window(begin)
