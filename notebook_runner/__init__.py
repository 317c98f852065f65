"""Notebook Runner: a reverse platformer on notebook paper."""

from notebook_runner import native

__version__ = "0.1.0"

COMPILED = native.choose(__path__[0])
"""Whether the engine runs as machine code."""
