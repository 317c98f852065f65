"""A level as TOML text: one key a line, one element a line."""

from dataclasses import replace
from typing import Any

from notebook_runner.engine.level import TALL_KINDS, TOOLS, WIDE_KINDS, Element, Level, Piece
from notebook_runner.storage.level_form import FORMAT, USUAL_SPEED
from notebook_runner.storage.rewriting import Value, rewrite, toml_value


def level_text(level: Level) -> str:
    """The whole file for a level."""
    return rewrite("", {}, _values(level))


def revised_text(text: str, old: Level, new: Level) -> str:
    """The text of level `old`, changed as little as will make it `new`."""
    if old.elements == new.elements:  # Spelling them all out is most of the work on a large page.
        old, new = replace(old, elements=()), replace(new, elements=())
    return rewrite(text, _values(old), _values(new))


def piece_fields(piece: Piece) -> dict[str, Any]:
    """A piece's keys as a `solution` has them."""
    return {**_shape(piece), "tick": piece.tick}


def _values(level: Level) -> dict[str, Value]:
    """Each key in the file's order; None for one that is left out."""
    singles = {
        "format": FORMAT,
        "rules": level.rules,
        "id": level.id or None,
        "title": level.title or None,
        "author": level.author or None,
        "note": level.note or None,
        "draft": level.draft or None,
        "size": tuple(level.size),
        "start": level.start._asdict(),
        "goal": level.goal._asdict(),
        "ink": level.ink,
        "tools": {tool: level.tools[tool] for tool in TOOLS if tool in level.tools} or None,
    }
    return {
        **{key: None if value is None else toml_value(value) for key, value in singles.items()},
        "elements": [toml_value(_element_fields(element)) for element in level.elements],
        "solution": [toml_value(piece_fields(piece)) for piece in level.solution] or None,
    }


def _shape(thing: Element | Piece) -> dict[str, Any]:
    fields = {"kind": thing.kind, "x": thing.x, "y": thing.y}
    if thing.w != 1 or (thing.kind in WIDE_KINDS and thing.kind not in TALL_KINDS):
        fields["w"] = thing.w
    if thing.h != 1 or (thing.kind in TALL_KINDS and thing.kind not in WIDE_KINDS):
        fields["h"] = thing.h
    return fields


def _element_fields(element: Element) -> dict[str, Any]:
    fields = _shape(element)
    if element.name:
        fields["name"] = element.name
    if element.path:
        fields["path"] = tuple(map(tuple, element.path))
    if element.kind == "blot" or element.speed != USUAL_SPEED:
        fields["speed"] = float(element.speed)
    return fields
