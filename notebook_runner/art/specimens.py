"""Elements drawn by themselves, away from any level, for legends and tool buttons."""

from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.marks import Mark, placed
from notebook_runner.art.scene import restless
from notebook_runner.art.terrain import scenery
from notebook_runner.engine.level import Cell, Element, Kind, Level, Start


def specimen(*elements: Element) -> list[Mark]:
    """Some elements of a page's bottom left corner, just as the game draws them."""
    level = Level(start=Start(0, 0), goal=Cell(0, 0), elements=elements)
    return scenery(level) + fixtures(level) + restless(level, (), 0)


def one_cell(kind: Kind, size: float = 1.0) -> list[Mark]:
    """A single element, with the middle of its cell at (0, 0)."""
    return placed(specimen(Element(kind, 0, 0)), -size / 2, -size / 2, size)
