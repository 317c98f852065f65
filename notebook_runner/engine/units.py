"""The numbers of the physics. Lengths are in units, 256 to a cell; speeds in units a tick."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

CELL: Final = 256
CELL_BITS: Final = 8
HALF_CELL: Final = 128

TICKS_PER_SECOND: Final = 10
LONGEST_RUN: Final = 36_000
"""An hour of game time, after which he counts as stuck."""

HALF_WIDTH: Final = 64
HEIGHT: Final = 230

WALK_SPEED: Final = 96
CLIMB_SPEED: Final = 64
GRAVITY: Final = 64
JUMP_SPEED: Final = 160
SPRING_SPEED: Final = 384
FASTEST_FALL: Final = 320


def middle(cell: i64) -> i64:
    """The middle of a column or row, in units."""
    return cell * CELL + HALF_CELL


def size(value: i64) -> i64:
    """`abs`, which mypyc would call through Python objects."""
    return value if value >= 0 else -value
