"""All that moves on the page: the pieces, the dotted path, the runner and the scraps."""

from functools import lru_cache
from typing import TYPE_CHECKING

from notebook_runner.art.figure import figure
from notebook_runner.art.hand import traced
from notebook_runner.art.marks import Mark, Point, Region
from notebook_runner.art.moments import feet_at
from notebook_runner.art.pieces import Look, piece_marks
from notebook_runner.art.scene import moving, squeezes
from notebook_runner.art.trail import trail
from notebook_runner.engine.level import Cell, Piece
from notebook_runner.engine.survey import vanished
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.gestures.sheet import Inked
from notebook_runner.play.game import Game
from notebook_runner.play.recording import Recording
from notebook_runner.ui.game.settling import Settling
from notebook_runner.ui.sketch import Sketch

if TYPE_CHECKING:
    from notebook_runner.art.scraps import Scraps
    from notebook_runner.art.tumble import Tumble

FORESEEN_TICKS = 12 * TICKS_PER_SECOND
"""The length of the dotted path while he runs: enough to cross the usual page."""
PONDERED_TICKS = 40 * TICKS_PER_SECOND
"""Its length while the player thinks or draws."""
INKING_TICKS = 3
"""How long a piece takes to ink itself in when its date comes."""


class Action:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.calm = False
        """Reduced motion."""
        self._seconds = 0.0
        self._settling: dict[Piece, Settling] = {}
        self._scraps: list[tuple[Scraps, float]] = []
        self._tumble: tuple[Recording, Tumble] | None = None
        self._still: tuple[object, Sketch] = (None, Sketch([]))
        self._path: tuple[object, Sketch] = (None, Sketch([]))
        self._cast: tuple[object, Sketch] = (None, Sketch([]))
        self._marks_of = lru_cache(maxsize=512)(_marks_of)

    @property
    def time(self) -> float:
        """In ticks. It runs on after the end, for the cheer."""
        return self.game.clock.time + self.game.since_end * TICKS_PER_SECOND

    @property
    def feet(self) -> Point:
        return feet_at(self.game.recording.moments(self.game.tick), self.game.clock.time)

    @property
    def gone(self) -> set[int]:
        return vanished(self.game.level, self.game.runner)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._scraps = [(s, born) for s, born in self._scraps if self._seconds < born + s.seconds]
        self._settling = {p: s for p, s in self._settling.items() if s.advance(seconds)}

    def settle(self, drawn: Inked) -> None:
        """Ease a piece's strokes from where they were drawn to where it is."""
        if drawn.handwriting and not self.calm:
            self._settling[drawn.piece] = Settling(drawn)

    def shed_crumbs(self, piece: Piece) -> None:
        from notebook_runner.art.scraps import crumbs

        if not self.calm:
            self._scraps.append((crumbs(self.game.level, piece, self.gone), self._seconds))

    def throw_confetti(self) -> None:
        from notebook_runner.art.scraps import confetti

        if not self.calm:
            scraps = confetti(self.game.level, self.game.pieces, self.gone)
            self._scraps.append((scraps, self._seconds))

    def path(self, recording: Recording, pondering: bool) -> Sketch:
        """The coming seconds of this run, or of the one that the stroke in hand would make."""
        tick, length = self.game.tick, PONDERED_TICKS if pondering else FORESEEN_TICKS
        if self._path[0] != (recording, tick, length):
            coming = recording.ahead(tick, length)
            self._path = (
                (recording, tick, length),
                Sketch(trail(coming, fading=True) * (len(coming) > 1)),
            )
        return self._path[1]

    def pieces(self, doomed: Piece | None) -> tuple[Sketch, list[Mark]]:
        """The pieces that hold still, and the marks of those that do not."""
        game, time = self.game, self.time
        moments = game.recording.moments(game.tick + 1)
        present = game.recording.at(game.tick).present
        pressed = squeezes(moments, time)
        lately = game.recording.at(max(int(time) - INKING_TICKS, 0)).present
        inking = present & ~lately if game.clock.running and not (self.calm or game.live) else 0
        still: list[tuple[Inked, Look]] = []
        lively: list[Mark] = []
        for number, drawn in enumerate(game.drawing):
            piece, handwriting = drawn
            look: Look = (
                "doomed" if piece == doomed else "ink" if present >> number & 1 else "faint"
            )
            squeeze = piece.kind == "spring" and pressed.get(Cell(piece.x, piece.y))
            if piece in self._settling:
                lively += self._settling[piece].marks()
            elif squeeze:
                lively += piece_marks(piece, look, handwriting, squeeze)
            elif inking >> number & 1:
                share = (time + 1 - piece.tick) / INKING_TICKS
                lively += self._marks_of(drawn, "faint") + traced(
                    self._marks_of(drawn, look), share
                )
            else:
                still.append((drawn, look))
        if still != self._still[0]:
            self._still = still, Sketch(mark for each in still for mark in self._marks_of(*each))
        return self._still[1], lively

    def cast(self, seen: Region) -> Sketch:
        """The runner, the level's moving parts, and whatever is flying about."""
        scraps = self._seconds if self._scraps else None
        moment = self.game.recording, self.time, seen, self.calm, scraps
        if self._cast[0] != moment:
            self._cast = moment, Sketch(self._cast_marks(seen))
        return self._cast[1]

    def _cast_marks(self, seen: Region) -> list[Mark]:
        game, time = self.game, self.time
        moments = game.recording.moments(game.tick + FORESEEN_TICKS)
        marks = moving(game.level, moments, time, seen, self.calm)
        if game.outcome == "lost" and game.since_end and not self.calm:
            marks += self._ragdoll().marks(game.since_end)
        else:
            stuck = game.recording.stuck(game.tick)
            marks += figure(moments, time, stuck, self.calm, game.level, game.pieces)
        for scraps, born in self._scraps:
            marks += scraps.marks(self._seconds - born)
        return marks

    def _ragdoll(self) -> "Tumble":
        from notebook_runner.art.tumble import Tumble

        game = self.game
        if not self._tumble or self._tumble[0] is not game.recording:
            moments = game.recording.moments(game.tick)
            self._tumble = game.recording, Tumble(game.level, game.pieces, moments)
        return self._tumble[1]


def _marks_of(drawn: Inked, look: Look) -> list[Mark]:
    return piece_marks(drawn.piece, look, drawn.handwriting)
