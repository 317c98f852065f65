"""What is wrong with a value in a file, and where, in a designer's words."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from notebook_runner.storage.outline import Place

TYPE_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [ ]",
    "object": "a table in { }",
}
LONG_FORMS: Mapping[str, tuple[str, ...]] = {
    "w": ("width",),
    "h": ("height",),
    "kind": ("type",),
    "title": ("name",),
    "platform": ("floor",),
}


class Fault(NamedTuple):
    place: Place
    cause: str


def explain(message: str, table: dict[str, Any], form: type[msgspec.Struct]) -> Fault:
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
        return Fault((*place, key), f"unknown key; {_suggestion(key, known)}")
    if cause.startswith("Object missing required field"):
        return Fault(place, f'"{cause.split("`")[1]}" is missing')
    if cause.startswith("Invalid enum value") and isinstance(value, str):
        hint = _suggestion(value, _words_at(form, place))
        return Fault(place, f'unknown {place[-1]} "{shorten(value)}"; {hint}')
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


def _suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likeliest meaning, or else all of them."""
    from difflib import get_close_matches

    choices = list(choices)
    near = get_close_matches(word[:40], choices, n=1)
    near = near or [choice for choice in choices if word in (LONG_FORMS.get(choice) or ())]
    return f'did you mean "{near[0]}"?' if near else f"use one of {', '.join(choices)}"


def place_name(place: Place) -> str:
    """A place as a designer would count it, such as "elements #4, kind"."""
    steps = (f" #{s + 1}" if isinstance(s, int) else f", {shorten(s)}" for s in place)
    return "".join(steps).removeprefix(", ")


def shorten(text: str, most: int = 40) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in text[:most])
    return shown + "..." * (len(text) > most)
