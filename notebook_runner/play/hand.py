"""The player's hand: the tool in it, the stroke being drawn, and the pencil lines left about."""

from math import dist
from typing import NamedTuple

import numpy as np

from notebook_runner.art.hand import distances, points_at
from notebook_runner.art.marks import Point
from notebook_runner.art.pieces import piece_region
from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Piece, Refusal, Tool
from notebook_runner.gestures import reasons
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.sheet import Inked, Pencilled, Points, Result, Sheet
from notebook_runner.play.game import Game
from notebook_runner.play.recording import Recording

LINGER, RAIL_LINGER = 0.5, 3.0
"""Seconds for which the clock still holds after a stroke, and after one that may be a rail."""
LIVE_LINGER = 0.4
"""The share of those that counts in Live mode."""
FINEST_STEP = 0.03
"""In cells. Smaller moves of the pen are not recorded."""
ERASER_REACH = 0.45
FOR_GOOD = "He has touched it, so it is there for good."
FIRST_RAIL = "One rail: now draw another beside it"
NO_WALL_BUT_A_RAIL = "No walls left. For a ladder, draw another rail beside it"


class Change(NamedTuple):
    """What something that the player did came to."""

    added: Inked | None = None
    erased: tuple[Piece, ...] = ()
    faded: tuple[Point, ...] = ()
    """A stroke that left nothing."""
    remark: str = ""

    @property
    def under_way(self) -> bool:
        """Whether the remark tells how to go on with a ladder, and is no refusal."""
        return self.remark in (FIRST_RAIL, NO_WALL_BUT_A_RAIL, reasons.RAIL)


class Hand:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.tool: Tool | None = None
        """None lets the shape of the stroke decide."""
        self.erasing = False
        self.stroke: list[Point] = []
        self.pencil: tuple[Pencilled, ...] = ()
        self.ghost: Result | None = None
        """What lifting the pen now would do."""
        self.preview: Recording | None = None
        """The run with the ghost in it."""
        self.linger = 0.0
        self.rails: tuple[Points, ...] = ()
        """The strokes of what may be half a ladder, where they were drawn, to aim rungs at."""
        self._last_read: object = None
        self._pencilled_on: object = None

    @property
    def busy(self) -> bool:
        return bool(self.stroke)

    @property
    def holding(self) -> bool:
        """Whether the clock should wait for it."""
        return self.busy or self.linger > 0

    @property
    def pencil_lines(self) -> list[Pencilled]:
        return [line for line in self.pencil if line.shown]

    @property
    def blank(self) -> bool:
        return not (self.game.drawing or self.pencil_lines)

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or bool(self.pencil_lines)

    @property
    def cost(self) -> int:
        """The ink that the ghost would take, less any that it would give back."""
        if not self.ghost:
            return 0
        return ink_used(each.piece for each in self.ghost.sheet.inked) - ink_used(self.game.pieces)

    def choose(self, tool: Tool | None) -> None:
        self.tool, self.erasing = tool, False

    def toggle_eraser(self) -> None:
        self.cancel()
        self.erasing = not self.erasing

    def update(self, seconds: float) -> None:
        """Once a frame, however many times the mouse has moved."""
        self.linger = max(self.linger - seconds, 0.0)
        if not self.holding:
            self.rails = ()
        game = self.game
        pieces = tuple(each.piece for each in self.ghost.sheet.inked) if self.ghost else game.pieces
        # A frame either simulates the ghost's run or reads the stroke again, and so stays short.
        if not game.live and pieces != (self.preview or game.recording).pieces:
            self.preview = None if pieces == game.pieces else Recording(game.level, pieces)
        elif self.stroke:
            now = len(self.stroke), self.stroke[-1], self.tool, game.recording, game.tick
            if now != self._last_read:
                self._last_read, self.ghost = now, self._read()

    # The pen

    def move_to(self, point: Point) -> None:
        """Put the pen down at a point, or carry it on to one."""
        if not self.stroke:
            # A piece dated after the loss could never help him.
            self.game.rewind_loss()
        if not self.stroke or dist(self.stroke[-1], point) >= FINEST_STEP:
            self.stroke.append(point)

    def lift(self) -> Change:
        if not self.stroke:
            return Change()
        result, stroke = self._read(), tuple(self.stroke)
        self.cancel()
        if not self.game.redraw(result.sheet.inked, swallowed=result.removed):
            return Change(faded=stroke, remark=FOR_GOOD)
        self.linger = (RAIL_LINGER if result.rail else LINGER) * (
            LIVE_LINGER if self.game.live else 1
        )
        new = [line for line in result.sheet.pencil if line.shown and line not in self.pencil]
        self.pencil = result.sheet.pencil
        if new:
            self._pencilled_on = self.game.drawing
        added = result.added
        if not added and new:
            return Change(remark=self._advice(result))
        if not added:
            return Change(faded=stroke, remark=result.reason)
        self.rails = (*self.rails, stroke) if result.rail else ()
        if any(each.piece == added.piece for each in result.removed):
            return Change(faded=stroke)
        return Change(Inked(added.piece, added.handwriting or (stroke,)), remark=result.reason)

    def cancel(self) -> None:
        self.stroke, self.ghost, self.preview, self._last_read = [], None, None, None

    def _advice(self, result: Result) -> str:
        """For a stroke left in pencil. What cannot be a wall may be a good start on a ladder."""
        ladders = sum(piece.kind == "ladder" for piece in self.game.pieces)
        lone_wall = result.meant and result.meant.kind == "wall" and result.reason != reasons.RAIL
        if lone_wall and ladders != self.game.level.tools.get("ladder"):
            if result.refusal is Refusal.TOOL_BANNED:
                return FIRST_RAIL
            if result.refusal is Refusal.TOOL_USED_UP:
                return NO_WALL_BUT_A_RAIL
        return result.reason

    def _read(self) -> Result:
        game = self.game

        def drawn_on(inked: tuple[Inked, ...]) -> Result:
            return draw(game.level, Sheet(inked, self.pencil), self.stroke, game.tick, self.tool)

        result = drawn_on(game.drawing)
        if meant := result.meant:
            # Going over a piece that is still to come brings it forward to now.
            kept = tuple(
                each
                for each in game.drawing
                if each.piece.tick <= game.tick or not _overlap(each.piece, meant)
            )
            if kept != game.drawing and (again := drawn_on(kept)).added:
                return again
        return _dated(result, game.tick) if game.live else result

    # The eraser, and second thoughts

    def piece_near(self, point: Point) -> Piece | None:
        def away(piece: Piece) -> float:
            return piece_region(piece).distance_to(point)

        return min((p for p in self.game.pieces if away(p) <= ERASER_REACH), key=away, default=None)

    def rub(self, point: Point) -> Change:
        """Erase the nearest piece, and any pencil, within reach of a point."""
        self.pencil = tuple(line for line in self.pencil_lines if not _passes(line, point))
        piece = self.piece_near(point)
        if piece is None:
            return Change()
        self.rails = ()
        return Change(erased=(piece,)) if self.game.erase(piece) else Change(remark=FOR_GOOD)

    def undo(self) -> Change:
        game, lines, before = self.game, self.pencil_lines, self.game.pieces
        if lines and (self._pencilled_on == game.drawing or not game.can_undo):
            self.pencil = tuple(lines[:-1])
            return Change(faded=lines[-1].points)
        self.pencil = tuple(lines)
        return self._since(before, game.undo())

    def redo(self) -> Change:
        return self._since(self.game.pieces, self.game.redo())

    def clear(self) -> Change:
        self.drop_pencil()
        return self._since(self.game.pieces, self.game.redraw(()))

    def drop_pencil(self) -> None:
        self.pencil, self.linger = (), 0.0

    def _since(self, before: tuple[Piece, ...], allowed: bool) -> Change:
        self.rails = ()
        erased = tuple(piece for piece in before if piece not in self.game.pieces)
        return Change(erased=erased, remark="" if allowed else "Too late: he has gone by.")


def _overlap(one: Piece, other: Piece) -> bool:
    across = one.x < other.x + other.w and other.x < one.x + one.w
    return (
        one.kind == other.kind and across and one.y < other.y + other.h and other.y < one.y + one.h
    )


def _passes(line: Pencilled, point: Point) -> bool:
    points = np.array(line.points)
    spots = points_at(points, np.arange(0, distances(points)[-1] + 0.2, 0.2))
    return bool(np.hypot(*(spots - point).T).min() <= ERASER_REACH)


def _dated(result: Result, tick: int) -> Result:
    """Live time cannot be wound back, so a ladder counts from its rung and not from its rails."""
    added = result.added
    if not added or any(each.piece == added.piece for each in result.removed):
        return result
    now = added._replace(piece=added.piece._replace(tick=tick))
    inked = tuple(now if each == added else each for each in result.sheet.inked)
    return result._replace(sheet=Sheet(inked, result.sheet.pencil), added=now)
