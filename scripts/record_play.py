"""Films the README's GIF: plays a level in the real window, on a virtual display.

Run as `uv run python -m scripts.record_play docs/pictures/play.gif`.
"""

import itertools
import os
import sys
import tempfile
import threading
import time

from PIL import Image, ImageGrab

from notebook_runner import load_level
from notebook_runner.gestures.penmanship import strokes_for
from tests.window.display import virtual_display
from tests.window.player import Player

LEVEL = "levels/1-four-symbols/10-all-four.toml"
FRAME_SECONDS = 0.08
WIDTH = 880


def film(player: Player, frames: list[tuple[float, Image.Image]], stop: threading.Event) -> None:
    (left, top), (width, height) = player.ask("window.get_location(), window.size")
    while not stop.wait(FRAME_SECONDS - time.monotonic() % FRAME_SECONDS):
        box = left, top, left + width, top + height
        frames.append((time.monotonic(), ImageGrab.grab(box, xdisplay=player.display)))


def play(player: Player) -> None:
    for piece in load_level(LEVEL).solution:
        time.sleep(0.5)
        for stroke in strokes_for(piece, seed=3):
            first, *rest = player.pixels(stroke[:: max(1, len(stroke) // 20)] + stroke[-1:])
            moves = [word for x, y in rest for word in ("mousemove", x, y, "sleep", 0.025)]
            player.xdotool("mousemove", *first, "mousedown", 1, *moves, "mouseup", 1)
    time.sleep(0.6)
    player.press("space")
    player.wait_for_screen("WinPage")
    time.sleep(2.5)


def save(frames: list[tuple[float, Image.Image]], path: str) -> None:
    times, pictures = zip(*frames, strict=True)
    size = WIDTH, WIDTH * pictures[0].height // pictures[0].width
    small = [picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures]
    # One palette for the game and the win page, so that nothing flickers.
    both = Image.new("RGB", (WIDTH, 2 * size[1]))
    both.paste(small[len(small) // 2])
    both.paste(small[-1], (0, size[1]))
    colours = both.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=colours, dither=Image.Dither.NONE) for each in small)
    lasts = [1000 * (after - before) for before, after in itertools.pairwise(times)]
    first.save(path, save_all=True, append_images=rest, duration=[*lasts, 1500], loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, virtual_display() as display:
        os.environ["NOTEBOOK_RUNNER_DATA"] = data
        player = Player(display, "play", LEVEL)
        player.wait_for("window.frames > 10 and not window.turning")
        frames: list[tuple[float, Image.Image]] = []
        stop = threading.Event()
        camera = threading.Thread(target=film, args=(player, frames, stop))
        camera.start()
        time.sleep(0.5)
        try:
            play(player)
        finally:
            stop.set()
            camera.join()
            player.kill()
    save(frames, sys.argv[1])
