"""Tables and progress bars. Import this late: rich is slow to load."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.progress import Progress, ProgressColumn
from rich.table import Column, Table
from rich.text import Text

from notebook_runner.cli.terminal import plain


def print_rows(columns: Sequence[str], rows: Iterable[Sequence[object]], leading: int = 0) -> None:
    """A table in which users' text is never markup. A list is a cell of several lines."""
    headed = (Column(column, overflow="fold") for column in columns)
    table = Table(*headed, box=box.SIMPLE_HEAD, leading=leading)
    for row in rows:
        table.add_row(*map(_cell, row))
    Console().print(table)


def progress_bar(*columns: ProgressColumn, auto_refresh: bool = True) -> Progress:
    """Shown only at a terminal, and gone when it ends."""
    console = Console(stderr=True)
    return Progress(
        *columns,
        console=console,
        auto_refresh=auto_refresh,
        transient=True,
        disable=not console.is_terminal,
    )


def _cell(value: object) -> Text:
    if isinstance(value, Text):
        return value
    lines = value if isinstance(value, list) else [value]
    return Text("\n".join(plain(str(line)) for line in lines))
