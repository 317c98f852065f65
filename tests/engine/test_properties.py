"""What must hold on any page."""

import hashlib
from itertools import pairwise, product
from random import Random

import pymunk
import pytest

from notebook_runner import COMPILED, Run
from notebook_runner.engine.boxes import FLAGS, HIDDEN_SPRING_BOX, LADDER_BOX, SPRING_BOX, WALL_BOX
from notebook_runner.engine.legality import obstacle
from notebook_runner.engine.level import TOOLS
from notebook_runner.engine.pieces import Span
from notebook_runner.engine.reach import reach
from notebook_runner.engine.survey import vanished
from notebook_runner.engine.tick import tick
from tests.engine.random_runs import random_run

PAGES = 4000 if COMPILED else 300


def solids(run):
    """A pymunk space with everything solid, each shape saying at which moments it is there."""
    space = pymunk.Space()
    things = [*run.level.elements, *run.pieces]
    for number, thing in enumerate(things):
        if thing.kind in ("block", "door", "wall"):
            left, bottom = thing.x * 256, thing.y * 256
            right = left if thing.kind == "wall" else left + thing.w * 256
            box = pymunk.BB(left - 0.1, bottom, right + 0.1, bottom + thing.h * 256)
            shape = pymunk.Poly.create_box_bb(space.static_body, box)
            shape.number = number
            space.add(shape)
    return space


def struck(space, run, moment, one, other):
    """The solid things in the rectangle that his box sweeps between two points."""
    (left, right), (bottom, top) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    box = pymunk.BB(left - 63.5, bottom + 0.5, right + 63.5, top + 229.5)
    first_piece = len(run.level.elements)
    return [
        shape.number
        for shape in space.bb_query(box, pymunk.ShapeFilter())
        if (
            moment.present >> (shape.number - first_piece) & 1
            if shape.number >= first_piece
            else shape.number not in vanished(run.level, moment)
        )
    ]


def test_he_never_ends_inside_or_passes_through_anything_solid():
    moves = 0
    for seed in range(400):
        run = random_run(seed)
        space = solids(run)
        for before, after in pairwise([run.runner.copy(), *run.record(120)]):
            start, end = (before.x, before.y), (after.x, after.y)
            assert not struck(space, run, after, end, end), seed
            # Across and then up, or, for a step or a snap to a middle, up and then across.
            assert any(
                not struck(space, run, before, start, corner)
                and not struck(space, run, before, corner, end)
                for corner in ((after.x, before.y), (before.x, after.y))
            ), seed
            moves += 1
    assert moves > 10_000


def test_he_never_falls_through_a_platform():
    for seed in range(400):
        run = random_run(seed)
        floors = [element for element in run.level.elements if element.kind == "platform"]
        for before, after in pairwise(run.record(120)):
            if after.y < before.y:
                for floor in floors:
                    crossed = after.y < floor.y * 256 <= before.y
                    left, right = floor.x * 256, (floor.x + floor.w) * 256
                    assert not (
                        crossed and left < min(before.x, after.x) <= max(before.x, after.x) < right
                    ), seed


def test_he_is_never_trapped_on_one_spot_short_of_a_sealed_pit():
    stuck = 0
    for seed in range(PAGES):
        run = random_run(seed)
        if run.finish() == "stuck":
            stuck += 1
            lap = run.record(150)
            if max(runner.x for runner in lap) - min(runner.x for runner in lap) < 256:
                # He may stay in one column only if he tries both ways out, and both are shut.
                turns = {runner.facing for runner in lap if runner.x % 256 in (64, 192)}
                assert turns == {-1, 1}, seed
    assert stuck > PAGES // 5


def test_stepping_by_ones_equals_stepping_in_a_batch():
    for seed in range(200):
        by_ones, batch = random_run(seed, blots=2), random_run(seed, blots=2)
        for _ in range(90):
            by_ones.step()
        batch.step(90)
        assert by_ones.tick == batch.tick, seed
        assert by_ones.runner.same_as(batch.runner), seed


def test_finish_calls_him_stuck_only_if_he_never_gets_out():
    for seed in range(PAGES // 10):
        run = random_run(seed, blots=seed % 2)
        if run.finish() == "stuck":
            run.step(1000)
            assert run.outcome is None, seed


def step_with(run, moment, cells):
    run.rewind(moment)
    for cell in cells:
        run.grid.toggle(*cell)
    tick(run.runner, run.sweep)
    for cell in cells:
        run.grid.toggle(*cell)
    return run.runner.copy()


def within_reach(moment, flag, column, row):
    left, right, bottom, top = reach(moment, flag)
    return left <= column <= right and bottom <= row <= top


def could_be_there(run, moment, cell):
    # A wall cannot be where he is, but a long platform or ladder may have come before him.
    in_his_way = cell[0] == FLAGS["wall"] and not Span(*cell, 1, 0).clear_of(moment)
    return obstacle(run.page, *cell) is None and not in_his_way


def test_only_cells_within_reach_change_a_step_and_one_of_them_does_so_alone():
    """The solver's proofs rest on this."""
    changed = 0
    for seed in range(PAGES // 10):
        random, run = Random(seed), Run(random_run(seed).level)
        for moment in run.record(60)[:-1]:
            x, y = moment.x // 256, moment.y // 256
            around = product(map(FLAGS.get, TOOLS), range(x - 2, x + 3), range(y - 3, y + 4))
            cells = [cell for cell in around if random.random() < 0.2]
            cells = [cell for cell in cells if could_be_there(run, moment, cell)]
            near = [cell for cell in cells if within_reach(moment, *cell)]
            plain, with_all = step_with(run, moment, []), step_with(run, moment, cells)
            assert with_all.same_as(step_with(run, moment, near)), seed
            if not with_all.same_as(plain):
                changed += 1
                assert not all(step_with(run, moment, [one]).same_as(plain) for one in near), seed
    assert changed > 100


@pytest.mark.parametrize(
    ("seeds", "digest"),
    [(range(100), "67fc5598bd012300"), (range(100, 200), "4ed86806de407955")],
)
def test_golden_runs(seeds, digest):
    """The same on every machine, compiled or not. If these move, so must `RULES`."""
    trace = hashlib.sha256()
    for seed in seeds:
        for runner in random_run(seed, blots=seed % 3).record(300):
            fields = runner.state.name, runner.x, runner.y, runner.vx, runner.vy, runner.facing
            trace.update(repr((*fields, runner.keys, runner.crumbled, runner.present)).encode())
    assert trace.hexdigest()[:16] == digest


def test_the_index_of_blots_misses_none():
    hits = 0
    for seed in range(PAGES // 10):
        run = random_run(seed, blots=6)
        for before, after in pairwise([run.runner.copy(), *run.record(100)]):
            # A snap or a step moves him after the sweep, so those ticks cannot be judged here.
            moved_on = after.event in (LADDER_BOX, HIDDEN_SPRING_BOX, SPRING_BOX)
            stepped_up = after.event == WALL_BOX and after.y - before.y == 256
            if not (moved_on or stepped_up) and touched_by_a_blot(run, before, after):
                assert after.state.done, seed
                hits += 1
    assert hits > PAGES // 100


def touched_by_a_blot(run, before, after):
    return any(
        0 <= (ticks := before.tick % patrol.period - leg.begins) < leg.ticks
        and leg.hits(ticks, before.x, before.y, after.x, after.y)
        for patrol in run.page.patrols.values()
        for leg in patrol.legs
    )
