"""The old screen peeling away from the new one, like a page."""

import numpy as np
from arcade.gl import Framebuffer

from notebook_runner.art.marks import Floats, shapes, strokes
from notebook_runner.art.palette import LIGHT_PENCIL, PAPER, SHADOW
from notebook_runner.ui.lens import Lens
from notebook_runner.ui.painter import Painter

SECONDS = 0.45


class PageTurn:
    def __init__(self, old_page: Framebuffer, forwards: bool) -> None:
        self.old_page = old_page
        self.forwards = forwards
        self.progress = 0.0

    def update(self, seconds: float) -> None:
        self.progress += seconds / SECONDS

    def paint(self, painter: Painter) -> None:
        """The page is folded along a slanting line that crosses the window."""
        width, height = painter.size
        eased = self.progress**2 * (3 - 2 * self.progress)
        side = 1 if self.forwards else -1
        slant = 0.5 * (1 - eased)
        normal = np.array([side * np.cos(slant), -np.sin(slant)])
        fold = np.array([width * (0.5 + side * (0.5 - eased)), 0.0])
        page = np.array(painter.whole.corners(), float)
        painter.overlay(self.old_page, _cut(page, fold, -normal)[None])
        lifted = _cut(page, fold, normal)
        if len(lifted) > 2:
            flap = lifted - 2 * np.outer((lifted - fold) @ normal, normal)
            rim = np.vstack([flap, flap[:1]])
            shadows = [strokes(rim, height * reach, SHADOW) for reach in (0.03, 0.012)]
            painter.paint([*shadows, shapes(flap, PAPER), strokes(rim, 1.5, LIGHT_PENCIL)], Lens(1))


def _cut(outline: Floats, point: Floats, normal: Floats) -> Floats:
    """The part of a convex outline on the side of a line that `normal` points to."""
    heights = (outline - point) @ normal
    kept = []
    for n, (corner, height) in enumerate(zip(outline, heights, strict=True)):
        if (height > 0) != (heights[n - 1] > 0):
            kept.append(corner + (outline[n - 1] - corner) * height / (height - heights[n - 1]))
        if height > 0:
            kept.append(corner)
    return np.reshape(kept, (-1, 2))
