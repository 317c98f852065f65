"""Where a draft is saved, and what that file held when the editor last saw it."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from notebook_runner.editing import shelf
from notebook_runner.editing.draft import Revision
from notebook_runner.editing.shift import Shift
from notebook_runner.editing.tracing_paper import (
    TracingPaper,
    load_tracing_paper,
    save_tracing_paper,
)
from notebook_runner.engine.level import Cell, Element, Level, Start
from notebook_runner.errors import InputError
from notebook_runner.storage.files import decode, read_bytes, unused_path
from notebook_runner.storage.levels import parse_level, save_level
from notebook_runner.storage.packs import is_built_in, is_pack


class ChangedOnDiskError(InputError):
    """Something else has written the file since the editor read it."""


def blank_level(author: str = "") -> Level:
    """A new page: somewhere to stand at either end, and a gap between."""
    banks = (Element("platform", 1, 4, w=6), Element("platform", 25, 4, w=6))
    return Level(start=Start(2, 4), goal=Cell(28, 4), elements=banks, author=author)


@dataclass
class LevelFile:
    saved: Level
    """The level as it was opened or last saved."""
    folder: Path
    path: Path | None = None
    """None until a new level is first saved, when its title gives it a name in `folder`."""
    fingerprint: str = ""
    """Of the file's bytes; empty if there was no file."""
    source: Path | None = None
    """The file that a copy was made from, which lends it comments and tracing paper."""
    shift: Shift = Shift()  # noqa: RUF009
    """That of the revision last saved."""

    @classmethod
    def open(cls, path: Path, author: str = "") -> "LevelFile":
        """A file that does not exist yet is a blank page. A built-in level is a copy."""
        path = path.absolute()
        if not path.exists():
            return cls(blank_level(author), path.parent, path)
        data = read_bytes(path)
        level = parse_level(decode(data, path), path)
        if is_built_in(path):
            return cls(level, shelf.home_folder(), source=path)
        return cls(level, path.parent, path, _fingerprint(data))

    def differs(self, level: Level) -> bool:
        """Whether there is unsaved work. The id is the file's business, not the draft's."""
        return replace(level, id=self.saved.id) != self.saved

    def save(self, revision: Revision, *, overwrite: bool = False) -> None:
        """Raises ChangedOnDiskError or another InputError. With `overwrite`, theirs is binned."""
        level = revision.level
        path = self.path or unused_path(self.folder, shelf.file_stem(level.title), ".toml")
        # Unlike Path.is_file, this does not raise in a forbidden folder; the save says why.
        found = _fingerprint(read_bytes(path)) if os.path.isfile(path) else ""  # noqa: PTH113
        if found and found != self.fingerprint:
            if not overwrite:
                raise ChangedOnDiskError(f"{path.name} has been changed by something else.")
            shelf.throw_away(path, f"{level.title or path.stem} (replaced)", copy=True)
        elif found and not self.differs(level):
            return
        if self.path is None:
            level = replace(level, id=shelf.new_id(level.title))
        else:
            level = replace(level, id=self.saved.id or path.stem)
        paper = self.tracing_paper(revision.shift)
        save_level(level, path, like=self.source)
        paper_moves = revision.shift != self.shift or self.source is not None
        self.saved, self.path, self.source, self.shift = level, path, None, revision.shift
        self.fingerprint = _fingerprint(read_bytes(path))
        if paper and paper_moves:
            save_tracing_paper(path, level, paper)
        with suppress(InputError):  # With no place in the order, it still comes last.
            if not found and is_pack(path.parent):
                shelf.enrol(path)

    def copy_in(self, folder: Path) -> "LevelFile":
        """A file for the same draft that is yet to be saved, under a name of its own."""
        return LevelFile(self.saved, folder, source=self.path or self.source, shift=self.shift)

    def tracing_paper(self, shift: Shift) -> TracingPaper | None:
        """The art that the level was imported from, placed for a revision with that shift."""
        origin = self.source or self.path
        paper = load_tracing_paper(origin, self.saved) if origin else None
        return paper.shifted(shift.since(self.shift)) if paper else None


def _fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()
