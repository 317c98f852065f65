"""Turns a Game-Maker game into a pack, for the command line and the editor alike."""

import os
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, NamedTuple, Self

from msgspec import structs

from notebook_runner.editing.tracing_paper import (
    TracingPaper,
    plain_stem,
    save_tracing_paper,
    tracing_path,
)
from notebook_runner.errors import InputError
from notebook_runner.rsd.convert import Conversion, convert
from notebook_runner.rsd.files import is_folder
from notebook_runner.rsd.game import Scene
from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.puzzle import Effort
from notebook_runner.rsd.records import SIDE
from notebook_runner.rsd.stage import Source, find_game, game_sources, map_source
from notebook_runner.storage.files import write_atomically
from notebook_runner.storage.levels import save_level
from notebook_runner.storage.packs import COVER, Cover, read_cover, save_cover
from notebook_runner.workers import WorkerPool

USUAL_SECONDS: Final = 2.0
LONGEST_NAME: Final = 40


@dataclass(frozen=True)
class Original:
    """What is to be imported."""

    name: str
    """Safe in a file's name on every system."""
    title: str
    sources: list[Source]
    start: Spot | None = None
    goal: Spot | None = None

    def level_id(self, scene: Scene) -> str:
        """Also the file's stem. The scene's own name has no part in it."""
        return f"{self.name}-{scene.number:02}"


class Imported(NamedTuple):
    """What became of one scene."""

    conversion: Conversion
    file: Path | None


def open_original(
    path: Path,
    *,
    scene: int | None = None,
    bbl: Path | None = None,
    pal: Path | None = None,
    start: Spot | None = None,
    goal: Spot | None = None,
) -> Original:
    """A .GAM, a game's folder or a bare .MAP. It is quick, and raises InputError for the rest."""
    extension = ".gam" if is_folder(path) else path.suffix.lower()
    if extension == ".map":
        if scene is not None:
            raise InputError(f"{path}: only a .GAM has scenes to pick from")
        sources = [map_source(path, bbl, pal)]
    elif bbl or pal:
        raise InputError(f"{path}: --bbl and --pal are for a bare .MAP; a game names its own files")
    elif extension != ".gam":
        raise InputError(f"{path}: expected a Game-Maker .GAM, its folder, or a .MAP")
    else:
        game = find_game(path)
        path, sources = game.path, game_sources(game, scene)
    if not sources:
        raise InputError(f"{path}: has no playable scene")
    if (start or goal) and len(sources) > 1:
        raise InputError(f"{path}: --start and --goal are for one scene; pick it with --scene")
    for spot in filter(None, (start, goal)):
        if not all(0 <= side < SIDE for side in spot):
            raise InputError(f"{spot} is off the map, whose cells run from 0 to {SIDE - 1}")
    if start and start == goal:
        raise InputError(f"the start and the goal are both {start}")
    name = plain_stem(path.stem[:LONGEST_NAME])
    return Original(name, _printable(path.stem).title(), sources, start, goal)


class PackImport:
    """An import under way. Scenes are converted in other processes, so a window stays alive.

    Call `advance` until it returns True. Raises InputError, before anything is written, if that
    would replace a file without `force`.
    """

    def __init__(
        self, original: Original, folder: Path, seconds: float = USUAL_SECONDS, force: bool = False
    ) -> None:
        self.original = original
        self.folder = folder
        self.total = len(original.sources)
        self._force = force
        self._done: dict[int, Imported] = {}
        if os.path.lexists(folder) and not folder.is_dir():
            raise InputError(f"{folder}: is a file, and a pack is a folder")
        for source in original.sources:
            self._claim(source.scene)
        self.keeps_cover = not force and os.path.lexists(folder / COVER)
        """The folder is a pack already. It is not rearranged, so the new levels come last."""
        self._workers = WorkerPool(self.total)
        self._waiting = {
            self._workers.submit(convert, source, Effort(seconds), original.start, original.goal)
            for source in original.sources
        }

    @property
    def scenes(self) -> list[Imported]:
        """The scenes finished so far, in the game's own order."""
        numbers = (source.scene.number for source in self.original.sources)
        return [self._done[number] for number in numbers if number in self._done]

    def advance(self, seconds: float = 0) -> bool:
        """Saves a scene if one is ready within that time. Returns whether the pack is complete."""
        ready = wait(self._waiting, seconds, FIRST_COMPLETED).done
        if ready:
            future = ready.pop()
            self._waiting.remove(future)
            try:
                conversion = future.result()
            except BrokenExecutor:
                raise InputError(
                    f"{self.folder}: a searching process was killed; "
                    f"{len(self._done)} of {self.total} scenes were finished, and are kept"
                ) from None
            self._done[conversion.scene.number] = Imported(conversion, self._save(conversion))
        if not self._waiting:
            self.close()
        return not self._waiting

    def close(self) -> None:
        """Stops, and leaves a sound pack of the scenes that were finished."""
        self._workers.shutdown(wait=False, cancel_futures=True)
        self._waiting.clear()
        solved_first = sorted(self.scenes, key=lambda scene: not scene.conversion.solved)
        order = [scene.file.name for scene in solved_first if scene.file]
        if order and not self.keeps_cover:
            try:
                cover = read_cover(self.folder)
            except InputError:
                # Only `force` gets here, and an unreadable cover has nothing to keep.
                write_atomically(self.folder / COVER, b"")
                cover = Cover()
            others = [name for name in cover.order if {name, f"{name}.toml"}.isdisjoint(order)]
            title = cover.title or self.original.title
            save_cover(self.folder, structs.replace(cover, title=title, order=(*others, *order)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _claim(self, scene: Scene) -> Path:
        """The scene's level file, if that and its tracing paper may be written."""
        level_id = self.original.level_id(scene)
        file = self.folder / f"{level_id}.toml"
        for path in (file, tracing_path(file, level_id)):
            if os.path.lexists(path) and not self._force:
                raise InputError(f"{path}: already exists; --force replaces it")
        return file

    def _save(self, conversion: Conversion) -> Path | None:
        scene = conversion.scene
        if conversion.level is None or conversion.original is None:
            return None
        file = self._claim(scene)
        level = replace(conversion.level, id=file.stem, title=self._title(scene))
        save_level(level, file)
        save_tracing_paper(file, level, TracingPaper(conversion.original))
        return file

    def _title(self, scene: Scene) -> str:
        name = _printable(scene.name)
        if name.casefold() in ("", "untitled"):
            return f"{self.original.title}, scene {scene.number}"
        namesakes = Counter(source.scene.name for source in self.original.sources)
        return f"{name}, scene {scene.number}" if namesakes[scene.name] > 1 else name


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, name)).strip()
