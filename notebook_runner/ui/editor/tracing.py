"""Shows an imported level's original art as if through the paper."""

import numpy as np
from arcade.gl import BufferDescription

from notebook_runner.art.marks import Region
from notebook_runner.editing.shift import Shift
from notebook_runner.editing.tracing_paper import TracingPaper
from notebook_runner.rsd.records import PIXELS
from notebook_runner.ui.lens import Lens
from notebook_runner.ui.painter import Painter


class Tracing:
    def __init__(self, painter: Painter, paper: TracingPaper) -> None:
        context, picture = painter.context, paper.picture
        self.corner = paper.corner
        self.cells = picture.width / PIXELS, picture.height / PIXELS
        self._texture = context.texture(picture.size, data=picture.tobytes())
        self._texture.filter = context.LINEAR, context.NEAREST
        self._program = painter.program("layer", "tracing")
        self._corners = context.buffer(reserve=32, usage="stream")
        corners = BufferDescription(self._corners, "2f", ["in_place"])
        self._quad = context.geometry([corners], mode=context.TRIANGLE_FAN)

    def paint(self, painter: Painter, lens: Lens, shift: Shift, clip: Region) -> None:
        """It tints what is there, so the ink stays on top."""
        x, y = shift.corner_of(self.corner, int(self.cells[0]))
        place = lens.region_to_pixels(Region(x, y, x + self.cells[0], y + self.cells[1]))
        self._corners.write(np.array(place.corners(), np.float32).data)
        painter.fit(self._program)
        edge, across = (place.right, -place.width) if shift.mirrored else (place.left, place.width)
        self._program["place"] = edge, place.top, across, -place.height
        context, usual = painter.context, painter.context.blend_func
        context.blend_func = context.DST_COLOR, context.ZERO
        painter.aim(clip)
        self._texture.use()
        self._quad.render(self._program)
        context.blend_func = usual
