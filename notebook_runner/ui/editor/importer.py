"""A Game-Maker game becoming a pack, scene by scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from notebook_runner.art import palette
from notebook_runner.art.marks import Mark, Region
from notebook_runner.editing.importing import Imported, PackImport, open_original
from notebook_runner.editing.shelf import unused_title
from notebook_runner.errors import InputError
from notebook_runner.rsd.stage import usual_company
from notebook_runner.storage.files import unused_path
from notebook_runner.storage.packs import user_packs_folder
from notebook_runner.ui.button import Button
from notebook_runner.ui.editor import lists
from notebook_runner.ui.editor.question import Asker, Choice
from notebook_runner.ui.menus.menu import LEFT
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.window import Window


class ImportScreen(Asker):
    def __init__(self, window: Window, path: Path, then: Callable[[Path], object]) -> None:
        """Raises InputError if it is no game. `then` is given the new pack's folder."""
        super().__init__(window)
        bbl = usual_company(path).get("bbl") if path.suffix.lower() == ".map" else None
        original = open_original(path, bbl=bbl)
        original = replace(original, title=unused_title(original.title))
        self.job = PackImport(original, unused_path(user_packs_folder(), original.name))
        self.done = False
        self.rows = lists.Rows(self.refresh)
        self._then = then

    def lay_out(self) -> None:
        width, height, _ = self.window.sheet
        self.buttons = []
        area = Region(LEFT, 2.3, width - 1, height - 3.6)
        for _, scene, row in self.rows.show(self.job.scenes, area):
            if scene.conversion.solved:
                face = lists.row_face("a puzzle, with its solution", palette.GREEN)
            else:
                face = lists.row_face("a draft, not solved yet" if scene.file else "skipped")
            label = f"Scene {scene.conversion.scene.number}: {scene.conversion.scene.name}"
            self.buttons.append(Button(label, partial(self._explain, scene), area=row, face=face))
        onward = "Open the pack" if self.job.folder.is_dir() else "Back"
        label, keys = (onward, ("enter", "escape")) if self.done else ("Stop", ("escape",))
        foot = Button(label, self._leave, keys, Region(LEFT, 0.6, LEFT + 9, 1.9))
        self.buttons += [*self.rows.buttons(), foot]

    def backdrop(self) -> list[Mark]:
        width, height, _ = self.window.sheet
        job, room = self.job, width - LEFT - 1
        progress = f"{len(job.scenes)} of {job.total} scenes."
        progress += " The solver is looking for a way through the next." * (not self.done)
        progress += " Click one to read what was changed." * bool(job.scenes)
        ending = "Imported" if len(job.scenes) == job.total else "Stopped importing"
        title = f"{ending if self.done else 'Importing'} {job.original.title}"
        return [
            *super().backdrop(),
            *lists.heading(title, LEFT, height - 2, room),
            lists.small_print(progress, LEFT, height - 3.05, room),
        ]

    def update(self, seconds: float) -> None:
        if self.done:
            return
        before = len(self.job.scenes)
        try:
            self.done = self.job.advance()
        except InputError as error:
            self.window.say(f"The import stopped. {error}")
            self._stop()
        if self.done or len(self.job.scenes) > before:
            self.refresh()

    def on_scroll(self, pointer: Pointer, across: float, up: float) -> None:
        self.rows.slide(up)

    def may_leave(self) -> bool:
        self._stop()
        return True

    def _stop(self) -> None:
        self.done = True
        self.attempt(self.job.close)

    def _leave(self) -> None:
        self._stop()
        self.window.back()
        if self.job.folder.is_dir():
            self._then(self.job.folder)

    def _explain(self, scene: Imported) -> None:
        notes = " ".join(map(_sentence, scene.conversion.notes)) or "Nothing was changed."
        self.ask(scene.conversion.scene.name, notes, Choice("Close"))


def _sentence(note: str) -> str:
    return f"{note[:1].upper()}{note[1:].rstrip('.')}."
