"""A pymunk copy of the page, for things that tumble over it. Nothing here touches the run."""

from collections.abc import Collection, Sequence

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
_LEDGE = 1


def page_space(
    level: Level, pieces: Sequence[Piece], gone: Collection[int], near: Point
) -> pymunk.Space:
    """A space with the sheet's edges, and the floors, walls and blocks within reach of a point."""
    layout = layout_of(level)
    reach = Region(near[0] - 12, near[1] - 36, near[0] + 12, near[1] + 8)

    def cover(*kinds: Kind) -> Cover:
        numbers = np.concatenate([layout.numbers(kind, reach) for kind in kinds])
        return Cover(level.size, layout.boxes[np.setdiff1d(numbers, list(gone)).astype(int)])

    def drawn(kind: Kind) -> Floats:
        return np.reshape([piece_region(each) for each in pieces if each.kind == kind], (-1, 2, 2))

    solid, spikes = cover("block", "door"), cover("spikes")
    sides = [
        solid.outline(solid.cells(reach)),
        stamped([(0, 0), (0, 1)], cover("wall").cells(reach)),
        drawn("wall"),
    ]
    ledges = [
        stamped([(0, 0), (1, 0)], cover("platform", "crumble").cells(reach)),
        stamped([(0, 0.8), (1, 0.8)], spikes.bare_towards(spikes.cells(reach), 0, 1)),
        drawn("platform"),
    ]
    space = pymunk.Space()
    space.gravity = (0, -GRAVITY)
    space.add_wildcard_collision_handler(_LEDGE).begin = _from_above
    _add_lines(space, np.concatenate(sides), 0.05)
    _add_lines(space, np.concatenate(ledges), 0.05, _LEDGE)
    # Thick, and open at the top like the page.
    left, bottom, right, top = sheet_region(level.size).grown(1)
    tray = np.array([(left, top + 20), (left, bottom), (right, bottom), (right, top + 20)])
    _add_lines(space, np.stack([tray[:-1], tray[1:]], axis=1), 1)
    return space


def _from_above(contact: pymunk.Arbiter, space: pymunk.Space, data: object) -> bool:
    """Platforms and the points of spikes hold only what comes down on them."""
    return bool(contact.normal.y > 0.3 and contact.shapes[1].body.velocity.y < 1)


def _add_lines(space: pymunk.Space, lines: Floats, radius: float, kind: int = 0) -> None:
    for start, end in lines.tolist():
        line = pymunk.Segment(space.static_body, start, end, radius)
        line.friction, line.elasticity, line.collision_type = 0.9, 0.8, kind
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
