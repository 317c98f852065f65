"""Saving and leaving, with the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial

from notebook_runner.editing import edits
from notebook_runner.editing.autosave import Autosave
from notebook_runner.editing.draft import Draft
from notebook_runner.editing.level_file import ChangedOnDiskError, LevelFile
from notebook_runner.editing.shelf import home_folder
from notebook_runner.errors import InputError
from notebook_runner.ui.editor.question import Asker, Choice

Then = Callable[[], object]


class Saving:
    def __init__(self, screen: Asker, file: LevelFile, draft: Draft, autosave: Autosave) -> None:
        self.screen, self.file, self.draft, self.autosave = screen, file, draft, autosave
        self._first_author = file.saved.author

    @property
    def unsaved(self) -> bool:
        return self.file.differs(self.draft.level)

    def update(self, seconds: float) -> None:
        self.autosave.follow(self.file, self.draft.now, seconds)
        if self.autosave.notices and not self.autosave.warned:
            self.autosave.warned = True
            self.screen.window.say(f"Autosave is not working. {self.autosave.notices[0]}")

    def save(self, then: Then = lambda: None) -> None:
        """`then` is called only if the level was saved."""

        def titled(title: str) -> None:
            self.draft.apply(edits.amended(self.draft.now, title=title))
            self._write(self.file, then)

        if self.file.path is None and not self.draft.level.title:
            self.screen.ask_name("What is this level called?", "Untitled", "Save", titled)
        else:
            self._write(self.file, then)

    def leave(self, then: Then) -> None:
        """Call `then` once no work would be lost by it, or the designer does not mind."""

        def discard() -> None:
            self.draft.apply(self.draft.now._replace(level=self.file.saved, selection=frozenset()))
            then()

        if self.unsaved:
            self.screen.ask(
                "Save your changes?",
                "This level has changes that are not saved yet.",
                Choice("Save", partial(self.save, then)),
                Choice("Throw them away", discard, "d"),
                Choice("Keep editing"),
            )
        else:
            then()

    def _write(self, file: LevelFile, then: Then, overwrite: bool = False) -> None:
        window, level, is_new = self.screen.window, self.draft.level, file.path is None
        try:
            file.save(self.draft.now, overwrite=overwrite)
        except ChangedOnDiskError as error:
            self.screen.ask(
                "The file has changed",
                f"{error} If you replace it, that version goes to the bin.",
                Choice("Save as a copy", partial(self._write, file.copy_in(file.folder), then)),
                Choice("Replace it", partial(self._write, file, then, True), "r"),
                Choice("Keep editing"),
            )
        except InputError as error:
            elsewhere = partial(self._write, file.copy_in(home_folder()), then)
            self.screen.ask(
                "Not saved",
                f"{error}. Your work is still here.",
                Choice("Try again", partial(self._write, file, then, overwrite)),
                *[Choice("Save in My levels", elsewhere, "m")] * (file.folder != home_folder()),
                Choice("Keep editing"),
            )
        else:
            self.file = file
            if is_new:
                window.say(f"Saved as {file.path}")
            if is_new and level.author not in ("", self._first_author):
                window.change_settings(author=level.author)  # The next level is signed already.
            self.autosave.keep(file, self.draft.now)
            then()
