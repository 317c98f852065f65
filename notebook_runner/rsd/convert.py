"""One scene, from its files to a level."""

from dataclasses import dataclass, replace

from PIL import Image

from notebook_runner.engine.level import Level
from notebook_runner.rsd import pictures, records
from notebook_runner.rsd.game import DIRECTIONS, Scene
from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.plan import plan
from notebook_runner.rsd.puzzle import Effort, make_draft, make_puzzle
from notebook_runner.rsd.stage import DamagedSceneError, Source, Stage
from notebook_runner.rsd.terrain import Terrain
from notebook_runner.rsd.tracing import trace, window_on
from notebook_runner.rsd.words import count


@dataclass(frozen=True)
class Conversion:
    scene: Scene
    notes: list[str]
    """What was changed or dropped, and why; or why the scene was skipped."""
    level: Level | None = None
    """None for a damaged scene."""
    side_view: bool = False
    original: Image.Image | None = None
    """The scene's own art, covering exactly the level's page."""

    @property
    def solved(self) -> bool:
        return self.level is not None and not self.level.draft


def convert(
    source: Source, effort: Effort, start: Spot | None = None, goal: Spot | None = None
) -> Conversion:
    """Reads, traces and, if it is a side view, solves a scene. `start` and `goal` are map cells."""
    scene = source.scene
    try:
        stage = source.stage()
    except DamagedSceneError as error:
        return Conversion(scene, [f"skipped: {error}"])
    terrain = Terrain(stage)
    way = plan(terrain, scene, start, goal)
    window = window_on(way)
    notes = [*_shortcomings(stage), *way.notes]
    layout = trace(stage, terrain, way, window, notes)
    if way.side_view:
        level = make_puzzle(layout, replace(effort), notes)
    else:
        notes.insert(0, "left as a draft of walls and hazards: it was not drawn for gravity")
        level = make_draft(layout, notes)
    original = pictures.part_picture(stage, window.cut(stage.tiles)[::-1])
    return Conversion(scene, notes, level, way.side_view, original)


def _shortcomings(stage: Stage) -> list[str]:
    notes = [f"did without {fault}" for fault in stage.faults]
    if unknown := int((stage.tiles >= records.BACKGROUND_BLOCKS).sum()):
        notes.append(f"left {count(unknown, 'cell')} empty, naming blocks that do not exist")
    if stage.scene.scrolls != DIRECTIONS:
        notes.append("dropped the limits on scrolling, as the page has edges of its own")
    return notes
