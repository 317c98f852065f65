"""Takes samples that need a window, and so a process of their own, and prints them as JSON."""

import json
import mmap
import os
import sys
import time
from dataclasses import replace
from pathlib import Path

from notebook_runner.bench import window as scenes
from notebook_runner.bench.random_pages import random_page

WARM_UP = 20


def turn_about(name, count, folder):
    """Processor and wall seconds of each call of a scene and of its peer, which take turns."""
    (scene,) = (scene for scene in scenes.scenes() if scene.name == name)
    works = [scene.prepare(folder), scene.peer.prepare(folder)]

    def clocks():
        times = os.times()
        return (
            time.process_time() + times.children_user + times.children_system,
            time.perf_counter(),
        )

    def timed(work):
        before = clocks()
        work.call()
        return [after - began for after, began in zip(clocks(), before, strict=True)]

    warm_up = min(WARM_UP, count // 4)
    return [[timed(work) for work in works] for _ in range(warm_up + count)][warm_up:]


def memory(count):
    """Resident megabytes after each change of level."""
    window, sizes = scenes.the_window(), []
    from pyglet import app

    from notebook_runner.play.bookmark import Bookmark
    from notebook_runner.ui.game.screen import GameScreen

    for seed in range(WARM_UP + count):
        level = replace(random_page(seed), title=f"Page {seed}", note=f"The note of page {seed}.")
        window.replace(screen := GameScreen(window, Bookmark(level)))
        screen.run_or_pause()
        for _ in range(5):
            window.on_update(0.1)
            window.on_draw()
            window.flip()
        # As pyglet's own loop does. It is how a sound that has ended is let go.
        app.platform_event_loop.dispatch_posted_events()
        # Xvfb means Linux.
        sizes.append(int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20)
    return sizes[WARM_UP:]


if __name__ == "__main__":
    name, count, folder = sys.argv[1], int(sys.argv[2]), Path(os.environ["NOTEBOOK_RUNNER_DATA"])
    print(json.dumps(memory(count) if name == "memory" else turn_about(name, count, folder)))
