"""Ways to make a sketch harder. Each returns False, and changes nothing, if it does not fit."""

from collections.abc import Sequence

from notebook_runner.engine.level import Cell, Element, Piece
from notebook_runner.solver.generator.architectures.motifs import cloud, gable
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.grades import Grade
from notebook_runner.solver.generator.scene import Scene, cells
from notebook_runner.solver.generator.sketch import Sketch, journey

KEY_NAMES = ("gold", "blue", "pink", "green", "orange", "purple")
SHORTEST_ERRAND = 10
PATROL = 4

Doors = list[tuple[int, int, int, int]]


def twist(sketch: Sketch, easy_way: Sequence[Piece], grade: Grade, dice: Dice) -> bool:
    """Spoil a drawing that has too few pieces."""
    twists = dice.shuffled((_ban, _spill))
    if grade.timed:
        twists.insert(dice.roll(0, 1), _haunt)
    if grade.locks:
        far_too_easy = len(easy_way) < grade.pieces.start - 1
        twists.insert(0 if far_too_easy else dice.roll(0, 2), _lock)
    return any(each(sketch, easy_way, dice) for each in twists)


def _ban(sketch: Sketch, easy_way: Sequence[Piece], dice: Dice) -> bool:
    """Allow one piece fewer of a tool than the easy way uses."""
    if len(sketch.tools) >= 2:
        return False
    tool = dice.pick(easy_way).kind
    sketch.tools[tool] = sum(piece.kind == tool for piece in easy_way) - 1
    return True


def _spill(sketch: Sketch, easy_way: Sequence[Piece], dice: Dice) -> bool:
    """Spill a stain where one of its pieces goes."""
    piece = dice.pick(easy_way)
    w, h = dice.roll(5, 6), dice.roll(3, 4)
    x, y = piece.x + piece.w // 2 - w // 2, piece.y + piece.h // 2 - 1
    near = cells(x - 1, y - 1, w + 2, h + 2)
    if near & sketch.scene.stains or sketch.goal in near or len(cells(x, y, w, h)) < w * h:
        return False
    cloud(sketch.scene, x, y, w, h)
    return True


def _haunt(sketch: Sketch, easy_way: Sequence[Piece], dice: Dice) -> bool:
    """Set a blot to patrol the open air over one of its pieces."""
    piece, scene = dice.pick(easy_way), sketch.scene
    x, y = piece.x - PATROL // 2, piece.y + piece.h
    beat = cells(x, y, PATROL + 1) - scene.rock
    if len(beat) <= PATROL or scene.covered_by("blot") or journey(sketch.start, Cell(x, y)) < 8:
        return False
    scene.fittings.append(Element("blot", x, y, path=(Cell(x + PATROL, y),)))
    return True


def _lock(sketch: Sketch, easy_way: Sequence[Piece], dice: Dice) -> bool:
    """Shut the flag in, and leave its key out of the way."""
    scene, (x, y) = sketch.scene, sketch.goal
    places = [
        spot
        for spot in scene.spots
        if min(journey(sketch.start, spot), journey(sketch.goal, spot)) >= SHORTEST_ERRAND
    ]
    taken = scene.rock | scene.covered_by("door", "ladder", "spikes")
    if not places or cells(x - 1, y, 3, 2) & taken or len(cells(x - 1, y, 3, 3)) < 9:
        return False
    if not cells(x - 1, y, 3) <= scene.footing():
        return False
    name = dice.pick(KEY_NAMES)
    roofed = cells(x - 1, y + 2, 3) & taken
    build = dice.pick((_hut, _kennel) if roofed else (_hut, _kennel, _cage, _parcel))
    doors = build(scene, x, y, dice)
    scene.fittings += [Element("door", *door, name=name) for door in doors]
    scene.fittings.append(Element("key", *dice.pick(places), name=name))
    return True


# Each builds round the flag at (x, y), and returns the rectangles of its doors.


def _hut(scene: Scene, x: int, y: int, dice: Dice) -> Doors:
    gable(scene, x - 1, y + 2, 3)
    return [(x - 1, y, 1, 2), (x + 1, y, 1, 2)]


def _cage(scene: Scene, x: int, y: int, dice: Dice) -> Doors:
    """The way in is from above."""
    for side in (x - 1, x + 2):
        scene.put("wall", side, y, h=2)
    return [(x - 1, y + 2, 3, 1)]


def _kennel(scene: Scene, x: int, y: int, dice: Dice) -> Doors:
    """The way in is from one side."""
    side = dice.pick((-1, 1))
    scene.fill(x - side, y, h=2)
    scene.fill(x - 1, y + 2, 3)
    return [(x + side, y, 1, 2)]


def _parcel(scene: Scene, x: int, y: int, dice: Dice) -> Doors:
    """Nothing is left of it once he has the key."""
    return [(x - 1, y, 1, 2), (x + 1, y, 1, 2), (x - 1, y + 2, 3, 1)]
