"""The pages that are timed. On each he runs the same course for ever, so they can be compared."""

from dataclasses import replace
from functools import cache
from random import Random

from notebook_runner.bench.random_pages import random_element
from notebook_runner.engine.level import USUAL_SIZE, Cell, Element, Level, Start

ROW = 4
TOP = 14
"""He stays in the rows from `ROW` to below this, and in the usual page's columns."""
COURSE = (
    Element("platform", 1, ROW, w=10),
    Element("platform", 13, ROW, w=17),
    Element("wall", 1, ROW, h=9),
    Element("wall", 30, ROW, h=9),
    Element("ladder", 5, ROW, h=3),
    Element("spring", 21, ROW),
)
"""Walking, a gap, a ladder, a spring and two turns: every state that he can be in."""
SIZES = {20: USUAL_SIZE, 200: (100, 64), 1_000: (100, 100), 10_000: (256, 256)}


@cache
def course(elements: int) -> Level:
    """The course, on a page that has so many elements in all."""
    size, random = SIZES[elements], Random(elements)
    found = list(COURSE)
    while len(found) < elements:
        element = random_element(random, size)
        if element.y > TOP or element.x > USUAL_SIZE[0]:
            found.append(element)
    return Level(size=size, start=Start(2, ROW), goal=Cell(0, 0), elements=tuple(found))


@cache
def crowded() -> Level:
    """The course with 10,000 elements packed round it: under his feet, overhead and in his way."""
    random = Random(1)
    found = list(COURSE)
    while len(found) < 10_000:
        x = random.randrange(1, 30)
        found += [
            Element("stain", x, random.randrange(ROW, TOP)),
            Element(random.choice(("block", "spikes")), x, random.choice((ROW - 2, TOP - 3))),
            Element(random.choice(("spikes", "key")), x, ROW - 1),
        ]
    return replace(course(20), elements=tuple(found[:10_000]))


@cache
def patrolled() -> Level:
    """The course with 200 blots, which pass just under his feet and over his head."""
    random = Random(2)
    blots = []
    for _ in range(200):
        x, y = random.randrange(26), random.choice((ROW - 2, ROW - 1, TOP - 3))
        stop = Cell(x + random.randint(2, 6), y)
        blots.append(Element("blot", x, y, path=(stop,), speed=random.randint(1, 6)))
    return replace(course(20), elements=(*COURSE, *blots))
