"""Reading users' text, and writing files so that a crash leaves the old one or the new."""

import codecs
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from notebook_runner.errors import InputError
from notebook_runner.storage.limits import FILE_BYTES

SCRATCH_NAME: Final = ".notebook-runner-{}.part"
ABANDONED_SECONDS: Final = 3600
"""No save takes so long, so an older scratch file belongs to no running game."""


class SaveError(InputError):
    """A file could not be written. Whatever was there before is still there."""

    def __init__(self, path: Path, cause: OSError | str) -> None:
        self.path = path
        if isinstance(cause, FileExistsError | NotADirectoryError):
            cause = "a file is in the place of its folder"
        self.cause = cause if isinstance(cause, str) else cause.strerror or str(cause)
        super().__init__(f"{path}: not saved: {self.cause}")


class NewerFormatError(InputError):
    """A file was written by a later version of the game, and must be left as it is."""

    def __init__(self, path: Path | str, found: int, known: int) -> None:
        super().__init__(
            f"{path}: format {found} is from a newer Notebook Runner; "
            f"this one reads format {known}. Update the game to open it."
        )


def data_folder() -> Path:
    """Where this user's progress, settings and packs are kept. It may not exist yet."""
    if chosen := os.environ.get("NOTEBOOK_RUNNER_DATA"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("notebook-runner", appauthor=False)


def read_bytes(path: Path, limit: int = FILE_BYTES) -> bytes:
    """A file's contents, unless they are past the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit >> 20} MB")
    return data


def decode(data: bytes, source: Path | str) -> str:
    """UTF-8 as text, without a byte order mark."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{source}, line {line}: is not UTF-8 text; save it as UTF-8") from None


def encode(text: str, like: bytes) -> bytes:
    """Text as UTF-8, with the byte order mark and line endings of the file that it came from."""
    mark = codecs.BOM_UTF8 if like.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in like else text).encode()


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be. Raises SaveError."""
    target = Path(os.path.realpath(path))  # A link goes on pointing at the level.
    scratch = target.parent / SCRATCH_NAME.format(os.urandom(6).hex())
    try:
        # Renaming asks only the folder's permission, and would replace whatever is there.
        if target.exists() and not target.is_file():
            raise SaveError(path, "it is a folder or a device, not a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise SaveError(path, "the file is read-only")
        _sweep(target.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            scratch.chmod(target.stat().st_mode)
        scratch.replace(target)
    except OSError as error:
        raise SaveError(path, error) from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def _sweep(folder: Path) -> None:
    """Remove the scratch files of saves that were killed."""
    with suppress(OSError):
        for scratch in folder.glob(SCRATCH_NAME.format("*")):
            if time.time() - scratch.stat().st_mtime > ABANDONED_SECONDS:
                scratch.unlink()


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """`folder/stem.suffix`, numbered if that is taken."""
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
