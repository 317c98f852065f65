"""Things built: a castle, a house, a viaduct and a street."""

from notebook_runner.solver.generator.architectures import motifs
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.scene import WIDTH, Scene, cells


def castle(scene: Scene, dice: Dice) -> None:
    """A moat, then towers with rooms right through them, and walks from one to the next."""
    ground, bank, moat = 2, dice.roll(4, 6), dice.roll(3, 5)
    scene.fill(0, 0, WIDTH, ground)
    scene.carve(bank, 1, moat)
    scene.put("spikes", bank, 1, moat)
    scene.home(1, ground)
    x = bank + moat + 1
    count = dice.roll(2, 3)
    tops = dice.shuffled((dice.roll(8, 10), dice.roll(15, 16), dice.roll(11, 13))[:count])
    rooms = dice.share(WIDTH + 2 - x, count, 7)
    for number, (room, top) in enumerate(zip(rooms, tops, strict=True)):
        w = min(room - 4, 7)
        scene.fill(x, ground, w, top - ground)
        motifs.battlements(scene, x, top, w)
        scene.spot(x + w // 2, top)
        for y in range(ground + 5, top - 3, 4):
            scene.carve(x + w // 2 - (w % 2 == 0), y, 2 - w % 2, 2)
        if number + 1 < count:
            walk = dice.roll(5, min(top, tops[number + 1]) - 3)
            scene.put("platform", x + w, walk, room - w)
            scene.spot(x + w + (room - w) // 2, dice.pick((ground, walk)))
        if dice.one_in(3):
            motifs.passage(scene, x, ground, w)
        elif w > 4:
            motifs.arch(scene, x + 1, ground, w - 2, 3)
        x += room
    motifs.fair_weather(scene, dice, 2)


def house(scene: Scene, dice: Dice) -> None:
    """A house with its front off: rooms, holes in the floors, an attic and a garden."""
    w, storeys = 2 * dice.roll(8, 11), 3
    x, ground = WIDTH - w - dice.roll(2, 3), 1
    scene.fill(0, 0, WIDTH, ground)
    scene.home(1, ground)
    y = ground
    for storey in range(storeys):
        h = dice.roll(3, 4) if storey else 4
        window = storey == 0 or dice.one_in(3)
        scene.fill(x - 1, y, 1, h)
        scene.fill(x + w, y, 1, h)
        if window:
            motifs.passage(scene, x - 1, y, 1)
        if storey and window:
            scene.put("platform", x - 4, y, 3)
        hole = x + dice.pick((1, 2, w - 5, w - 4, w // 2 - 1))
        partition = x + dice.roll(w // 3, 2 * w // 3)
        if storey:
            motifs.broken_floor(scene, x, y, w, hole, dice.roll(3, 4))
        doorway = 2 * (storey == 0 or dice.one_in(2))
        scene.put("wall", partition, y + doorway, h=h - doorway)
        furniture = dice.pick((x + 5, x + w - 8))
        if cells(furniture, y, 3) <= scene.footing():
            _furnish(scene, dice, furniture, y)
        scene.spot(x + 2, y)
        scene.spot(x + w - 2, y)
        y += h
    motifs.gable(scene, x - 2, y, w + 4, 2)
    motifs.arch(scene, x + w // 2 - 4, y, 8, 2)
    scene.put("platform", x + w // 2 - 4, y, 8)
    scene.spot(x + w // 2, y)
    chimney = dice.pick((x + 1, x + w - 3))
    scene.fill(chimney, y, 2, 4)
    motifs.cloud(scene, chimney, y + 5, 4, 2)
    if x > 9:
        motifs.fir(scene, 3, ground, 2)
    motifs.fair_weather(scene, dice, 1)


def _furnish(scene: Scene, dice: Dice, x: int, y: int) -> None:
    if dice.one_in(2):
        scene.fill(x, y, 3)
        scene.fill(x + dice.pick((0, 2)), y + 1, 1, dice.roll(0, 1))
    else:
        scene.put("spikes", x, y, 2)


def viaduct(scene: Scene, dice: Dice) -> None:
    """Arches upon arches, with spans fallen out of both rows."""
    span = dice.roll(5, 7)
    lower, upper = dice.roll(6, 8), dice.roll(13, 15)
    first = dice.roll(3, 4)
    piers = range(first, WIDTH - span, span + 1)
    scene.fill(0, 0, WIDTH, lower)
    ruined = dice.roll(0, 1)
    scene.fill(piers[ruined] - 1, lower, WIDTH, upper - lower)
    fallen, fallen_above = dice.pick(piers[1:]), dice.pick(piers[1:])
    for x in piers:
        motifs.arch(scene, x, 0, span, lower - 1)
        motifs.arch(scene, x, lower, span, upper - lower - 1)
        scene.put("spikes", x, 0, span)
        if x == fallen:
            scene.carve(x + 1, 0, span - 2, lower)
        else:
            scene.spot(x + span // 2, lower)
        if x == fallen_above:
            scene.carve(x, lower, span, upper)
            scene.put("crumble", x, upper, 1)
        elif x > first:
            scene.spot(x + span // 2, upper)
    motifs.passage(scene, 0, lower, piers[-1] + 1)
    scene.home(1, lower)
    scene.spot(WIDTH - 3, upper)
    motifs.fair_weather(scene, dice, 2)


def rooftops(scene: Scene, dice: Dice) -> None:
    """A street of tall buildings, with fire escapes, chimneys and a water tank."""
    scene.fill(0, 0, WIDTH)
    rooms = dice.share(WIDTH + 3, 4, 8)
    x = 0
    tops = [dice.roll(5, 9), *dice.shuffled((dice.roll(5, 7), dice.roll(9, 11), dice.roll(13, 15)))]
    for number, (room, top) in enumerate(zip(rooms, tops, strict=True)):
        w = 5 if room < 10 else 7
        scene.fill(x, 0, w, top)
        for y in range(top - 3, 1, -3):
            for column in range(x + 1, x + w - 1, 2):
                scene.carve(column, y, 1, 2)
        if number == 0:
            scene.home(1, top)
        elif top < 12 and dice.one_in(2):
            scene.put("wall", x + 1, top, h=2)
            scene.put("wall", x + 4, top + 1)
            scene.fill(x + 1, top + 2, 3, 2)
            scene.put("platform", x, top + 4, 5)
            scene.spot(x + 2, top + 4)
        elif x + w < WIDTH - 1 and dice.one_in(2):
            scene.fill(x + w - 1, top, 1, 2)
            motifs.cloud(scene, x + w - 2, top + 3, 4, 2)
        scene.spot(x + 2, top)
        if x + room < WIDTH and dice.one_in(2):
            scene.put("spikes", x + w, 1, room - w)
        else:
            scene.spot(x + w + 1, 1)
            scene.put("platform", x + w, top - 3, 2)
            scene.put("ladder", x + w, top - 3, h=3)
        x += room
    motifs.fair_weather(scene, dice, 2)
