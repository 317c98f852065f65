"""The game's colours and pictures. Each picture is 20 x 20 palette indexes."""

from collections.abc import Iterable
from random import Random
from typing import Final, Self

COLOURS: Final = {
    "night": (28, 24, 44),
    "sky": (148, 208, 240),
    "haze": (208, 232, 248),
    "white": (252, 252, 248),
    "grass": (112, 192, 72),
    "leaf": (64, 148, 68),
    "pine": (36, 100, 60),
    "soil": (140, 92, 56),
    "peat": (108, 68, 44),
    "tan": (216, 164, 100),
    "fox": (228, 112, 48),
    "red": (204, 52, 56),
    "gold": (252, 208, 72),
    "plum": (112, 56, 112),
    "cave": (48, 44, 76),
    "dusk": (64, 60, 100),
    "slate": (100, 104, 140),
    "stone": (152, 156, 176),
    "mist": (192, 196, 208),
    "aqua": (104, 228, 220),
}
INDEXES: Final = {name: index for index, name in enumerate(COLOURS)} | {"clear": 255}


class Picture:
    """Every stroke returns the picture, so that one reads as a list of strokes."""

    def __init__(self, colour: str = "clear") -> None:
        self.pixels = bytearray([INDEXES[colour]]) * 400

    def dots(self, colour: str, spots: Iterable[tuple[int, int]]) -> Self:
        for x, y in spots:
            if 0 <= x < 20 and 0 <= y < 20:
                self.pixels[20 * y + x] = INDEXES[colour]
        return self

    def box(self, colour: str, x: int, y: int, w: int, h: int) -> Self:
        return self.dots(colour, ((x + dx, y + dy) for dx in range(w) for dy in range(h)))

    def oval(self, colour: str, x: float, y: float, wide: float, tall: float) -> Self:
        """By its middle and its two radii."""
        cells = ((column, row) for column in range(20) for row in range(20))
        inside = (c for c in cells if ((c[0] - x) / wide) ** 2 + ((c[1] - y) / tall) ** 2 <= 1)
        return self.dots(colour, inside)

    def spike(self, colour: str, x: int, tip: int, base: int) -> Self:
        way = 1 if base > tip else -1
        for step, y in enumerate(range(tip, base + way, way)):
            self.box(colour, x - step // 4, y, 1 + 2 * (step // 4), 1)
        return self

    def flecks(self, colour: str, number: int, seed: int, w: int = 2, h: int = 1) -> Self:
        chance = Random(seed).random
        for _ in range(number):
            self.box(colour, int(chance() * (21 - w)), int(chance() * (21 - h)), w, h)
        return self


def soil() -> Picture:
    return Picture("soil").flecks("peat", 9, 1, 3, 2).flecks("tan", 3, 2)


def turf() -> Picture:
    picture = soil()
    for x in range(2, 20, 5):
        picture.oval("pine", x, 5, 3, 3).oval("leaf", x, 4, 3, 2.5)
    return picture.box("grass", 0, 0, 20, 4)


def rock(mossy: bool = False) -> Picture:
    picture = Picture("night")
    for x, y, wide in ((5, 4, 6), (15, 5, 4.6), (0, 14, 5), (20, 14, 5), (10, 15, 5.4)):
        picture.oval("dusk", x, y, wide, 5).oval("slate", x - 0.5, y - 1, wide - 1, 3.8)
    return picture.box("pine", 0, 0, 20, 4).box("leaf", 0, 0, 20, 2) if mossy else picture


def bricks(face: str, mortar: str) -> Picture:
    picture = Picture(face)
    for row in range(4):
        picture.box(mortar, 0, 5 * row + 4, 20, 1)
        for x in (0, 10):
            picture.box(mortar, x + 5 * (row % 2), 5 * row, 1, 4)
    return picture


def sky() -> Picture:
    return Picture("sky")


def cave() -> Picture:
    return Picture("cave").flecks("dusk", 3, 5)


def hall() -> Picture:
    return bricks("dusk", "cave")


def cloud(half: int) -> Picture:
    picture, left = sky(), -20 * half
    for x, y, radius in ((9, 13, 5), (18, 9, 7), (27, 11, 6), (33, 14, 4)):
        picture.oval("white", left + x, y, radius + 1, radius)
    return picture.box("haze", left + 6, 16, 30, 2).box("sky", 0, 18, 20, 2)


def leaves() -> Picture:
    return Picture("leaf").flecks("pine", 10, 3, 3, 2).flecks("grass", 9, 4, 3, 1)


def trunk() -> Picture:
    return sky().box("soil", 3, 0, 14, 20).box("peat", 13, 0, 4, 20).box("peat", 7, 3, 1, 9)


def flowers() -> Picture:
    picture = sky()
    for x, y, colour in ((4, 12, "red"), (10, 14, "white"), (16, 11, "plum")):
        picture.box("leaf", x, y, 1, 9).oval(colour, x, y, 2.2, 2.2).box("gold", x, y, 1, 1)
    return picture


def crystals() -> Picture:
    return cave().spike("slate", 14, 11, 19).spike("aqua", 8, 6, 19).box("white", 8, 9, 1, 6)


def torch() -> Picture:
    lit = hall().oval("slate", 9.5, 7, 7, 7).box("peat", 9, 10, 2, 8)
    return lit.oval("fox", 9.5, 7, 3, 4.5).oval("gold", 9.5, 8, 1.6, 2.6)


def window() -> Picture:
    pane = hall().oval("sky", 9.5, 7, 6, 6).box("sky", 4, 7, 12, 11)
    return pane.box("night", 9, 2, 2, 16).box("stone", 2, 18, 16, 2)


def plank(behind: Picture) -> Picture:
    return behind.box("tan", 0, 0, 20, 4).box("peat", 0, 4, 20, 1).box("soil", 19, 0, 1, 4)


def ladder(behind: Picture) -> Picture:
    for y in range(2, 20, 5):
        behind.box("soil", 4, y, 12, 2)
    return behind.box("tan", 3, 0, 2, 20).box("tan", 15, 0, 2, 20)


def thorns(behind: Picture, colour: str) -> Picture:
    for x, tip in ((3, 7), (10, 3), (16, 6)):
        behind.spike(colour, x, tip, 19).box("white", x, tip, 1, 2)
    return behind


def lava() -> Picture:
    glow = Picture("red").flecks("fox", 8, 6, 4, 2).box("fox", 0, 0, 20, 5)
    return glow.oval("gold", 5, 0, 5, 2.5).oval("gold", 15, 0, 4, 1.6)


def steam() -> Picture:
    return cave().oval("slate", 7, 5, 5, 4).oval("stone", 12, 14, 5, 4).flecks("white", 6, 7, 1, 3)


def acorn(behind: Picture) -> Picture:
    nut = behind.oval("tan", 9.5, 11, 4, 5.5).oval("peat", 9.5, 7, 5.4, 2.6)
    return nut.box("peat", 9, 2, 2, 3).box("white", 7, 11, 1, 2)


def key() -> Picture:
    bow = cave().oval("gold", 5, 10, 4, 4).oval("cave", 5, 10, 1.6, 1.6)
    return bow.box("gold", 8, 9, 10, 2).box("gold", 13, 11, 2, 3).box("gold", 16, 11, 2, 4)


def door() -> Picture:
    boards = Picture("soil").box("peat", 6, 0, 1, 20).box("peat", 13, 0, 1, 20)
    banded = boards.box("stone", 0, 2, 20, 2).box("stone", 0, 16, 20, 2)
    return banded.oval("gold", 9.5, 10, 3, 3.5).box("night", 9, 9, 2, 3)


def flag(behind: Picture) -> Picture:
    for row in range(9):
        behind.box("red", 6, 1 + row, 12 - 2 * abs(row - 4), 1)
    return behind.box("white", 4, 0, 2, 20)


def bee(wings_up: bool) -> Picture:
    body = Picture().oval("white", 10, 4 if wings_up else 7, 3, 4).oval("gold", 10, 12, 7, 4.6)
    return body.box("night", 9, 8, 2, 9).box("night", 13, 9, 2, 7).box("night", 5, 11, 2, 2)


def bat(wings_up: bool) -> Picture:
    y = 6 if wings_up else 12
    wings = Picture().oval("plum", 4, y, 4.4, 3).oval("plum", 15, y, 4.4, 3)
    ears = wings.oval("plum", 9.5, 10, 4, 4.6).spike("plum", 7, 3, 7).spike("plum", 12, 3, 7)
    return ears.box("gold", 7, 8, 2, 2).box("gold", 11, 8, 2, 2)


def squirrel() -> Picture:
    tail = Picture().oval("soil", 4, 9, 4, 7).oval("fox", 11, 14, 4.6, 5.4)
    head = tail.oval("fox", 14, 7, 4, 3.4).spike("fox", 12, 1, 5).oval("white", 13, 15, 2, 3.4)
    return head.box("night", 15, 6, 1, 2)
