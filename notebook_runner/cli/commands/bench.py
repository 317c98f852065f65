"""`bench`: times this machine, beside the peers."""

from pathlib import Path
from typing import Annotated

import typer

from notebook_runner import COMPILED
from notebook_runner.cli.terminal import AsJson, print_json
from notebook_runner.errors import InputError


def command(
    level: Annotated[
        Path | None, typer.Argument(metavar="[LEVEL]", help="Time this level instead.")
    ] = None,
    only: Annotated[str, typer.Option(help="Only the scenes with this in their name.")] = "",
    compare: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Show the change from a saved --json result."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Time physics, AI ticks and the rest on this machine, beside other libraries."""
    from notebook_runner.bench.scenes import all_scenes, scenes_of
    from notebook_runner.bench.ticks import ticks_by_state
    from notebook_runner.cli import benching
    from notebook_runner.storage.levels import load_level

    before = benching.read_result(compare) if compare else None
    loaded = load_level(level) if level else None
    try:
        states = ticks_by_state(loaded) if loaded else {}
    except ValueError as error:
        raise InputError(f"{level}: solution: {error}") from None
    scenes = scenes_of(loaded) if loaded else all_scenes()
    chosen = [scene for scene in scenes if only.casefold() in scene.name.casefold()]
    if not chosen:
        raise InputError(f"--only: no scene has {only!r} in its name")
    rows = benching.measure_all(chosen)
    if as_json:
        fields = [row._asdict() | benching.change(row, before) for row in rows]
        print_json(
            {"compiled": COMPILED, "machine": benching.machine(), "rows": fields, "states": states}
        )
    else:
        benching.print_table(rows, before)
        benching.print_states(states)
