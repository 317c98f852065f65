"""Seeded random pages, for benchmarks and for testing claims that must hold on any page."""

from dataclasses import replace
from random import Random

from notebook_runner.engine.legality import ink_used, refusal
from notebook_runner.engine.level import (
    TALL_KINDS,
    TOOLS,
    USUAL_SIZE,
    WIDE_KINDS,
    Cell,
    Element,
    Kind,
    Level,
    Piece,
    Start,
)
from notebook_runner.engine.run import Run
from notebook_runner.engine.units import CELL
from notebook_runner.solver.dating import wins

MIX: dict[Kind, int] = {
    "platform": 12, "wall": 5, "ladder": 3, "spring": 2, "block": 6, "spikes": 2, "stain": 1,
    "crumble": 2, "key": 1, "door": 1,
}  # fmt: skip


def random_page(
    seed: int,
    size: tuple[int, int] = USUAL_SIZE,
    elements: int = 24,
    *,
    blots: int = 0,
    enclosed: bool = False,
) -> Level:
    """Scattered elements, with a floor under the start and nothing solid on start or goal."""
    random = Random(seed)
    width, height = size
    start = Start(
        random.randrange(width), random.randrange(height), random.choice(("left", "right"))
    )
    goal = Cell(random.randrange(width), random.randrange(height))
    found = [Element("platform", start.x, start.y)]
    if enclosed:
        found += [Element("platform", 0, 0, w=width)]
        found += [Element("wall", x, 0, h=height) for x in (0, width)]
    while len(found) < elements:
        element = random_element(random, size)
        if not any(_covers(element, cell[0], cell[1]) for cell in (start, goal)):
            found.append(element)
    for _ in range(blots):
        x, y = random.randrange(width), random.randrange(height)
        stop = Cell(
            min(x + random.randint(1, 6), width - 1), min(y + random.randint(0, 2), height - 1)
        )
        found.append(Element("blot", x, y, path=(stop,), speed=random.choice((2, 4, 5))))
    return Level(size=size, start=start, goal=goal, elements=tuple(found))


def planted_page(seed: int, pieces: int) -> Level:
    """A usual page whose solution has so many pieces, each of them needed, and just their ink."""
    random = Random(seed)
    while True:
        level = random_page(random.getrandbits(48), enclosed=random.random() < 0.3)
        drawn: list[Piece] = []
        for _ in range(40):
            if len(drawn) < pieces:
                drawn += _piece_on_his_way(random, level, drawn)
        trail = _trail(level, drawn)
        if len(drawn) < pieces or not trail:
            continue
        level = replace(level, goal=random.choice(trail[-12:]), ink=ink_used(drawn))
        fewer = ([other for other in drawn if other != piece] for piece in drawn)
        if wins(level, drawn) and not any(wins(level, some) for some in (*fewer, [])):
            return replace(level, solution=tuple(drawn))


def _piece_on_his_way(random: Random, level: Level, drawn: list[Piece]) -> list[Piece]:
    trail = _trail(level, drawn)
    if not trail:
        return []
    x, y = random.choice(trail[len(trail) // 2 :])
    kind, length = random.choice(TOOLS), random.randint(1, 5)
    piece = Piece(
        kind, x, y, length if kind in WIDE_KINDS else 1, length if kind in TALL_KINDS else 1
    )
    if refusal(level, drawn, piece) or set(_trail(level, [*drawn, piece])) <= set(trail):
        return []
    return [piece]


def _trail(level: Level, drawn: list[Piece]) -> list[Cell]:
    """The cells of the page that he visits, in the order of his first visits."""
    cells = (Cell(runner.x // CELL, runner.y // CELL) for runner in Run(level, drawn).record(300))
    width, height = level.size
    return [cell for cell in dict.fromkeys(cells) if 0 <= cell.x < width and 0 <= cell.y < height]


def random_element(random: Random, size: tuple[int, int]) -> Element:
    kind = random.choices(list(MIX), list(MIX.values()))[0]
    x, y = random.randrange(size[0]), random.randrange(size[1])
    widest = 8 if kind not in TALL_KINDS else 3
    w = min(random.randint(1, widest), size[0] - x) if kind in WIDE_KINDS else 1
    h = min(random.randint(1, 3), size[1] - y) if kind in TALL_KINDS else 1
    return Element(kind, x, y, w, h, name=random.choice("ab") if kind in ("key", "door") else "")


def _covers(element: Element, x: int, y: int) -> bool:
    return element.x <= x < element.x + element.w and element.y <= y < element.y + element.h
