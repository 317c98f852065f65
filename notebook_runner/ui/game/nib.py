"""The pen as the keyboard holds it: it moves a cell at a time, along the ruling."""

from notebook_runner.art import palette
from notebook_runner.art.hand import arc
from notebook_runner.art.marks import Mark, Point, Writing, strokes
from notebook_runner.engine.level import Cell, Level, Tool


class Nib:
    def __init__(self, level: Level) -> None:
        self.size = level.size
        self.cell = Cell(level.start.x, level.start.y)
        self.anchor: Cell | None = None
        """Where it was put down, while it is."""
        self.shown = False

    def put(self, point: Point) -> None:
        self.cell = self._on_page(round(point[0]), round(point[1]))

    def move(self, dx: int, dy: int) -> None:
        """Once it is down, a turn swings the line round its anchor: strokes are always straight."""
        x, y = self.cell
        if self.anchor:
            x, y = (x, self.anchor.y) if dx else (self.anchor.x, y)
        self.cell = self._on_page(x + dx, y + dy)

    def point(self, tool: Tool | None) -> Point:
        return _point_of(self.cell, tool)

    def stroke(self, tool: Tool | None) -> list[Point]:
        """From the anchor to here."""
        (x0, y0), (x1, y1) = _point_of(self.anchor or self.cell, tool), self.point(tool)
        if tool == "spring":
            return [(x1, y1 - 0.3), (x1, y1 + 0.3)]
        return [(x0 + (x1 - x0) * n / 8, y0 + (y1 - y0) * n / 8) for n in range(9)]

    def marks(self, tool: Tool | None, erasing: bool) -> list[Mark]:
        x, y = self.point(tool)
        verb = "erase" if erasing else "lift" if self.anchor else "draw"
        return [
            strokes(arc(0.24, count=13) + (x, y), 0.07, palette.BLUE),  # noqa: RUF005
            Writing(f"Enter to {verb}", x, y - 0.85, 0.5, palette.BLUE, "center"),
        ]

    def _on_page(self, x: int, y: int) -> Cell:
        return Cell(min(max(x, 0), self.size[0]), min(max(y, 0), self.size[1]))


def _point_of(cell: Cell, tool: Tool | None) -> Point:
    """Lines lie on the ruling; ladders and springs stand between its lines."""
    return cell.x + 0.5 * (tool in ("ladder", "spring")), cell.y + 0.35 * (tool == "spring")
