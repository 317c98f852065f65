"""Scenes that time whole processes, from their start to their exit."""

import json
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from notebook_runner.bench.random_pages import planted_page
from notebook_runner.bench.timing import Peer, Scene, Work
from notebook_runner.bench.tools import SAMPLE_GAME
from notebook_runner.storage.levels import save_level

LEVEL, DRAWING = "level.toml", "drawing.jsonl"


def scenes() -> list[Scene]:
    typer = Peer('python -c "import typer"', partial(_process, ["-c", "import typer"]))
    game = str(SAMPLE_GAME / "acorn.gam")
    quick = [["--help"], ["run", LEVEL]]
    others = [
        ["check", LEVEL],
        ["solve", LEVEL, "--ticks", "1"],
        ["render", LEVEL, "-o", "level.png"],
        ["recognize", DRAWING],
        ["generate", "--seed", "1", "-o", "generated.toml"],
        ["inspect-rsd", game],
        ["import-rsd", game, "-o", "pack", "--force", "--seconds", "0"],
    ]
    return [
        *(
            Scene(f"command: {line[0]}", "ms", partial(_command, line), typer, seconds=1)
            for line in quick
        ),
        *(Scene(f"command: {line[0]}", "ms", partial(_command, line)) for line in others),
    ]


def _command(arguments: Sequence[str], folder: Path) -> Work:
    save_level(planted_page(7, 3), folder / LEVEL)
    (folder / DRAWING).write_text(json.dumps({"strokes": [[[0, 0], [90, 4]]]}), encoding="utf-8")
    return _process(["-m", "notebook_runner", *arguments], folder)


def _process(arguments: Sequence[str], folder: Path) -> Work:
    def call() -> None:
        done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True)
        # Exit 1 is an answer, such as "unsolved", unless it comes with a traceback.
        if done.returncode > 1 or b"Traceback" in done.stderr:
            raise RuntimeError(done.stderr.decode(errors="replace"))

    return Work(call)
