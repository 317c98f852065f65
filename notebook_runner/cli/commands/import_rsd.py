"""`import-rsd`: turns a Game-Maker game or map into a pack."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from notebook_runner.cli.terminal import AsJson, plain, print_json
from notebook_runner.errors import InputError

if TYPE_CHECKING:
    from notebook_runner.editing.importing import Imported, PackImport

MapCell = Annotated[
    str | None,
    typer.Option(metavar="X,Y", help="A cell of the map, 0 to 99 from its top left corner."),
]


def command(
    path: Annotated[Path, typer.Argument(help="A .GAM, a game's folder, or a bare .MAP.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the pack.")],
    scene: Annotated[int | None, typer.Option(help="Only the scene with this number.")] = None,
    seconds: Annotated[float, typer.Option(min=0, help="Search time for each scene.")] = 2,
    bbl: Annotated[Path | None, typer.Option(help="The blocks that a bare .MAP uses.")] = None,
    pal: Annotated[Path | None, typer.Option(help="The palette that a bare .MAP uses.")] = None,
    start: MapCell = None,
    goal: MapCell = None,
    force: Annotated[bool, typer.Option("--force", help="Replace existing files.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn an RSD Game-Maker game or map into a pack of levels."""
    from rich.console import Console
    from rich.progress import Progress

    from notebook_runner.editing.importing import PackImport, open_original

    if not math.isfinite(seconds):
        raise InputError(f"--seconds: {seconds} is not a length of time")
    original = open_original(
        path, scene=scene, bbl=bbl, pal=pal, start=_spot("start", start), goal=_spot("goal", goal)
    )
    console = Console(stderr=True)
    with (
        PackImport(original, output, seconds, force) as job,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        bar = progress.add_task("Importing", total=job.total)
        while not job.advance(0.1):
            progress.update(bar, completed=len(job.scenes))
    if as_json:
        print_json([_facts(imported) for imported in job.scenes])
    elif any(imported.file for imported in job.scenes):
        _print_table(job)
    if not any(imported.file for imported in job.scenes):
        first = job.scenes[0].conversion
        raise InputError(f"{path}: nothing imported; scene {first.scene.number} {first.notes[0]}")


def _spot(option: str, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    try:
        x, y = map(int, text.strip("()[] ").replace(",", " ").split())
    except ValueError:
        raise InputError(f"--{option}: expected a cell such as 12,40, not {text!r}") from None
    return x, y


def _facts(imported: "Imported") -> dict[str, object]:
    conversion, file = imported
    return {
        "scene": conversion.scene.number,
        "name": conversion.scene.name,
        "side_view": conversion.side_view,
        "file": file and str(file.absolute()),
        "solved": conversion.solved,
        "notes": conversion.notes,
    }


def _print_table(job: "PackImport") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from notebook_runner.rsd.words import count, made

    table = Table(box=box.SIMPLE_HEAD, leading=1)
    for column in ("Scene", "Made", "Changed or dropped"):
        table.add_column(column, overflow="fold")
    for conversion, file in job.scenes:
        level = conversion.level
        cells = (
            [f"{conversion.scene.number} {conversion.scene.name}"],
            [file.name, *made(level)] if file and level else ["nothing"],
            [f"- {note}" for note in conversion.notes],
        )
        table.add_row(*(Text("\n".join(map(plain, lines))) for lines in cells))
    Console().print(table)
    written = sum(imported.file is not None for imported in job.scenes)
    solved = sum(imported.conversion.solved for imported in job.scenes)
    print(
        f"{plain(str(job.folder))}: {count(solved, 'solved level')}, "
        f"{count(written - solved, 'draft')}, {count(job.total - written, 'scene')} skipped."
    )
    if job.keeps_cover:
        print("Its pack.toml was left as it is, so the new levels come last.")
