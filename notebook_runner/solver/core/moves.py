"""The two moves of the search: add a piece one cell long, or lengthen a piece already drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from notebook_runner.engine.boxes import PLATFORM, SPRING
from notebook_runner.engine.legality import STROKE_COST, price
from notebook_runner.engine.pieces import Span
from notebook_runner.engine.reach import reach
from notebook_runner.solver.core.board import Board
from notebook_runner.solver.core.budget import Budget
from notebook_runner.solver.core.drawing import Drawing, Moment

if TYPE_CHECKING:
    from mypy_extensions import i64

CHEAPEST_PIECE: Final = STROKE_COST + 1


def can_add(drawing: Drawing, budget: Budget) -> bool:
    return drawing.ink + CHEAPEST_PIECE <= budget.ink_for(drawing.count + 1)


def additions(board: Board, moment: Moment, budget: Budget) -> list[Drawing]:
    """Every drawing with one more one-cell piece, which first matters in the coming step."""
    drawing = moment.drawing
    spare = budget.ink_for(drawing.count + 1) - drawing.ink
    found: list[Drawing] = []
    board.study(moment)
    for cap in budget.caps:
        flag = cap.flag
        if price(flag, 1) > spare or drawing.count_of(flag) >= cap.most:
            continue
        left, right, bottom, top = reach(moment, flag)
        for row in range(bottom, top + 1):
            for column in range(left, right + 1):
                if board.free(flag, column, row) and board.matters(moment, flag, column, row):
                    larger = Drawing(flag, column, row, 1, moment.tick, drawing)
                    if board.date(larger, larger, larger, moment):
                        found.append(larger)
    return found


def can_lengthen(moment: Moment, budget: Budget) -> bool:
    """A quick test that is false at most moments, and true whenever `lengthenings` has any."""
    span = moment.drawing
    spare = budget.ink_for(span.count) - span.ink
    while spare > 0 and (under := span.under) is not None:
        first, last = stretch(span, reach(moment, span.flag), spare)
        if first <= last and (first < 0 or last >= span.length):
            return True
        span = under
    return False


def lengthenings(board: Board, moment: Moment, budget: Budget) -> list[Drawing]:
    """Every drawing with one piece longer, out to a cell that first matters in the coming step."""
    span = moment.drawing
    spare = budget.ink_for(span.count) - span.ink
    found: list[Drawing] = []
    board.study(moment)
    while (under := span.under) is not None:
        first, last = stretch(span, reach(moment, span.flag), spare)
        for offset in range(first, last + 1):
            column = span.x + offset if span.flag == PLATFORM else span.x
            row = span.y if span.flag == PLATFORM else span.y + offset
            if board.free(span.flag, column, row) and board.matters(moment, span.flag, column, row):
                longer = _lengthened(board, moment, span, offset)
                if longer is not None:
                    found.append(longer)
        span = under
    return found


def _lengthened(board: Board, moment: Moment, span: Drawing, tip: i64) -> Drawing | None:
    """The moment's drawing with one span drawn out to a tip, if that can be."""
    added = _part(span, tip, -1) if tip < 0 else _part(span, span.length, tip)
    if not _all_free(board, added):
        return None
    whole = _part(span, min(tip, 0), max(tip, span.length - 1))
    longer = moment.drawing.replacing(span, whole)
    return longer if board.date(whole, added, longer, moment) else None


def stretch(span: Span, cells: tuple[i64, i64, i64, i64], spare: i64) -> tuple[i64, i64]:
    """The cells along a span's line, counted from its first, that are in reach and affordable."""
    left, right, bottom, top = cells
    if span.flag == SPRING:
        spare = 0
    if left > right or bottom > top:
        return 0, -1
    if span.flag == PLATFORM:
        if bottom <= span.y <= top:
            return max(left - span.x, -spare), min(right - span.x, span.length - 1 + spare)
    elif left <= span.x <= right:
        return max(bottom - span.y, -spare), min(top - span.y, span.length - 1 + spare)
    return 0, -1


def _part(span: Drawing, first: i64, last: i64) -> Drawing:
    """The cells `first` to `last` along a span's line, in its stead."""
    x, y = (span.x + first, span.y) if span.flag == PLATFORM else (span.x, span.y + first)
    return Drawing(span.flag, x, y, last - first + 1, span.date, span.under)


def _all_free(board: Board, span: Span) -> bool:
    for row in range(span.y, span.y + span.h):
        for column in range(span.x, span.x + span.w):
            if not board.free(span.flag, column, row):
                return False
    return True
