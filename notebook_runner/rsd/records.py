"""The byte layouts of Game-Maker's files, as numpy structured types."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

Records = NDArray[np.void]
Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]

SIDE: Final = 100
"""Cells along each side of a map, which wraps both ways."""
PIXELS: Final = 20
"""Pixels along each side of a cell."""
TICKS_PER_SECOND: Final = 18.2
SEE_THROUGH: Final = 255
"""The palette index that monster and character blocks leave unpainted."""

# The bits of a block's solid faces. As gravity they pull up, right, down and left.
TOP: Final = 1
RIGHT: Final = 2
BOTTOM: Final = 4
LEFT: Final = 8
ALL_FACES: Final = 15

BACKGROUND_BLOCKS: Final = 150
MONSTER_BLOCKS: Final = 100
CHARACTER_BLOCKS: Final = 50
MONSTER_KINDS: Final = 64
MONSTER_SLOTS: Final = 200
MOST_FRAMES: Final = 20

TITLE: Final = 1
ENDING: Final = 2
PLAYABLE: Final = 10
OLD_SCENES: Final = 20
SCENE_FILES: Final = ("pal", "map", "bbl", "mon", "mbl", "chr", "cbl")
"""The extensions of a playable scene's first files, in the order in which it names them."""


def _record(size: int, **fields: tuple[int, object]) -> np.dtype[np.void]:
    """A little-endian record of `size` bytes, from each field's offset and type."""
    offsets, formats = zip(*fields.values(), strict=True)
    layout = {"names": list(fields), "offsets": offsets, "formats": formats, "itemsize": size}
    record: np.dtype[np.void] = np.dtype(layout)  # type: ignore[call-overload]
    return record.newbyteorder("<")


PALETTE: Final = _record(768, colours=(0, ("u1", (256, 3))))

BLOCK: Final = _record(
    420,
    pixels=(0, ("u1", (PIXELS, PIXELS))),
    spawns=(400, "u1"),
    spawn_ticks=(401, "i2"),
    solid=(405, "u1"),
    score=(407, "i2"),
    hit_points=(409, "i2"),
    after_delay=(411, "u1"),
    delay=(412, "i2"),
    after_touch=(414, "u1"),
    gravity=(415, "u1"),
    is_object=(416, "u1"),
    counter=(417, "u1"),
    amount=(418, "i2"),
)

CELL: Final = _record(2, block=(0, "u1"), slot=(1, "u1"))
SLOT: Final = _record(10, kind=(0, "u1"), x=(4, "i2"), y=(6, "i2"))
MAP: Final = _record(22000, cells=(0, (CELL, (SIDE, SIDE))), slots=(20000, (SLOT, MONSTER_SLOTS)))

FRAME: Final = _record(4, block=(0, "i2"), ticks=(2, "i2"))
WAYPOINT: Final = _record(8, x=(0, "i2"), y=(2, "i2"), speed=(4, "i2"), orientation=(6, "i2"))
MONSTER: Final = _record(
    300,
    power=(8, "u1"),
    stopped_by_blocks=(9, "u1"),
    frames=(10, (FRAME, MOST_FRAMES)),
    becomes=(98, "u1"),
    score=(99, "i2"),
    attack=(122, "i2"),
    lifetime=(124, "i2"),
    movement=(126, "i2"),
    path=(132, (WAYPOINT, 10)),
    attack_path=(212, (WAYPOINT, 10)),
)

CHARACTER: Final = _record(
    3784, upper=(6, "u2"), lower=(8, "u2"), hit_points=(3724, "i2"), lives=(3726, "i2")
)

HEADER: Final = _record(
    262,
    signature=(0, "S2"),
    version=(2, "u2"),
    file_type=(5, "u1"),
    scenes=(256, "u2"),
    files=(258, "u2"),
    links=(260, "u2"),
)
LINK: Final = _record(10, target=(0, "u2"), exit=(2, ("i2", 2)), entry=(6, ("i2", 2)))
SCENE: Final = _record(
    283,
    type=(0, "u2"),
    scrolls=(6, ("u1", 4)),
    name=(23, "S20"),
    files=(43, ("u2", 20)),
    links=(83, (LINK, 20)),
)
OLD_LINK: Final = _record(10, exit=(0, ("i2", 2)), target=(4, "u2"), entry=(6, ("i2", 2)))
OLD_SCENE: Final = _record(
    330,
    type=(0, "u2"),
    name=(6, "S15"),
    files=(21, ("S10", 9)),
    links=(111, (OLD_LINK, 20)),
    scrolls=(314, ("u1", 4)),
)
