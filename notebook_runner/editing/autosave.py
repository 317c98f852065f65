"""Unsaved work, kept in the data folder so that it outlives a crash.

Each open editor holds a lock beside its autosave. The system frees the lock when the process
dies, which is how an orphan is told from the work of another editor that is still open.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final

from filelock import FileLock
from msgspec import Struct

from notebook_runner.editing.draft import Draft, Revision
from notebook_runner.editing.level_file import LevelFile
from notebook_runner.editing.shift import Shift
from notebook_runner.errors import InputError
from notebook_runner.storage.files import data_folder
from notebook_runner.storage.level_text import level_text
from notebook_runner.storage.levels import parse_level
from notebook_runner.storage.records import Record

FORMAT: Final = 1
DELAY: Final = 0.5
"""Seconds from an edit to its autosave."""


class _Work(Struct):
    format: int
    level: str
    saved: str
    folder: str
    path: str | None
    source: str | None
    fingerprint: str
    shift: Shift
    """Since the last save."""


class Autosave:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{os.urandom(8).hex()}.json"
        self.notices: list[str] = []
        self.warned = False
        """Whether the designer has been told of a notice; once is enough."""
        self._record = Record(self.path, _Work, FORMAT, self.notices)
        self._lock = FileLock(self.path.with_suffix(".lock"), timeout=0)
        self._kept: tuple[object, ...] = ()
        self._due = DELAY

    def follow(self, file: LevelFile, revision: Revision, seconds: float) -> None:
        """Call once a frame."""
        if self._kept != (revision.level, file.saved):
            self._due -= seconds
            if self._due <= 0:
                self.keep(file, revision)

    def keep(self, file: LevelFile, revision: Revision) -> None:
        """Write the unsaved work now or, if there is none, remove what was written."""
        self._kept, self._due = (revision.level, file.saved), DELAY
        if not file.differs(revision.level):
            self.discard()
            return
        path, source = (str(each) if each else None for each in (file.path, file.source))
        shift = revision.shift.since(file.shift)
        texts = level_text(revision.level), level_text(file.saved)
        work = _Work(FORMAT, *texts, str(file.folder), path, source, file.fingerprint, shift)
        self.claim()
        self._record.update(lambda _: work)

    def recover(self) -> tuple[LevelFile, Draft] | None:
        """The editor as it was. One undo goes back to what was last saved."""
        work = self._record.read()
        if work is None:
            return None
        try:
            saved, level = parse_level(work.saved), parse_level(work.level)
        except InputError:
            return None
        path, source = (Path(each) if each else None for each in (work.path, work.source))
        draft = Draft(saved)
        draft.apply(Revision(level, shift=work.shift))
        return LevelFile(saved, Path(work.folder), path, work.fingerprint, source), draft

    def claim(self) -> bool:
        """Take the lock, unless another editor has it."""
        with suppress(OSError):  # filelock's Timeout is one.
            if not self._lock.is_locked:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
        return self._lock.is_locked

    def release(self) -> None:
        """Leave the work for a later editor to find."""
        self._lock.release(force=True)

    def discard(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self.path.unlink(missing_ok=True)
                self.release()
                self.path.with_suffix(".lock").unlink(missing_ok=True)


Orphan = tuple[Autosave, LevelFile, Draft]


def orphans() -> Iterator[Orphan]:
    """The work that no open editor has. Claim an autosave before taking it up."""
    for path in sorted(_folder().glob("*.json")):
        autosave = Autosave(path)
        if autosave.claim():
            found = autosave.recover()
            autosave.release()
            if found:
                yield autosave, *found


def _folder() -> Path:
    return data_folder() / "autosaves"
