"""What the pen has left on a page, and what one stroke did. Points are in cells, y up."""

from typing import NamedTuple, TypeAlias

from notebook_runner.engine.level import Piece, Refusal

Points: TypeAlias = tuple[tuple[float, float], ...]


class Inked(NamedTuple):
    piece: Piece
    handwriting: tuple[Points, ...] = ()
    """The strokes that made it, where they were drawn."""


class Pencilled(NamedTuple):
    """A stroke that is no piece, but may yet become part of a ladder."""

    points: Points
    tick: int = 0
    shown: bool = True
    """False for one that has faded."""


class Sheet(NamedTuple):
    inked: tuple[Inked, ...] = ()
    pencil: tuple[Pencilled, ...] = ()


class Result(NamedTuple):
    sheet: Sheet
    added: Inked | None = None
    removed: tuple[Inked, ...] = ()
    """The pieces that `added` took into itself, such as a ladder's rails."""
    reason: str = ""
    """For the player: why there is no piece, or a shorter one."""
    rail: bool = False
    """Whether a ladder may be under way."""
    meant: Piece | None = None
    """The piece that was read, before any trimming or refusal."""
    refusal: Refusal | None = None
    """The rule that kept all of it off the page, if one did."""
