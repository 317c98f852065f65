"""What the game has to say to the player just now, and what it points at on the page."""

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.ballpen import drawing
from notebook_runner.art.hand import arc, chance, dashes, turned, wobbled
from notebook_runner.art.icons import icon
from notebook_runner.art.marks import (
    Mark,
    Point,
    Region,
    dots,
    faded,
    placed,
    shapes,
    strokes,
    thinned,
)
from notebook_runner.art.pieces import piece_marks, piece_region, symbol
from notebook_runner.art.scene import flag
from notebook_runner.engine.level import USUAL_SIZE, Cell, Piece
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.play.game import Game
from notebook_runner.play.hinting import Hinting, Step
from notebook_runner.ui.lens import centre_of, holds
from notebook_runner.ui.remarks import label

HOW_TO_DRAW = {
    "platform": "a flat line",
    "wall": "an upright line",
    "ladder": "two rails, then rungs",
    "spring": "a zigzag",
}
SEE_ALL = "The letter O shows the whole page"
LONG_NOTE = 120
FAR_AWAY = 2.2
"""How many usual pages high the view is when he becomes hard to find."""
TRACING_PAUSE = 1.0
"""Seconds for which the finished symbol stays before it is drawn again."""


def advice(game: Game, hinting: Hinting, teaches: bool) -> str:
    """The line on the sticky note."""
    if game.outcome == "won":
        return ""
    if game.outcome == "lost":
        if game.live:
            return "Ouch! Press R to try again."
        return "Ouch! Press B to go back to just before that, or simply draw."
    if hinting.step:
        return _hint_words(hinting)
    if game.recording.stuck(game.tick):
        return "He is going round in circles. Draw him a way out, or press R to restart."
    if teaches and has_learnt(game) and not game.clock.running and not game.live:
        if game.recording.outcome(game.tick + 60 * TICKS_PER_SECOND) == "won":
            return "The dots show where he will go. Press Space to let him run!"
        return "The dots show that he will not make it yet. Undo, and try again."
    if teaches and not has_learnt(game):
        kind = game.level.solution[0].kind
        return game.level.note or f"Trace {HOW_TO_DRAW[kind]} to make a {kind}."
    # A long note hangs over the page, so it is taken off once play has begun.
    begun = game.tick or game.pieces
    return "" if begun and len(game.level.note) > LONG_NOTE else game.level.note


def has_learnt(game: Game) -> bool:
    """Whether a piece of the kind that this page teaches has been drawn."""
    return any(piece.kind == game.level.solution[0].kind for piece in game.pieces)


def _hint_words(hinting: Hinting) -> str:
    if hinting.failed:
        return "The search for a hint was stopped. Press H to try again."
    if hinting.hint is None:
        return "Thinking…"
    action, piece = hinting.hint
    if piece is None:
        if action == "run":
            return "This drawing wins as it is. Let him run!"
        return "No way was found in the time. You may yet see one!"
    if action == "erase":
        return f"No way on was found from here. Erase the red {piece.kind}."
    if hinting.step is Step.TOOL:
        return f"Try a {piece.kind} ({HOW_TO_DRAW[piece.kind]}). Press H again to see where."
    if hinting.step is Step.PLACE:
        return f"A {piece.kind}, somewhere in the ring. Press H again to see it."
    when = f" now, at {piece.tick / TICKS_PER_SECOND:g} s" if piece.tick else ""
    return f"Draw this {piece.kind}{when}."


def pointed_at(hinting: Hinting) -> Point | None:
    """The place on the page that the hint is about, once it gives one away."""
    if not hinting.hint or not (piece := hinting.hint.piece):
        return None
    if hinting.hint.action == "draw" and hinting.step is Step.TOOL:
        return None
    return centre_of(piece_region(piece))


def hint_marks(hinting: Hinting) -> list[Mark]:
    middle = pointed_at(hinting)
    if middle is None or not hinting.hint or not (piece := hinting.hint.piece):
        return []
    if hinting.hint.action == "erase":
        return piece_marks(piece, "doomed")
    if hinting.step is Step.PIECE:
        return piece_marks(piece, "ghost")
    # Off centre, or the ring would give the place away.
    nudge = np.array([chance(middle, seed) for seed in (1, 2)]) * 2 - 1
    ring = wobbled(arc(1, count=33) * (piece.w / 2 + 2, piece.h / 2 + 2) + middle + nudge, 0.1)
    return [
        shapes(ring[:-1], thinned(palette.HIGHLIGHTER, 0.4)),
        strokes(dashes(ring, 0.4, 0.25), 0.09, palette.ORANGE),
    ]


def landmarks(feet: Point, goal: Cell, seen: Region, begun: bool) -> list[Mark]:
    """On a large page: the way to a goal out of view, or rings round what is too small to see."""
    unit, target = seen.height / USUAL_SIZE[1], np.add(goal, 0.5)
    marks: list[Mark] = []
    if unit > FAR_AWAY:
        for name, (x, y), colour in (("him", feet, palette.BLUE), ("goal", target, palette.RED)):
            marks.append(strokes(np.add(arc(0.5 * unit), (x, y)), 0.1 * unit, colour))
            marks += label(name, (x, y + 0.5 * unit), seen, colour)
    if not holds(seen, goal):
        # The head of the view is left to the note.
        spot = target.clip(
            seen.grown(-1.3 * unit)[:2], np.subtract(seen[2:], (1.3 * unit, 3 * unit))
        )
        dx, dy = target - spot
        arrow = turned([(0.6, 0.35), (1.1, 0), (0.6, -0.35)], np.arctan2(dy, dx))
        badge: list[Mark] = [shapes(arrow, palette.RED), dots((0, 0), 1.4, palette.RED)]
        badge += [
            dots((0, 0), 1.26, palette.WHITE),
            *placed(flag(Cell(0, 0), 0)[1:], -0.38, -0.48, 0.6),
        ]
        marks += placed(badge, spot[0], spot[1], unit)
        if not begun:
            marks += label(SEE_ALL, (spot[0], spot[1] + unit), seen, palette.BLUE)
    return marks


class Tracing:
    """A pen that draws a piece's symbol over and over, for the player to follow."""

    def __init__(self, piece: Piece) -> None:
        self.symbol = lines = symbol(piece)
        self._seconds = 1.6 if piece.kind == "spring" else 0.7 + 0.5 * len(lines)
        self.guide: list[Mark] = [strokes(line, 0.42, palette.HIGHLIGHTER) for line in lines]
        self.guide += [strokes(dashes(line, 0.14, 0.16), 0.06, palette.PENCIL) for line in lines]
        self.guide.append(dots([line[0] for line in lines], 0.2, palette.ORANGE))

    def marks(self, seconds: float) -> list[Mark]:
        share = min(seconds % (self._seconds + TRACING_PAUSE) / self._seconds, 1)
        # Pale, so that it is not taken for a piece that is already there.
        return self.guide + faded(drawing(self.symbol, share), 0.75)


def pen_at(point: Point, name: str = "pen") -> list[Mark]:
    """The pen, or the eraser, with its tip on a point."""
    return placed(icon(name), point[0] + 0.62, point[1] + 0.62, 1.4)
