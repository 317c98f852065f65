"""Chance that is the same everywhere. Python promises that of `random.random` alone."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

Thing = TypeVar("Thing")


class Dice:
    """Each throw is a hash of the seed and of how many throws came before."""

    def __init__(self, *seed: int | str) -> None:
        self._seed = " ".join(map(str, seed))
        self._throws = 0

    def roll(self, least: int, most: int) -> int:
        """A whole number, both ends included."""
        self._throws += 1
        digest = sha256(f"{self._seed} {self._throws}".encode()).digest()
        return least + int.from_bytes(digest[:8], "big") % (most - least + 1)

    def one_in(self, times: int) -> bool:
        return self.roll(1, times) == 1

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[self.roll(0, len(things) - 1)]

    def shuffled(self, things: Iterable[Thing]) -> list[Thing]:
        left = list(things)
        return [left.pop(self.roll(0, len(left) - 1)) for _ in range(len(left))]

    def share(self, total: int, parts: int, least: int) -> list[int]:
        """Lengths that add up to `total`, none of them under `least`."""
        lengths = [least] * parts
        for _ in range(total - least * parts):
            lengths[self.roll(0, parts - 1)] += 1
        return lengths
