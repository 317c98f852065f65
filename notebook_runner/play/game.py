"""A level being played: the drawing, its history, and where in the run the player is.

Every change to the drawing goes through `redraw`, which simulates the new run and compares it with
the old. In Puzzle mode, time winds back to where they part. In Live mode they may not have parted.
"""

from collections.abc import Sequence
from itertools import groupby

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Level, Outcome, Piece, Tool
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.states import CLIMB, WALK
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.gestures.sheet import Inked
from notebook_runner.play.clock import LONGEST_FRAME, Clock
from notebook_runner.play.recording import Recording
from notebook_runner.storage.progress import Mode, Unfinished

COUNTDOWN = 3.0
"""Seconds before he sets off in Live mode."""
LIVE_DRAWING_PACE = 0.25
RUN_UP = 6
"""How many ticks before his last footing "before the loss" goes back to."""


Drawing = tuple[Inked, ...]


class Game:
    def __init__(self, level: Level, mode: Mode = "puzzle") -> None:
        self.level = level
        self.mode = mode
        self.live = mode == "live"
        self.clock = Clock()
        self.drawing: Drawing = ()
        self.recording = Recording(level)
        self.countdown = COUNTDOWN if self.live else 0.0
        self.since_end = 0.0
        """Seconds for which the run has been over."""
        self.furthest = 0
        """The latest tick that has been shown."""
        self._undo: list[Drawing] = []
        self._redo: list[Drawing] = []

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.recording.pieces

    @property
    def tick(self) -> int:
        """The date that a piece begun now would have."""
        return self.clock.tick

    @property
    def runner(self) -> Runner:
        """As he was at the last whole tick."""
        return self.recording.at(int(self.clock.time))

    @property
    def outcome(self) -> Outcome | None:
        return self.recording.outcome(int(self.clock.time))

    @property
    def ink_left(self) -> int | None:
        return None if self.level.ink is None else self.level.ink - ink_used(self.pieces)

    def uses_left(self, tool: Tool) -> int | None:
        cap = self.level.tools.get(tool)
        return None if cap is None else cap - sum(piece.kind == tool for piece in self.pieces)

    # Time

    def update(self, seconds: float, drawing: bool = False) -> None:
        """Let a frame go by. While the player is `drawing`, the clock holds or, live, slows."""
        seconds = min(seconds, LONGEST_FRAME)
        pace = (LIVE_DRAWING_PACE if self.live else 0.0) if drawing else 1.0
        if self.countdown:
            self.countdown = max(self.countdown - seconds * pace, 0.0)
            self.clock.running = not self.countdown
        elif self.outcome:
            self.since_end += seconds
        else:
            self.clock.advance(seconds, pace)
            last = self.recording.reach(self.tick + 1)
            if self.clock.time >= last:
                self.clock.stop_at(last)
            self.furthest = max(self.furthest, self.tick)

    def run_or_pause(self) -> None:
        """After the end, run again from the start."""
        if not self.live:
            if self.outcome:
                self.seek(0)
            self.clock.running = not self.clock.running

    def seek(self, tick: int) -> None:
        """Pause at a tick, or at the end of the run if that is sooner."""
        if not self.live:
            self.clock.stop_at(self.recording.reach(max(tick, 0)))
            if not self.outcome:
                self.since_end = 0.0
            self.furthest = max(self.furthest, self.tick)

    def restart(self) -> None:
        """Back to tick 0. In Live mode the page is wiped too, and the count begins again."""
        if self.recording.stuck(self.tick):
            self.furthest = 0  # Time spent going round in circles is not worth room on the ruler.
        self.clock.stop_at(0)
        self.since_end = 0.0
        if self.live:
            self.redraw(())
            self._undo, self._redo = [], []
            self.countdown, self.furthest = COUNTDOWN, 0

    def rewind_loss(self) -> None:
        """Go back to where he could still be saved: a few steps before he last left the ground."""
        # He may still be gliding into the tick that loses.
        if self.recording.outcome(self.tick) == "lost" and not self.live:
            moments = self.recording.between(0, self.tick)
            footing = max((m.tick for m in moments if m.state in (WALK, CLIMB)), default=0)
            self.seek(min(footing - RUN_UP, self.tick - TICKS_PER_SECOND))

    # The drawing. Each change says whether it was allowed.

    def redraw(self, drawing: Sequence[Inked], swallowed: Sequence[Inked] = ()) -> bool:
        """Replace the drawing with another legal one, as one step to undo.

        Pieces `swallowed` by a new one, as rails are by their ladder, vanish from the history too.
        """
        before = self.drawing
        if not self._adopt(tuple(drawing)):
            return False
        if self.drawing != before:
            past = [tuple(e for e in old if e not in swallowed) for old in (*self._undo, before)]
            self._undo = [old for old, _ in groupby(past)]
            self._redo.clear()
        return True

    def erase(self, piece: Piece) -> bool:
        return self.redraw([drawn for drawn in self.drawing if drawn.piece != piece])

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> bool:
        return self._travel(self._undo, self._redo)

    def redo(self) -> bool:
        return self._travel(self._redo, self._undo)

    def unfinished(self) -> Unfinished:
        """What `resume` needs. A run that is over resumes from its start."""
        handwriting = tuple(drawn.handwriting for drawn in self.drawing)
        return Unfinished(self.pieces, handwriting, 0 if self.outcome else self.tick)

    def resume(self, left: Unfinished) -> None:
        """Take up a drawing again. Undo then takes its pieces off one by one."""
        drawing = tuple(
            Inked(piece, tuple(map(tuple, strokes)))
            for piece, strokes in zip(left.pieces, left.handwriting, strict=True)
        )
        self._adopt(drawing)
        self._undo = [drawing[:count] for count in range(len(drawing))]
        self.seek(left.tick)
        if self.outcome:
            self.seek(0)

    def _travel(self, source: list[Drawing], other: list[Drawing]) -> bool:
        before = self.drawing
        if not source or not self._adopt(source[-1]):
            return False
        source.pop()
        other.append(before)
        return True

    def _adopt(self, drawing: Drawing) -> bool:
        recording = Recording(self.level, [drawn.piece for drawn in drawing])
        agreed = recording.agrees_until(self.recording, self.tick)
        if agreed < self.tick:
            if self.live:
                return False
            self.seek(agreed)
        self.drawing, self.recording = drawing, recording
        return True
