"""Someone at the real window: moves the mouse and types with xdotool, and looks at the result."""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from PIL import ImageGrab

PATIENCE = 120
"""Seconds before a wait fails. Long, because it is only ever spent on a failure."""


class Player:
    def __init__(self, display, *arguments):
        self.display = display
        self.environment = {**os.environ, "DISPLAY": display, "OPENBLAS_NUM_THREADS": "1"}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("observed.py"), *map(str, arguments)],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )
        self._answers = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    # Looking

    def ask(self, expression):
        """The value of an expression about `window` or `screen`, after all input sent so far."""
        reply = self._reply(expression)
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def wait_for(self, expression):
        """Wait until an expression is true, and return it. One that raises is not true yet."""
        deadline = time.monotonic() + PATIENCE
        while not (reply := self._reply(expression)).get("value"):
            assert time.monotonic() < deadline, f"never true: {expression}\n{reply}"
        return reply["value"]

    def wait_for_screen(self, name):
        self.wait_for(f"type(screen).__name__ == {name!r} and not window.turning")

    def screenshot(self, path=None):
        """The window as the display shows it."""
        self.wait_for(f"window.frames > {self.ask('window.frames') + 1}")
        left, top = self.ask("window.get_location()")
        width, height = self.ask("window.get_framebuffer_size()")
        image = ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display)
        if path:
            image.save(path)
        return image

    # Doing

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)

    def press(self, *keys):
        """Press keys one after another, by xdotool's names: "space", "ctrl+z", "Return"."""
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--", text)

    def click_button(self, label):
        """Click the visible button with this label."""
        found = f"[b.centre for b in screen.visible_buttons() if b.label == {label!r}]"
        self.drag(self.pixels(self.wait_for(found)[:1], "window.sheet.lens"))

    def draw(self, *strokes, lift=True):
        """Draw strokes given in cells of the page in `screen.view`. One point is a click."""
        for stroke in strokes:
            self.drag(self.pixels(stroke), lift=lift)

    def drag(self, pixels, button=1, lift=True):
        moves = [["mousemove", *pixel] for pixel in pixels]
        steps = [moves[0], ["mousedown", button], *moves[1:], ["mouseup", button] if lift else []]
        self.xdotool(*(word for step in steps for word in step))

    def pixels(self, points, lens="screen.view.camera.lens"):
        """Where points seen through a lens lie on the display."""
        spots, (left, top), (_, height) = self.ask(
            f"[{lens}.to_pixels(point) for point in {[tuple(map(float, p)) for p in points]}],"
            "window.get_location(), window.get_framebuffer_size()"
        )
        return [(round(left + x), round(top + height - 1 - y)) for x, y in spots]

    def resize(self, width, height):
        self.xdotool("windowsize", self.ask("window._window"), width, height)
        self.wait_for(f"window.get_framebuffer_size() == {(width, height)}")
        # The sheet is fitted to the new size by the next frame.
        self.wait_for(f"window.frames > {self.ask('window.frames')}")

    def quit(self):
        """Close the window as its close box does, and expect a clean exit."""
        self._send("window.dispatch_event('on_close')")
        assert self.process.wait(PATIENCE) == 0, self.errors()
        assert "Traceback" not in self.errors()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def _send(self, expression):
        assert self.process.poll() is None, f"the game has ended:\n{self.errors()}"
        print(json.dumps(expression), file=self.process.stdin, flush=True)

    def _reply(self, expression):
        self._send(expression)
        line = self._answers.get(timeout=PATIENCE)
        assert line, f"the game has ended:\n{self.errors()}"
        return json.loads(line)

    def _listen(self):
        for line in self.process.stdout:
            self._answers.put(line)
        self._answers.put("")
