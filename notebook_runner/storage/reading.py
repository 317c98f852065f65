"""TOML text into a typed form, or a message that names the file, the line and the cause."""

import re
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from notebook_runner.errors import InputError
from notebook_runner.storage import limits
from notebook_runner.storage.faults import Fault, explain, place_name, shorten
from notebook_runner.storage.files import NewerFormatError, decode, read_bytes
from notebook_runner.storage.outline import TOKEN, Outline, Place

Form = TypeVar("Form", bound=msgspec.Struct)

CHOICE_KEYS = ("kind", "facing")
"""Keys whose values are words of the format, and so may be typed in any case."""


class Document:
    """One TOML text, and the name by which messages call it."""

    def __init__(self, text: str, source: Path | str) -> None:
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.source = source

    @classmethod
    def open(cls, path: Path) -> "Document":
        return cls(decode(read_bytes(path), path), path)

    def read(self, form: type[Form], version: int) -> Form:
        """The text as a Struct whose file format is at most `version`."""
        table = self._fold_case(self._parse(), ())
        found = table.get("format")
        if type(found) is int and version < found <= limits.NUMBER:
            raise NewerFormatError(self.source, found, version)
        try:
            return msgspec.convert(table, form)
        except msgspec.ValidationError as error:
            raise self.error(explain(str(error), table, form)) from None

    def error(self, fault: Fault) -> InputError:
        line = Outline(self.text).line(fault.place)
        where = f"{self.source}, line {line}" if line else f"{self.source}"
        return InputError(": ".join(filter(None, (where, place_name(fault.place), fault.cause))))

    def _parse(self) -> dict[str, Any]:
        too_deep = InputError(f"{self.source}: is nested more than {limits.NESTING} deep")
        if _has_endless_key(self.text):
            raise too_deep
        try:
            return tomli.loads(self.text)
        except RecursionError:
            raise too_deep from None
        except ValueError as error:
            cause, _, place = str(error).removesuffix(")").partition(" (at ")
            if place == "end of document":
                place = f"line {self.text.rstrip().count(chr(10)) + 1}"
            where = f"{self.source}, {place}" if place else self.source
            cause = shorten(cause, 100) + self._lookalike(place)
            raise InputError(f"{where}: not valid TOML: {cause}") from None

    def _lookalike(self, place: str) -> str:
        """Names the curly quote or no-break space at a syntax error, since the eye cannot."""
        if found := re.fullmatch(r"line (\d+), column (\d+)", place):
            char = self.text.split("\n")[int(found[1]) - 1][int(found[2]) - 1 :][:1]
            if not char.isascii():
                return f" (a {unicodedata.name(char, 'stray character').lower()})"
        return ""

    def _fold_case(self, value: Any, place: Place) -> Any:
        if len(place) > limits.NESTING:
            raise InputError(f"{self.source}: is nested more than {limits.NESTING} deep")
        if type(value) is list:
            return [self._fold_case(item, (*place, index)) for index, item in enumerate(value)]
        if type(value) is not dict:
            return value
        folded: dict[str, Any] = {}
        for written, item in value.items():
            key = written.lower()
            if key in folded:
                raise InputError(f"{self.source}: {place_name((*place, key))} is given twice")
            if type(item) is str and key in CHOICE_KEYS:
                folded[key] = item.strip().lower()
            else:
                folded[key] = item if type(item) is int else self._fold_case(item, (*place, key))
        return folded


def _has_endless_key(text: str) -> bool:
    """Whether a key has thousands of dots, over which tomli would spend gigabytes."""
    most = 8 * limits.NESTING
    if any(line.count(".") > most for line in text.split("\n")):
        dots = 0
        for token in TOKEN.findall(text):
            if token[0] not in "\"'#":
                dots = 0 if token in "[]{},=\n" else dots + token.count(".")
            if dots > most:
                return True
    return False
