"""`recognize`: reads recorded drawings."""

from pathlib import Path
from typing import Annotated

import typer

from notebook_runner.cli.terminal import AsJson, print_json


def command(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE.jsonl", help='A drawing a line: {"strokes": [[[x, y], ...]]}.'
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Say what each drawing is, and which pieces the game's pen makes of it."""
    from notebook_runner.engine.level import TOOLS
    from notebook_runner.gestures.reading import read
    from notebook_runner.gestures.replaying import pieces_left
    from notebook_runner.solver.checks import describe
    from notebook_runner.storage.drawings import load_drawings
    from notebook_runner.storage.level_text import piece_fields

    for number, lines in load_drawings(file):
        reading, pieces = read(lines), pieces_left(lines)
        label = reading if reading in TOOLS else None
        if as_json:
            print_json({"label": label, "pieces": [piece_fields(piece) for piece in pieces]})
        else:
            print(f"line {number}: {label or 'refused'}; the pen leaves {describe(pieces)}")
