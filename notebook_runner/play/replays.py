"""Saves a run as a replay and a GIF, in the background."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from time import strftime

from notebook_runner.engine.level import RULES, Level
from notebook_runner.play.background import Job
from notebook_runner.play.game import Drawing
from notebook_runner.storage.files import data_folder, unused_path, write_atomically
from notebook_runner.storage.levels import save_level


class Replays:
    """Outlives any one screen, so that the player may move on while a GIF is made."""

    def __init__(self, say: Callable[[str], object]) -> None:
        self._say = say
        self._job: Job[Path] | None = None

    @property
    def saving(self) -> bool:
        return self._job is not None

    def save(self, level: Level, drawing: Drawing) -> None:
        if not self.saving:
            self._job = Job(write_replay, level, drawing, data_folder() / "replays")

    def update(self) -> None:
        if job := self._job:
            for path in job.news():
                self._say(f"Saved the replay and its GIF: {path}")
            if job.finished:
                self._job = None
            if job.error:
                self._say(f"The run was not saved in full: {job.error}")

    def finish(self) -> None:
        """Wait for what is being saved, before the program ends."""
        if self._job:
            self._job.wait()


def write_replay(level: Level, drawing: Drawing, folder: Path) -> Iterator[Path]:
    """Write the level with this drawing as its solution, and a GIF beside it. Yields the GIF."""
    from notebook_runner.art.film import run_gif

    pieces = tuple(drawn.piece for drawn in drawing)
    name = "-".join(re.findall(r"\w+", level.title.lower()))[:40] or "run"
    path = unused_path(folder, f"{name}-{strftime('%Y%m%d-%H%M%S')}", ".toml")
    save_level(replace(level, solution=pieces, rules=RULES), path)
    film = run_gif(level, pieces, [drawn.handwriting for drawn in drawing])
    write_atomically(path.with_suffix(".gif"), film)
    yield path.with_suffix(".gif")
