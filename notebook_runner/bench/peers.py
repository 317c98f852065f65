"""Other libraries, set up on the same pages and drawings as ours.

They do different work in a step. pymunk solves general contacts in floating point, and the arcade
engines move sprites; none of them decides what the character does next, as our tick also does.
"""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import pymunk

from notebook_runner.bench.timing import Peer, UnavailableError, Work
from notebook_runner.engine.level import Element, Level
from notebook_runner.engine.states import STATES
from notebook_runner.gestures.sheet import Points

PIXELS = 32
"""To a cell."""
THIN = 4
STEPS = 60
WALK = 120
GRAVITY = 800
_FLAT, _FILLED = ("platform", "crumble"), ("block", "door")


def pymunk_step(level: Level) -> Peer:
    """One box that slides along the floor from the level's start."""

    def prepare(folder: Path) -> Work:
        space = _space(level)
        space.gravity = 0, -GRAVITY
        body = pymunk.Body(1, float("inf"))
        body.position, body.velocity = _start(level), (WALK, 0)
        shape = pymunk.Poly.create_box(body, (PIXELS / 2, PIXELS * 0.9))
        space.add(body, shape)

        def call() -> None:
            # From the start each time: nothing makes it jump, so it would fall off the page.
            body.position, body.velocity = _start(level), (WALK, 0)
            step = space.step
            for _ in range(STEPS):
                step(1 / 60)

        return Work(call, STEPS)

    return Peer("pymunk Space.step", prepare)


def pymunk_query(level: Level, places: Sequence[tuple[float, float]]) -> Peer:
    """What his box overlaps at each of some places, in cells."""

    def prepare(folder: Path) -> Work:
        space, everything = _space(level), pymunk.ShapeFilter()
        corners = [(x - 0.25, y, x + 0.25, y + 0.9) for x, y in places]
        boxes = [pymunk.BB(*(side * PIXELS for side in box)) for box in corners]
        return Work(lambda: [space.bb_query(box, everything) for box in boxes], len(boxes))

    return Peer("pymunk bb_query", prepare)


def arcade_platformer(level: Level) -> Peer:
    def prepare(folder: Path) -> Work:
        arcade = _optional("arcade")
        player, walls = _sprites(arcade, level)
        engine = arcade.PhysicsEnginePlatformer(
            player, walls=walls, gravity_constant=GRAVITY / 3600
        )

        def call() -> None:
            player.position, player.velocity = _start(level), (WALK / 60, 0)
            for _ in range(STEPS):
                engine.update()

        return Work(call, STEPS)

    return Peer("arcade PhysicsEnginePlatformer", prepare)


def arcade_pymunk(level: Level) -> Peer:
    def prepare(folder: Path) -> Work:
        arcade = _optional("arcade")
        player, walls = _sprites(arcade, level)
        engine = arcade.PymunkPhysicsEngine(gravity=(0, -GRAVITY))
        engine.add_sprite(player, friction=0, moment_of_inertia=engine.MOMENT_INF)
        engine.add_sprite_list(walls, body_type=engine.STATIC)

        def call() -> None:
            engine.set_position(player, _start(level))
            engine.set_velocity(player, (WALK, 0))
            for _ in range(STEPS):
                engine.step()

        return Work(call, STEPS)

    return Peer("arcade PymunkPhysicsEngine", prepare)


def transitions() -> Peer:
    """Our own tree of states, going from walk to jump and back by events that a parent handles."""

    def prepare(folder: Path) -> Work:
        tree: dict[str, Any] = {}
        for state in STATES:
            branch = tree
            for name in state.name.split("."):
                branch = branch.setdefault(name, {})

        def nested(branch: dict[str, Any]) -> list[dict[str, Any]]:
            return [{"name": name, "children": nested(rest)} for name, rest in branch.items()]

        walk, jump = "alive_grounded_walk", "alive_airborne_jump"
        machine = _optional("transitions.extensions").HierarchicalMachine(
            states=nested(tree),
            transitions=[["jump", "alive", jump], ["floor", "alive", walk]],
            initial=walk,
            auto_transitions=False,
        )
        return Work(lambda: (machine.jump(), machine.floor()), 2)

    return Peer("transitions", prepare)


def dollarpy(templates: Sequence[tuple[str, Sequence[Points]]], drawing: Sequence[Points]) -> Peer:
    def prepare(folder: Path) -> Work:
        library = _optional("dollarpy")

        def cloud(strokes: Sequence[Points]) -> list[Any]:
            return [library.Point(x, y, n) for n, stroke in enumerate(strokes) for x, y in stroke]

        known = [library.Template(name, cloud(strokes)) for name, strokes in templates]
        recognizer = library.Recognizer(known)
        return Work(lambda: recognizer.recognize(cloud(drawing)))

    return Peer("dollarpy", prepare)


def _optional(name: str) -> ModuleType:
    try:
        return import_module(name)
    except ImportError as error:
        raise UnavailableError from error


def _start(level: Level) -> tuple[float, float]:
    return (level.start.x + 0.5) * PIXELS, (level.start.y + 0.45) * PIXELS


def _solids(level: Level) -> list[tuple[float, float, float, float]]:
    """Left, bottom, right and top of everything that he can stand on or walk into, in pixels."""
    return [_box(each) for each in level.elements if each.kind in (*_FLAT, *_FILLED, "wall")]


def _box(element: Element) -> tuple[float, float, float, float]:
    left, bottom = element.x * PIXELS, element.y * PIXELS
    right, top = left + element.w * PIXELS, bottom + element.h * PIXELS
    if element.kind in _FLAT:
        return left, bottom - THIN, right, bottom
    if element.kind == "wall":
        return left - THIN / 2, bottom, left + THIN / 2, top
    return left, bottom, right, top


def _space(level: Level) -> pymunk.Space:
    space = pymunk.Space()
    space.add(
        *(pymunk.Poly.create_box_bb(space.static_body, pymunk.BB(*box)) for box in _solids(level))
    )
    return space


def _sprites(arcade: ModuleType, level: Level) -> tuple[Any, Any]:
    walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for left, bottom, right, top in _solids(level):
        size, middle = (
            (int(right - left), int(top - bottom)),
            ((left + right) / 2, (bottom + top) / 2),
        )
        walls.append(arcade.SpriteSolidColor(*size, *middle))
    return arcade.SpriteSolidColor(PIXELS // 2, int(PIXELS * 0.9), *_start(level)), walls
