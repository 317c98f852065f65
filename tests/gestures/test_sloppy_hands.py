"""What people really do with a mouse, each tried many times with a shaking hand."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from notebook_runner import Piece
from notebook_runner.gestures.replaying import EMPTY_PAGE
from tests.gestures.test_pen import pieces

TRIES = 20
PIXELS = 36


def upright(x, top, foot):
    return [(x, top), (x, foot)]


def bars(heights, left, right):
    return [[(left, y), (right, y)] for y in heights]


def shaken(path, random):
    """Each corner missed a little, a waver between them, and all in whole pixels."""
    path = np.array(path) + random.normal(0, 0.06, (len(path), 2))
    along = np.concatenate(([0], np.hypot(*np.diff(path, axis=0).T).cumsum()))
    stops, knots = (np.linspace(0, along[-1], int(along[-1] * rate) + 3) for rate in (14, 1))
    axes = [
        np.interp(stops, along, axis) + np.interp(stops, knots, random.normal(0, 0.03, len(knots)))
        for axis in path.T
    ]
    return (np.stack(axes, axis=1) * PIXELS).round() / PIXELS


RAILS = [upright(5, 9, 5), upright(6, 9, 5)]
RUNGS = bars((8, 7, 6), 5, 6)
LOWER = [upright(5.1, 7, 4), upright(5.9, 7, 4), *bars((6, 5), 5.1, 5.9)]
UPPER = [upright(5.1, 9, 7), upright(5.9, 9, 7), *bars((8,), 5.1, 5.9)]
ZIGZAG = [(5.2 + turn % 2 * 0.7, 5.9 - turn * 0.18) for turn in range(6)]
HABITS = {
    "a short line with a hook": ([[(5, 5.25), (5, 5), (6.3, 5)]], "platform"),
    "a line there and back": ([[(5, 5), (9, 5), (5, 5.1)]], "platform"),
    "a line partly gone over": ([[(5, 8), (5, 5), (5.05, 7)]], "wall"),
    "rungs as a zigzag": ([*RAILS, [(5 + n % 2, 8.5 - n / 2) for n in range(7)]], "ladder"),
    "rungs as a wave": ([*RAILS, [(5, 8), (6, 8), (6, 7), (5, 7), (5, 6), (6, 6)]], "ladder"),
    "a rail drawn twice": ([RAILS[0], *RAILS, *RUNGS], "ladder"),
    "a rail in two goes": ([upright(5, 9, 7), upright(5, 7, 5), RAILS[1], *RUNGS], "ladder"),
    "long rungs": ([*RAILS, *bars((8, 7, 6), 4, 7)], "ladder"),
    "a ladder carried on": ([*LOWER, *UPPER], "ladder"),
    "a platform from under its top": ([*LOWER, *bars((6.7,), 5.3, 7.6)], "ladder platform"),
    "two slopes, then flat": ([[(5, 4), (8, 7)], [(5, 5), (8, 8)], *bars((6,), 5, 8)], "platform"),
    "a slope in a corner": ([RAILS[0], [(5, 6), (7, 8)], *bars((5,), 5, 8)], "wall platform"),
    "a bar through two walls": ([*RAILS, *bars((7,), 4, 8)], "wall wall platform"),
    "a spring in a shaft": ([*RAILS, ZIGZAG], "wall wall spring"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_nearly_always_gives_what_was_meant(habit):
    paths, meant = HABITS[habit]
    random = np.random.default_rng(1)
    results = Counter(
        " ".join(piece.kind for piece in pieces([shaken(path, random) for path in paths]))
        for _ in range(TRIES)
    )
    assert results[meant] >= 0.9 * TRIES, results


def test_a_ladder_carried_on_is_charged_once():
    assert pieces([*LOWER, *UPPER], replace(EMPTY_PAGE, ink=7)) == [Piece("ladder", 5, 4, h=5)]


def test_carrying_a_ladder_on_without_the_ink_leaves_it_whole():
    assert pieces([*UPPER, *LOWER], replace(EMPTY_PAGE, ink=5)) == [Piece("ladder", 5, 7, h=2)]
