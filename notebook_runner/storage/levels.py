"""Loading and saving one level."""

from functools import lru_cache
from pathlib import Path

from notebook_runner.engine.level import Level
from notebook_runner.errors import InputError
from notebook_runner.storage.files import (
    NewerFormatError,
    SaveError,
    decode,
    encode,
    read_bytes,
    write_atomically,
)
from notebook_runner.storage.geometry import layout_fault
from notebook_runner.storage.level_form import FORMAT, LevelForm
from notebook_runner.storage.limits import FILE_BYTES
from notebook_runner.storage.reading import Document


def load_level(path: str | Path) -> Level:
    """The level in a file. Raises InputError, naming the file, the place and the cause."""
    return parse_level(decode(read_bytes(Path(path)), path), path)


def parse_level(text: str, source: str | Path = "level") -> Level:
    """The level in a TOML text, which messages call `source`."""
    document = Document(text, source)
    level = document.read(LevelForm, FORMAT).level()
    if fault := layout_fault(level):
        raise document.error(fault)
    return level


def save_level(level: Level, path: str | Path, *, like: Path | None = None) -> None:
    """Write a level in one step, changing only what differs from the file that is there.

    A new file takes its comments and layout from the file `like`, if one is given. Raises
    InputError, and leaves the file alone, if the level could not be loaded again, the file is
    from a newer version, or the disk refuses (a SaveError).
    """
    from notebook_runner.storage.level_text import level_text, revised_text

    path = Path(path)
    source, exists = f"{path} (not saved)", _is_file(path)
    before = read_bytes(path) if exists else b""  # What cannot be read is not replaced.
    try:
        if like and not exists:
            before = read_bytes(like)
        old_text = Document(decode(before, source), source).text
        old = _read_back(old_text, source)
    except InputError as error:
        if exists and isinstance(error, NewerFormatError):
            raise
        before, text = b"", level_text(level)
    else:
        if exists and old == level:
            return
        text = revised_text(old_text, old, level)
    _read_back(text, source)
    data = encode(text, like=before)
    if len(data) > FILE_BYTES:
        raise SaveError(path, f"it would be larger than the limit of {FILE_BYTES >> 20} MB")
    write_atomically(path, data)


@lru_cache(maxsize=1)
def _read_back(text: str, source: str) -> Level:
    """Remembered, since the text that one save checks is the text that the next one revises."""
    return parse_level(text, source)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError as error:
        raise SaveError(path, error) from None
