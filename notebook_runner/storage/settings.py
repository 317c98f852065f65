"""The user's settings, in a TOML file that they may also edit."""

from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import Meta, Struct, convert, structs

from notebook_runner.storage.files import data_folder, decode, encode
from notebook_runner.storage.level_form import Text, Version
from notebook_runner.storage.reading import Document
from notebook_runner.storage.records import Record
from notebook_runner.storage.rewriting import Value, rewrite, toml_value

FORMAT: Final = 1

Pixels = Annotated[int, Meta(ge=1, le=16_384)]


class Settings(Struct, forbid_unknown_fields=True, frozen=True):
    format: Version = FORMAT
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.6
    mute: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    window: tuple[Pixels, Pixels] = (1280, 800)
    show_path: bool = True
    """Whether his coming path is dotted."""
    author: Text = ""
    """The name that the editor puts on new levels."""


class SettingsFile(Record[Settings]):
    """The settings in force. Trouble with the file is told in `notices`, never raised."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__((folder or data_folder()) / "settings.toml", Settings, FORMAT, [])
        self._stored = b""
        self._unsaved: dict[str, Any] = {}
        self.current = self.read() or Settings()

    def change(self, **changes: Any) -> bool:
        """Change some settings and save those alone, so another game's changes stay."""
        self.current = convert(structs.asdict(self.current) | changes, Settings)
        self._unsaved |= {key: getattr(self.current, key) for key in changes}

        def merge(stored: Settings | None) -> Settings:
            if stored is None:
                self._stored = b""
            return structs.replace(stored or self.current, **self._unsaved)

        saved = self.update(merge)
        if saved:
            self._unsaved.clear()
        return saved

    def catch_up(self) -> bool:
        """Try again to save the changes that could not be saved. True if none is left."""
        return not self._unsaved or self.change()

    def decode(self, data: bytes) -> Settings:
        settings = self._document(data).read(Settings, FORMAT)
        self._stored = data
        return settings

    def encode(self, value: Settings) -> bytes:
        document = self._document(self._stored)
        old = _values(document.read(Settings, FORMAT)) if self._stored else {}
        return encode(rewrite(document.text, old, _values(value)), like=self._stored)

    def _document(self, data: bytes) -> Document:
        return Document(decode(data, self.path), self.path)


def _values(settings: Settings) -> dict[str, Value]:
    return {key: toml_value(value) for key, value in structs.asdict(settings).items()}
