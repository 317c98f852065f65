"""The pen: turns strokes into pieces, one at a time, in the game, the editor and the command.

A stroke is tried in turn as more of a ladder already drawn, as what completes a new one, and as a
symbol of its own. What makes no piece stays in pencil, since it may be part of a ladder to come.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from notebook_runner.engine.level import Level, Piece, Refusal, Tool
from notebook_runner.gestures import ladders, reasons
from notebook_runner.gestures.network import Network
from notebook_runner.gestures.reading import MOST_STROKES, Reading, axis, line_at, read
from notebook_runner.gestures.sheet import Inked, Pencilled, Result, Sheet
from notebook_runner.gestures.snapping import fit, joined, snap
from notebook_runner.gestures.strokes import EVEN_POINTS, Stroke, kept_points, stroke_of
from notebook_runner.gestures.trace import as_lines

DOT = 0.15
SHORTEST = 0.45
"""Cells across the smallest stroke that is a symbol of its own."""
THIN = 0.35
"""Cells. A stroke no wider is a line, however often it was gone over."""
HOOKED = 2.5
"""Cells. On a shorter line, the flick as the pen lands or lifts can pass for a corner."""
HOOK = EVEN_POINTS // 8
MOST_PENCIL = 16
MOST_NEIGHBOURS = 16
TOUCHING = 0.3


class Loose(NamedTuple):
    """A stroke that a ladder may claim, with the pencil mark or the piece that it is now."""

    stroke: Stroke
    owner: Inked | Pencilled

    @property
    def tick(self) -> int:
        return self.owner.piece.tick if isinstance(self.owner, Inked) else self.owner.tick


def draw(
    level: Level,
    sheet: Sheet,
    points: ArrayLike,
    tick: int = 0,
    tool: Tool | None = None,
    network: Network | None = None,
) -> Result:
    """What one more stroke does to a sheet. With a `tool`, it makes that piece whatever it is."""
    lines = as_lines([points])
    if not lines:
        return Result(sheet)
    pen = _Pen(level, sheet, stroke_of(kept_points(lines[0])), tick, network)
    if tool is not None:
        return pen.forced(tool)
    return pen.more_of_a_ladder() or pen.new_ladder() or pen.symbol()


class _Pen(NamedTuple):
    level: Level
    sheet: Sheet
    stroke: Stroke
    tick: int
    network: Network | None

    def forced(self, tool: Tool) -> Result:
        # The drag need not look like its piece, so the piece is printed instead.
        meant = snap(tool, self.stroke.even, self.tick)
        return self._ink(meant, [], [])._replace(rail=False)

    def more_of_a_ladder(self) -> Result | None:
        for inked in reversed(self.sheet.inked):
            if inked.piece.kind != "ladder" or len(inked.handwriting) < 2:
                continue
            strokes = [stroke_of(points) for points in inked.handwriting]
            if _distance(self.stroke, strokes) > TOUCHING:
                continue
            if self._belongs_with(strokes):
                handwriting = (*inked.handwriting, self.stroke.points)[:MOST_STROKES]
                fuller = inked._replace(handwriting=handwriting)
                pieces = tuple(fuller if old is inked else old for old in self.sheet.inked)
                sheet = self.sheet._replace(inked=pieces)
                return Result(sheet, fuller, (inked,), rail=True, meant=inked.piece)
        return None

    def new_ladder(self) -> Result | None:
        loose = self._neighbours()
        found = ladders.completed_by(self.stroke, [each.stroke for each in loose])
        strokes = found[1] if found else self._untidy_ladder(loose)
        if not strokes:
            return None
        parts = [each for each in loose if any(each.stroke is stroke for stroke in strokes)]
        ink = found[0].spine if found else np.concatenate([stroke.even for stroke in strokes])
        meant = snap("ladder", ink, min([self.tick, *(part.tick for part in parts)]))
        claimed = [part.owner for part in parts]
        result = self._lengthened(meant, strokes, claimed) or self._ink(meant, strokes, claimed)
        if result.added:
            return result
        # Where there can be no ladder, a bar between two walls is worth more as a platform.
        alone = self.symbol()
        banned = self.level.tools.get("ladder") == 0
        return alone if banned and alone.added else self._pencil(result, shown=True)

    def symbol(self) -> Result:
        stroke = self.stroke
        if stroke.size < DOT:
            return Result(self.sheet)
        if stroke.size < SHORTEST:
            return self._pencil(Result(self.sheet, reason=reasons.TOO_SMALL), shown=False)
        reading = self._reading()
        rail = ladders.could_be_rail(stroke)
        if reading == "diagonal" or reading == "doodle":
            reason = reasons.DIAGONAL if reading == "diagonal" else reasons.DOODLE
            return self._pencil(Result(self.sheet, reason=reason, rail=rail), shown=False)
        result = self._ink(snap(reading, stroke.even, self.tick), [stroke], [])
        if result.added:
            return result
        return self._pencil(result, shown=reading in ("platform", "wall"))

    def _reading(self) -> Reading:
        """The recognizer's, with second chances that only a stroke's size on the page can give."""
        stroke = self.stroke
        reading = read([stroke.line], self.network)
        if reading != "doodle":
            return reading
        if np.ptp((stroke.line / stroke.heading).imag) < min(THIN, stroke.size / 10):
            return line_at(axis(stroke.even))
        return read([stroke.even[HOOK:-HOOK]], self.network) if stroke.size < HOOKED else reading

    def _ink(
        self, meant: Piece, strokes: Sequence[Stroke], claimed: Sequence[Inked | Pencilled]
    ) -> Result:
        """Draw as much of `meant` as is legal, in place of what it has claimed."""
        kept = [inked for inked in self.sheet.inked if inked not in claimed]
        way = self.stroke.line[-1] - self.stroke.line[0]
        backwards = {"platform": way.real < 0, "wall": way.imag < 0}.get(meant.kind, False)
        piece, refusal = fit(self.level, (inked.piece for inked in kept), meant, bool(backwards))
        rail = meant.kind in ("wall", "ladder")
        reason = "" if refusal is None else reasons.explain(refusal, meant, piece is not None)
        if piece is None:
            if meant.kind == "wall" and self._may_be_a_rail(refusal):
                reason = reasons.RAIL
            return Result(self.sheet, reason=reason, rail=rail, meant=meant, refusal=refusal)
        added = Inked(piece, tuple(stroke.points for stroke in strokes))
        removed = tuple(inked for inked in self.sheet.inked if inked in claimed)
        pencil = tuple(mark for mark in self.sheet.pencil if mark not in claimed)
        return Result(Sheet((*kept, added), pencil), added, removed, reason, rail, meant)

    def _lengthened(
        self, meant: Piece, strokes: Sequence[Stroke], claimed: Sequence[Inked | Pencilled]
    ) -> Result | None:
        """One ladder of this and another that it carries on, if the whole is legal."""
        for inked in self.sheet.inked:
            if len(inked.handwriting) > 1 and (whole := joined(inked.piece, meant)):
                both = [*map(stroke_of, inked.handwriting), *strokes][:MOST_STROKES]
                result = self._ink(whole, both, [*claimed, inked])
                if result.added and result.added.piece == whole:
                    return result
        return None

    def _pencil(self, result: Result, shown: bool) -> Result:
        pencil = (*self.sheet.pencil, Pencilled(self.stroke.points, self.tick, shown))
        return result._replace(sheet=self.sheet._replace(pencil=pencil[-MOST_PENCIL:]))

    def _may_be_a_rail(self, refusal: Refusal | None) -> bool:
        """Whether to ask for a rung rather than to complain about a wall."""
        if self.level.tools.get("ladder") == 0 or refusal in (Refusal.IN_BLOCK, Refusal.IN_STAIN):
            return False
        return any(ladders.frame_of(self.stroke, each.stroke) for each in self._neighbours())

    def _neighbours(self) -> list[Loose]:
        loose = [Loose(stroke_of(mark.points), mark) for mark in self.sheet.pencil]
        loose += [
            Loose(stroke_of(inked.handwriting[0]), inked)
            for inked in self.sheet.inked
            if len(inked.handwriting) == 1 and _near(inked.piece, self.stroke)
        ]
        loose = [each for each in loose if each.stroke is not self.stroke]
        loose.sort(key=lambda each: _distance(self.stroke, [each.stroke]))
        return loose[:MOST_NEIGHBOURS]

    def _untidy_ladder(self, loose: Sequence[Loose]) -> list[Stroke]:
        """A ladder with no two clean rails, such as one begun as a U. The network judges those."""
        group, pencilled = [self.stroke], False
        for _ in range(2):
            for each in loose:
                member = any(each.stroke is stroke for stroke in group)
                if not member and _distance(each.stroke, group) < TOUCHING:
                    group.append(each.stroke)
                    pencilled |= isinstance(each.owner, Pencilled)
        group.sort(key=lambda stroke: -stroke.size)
        # Good pieces that merely touch are never taken for one.
        if not pencilled or len(group) < 3:
            return []
        # Three straight lines are a ladder only as a clean H, and these are not one.
        bent = any(stroke.straightness < ladders.STRAIGHT for stroke in group)
        return group if (bent or len(group) > 3) and self._is_ladder(group) else []

    def _belongs_with(self, ladder: Sequence[Stroke]) -> bool:
        if frames := ladders.frames_among(ladder):
            return any(frame.holds(self.stroke) for frame in frames)
        return self._is_ladder([*ladder, self.stroke])

    def _is_ladder(self, strokes: Sequence[Stroke]) -> bool:
        return read([stroke.line for stroke in strokes], self.network) == "ladder"


def _near(piece: Piece, stroke: Stroke) -> bool:
    """A test on the piece alone, so that a page of many does not have them all measured."""
    reach = ladders.WIDEST + max(piece.w, piece.h) + stroke.size
    return abs(complex(piece.x, piece.y) - stroke.middle) < reach


def _distance(stroke: Stroke, others: Sequence[Stroke]) -> float:
    """Cells between the stroke's box and the box round the others."""
    aside = max(
        min(other.low.real for other in others) - stroke.high.real,
        stroke.low.real - max(other.high.real for other in others),
    )
    apart = max(
        min(other.low.imag for other in others) - stroke.high.imag,
        stroke.low.imag - max(other.high.imag for other in others),
    )
    return max(aside, apart, 0)
