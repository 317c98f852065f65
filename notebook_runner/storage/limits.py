"""How much one file may hold. Each is far above real use, and keeps a load quick and small."""

from typing import Final

FILE_BYTES: Final = 4 << 20
NESTING: Final = 16
ELEMENTS: Final = 50_000
COVERED_CELLS: Final = 1_000_000
"""The areas of all a level's elements, added up."""
BLOTS: Final = 1_000
PATH_CELLS: Final = 64
PIECES: Final = 2_000
NUMBER: Final = 1_000_000_000
LETTERS: Final = 2_000
"""In a title, note, author, id or name."""
