"""A stage is a scene with its files read: all that is needed to show it or convert it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np

from notebook_runner.errors import InputError
from notebook_runner.rsd import files, records
from notebook_runner.rsd.files import BadFileError, Character, Monster
from notebook_runner.rsd.folder import Folder
from notebook_runner.rsd.game import Game, Scene, read_game
from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.records import Bytes, Records

ESSENTIAL: Final = ("pal", "map", "bbl")
READERS: Final[Mapping[str, Callable[[Path], Any]]] = {
    "pal": files.read_palette,
    "map": files.read_map,
    "mon": files.read_monsters,
    "chr": files.read_character,
    **{kind: partial(files.read_blocks, extension=kind) for kind in files.BLOCK_COUNTS},
}
GREYS: Final[Bytes] = np.repeat(np.arange(256, dtype=np.uint8) * 67, 3).reshape(256, 3)
"""Stands in for an unknown palette. Neighbouring indexes get far-apart greys, so shapes show."""


class Placed(NamedTuple):
    """A monster on a map."""

    spot: Spot
    kind: Monster
    blocks: Records
    """The block of each of its frames."""
    hurts: bool


class DamagedSceneError(InputError):
    """A scene without a usable palette, map or block set."""


@dataclass(frozen=True, kw_only=True)
class Stage:
    scene: Scene
    palette: Bytes
    tiles: Bytes
    blocks: Records
    """One for each value of a byte: numbers past the end of the set are blank and open."""
    monsters: tuple[Placed, ...]
    character: Character | None
    faults: tuple[BadFileError, ...]
    """The files that it does without."""

    def cells(self, field: str) -> np.ndarray[Any, Any]:
        """One property of every cell's block, as `[y, x]`."""
        return np.take(self.blocks[field], self.tiles)


@dataclass(frozen=True)
class Source:
    """A scene and where its files lie. It is small, and so cheap to send to another process."""

    scene: Scene
    paths: Mapping[str, Path | None]
    """By extension; None for a file that the scene needs or names and its folder lacks."""

    def read(self) -> tuple[dict[str, Any], dict[str, BadFileError]]:
        """What each file holds, and what is wrong with the others, both by extension."""
        contents, faults = {}, {}
        for extension, path in self.paths.items():
            name = self.scene.file(extension) or f"its .{extension} file"
            try:
                if path is None:
                    raise BadFileError(name, "missing", "not found in the game's folder")
                contents[extension] = READERS[extension](path)
            except BadFileError as error:
                faults[extension] = BadFileError(name, error.fault, error.cause)
        return contents, faults

    def stage(self) -> Stage:
        contents, faults = self.read()
        if fatal := [str(faults[extension]) for extension in ESSENTIAL if extension in faults]:
            raise DamagedSceneError("; ".join(fatal))
        blocks = np.zeros(256, records.BLOCK)
        blocks["after_delay"] = blocks["after_touch"] = np.arange(256)
        blocks[: records.BACKGROUND_BLOCKS] = contents["bbl"]
        has_monsters = "mon" in contents and "mbl" in contents
        return Stage(
            scene=self.scene,
            palette=contents.get("pal", GREYS),
            tiles=contents["map"].tiles,
            blocks=blocks,
            monsters=_placed(contents["map"].slots, contents["mon"], contents["mbl"])
            if has_monsters
            else (),
            character=contents.get("chr"),
            faults=tuple(faults.values()),
        )


def _placed(slots: Records, kinds: list[Monster], blocks: Records) -> tuple[Placed, ...]:
    used = {
        number: (kinds[number], kinds[number].blocks(blocks), kinds[number].hurts(blocks))
        for number in set(slots["kind"].tolist())
    }
    side = records.SIDE
    return tuple(Placed((x % side, y % side), *used[number]) for number, x, y in slots.tolist())


def find_game(path: Path) -> Game:
    """The game in a .GAM, or the only one in a folder."""
    if not path.is_dir():
        return read_game(path)
    found = Folder(path).with_extension("gam")
    found = [file for file in found if file.stat().st_size] or found  # Empty ones are leftovers.
    if len(found) != 1:
        names = ", ".join(file.name for file in found)
        cause = f"holds several games ({names}); name one" if found else "holds no .GAM file"
        raise InputError(f"{path}: {cause}")
    return read_game(found[0])


def game_sources(game: Game, number: int | None = None) -> list[Source]:
    """The playable scenes in level order, or only the one with that number."""
    folder = Folder(game.path.resolve().parent)
    return [
        Source(
            scene,
            {
                extension: folder.find(scene.file(extension))
                for extension in records.SCENE_FILES
                if scene.file(extension) or extension in ESSENTIAL
            },
        )
        for scene in (game.scenes if number is None else [game.scene(number)])
    ]


def usual_company(file: Path) -> dict[str, Path]:
    """The files that go with this one, by extension.

    No file says so itself. A game beside it that uses it knows best; failing that, a file of the
    same stem, or the only one of its sort, is a fair guess.
    """
    folder = Folder(file.parent)
    for path in folder.with_extension("gam"):
        try:
            sources = game_sources(read_game(path))
        except InputError:
            continue
        for source in sources:
            if file.resolve() in source.paths.values():
                return {extension: found for extension, found in source.paths.items() if found}
    guesses = {extension: folder.companion(file, extension) for extension in records.SCENE_FILES}
    return {extension: found for extension, found in guesses.items() if found}


def map_source(path: Path, bbl: Path | None, pal: Path | None = None) -> Source:
    """A bare .MAP as a scene with no start and no exits."""
    files.read_map(path)
    paths = usual_company(path) | {"map": path}
    if bbl is None:
        guess = f", perhaps {paths['bbl'].name}" if "bbl" in paths else ""
        cause = f"a map does not say which blocks it uses; name its .BBL with --bbl{guess}"
        raise InputError(f"{path}: {cause}")
    files.read_blocks(bbl, "bbl")
    paths["bbl"] = bbl
    if palette := pal or paths.get("pal") or usual_company(bbl).get("pal"):
        paths["pal"] = palette
    names = tuple(paths[kind].name if kind in paths else "" for kind in records.SCENE_FILES)
    return Source(Scene(number=0, name=path.stem, files=names), paths)
