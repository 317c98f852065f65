"""The window: a stack of screens, and the mouse and keys turned into their terms."""

import time
from collections.abc import Callable
from pathlib import Path

import arcade
from PIL import Image
from pyglet.image import ImageData
from pyglet.window import mouse

from notebook_runner.art.assets import icon_file
from notebook_runner.art.marks import Point
from notebook_runner.errors import InputError
from notebook_runner.play.clock import LONGEST_FRAME
from notebook_runner.play.replays import Replays
from notebook_runner.storage.progress import Progress
from notebook_runner.storage.settings import Settings, SettingsFile
from notebook_runner.ui import keys
from notebook_runner.ui.layers import Layer, ScrollingLayer
from notebook_runner.ui.lens import Sheet
from notebook_runner.ui.notices import Notices
from notebook_runner.ui.page_turn import PageTurn
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.panel import Panel
from notebook_runner.ui.screen import Pointer, Screen
from notebook_runner.ui.sound import Speaker

SMALLEST_SIZE = (1024, 576)
REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.06
_MOUSE_BUTTONS = {mouse.LEFT: "left", mouse.MIDDLE: "middle", mouse.RIGHT: "right"}


class Window(arcade.Window):
    def __init__(self, size: tuple[int, int], settings_file: SettingsFile) -> None:
        # The draw rate is no limit: arcade would skip a frame that came a moment early.
        super().__init__(
            *size, "Notebook Runner", resizable=True, antialiasing=False, vsync=True,
            enable_polling=False, update_rate=1e-4, draw_rate=1e-4,
        )  # fmt: skip
        self.set_update_rate(1 / self._refresh_rate())
        self.set_minimum_size(*SMALLEST_SIZE)
        with Image.open(icon_file()) as file:
            icon = file.convert("RGBA").resize((64, 64))
        self.set_icon(ImageData(64, 64, "RGBA", icon.tobytes(), pitch=-4 * 64))
        self.settings_file = settings_file
        self.progress = Progress()
        self.painter = Painter(self.ctx)
        self.panel = Panel(self)
        self.notices = Notices()
        self.sound = Speaker(settings_file)
        self.replays = Replays(self.say)
        # Screens share these, so that memory does not grow with the number of screens.
        self.backdrop_layer, self.front_layer = Layer(), Layer()
        self.page_layer, self.still_layer = ScrollingLayer(), Layer()
        self.sheet = Sheet.filling(*self._pixels())
        self.screens: list[Screen] = []
        self.pointer: Pointer | None = None
        """None while the mouse is outside."""
        self.on_file: Callable[[Path], object] = lambda path: None
        """Opens a file or folder that is dropped on the window."""
        self.frames = 0
        self.frame_seconds = 0.0
        """The work that went into the last frame."""
        self.layouts = 0
        """Goes up whenever what was painted and kept may be out of date."""
        self._first_size = self.get_size()
        self._blank = Screen(self)
        self._old_page = Layer()
        self._turn: PageTurn | None = None
        self._pressed: tuple[Pointer, object] | None = None
        self._held_key: str | None = None
        self._repeat_in = 0.0
        self._modifiers = 0
        self._frame_began = time.perf_counter()
        if self.settings.fullscreen:
            self.set_fullscreen(True)

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    def change_settings(self, **changes: object) -> None:
        """Save some settings, and put them into effect."""
        self.settings_file.change(**changes)

    # Moving between screens

    @property
    def showing(self) -> Screen:
        return self.screens[-1] if self.screens else self._blank

    @property
    def turning(self) -> bool:
        return self._turn is not None

    @property
    def dragging(self) -> bool:
        """Whether the screen is between an `on_press` and its `on_release`."""
        return self._pressed is not None and self._pressed[1] is self.showing

    def open(self, screen: Screen, turn: bool = True) -> None:
        """Show a screen over the present one."""
        self._show([*self.screens, screen], turn, forwards=True)

    def replace(self, screen: Screen, turn: bool = True) -> None:
        """Show a screen in place of the present one."""
        self._show([*self.screens[:-1], screen], turn, forwards=True)

    def back(self, turn: bool = True) -> None:
        """Go back to the screen before, or close the window if there is none."""
        if len(self.screens) > 1:
            self._show(self.screens[:-1], turn, forwards=False)
        else:
            self.close()

    def say(self, text: str) -> None:
        """Stick a note on the window for a few seconds."""
        self.notices.add(text)

    def close(self) -> None:
        """Close without asking the screen."""
        if not self.closed:
            self.showing.on_hide()
            self.progress.catch_up()
            self.settings_file.catch_up()
            if not self.fullscreen and self.get_size() != self._first_size:
                self.settings_file.change(window=self.get_size())
            super().close()

    def _show(self, screens: list[Screen], turn: bool, forwards: bool) -> None:
        if turn and self.frames and not self.settings.reduced_motion:
            self.painter.begin(self._pixels())
            old = self._old_page.keep(
                self.painter, object(), lambda: self.showing.paint(self.painter)
            )
            self._turn = PageTurn(old, forwards)
        if turn and self.frames:
            self.sound.play("page")
        self.showing.on_hide()
        self.screens = screens
        self._pressed = self._held_key = None
        self.showing.on_show()
        self.showing.refresh()

    # Frames

    def on_update(self, delta_time: float) -> None:
        self._frame_began = time.perf_counter()
        seconds = min(delta_time, LONGEST_FRAME)
        # Switching makes a new window, which would never hear that a key held now was let go.
        if self.settings.fullscreen != self.fullscreen and not self._held_key:
            self.set_fullscreen(self.settings.fullscreen)
        self._fit_sheet()
        self._repeat_key(seconds)
        for troubles in (self.progress.notices, self.settings_file.notices):
            while troubles:
                self.say(troubles.pop(0))
        self.replays.update()
        self.notices.update(seconds)
        if self._turn:
            self._turn.update(seconds)
            if self._turn.progress >= 1:
                self._turn = None
        self.showing.update(seconds)

    def on_draw(self) -> None:
        self._fit_sheet()
        self.painter.begin(self._pixels())
        self.showing.paint(self.painter)
        if self._turn:
            self._turn.paint(self.painter)
        self.notices.paint(self.painter, self.sheet, self.showing.above_notices)
        self.frames += 1
        self.frame_seconds = time.perf_counter() - self._frame_began

    def _fit_sheet(self) -> None:
        sheet = Sheet.filling(*self._pixels())
        if sheet != self.sheet:
            self.sheet, self._turn = sheet, None
            self.showing.refresh()

    def _pixels(self) -> tuple[int, int]:
        width, height = self.get_framebuffer_size()
        return max(width, 1), max(height, 1)

    def _refresh_rate(self) -> float:
        rate = getattr(self.screen.get_mode(), "rate", None)
        return float(rate) if rate and 60 < rate <= 360 else 60.0

    # The keyboard

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._modifiers = modifiers | keys.MASKS.get(symbol, 0)
        chord = keys.chord_of(symbol, modifiers)
        self._held_key, self._repeat_in = chord, REPEAT_DELAY
        self._take_key(chord)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._modifiers = modifiers & ~keys.MASKS.get(symbol, 0)
        # Whichever key it was: one pressed with Shift may be let go under another name.
        self._held_key = None

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self.showing.on_text(text)

    def _take_key(self, chord: str) -> None:
        if self.showing.on_key(chord) or self.panel.take_key(chord):
            return
        if chord in ("f11", "alt+enter"):
            self.change_settings(fullscreen=not self.settings.fullscreen)

    def _repeat_key(self, seconds: float) -> None:
        self._repeat_in -= seconds
        if self._held_key and self._repeat_in <= 0:
            self._repeat_in = REPEAT_INTERVAL
            chord = self._held_key
            button = self.panel.button_for(chord)
            if chord in self.showing.repeating or (button and button.repeats):
                self._take_key(chord)

    # The mouse

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point_at((x, y), "", self._modifiers)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._pressed or button not in _MOUSE_BUTTONS:
            return
        pointer = self._point_at((x, y), _MOUSE_BUTTONS[button], modifiers)
        target = self.panel.button_at(pointer.spot)
        self._pressed = pointer, target or self.showing
        if not target:
            self.showing.on_press(pointer)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        pointer = self._point_at(
            (x, y), self._pressed[0].button if self._pressed else "", modifiers
        )
        if self.dragging:
            self.showing.on_drag(pointer)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if not self._pressed or self._pressed[0].button != _MOUSE_BUTTONS.get(button):
            return
        pointer = self._point_at((x, y), self._pressed[0].button, modifiers)
        target, self._pressed = self._pressed[1], None
        under = self.panel.button_at(pointer.spot)
        if target is self.showing:
            self.showing.on_release(pointer)
        elif under and under is target and under.enabled() and pointer.button == "left":
            self.panel.press(under)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.showing.on_scroll(self._point_at((x, y), "", self._modifiers), scroll_x, scroll_y)

    def _point_at(self, point: Point, button: str = "", modifiers: int = 0) -> Pointer:
        density = self._pixels()[0] / self.get_size()[0]
        pixel = point[0] * density, point[1] * density
        spot = self.sheet.lens.to_cells(pixel)
        self.pointer = Pointer(pixel, spot, button, keys.held_with(modifiers))
        return self.pointer

    # The desktop

    def on_deactivate(self) -> None:
        """Whatever is held down now will be let go elsewhere."""
        pressed, self._pressed, self._held_key = self._pressed, None, None
        self._modifiers = 0
        if pressed and pressed[1] is self.showing:
            self.showing.on_release(self.pointer or pressed[0])

    def on_close(self) -> None:
        if self.showing.may_leave():
            self.close()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        try:
            if paths and not self.showing.take_file(Path(paths[0])) and self.showing.may_leave():
                self.on_file(Path(paths[0]))
        except (InputError, OSError) as error:  # Even asking whether a path exists can fail.
            self.say(str(error))

    def _create(self) -> None:
        # arcade does not pass on pyglet's `file_drops`, which is read as the window is made.
        self._file_drops = True
        super()._create()
