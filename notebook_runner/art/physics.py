"""A pymunk copy of the page, for things that tumble over it. Nothing here touches the run."""

from collections.abc import Collection, Iterable

import numpy as np
import pymunk

from notebook_runner.art.hand import stamped
from notebook_runner.art.layout import Cover, layout_of
from notebook_runner.art.marks import Floats, Point, Region
from notebook_runner.art.paper import sheet_region
from notebook_runner.art.pieces import piece_region
from notebook_runner.engine.level import Kind, Level, Piece

FRAMES_PER_SECOND = 60
STEPS_PER_FRAME = 3
"""Enough that nothing at its fastest passes through a line in one step."""
GRAVITY = 22.0
LOOSE = pymunk.ShapeFilter(group=1)
"""Loose things meet the terrain but not each other."""


def page_space(
    level: Level, pieces: Iterable[Piece], gone: Collection[int], near: Point
) -> pymunk.Space:
    """A space with the sheet's edges, and the floors, walls and blocks within reach of a point."""
    layout = layout_of(level)
    reach = Region(near[0] - 12, near[1] - 36, near[0] + 12, near[1] + 8)

    def cover(*kinds: Kind) -> Cover:
        numbers = np.concatenate([layout.numbers(kind, reach) for kind in kinds])
        return Cover(level.size, layout.boxes[np.setdiff1d(numbers, list(gone)).astype(int)])

    solid = cover("block", "door")
    drawn = [piece_region(piece) for piece in pieces if piece.kind in ("platform", "wall")]
    lines = np.concatenate(
        [
            solid.outline(solid.cells(reach)),
            stamped([(0, 0), (1, 0)], cover("platform", "crumble").cells(reach)),
            stamped([(0, 0), (0, 1)], cover("wall").cells(reach)),
            np.reshape(drawn, (-1, 2, 2)),
        ]
    )
    space = pymunk.Space()
    space.gravity = (0, -GRAVITY)
    _add_lines(space, lines, 0.05)
    # Thick, and open at the top like the page.
    left, bottom, right, top = sheet_region(level.size).grown(1)
    tray = np.array([(left, top + 20), (left, bottom), (right, bottom), (right, top + 20)])
    _add_lines(space, np.stack([tray[:-1], tray[1:]], axis=1), 1)
    return space


def _add_lines(space: pymunk.Space, lines: Floats, radius: float) -> None:
    for start, end in lines.tolist():
        line = pymunk.Segment(space.static_body, start, end, radius)
        line.friction, line.elasticity = 0.9, 0.8
        space.add(line)


class Playback:
    """Where some bodies are at each frame. Frames are kept, so time may also go backwards."""

    def __init__(self, space: pymunk.Space, bodies: list[pymunk.Body], seconds: float) -> None:
        self.seconds = seconds
        self._space = space
        self._bodies = bodies
        self._frames = [self._frame()]

    def at(self, seconds: float) -> Floats:
        """A row of x, y and angle for each body."""
        wanted = round(min(max(seconds, 0), self.seconds) * FRAMES_PER_SECOND)
        while len(self._frames) <= wanted:
            for _ in range(STEPS_PER_FRAME):
                self._space.step(1 / FRAMES_PER_SECOND / STEPS_PER_FRAME)
            self._frames.append(self._frame())
        return self._frames[wanted]

    def _frame(self) -> Floats:
        return np.array([(*body.position, body.angle) for body in self._bodies])
