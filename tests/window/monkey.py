"""A monkey at the real window: `python -m tests.window.monkey --inputs 100000 --seed 1`.

It fails on any exception, on a screen that it never reached, and on memory that grows. The seed
fixes its choices; when a search in the background answers is up to the machine.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import threading
from collections import Counter, deque
from contextlib import chdir
from functools import partial
from pathlib import Path

from tests.window.display import virtual_display

# How to get to each screen from the title: keys, files to drop, and numbers of frames to wait.
ROUTES = {
    "TitleScreen": [],
    "ContentsScreen": ["p"],
    "HelpScreen": ["f1"],
    "SettingsScreen": ["s"],
    "GameScreen puzzle": ["odd/"],
    "GameScreen live": ["l", "enter"],
    "WinPage": ["stroll.toml/", "c", "space", 40],
    "EndlessScreen": ["e"],
    "TodayScreen": ["t"],
    "EditorScreen": ["shelf", "n"],
    "ShelfScreen": ["shelf", "odd/"],
    "TrialScreen": ["shelf", "gap.toml/", "f5"],
    "Question": ["shelf", "ctrl+n"],
    "FilePicker": ["shelf", "i"],
    "ImportScreen": ["shelf", "meadow.map/"],
}
BUSIEST = ["GameScreen puzzle", "GameScreen live", *["EditorScreen"] * 3]
LONGEST_STAY, LONGEST_DETOUR = 500, 80
INPUTS_A_PICTURE = 100


def name_of(screen):
    name = type(screen).__name__
    return f"{name} {screen.game.mode}" if name == "GameScreen" else name


class Monkey:
    """Goes to each screen in turn, and there does whatever comes into its head."""

    def __init__(self, window, dice, home):
        from tests.window.litter import scatter
        from tests.window.paws import Paws

        self.window, self.dice, self.home = window, dice, home
        self.paws = Paws(window, dice, scatter(home))
        self.inputs = Counter()
        """How many each screen has had."""
        self.latest = deque(maxlen=25)
        self._quit = True
        # Quitting starts the game again, in the same window.
        window.close = partial(setattr, self, "_quit", True)

    def tour(self, inputs):
        """Spend that many inputs, and end on the title page."""
        end = self.inputs.total() + inputs
        stops = [*ROUTES, *BUSIEST]
        stay = min(inputs // len(stops) + 1, LONGEST_STAY)
        while self.inputs.total() < end:
            for stop in self.dice.sample(stops, len(stops)):
                self._go_to(stop)
                away = 0
                for _ in range(min(stay, end - self.inputs.total())):
                    self._act()
                    here = name_of(self.window.showing)
                    away = 0 if here == stop else away + 1
                    if away > LONGEST_DETOUR:
                        self._go_to(stop)
                    elif away and here == "HelpScreen" and self.dice.random() < 0.3:
                        # Nearly every screen leads there, and it would get a third of all inputs.
                        self.paws.press("escape")
        self._go_to("TitleScreen")
        self.paws.look()

    def _act(self):
        window = self.window
        if self._quit:
            self._start_again()
        # A window that has drawn nothing yet turns no page, which would cost a picture each time.
        window.frames = int(self.dice.random() < 0.05)
        name, action = name_of(window.showing), self.paws.choose()
        self.inputs[name] += 1
        self.latest.append((name, action.func.__name__, *action.args))
        action()
        self.paws.wait(1)
        if self.inputs[name] % INPUTS_A_PICTURE == 1:
            self.paws.look()
        if name_of(window.showing) == "FilePicker" and self._strayed(window.showing.folder):
            self.paws.press("h")

    def _strayed(self, folder):
        """It must not get at files that are not its own."""
        return not folder.is_relative_to(self.home)

    def _start_again(self):
        from notebook_runner.ui.menus.title import TitleScreen

        self.paws.let_go()
        self.window.showing.on_hide()
        self.window.screens.clear()
        self.window.open(TitleScreen(self.window))
        self._quit = False

    def _go_to(self, stop):
        self.latest.append(("going to", stop))
        self.window.frames = 0
        self._leave()
        for step in ROUTES[stop]:
            if isinstance(step, int):
                self.paws.wait(step, 0.1)
            elif step.endswith("/"):
                self.paws.drop(step[:-1])
            elif step == "shelf":
                self.paws.press("d")
                while name_of(self.window.showing) != "ShelfScreen":
                    self.paws.press("escape")
            else:
                self.paws.press(step)

    def _leave(self):
        """By the close box, throwing away any work that it asks about."""
        self.paws.let_go()
        self.window.on_close()
        if not self._quit:
            self.paws.press("d")
        assert self._quit, f"the window would not close on {name_of(self.window.showing)}"
        self._start_again()


def play(inputs, seed, home):
    from notebook_runner.ui.start import open_window, play_file
    from tests.window.rationing import ration_processes
    from tests.window.scales import growth, kinds_of_screen, weigh

    ration_processes()
    window = open_window()
    window.on_file = partial(play_file, window)
    monkey = Monkey(window, random.Random(seed), home)
    weights = []
    tours = max(2, inputs // 10_000)
    try:
        for _ in range(tours):
            monkey.tour(inputs // tours)
            weights.append(weigh(window))
            print(f"{monkey.inputs.total():>7} inputs: {weights[-1]}", flush=True)
    except BaseException:
        print("The last inputs:", *map(ascii, monkey.latest), sep="\n  ", file=sys.stderr)
        raise
    print(*(f"{count:>7} {name}" for name, count in monkey.inputs.most_common()), sep="\n")
    routed = {name.split()[0] for name in ROUTES}
    faults = [f"no route leads to {name}" for name in kinds_of_screen() - routed]
    faults += [f"never reached {name}" for name in ROUTES if name not in monkey.inputs]
    return faults + growth(weights[(len(weights) - 1) // 2], weights[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    faults = []
    threading.excepthook = lambda failure: faults.append(f"in a thread: {failure.exc_value!r}")
    with virtual_display(1400, 900) as display, tempfile.TemporaryDirectory() as folder:
        home = Path(folder).resolve() / "home"
        home.mkdir()
        os.environ.update(
            DISPLAY=display,
            HOME=str(home),
            NOTEBOOK_RUNNER_DATA=str(home.with_name("data")),
            OPENBLAS_NUM_THREADS="1",
            LP_NO_RAST="true",  # Mesa takes every call, but fills in no pixels.
        )
        with chdir(home):
            try:
                faults += play(options.inputs, options.seed, home)
            finally:
                for child in multiprocessing.active_children():
                    # A pool waits for ever on half a result, so its workers end by themselves.
                    if child.daemon:
                        child.kill()
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
