"""A page as a grid for each kind of element: easy to cut and mend, and merged only at the end.

Everything here is in the page's cells, indexed `[y, x]` with y growing up.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Self

from notebook_runner.engine.level import (
    TALL_KINDS,
    WIDE_KINDS,
    Cell,
    Element,
    Kind,
    Level,
    Start,
)
from notebook_runner.rsd import masks
from notebook_runner.rsd.masks import Spot
from notebook_runner.rsd.records import Mask

FLOORS: Final[tuple[Kind, ...]] = ("platform", "crumble")
LIFTS: Final[tuple[Kind, ...]] = ("ladder", "spring")


@dataclass(frozen=True, kw_only=True)
class Layout:
    start: Start
    goal: Cell
    route: list[Spot]
    grids: Mapping[Kind, Mask]
    """Spikes may lie over blocks here. They hide them, and leave them behind when removed."""
    locks: Mapping[str, tuple[Cell, Mask]]
    """By name, a key and its doors."""
    blots: tuple[Element, ...]

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self.grids["block"].shape
        return rows, columns

    @cached_property
    def free(self) -> Mask:
        """The cells in which a goal could stand."""
        taken = self.grids["block"] | self.grids["spikes"]
        taken[self.start.y, self.start.x] = True
        for key, doors in self.locks.values():
            taken |= doors
            taken[key.y, key.x] = True
        return ~taken

    @cached_property
    def footing(self) -> Mask:
        """The cells with a lasting floor under them."""
        floor = self.grids["platform"].copy()
        floor[1:] |= (self.grids["block"] & ~self.grids["spikes"])[:-1]
        return floor

    def without(self, cells: Mask, *kinds: Kind) -> Self:
        cut = {kind: self.grids[kind] & ~cells for kind in kinds}
        return replace(self, grids={**self.grids, **cut})

    def cells(self, kind: Kind) -> int:
        return int(self.grids[kind].sum())

    @cached_property
    def level(self) -> Level:
        return Level(
            size=self.shape[::-1],
            start=self.start,
            goal=self.goal,
            elements=tuple(self._elements()),
        )

    def _elements(self) -> Iterator[Element]:
        for kind, grid in self.grids.items():
            shown = grid & ~self.grids["spikes"] if kind == "block" else grid
            for box in masks.rectangles(shown, wide=kind in WIDE_KINDS, tall=kind in TALL_KINDS):
                yield Element(kind, *box)
        for name, (key, doors) in self.locks.items():
            yield Element("key", key.x, key.y, name=name)
            for box in masks.rectangles(doors):
                yield Element("door", *box, name=name)
        yield from self.blots
