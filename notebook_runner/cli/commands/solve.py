"""`solve`: seeks the cheapest drawing that wins a level."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from notebook_runner.cli.terminal import AsJson, finite, plain, print_json

if TYPE_CHECKING:
    from notebook_runner.engine.level import Level, Piece
    from notebook_runner.solver import Answer


def command(
    level: Annotated[Path, typer.Argument(metavar="LEVEL", help="A level file.")],
    seconds: Annotated[float, typer.Option(callback=finite, help="How long to search.")] = 5,
    ticks: Annotated[
        int | None,
        typer.Option(min=1, help="Search this many ticks instead, for a repeatable answer."),
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Store the answer, unless the stored one is as good.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Seek the fewest pieces, then the least ink. Ctrl-C stops with the best so far."""
    from notebook_runner.cli.searching import search_with_progress
    from notebook_runner.storage.level_text import piece_fields
    from notebook_runner.storage.levels import load_level

    loaded = load_level(level)
    answer = search_with_progress(loaded, None if ticks else seconds, ticks)
    if as_json:
        print_json(
            {
                "pieces": None if answer.pieces is None else list(map(piece_fields, answer.pieces)),
                "proved_minimal": answer.proved_minimal,
                "seconds": round(answer.seconds, 3),
                "ruled_out": answer.ruled_out,
                "complete": answer.complete,
                "ticks": answer.ticks,
            }
        )
    else:
        print(_in_words(answer))
    if write and answer.pieces:
        typer.echo(_store(level, loaded, answer.pieces), err=as_json)
    raise typer.Exit(answer.pieces is None)


def _in_words(answer: "Answer") -> str:
    from notebook_runner.solver.checks import describe

    ruled_out = f"; {answer.ruled_out} or fewer cannot win" if answer.ruled_out > 0 else ""
    if answer.pieces is None:
        if answer.complete:
            return "No drawing wins this level."
        return f"Out of time after {answer.seconds:.1f} s, with no drawing found{ruled_out}."
    if not answer.pieces:
        return "He reaches the goal with nothing drawn."
    if answer.complete:
        proof = "Proved: no drawing has fewer pieces, or as few and less ink."
    elif answer.proved_minimal:
        proof = "Proved: no drawing has fewer pieces. Time ran out on seeking less ink."
    else:
        proof = f"Not proved the fewest pieces: time ran out{ruled_out}."
    return f"{describe(answer.pieces)}\n{proof}"


def _store(path: Path, searched: "Level", pieces: "list[Piece]") -> str:
    from dataclasses import replace

    from notebook_runner.engine.level import RULES
    from notebook_runner.errors import InputError
    from notebook_runner.solver.checks import score, solution_fault
    from notebook_runner.storage.levels import load_level, save_level

    # A search is long enough for the designer to have saved the file again meanwhile.
    level = load_level(path)
    if level.solution and not solution_fault(level) and score(level.solution) <= score(pieces):
        return "The stored solution is as good, and stays."
    solved = replace(level, solution=tuple(pieces), rules=RULES)
    if level != searched and solution_fault(solved):
        raise InputError(f"{path}: changed during the search, so the answer was not written")
    save_level(solved, path)
    return f"Written to {plain(str(path))}."
