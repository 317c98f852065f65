"""The keys of a level file, and their meaning as a Level.

Files are decoded into these plain Structs first: msgspec can then say where a value is wrong.
"""

import unicodedata
from typing import Annotated, Final

from msgspec import Meta, Struct, field, structs

from notebook_runner.engine.level import (
    LARGEST_SIDE,
    RULES,
    TOOLS,
    USUAL_SIZE,
    Cell,
    Element,
    Facing,
    Kind,
    Level,
    Piece,
    Start,
    Tool,
)
from notebook_runner.storage import limits

FORMAT: Final = 1
USUAL_SPEED: Final = Element("blot", 0, 0).speed

Number = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Version = Annotated[int, Meta(ge=1, le=limits.NUMBER)]
Side = Annotated[int, Meta(ge=1, le=LARGEST_SIDE)]
Text = Annotated[str, Meta(max_length=limits.LETTERS)]


class CellForm(Struct, forbid_unknown_fields=True):
    x: Number
    y: Number


class StartForm(CellForm):
    facing: Facing = "right"


class ToolsForm(Struct, forbid_unknown_fields=True):
    platform: Count | None = None
    wall: Count | None = None
    ladder: Count | None = None
    spring: Count | None = None


class PieceForm(Struct, forbid_unknown_fields=True, omit_defaults=True):
    kind: Tool
    x: Number
    y: Number
    w: Number = 1
    h: Number = 1
    tick: Number = 0

    def piece(self) -> Piece:
        return Piece(*structs.astuple(self))


class ElementForm(Struct, forbid_unknown_fields=True):
    kind: Kind
    x: Number
    y: Number
    w: Number = 1
    h: Number = 1
    name: Text = ""
    path: tuple[tuple[Number, Number] | CellForm, ...] = ()
    speed: float = USUAL_SPEED

    def element(self, spellings: dict[str, str]) -> Element:
        """`spellings` gathers the names met so far, so that a "Red" key opens a "red" door."""
        path = tuple(Cell(*c) if isinstance(c, tuple) else Cell(c.x, c.y) for c in self.path)
        name = self.name and spellings.setdefault(plain_name(self.name), self.name)
        return Element(self.kind, self.x, self.y, self.w, self.h, name, path, self.speed)


class LevelForm(Struct, forbid_unknown_fields=True):
    start: StartForm
    goal: CellForm
    format: Version = FORMAT
    rules: Version = RULES
    id: Text = ""
    title: Text = ""
    author: Text = ""
    note: Text = ""
    draft: bool = False
    size: tuple[Side, Side] = USUAL_SIZE
    ink: Count | None = None
    tools: ToolsForm = field(default_factory=ToolsForm)
    elements: Annotated[list[ElementForm], Meta(max_length=limits.ELEMENTS)] = []
    solution: Annotated[list[PieceForm], Meta(max_length=limits.PIECES)] = []

    def level(self) -> Level:
        spellings: dict[str, str] = {}
        caps = structs.asdict(self.tools)
        return Level(
            size=self.size,
            start=Start(self.start.x, self.start.y, self.start.facing),
            goal=Cell(self.goal.x, self.goal.y),
            elements=tuple(form.element(spellings) for form in self.elements),
            ink=self.ink,
            tools={tool: caps[tool] for tool in TOOLS if caps[tool] is not None},
            solution=tuple(form.piece() for form in self.solution),
            rules=self.rules,
            id=self.id,
            title=self.title,
            author=self.author,
            note=self.note,
            draft=self.draft,
        )


def plain_name(name: str) -> str:
    """A name without the differences that a reader would not count: case and accents' encoding."""
    return unicodedata.normalize("NFC", name).strip().casefold()
