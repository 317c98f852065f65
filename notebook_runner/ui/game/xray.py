"""The engine made visible: boxes and priorities, the winning box, the state tree and timings."""

from math import ceil, floor
from time import perf_counter

from notebook_runner import COMPILED
from notebook_runner.art import palette
from notebook_runner.art.hand import closed
from notebook_runner.art.marks import Mark, Region, Writing, shapes, strokes, thinned
from notebook_runner.engine.boxes import BOX_NAMES
from notebook_runner.engine.level import Box
from notebook_runner.engine.run import Run
from notebook_runner.engine.states import STATES
from notebook_runner.engine.survey import boxes_in
from notebook_runner.engine.units import CELL, HALF_WIDTH, HEIGHT
from notebook_runner.play.game import Game
from notebook_runner.ui.faces import slip
from notebook_runner.ui.lens import centre_of, holds
from notebook_runner.ui.page_view import PageView
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.sketch import Sketch

REACH = 20
"""How many cells from the middle of the view boxes are shown."""
TIMED_TICKS = 50
CARD_WIDTH, CARD_HEIGHT, LINE = 9.4, 9.2, 0.6
# By priority. The number on each box says the same without colour.
_COLOURS = (
    palette.PENCIL, palette.GREEN, palette.ORANGE, palette.BLUE, palette.PURPLE, palette.COFFEE,
    (214, 40, 160, 255), palette.RED, (0, 140, 150, 255),
)  # fmt: skip
_BRANCHES = list(
    dict.fromkeys(
        tuple(state.name.split(".")[: depth + 1])
        for state in STATES
        for depth in range(state.name.count(".") + 1)
    )
)


class XRay:
    def __init__(self, game: Game, view: PageView) -> None:
        self.game = game
        self.view = view
        self.card_area = Region(0, 0, 0, 0)
        self._shown: object = None
        self._boxes = self._card = Sketch([])

    def paint(self, painter: Painter) -> None:
        game, camera, window = self.game, self.view.camera, self.view.window
        # The frame time is read afresh every so often, even while he stands still.
        showing = game.recording, game.runner.tick, camera.lens, window.frames // 30
        if showing != self._shown:
            self._shown = showing
            self._survey(window.frame_seconds)
        painter.paint(self._boxes, camera.lens, camera.frame)
        painter.paint(self._card, window.sheet.lens)

    def _survey(self, frame_seconds: float) -> None:
        run = Run(self.game.level, self.game.pieces)
        began = perf_counter()
        run.step(TIMED_TICKS)
        tick_seconds = (perf_counter() - began) / max(run.tick, 1)
        run.rewind(self.game.runner)
        x, y = centre_of(self.view.camera.seen)
        found = boxes_in(run, *(range(floor(n - REACH), ceil(n + REACH)) for n in (x, y)))
        self._boxes = Sketch(_box_marks(found, run))
        self.card_area = self._place_card(on_left=run.position[0] > x)
        self._card = Sketch(_card(self.card_area, run, tick_seconds, frame_seconds))

    def _place_card(self, on_left: bool) -> Region:
        """On the side that he is not on, and low down if the flag is high."""
        view, goal = self.view, self.game.level.goal
        left = view.area.left + 0.4 if on_left else view.area.right - 0.4 - CARD_WIDTH
        high, low = (
            Region(left, bottom, left + CARD_WIDTH, bottom + CARD_HEIGHT)
            for bottom in (view.area.top - 2.3 - CARD_HEIGHT, view.area.bottom + 0.4)
        )
        pixel = view.camera.lens.to_pixels((goal.x + 0.5, goal.y + 0.5))
        return low if holds(high.grown(0.8), view.window.sheet.lens.to_cells(pixel)) else high


def winning_box(found: list[Box], run: Run) -> Box | None:
    """The box that gave the last tick its event: the nearest to him of that priority."""

    def distance(box: Box) -> float:
        return Region(*box[2:]).distance_to(run.position)

    near = [box for box in found if box.priority == run.runner.event and distance(box) < 1.5]
    return min(near, key=distance, default=None)


def _box_marks(found: list[Box], run: Run) -> list[Mark]:
    marks: list[Mark] = []
    if winner := winning_box(found, run):
        glow = Region(*winner[2:]).grown(0.2).corners()
        marks += [shapes(glow, palette.HIGHLIGHTER), strokes(closed(glow), 0.08, palette.INK)]
    for priority, colour in enumerate(_COLOURS):
        regions = [Region(*box[2:]).grown(0.04) for box in found if box.priority == priority]
        if regions:
            outlines = [region.corners() for region in regions]
            marks += [
                shapes(outlines, thinned(colour, 0.3)),
                strokes(closed(outlines), 0.04, colour),
            ]
        for region in regions:
            x, y = centre_of(region)
            # A box too thin to hold its number has it alongside.
            x, y = x + 0.22 * (region.width < 0.1), y - 0.34 * (region.height < 0.1)
            y += 0.32 * (0.1 < region.height < 0.4)
            marks.append(Writing(str(priority), x, y - 0.14, 0.44, colour, "center", bold=True))
    x, y = run.position
    his = Region(x - HALF_WIDTH / CELL, y, x + HALF_WIDTH / CELL, y + HEIGHT / CELL)
    return [*marks, strokes(closed(his.corners()), 0.05, palette.RED)]


def _card(area: Region, run: Run, tick_seconds: float, frame_seconds: float) -> list[Mark]:
    marks = slip(area, thinned(palette.WHITE, 0.94))

    def write(text: str, x: float, row: float, lit: bool, colour: int = 0) -> None:
        x, y = area.left + x, area.top - 0.75 - row * LINE
        if lit:
            marks.append(strokes([(x, y + 0.16), (x + 3.0, y + 0.16)], 0.5, palette.HIGHLIGHTER))
        ink = _COLOURS[colour] if colour else palette.INK if lit else palette.PENCIL
        marks.append(Writing(text, x, y, 0.52, ink, bold=lit))

    active = tuple(run.state.split("."))
    for row, branch in enumerate(_BRANCHES):
        write(branch[-1], 0.5 * len(branch), row, active[: len(branch)] == branch)
    for row, priority in enumerate(range(len(BOX_NAMES) - 1, -1, -1)):
        write(
            f"{priority}  {BOX_NAMES[priority]}", 5.4, row, priority == run.runner.event, priority
        )
    engine = "compiled" if COMPILED else "interpreted"
    (x, y), (vx, vy) = run.position, run.velocity
    lines = (
        f"at ({x:.2f}, {y:.2f}), going ({vx:.1f}, {vy:.1f})",
        f"tick {run.tick}: {tick_seconds * 1e6:.2f} µs, {engine}",
        f"frame: {frame_seconds * 1e3:.1f} ms",
    )
    for row, line in enumerate(lines):
        marks.append(
            Writing(line, area.left + 0.4, area.bottom + 1.55 - row * LINE, 0.5, palette.INK)
        )
    return marks
