"""A button, which shows the key that also presses it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from notebook_runner.art.marks import Mark, Point, Region
from notebook_runner.ui.lens import centre_of

Weight = Literal["main", "usual", "minor"]


def _always() -> bool:
    return True


def _never() -> bool:
    return False


class Look(NamedTuple):
    """All that decides how a button is painted just now."""

    label: str
    icon: str
    key: str
    area: Region
    enabled: bool
    lit: bool
    hovered: bool
    focused: bool
    weight: Weight = "usual"


@dataclass(eq=False)
class Button:
    label: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    """Chords, as `ui.keys` names them. The first is written on the button."""
    area: Region = Region(0, 0, 0, 0)  # noqa: RUF009
    """In sheet units. A wide button is one line of writing; a squarish one has its icon on top;
    an upright one shows only its icon and key."""
    icon: str = ""
    enabled: Callable[[], bool] = _always
    lit: Callable[[], bool] = _never
    """Whether it is the chosen one of its group, or switched on."""
    visible: Callable[[], bool] = _always
    repeats: bool = False
    """Whether holding its key presses it again and again."""
    face: Callable[[Look], list[Mark]] | None = None
    """Paints it in place of the usual face, in sheet units."""

    weight: Weight = "usual"
    """How much it should catch the eye."""

    @property
    def centre(self) -> Point:
        return centre_of(self.area)
