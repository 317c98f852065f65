"""The ruler along the bottom, on which time is scrubbed."""

from notebook_runner.art import palette
from notebook_runner.art.hand import closed, star
from notebook_runner.art.icons import icon
from notebook_runner.art.marks import Mark, Region, Writing, dots, placed, shapes, strokes
from notebook_runner.art.trail import loss_mark
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.play.clock import SPEEDS
from notebook_runner.play.game import Game
from notebook_runner.ui.faces import slip

SHORTEST = 10 * TICKS_PER_SECOND
READOUT = 2.6
"""The width kept at the right end for the time and the speed."""
_PACES = dict(zip(SPEEDS, ("very slow", "slow", "", "fast", "very fast"), strict=True))
_WOOD = (250, 232, 184, 255)


class Timeline:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.area = Region(0, 0, 10, 1)
        self.span = SHORTEST
        """The ticks from one end to the other."""

    def fit(self) -> None:
        """Hold all that has been seen or drawn, and a little more."""
        latest = max([self.game.furthest, *(piece.tick for piece in self.game.pieces)])
        self.span = SHORTEST
        while self.span * 0.95 < latest:
            self.span *= 2

    def tick_at(self, x: float) -> int:
        share = (x - self.x_of(0)) / (self.x_of(self.span) - self.x_of(0))
        return round(min(max(share, 0), 1) * self.span)

    def x_of(self, time: float) -> float:
        return self.area.left + 0.55 + (self.area.width - READOUT - 0.95) * time / self.span

    def ruler(self) -> list[Mark]:
        """All that changes only with the drawing and the span."""
        game, foot = self.game, self.area.bottom
        notches = [
            [(x, foot + 0.04), (x, foot + (0.2 if number % 2 else 0.38))]
            for number, x in enumerate(self.x_of(self.span * n / 20) for n in range(21))
        ]
        marks = [*slip(self.area, _WOOD), strokes(notches, 0.04, palette.INK)]
        for tick in range(0, self.span + 1, self.span // 5):
            seconds = str(tick // TICKS_PER_SECOND)
            marks.append(
                Writing(seconds, self.x_of(tick), foot + 0.48, 0.42, palette.INK, "center")
            )
        beside = self.area.left
        for piece in sorted(game.pieces, key=lambda piece: piece.tick):
            x = self.x_of(piece.tick)
            marks.append(dots((x, foot + 0.2), 0.26, palette.BLUE))
            # Pieces of one date stand side by side, for as far as they still seem to belong to it.
            if (free := max(x, beside + 0.62)) <= min(x + 2.5, self.x_of(self.span)):
                beside = free
                marks += placed(icon(piece.kind), beside, foot + 1.27, 0.52)
        if not game.live and (outcome := game.recording.outcome(self.span)):
            badge = star(0.5)
            won: list[Mark] = [shapes(badge, palette.GOLD), strokes(badge, 0.07, palette.INK)]
            end = won if outcome == "won" else loss_mark(badge[0] * 0)
            marks += placed(end, self.x_of(game.recording.reach(self.span)), foot + 1.25, 0.72)
        return marks

    def hand(self, held: bool) -> list[Mark]:
        """Where he is now. `held` says that the pen is holding the clock."""
        clock, (_, foot, right, top) = self.game.clock, self.area
        x = self.x_of(min(clock.time, self.span))
        grip = [(x - 0.24, top + 0.12), (x, top - 0.3), (x + 0.24, top + 0.12)]
        pace = "live" if self.game.live else _PACES[clock.speed]
        if held and clock.running:
            pace = "slowed" if self.game.live else "waiting"
        return [
            strokes([(x, foot + 0.05), (x, top)], 0.08, palette.RED),
            shapes(grip, palette.RED),
            strokes(closed(grip), 0.04, palette.INK),
            Writing(
                f"{int(clock.time) / TICKS_PER_SECOND:.1f} s",
                *(right - 0.3, foot + 0.85, 0.75, palette.INK, "right", True),
            ),
            Writing(pace, right - 0.3, foot + 0.25, 0.5, palette.INK, "right"),
        ]
