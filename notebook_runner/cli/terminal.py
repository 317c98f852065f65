"""What the commands share in talking to a terminal."""

import json
import math
from typing import Annotated

import typer

from notebook_runner.errors import InputError

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def plain(text: str) -> str:
    """Users' text with its control characters spelt out, so that it cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def print_json(value: object) -> None:
    """Print one line of JSON."""
    print(json.dumps(value))


def finite(seconds: float) -> float:
    """Checks a time limit: a range alone would let "nan" through."""
    if not 0 <= seconds < math.inf:
        raise InputError(f"--seconds: {seconds:g} is not a length of time; give 0 or more")
    return seconds
