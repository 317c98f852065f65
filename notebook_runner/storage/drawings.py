"""Files of recorded drawings: a JSON object a line, each with `strokes`."""

import json
from pathlib import Path

from notebook_runner.errors import InputError
from notebook_runner.gestures.trace import Line, as_lines
from notebook_runner.storage.files import decode, read_bytes

MOST_BYTES = 64 << 20
MOST_STROKES = 200
MOST_POINTS = 100_000
"""In one stroke."""


def load_drawings(path: Path) -> list[tuple[int, list[Line]]]:
    """Each drawing with the number of its line. One bad line refuses the whole file."""
    drawings = []
    for number, text in enumerate(decode(read_bytes(path, MOST_BYTES), path).split("\n"), 1):
        try:
            if text.strip():
                drawings.append((number, _drawing(text)))
        except InputError as error:
            raise InputError(f"{path}: line {number}: {error}") from None
    return drawings


def _drawing(text: str) -> list[Line]:
    try:
        record = json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise InputError(
            f"not one whole JSON object: {error.msg} at column {error.colno}"
        ) from None
    except RecursionError:
        raise InputError("nested too deeply") from None
    strokes = record.get("strokes") if isinstance(record, dict) else None
    if not isinstance(strokes, list) or not all(isinstance(stroke, list) for stroke in strokes):
        raise InputError('expected an object with "strokes", a list of lists of [x, y] points')
    if len(strokes) > MOST_STROKES or any(len(stroke) > MOST_POINTS for stroke in strokes):
        raise InputError(f"past the limit of {MOST_STROKES} strokes of {MOST_POINTS:,} points")
    try:
        return as_lines(strokes)
    except (TypeError, ValueError):
        raise InputError("strokes: each point must be [x, y], two numbers") from None
