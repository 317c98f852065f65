"""Finds files in a game's folder by the names that DOS knew them by, and nowhere else."""

import re
from pathlib import Path

from notebook_runner.errors import InputError


class Folder:
    """A folder's listing. Names are only ever looked up in it, never joined to a path."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._entries = {entry.name.casefold(): entry for entry in sorted(path.iterdir())}
        except OSError as error:
            raise InputError(f"{path}: cannot be listed ({error.strerror})") from None

    def find(self, name: str) -> Path | None:
        """The file of that name, or of the name that DOS or a CD-ROM would have given it."""
        bare = re.split(r"[\\/:]", name)[-1]
        stem, dot, extension = bare.rpartition(".") if "." in bare else (bare, "", "")
        for spelling in (stem, stem[:8], re.sub(r"[^A-Za-z0-9]", "_", stem[:8])):
            entry = self._entries.get(f"{spelling}{dot}{extension}".casefold())
            if entry is not None and self._holds(entry):
                return entry
        return None

    def with_extension(self, extension: str) -> list[Path]:
        return [
            entry
            for name, entry in self._entries.items()
            # macOS leaves a hidden "._NAME" beside each file that it copies.
            if name.endswith(f".{extension}") and not name.startswith(".") and self._holds(entry)
        ]

    def companion(self, file: Path, extension: str) -> Path | None:
        """The file with that extension that shares a stem with `file`, or else the only one."""
        found = self.with_extension(extension)
        return self.find(f"{file.stem}.{extension}") or (found[0] if len(found) == 1 else None)

    def _holds(self, entry: Path) -> bool:
        """Whether it is a file that really lies here: a symbolic link could lead anywhere."""
        try:
            return entry.is_file() and entry.resolve().parent == self.path.resolve()
        except OSError:
            return False
