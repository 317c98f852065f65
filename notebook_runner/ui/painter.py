"""Paints marks with OpenGL: any number of them, in order, in one draw call."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.resources import files

import numpy as np
from arcade.gl import BufferDescription, Context, Framebuffer, Program
from pyglet import gl

from notebook_runner.art.marks import Colour, Floats, Mark, Region
from notebook_runner.ui.atlas import Atlas, AtlasFullError
from notebook_runner.ui.lens import Lens
from notebook_runner.ui.sketch import COLUMNS, KIND, PAPER, POINTS, WIDTH, WRITING, Rows, Sketch

SMALLEST_WRITING, LARGEST_WRITING = 3, 600
"""In pixels."""


class Painter:
    """Paints on the window, or on a layer of the same size. All clips are in whole pixels."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.size = (1, 1)
        self._target = 0
        self._atlas = Atlas(context)
        self._marks = self.program("marks", "marks")
        self._marks["grain_size"] = self._atlas.grain_size
        self._rows = context.buffer(reserve=4 * COLUMNS, usage="stream")
        names = ["in_ab", "in_cd", "in_pen", "in_colour"]
        rows = BufferDescription(self._rows, "4f 4f 2f 4f", names, instanced=True)
        self._quads = context.geometry([rows], mode=context.TRIANGLE_STRIP)
        self._layers = self.program("layer", "layer")
        self._corners = context.buffer(reserve=8, usage="stream")
        self._patches = context.geometry([BufferDescription(self._corners, "2f", ["in_place"])])

    @property
    def whole(self) -> Region:
        return Region(0, 0, *self.size)

    def begin(self, size: tuple[int, int]) -> None:
        """Start a frame of that many pixels."""
        self.size = size
        self.context.enable_only(self.context.BLEND)
        # Colours are multiplied by their opacity, so that layers stack as their marks would.
        self.context.blend_func = self.context.ONE, self.context.ONE_MINUS_SRC_ALPHA

    def paint(self, marks: Iterable[Mark] | Sketch, lens: Lens, clip: Region | None = None) -> Rows:
        """Paint the marks, and return the rows that showed, in pixels."""
        sketch = marks if isinstance(marks, Sketch) else Sketch(marks)
        rows = sketch.within(lens.region_to_cells((clip or self.whole).grown(2)))
        if not len(rows):
            return rows
        rows[:, POINTS] = rows[:, POINTS] * lens.scale + np.array((lens.x, lens.y) * 4, np.float32)
        rows[:, WIDTH] *= lens.scale
        # The grain belongs to the page, and moves with it.
        rows[rows[:, KIND] == PAPER, 4:6] = round(lens.x), round(lens.y)
        if sketch.writings:
            self._letter(rows, sketch, lens)
        self._rows.orphan(rows.nbytes)
        self._rows.write(rows.data)
        self.aim(clip)
        self._atlas.texture.use()
        self.fit(self._marks)
        self._quads.render(self._marks, vertices=4, instances=len(rows))
        return rows

    def fill(self, colour: Colour, clip: Region | None = None) -> None:
        self.aim(clip)
        gl.glClearColor(*(part / 255 for part in colour))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def new_surface(self) -> Framebuffer:
        """Kept as a window's pixels are, top row first and blue first.

        Software OpenGL then copies it to the window as plain memory, ten times as fast.
        """
        texture = self.context.texture(self.size)
        texture.use()
        blue_first = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *self.size, 0, *blue_first, None)
        return self.context.framebuffer(color_attachments=[texture])

    @contextmanager
    def onto(self, surface: Framebuffer) -> Iterator[None]:
        before, self._target = self._target, surface.glo.value  # type: ignore[attr-defined]
        try:
            yield
        finally:
            self._target = before

    def copy(
        self, surface: Framebuffer, part: Region | None = None, by: tuple[int, int] = (0, 0)
    ) -> None:
        """Replace what is there with part of a surface, moved. The quickest way to show one."""
        left, bottom, right, top = map(int, part or self.whole)
        (dx, dy), height = by, self.size[1]
        rows = (
            (height - bottom - dy, height - top - dy) if self._target else (bottom + dy, top + dy)
        )
        self.aim(None)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, surface.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(
            *(left, height - bottom, right, height - top),
            *(left + dx, rows[0], right + dx, rows[1]),
            *(gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST),
        )

    def overlay(self, surface: Framebuffer, outlines: Floats, clip: Region | None = None) -> None:
        """Lay a surface over what is there, within convex outlines: (outlines, corners, 2)."""
        fan = [corner for n in range(2, outlines.shape[1]) for corner in (0, n - 1, n)]
        corners = outlines[:, fan].astype(np.float32, order="C")
        if corners.size:
            self._corners.orphan(corners.nbytes)
            self._corners.write(corners.data)
            self.aim(clip)
            surface.color_attachments[0].use()
            self.fit(self._layers)
            self._patches.render(self._layers, vertices=corners.size // 2)

    def program(self, vertex: str, fragment: str) -> Program:
        """Made of two shaders in the assets, by their names."""
        folder = files("notebook_runner.assets") / "shaders"
        return self.context.program(
            vertex_shader=(folder / f"{vertex}.vert").read_text("utf-8"),
            fragment_shader=(folder / f"{fragment}.frag").read_text("utf-8"),
        )

    def fit(self, program: Program) -> None:
        """Tell a vertex shader about the surface being painted."""
        program["surface"], program["upside_down"] = self.size, bool(self._target)

    def aim(self, clip: Region | None) -> None:
        """Point OpenGL at the surface being painted, for those who draw on it directly."""
        # arcade's own calls count in points, which lose pixels at fractional densities.
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glViewport(0, 0, *self.size)
        clip = clip or self.whole
        y = self.size[1] - clip.top if self._target else clip.bottom
        gl.glScissor(*map(int, (clip.left, y, max(clip.width, 0), max(clip.height, 0))))

    def _letter(self, rows: Rows, sketch: Sketch, lens: Lens) -> None:
        places = np.flatnonzero(rows[:, KIND] >= WRITING)
        writings = [sketch.writings[int(kind) - WRITING] for kind in rows[places, KIND]]
        for _ in range(2):
            rows[places, : KIND + 1] = (0, 0, 0, 0, 0, 0, 0, 0, 0, WRITING)
            try:
                for place, writing in zip(places, writings, strict=True):
                    text, x, y, size, _, align, bold, printed = writing
                    if SMALLEST_WRITING <= (pixels := round(size * lens.scale)) <= LARGEST_WRITING:
                        u, v, left, bottom, right, top = self._atlas.letter(
                            text, pixels, bold, printed, align
                        )
                        x, y = map(round, lens.to_pixels((x, y)))
                        box = x + left, y + bottom, x + right, y + top
                        rows[place, :6] = (*box, box[0] - u, box[1] - v)
                return
            except AtlasFullError:
                self._atlas.clear()
