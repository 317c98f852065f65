"""The words and numbers of a level that the designer types in the margin."""

from collections.abc import Callable
from typing import NamedTuple

from notebook_runner.art.marks import Region
from notebook_runner.editing import edits
from notebook_runner.editing.draft import RefusedError, Revision
from notebook_runner.engine.level import TOOLS, Tool

MOST_DIGITS = 6


class Particular(NamedTuple):
    label: str
    read: Callable[[Revision], str]
    write: Callable[[Revision, str], Revision]
    """Raises RefusedError for text that it cannot take."""
    blank: str = ""
    """What no text stands for."""
    live: bool = True
    """Whether it takes effect key by key. A page's size must not: "40" begins with "4"."""


def _whole(text: str) -> int | None:
    text = text.strip()
    if text and not (text.isdecimal() and len(text) <= MOST_DIGITS):
        raise RefusedError("That takes a whole number.")
    return int(text) if text else None


def _shown(number: float | None) -> str:
    return "" if number is None else f"{number:g}"


def _words(key: str, blank: str) -> Particular:
    return Particular(
        key.title(),
        lambda revision: getattr(revision.level, key),
        lambda revision, text: edits.amended(revision, **{key: text.strip()}),
        blank,
    )


def _cap(tool: Tool) -> Particular:
    def write(revision: Revision, text: str) -> Revision:
        caps = {**revision.level.tools, tool: _whole(text)}
        return edits.amended(revision, tools={t: n for t, n in caps.items() if n is not None})

    return Particular(
        f"{tool.title()}s", lambda now: _shown(now.level.tools.get(tool)), write, "any"
    )


def _side(label: str, axis: int) -> Particular:
    def write(revision: Revision, text: str) -> Revision:
        size = list(revision.level.size)
        size[axis] = _whole(text) or 0
        return edits.reframed(revision, Region(0, 0, *size))

    return Particular(label, lambda now: str(now.level.size[axis]), write, live=False)


def _write_speed(revision: Revision, text: str) -> Revision:
    assert revision.only
    index, blot = revision.only
    try:
        return edits.changed(revision, index, blot._replace(speed=float(text.replace(",", "."))))
    except ValueError:
        raise RefusedError("That takes a number, such as 2.5.") from None


TITLE = _words("title", "untitled")
AUTHOR = _words("author", "your name")
NOTE = _words("note", "a line for the player")
INK = Particular(
    "Ink",
    lambda now: _shown(now.level.ink),
    lambda now, text: edits.amended(now, ink=_whole(text)),
    "any",
)
CAPS = tuple(map(_cap, TOOLS))
WIDTH, HEIGHT = _side("Width", 0), _side("Height", 1)
SPEED = Particular(
    "Cells a second", lambda now: _shown(now.only[1].speed if now.only else None), _write_speed
)
"""Of the selected blot."""
