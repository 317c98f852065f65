"""`check`: validates levels and their solutions."""

from pathlib import Path
from typing import Annotated

import typer

from notebook_runner.cli.terminal import AsJson, finite, print_json


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Level files, packs, or folders of packs."),
    ],
    prove: Annotated[
        bool, typer.Option("--prove", help="Also look for a cheaper way than the stored solution.")
    ] = False,
    seconds: Annotated[
        float, typer.Option(callback=finite, help="With --prove, the search time for each level.")
    ] = 5,
    as_json: AsJson = False,
) -> None:
    """Check that levels load, need a drawing, and are won by their solutions."""
    from notebook_runner.cli.checking import check_paths, print_table

    reports = check_paths(paths, seconds if prove else None)
    if as_json:
        print_json([report._asdict() | {"ok": report.ok} for report in reports])
    else:
        print_table(reports)
    raise typer.Exit(not all(report.ok for report in reports))
