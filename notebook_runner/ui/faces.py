"""How buttons look: slips of paper, each with an icon, a label and a key."""

from functools import lru_cache

import numpy as np

from notebook_runner.art import palette
from notebook_runner.art.hand import closed, dashes, wobbled
from notebook_runner.art.icons import icon
from notebook_runner.art.lettering import shortened, width_of
from notebook_runner.art.marks import (
    Colour,
    Floats,
    Mark,
    Region,
    Writing,
    faded,
    placed,
    shapes,
    strokes,
)
from notebook_runner.ui.button import Look, Weight
from notebook_runner.ui.lens import centre_of

KEY_SIZE = 0.44
TILE_ASPECT = 2.1
"""A button with an icon is a tile unless it is wider than this many times its height."""
_SLIPS: dict[Weight, tuple[Colour, float]] = {
    "main": ((214, 240, 196, 255), 0.06),
    "usual": (palette.WHITE, 0.045),
    "minor": ((240, 230, 210, 255), 0),
}
_HOVERED: Colour = (255, 250, 214, 255)
_DISABLED: Colour = (214, 192, 162, 255)


def rim(region: Region, corner: float = 0.16) -> Floats:
    """A hand-drawn outline with its corners taken off. It is not closed."""
    left, bottom, right, top = region
    across = np.linspace(left + corner, right - corner, 2 + int(region.width / 1.5))
    up = np.linspace(bottom + corner, top - corner, 2 + int(region.height / 1.5))
    points = [(x, bottom) for x in across] + [(right, y) for y in up]
    points += [(x, top) for x in across[::-1]] + [(left, y) for y in up[::-1]]
    return wobbled(points, min(corner / 4, 0.04))


def slip(region: Region, colour: Colour = palette.WHITE, edge: float = 0.05) -> list[Mark]:
    """A piece of paper lying on whatever is under it."""
    outline = rim(region)
    marks: list[Mark] = [shapes(outline + np.array([0.07, -0.09]), palette.SHADOW)]
    marks.append(shapes(outline, colour))
    return [*marks, strokes(closed(outline), edge, palette.INK)] if edge else marks


def keycap_width(caption: str) -> float:
    return max(width_of(caption, KEY_SIZE, printed=True) + 0.26, 0.6) if caption else 0.0


def keycap(caption: str, right: float, middle: float) -> list[Mark]:
    """A little key with its name on it."""
    if not caption:
        return []
    width = keycap_width(caption)
    outline = rim(Region(right - width, middle - 0.3, right, middle + 0.3), 0.07)
    x = right - width / 2
    # A comma or a full stop is a speck unless it is written large.
    size, drop = (KEY_SIZE * 2, 0.05) if caption in ",." else (KEY_SIZE, 0.15)
    return [
        shapes(outline, (238, 235, 228, 255)),
        strokes(closed(outline), 0.03, palette.PENCIL),
        Writing(caption, x, middle - drop, size, palette.INK, "center", printed=True),
    ]


def focus_ring(area: Region) -> list[Mark]:
    """Round the button that Enter would press."""
    ring = closed(rim(area.grown(0.14)))
    return [strokes(ring, 0.16, palette.WHITE), strokes(dashes(ring, 0.25, 0.2), 0.1, palette.BLUE)]


@lru_cache(maxsize=256)
def usual_face(look: Look) -> list[Mark]:
    area = look.area
    is_tile = look.icon and area.width < TILE_ASPECT * area.height
    content = (_token if area.width < area.height else _tile if is_tile else _line)(look)
    if not look.enabled:
        return slip(area, _DISABLED, edge=0) + faded(content, 0.4)
    colour, edge = (_HOVERED, 0.075) if look.hovered else _SLIPS[look.weight]
    if look.lit:
        colour, edge = palette.STICKY_NOTE, 0.13
    return slip(area, colour, edge) + content + (focus_ring(area) if look.focused else [])


def _token(look: Look) -> list[Mark]:
    """Too narrow for a label."""
    x, _ = centre_of(look.area)
    marks = placed(icon(look.icon), x, look.area.top - 0.52, 0.75) if look.icon else []
    return marks + keycap(look.key, x + keycap_width(look.key) / 2, look.area.bottom + 0.42)


def _tile(look: Look) -> list[Mark]:
    left, bottom, right, top = look.area
    size = min(0.56, (look.area.width - 0.25) / max(width_of(look.label, 1), 0.1))
    middle = (top + bottom + 0.68) / 2
    room = look.area.width - keycap_width(look.key) - 0.15
    scale = min(look.area.height - 0.95, room - 0.25, look.area.height / 2)
    return [
        *placed(icon(look.icon), left + room / 2 + 0.04, middle, scale),
        *keycap(look.key, right - 0.15, middle),
        Writing(look.label, (left + right) / 2, bottom + 0.2, size, palette.INK, "center"),
    ]


def _line(look: Look) -> list[Mark]:
    left, _, right, _ = look.area
    middle = centre_of(look.area)[1]
    size = min(look.area.height * 0.54, 1.1)
    marks = keycap(look.key, right - 0.2, middle)
    left, right = left + 0.25, right - 0.25 - keycap_width(look.key)
    if look.icon:
        marks += placed(icon(look.icon), left + size * 0.6, middle, size * 1.15)
        left += size * 1.3
    # A label shrinks a little before it is cut short.
    size *= min(max((right - left) / max(width_of(look.label, size), 0.1), 0.75), 1)
    label = shortened(look.label, size, right - left + 0.01)
    x, y = (left + right) / 2, middle - size * 0.3
    return [*marks, Writing(label, x, y, size, palette.INK, "center")]
