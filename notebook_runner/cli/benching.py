"""Runs benchmark scenes at the terminal, and shows what they measured."""

import os
import platform
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.table import Column, Table

from notebook_runner import COMPILED
from notebook_runner.bench.timing import Row, Scene, measure
from notebook_runner.cli.tables import progress_bar
from notebook_runner.errors import InputError
from notebook_runner.storage.files import decode, read_bytes

Before = Mapping[tuple[str, str], float | None]
"""Our time in an earlier result, by each scene's name and unit."""

CAVEAT = (
    "Times are medians; ± is half the range of the middle half. The ratio is the peer's time over "
    "ours. The peers do different work a step: general contacts in floating point, and no "
    "decisions. An empty cell lacks its library or a display."
)


class _SavedRow(msgspec.Struct):
    name: str
    unit: str
    ours: float | None


class _Saved(msgspec.Struct):
    rows: list[_SavedRow]


def read_result(path: Path) -> Before:
    try:
        saved = msgspec.json.decode(decode(read_bytes(path), path), type=_Saved)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: is not a result of `bench --json`: {error}") from None
    return {(row.name, row.unit): row.ours for row in saved.rows}


def measure_all(scenes: Sequence[Scene]) -> list[Row]:
    # Redrawn only between scenes, so that no thread runs beside what is being timed.
    progress = progress_bar(
        BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}"), auto_refresh=False
    )
    rows: list[Row] = []
    with progress, TemporaryDirectory() as folder:
        task = progress.add_task("", total=len(scenes))
        for scene in scenes:
            progress.update(task, description=scene.name, completed=len(rows), refresh=True)
            rows.append(measure(scene, Path(folder)))
    return rows


def machine() -> str:
    cores = f"{os.cpu_count()} cores"
    return f"{platform.system()} {platform.machine()}, {cores}, Python {platform.python_version()}"


def change(row: Row, before: Before | None) -> dict[str, float | None]:
    """How much longer the row took than before, as a share, if there is a result to compare."""
    if before is None:
        return {}
    earlier = before.get((row.name, row.unit))
    return {"change": row.ours / earlier - 1 if row.ours and earlier else None}


def print_table(rows: Sequence[Row], before: Before | None) -> None:
    numbers = ["ours", "±", *(["change"] if before is not None else []), "peer", "ratio"]
    table = Table(
        "scene",
        *(Column(name, justify="right", no_wrap=True) for name in numbers),
        Column("which peer", overflow="fold"),
        box=box.SIMPLE_HEAD,
        padding=(0, 0, 0, 1),
        pad_edge=False,
        title=f"Engine {'compiled' if COMPILED else 'interpreted'}; {machine()}",
    )
    for row in rows:
        spread = f"{row.spread / 2 / row.ours:.0%}" if row.ours and row.spread is not None else ""
        changes = [
            "" if share is None else f"{share:+.0%}" for share in change(row, before).values()
        ]
        table.add_row(
            row.name,
            _figure(row.ours, f" {row.unit}"),
            spread,
            *changes,
            _figure(row.peer, f" {row.unit}"),
            _figure(row.ratio, "x"),
            row.peer_name,
        )
    Console(highlight=False).print(table, CAVEAT)


def print_states(states: Mapping[str, int]) -> None:
    if states:
        numbers = (Column(name, justify="right") for name in ("ticks", "share"))
        table = Table("state", *numbers, box=box.SIMPLE_HEAD)
        for name, ticks in states.items():
            table.add_row(name, str(ticks), f"{ticks / sum(states.values()):.0%}")
        Console().print(table)


def _figure(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}{unit}" if value >= 100 else f"{value:.3g}{unit}"
