"""Makes new puzzles as a designer does: sketch a scene, solve it, and close the easy way.

An architecture builds a picture and names the places in it that are worth a journey. He is put at
one and the flag at another, and the solver plays. While its answer has too few pieces, the page
gets a twist: a lock, a stain, a ban. A page that no twist brings to the right number is thrown
away. Budgets are in ticks and chance is a hash, so the machine has no say in the result.
"""

from dataclasses import replace
from typing import NamedTuple

from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.level import Level, Piece
from notebook_runner.solver.generator.architectures import ARCHITECTURES
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.grades import GRADES, USUAL_DIFFICULTY, Grade
from notebook_runner.solver.generator.sketch import Sketch, sketch_of
from notebook_runner.solver.generator.titles import title_for
from notebook_runner.solver.generator.trial import fair, try_out
from notebook_runner.solver.generator.twists import twist

__all__ = ["Puzzle", "generate"]

MOST_TWISTS = 4
SKETCHES_OF_ONE_KIND = 16
"""After so many, this kind of scene is taken not to suit the difficulty."""


class Puzzle(NamedTuple):
    level: Level
    architecture: str
    ticks: int
    """What all the searches took, those of the pages thrown away included."""


def generate(seed: int, difficulty: int = USUAL_DIFFICULTY) -> Puzzle:
    """A solved level. Raises ValueError unless the difficulty is from 1 to 5."""
    if difficulty not in GRADES:
        raise ValueError(f"the difficulty must be from {min(GRADES)} to {max(GRADES)}")
    grade, dice = GRADES[difficulty], Dice(seed, difficulty)
    sketches = ticks = 0
    while True:
        # Seeds in a row, and the difficulties of one seed, go through different kinds of scene.
        turn = seed + 3 * difficulty + 5 * (sketches // SKETCHES_OF_ONE_KIND)
        architecture = ARCHITECTURES[turn % len(ARCHITECTURES)]
        sketches += 1
        sketch = sketch_of(architecture, grade, dice)
        if sketch is None:
            continue
        solution, ticks = _refine(sketch, grade, dice, ticks)
        if solution:
            level = replace(
                sketch.level(),
                ink=ink_used(solution) + grade.spare_ink,
                solution=solution,
                id=f"seed-{seed}-difficulty-{difficulty}",
                title=title_for(architecture, dice),
            )
            return Puzzle(level, architecture.build.__name__, ticks)


def _refine(sketch: Sketch, grade: Grade, dice: Dice, ticks: int) -> tuple[tuple[Piece, ...], int]:
    """Twist a sketch until it suits the grade. Returns its solution, if any, and the new total."""
    for _ in range(MOST_TWISTS + 1):
        level = sketch.level()
        pieces, spent = try_out(level, grade, ticks)
        ticks += spent
        if not pieces:
            break
        if len(pieces) >= grade.pieces.start:
            # A lone ladder wins so many pages that most of them are passed over.
            stale = [piece.kind for piece in pieces] == ["ladder"] and not dice.one_in(3)
            return (pieces if fair(level, pieces, grade) and not stale else ()), ticks
        if not twist(sketch, pieces, grade, dice):
            break
    return (), ticks
