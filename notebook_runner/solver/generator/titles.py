"""Names for generated pages."""

from notebook_runner.solver.generator.architectures import Architecture
from notebook_runner.solver.generator.dice import Dice

QUALITIES = (
    "crooked", "sleepy", "forgotten", "whistling", "lonely", "windy", "draughty", "old",
    "secret", "tumbledown", "echoing", "misty", "contrary", "last", "giddy", "moonlit",
)  # fmt: skip
OWNERS = (
    "Magpie", "Tinker", "Badger", "Miller", "Hermit", "Pedlar", "Heron", "Smuggler",
    "Jackdaw", "Cobbler", "Giant", "Fiddler", "Otter", "Aunt Ivy", "Beekeeper", "Nobody",
)  # fmt: skip
OCCASIONS = (
    "Late for tea at", "A wrong turn at", "Lost in", "Back to", "A long way round",
    "Half past two at", "Trouble at", "Far side of",
)  # fmt: skip


def title_for(architecture: Architecture, dice: Dice) -> str:
    noun = dice.pick(architecture.nouns)
    return dice.pick(
        (
            f"The {dice.pick(QUALITIES)} {noun}",
            f"{dice.pick(OWNERS)}'s {noun}",
            f"{dice.pick(OCCASIONS)} the {noun}",
        )
    )
