"""`render`: a picture of a level, or a film of its run."""

from pathlib import Path
from typing import Annotated

import typer

from notebook_runner.cli.terminal import plain
from notebook_runner.errors import InputError


def command(
    file: Annotated[Path, typer.Argument(metavar="LEVEL", help="A level or a replay.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="A .png of the page or a .gif of the run.")
    ],
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the solution.")] = False,
    path: Annotated[bool, typer.Option(help="Dot his path on a PNG.")] = True,
    width: Annotated[int | None, typer.Option(min=16, help="In pixels.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that this command did not make.")
    ] = False,
) -> None:
    """Draw a level and its solution as a PNG, or film the run as a GIF."""
    from notebook_runner.art import pictures
    from notebook_runner.engine.legality import check_pieces
    from notebook_runner.storage.files import write_atomically
    from notebook_runner.storage.levels import load_level

    suffix = output.suffix.lower()
    if suffix not in (".png", ".gif"):
        raise InputError(f"{output}: the name must end in .png for a picture or .gif for a film")
    level = load_level(file)
    if not force and not pictures.replaceable(output):
        raise InputError(f"{output}: already exists, and is not a render; --force replaces it")
    pieces = () if empty else level.solution
    try:
        check_pieces(level, pieces)
    except ValueError as fault:
        typer.echo(plain(f"{file}: drawn without its solution: {fault}"), err=True)
        pieces = ()
    if suffix == ".png":
        data = pictures.png(pictures.page_picture(level, pieces, width, path))
    else:
        from notebook_runner.art.film import run_gif

        data = run_gif(level, pieces, width=width)
    write_atomically(output, data)
    print(f"Wrote {plain(str(output))}")
