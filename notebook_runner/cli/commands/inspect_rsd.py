"""`inspect-rsd`: shows what a Game-Maker file holds."""

from pathlib import Path
from typing import Annotated

import typer

from notebook_runner.cli.terminal import AsJson, plain, print_json
from notebook_runner.errors import InputError


def command(
    file: Annotated[
        Path,
        typer.Argument(
            help="A .GAM, .MAP, .BBL, .MBL, .CBL, .MON, .CHR or .PAL, or a game's folder."
        ),
    ],
    scene: Annotated[int | None, typer.Option(help="Only the scene with this number.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write its picture to this PNG.")
    ] = None,
    monsters: Annotated[bool, typer.Option(help="Paint the monsters on a scene.")] = True,
    bbl: Annotated[Path | None, typer.Option(help="The blocks to paint a .MAP with.")] = None,
    pal: Annotated[Path | None, typer.Option(help="The palette to paint with.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that this command did not make.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show what an RSD Game-Maker file holds."""
    from notebook_runner.art.pictures import png, replaceable
    from notebook_runner.cli.tables import print_rows
    from notebook_runner.rsd.reports import Request, report
    from notebook_runner.storage.files import write_atomically

    found = report(Request(file, scene, monsters, bbl, pal))
    if output is not None:
        if output.suffix.lower() != ".png":
            raise InputError(f"{output}: the picture is a PNG, so its name must end in .png")
        if not force and not replaceable(output):
            raise InputError(f"{output}: already exists, and is not a render; --force replaces it")
        write_atomically(output, png(found.picture()))
    if as_json:
        print_json(found.data)
        return
    for title, columns, rows in found.tables:
        print(plain(title))
        print_rows(columns, rows)
    if output is not None:
        print(f"Wrote {plain(str(output))}")
