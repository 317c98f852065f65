"""A run as an animated GIF, made with no display."""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from math import ceil

import numpy as np
from PIL import Image

from notebook_runner.art import palette
from notebook_runner.art.figure import figure
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.marks import Mark, Point, Region
from notebook_runner.art.moments import around, feet_at
from notebook_runner.art.pictures import SIGNATURE, backdrop, check_width, page_view, whole_run
from notebook_runner.art.pieces import Handwriting, piece_marks, piece_region
from notebook_runner.art.scene import moving, squeezes
from notebook_runner.art.scraps import confetti
from notebook_runner.art.surface import Surface
from notebook_runner.art.trail import trail
from notebook_runner.art.tumble import Tumble
from notebook_runner.engine.level import Cell, Level, Piece
from notebook_runner.engine.states import LOST, WON
from notebook_runner.engine.survey import vanished
from notebook_runner.engine.units import TICKS_PER_SECOND

WIDTH = 880
MOST_PIXELS = 1_700_000
FRAMES_PER_SECOND = 20
FRAME_MILLISECONDS = 1000 // FRAMES_PER_SECOND
OPENING_MILLISECONDS = 700
UNCHANGED = 255
"""The palette's see-through entry."""
MOST_FRAMES = 400
"""Of the run itself. A longer run is speeded up to fit."""
ENDING_SECONDS = 2.2
STUCK_TICKS = 200
"""How much is shown of a run that never ends, after its last piece."""
LARGEST_SHOT = (50, 32)
"""In cells. A larger page is filmed a part at a time, cutting as he moves on."""
SHOT = (36, 23)


def run_gif(
    level: Level,
    pieces: Sequence[Piece],
    handwriting: Sequence[Handwriting] = (),
    width: int | None = None,
) -> bytes:
    """The run from start to end. `handwriting`, if given, has an entry for each piece.

    Raises ValueError if the pieces are not a legal drawing.
    """
    frames = _changes(Film(level, pieces, handwriting, width).frames())
    file = io.BytesIO()
    next(frames).save(
        file, "GIF", save_all=True, append_images=frames, loop=0, comment=SIGNATURE,
        transparency=UNCHANGED, disposal=1, optimize=False,
    )  # fmt: skip
    return file.getvalue()


def _changes(frames: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """Each frame with only what is new in it. Pillow's `optimize` takes twice as long in all."""
    first = next(frames)
    colours = _colours(first)
    before = None
    for frame in chain([first], frames):
        change = frame.quantize(palette=colours, dither=Image.Dither.NONE)
        pixels = np.asarray(change)
        if before is not None:
            change.paste(UNCHANGED, mask=Image.fromarray(pixels == before))
        change.info["duration"] = OPENING_MILLISECONDS if before is None else FRAME_MILLISECONDS
        before = pixels
        yield change


def _colours(first: Image.Image) -> Image.Image:
    """One palette for all frames, so that none flickers, with room for what comes later."""
    pens = [palette.INK, palette.BLUE, palette.RED, palette.WHITE, palette.PURPLE, *palette.CRAYONS]
    blends = np.linspace(pens, palette.PAPER, 5, endpoint=False)[..., :3].round().astype(int)
    found = (
        first.quantize(UNCHANGED - blends.size // 3, Image.Quantize.FASTOCTREE).getpalette() or []
    )
    colours = Image.new("P", (1, 1))
    colours.putpalette([*blends.ravel().tolist(), *found][: 3 * UNCHANGED])
    return colours


class Film:
    """The frames of one run."""

    def __init__(
        self,
        level: Level,
        pieces: Sequence[Piece],
        handwriting: Sequence[Handwriting] = (),
        width: int | None = None,
    ) -> None:
        self.level = level
        self.pieces = pieces
        self.handwriting = handwriting or [()] * len(pieces)
        self.moments = whole_run(level, pieces)
        if not self.moments[-1].state.done:
            del self.moments[max((piece.tick for piece in pieces), default=0) + STUCK_TICKS :]
        self.page = page_view(level)
        whole = self.page.width <= LARGEST_SHOT[0] and self.page.height <= LARGEST_SHOT[1]
        self.shot = np.minimum((self.page.width, self.page.height), LARGEST_SHOT if whole else SHOT)
        self.width = width or round(WIDTH * self.shot[0] / self.shot.max())
        check_width(self.width, Region(0, 0, *self.shot), MOST_PIXELS)
        self._backdrop = lru_cache(maxsize=32)(self._paint_backdrop)
        self._still = lru_cache(maxsize=2)(self._paint_still)

    def frames(self) -> Iterator[Image.Image]:
        level, moments = self.level, self.moments
        end = len(moments) - 1
        him = partial(figure, moments, level=level, pieces=self.pieces)
        count = min(ceil(end * FRAMES_PER_SECOND / TICKS_PER_SECOND), MOST_FRAMES)
        for time in np.linspace(0, end, count, endpoint=False).tolist():
            yield self._frame(time, him(time))
        last = moments[-1]
        tumble = Tumble(level, self.pieces, moments) if last.state is LOST else None
        scraps = confetti(level, self.pieces, vanished(level, last)) if last.state is WON else None
        for frame in range(round(ENDING_SECONDS * FRAMES_PER_SECOND)):
            seconds = frame / FRAMES_PER_SECOND
            time = end + seconds * TICKS_PER_SECOND
            if tumble:
                yield self._frame(time, tumble.marks(seconds))
            elif scraps:
                yield self._frame(time, him(time) + scraps.marks(seconds))
            else:
                yield self._frame(end, him(end, stuck=True))

    def _frame(self, time: float, him: list[Mark]) -> Image.Image:
        now, _, _ = around(self.moments, time)
        view = self._view(feet_at(self.moments, time))
        surface = self._still(view, frozenset(vanished(self.level, now)), now.present).copy()
        surface.paint(trail(self.moments[max(int(now.tick) - 12, 0) : int(now.tick)]))
        pressed = squeezes(self.moments, time)
        for piece, hand in self._present(now.present, view):
            if piece.kind == "spring":
                squeeze = pressed.get(Cell(piece.x, piece.y), 0)
                surface.paint(piece_marks(piece, "ink", hand, squeeze))
        return surface.paint(moving(self.level, self.moments, time, view) + him).image

    def _view(self, feet: Point) -> Region:
        """The shot that has him nearest its middle, of a fixed set that overlap by a third."""
        first = np.array(self.page[:2])
        step = self.shot * 2 / 3
        corner = first + ((feet - self.shot / 2 - first) / step).round() * step
        corner = corner.clip(first, self.page[2:] - self.shot)
        return Region(*corner.tolist(), *(corner + self.shot).tolist())

    def _present(self, present: int, view: Region) -> Iterator[tuple[Piece, Handwriting]]:
        for number, (piece, hand) in enumerate(zip(self.pieces, self.handwriting, strict=True)):
            if present >> number & 1 and piece_region(piece).meets(view.grown(1)):
                yield piece, hand

    def _paint_backdrop(self, view: Region) -> Surface:
        return Surface(view, self.width).paint(backdrop(self.level, view))

    def _paint_still(self, view: Region, gone: frozenset[int], present: int) -> Surface:
        surface = self._backdrop(view).copy().paint(fixtures(self.level, gone, view))
        for piece, hand in self._present(present, view):
            if piece.kind != "spring":
                surface.paint(piece_marks(piece, "ink", hand))
        return surface
