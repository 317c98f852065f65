"""The `notebook-runner` command. Exit 0 is success, 1 a negative answer, 2 bad input."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from notebook_runner import COMPILED, __version__
from notebook_runner.cli import commands
from notebook_runner.cli.terminal import plain
from notebook_runner.errors import InputError

# Plain help, because importing rich would take longer than all the rest of `--help`.
app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)

for _module in pkgutil.iter_modules(commands.__path__):
    _command = import_module(f"{commands.__name__}.{_module.name}").command
    app.command(_module.name.replace("_", "-"))(_command)


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A reverse platformer on notebook paper: he runs, you draw. With no command, play."""
    if version:
        print(f"notebook-runner {__version__} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        app(["play"])


def main() -> None:
    """Run the command line, turning bad input into a message and exit 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, output to a file or a pipe is in a code page that lacks most scripts.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="notebook-runner")
    except InputError as error:
        _refuse(str(error))
    except OSError as error:
        # Even asking whether a path exists can fail: its name too long, its folder forbidden.
        _refuse(f"{error.filename or 'notebook-runner'}: {error.strerror or error}")


def _refuse(message: str) -> NoReturn:
    typer.echo("\n".join(map(plain, message.split("\n"))), err=True)
    raise SystemExit(2)
