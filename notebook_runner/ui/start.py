"""Opens the window, or says plainly why it cannot be opened. Importing this needs no display."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from notebook_runner.errors import InputError
from notebook_runner.storage.settings import SettingsFile

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window

_WITHOUT_A_WINDOW = "The commands run, solve, check and render need no window."
NO_DISPLAY = (
    "There is no display to open a window on. Start from a desktop, or connect with `ssh -X`.\n"
    + _WITHOUT_A_WINDOW
)
NO_OPENGL = (
    "The window needs OpenGL 3.3, which is not available here. Update the graphics driver "
    "(on Debian or Ubuntu: `sudo apt install libgl1 libglu1-mesa libgl1-mesa-dri`).\n"
    + _WITHOUT_A_WINDOW
)


def run_window(begin: "Callable[[Window], object]") -> None:
    """Open the window, let `begin` open its first screen, and return when it has closed.

    Import screens inside `begin`: they need OpenGL as they load.
    """
    # Starting up makes no garbage worth looking for, and nor need any frame look through it again.
    gc.disable()
    window = open_window()
    window.on_file = partial(play_file, window)
    try:
        begin(window)
        gc.freeze()
        gc.enable()
        window.run()
    except KeyboardInterrupt:
        pass
    finally:
        window.close()
    window.replays.finish()


def play_file(window: "Window", path: Path) -> None:
    """Play a level or a pack, in place of any level that is being played."""
    from notebook_runner.play.bookmark import bookmark_in
    from notebook_runner.storage.packs import open_path
    from notebook_runner.ui.game.screen import GameScreen
    from notebook_runner.ui.game.win_page import WinPage

    bookmark = bookmark_in(*open_path(path))
    if isinstance(window.showing, GameScreen | WinPage):
        # It may be the same level again, whose drawing the new screen is about to read.
        window.showing.on_hide()
        window.replace(GameScreen(window, bookmark, window.showing.game.mode))
    else:
        window.open(GameScreen(window, bookmark))


def open_window() -> "Window":
    try:
        import pyglet

        # Checking for an error after every call would double the cost of a small frame.
        pyglet.options.debug_gl = False
        from arcade.application import NoOpenGLException
    except ImportError as error:
        raise InputError(NO_OPENGL) from error
    from notebook_runner.ui.window import SMALLEST_SIZE, Window

    try:
        screen = pyglet.display.get_display().get_default_screen()
    except Exception as error:  # Each platform has an exception of its own for this.
        raise InputError(NO_DISPLAY) from error
    room = screen.width / screen.get_scale() * 0.95, screen.height / screen.get_scale() * 0.9
    settings = SettingsFile()
    sides = zip(settings.current.window, room, SMALLEST_SIZE, strict=True)
    width, height = (max(min(wanted, int(most)), least) for wanted, most, least in sides)
    try:
        return Window((width, height), settings)
    except (
        NoOpenGLException,
        pyglet.gl.ConfigException,
        pyglet.gl.ContextException,
        pyglet.gl.lib.MissingFunctionException,
    ) as error:
        raise InputError(NO_OPENGL) from error
