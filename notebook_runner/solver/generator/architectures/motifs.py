"""Shapes that several architectures use."""

from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.scene import Scene, cells


def gable(scene: Scene, x: int, y: int, w: int, slope: int = 1, rows: int = 20) -> None:
    """Rock that narrows upwards from row y, by `slope` cells a side."""
    for row in range(rows):
        scene.fill(x + row * slope, y + row, w - 2 * row * slope)


def crag(scene: Scene, dice: Dice, x: int, top: int, w: int, rows: int) -> None:
    """Rock that narrows unevenly downwards from the line `top`."""
    for y in range(top - 1, top - 1 - rows, -1):
        scene.fill(x, y, w)
        left, right = dice.roll(1, 1 + (w > 6)), dice.roll(1, 1 + (w > 6))
        x, w = x + left, w - left - right


def arch(scene: Scene, x: int, y: int, w: int, h: int) -> None:
    """An opening with a rounded head."""
    shoulder = 2 if w > 4 and h > 3 else 1
    for inset in range(shoulder + 1):
        scene.carve(x + inset, y, w - 2 * inset, h - shoulder + inset)


def passage(scene: Scene, x: int, y: int, w: int) -> None:
    """A way through masonry. A stain takes the rock's place, or what is above would float."""
    scene.stains |= cells(x, y, w, 2) & scene.rock
    scene.carve(x, y, w, 2)


def battlements(scene: Scene, x: int, y: int, w: int) -> None:
    """An overhanging top for a tower. Its floor is the line y."""
    scene.fill(x - 1, y - 1, w + 2)
    scene.fill(x - 1, y)
    scene.fill(x + w, y)


def cloud(scene: Scene, x: int, y: int, w: int, h: int) -> None:
    """A stain without corners: smoke, leaves or weather."""
    scene.stain(x + 1, y, w - 2, h)
    scene.stain(x, y + (h > 2), w, h - 1 - (h > 2))


def fair_weather(scene: Scene, dice: Dice, clouds: int) -> None:
    """Up to so many clouds, wherever the sky has room."""
    lines = scene.covered_by("platform", "crumble", "ladder", "wall")
    for _ in range(8 * clouds):
        x, y, w = dice.roll(1, 25), dice.roll(12, 17), dice.roll(4, 6)
        if clouds and not cells(x - 1, y - 2, w + 2, 5) & (scene.rock | scene.stains | lines):
            cloud(scene, x, y, w, 2)
            clouds -= 1


def sapling(scene: Scene, x: int, y: int, h: int) -> None:
    """A small tree that turns him round. Its trunk is the line x."""
    scene.put("wall", x, y, h=h)
    cloud(scene, x - 2, y + h - 1, 4, 3)


def fir(scene: Scene, x: int, y: int, tiers: int) -> None:
    """A trunk to climb, and branches that shorten towards the top."""
    scene.put("ladder", x, y, h=2 * tiers)
    for tier in range(tiers):
        spread = tiers - tier
        scene.put("platform", x - spread, y + 2 + 2 * tier, 2 * spread + 1)


def broken_floor(scene: Scene, x: int, y: int, w: int, hole: int, gap: int) -> None:
    """A platform that lacks `gap` cells from the column `hole`."""
    scene.put("platform", x, y, hole - x)
    scene.put("platform", hole + gap, y, x + w - hole - gap)
