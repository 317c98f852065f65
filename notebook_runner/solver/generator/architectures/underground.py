"""Places dug out: caves, a mine and a pyramid."""

from notebook_runner.solver.generator.architectures import motifs
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.scene import HEIGHT, WIDTH, Scene


def caves(scene: Scene, dice: Dice) -> None:
    """Two winding galleries, one over the other, joined by a chimney."""
    scene.fill(0, 0, WIDTH, HEIGHT)
    below, above = _gallery(scene, dice, 2), _gallery(scene, dice, 11)
    chimney = dice.pick((dice.roll(13, 17), dice.roll(25, 27)))
    for y in range(below[chimney], above[chimney] + 2):
        scene.carve(chimney - dice.roll(0, 1), y, 4)
    upper_home = dice.one_in(2)
    scene.home(3, (above if upper_home else below)[3])
    for floors in (below, above):
        pit = dice.roll(8, 19)
        if abs(pit - chimney) > 4:
            bottom = min(floors[pit : pit + 4]) - 1
            scene.carve(pit, bottom, 4, 3)
            scene.put("spikes", pit, bottom, 4)
        for x in (4, 11, 21, 28):
            scene.spot(x, floors[x])


def _gallery(scene: Scene, dice: Dice, lowest: int) -> list[int]:
    """Dig a row of domed chambers. Returns the floor's height in each column."""
    floors = [lowest]
    for room in dice.share(WIDTH - 2, dice.roll(3, 4), 6):
        x, floor = len(floors), lowest + dice.roll(0, 2)
        motifs.arch(scene, x, floor, room, lowest + dice.roll(6, 8) - floor)
        if x > 1:
            scene.carve(x - 1, max(floor, floors[-1]), 2, 2)
        floors += [floor] * room
    return floors


def mine(scene: Scene, dice: Dice) -> None:
    """A headframe over a shaft, and galleries with rotten planks."""
    surface, shaft = 14, dice.roll(8, 20)
    scene.fill(0, 0, WIDTH, surface)
    scene.carve(shaft, 1, 4, surface)
    scene.put("spikes", shaft, 1, 4)
    for leg in (shaft - 1, shaft + 4):
        scene.fill(leg, surface, 1, 4)
        motifs.passage(scene, leg, surface, 1)
    motifs.gable(scene, shaft - 2, surface + 4, 8, 2)
    scene.put("ladder", shaft + dice.roll(1, 2), surface + 1, h=3)
    for side in (-1, 1):
        levels = dice.pick(((2, 6, 10), (3, 9), (2, 8), (4, 9)))
        room = shaft - 1 if side < 0 else WIDTH - shaft - 5
        for y in levels:
            w = dice.roll(max(room - 5, 5), room)
            x = shaft - w if side < 0 else shaft + 4
            end = x if side < 0 else x + w - 5
            scene.carve(x, y, w, 2)
            motifs.arch(scene, end, y, 5, 3 if len(levels) > 2 else 4)
            scene.spot(end + 2, y)
            if w > 9:
                scene.carve(x + w // 2 - 1 - side, y - 1, 3)
                scene.put("spikes", x + w // 2 - 1 - side, y - 1, 3)
            if dice.one_in(3):
                scene.put("crumble", shaft + 3 * (side > 0), y)
    motifs.sapling(scene, dice.roll(shaft + 8, 29), surface, 2)
    scene.home(1, surface)
    scene.home(*scene.spots[0])
    scene.spot(WIDTH - 2, surface)
    motifs.fair_weather(scene, dice, 2)


def pyramid(scene: Scene, dice: Dice) -> None:
    """A stepped pyramid with halls inside, each with a shaft to the one above."""
    tiers, ground = dice.roll(3, 4), 2
    rise = 7 - tiers + (tiers == 3)
    x, w, y = dice.roll(4, 5), 26, ground
    scene.fill(0, 0, WIDTH, ground)
    scene.home(0, ground)
    inset = 7 - tiers
    leftwards = False
    for tier in range(tiers):
        scene.fill(x, y, w, rise)
        scene.carve(x + 2, y, w - 4, rise - 1)
        if tier == 0 or dice.one_in(5):
            motifs.passage(scene, x + (w - 2) * (tier > 0 and dice.one_in(2)), y, 2)
        if tier:
            shaft = x + 2 if leftwards else x + w - 5
            scene.carve(shaft, y - 1, 3)
            scene.spot(x + w - 4 if leftwards else x + 3, y)
            leftwards = not leftwards
        else:
            trap = x + dice.roll(5, 12)
            scene.carve(trap, y - 1, 4)
            scene.put("spikes", trap, y - 1, 4)
            scene.spot(x + w - 4, y)
        x, w, y = x + inset, w - 2 * inset, y + rise
    scene.spot(x + w // 2, y)
    motifs.fair_weather(scene, dice, 2)
