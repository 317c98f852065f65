"""One run, kept tick by tick, so that any moment of it can be shown at once."""

from collections.abc import Iterable, Sequence

from notebook_runner.engine.level import Level, Outcome, Piece
from notebook_runner.engine.run import Run
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.units import LONGEST_RUN


class Recording:
    """The moments of a run. They are simulated when first asked for."""

    def __init__(self, level: Level, pieces: Iterable[Piece] = ()) -> None:
        self.level = level
        self.pieces = tuple(pieces)
        self._run = Run(level, self.pieces)
        self._moments = [self._run.runner.copy()]
        self._loop = range(0)
        self._saved = self._moments[0]

    def at(self, tick: int) -> Runner:
        """The runner at that tick, or at the last if the run is over by then."""
        return self._moments[self.reach(tick)]

    def between(self, first: int, last: int) -> list[Runner]:
        """The moments from `first` to `last`, as far as the run goes."""
        return self._moments[first : self.reach(last) + 1]

    def ahead(self, tick: int, ticks: int) -> list[Runner]:
        """The moments from that tick on, but only one lap of a loop that he is stuck in."""
        while not self._loop and len(self._moments) <= tick + ticks and self._going():
            self._record_one()
        if self._loop:
            ticks = min(ticks, max(self._loop.start - tick, 0) + len(self._loop))
        return self.between(tick, tick + ticks)

    def moments(self, tick: int) -> Sequence[Runner]:
        """Every moment from tick 0, to that tick at least if the run lasts so long."""
        self.reach(tick)
        return self._moments

    def reach(self, tick: int) -> int:
        """`tick`, or the run's last tick if that comes sooner."""
        while len(self._moments) <= tick and self._going():
            self._record_one()
        return min(tick, len(self._moments) - 1)

    def outcome(self, tick: int) -> Outcome | None:
        """How the run has ended by that tick, if it has."""
        return self._run.outcome if self.at(tick).state.done else None

    def stuck(self, tick: int) -> bool:
        """Whether by that tick he is only going over old ground."""
        self.reach(tick)
        return bool(self._loop) and self._loop.stop <= tick

    def agrees_until(self, other: "Recording", tick: int) -> int:
        """The last tick, up to `tick`, to which he has done just the same in both runs."""
        pairs = zip(self.between(0, tick), other.between(0, tick), strict=False)
        agreed = 0
        for mine, theirs in pairs:
            if _conduct(mine) != _conduct(theirs):
                break
            agreed = mine.tick
        return agreed

    def _going(self) -> bool:
        return self._run.outcome is None and self._run.tick < LONGEST_RUN

    def _record_one(self) -> None:
        run = self._run
        run.advance()
        self._moments.append(run.runner.copy())
        if not self._loop and run.repeats(self._saved):
            self._loop = range(self._saved.tick, run.tick)
        # Saving at every power of two finds a loop of any length, as in `Run.finish`.
        if run.tick.bit_count() == 1:
            self._saved = self._moments[-1]


def _conduct(runner: Runner) -> tuple[object, ...]:
    """What shows of him. `Runner.same_as` also compares the pieces, which differ by design."""
    return runner.x, runner.y, runner.vx, runner.vy, runner.facing, runner.state, runner.keys
