"""The files that the game keeps for itself, which two games may share and a crash may damage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Generic, TypeVar

import msgspec

from notebook_runner.errors import InputError
from notebook_runner.storage.files import (
    NewerFormatError,
    SaveError,
    unused_path,
    write_atomically,
)

Form = TypeVar("Form", bound=msgspec.Struct)

LOCK_SECONDS: Final = 3


class Versioned(msgspec.Struct):
    format: int


class Record(Generic[Form]):
    """One file. Trouble with it never stops the game: it is told in `notices` instead."""

    def __init__(self, path: Path, form: type[Form], version: int, notices: list[str]) -> None:
        self.path = path
        self.form = form
        self.version = version
        self.notices = notices

    def read(self) -> Form | None:
        """What the file holds; None if it is absent, damaged, unreadable or too new."""
        try:
            try:
                return self._read()
            except _DamageError:
                with self._locked():
                    return self._read_or_set_aside()
        except InputError as error:
            self._tell(str(error))
            return None

    def update(self, change: Callable[[Form | None], Form | None]) -> bool:
        """Apply a change to what the file holds right now; None removes it. True if saved."""
        try:
            with self._locked():
                old = self._read_or_set_aside()
                new = change(old)
                if new is None:
                    self.path.unlink(missing_ok=True)
                elif new != old:
                    write_atomically(self.path, self.encode(new))
        except InputError as error:
            self._tell(str(error))
            return False
        return True

    def decode(self, data: bytes) -> Form:
        found = msgspec.json.decode(data, type=Versioned).format
        if found > self.version:
            raise NewerFormatError(self.path, found, self.version)
        return msgspec.json.decode(data, type=self.form)

    def encode(self, value: Form) -> bytes:
        return msgspec.json.encode(value) + b"\n"

    def _read(self) -> Form | None:
        try:
            return self.decode(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read: {error.strerror}") from None
        except NewerFormatError:
            raise
        except InputError as error:
            raise _DamageError(str(error)) from None
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            raise _DamageError(f"{self.path}: is damaged") from None

    def _read_or_set_aside(self) -> Form | None:
        try:
            return self._read()
        except _DamageError as damage:
            aside = unused_path(self.path.parent, f"{self.path.name}.damaged")
            self.path.rename(aside)
            self._tell(f"{damage}. It was set aside as {aside.name}.")
            return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # Only saving needs it, and it is slow enough to delay the first frame.
        from filelock import FileLock, Timeout

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(".lock"), timeout=LOCK_SECONDS):
                yield
        except Timeout:
            raise SaveError(self.path, "another game is busy with it") from None
        except OSError as error:
            raise SaveError(self.path, error) from None
        except UnicodeEncodeError:
            raise SaveError(self.path, "it names a file whose name is not Unicode") from None

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


class _DamageError(Exception):
    """The file is there but makes no sense."""
