"""TOML text into a typed form, or a message that names the file, the line and the cause."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
import tomli

from notebook_runner.errors import InputError
from notebook_runner.storage import limits
from notebook_runner.storage.files import NewerFormatError, decode, read_bytes
from notebook_runner.storage.outline import TOKEN, Outline, Place

Form = TypeVar("Form", bound=msgspec.Struct)

CHOICE_KEYS = ("kind", "facing")
"""Keys whose values are words of the format, and so may be typed in any case."""
TYPE_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [ ]",
    "object": "a table in { }",
}


class Fault(NamedTuple):
    place: Place
    cause: str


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
            raise self.error(_explain(str(error), table, form)) from None

    def error(self, fault: Fault) -> InputError:
        line = Outline(self.text).line(fault.place)
        where = f"{self.source}, line {line}" if line else f"{self.source}"
        return InputError(": ".join(filter(None, (where, _name(fault.place), fault.cause))))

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
            cause = _shorten(cause, 100) + self._lookalike(place)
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
                raise InputError(f"{self.source}: {_name((*place, key))} is given twice")
            if type(item) is str and key in CHOICE_KEYS:
                folded[key] = item.strip().lower()
            else:
                folded[key] = item if type(item) is int else self._fold_case(item, (*place, key))
        return folded


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likeliest meaning, or else all of them."""
    from difflib import get_close_matches

    choices = list(choices)
    near = get_close_matches(word[:40], choices, n=1)
    near = near or [choice for choice in choices if word in (_LONG_FORMS.get(choice) or ())]
    return f'did you mean "{near[0]}"?' if near else f"use one of {', '.join(choices)}"


_LONG_FORMS: Mapping[str, tuple[str, ...]] = {
    "w": ("width",),
    "h": ("height",),
    "kind": ("type",),
    "title": ("name",),
    "platform": ("floor",),
}


def _has_endless_key(text: str) -> bool:
    """Whether a key has thousands of dots, over which tomli would spend gigabytes."""
    for line in text.split("\n"):
        if line.count(".") > 8 * limits.NESTING:
            dots = 0
            for token in TOKEN.findall(line):
                if token[0] not in "\"'#":
                    dots = 0 if token in "[]{},=" else dots + token.count(".")
                if dots > 8 * limits.NESTING:
                    return True
    return False


def _explain(message: str, table: dict[str, Any], form: type[msgspec.Struct]) -> Fault:
    """One of msgspec's messages, in a designer's words."""
    located = re.fullmatch(r"(.*) - at `\$([\w.\[\]]*)`", message, re.DOTALL)
    cause, way = located.groups() if located else (message, "")
    place: Place = tuple(int(s) if s.isdigit() else s for s in re.findall(r"\w+", way))
    value: Any = table
    for step in place:
        value = value[step]
    if cause.startswith("Object contains unknown field"):
        known = _words_at(form, place)
        key = next(key for key in value if key not in known)
        return Fault((*place, key), f"unknown key; {suggestion(key, known)}")
    if cause.startswith("Object missing required field"):
        return Fault(place, f'"{cause.split("`")[1]}" is missing')
    if cause.startswith("Invalid enum value") and isinstance(value, str):
        hint = suggestion(value, _words_at(form, place))
        return Fault(place, f'unknown {place[-1]} "{_shorten(value)}"; {hint}')
    cause = re.sub(r"`([\w| ]+)`", _type_words, cause).replace("Expected", "expected")
    return Fault(place, cause.replace(">=", "of at least").replace("<=", "of at most"))


def _type_words(quoted: re.Match[str]) -> str:
    names = [name for name in quoted[1].split(" | ") if name != "null"]
    return " or ".join(TYPE_WORDS.get(name, name) for name in names)


def _words_at(form: type[msgspec.Struct], place: Place) -> list[str]:
    """The keys, or the choices, that a form allows at a place."""
    from msgspec import inspect

    kind: Any = inspect.type_info(form)
    for step in place:
        if isinstance(step, int):
            kind = kind.item_type
        else:
            kind = next(field.type for field in kind.fields if field.name == step)
        if isinstance(kind, inspect.UnionType):
            kind = next(each for each in kind.types if isinstance(each, inspect.StructType))
    if isinstance(kind, inspect.LiteralType):
        return [str(value) for value in kind.values]
    return [field.name for field in kind.fields]


def _name(place: Place) -> str:
    """A place as a designer would count it, such as "elements #4, kind"."""
    steps = (f" #{s + 1}" if isinstance(s, int) else f", {_shorten(s)}" for s in place)
    return "".join(steps).removeprefix(", ")


def _shorten(text: str, most: int = 40) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in text[:most])
    return shown + "..." * (len(text) > most)
