"""Notebook Runner: a reverse platformer on notebook paper."""

from importlib import import_module
from typing import TYPE_CHECKING

from notebook_runner import native

if TYPE_CHECKING:
    from notebook_runner.engine.level import Cell, Element, Level, Piece, Start
    from notebook_runner.engine.run import Run
    from notebook_runner.errors import InputError
    from notebook_runner.gestures import recognize
    from notebook_runner.solver import solve
    from notebook_runner.storage.levels import load_level

__version__ = "0.1.0"
__all__ = [
    "COMPILED", "Cell", "Element", "InputError", "Level", "Piece", "Run", "Start", "load_level",
    "recognize", "solve",
]  # fmt: skip

COMPILED = native.choose(__path__[0])
"""Whether the engine runs as machine code."""

# Imported on first use, so that a command pays only for what it needs.
_HOMES = {
    **dict.fromkeys(("Cell", "Element", "Level", "Piece", "Start"), "engine.level"),
    "Run": "engine.run",
    "InputError": "errors",
    "load_level": "storage.levels",
    "recognize": "gestures",
    "solve": "solver",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
