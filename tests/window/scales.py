"""Weighs what the game holds in memory, to tell whether it grows."""

import gc
import mmap
import pkgutil
import sys
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from notebook_runner import ui
from notebook_runner.ui.screen import Screen

_CACHE = type(lru_cache(print))


class Weight(NamedTuple):
    screens: int
    gl_objects: int
    blocks: int
    """Of Python's allocator: about one an object."""
    megabytes: int
    """Resident, which takes in arrays, pictures and the graphics driver."""


SLACK = Weight(screens=2, gl_objects=12, blocks=25_000, megabytes=60)
"""Room for late imports, for the progress made, and for a heap that does not shrink."""


def weigh(window):
    # A cache with a limit is no leak, however slowly it fills.
    for thing in gc.get_objects():
        if type(thing) is _CACHE and thing.cache_info().maxsize:
            thing.cache_clear()
    window.painter._atlas.clear()
    gc.collect()
    window.ctx.gc()
    stats = window.ctx.stats
    counts = stats.texture, stats.framebuffer, stats.buffer, stats.vertex_array, stats.program
    return Weight(
        sum(issubclass(type(thing), Screen) for thing in gc.get_objects()),
        sum(made - freed for made, freed in counts),
        sys.getallocatedblocks(),
        int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE >> 20,
    )


def growth(before, after):
    """What has grown by more than its slack, in words."""
    rows = zip(Weight._fields, before, after, SLACK, strict=True)
    return [f"{name} grew from {old} to {new}" for name, old, new, most in rows if new > old + most]


def kinds_of_screen():
    """The names of all the screens that can be shown."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if not kind.__subclasses__()}
