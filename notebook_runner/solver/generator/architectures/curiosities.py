"""Scenes that are one large thing: a ship, a crane, balloons, toadstools and a bookcase."""

from itertools import pairwise

from notebook_runner.solver.generator.architectures import motifs
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.scene import WIDTH, Scene


def ship(scene: Scene, dice: Dice) -> None:
    """A ship off a quay, with a sea of spikes and sails that cannot be drawn on."""
    quay, deck = dice.roll(3, 5), dice.roll(4, 5)
    bow, stern = quay + dice.roll(4, 6), WIDTH - 1
    scene.fill(0, 0, quay, deck + dice.roll(0, 3))
    scene.home(1, max(y for _, y in scene.rock) + 1)
    for y in range(deck):
        scene.fill(bow + deck - 1 - y, y, stern - bow - (deck - 1 - y) - (y < 2))
    scene.fill(stern - 5, deck, 5, 2)
    scene.fill(stern - 1, deck + 2)
    scene.put("platform", bow - 1, deck + 1, 2)
    scene.put("spikes", quay, 0, bow + deck - 1 - quay)
    scene.put("spikes", stern - 1, 0, 2)
    hatch = dice.roll(bow + 7, stern - 10)
    scene.carve(bow + 5, 1, stern - bow - 8, 2)
    scene.carve(hatch, 1, 4, deck)
    scene.spot(stern - 6, 1)
    scene.spot(stern - 4, deck + 2)
    for mast in (bow + 4, stern - 6):
        top = dice.roll(14, 17)
        scene.put("wall", mast, deck + 2, h=top - deck - 2)
        scene.put("ladder", mast - (mast < hatch), deck, h=2)
        scene.put("platform", mast - 2, top, 4)
        scene.spot(mast, top)
        for yard, spread in ((top - 2, 3), (top - 6, 4)):
            scene.put("platform", mast - spread, yard, 2 * spread)
            scene.stain(mast - spread, yard - 2, 2 * spread, 2)
    motifs.fair_weather(scene, dice, 1)


def crane(scene: Scene, dice: Dice) -> None:
    """A crane with crates on its hooks, over a building of bare girders."""
    mast, jib = dice.roll(6, 10), dice.roll(15, 17)
    scene.fill(0, 0, WIDTH)
    scene.home(1, 1)
    motifs.gable(scene, mast - 2, 1, 6, rows=2)
    scene.fill(mast, 1, 2, jib)
    tip = dice.roll(24, 28)
    scene.fill(mast - 5, jib - 1, tip - mast + 5)
    scene.fill(mast - 5, jib - 3, 3, 2)
    scene.spot(mast - 4, jib)
    scene.spot(tip - 2, jib)
    rungs = dice.roll(4, 8)
    scene.put("ladder", mast - 1, 3, h=rungs)
    hook, drop = dice.roll(mast + 5, 17), dice.roll(4, 7)
    scene.put("ladder", hook, jib - 1 - drop, h=drop)
    scene.fill(hook - 1, jib - 3 - drop, 3, 2)
    scene.put("spikes", mast + 4, 1, 18 - mast - 2)
    x = 21
    for storey in range(dice.roll(2, 3)):
        y = 4 + 4 * storey
        scene.put("wall", 31, y - 4 + (storey == 0), h=4 - (storey == 0))
        scene.put("wall", x + dice.roll(1, 3), y - 3 - (storey > 0), h=3 + (storey > 0))
        scene.put("crumble", x, y, 2)
        scene.put("platform", x + 2, y, 29 - x)
        scene.spot(29, y)
        x += dice.roll(1, 2)


def balloons(scene: Scene, dice: Dice) -> None:
    """Balloons over a field of thistles, with room to stand in each basket."""
    hill = dice.roll(2, 5)
    motifs.gable(scene, -hill, 0, 2 * hill + 3, rows=hill)
    scene.home(0, hill)
    scene.fill(0, 0, WIDTH)
    scene.put("spikes", hill + 3, 1, WIDTH)
    floors = dice.shuffled((dice.roll(4, 5), dice.roll(6, 8), dice.roll(9, 10)))
    for x, floor in zip((dice.roll(7, 8), dice.roll(17, 18), 27), floors, strict=True):
        scene.fill(x - 1, floor - 2, 3)
        scene.fill(x - 2, floor - 1, 5)
        scene.put("wall", dice.pick((x - 1, x + 2)), floor, h=3)
        scene.stain(x - 1, floor + 2, 3)
        for row, spread in enumerate((1, 2, 3, 3, 3, 2)):
            scene.fill(x - spread, floor + 3 + row, 2 * spread + 1)
        scene.spot(x, floor)
        scene.spot(x, floor + 9)
    motifs.fair_weather(scene, dice, 2)


def toadstools(scene: Scene, dice: Dice) -> None:
    """Toadstools of all heights, some with a spring on the cap."""
    scene.fill(0, 0, WIDTH, 2)
    scene.home(1, 2)
    x = 3
    heights = dice.shuffled((dice.roll(5, 6), dice.roll(8, 10), dice.roll(12, 14)))
    for room, under in zip(dice.share(29, 3, 8), heights, strict=True):
        stalk, spread = x + room // 2 - 1, min(under // 3 + 1, room // 2 - 1)
        scene.fill(stalk, 2, 2, under - 2)
        for row, inset in enumerate((0, 0, 1) if under > 6 else (0, 1)):
            scene.fill(stalk - spread + inset, under + row, 2 * (spread - inset) + 2)
        top = under + 2 + (under > 6)
        scene.spot(stalk + 1, top)
        if under < 12 and dice.one_in(2):
            scene.put("spring", stalk, top)
        elif under > 7:
            scene.put("crumble", stalk - 2, under - 3, 2)
            scene.put("crumble", stalk + 2, under - 3, 2)
        if dice.one_in(2):
            scene.put("spikes", stalk + 3, 2, 3)
        else:
            scene.spot(stalk + 3, 2)
        x += room
    motifs.fair_weather(scene, dice, 2)


def bookcase(scene: Scene, dice: Dice) -> None:
    """Three shelves with books on them, each open at the other end from the last."""
    scene.fill(0, 0, WIDTH, 19)
    scene.carve(1, 1, WIDTH - 2, 17)
    for number, y in enumerate((1, 7, 13)):
        if number:
            scene.fill(1, y - 1, WIDTH - 2)
            scene.carve(dice.roll(22, 26) if number == 1 else dice.roll(2, 9), y - 1, 4)
        x = dice.roll(5, 7)
        while x < 24:
            x += _books(scene, dice, x, y) + dice.roll(2, 3)
        for x in (2, 12, 20, 29):
            scene.spot(x, y)
    scene.home(1, 1)
    scene.home(1, 13)


def _books(scene: Scene, dice: Dice, x: int, y: int) -> int:
    """A row of books, a pile of them, or some drawing pins. Returns the width taken."""
    w = dice.roll(3, 4)
    if not all((column, y - 1) in scene.rock for column in range(x, x + w)):
        return 0
    kind = dice.roll(1, 5)
    if kind == 1:
        scene.put("spikes", x, y, w)
    elif kind == 2:
        scene.fill(x, y, w)
        scene.fill(x + 1, y + 1, w - 1 - dice.roll(0, 1))
    else:
        # In outline, as blocks would run together into one lump.
        heights = dice.shuffled((2, 3, 2, 3))[:w]
        for column, pair in enumerate(pairwise((0, *heights, 0))):
            scene.put("wall", x + column, y, h=max(pair))
        for column, h in enumerate(heights):
            scene.put("platform", x + column, y + h)
    return w
