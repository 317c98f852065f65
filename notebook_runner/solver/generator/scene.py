"""The page while an architecture builds on it."""

from itertools import groupby

from notebook_runner.engine.level import USUAL_SIZE, Cell, Element, Kind

WIDTH, HEIGHT = USUAL_SIZE


class Scene:
    """Rock and stain are kept as cells, so that they can be heaped up and dug out in any order."""

    def __init__(self) -> None:
        self.rock: set[Cell] = set()
        self.stains: set[Cell] = set()
        self.fittings: list[Element] = []
        self.homes: list[Cell] = []
        """Where he might start."""
        self.spots: list[Cell] = []
        """Places worth a journey, for the flag or a key."""

    def fill(self, x: int, y: int, w: int = 1, h: int = 1) -> None:
        self.rock |= cells(x, y, w, h)

    def carve(self, x: int, y: int, w: int = 1, h: int = 1) -> None:
        self.rock -= cells(x, y, w, h)

    def stain(self, x: int, y: int, w: int = 1, h: int = 1) -> None:
        self.stains |= cells(x, y, w, h)

    def put(self, kind: Kind, x: int, y: int, w: int = 1, h: int = 1) -> None:
        """Add an element, less whatever of it is off the page."""
        if inside := cells(x, y, w, h):
            (left, bottom), (right, top) = min(inside), max(inside)
            self.fittings.append(Element(kind, left, bottom, right - left + 1, top - bottom + 1))

    def home(self, x: int, y: int) -> None:
        self.homes.append(Cell(x, y))

    def spot(self, x: int, y: int) -> None:
        self.spots.append(Cell(x, y))

    def covered_by(self, *kinds: Kind) -> set[Cell]:
        return {cell for each in self.fittings if each.kind in kinds for cell in cells(*each[1:5])}

    def footing(self) -> set[Cell]:
        """The clear cells that have a lasting floor."""
        floored = {Cell(x, y + 1) for x, y in self.rock} | self.covered_by("platform")
        clear = {cell for cell in floored - self.rock if cell.y < HEIGHT - 1}
        return clear - self.covered_by("spikes", "spring", "door", "ladder")

    def mirror(self) -> None:
        """Swap left and right."""
        self.rock = set(map(_mirrored, self.rock))
        self.stains = set(map(_mirrored, self.stains))
        self.homes = list(map(_mirrored, self.homes))
        self.spots = list(map(_mirrored, self.spots))
        self.fittings = [
            each._replace(x=WIDTH - each.x - (0 if each.kind == "wall" else each.w))
            for each in self.fittings
        ]

    def elements(self) -> tuple[Element, ...]:
        stains = _rectangles("stain", self.stains - self.rock)
        return (*_rectangles("block", self.rock), *stains, *self.fittings)


def cells(x: int, y: int, w: int = 1, h: int = 1) -> set[Cell]:
    """Those of a rectangle that are on the page."""
    columns, rows = range(max(x, 0), min(x + w, WIDTH)), range(max(y, 0), min(y + h, HEIGHT))
    return {Cell(column, row) for column in columns for row in rows}


def _mirrored(cell: Cell) -> Cell:
    return Cell(WIDTH - 1 - cell.x, cell.y)


def _rectangles(kind: Kind, area: set[Cell]) -> list[Element]:
    """Cut an area into strips, and join each strip to an equal one below it."""
    by_top: dict[tuple[int, int, int], Element] = {}
    for y in range(HEIGHT):
        x = 0
        for filled, strip in groupby((column, y) in area for column in range(WIDTH)):
            w = len(list(strip))
            if filled:
                below = by_top.pop((x, w, y), Element(kind, x, y, w, 0))
                by_top[x, w, y + 1] = below._replace(h=below.h + 1)
            x += w
    return sorted(by_top.values())
