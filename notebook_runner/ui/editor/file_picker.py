"""Choosing a file from inside the window."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from notebook_runner.art.marks import Mark, Region
from notebook_runner.ui.button import Button
from notebook_runner.ui.editor import lists
from notebook_runner.ui.editor.margin import spread
from notebook_runner.ui.editor.question import Asker
from notebook_runner.ui.menus.menu import LEFT
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.window import Window


class FilePicker(Asker):
    def __init__(
        self,
        window: Window,
        title: str,
        suffixes: Sequence[str],
        then: Callable[[Path], object],
        sample: Path | None = None,
    ) -> None:
        super().__init__(window)
        self.title, self.suffixes, self.then, self.sample = title, suffixes, then, sample
        self.folder = Path.cwd()
        self.rows = lists.Rows(self.refresh)
        self._items: list[tuple[bool, Path]] = []
        self._enter(self.folder)

    def lay_out(self) -> None:
        width, height, _ = self.window.sheet
        foot = [
            Button("Cancel", self.window.back, ("escape",), icon="back"),
            Button("Folder above", lambda: self._enter(self.folder.parent), ("backspace",)),
            Button("Home folder", lambda: self._enter(Path.home()), ("h",)),
        ]
        if self.sample:
            foot.append(Button("Try the sample", partial(self.take_file, self.sample), ("t",)))
        spread(foot, Region(LEFT, 0.6, width - 1, 1.9))
        self.buttons = []
        area = Region(LEFT, 2.3, width - 1, height - 4.4)
        for _, (is_file, path), row in self.rows.show(self._items, area):
            action = partial(self.take_file if is_file else self._enter, path)
            face = lists.row_face("choose this file" if is_file else "folder")
            self.buttons.append(Button(path.name, action, area=row, face=face))
        self.buttons += [*self.rows.buttons(), *foot]

    def backdrop(self) -> list[Mark]:
        width, height, _ = self.window.sheet
        room, kinds = width - LEFT - 1, " or ".join(self.suffixes)
        advice = f"Pick a {kinds} file, or drop one on the window."
        return [
            *super().backdrop(),
            *lists.heading(self.title, LEFT, height - 2, room),
            lists.small_print(advice, LEFT, height - 3.05, room),
            lists.path_print(self.folder, LEFT, height - 3.95, room),
        ]

    def on_scroll(self, pointer: Pointer, across: float, up: float) -> None:
        self.rows.slide(up)

    def take_file(self, path: Path) -> bool:
        self.window.back(turn=False)
        self.attempt(partial(self.then, path))
        return True

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as listing:
                found = [(not each.is_dir(), Path(each)) for each in listing if each.name[0] != "."]
        except OSError as error:
            self.window.say(f"{folder}: cannot be opened: {error.strerror}")
            return
        items = [item for item in found if not item[0] or item[1].suffix.lower() in self.suffixes]
        self._items = sorted(items, key=lambda item: (not item[0], item[1].name.casefold()))
        self.folder, self.rows.first = folder, 0
        self.refresh()
