"""Every level of the campaign. Their solutions are also the engine's regression suite."""

import json
from collections import Counter
from pathlib import Path

import pytest

from notebook_runner import Run
from notebook_runner.engine.legality import ink_used
from notebook_runner.gestures.pen import draw
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.gestures.sheet import Sheet
from notebook_runner.solver.checks import every_win
from notebook_runner.solver.dating import window
from notebook_runner.storage.packs import built_in_packs
from notebook_runner.storage.progress import stars

CHAPTERS = built_in_packs()
ENTRIES = {entry.key.level: entry for chapter in CHAPTERS for entry in chapter.entries}
WINNING_TICKS = json.loads(Path(__file__).with_name("winning_ticks.json").read_text())


@pytest.fixture(params=ENTRIES)
def level(request):
    entry = ENTRIES[request.param]
    assert entry.level, entry.problem
    return entry.level


def test_it_is_a_puzzle_and_its_solution_wins_at_the_pinned_tick(level):
    assert Run(level).finish() != "won"
    run = Run(level, level.solution)
    assert (run.finish(), run.tick) == ("won", WINNING_TICKS[level.id])
    assert len(level.solution) == 1 or not any(every_win(level, 1))
    assert level.ink > ink_used(level.solution)


def test_a_piece_drawn_during_the_run_has_half_a_second_or_more(level):
    dated = [number for number, piece in enumerate(level.solution) if piece.tick]
    assert all(len(window(level, level.solution, number)) >= 5 for number in dated)


@pytest.mark.parametrize("hand", range(3))
def test_its_solution_can_be_drawn_for_three_stars(level, hand):
    sheet = Sheet()
    for number, piece in enumerate(sorted(level.solution, key=lambda piece: piece.tick)):
        for stroke in strokes_for(piece, 100 * hand + number):
            sheet = draw(level, sheet, stroke, piece.tick).sheet
    pieces = [inked.piece for inked in sheet.inked]
    assert (Run(level, pieces).finish(), stars(level, pieces)) == ("won", 3)


def test_the_shape_of_the_campaign():
    solutions = [entry.level.solution for entry in ENTRIES.values()]
    tools = Counter(kind for pieces in solutions for kind in {piece.kind for piece in pieces})
    assert [(len(chapter.paths), chapter.problems) for chapter in CHAPTERS] == [(10, ())] * 6
    assert len({entry.title for entry in ENTRIES.values()}) == len(WINNING_TICKS) == 60
    assert sum(len(pieces) >= 3 for pieces in solutions) >= 25
    assert sum(any(piece.tick for piece in pieces) for pieces in solutions) >= 8
    assert len(tools) == 4
    assert min(tools.values()) >= 12
