"""Drawing and erasing as the player sees and hears it, by mouse or by keyboard."""

from math import ceil, dist

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.marks import Mark, Point, faded
from notebook_runner.art.pieces import pencil, piece_marks, piece_region, wet_ink
from notebook_runner.engine.level import Piece
from notebook_runner.play.hand import ERASER_REACH, Change, Hand
from notebook_runner.ui.game.action import Action
from notebook_runner.ui.game.coach import pen_at
from notebook_runner.ui.game.nib import Nib
from notebook_runner.ui.keys import ARROWS
from notebook_runner.ui.lens import centre_of, holds
from notebook_runner.ui.page_view import PageView
from notebook_runner.ui.remarks import Remarks, label
from notebook_runner.ui.screen import Pointer

SCRATCH_SECONDS = 0.2
MOST_WET_POINTS = 400
LEAP = 4
"""How many cells an arrow moves the pen with Shift."""


class Penwork:
    def __init__(self, hand: Hand, view: PageView, action: Action) -> None:
        self.hand = hand
        self.view = view
        self.action = action
        self.window = view.window
        self.nib = Nib(view.level)
        self.remarks = Remarks()
        self._rubbing: Point | None = None
        self._scratch_in = 0.0

    @property
    def doomed(self) -> Piece | None:
        """The piece under the eraser."""
        point = self._hovering()
        return self.hand.piece_near(point) if point and self.hand.erasing else None

    def update(self, seconds: float) -> None:
        self._scratch_in -= seconds
        if not self.hand.busy:  # Taking up the eraser drops the stroke.
            self.nib.anchor = None
        if self.nib.anchor:
            self.hand.stroke = self.nib.stroke(self.hand.tool)
        self.hand.update(seconds)
        self.remarks.update(seconds)

    def cancel(self) -> None:
        self.hand.cancel()
        self._rubbing = self.nib.anchor = None

    def report(self, change: Change, near: Point | None = None) -> None:
        """Show and sound what has just happened."""
        if change.added:
            self.action.settle(change.added)
            self.window.sound.play("ink")
        elif change.erased:
            self.window.sound.play("eraser")
        elif change.remark and not change.under_way and change.remark != self.remarks.text:
            self.window.sound.play("refuse")
        # A page of pieces cleared at once would be a blizzard.
        for piece in change.erased[:4]:
            self.action.shed_crumbs(piece)
        if change != Change():
            colour = palette.BLUE if change.under_way else palette.RED
            self.remarks.show(change.remark, near or self.action.feet, change.faded, colour)

    # The mouse

    def press(self, pointer: Pointer) -> None:
        self.cancel()
        self.nib.shown = False
        point = self.view.cell_at(pointer)
        if self.hand.erasing or pointer.button == "right":
            self._rubbing = point
            self.report(self.hand.rub(point), point)
        elif self.hand.game.outcome != "won":
            self.hand.move_to(point)

    def drag(self, pointer: Pointer) -> None:
        point = self.view.cell_at(pointer)
        if self._rubbing:
            steps = ceil(dist(self._rubbing, point) / ERASER_REACH)
            for x, y in np.linspace(self._rubbing, point, steps + 1)[1:].tolist():
                self.report(self.hand.rub((x, y)), point)
            self._rubbing = point
        elif self.hand.busy:
            self.hand.move_to(point)
            if self._scratch_in <= 0:
                self._scratch_in = SCRATCH_SECONDS
                self.window.sound.play("scratch")

    def release(self, pointer: Pointer) -> None:
        if self.hand.busy:
            self.hand.move_to(self.view.cell_at(pointer))
            self._lift()
        self._rubbing = None

    # The keyboard

    def take_key(self, chord: str) -> bool:
        hand, nib = self.hand, self.nib
        if chord == "escape" and hand.busy:
            self.cancel()
        elif self.window.dragging:
            return False
        elif way := ARROWS.get(chord.removeprefix("shift+")):
            if self._pick_up_nib():
                leap = LEAP if chord.startswith("shift+") else 1
                nib.move(way[0] * leap, way[1] * leap)
                self.view.camera.keep_in_view(nib.cell)
        elif chord in ("delete", "backspace") or (chord == "enter" and hand.erasing):
            if point := self._hovering():
                self.report(hand.rub(point), point)
        elif chord == "enter":
            if self._pick_up_nib() and hand.game.outcome != "won":
                self._press_nib()
        else:
            return False
        return True

    def _pick_up_nib(self) -> bool:
        """The first key only brings the keyboard's pen into view. True if it was there already."""
        was_shown, self.nib.shown = self.nib.shown, True
        if not was_shown or not holds(self.view.camera.seen.grown(1), self.nib.cell):
            seen, feet = self.view.camera.seen, self.action.feet
            self.nib.put(feet if holds(seen, feet) else centre_of(seen))
        return was_shown

    def _press_nib(self) -> None:
        hand, nib = self.hand, self.nib
        lifting = nib.anchor is not None or hand.tool == "spring"
        if nib.anchor is None:
            hand.move_to(nib.point(hand.tool))
            nib.anchor = nib.cell
        hand.stroke = nib.stroke(hand.tool)
        if lifting:
            self._lift()

    def _lift(self) -> None:
        stroke, self.nib.anchor = self.hand.stroke, None
        xs, ys = zip(*stroke, strict=True)
        self.report(self.hand.lift(), ((min(xs) + max(xs)) / 2, max(ys)))

    # What shows

    def marks(self) -> list[Mark]:
        hand, seen = self.hand, self.view.camera.seen
        marks = pencil(line.points for line in hand.pencil_lines)
        marks += faded(pencil(hand.rails), 0.4 * (hand.busy or min(hand.linger, 1)))
        if hand.ghost and hand.ghost.added:
            piece = hand.ghost.added.piece
            bounds = piece_region(piece)
            text = f"{piece.kind}: {hand.cost} ink" if hand.cost > 0 else piece.kind
            marks += piece_marks(piece, "ghost")
            # Under the piece, where it hides least of the path.
            below = centre_of(bounds)[0], bounds.bottom - seen.height / 14
            marks += label(text, below, seen, palette.INK)
        elif hand.ghost and hand.ghost.meant:
            marks += faded(piece_marks(hand.ghost.meant, "pencil"), 0.5)
        if hand.busy:
            # However long the scribble, a frame paints only so many of its points.
            step = ceil(len(hand.stroke) / MOST_WET_POINTS)
            marks += wet_ink([*hand.stroke[:-1:step], hand.stroke[-1]])
        point = self._hovering()
        if self.nib.shown:
            marks += self.nib.marks(hand.tool, hand.erasing)
        if point and (hand.erasing or self._rubbing):
            marks += pen_at((point[0] - 0.25, point[1] - 0.25), "eraser")
        elif point and self.nib.shown:
            marks += pen_at(point)
        return marks + self.remarks.marks(seen)

    def _hovering(self) -> Point | None:
        if self.nib.shown:
            return self.nib.point(self.hand.tool)
        pointer = self.window.pointer
        return (
            self.view.cell_at(pointer) if pointer and holds(self.view.area, pointer.spot) else None
        )
