"""`generate`: makes a new puzzle, with its solution."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from notebook_runner.cli.terminal import AsJson, plain, print_json
from notebook_runner.errors import InputError

if TYPE_CHECKING:
    from notebook_runner.engine.level import Level

LARGEST_SEED = 2**64 - 1


def command(
    seed: Annotated[
        int, typer.Option(min=0, max=LARGEST_SEED, help="The same seed gives the same level.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The level file to write.")],
    difficulty: Annotated[
        int, typer.Option(min=1, max=5, help="How many pieces it takes; 5 is five or more.")
    ] = 3,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is there.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a new puzzle, with its solution."""
    from notebook_runner.engine.legality import ink_used
    from notebook_runner.solver.generator import generate
    from notebook_runner.storage.level_text import piece_fields
    from notebook_runner.storage.levels import save_level

    puzzle = generate(seed, difficulty)
    level, par = puzzle.level, len(puzzle.level.solution)
    if not force and not _replaceable(output, level):
        raise InputError(f"{output}: already exists; --force replaces it")
    save_level(level, output)
    if as_json:
        print_json(
            {
                "file": str(output),
                "seed": seed,
                "difficulty": difficulty,
                "title": level.title,
                "architecture": puzzle.architecture,
                "ink": level.ink,
                "pieces": list(map(piece_fields, level.solution)),
                "ticks": puzzle.ticks,
            }
        )
    else:
        cost = f"{par} piece{'s' * (par > 1)} and {ink_used(level.solution)} of {level.ink} ink"
        print(f'Wrote "{level.title}" to {plain(str(output))}. Par is {cost}.')


def _replaceable(path: Path, level: "Level") -> bool:
    """Whether writing there loses nothing: no file, an empty one, or this very level."""
    from notebook_runner.storage.levels import load_level

    try:
        return (path.is_file() and not path.stat().st_size) or load_level(path) == level
    except (OSError, InputError):
        return not os.path.lexists(path)
