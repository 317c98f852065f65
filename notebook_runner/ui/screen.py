"""The base of every screen."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from notebook_runner.art.marks import Mark, Point
from notebook_runner.art.paper import loose_leaf
from notebook_runner.ui.button import Button
from notebook_runner.ui.painter import Painter

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window


class Pointer(NamedTuple):
    """Where the mouse is, and what is held down."""

    pixel: Point
    spot: Point
    """In sheet units."""
    button: str = ""
    """"left", "middle", "right" or none."""
    held: frozenset[str] = frozenset()
    """Of "ctrl", "alt" and "shift"."""


class Screen:
    """One page of the notebook. A plain menu needs only `lay_out` and `backdrop`.

    The window sees to the buttons: clicks, keys, Tab, the arrows and Enter. Move between screens
    with its `open`, `replace` and `back`.
    """

    repeating: frozenset[str] = frozenset()
    """The chords that `on_key` gets again and again while they are held."""
    above_notices = 2.6
    """How far down the sheet notices begin, so that they cover no button."""

    def __init__(self, window: "Window") -> None:
        self.window = window
        self.buttons: list[Button] = []
        self.focus: Button | None = None
        """The button that Enter presses."""

    def visible_buttons(self) -> list[Button]:
        return [button for button in self.buttons if button.visible()]

    def lay_out(self) -> None:
        """Place things on `window.sheet`. Called when shown, when resized, and by `refresh`."""

    def refresh(self) -> None:
        """Lay out and paint again all that is kept between frames. The focus keeps its place."""
        before = list(self.buttons)
        self.lay_out()
        if self.focus in before and self.focus not in self.buttons:
            place = min(before.index(self.focus), len(self.buttons) - 1)
            self.focus = self.buttons[place] if self.buttons else None
        self.window.layouts += 1

    def backdrop(self) -> list[Mark]:
        """What lies under the buttons until the next `refresh`, in sheet units."""
        return loose_leaf(self.window.sheet.region, 1.0)

    def update(self, seconds: float) -> None:
        """Let a frame's time go by. It is never more than a tenth of a second."""

    def paint(self, painter: Painter) -> None:
        self.paint_scene(painter)
        self.window.panel.paint(painter)

    def paint_scene(self, painter: Painter) -> None:
        """What lies under the buttons."""
        window = self.window
        window.backdrop_layer.show(
            painter, window.layouts, lambda: painter.paint(self.backdrop(), window.sheet.lens)
        )

    def on_show(self) -> None:
        """It has come to the front, for the first time or again."""

    def on_hide(self) -> None:
        """Another screen covers or replaces it, or the window is closing."""

    def may_leave(self) -> bool:
        """Asked before the window closes or a dropped file is opened. False prevents that."""
        return True

    def step_aside(self) -> "Screen":
        """Go at once, and give the screen under this one, which may have work to ask about."""
        self.window.back(turn=False)
        return self.window.showing

    def take_file(self, path: Path) -> bool:
        """Offered a file that is dropped on the window, which otherwise plays it."""
        return False

    def on_key(self, chord: str) -> bool:
        """Offered each key before the buttons are. True if that is the end of it."""
        return False

    def on_text(self, text: str) -> None:
        """Characters were typed."""

    def on_press(self, pointer: Pointer) -> None:
        """A mouse button went down, on no button of the screen."""

    def on_drag(self, pointer: Pointer) -> None:
        """The mouse moved since `on_press`."""

    def on_release(self, pointer: Pointer) -> None:
        """Follows every `on_press`, unless the screen has gone by then."""

    def on_scroll(self, pointer: Pointer, across: float, up: float) -> None:
        """The wheel turned, or two fingers slid, by that many notches."""
