"""Packs: folders of levels. The campaign's chapters are packs too."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from pathlib import Path
from typing import Final, NamedTuple

from msgspec import Struct, structs

from notebook_runner.engine.level import Level
from notebook_runner.errors import InputError
from notebook_runner.storage.files import (
    NewerFormatError,
    data_folder,
    decode,
    encode,
    read_bytes,
    write_atomically,
)
from notebook_runner.storage.level_form import Text, Version, plain_name
from notebook_runner.storage.levels import load_level
from notebook_runner.storage.reading import Document
from notebook_runner.storage.rewriting import Value, rewrite, toml_value

FORMAT: Final = 1
COVER: Final = "pack.toml"


class Cover(Struct, forbid_unknown_fields=True, frozen=True):
    """What `pack.toml` says."""

    format: Version = FORMAT
    id: Text = ""
    title: Text = ""
    author: Text = ""
    order: tuple[Text, ...] = ()
    """File names, with or without `.toml`. Levels that it leaves out come last."""


class LevelKey(NamedTuple):
    """What a player's progress in a level is filed under."""

    pack: str
    level: str


class Entry(NamedTuple):
    """One file of a pack: a level, or else the problem that kept it from loading."""

    key: LevelKey
    path: Path
    level: Level | None
    problem: str = ""

    @property
    def title(self) -> str:
        return (self.level and self.level.title) or self.path.stem


@dataclass(frozen=True)
class Pack:
    folder: Path
    id: str
    title: str
    author: str
    paths: tuple[Path, ...]
    """The level files, in playing order."""
    problems: tuple[str, ...] = ()
    """What is wrong with `pack.toml`. The levels can be played all the same."""

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Every level file, broken ones too. They are read on first use."""
        entries: dict[str, Entry] = {}
        for path in self.paths:
            try:
                level, problem = load_level(path), ""
            except InputError as error:
                level, problem = None, str(error)
            name = (level and level.id) or _as_text(path.stem)
            while name in entries:  # A copied file brings its original's id along.
                name = f"{name}/{_as_text(path.stem)}"
            entries[name] = Entry(LevelKey(self.id, name), path, level, problem)
        return tuple(entries.values())

    @property
    def playable(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.level)

    @property
    def built_in(self) -> bool:
        return is_built_in(self.folder)


def load_pack(folder: str | Path) -> Pack:
    """The pack in a folder. Raises InputError only if it cannot be listed or is too new."""
    folder = Path(folder)
    problems = []
    try:
        cover = read_cover(folder)
    except NewerFormatError:
        raise
    except InputError as error:
        cover = Cover()
        problems.append(str(error))
    files = [path for path in _toml_files(folder) if path.name.lower() != COVER]
    named: dict[str, Path] = {}
    for path in files:
        named |= {plain_name(path.stem): path, plain_name(path.name): path}
    named |= {path.name: path for path in files}
    listed = []
    for name in cover.order:
        if found := named.get(name) or named.get(plain_name(name)):
            listed.append(found)
        else:
            problems.append(f"{folder / COVER}: order: the pack has no level {toml_value(name)}")
    name = _as_text(folder.resolve().name)
    paths = tuple(dict.fromkeys([*listed, *files]))
    return Pack(folder, cover.id or name, cover.title or name, cover.author, paths, tuple(problems))


def open_path(path: str | Path) -> tuple[Pack, Entry]:
    """A level, a pack's folder or its `pack.toml`, as a pack and the level to begin with.

    A level keeps the pack around it only if that has a `pack.toml` or is on the contents page;
    so a file in Downloads is played alone. Raises InputError if there is nothing to play.
    """
    path = Path(path)
    is_folder = _perhaps(path.is_dir)
    if is_folder or (path.name.lower() == COVER and path.is_file()):
        pack = load_pack(path if is_folder else path.parent)
        if not pack.playable:
            causes = [entry.problem for entry in pack.entries]
            raise InputError(causes[0] if causes else f"{path}: holds no level (.toml) files")
        return pack, pack.playable[0]
    level = load_level(path)
    if is_pack(path.parent):
        pack = load_pack(path.parent)
        for entry in pack.playable:
            if entry.path.samefile(path):
                return pack, entry
    alone = Pack(
        path.parent, _as_text(path.resolve().parent.name), level.title or path.stem, "", (path,)
    )
    return alone, alone.entries[0]


def is_pack(folder: Path) -> bool:
    """Whether a folder is meant as a pack, rather than just having a level in it."""
    shelves = (campaign_folder().resolve(), user_packs_folder().resolve())
    try:
        return folder.resolve().parent in shelves or _cover_path(folder).is_file()
    except (InputError, OSError):  # A level may be readable in a folder that cannot be listed.
        return False


def campaign_folder() -> Path:
    return Path(str(resources.files("notebook_runner.levels")))


def user_packs_folder() -> Path:
    return data_folder() / "packs"


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(campaign_folder().resolve())


def built_in_packs() -> list[Pack]:
    """The campaign's chapters, in the order of their folders' names."""
    return [pack for pack in _shelf(campaign_folder()) if pack.paths]


def user_packs() -> list[Pack]:
    """The user's own packs, empty ones too. One that cannot be opened has only `problems`."""
    return _shelf(user_packs_folder())


def read_cover(folder: Path) -> Cover:
    path = _cover_path(folder)
    return Document.open(path).read(Cover, FORMAT) if _perhaps(path.is_file) else Cover()


def save_cover(folder: Path, cover: Cover) -> None:
    """Write `pack.toml`, keeping its comments. One that cannot be read is left: InputError."""
    path = _cover_path(folder)
    before = read_bytes(path) if _perhaps(path.is_file) else b""
    document = Document(decode(before, path), path)
    old = _values(document.read(Cover, FORMAT)) if before else {}
    if old != _values(cover):
        text = rewrite(document.text, old, _values(cover))
        Document(text, f"{path} (not saved)").read(Cover, FORMAT)
        write_atomically(path, encode(text, like=before))


def _values(cover: Cover) -> dict[str, Value]:
    values: dict[str, Value] = {
        key: toml_value(value) if value else None for key, value in structs.asdict(cover).items()
    }
    return values | {"order": [toml_value(name) for name in cover.order] or None}


def _as_text(name: str) -> str:
    """A file's name may hold bytes that are no text, and an id has to be stored as text."""
    return name.encode(errors="backslashreplace").decode()


def _cover_path(folder: Path) -> Path:
    files = _toml_files(folder) if _perhaps(folder.is_dir) else []
    return next((path for path in files if path.name.lower() == COVER), folder / COVER)


def _shelf(shelf: Path) -> list[Pack]:
    try:
        listed = _listing(shelf) if _perhaps(shelf.is_dir) else []
    except InputError:
        listed = [shelf]  # It then stands in for its packs, with the cause.
    packs = []
    for folder in listed:
        if _perhaps(folder.is_dir) and folder.name != "__pycache__":
            try:
                packs.append(load_pack(folder))
            except InputError as error:
                packs.append(Pack(folder, folder.name, folder.name, "", (), (str(error),)))
    return packs


def _perhaps(question: Callable[[], bool]) -> bool:
    """Yes, if the system will not say: reading the path then gives the user the cause."""
    try:
        return question()
    except OSError:
        return True


def _toml_files(folder: Path) -> list[Path]:
    named = (path for path in _listing(folder) if path.suffix.lower() == ".toml")
    return [path for path in named if _perhaps(path.is_file)]


def _listing(folder: Path) -> list[Path]:
    """What a folder shows, in the order that a person would put it: 2 before 10."""

    def natural(path: Path) -> tuple[list[str], str]:
        parts = re.split(r"([0-9]+)", path.stem.casefold())
        return [part.zfill(20) if part.isdigit() else part for part in parts], path.name

    try:
        return sorted((p for p in folder.iterdir() if not p.name.startswith(".")), key=natural)
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}") from None
