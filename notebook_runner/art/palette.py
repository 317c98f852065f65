"""What is in the pencil case. The level is in black pen and the player writes in blue."""

from typing import Final

from notebook_runner.art.marks import Colour

DESK: Final[Colour] = (176, 134, 94, 255)
PAPER: Final[Colour] = (253, 250, 240, 255)
RULE: Final[Colour] = (164, 198, 228, 255)
FAINT_RULE: Final[Colour] = (211, 224, 235, 255)
MARGIN: Final[Colour] = (236, 132, 136, 255)
SHADOW: Final[Colour] = (60, 36, 16, 40)

INK: Final[Colour] = (42, 40, 52, 255)
BLUE: Final[Colour] = (24, 78, 214, 255)
RED: Final[Colour] = (212, 44, 52, 255)
GREEN: Final[Colour] = (28, 138, 78, 255)
PURPLE: Final[Colour] = (112, 52, 160, 255)
ORANGE: Final[Colour] = (240, 128, 28, 255)
PENCIL: Final[Colour] = (112, 112, 120, 255)
LIGHT_PENCIL: Final[Colour] = (178, 176, 178, 255)

HIGHLIGHTER: Final[Colour] = (255, 226, 64, 150)
GOLD: Final[Colour] = (255, 204, 48, 255)
COFFEE: Final[Colour] = (158, 100, 42, 255)
ERASER: Final[Colour] = (242, 150, 162, 255)
STICKY_NOTE: Final[Colour] = (255, 241, 160, 255)
WHITE: Final[Colour] = (255, 255, 252, 255)

CRAYONS: Final[tuple[Colour, ...]] = (
    GOLD,
    (96, 196, 226, 255),
    (248, 138, 178, 255),
    (132, 206, 104, 255),
    (252, 156, 72, 255),
    (182, 148, 236, 255),
)
"""For keys and their doors, and for confetti."""
