"""Opens the window, or says plainly why it cannot be opened. Importing this needs no display."""

from collections.abc import Callable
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
    window = open_window()
    try:
        begin(window)
        window.run()
    except KeyboardInterrupt:
        pass
    finally:
        window.close()
    window.replays.finish()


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
