"""Checks many level files at once."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from pathlib import Path
from typing import Any, NamedTuple

from notebook_runner.errors import InputError
from notebook_runner.solver.checks import check_level, score
from notebook_runner.storage.level_text import piece_fields
from notebook_runner.storage.levels import load_level
from notebook_runner.storage.packs import COVER, load_pack

WORTH_WORKERS_BYTES = 2_000_000
"""Without a search, fewer bytes of levels are checked sooner than processes could start."""


class Report(NamedTuple):
    file: str
    problems: list[str]
    par: tuple[int, int] | None = None
    """The pieces and ink of the stored solution."""
    proved_minimal: bool | None = None
    """Whether no drawing has fewer pieces than the best known. None if nobody looked."""
    ruled_out: int | None = None
    cheaper: list[dict[str, Any]] | None = None

    @property
    def ok(self) -> bool:
        return not self.problems


def check_paths(paths: Sequence[Path], prove_seconds: float | None) -> list[Report]:
    """A report on each level in or under the paths, in their order, and on each faulty pack."""
    found = list({str(item): item for path in paths for item in _levels_in(path)}.values())
    files = [item for item in found if isinstance(item, Path)]
    heavy = prove_seconds is not None or sum(map(_size, files)) > WORTH_WORKERS_BYTES
    if heavy:
        checked = _check_on_all_cores(files, prove_seconds)
    else:
        checked = {file: check_file(file, None) for file in files}
    return [checked[item] if isinstance(item, Path) else item for item in found]


def check_file(path: Path, prove_seconds: float | None) -> Report:
    try:
        level = load_level(path)
    except InputError as error:
        return Report(str(path), [str(error)])
    problems, answer, cheaper = check_level(level, prove_seconds)
    report = Report(str(path), problems, score(level.solution) if level.solution else None)
    if answer is None:
        return report
    return report._replace(
        proved_minimal=answer.proved_minimal,
        ruled_out=answer.ruled_out,
        cheaper=[piece_fields(piece) for piece in cheaper] if cheaper else None,
    )


def _levels_in(path: Path) -> Iterator[Path | Report]:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder")
    if path.name.lower() == COVER:
        path = path.parent
    if not path.is_dir():
        yield path
        return
    folders = [path, *sorted(child for child in path.glob("[!.]*") if child.is_dir())]
    found = [item for folder in folders for item in _levels_of_pack(folder)]
    if not found:
        raise InputError(f"{path}: holds no level (.toml) files")
    yield from found


def _levels_of_pack(folder: Path) -> list[Path | Report]:
    try:
        pack = load_pack(folder)
    except InputError as error:
        return [Report(str(folder), [str(error)])]
    faults = [Report(str(folder / COVER), list(pack.problems))] if pack.problems else []
    return [*faults, *pack.paths]


def _size(file: Path) -> int:
    return file.stat().st_size


def _check_on_all_cores(files: list[Path], prove_seconds: float | None) -> dict[Path, Report]:
    from notebook_runner.cli.tables import progress_bar
    from notebook_runner.workers import WorkerPool

    reports: dict[Path, Report] = {}
    with WorkerPool(len(files)) as pool, progress_bar() as progress:
        jobs = {pool.submit(check_file, file, prove_seconds): file for file in files}
        for job in progress.track(as_completed(jobs), len(jobs), description="Checking"):
            file = jobs[job]
            try:
                reports[file] = job.result()
            except BrokenExecutor:
                reports[file] = Report(str(file), ["not checked: a checking process was killed"])
    return reports
