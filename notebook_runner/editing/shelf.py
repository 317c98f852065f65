"""The designer's packs: making, ordering and naming them, and the bin that deleted things go to.

Ids are written down before any name changes, because progress is filed under them.
"""

import os
import re
import shutil
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any, Final, NamedTuple

from msgspec import Struct, structs

from notebook_runner.editing.tracing_paper import load_tracing_paper, save_tracing_paper
from notebook_runner.errors import InputError
from notebook_runner.storage.files import SaveError, data_folder, unused_path
from notebook_runner.storage.levels import load_level, save_level
from notebook_runner.storage.packs import (
    COVER,
    Cover,
    Entry,
    Pack,
    built_in_packs,
    is_pack,
    load_pack,
    read_cover,
    save_cover,
    user_packs,
    user_packs_folder,
)
from notebook_runner.storage.records import Record

FORMAT: Final = 1
HOME_TITLE: Final = "My levels"
GAME_MAKER_SUFFIXES: Final = (".gam", ".map")
_RESERVED = re.compile(r"pack|tracing|con|prn|aux|nul|(com|lpt)[0-9]")
"""A pack's own files, and the devices of Windows."""


class _Label(Struct):
    format: int
    title: str
    origin: str
    position: int


class Binned(NamedTuple):
    """A deleted level or pack."""

    folder: Path
    title: str
    origin: Path
    position: int
    """Its place in its pack."""

    @property
    def about(self) -> str:
        what = f"from {self.origin.parent.name}" if self.origin.suffix else "a pack"
        return f"{what}, {self.folder.name[:10]}"


def file_stem(title: str) -> str:
    """A name that is safe on every system, whatever the title holds."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:48].strip("-") or "untitled"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def new_id(title: str) -> str:
    """Two designers who pick one title must not share their players' progress."""
    return f"{file_stem(title)}-{os.urandom(3).hex()}"


def unused_title(title: str) -> str:
    """For a new pack of the user's: the title, numbered if another has it."""
    taken = {pack.title for pack in user_packs()}
    titles = chain([title], (f"{title} ({number})" for number in count(2)))
    return next(each for each in titles if each not in taken)


def home_folder() -> Path:
    """The pack for levels that were given no other."""
    return user_packs_folder() / "my-levels"


def packs_with(visitors: Iterable[Path]) -> list[Pack]:
    """All that the editor lists: the user's own, some from elsewhere, then the campaign."""
    own, home = user_packs(), home_folder()
    if all(pack.folder != home for pack in own):
        own.insert(0, Pack(home, home.name, HOME_TITLE, "", ()))
    for folder in visitors:
        with suppress(InputError):  # It has gone since.
            own.append(load_pack(folder))
    return own + built_in_packs()


def is_own(pack: Pack) -> bool:
    """Whether it may be deleted. A folder from elsewhere may hold much besides levels."""
    return pack.folder.parent == user_packs_folder() and pack.folder.is_dir()


def is_game_maker(path: Path) -> bool:
    if path.is_dir():
        return not is_pack(path) and any(path.glob("*.[Gg][Aa][Mm]"))
    return path.suffix.lower() in GAME_MAKER_SUFFIXES


def check_editable(path: Path) -> None:
    """Raise InputError unless it is a level, a pack, a game to import or a level's new name."""
    if path.is_dir():
        load_pack(path)
    elif path.exists() and (path.name.lower() == COVER or is_game_maker(path)):
        return
    elif path.exists() or path.suffix.lower() != ".toml":
        load_level(path)


def create_pack(title: str, author: str = "") -> Pack:
    folder = unused_path(user_packs_folder(), file_stem(title))
    save_cover(folder, Cover(id=new_id(title), title=title, author=author))
    return load_pack(folder)


def enrol(path: Path, position: int | None = None) -> None:
    """Give a level file a place in its folder's order: by default the last."""
    pack = load_pack(path.parent)
    if position is not None:
        # Of two files with one id, the earlier goes by it. That must not change with the order.
        for entry in pack.playable:
            if entry.level and entry.key.level != (entry.level.id or entry.path.stem):
                _revise(entry)
    paths = [other for other in pack.paths if other.name != path.name]
    paths.insert(len(paths) if position is None else max(position, 0), path)
    unnamed_home = paths == [home_folder() / path.name] and not read_cover(pack.folder).title
    names = {"title": HOME_TITLE, "id": new_id("my-levels")} if unnamed_home else {}
    _amend(pack, order=tuple(each.name for each in paths), **names)


def rename_pack(pack: Pack, title: str) -> None:
    _amend(pack, title=title)


def rename_level(entry: Entry, title: str) -> None:
    _revise(entry, title=title)


def throw_away(path: Path, title: str, position: int = 0, *, copy: bool = False) -> None:
    """Move a level's file or a pack's folder to the bin; or put a copy of a file there."""
    folder = unused_path(_bin(), time.strftime("%Y-%m-%d-%H%M%S"))
    label, troubles = _Label(FORMAT, title, str(path.absolute()), position), list[str]()
    if not _label_in(folder, troubles).update(lambda _: label):
        raise InputError(troubles[0])
    try:
        (shutil.copy2 if copy else shutil.move)(path, folder / path.name)
    except OSError as error:
        raise InputError(f"{path}: could not go to the bin: {error.strerror}") from None
    if not copy:
        with suppress(InputError):  # An order that names a missing level does no harm.
            if read_cover(path.parent).order:
                pack = load_pack(path.parent)
                _amend(pack, order=tuple(each.name for each in pack.paths))


def binned() -> list[Binned]:
    """What the bin holds, the latest first."""
    found = []
    for folder in sorted(_bin().glob("*"), reverse=True):
        label = _label_in(folder, []).read()
        if label and (folder / Path(label.origin).name).exists():
            found.append(Binned(folder, label.title, Path(label.origin), label.position))
    return found


def restore(item: Binned) -> Path:
    """Put something back where it was, under another name if its own has been taken since."""
    origin = item.origin
    path = unused_path(origin.parent, origin.stem, origin.suffix)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(item.folder / origin.name, path)
    except OSError as error:
        raise SaveError(path, error) from None
    shutil.rmtree(item.folder, ignore_errors=True)
    if path.is_file() and read_cover(path.parent).id:
        enrol(path, item.position)
    return path


def _revise(entry: Entry, **changes: Any) -> None:
    """Change a level as its file now has it, and write down the id that it goes by."""
    old = load_level(entry.path)
    new = replace(old, id=entry.key.level, **changes)
    renamed = new.id != (old.id or entry.path.stem)
    if renamed and (paper := load_tracing_paper(entry.path, old)):
        save_tracing_paper(entry.path, new, paper)
    save_level(new, entry.path)


def _amend(pack: Pack, **changes: Any) -> None:
    save_cover(pack.folder, structs.replace(read_cover(pack.folder), **{"id": pack.id} | changes))


def _bin() -> Path:
    return data_folder() / "bin"


def _label_in(folder: Path, troubles: list[str]) -> Record[_Label]:
    return Record(folder / "label.json", _Label, FORMAT, troubles)
