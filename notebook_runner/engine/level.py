"""A level and the pieces drawn on it, as plain immutable values measured in cells.

x grows right and y grows up from the bottom-left cell.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, Literal, NamedTuple, get_args

Tool = Literal["platform", "wall", "ladder", "spring"]
Kind = Literal[Tool, "block", "spikes", "stain", "crumble", "key", "door", "blot"]
Facing = Literal["left", "right"]
Outcome = Literal["won", "lost"]
Ending = Literal[Outcome, "stuck"]

TOOLS: Final[tuple[Tool, ...]] = get_args(Tool)
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
WIDE_KINDS: Final = frozenset({"platform", "crumble", "block", "spikes", "stain", "door"})
"""The kinds whose `w` may exceed 1."""
TALL_KINDS: Final = frozenset({"wall", "ladder", "block", "spikes", "stain", "door"})
"""The kinds whose `h` may exceed 1."""

RULES: Final = 1
"""The version of the physics. It goes up when any stored solution could play differently."""
USUAL_SIZE: Final = (32, 20)
LARGEST_SIDE: Final = 256
SLOWEST_BLOT: Final = 0.1
FASTEST_BLOT: Final = 50.0


class Cell(NamedTuple):
    """One square of the ruling."""

    x: int
    y: int


class Start(NamedTuple):
    """Where he stands at tick 0, and which way he looks."""

    x: int
    y: int
    facing: Facing = "right"


class Piece(NamedTuple):
    """Something the player drew, dated by the tick at which it was drawn."""

    kind: Tool
    x: int
    y: int
    w: int = 1
    h: int = 1
    tick: int = 0


class Refusal(Enum):
    """Why a piece may not be drawn. Each value ends a sentence about the piece."""

    MISSHAPEN = "is no piece: check its kind, and that w, h and tick are whole and suit it"
    OFF_PAGE = "is off the page"
    IN_BLOCK = "lies in a block"
    IN_STAIN = "lies in a stain"
    OVERLAP = "overlaps another of its kind"
    TOOL_BANNED = "uses a tool that this level bans"
    TOOL_USED_UP = "is one more of its kind than this level allows"
    NO_INK = "needs more ink than is left"


class Element(NamedTuple):
    """Something the designer put on the page."""

    kind: Kind
    x: int
    y: int
    w: int = 1
    h: int = 1
    name: str = ""
    """Pairs a key with its doors."""
    path: tuple[Cell, ...] = ()
    """The cells that a blot visits, in straight lines, before it returns to its own."""
    speed: float = 2.0
    """A blot's pace in cells a second."""


class Box(NamedTuple):
    """One of the boxes that he can touch, as the X-ray shows it."""

    kind: str
    priority: int
    left: float
    bottom: float
    right: float
    top: float


@dataclass(frozen=True, kw_only=True)
class Level:
    """A page with its start, goal and allowance. Change one with `dataclasses.replace`."""

    size: tuple[int, int] = USUAL_SIZE
    start: Start
    goal: Cell
    elements: tuple[Element, ...] = ()
    ink: int | None = None
    """None for no limit."""
    tools: Mapping[Tool, int] = field(default_factory=dict)
    """The most pieces of each tool; any number of a tool that is not listed."""
    solution: tuple[Piece, ...] = ()
    rules: int = RULES
    id: str = ""
    title: str = ""
    author: str = ""
    note: str = ""
    draft: bool = False
    """A layout that is not yet a finished puzzle."""

    def __post_init__(self) -> None:
        # Pages are cached by the identity of `elements`, so a list must not stay a list.
        object.__setattr__(self, "elements", tuple(self.elements))
        object.__setattr__(self, "solution", tuple(self.solution))
