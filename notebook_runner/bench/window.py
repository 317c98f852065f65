"""Scenes that need a display: frames of the game and the editor, and the wait for the first."""

import gc
import math
import subprocess
import sys
from collections.abc import Callable
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from notebook_runner.bench.pages import course
from notebook_runner.bench.timing import Peer, Scene, UnavailableError, Work
from notebook_runner.engine.level import Piece
from notebook_runner.errors import InputError
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.storage.levels import save_level

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window

STROKE_FRAMES = 120
DRAWN = (
    Piece("platform", 20, 16, w=5),
    Piece("wall", 27, 15, h=3),
    Piece("ladder", 16, 15, h=4),
    Piece("spring", 26, 4),
)
"""On the page already, in handwriting, while the next is drawn."""
_LEFT_BUTTON = 1

# Each program ends, with no tidying up, as soon as its first frame has been shown.
_UNTIL_SHOWN = """
import os
def until_shown(window):
    flip = window.flip
    window.flip = lambda: (flip(), window.ctx.finish(), os._exit(0))
    return window
"""
_BARE = """
import arcade
window = until_shown(arcade.Window(1280, 800, antialiasing=False))
window.on_draw = window.clear
arcade.run()
"""
_GAME = """
from notebook_runner.cli import main
from notebook_runner.ui import start
start.open_window = lambda opener=start.open_window: until_shown(opener())
main()
"""


def scenes() -> list[Scene]:
    empty = Peer("an empty arcade frame", empty_frame)
    bare = Peer("a bare arcade window", partial(_first_frame, _BARE, []))
    frames = {
        "frame: drawing": partial(drawing, 20),
        "frame: drawing, 1,000 elements": partial(drawing, 1_000),
        "frame: running, 1,000 elements": partial(running, 1_000),
        "frame: editing, 1,000 elements": partial(editing, 1_000),
    }
    starts = {"first frame: title": [], "first frame: level": ["play", "level.toml"]}
    return [
        *(Scene(name, "ms", work, empty, 1 / 5, "own", 0.7) for name, work in frames.items()),
        *(
            Scene(name, "ms", partial(_first_frame, _GAME, line), bare, process="own")
            for name, line in starts.items()
        ),
    ]


@cache
def the_window() -> "Window":
    from notebook_runner.ui.start import open_window

    try:
        window = open_window()
    except InputError as error:
        raise UnavailableError from error
    window.set_vsync(False)
    return window


def empty_frame(folder: Path) -> Work:
    window = the_window()

    def frame() -> None:
        window.ctx.screen.use(force=True)
        window.clear()
        _show(window)

    return Work(frame)


def running(elements: int, folder: Path) -> Work:
    """He runs his course. The camera is zoomed in, so that it must keep following him."""
    window = the_window()
    from notebook_runner.play.bookmark import Bookmark
    from notebook_runner.ui.game.screen import GameScreen

    window.open(screen := GameScreen(window, Bookmark(course(elements))))
    screen.view.camera.zoom_by(2)
    screen.run_or_pause()
    return _frames(window, lambda number: None)


def drawing(elements: int, folder: Path) -> Work:
    """The pen is down on his way and always moving, so that its ghost and his path change."""
    window = the_window()
    from notebook_runner.play.bookmark import Bookmark
    from notebook_runner.ui.game.screen import GameScreen

    window.open(screen := GameScreen(window, Bookmark(course(elements))))
    for seed, piece in enumerate(DRAWN):
        for stroke in strokes_for(piece, seed):
            screen.hand.stroke = list(stroke)
            screen.hand.lift()

    def move_pen(number: int) -> None:
        along = number % STROKE_FRAMES
        x, y = screen.view.camera.lens.to_pixels((7 + along / 12, 6 + 0.1 * math.sin(along / 5)))
        if along == 0:
            screen.penwork.cancel()
            window.on_mouse_release(int(x), int(y), _LEFT_BUTTON, 0)
            window.on_mouse_press(int(x), int(y), _LEFT_BUTTON, 0)
        window.on_mouse_drag(int(x), int(y), 0, 0, _LEFT_BUTTON, 0)

    return _frames(window, move_pen)


def editing(elements: int, folder: Path) -> Work:
    """A block is being dragged out, and changes its size several times a second."""
    window = the_window()
    from notebook_runner.ui.editor import open_editor
    from notebook_runner.ui.editor.screen import EditorScreen

    save_level(course(elements), folder / "edited.toml")
    open_editor(window, folder / "edited.toml")
    screen = window.showing
    assert isinstance(screen, EditorScreen)
    screen.canvas.take_up("block")
    x, y = (int(side / 2) for side in window.get_size())
    window.on_mouse_press(x, y, _LEFT_BUTTON, 0)

    def drag(number: int) -> None:
        reach = int(100 * math.sin(number / 20))
        window.on_mouse_drag(x + reach, y + 30, 0, 0, _LEFT_BUTTON, 0)

    return _frames(window, drag)


def _frames(window: "Window", act: Callable[[int], object]) -> Work:
    numbers = count()
    gc.freeze()  # As `run_window` does.

    def frame() -> None:
        act(next(numbers))
        window.on_update(1 / 60)
        window.on_draw()
        _show(window)

    return Work(frame)


def _show(window: "Window") -> None:
    window.flip()
    window.ctx.finish()
    window.dispatch_events()


def _first_frame(program: str, arguments: list[str], folder: Path) -> Work:
    the_window().set_visible(False)
    save_level(course(20), folder / "level.toml")
    command = [sys.executable, "-c", _UNTIL_SHOWN + program, *arguments]
    return Work(lambda: subprocess.run(command, cwd=folder, check=True))
