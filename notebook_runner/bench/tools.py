"""Scenes that time the pen, the solver, files, imports and pictures."""

from dataclasses import replace
from functools import partial
from importlib import resources
from itertools import count, cycle
from pathlib import Path

import numpy as np

from notebook_runner.art.film import run_gif
from notebook_runner.art.pictures import page_picture
from notebook_runner.bench import peers
from notebook_runner.bench.pages import course
from notebook_runner.bench.random_pages import planted_page, random_page
from notebook_runner.bench.timing import Scene, Work
from notebook_runner.engine.level import TOOLS, Level, Piece
from notebook_runner.gestures import recognize
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.gestures.sheet import Points, Sheet
from notebook_runner.rsd.convert import convert
from notebook_runner.rsd.puzzle import Effort
from notebook_runner.rsd.stage import find_game, game_sources
from notebook_runner.solver import solve
from notebook_runner.solver.checks import every_win
from notebook_runner.solver.hints import find_hint
from notebook_runner.storage.levels import load_level, save_level

SAMPLE_GAME = Path(str(resources.files("notebook_runner.assets") / "acorn_hollow"))
TEMPLATES_A_SYMBOL = 20
SEARCH_TICKS = 500_000


def scenes() -> list[Scene]:
    templates = [
        (tool, _symbol(tool, seed)) for tool in TOOLS for seed in range(TEMPLATES_A_SYMBOL)
    ]
    ladder = _symbol("ladder", 99)
    return [
        Scene(
            "recognize a ladder",
            "ms",
            lambda _: Work(partial(recognize, ladder)),
            peers.dollarpy(templates, ladder),
            100,
        ),
        Scene("pen: 10,000 points", "ms", _long_stroke),
        Scene("solver: a simulated tick", "ns", _search, peers.pymunk_step(course(20))),
        Scene("solver: a hint", "ms", _hint),
        Scene("solver: all 2-piece drawings", "ms", _proof),
        Scene("load: 10,000 elements", "ms", partial(loading, course(10_000))),
        Scene("save: 10,000 elements", "ms", partial(saving, course(10_000))),
        Scene("import a scene", "ms", _import),
        Scene("picture", "ms", lambda _: Work(partial(page_picture, course(20)))),
        Scene("GIF", "ms", _gif),
    ]


def loading(level: Level, folder: Path) -> Work:
    save_level(level, folder / "loaded.toml")
    return Work(partial(load_level, folder / "loaded.toml"))


def saving(level: Level, folder: Path) -> Work:
    """Over the file of the time before, with one thing changed, as the editor does."""
    inks = count()
    return Work(lambda: save_level(replace(level, ink=next(inks)), folder / "saved.toml"))


def _symbol(tool: str, seed: int) -> tuple[Points, ...]:
    pieces = [
        Piece("platform", 0, 0, w=3),
        Piece("wall", 0, 0, h=3),
        Piece("ladder", 0, 0, h=3),
        Piece("spring", 0, 0),
    ]
    return strokes_for(next(piece for piece in pieces if piece.kind == tool), seed)


def _long_stroke(folder: Path) -> Work:
    along = np.linspace(0, 1, 10_000)
    zigzag = np.stack([8 + np.abs(along * 6 % 2 - 1), 8 + along], axis=1).tolist()

    def call() -> None:
        # A point more each time, as the pen remembers a stroke that it has seen.
        zigzag[-1] = [zigzag[-1][0] + 0.001, 9]
        draw(course(20), Sheet(), zigzag)

    return Work(call)


def _search(folder: Path) -> Work:
    search = partial(solve, replace(random_page(3, enclosed=True), ink=10), ticks=SEARCH_TICKS)
    return Work(search, search().ticks)


def _hint(folder: Path) -> Work:
    pages = cycle([replace(planted_page(seed, 3), solution=()) for seed in range(5)])
    return Work(lambda: find_hint(next(pages), []))


def _proof(folder: Path) -> Work:
    level = replace(random_page(0), ink=10)
    return Work(lambda: list(every_win(level, 2)))


def _import(folder: Path) -> Work:
    """Reading and converting, without the search."""

    def call() -> int:
        return len([convert(scene, Effort(0)) for scene in game_sources(find_game(SAMPLE_GAME))])

    return Work(call, call())


def _gif(folder: Path) -> Work:
    level = planted_page(7, 3)
    return Work(partial(run_gif, level, level.solution))
