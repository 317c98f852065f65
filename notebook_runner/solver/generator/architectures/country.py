"""Open country: islands in the sky, a wood, a hillside and a gorge."""

from notebook_runner.solver.generator.architectures import motifs
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.scene import WIDTH, Scene


def islands(scene: Scene, dice: Dice) -> None:
    """Two tiers of floating rocks, the upper over the gaps of the lower."""
    low = dice.share(30, dice.roll(2, 3), 8)
    x = 1
    for number, room in enumerate(low):
        w, top = min(room - dice.roll(3, 4), 11), dice.roll(4, 7)
        left = x if number == 0 else x + room - w - (number + 1 < len(low))
        _island(scene, dice, left, top, w)
        if number == 0:
            scene.home(left + 1, top)
        x += room
    x = dice.roll(1, 4)
    for room in dice.share(31 - x, 5 - len(low), 7):
        w, top = min(room - dice.roll(2, 4), 9), dice.roll(13, 16)
        _island(scene, dice, x + dice.roll(1, room - w), top, w)
        x += room
    motifs.fair_weather(scene, dice, 2)


def _island(scene: Scene, dice: Dice, x: int, top: int, w: int) -> None:
    motifs.crag(scene, dice, x, top, w, 4)
    scene.spot(x + w // 2, top)
    if w >= 6 and x + w < WIDTH - 1 and dice.one_in(2):
        motifs.sapling(scene, x + w - 1, top, 2)
    elif top > 9 and dice.one_in(2):
        scene.put("ladder", dice.pick((x - 1, x + w)), top - 4, h=4)


def wood(scene: Scene, dice: Dice) -> None:
    """Great trees with boughs on alternate sides, and brambles between their roots."""
    ground = dice.roll(1, 2)
    scene.fill(0, 0, WIDTH, ground)
    scene.home(1, ground)
    x = 3
    for room in dice.share(29, dice.roll(2, 3), 9):
        trunk, top = x + room // 2 - 1, dice.roll(11, 16)
        scene.fill(trunk, ground, 2, top - ground)
        scene.fill(trunk - 1, ground, 4)
        scene.fill(trunk - 1, top - 1, 4)
        spread = min(room // 2 - 1, 4)
        motifs.cloud(scene, trunk - spread, top - 1, 2 * spread + 2, 4)
        scene.spot(trunk, top)
        leftwards = dice.one_in(2)
        for y in range(ground + dice.roll(4, 5), top - 2, 3):
            w = dice.roll(3, min(room // 2, 5))
            scene.put("platform", trunk - w if leftwards else trunk + 2, y, w)
            scene.spot(trunk - 2 if leftwards else trunk + 3, y)
            leftwards = not leftwards
        if dice.one_in(3):
            motifs.passage(scene, trunk - 1, ground, 4)
        if x + room < WIDTH:
            scene.put("spikes", x + room - 2, ground, 3)
        x += room


def terraces(scene: Scene, dice: Dice) -> None:
    """A hill in steps, with ditches, trees and a tunnel underneath."""
    x, top = 0, dice.roll(2, 3)
    scene.home(1, top)
    rooms = dice.share(WIDTH - 3, dice.roll(4, 5), 5)
    summit = dice.roll(len(rooms) - 2, len(rooms) - 1)
    for number, room in enumerate(rooms):
        scene.fill(x, 0, room, top)
        scene.fill(x - 1, top - 1)
        scene.spot(x + 2, top)
        if number < summit and dice.one_in(2):
            scene.carve(x + room - 3, top - 1, 3)
            scene.put("spikes", x + room - 3, top - 1, 3)
        elif number and dice.one_in(2):
            motifs.sapling(scene, x + room - 2, top, 2)
        x, top = x + room, top + (dice.roll(3, 4) if number < summit else -dice.roll(4, 6))
        top = max(4, min(top, 16))
    cave = sum(rooms[:summit]) - 3
    # A cave under the summit, with its mouth on the far side.
    scene.fill(0, 0, WIDTH)
    motifs.arch(scene, cave, 1, 7, 4)
    scene.carve(cave, 1, WIDTH, 2)
    scene.spot(cave + 2, 1)
    motifs.fair_weather(scene, dice, 3)


def gorge(scene: Scene, dice: Dice) -> None:
    """Two cliffs with caves in their faces, a stack between, and what is left of a rope bridge."""
    near, far = dice.roll(5, 8), dice.roll(23, 25)
    low, high = dice.roll(8, 12), dice.roll(12, 16)
    for y in range(high):
        ragged = dice.roll(0, 1) + (2 < y < low - 2)
        if y < low:
            scene.fill(0, y, near - ragged * (y < low - 1))
        scene.fill(far + dice.roll(0, 1) * (y < high - 1) + (2 < y < high - 3), y, WIDTH)
    scene.fill(0, 0, WIDTH)
    stack, top = dice.roll(13, 16), dice.roll(5, 13)
    scene.fill(stack, 0, 2, top)
    motifs.crag(scene, dice, stack - 2, top, 6, 2)
    motifs.gable(scene, stack - 2, 1, 6)
    scene.put("spikes", near, 1, stack - 2 - near)
    scene.put("spikes", stack + 4, 1, far - stack - 4)
    scene.put("crumble", near, low, 2)
    scene.put("crumble", far - 3, high, 3)
    for x, y in ((1, dice.roll(2, low - 5)), (far - 1, dice.roll(3, high - 6))):
        scene.fill(x + (x > 1), y - 1, 6)
        motifs.arch(scene, x, y, 8, 3)
    scene.spot(far + 4, y)
    scene.home(1, low)
    scene.spot(stack, top)
    scene.spot(far + 3, high)
    if dice.one_in(2):
        motifs.fir(scene, 29, high, 2 - (high > 14))
    motifs.fair_weather(scene, dice, 2)
