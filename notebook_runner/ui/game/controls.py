"""The game's buttons, and where they and the meters lie on the desk."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from notebook_runner.art.marks import Region
from notebook_runner.engine.level import TOOLS, Tool
from notebook_runner.play.clock import SPEEDS
from notebook_runner.ui.button import Button
from notebook_runner.ui.lens import Sheet
from notebook_runner.ui.menus.menu import help_button

if TYPE_CHECKING:
    from notebook_runner.ui.game.screen import GameScreen

SIDE, FOOT = 6.0, 2.15
"""The strips of desk, right of the page and below it."""
GAP = 0.18
TILE_HEIGHT, LINE_HEIGHT, METER_HEIGHT = 1.75, 1.0, 2.55


class Controls:
    def __init__(self, screen: "GameScreen") -> None:
        self.screen = screen
        game, hand, window = screen.game, screen.hand, screen.window
        self.run = Button("Run", screen.run_or_pause, ("space",), icon="play", weight="main")
        self.mute = Button("Mute", self._toggle_mute, ("m",), lit=lambda: window.settings.mute)
        self.save = Button("Save GIF", screen.save_replay, ("g",), enabled=screen.can_save)
        self.tools = {tool: self._tool_button(tool) for tool in TOOLS}
        self.time = [Button("Restart", screen.restart, ("r", "home"), icon="restart")]
        self.drawing = [
            Button(
                "Pen", partial(hand.choose, None), ("0",), icon="pen",
                lit=lambda: hand.tool is None and not hand.erasing,
            ),
            Button("Eraser", hand.toggle_eraser, ("e",), icon="eraser", lit=lambda: hand.erasing),
            *self.tools.values(),
            Button(
                "Undo", screen.undo, ("z", "ctrl+z"), icon="undo", enabled=lambda: hand.can_undo
            ),
            Button(
                "Redo", screen.redo, ("y", "ctrl+y", "ctrl+shift+z", "shift+z"), icon="redo",
                enabled=lambda: game.can_redo,
            ),
        ]  # fmt: skip
        if not game.live:
            self.time += self._time_buttons()
            self.drawing += [
                Button("Clear", screen.clear, ("c",), icon="clear", enabled=lambda: not hand.blank),
                Button("Hint", screen.ask_for_hint, ("h",), icon="hint", enabled=screen.can_hint),
            ]
        self.others = [
            Button("X-ray", screen.toggle_xray, ("x",), lit=lambda: screen.xray is not None),
            self.save,
            self.mute,
            replace(help_button(window), enabled=screen.can_look_away),
            Button("Leave", window.back, ("escape",)),
        ]
        for button, name in zip(
            self.others, ("xray", "film", "sound", "help", "back"), strict=True
        ):
            button.icon, button.weight = name, "minor"
        self.camera = screen.view.buttons()
        self.camera.append(Button("Follow him", screen.follow_him, ("f",), icon="next"))
        self.meter = self.timeline = Region(0, 0, 0, 0)

    def lay_out(self, sheet: Sheet, scrolls: bool) -> list[Button]:
        """Give everything its place, and return the buttons in the order that Tab takes."""
        left, right, top = sheet.width - SIDE + 0.3, sheet.width - 0.25, sheet.height - 0.3
        self.meter = Region(left, top - METER_HEIGHT, right, top)
        # A tall window has room for taller tiles, and a tile at the top keeps clear of the meter.
        spare = min(sheet.height - 22.5, 2.5)
        height, width = TILE_HEIGHT + 0.2 + spare / 10, (right - left - GAP) / 2
        for number, button in enumerate(self.drawing):
            row, column = divmod(number, 2)
            x, y = left + column * (width + GAP), self.meter.bottom - 0.4 - row * (height + GAP)
            button.area = Region(x, y - height, x + width, y)
        line = LINE_HEIGHT + spare / 20
        for number, button in enumerate(reversed(self.others)):
            y = 0.25 + number * (line + GAP)
            button.area = Region(left, y, right, y + line)
        x = _in_a_row(self.time, 0.3, 0.25)
        end = left - 0.35
        self.timeline = Region(x + 0.15, 0.25, end, 0.25 + TILE_HEIGHT)
        camera = self.camera if scrolls else []
        width, y = (right - left - 3 * 0.12) / 4, self.others[0].area.top + GAP
        for number, button in enumerate(camera):
            x = left + number * (width + 0.12)
            button.area, button.weight = Region(x, y, x + width, y + TILE_HEIGHT), "minor"
        return [*self.time, *self.drawing, *camera, *self.others]

    def update(self) -> None:
        """Keep the labels true."""
        game, window = self.screen.game, self.screen.window
        self.run.label, self.run.icon = (
            ("Pause", "pause") if game.clock.running else ("Run", "play")
        )
        self.mute.icon = "mute" if window.settings.mute else "sound"
        self.save.label = "Saving…" if window.replays.saving else "Save GIF"
        for tool, button in self.tools.items():
            left = game.uses_left(tool)
            button.label = tool.capitalize() + (
                "" if left is None else f" \N{MULTIPLICATION SIGN}{left}"
            )

    def _tool_button(self, tool: Tool) -> Button:
        game, hand = self.screen.game, self.screen.hand
        return Button(
            tool.capitalize(),
            partial(hand.choose, tool),
            (str(TOOLS.index(tool) + 1),),
            icon=tool,
            enabled=lambda: game.level.tools.get(tool) != 0,
            lit=lambda: hand.tool == tool and not hand.erasing,
        )

    def _time_buttons(self) -> list[Button]:
        game, clock = self.screen.game, self.screen.game.clock

        def step(label: str, ticks: int, key: str, icon: str) -> Button:
            return Button(
                label, lambda: game.seek(game.tick + ticks), (key,), icon=icon, repeats=True
            )

        def pace(label: str, steps: int, key: str) -> Button:
            action: Callable[[], None] = partial(clock.shift_speed, steps)
            limit = SPEEDS[0] if steps < 0 else SPEEDS[-1]
            return Button(
                label, action, (key,), icon=label.lower(), enabled=lambda: clock.speed != limit
            )

        def lost() -> bool:
            return game.outcome == "lost"

        return [
            Button("Rewind", game.rewind_loss, ("b",), icon="rewind", enabled=lost, lit=lost),
            step("Step back", -1, ",", "step_back"),
            self.run,
            step("Step on", 1, ".", "step_on"),
            pace("Slower", -1, "["),
            pace("Faster", 1, "]"),
        ]

    def _toggle_mute(self) -> None:
        window = self.screen.window
        window.change_settings(mute=not window.settings.mute)


def _in_a_row(buttons: list[Button], x: float, y: float) -> float:
    """Lay tiles out rightwards, and say where they end."""
    for button in buttons:
        width = 3.1 if button.keys[0] == "space" else 2.3
        button.area = Region(x, y, x + width, y + TILE_HEIGHT)
        x += width + GAP
    return x
