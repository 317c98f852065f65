"""`import-rsd`: turns a Game-Maker game or map into a pack."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from notebook_runner.cli.terminal import AsJson, finite, plain, print_json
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
    seconds: Annotated[
        float, typer.Option(callback=finite, help="Search time for each scene.")
    ] = 2,
    bbl: Annotated[Path | None, typer.Option(help="The blocks that a bare .MAP uses.")] = None,
    pal: Annotated[Path | None, typer.Option(help="The palette that a bare .MAP uses.")] = None,
    start: MapCell = None,
    goal: MapCell = None,
    force: Annotated[bool, typer.Option("--force", help="Replace existing files.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn an RSD Game-Maker game or map into a pack of levels."""
    from notebook_runner.cli.tables import progress_bar
    from notebook_runner.editing.importing import PackImport, open_original

    original = open_original(
        path, scene=scene, bbl=bbl, pal=pal, start=_spot("start", start), goal=_spot("goal", goal)
    )
    with PackImport(original, output, seconds, force) as job, progress_bar() as progress:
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
    from notebook_runner.cli.tables import print_rows
    from notebook_runner.rsd.words import count, made

    rows = [
        (
            f"{conversion.scene.number} {conversion.scene.name}",
            [file.name, *made(conversion.level)] if file and conversion.level else "nothing",
            [f"- {note}" for note in conversion.notes],
        )
        for conversion, file in job.scenes
    ]
    print_rows(("Scene", "Made", "Changed or dropped"), rows, leading=1)
    written = sum(imported.file is not None for imported in job.scenes)
    solved = sum(imported.conversion.solved for imported in job.scenes)
    print(
        f"{plain(str(job.folder))}: {count(solved, 'solved level')}, "
        f"{count(written - solved, 'draft')}, {count(job.total - written, 'scene')} skipped."
    )
    if job.keeps_cover:
        print("Its pack.toml was left as it is, so the new levels come last.")
