"""The kinds of scene. A new one is a function that builds it, and a line here."""

from collections.abc import Callable
from typing import NamedTuple

from notebook_runner.solver.generator.architectures import country, curiosities, town, underground
from notebook_runner.solver.generator.dice import Dice
from notebook_runner.solver.generator.scene import Scene


class Architecture(NamedTuple):
    build: Callable[[Scene, Dice], None]
    """Builds with his home on the left; half of all scenes are then mirrored."""
    nouns: tuple[str, ...]
    """What a title may call the place."""


ARCHITECTURES = (
    Architecture(country.islands, ("isles", "skerries", "archipelago")),
    Architecture(town.castle, ("keep", "towers", "castle", "battlements")),
    Architecture(curiosities.ship, ("galleon", "schooner", "harbour", "ferry")),
    Architecture(underground.caves, ("caves", "grotto", "hollows", "burrow")),
    Architecture(country.wood, ("wood", "oaks", "grove", "treetops")),
    Architecture(town.house, ("house", "lodge", "manor", "inn")),
    Architecture(curiosities.balloons, ("balloons", "regatta", "fair")),
    Architecture(country.gorge, ("gorge", "canyon", "ravine", "gulch")),
    Architecture(underground.pyramid, ("tomb", "pyramid", "temple", "ziggurat")),
    Architecture(curiosities.toadstools, ("toadstools", "dell", "fairy ring")),
    Architecture(town.viaduct, ("viaduct", "arches", "aqueduct", "bridge")),
    Architecture(country.terraces, ("terraces", "hill", "steps", "orchard")),
    Architecture(curiosities.crane, ("crane", "yard", "works")),
    Architecture(underground.mine, ("mine", "pit", "diggings", "shaft")),
    Architecture(town.rooftops, ("street", "rooftops", "chimneys", "alley")),
    Architecture(curiosities.bookcase, ("library", "bookcase", "shelves", "study")),
)
