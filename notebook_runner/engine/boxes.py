"""The boxes that elements own, and which of them wins a tick.

Every element is cut along the ruling, so a cell holds at most one box of each shape and one
integer of flags describes it. Jump boxes and hidden springs have no flag: they are wherever a
floor ends or a wall or ladder tops out, among the pieces present at that tick.
"""

from typing import Final

# The kinds of box, by priority: of all that a move touches, the highest is the tick's event.
NOTHING: Final = 0
FLOOR_BOX: Final = 1
JUMP_BOX: Final = 2
WALL_BOX: Final = 3
LADDER_BOX: Final = 4
HIDDEN_SPRING_BOX: Final = 5
SPRING_BOX: Final = 6
HAZARD_BOX: Final = 7
GOAL_BOX: Final = 8

BOX_NAMES: Final = (
    "nothing", "floor", "jump", "wall", "ladder", "hidden spring", "spring", "hazard", "goal",
)  # fmt: skip

# What a cell can hold.
PLATFORM: Final = 1 << 0
WALL: Final = 1 << 1
LADDER: Final = 1 << 2
SPRING: Final = 1 << 3
BLOCK: Final = 1 << 4
BLOCK_TOP: Final = 1 << 5
STAIN: Final = 1 << 6
# The flags above fit in a byte. This one says that the cell has some of those below as well.
RARE: Final = 1 << 7
SPIKES: Final = 1 << 8
GOAL: Final = 1 << 9
KEY: Final = 1 << 10
DOOR: Final = 1 << 11
DOOR_TOP: Final = 1 << 12
CRUMBLE: Final = 1 << 13

FLOOR: Final = PLATFORM | BLOCK_TOP | DOOR_TOP | CRUMBLE
SOLID: Final = BLOCK | DOOR
TOUCHABLE: Final = LADDER | SPRING | SPIKES | GOAL | KEY

FLAGS: Final[dict[str, int]] = {
    "platform": PLATFORM,
    "wall": WALL,
    "ladder": LADDER,
    "spring": SPRING,
    "block": BLOCK,
    "spikes": SPIKES,
    "stain": STAIN,
    "crumble": CRUMBLE,
    "key": KEY,
    "door": DOOR,
}

# Shapes within a cell, in units. Goals and keys fill theirs.
LADDER_HALF_WIDTH: Final = 32
SPRING_HALF_WIDTH: Final = 64
SPRING_HEIGHT: Final = 96
HIDDEN_SPRING_HEIGHT: Final = 32
SPIKES_MARGIN: Final = 48
BLOT_HALF_SIZE: Final = 80
