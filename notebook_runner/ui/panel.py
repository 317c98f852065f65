"""Works the buttons of the screen that is showing, by mouse and by keyboard."""

from typing import TYPE_CHECKING

from notebook_runner.art.marks import Mark, Point
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.faces import usual_face
from notebook_runner.ui.keys import ARROWS, caption_of
from notebook_runner.ui.layers import Layer
from notebook_runner.ui.lens import holds
from notebook_runner.ui.painter import Painter

if TYPE_CHECKING:
    from notebook_runner.ui.window import Window


class Panel:
    def __init__(self, window: "Window") -> None:
        self.window = window
        self._layer = Layer()

    def button_at(self, spot: Point) -> Button | None:
        """The topmost button there, enabled or not."""
        buttons = reversed(self.window.showing.visible_buttons())
        return next((button for button in buttons if holds(button.area, spot)), None)

    def button_for(self, chord: str) -> Button | None:
        return next((button for button in self._usable() if chord in button.keys), None)

    def take_key(self, chord: str) -> bool:
        """Press a button or move the focus, if the key does either."""
        screen = self.window.showing
        usable = self._usable()
        focus = screen.focus if screen.focus in usable else None
        if focus and chord == "enter":
            self.press(focus)
        elif button := self.button_for(chord):
            self.press(button)
        elif focus and chord == "space":
            self.press(focus)
        elif usable and chord in ("tab", "shift+tab"):
            step = 1 if chord == "tab" else -1
            place = usable.index(focus) + step if focus else min(step, 0)
            screen.focus = usable[place % len(usable)]
        elif usable and chord in ARROWS:
            screen.focus = _neighbour(focus, usable, ARROWS[chord]) if focus else usable[0]
        else:
            return False
        return True

    def looks(self) -> dict[Button, Look]:
        """How each visible button looks now."""
        window = self.window
        pointer = None if window.dragging else window.pointer
        hovered = self.button_at(pointer.spot) if pointer else None
        buttons = window.showing.visible_buttons()
        return {button: self._look(button, button is hovered) for button in buttons}

    def paint(self, painter: Painter) -> None:
        self._paint(painter, self._layer, self.looks())

    def paint_idle(self, painter: Painter, buttons: list[Button]) -> None:
        """The buttons of a screen that lies under the one showing."""
        looks = {button: self._look(button, hovered=False) for button in buttons}
        self._paint(painter, self.window.front_layer, looks)

    def _paint(self, painter: Painter, layer: Layer, looks: dict[Button, Look]) -> None:
        window = self.window

        def faces() -> list[Mark]:
            return [m for button, look in looks.items() for m in (button.face or usual_face)(look)]

        key = window.layouts, list(looks.values())
        layer.overlay(painter, key, faces, window.sheet.lens)

    def press(self, button: Button) -> None:
        if not button.repeats:
            self.window.sound.play("click")
        button.action()

    def _usable(self) -> list[Button]:
        return [button for button in self.window.showing.visible_buttons() if button.enabled()]

    def _look(self, button: Button, hovered: bool) -> Look:
        enabled = button.enabled()
        return Look(
            button.label,
            button.icon,
            caption_of(button.keys[0]) if button.keys else "",
            button.area,
            enabled,
            button.lit(),
            hovered and enabled,
            button is self.window.showing.focus,
            button.weight,
        )


def _neighbour(start: Button, buttons: list[Button], way: tuple[int, int]) -> Button:
    """The nearest button in that direction, preferring one in line. `start` if there is none."""
    best, least = start, float("inf")
    for button in buttons:
        dx, dy = button.centre[0] - start.centre[0], button.centre[1] - start.centre[1]
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] - dy * way[0])
        if ahead > 0.25 and ahead + 3 * aside < least:
            best, least = button, ahead + 3 * aside
    return best
