"""What the monkey can do. Each action reaches the window as the events that pyglet would send."""

from functools import partial
from itertools import pairwise

from pyglet import app
from pyglet.window import key, mouse

from notebook_runner.ui import keys
from notebook_runner.ui.window import SMALLEST_SIZE
from tests.window.litter import ODD_TEXTS

SYMBOLS = {keys.name_of(symbol): symbol for symbol in sorted(key._key_names, reverse=True)}
MASKS = {"ctrl": key.MOD_ACCEL, "alt": key.MOD_ALT, "shift": key.MOD_SHIFT}
USUAL_KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789+-[],.",
    *["left", "right", "up", "down", "enter", "space", "tab"] * 4,
    *["escape", "backspace", "delete", "home", "end", "pageup", "pagedown"],
    *["ctrl+a", "ctrl+c", "ctrl+x", "ctrl+v", "ctrl+z", "ctrl+y"],
]
TEXTS = ["0", "7", "12", "256", "-1", "1e9", "9" * 30, "²", "٣", " ", "../..", "CON", "é", "Ann"]
TEXTS += ODD_TEXTS.values()
# A tiling window manager pays no heed to the smallest size.
SIZES = [SMALLEST_SIZE] * 5 + [(1100, 700), (1400, 576), (1024, 900), (300, 700), (40, 30), (1, 1)]
SHAPES = [
    [[(0, 0)]],
    [[(0, 0), (1, 0)]],
    [[(0, 0), (0, 1)]],
    [[(0, 0), (1, 1)]],
    [[(0, 0), (0.4, 0.1), (0, 0.2), (0.4, 0.3), (0, 0.4), (0.4, 0.5)]],
    [[(0, 0), (0, 1)], [(0.25, 0), (0.25, 1)], [(0, 0.3), (0.25, 0.3)], [(0, 0.7), (0.25, 0.7)]],
]


class Paws:
    def __init__(self, window, dice, files):
        self.window, self.dice, self.files = window, dice, files
        self._at = 0, 0

    def choose(self):
        """An action, with all that is random about it settled."""
        dice, spot = self.dice, self._spot()
        held = dice.choice([0] * 9 + list(MASKS.values()))
        button = dice.choice([mouse.LEFT] * 8 + [mouse.RIGHT, mouse.MIDDLE])
        notches = [dice.choice([0, 0.1, 1, 3, 120]) * dice.choice([-1, 1]) for _ in "xy"]
        choices = [
            (24, lambda: partial(self.draw, self._shape(spot), button, held)),
            (3, lambda: partial(self.draw, [[spot, self._spot()]], button, held, False)),
            (3, lambda: partial(self.draw, [self._scrub()], mouse.LEFT, 0)),
            (14, lambda: partial(self.draw, [[self._on_a_button()]], mouse.LEFT, 0)),
            (8, lambda: partial(self.press, self._button_key())),
            (20, lambda: partial(self.press, dice.choice(USUAL_KEYS))),
            (4, lambda: partial(self.hit, dice.choice([*SYMBOLS.values(), 1 << 40]), held)),
            (2, lambda: partial(self.hold, dice.choice(USUAL_KEYS))),
            (5, lambda: partial(self.type, dice.choice(TEXTS))),
            (1, lambda: partial(self.paste, dice.choice(TEXTS))),
            (5, lambda: partial(self.scroll, spot, *notches)),
            (4, lambda: partial(self.move, spot)),
            (2, lambda: partial(self.let_go)),
            (3, lambda: partial(self.wait, dice.choice([3, 10, 40]), 0.1)),
            (0.3, lambda: partial(self.resize, dice.choice(SIZES))),
            (0.5, lambda: partial(self.drop, dice.choice(list(self.files)))),
            (0.1, lambda: partial(self.window.on_close)),
        ]
        weights, makers = zip(*choices, strict=True)
        return dice.choices(makers, weights)[0]()

    # The mouse

    def draw(self, strokes, button, held, lift=True):
        for first, *rest in strokes:
            self.move(first)
            self.window.on_mouse_press(*first, button, held)
            for self._at in rest:
                self.window.on_mouse_drag(*self._at, 0, 0, button, held)
            if lift:
                self.window.on_mouse_release(*self._at, button, held)

    def move(self, spot):
        self._at = spot
        self.window.on_mouse_motion(*spot, 0, 0)

    def scroll(self, spot, across, up):
        self.window.on_mouse_scroll(*spot, across, up)

    def let_go(self):
        self.window.on_deactivate()
        self.window.on_mouse_leave(*self._at)

    # The keyboard

    def press(self, chord, lift=True):
        *held, name = [chord] if chord == "+" else chord.replace("++", "+=").split("+")
        self.hit(SYMBOLS[name.replace("=", "+")], sum(MASKS[word] for word in held), lift)
        if len(chord) == 1:
            self.window.on_text(chord)

    def hold(self, chord):
        self.press(chord, lift=False)
        self.wait(6, 0.1)

    def hit(self, symbol, held, lift=True):
        self.window.on_key_press(symbol, held)
        if lift:
            self.window.on_key_release(symbol, 0)

    def type(self, text):
        for letter in text[:40]:
            self.window.on_text(letter)

    def paste(self, text):
        self.window.set_clipboard_text(text)
        self.press("ctrl+v")

    # The desktop

    def resize(self, size):
        if not self.window.fullscreen:
            self.window.set_minimum_size(1, 1)
            self.window.set_size(*size)
            self.window.dispatch_events()

    def drop(self, name):
        self.window.on_file_drop(*self._at, [str(self.files[name])])

    def wait(self, frames, seconds=1 / 30):
        for _ in range(frames):
            self.window.on_update(seconds)

    def look(self):
        # As pyglet's own loop does. It is how a sound that has ended is let go.
        app.platform_event_loop.dispatch_posted_events()
        self.window.dispatch_events()
        self.window.on_draw()
        self.window.flip()

    # Choosing

    def _spot(self):
        """Mostly inside the window."""
        return tuple(round(side * self.dice.uniform(-0.03, 1.03)) for side in self.window.size)

    def _shape(self, spot):
        """One of the symbols or a scribble, shakily drawn."""
        dice = self.dice
        scribble = [[(dice.random(), dice.random()) for _ in range(5)]]
        size = dice.choice([30, 60, 100, 150, 300, 2000]) * dice.choice([1, 1, -1])
        strokes = []
        for corners in dice.choice([*SHAPES, scribble]):
            points = corners[:1]
            for (x, y), (u, v) in pairwise(corners):
                points += [(x + (u - x) * step / 3, y + (v - y) * step / 3) for step in (1, 2, 3)]
            shaken = [[size * side + dice.gauss(0, 1) for side in point] for point in points]
            strokes.append([(round(spot[0] + x), round(spot[1] + y)) for x, y in shaken])
        return strokes

    def _scrub(self):
        timeline = getattr(self.window.showing, "timeline", None)
        if timeline is None:
            return [self._spot(), self._spot()]
        left, bottom, right, top = timeline.area
        first = self._pixel((self.dice.uniform(left, right), (bottom + top) / 2))
        return [first, self._spot(), self._spot()]

    def _buttons(self):
        """Seldom the way out, or it would never get far into anything."""
        buttons = self.window.showing.visible_buttons()
        staying = [button for button in buttons if "escape" not in button.keys]
        return buttons if self.dice.random() < 0.3 or not staying else staying

    def _on_a_button(self):
        return self._pixel(self.dice.choice(self._buttons()).centre)

    def _button_key(self):
        return self.dice.choice([key for each in self._buttons() for key in each.keys] or ["tab"])

    def _pixel(self, spot):
        return tuple(map(round, self.window.sheet.lens.to_pixels(spot)))
