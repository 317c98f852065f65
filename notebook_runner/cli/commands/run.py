"""`run`: plays a level's stored solution with no window."""

from pathlib import Path
from typing import Annotated

import typer

from notebook_runner.cli.terminal import AsJson, print_json
from notebook_runner.errors import InputError


def command(
    level: Annotated[Path, typer.Argument(metavar="LEVEL", help="A level file.")],
    empty: Annotated[bool, typer.Option("--empty", help="Play with nothing drawn.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play a level's stored solution with no window. Exit 0 if he wins."""
    from notebook_runner.engine.run import Run
    from notebook_runner.storage.levels import load_level

    loaded = load_level(level)
    try:
        run = Run(loaded, () if empty else loaded.solution)
    except ValueError as error:
        raise InputError(f"{level}: solution: {error}") from None
    outcome = run.finish()
    if as_json:
        print_json({"outcome": outcome, "ticks": run.tick})
    else:
        unaided = "" if run.pieces else ", with nothing drawn"
        print(f"{outcome} at tick {run.tick}{unaided}")
    raise typer.Exit(outcome != "won")
