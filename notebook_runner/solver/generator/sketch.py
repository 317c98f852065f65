"""A scene with him and the flag in it: a puzzle, though maybe not yet a good one."""

from dataclasses import dataclass, field

from notebook_runner.engine.level import Cell, Level, Start, Tool
from notebook_runner.solver.generator.architectures import Architecture
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.grades import Grade
from notebook_runner.solver.generator.scene import WIDTH, Scene

SHORTEST_JOURNEY = 20


@dataclass
class Sketch:
    scene: Scene
    start: Start
    goal: Cell
    ink: int
    tools: dict[Tool, int] = field(default_factory=dict)

    def level(self) -> Level:
        return Level(
            start=self.start,
            goal=self.goal,
            elements=self.scene.elements(),
            ink=self.ink,
            tools=dict(self.tools),
        )


def sketch_of(architecture: Architecture, grade: Grade, dice: Dice) -> Sketch | None:
    """A new scene with a journey across it, or None if it has no two places far enough apart."""
    scene = Scene()
    architecture.build(scene, dice)
    if dice.one_in(2):
        scene.mirror()
    footing = scene.footing()
    scene.spots = [spot for spot in scene.spots if spot in footing]
    home = dice.pick(scene.homes)
    goals = [spot for spot in scene.spots if journey(home, spot) >= SHORTEST_JOURNEY]
    if home not in footing or not goals:
        return None
    # The farther of two, so that the route uses the page.
    goal = max(dice.pick(goals), dice.pick(goals), key=lambda spot: journey(home, spot))
    start = Start(*home, "right" if home.x < WIDTH // 2 else "left")
    return Sketch(scene, start, goal, grade.ink + grade.spare_ink)


def journey(one: Cell | Start, other: Cell) -> int:
    """How far apart two places feel: height counts for more."""
    return abs(one.x - other.x) + 3 * abs(one.y - other.y) // 2
