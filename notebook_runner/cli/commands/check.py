"""`check`: validates levels and their solutions."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from notebook_runner.cli.terminal import AsJson, finite, plain, print_json

if TYPE_CHECKING:
    from notebook_runner.cli.checking import Report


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
    from notebook_runner.cli.checking import check_paths

    reports = check_paths(paths, seconds if prove else None)
    if as_json:
        print_json([report._asdict() | {"ok": report.ok} for report in reports])
    else:
        _print_table(reports)
    raise typer.Exit(not all(report.ok for report in reports))


def _print_table(reports: "list[Report]") -> None:
    from rich.text import Text

    from notebook_runner.cli.tables import print_rows

    rows = [
        (each.file, *(each.par or ("-", "-")), Text(_verdict(each), "green" if each.ok else "red"))
        for each in reports
    ]
    print_rows(("level", "pieces", "ink", "result"), rows)
    # Below the table, where a long message is not wrapped and an editor can follow its place.
    for report in reports:
        for problem in report.problems:
            named = problem.startswith(report.file)
            print(plain(problem if named else f"{report.file}: {problem}"))
    failed = sum(not report.ok for report in reports)
    print(f"{len(reports) - failed} ok, {failed} with problems")


def _verdict(report: "Report") -> str:
    if not report.ok:
        return "FAILED"
    if report.ruled_out is None:
        return "ok" if report.par else "ok, no solution stored"
    if report.proved_minimal:
        return "ok, proved"
    return f"ok, not proved (ruled out {report.ruled_out})"
