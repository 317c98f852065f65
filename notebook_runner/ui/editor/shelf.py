"""The designer's shelf: packs on the left, the levels of one of them on the right."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path

from notebook_runner.art import palette
from notebook_runner.art.marks import Mark, Region
from notebook_runner.art.miniature import miniature
from notebook_runner.editing import edits, shelf
from notebook_runner.editing.draft import Revision
from notebook_runner.editing.level_file import LevelFile, blank_level
from notebook_runner.editing.verdict import amount
from notebook_runner.engine.level import Level
from notebook_runner.play.bookmark import bookmark_in
from notebook_runner.solver.checks import solution_fault
from notebook_runner.storage.packs import (
    COVER,
    Entry,
    Pack,
    is_pack,
    load_pack,
)
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.editor import lists
from notebook_runner.ui.editor.file_picker import FilePicker
from notebook_runner.ui.editor.margin import spread
from notebook_runner.ui.editor.question import Asker
from notebook_runner.ui.editor.recovery import offer_recovery
from notebook_runner.ui.editor.screen import EditorScreen
from notebook_runner.ui.faces import slip
from notebook_runner.ui.game.screen import GameScreen
from notebook_runner.ui.lens import holds
from notebook_runner.ui.menus.menu import LEFT, help_button, paragraph
from notebook_runner.ui.screen import Pointer
from notebook_runner.ui.window import Window

PACKS_WIDTH = 9.4
RIGHT_OF_PACKS = LEFT + PACKS_WIDTH + 1.0
ROW_BUTTONS_WIDTH = 8.8
SNAPSHOT_WIDTH = 3.1


class ShelfScreen(Asker):
    above_notices = 0.3

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.folder: Path | None = shelf.home_folder()
        """That of the pack on show. None shows the bin."""
        self.packs: list[Pack] = []
        self._visitors: list[Path] = []
        """Folders from elsewhere that have been opened."""
        self._pack_rows = lists.Rows(self.refresh)
        self._level_rows = lists.Rows(self.refresh, 2.2)
        self._snapshots: list[tuple[Level, Region]] = []

    @property
    def pack(self) -> Pack | None:
        return next((pack for pack in self.packs if pack.folder == self.folder), None)

    def begin(self, path: Path | None) -> None:
        begun = [pack for pack in self.packs if pack.paths and not pack.built_in]
        if path:
            self.open(path)
        elif begun:
            self.show(begun[0].folder)
        else:
            self._new_level()
        offer_recovery(self.window, self.open)

    def open(self, path: Path) -> None:
        """A level, a pack or a Game-Maker game. Raises InputError."""
        path = path.absolute()
        if shelf.is_game_maker(path):
            from notebook_runner.ui.editor.importer import ImportScreen

            self.window.open(ImportScreen(self.window, path, self.show))
        elif path.is_dir() or path.name.lower() == COVER:
            self.show(path if path.is_dir() else path.parent)
        else:
            if is_pack(path.parent):
                self.show(path.parent)
            self._edit(LevelFile.open(path, self.window.settings.author))

    def show(self, folder: Path | None) -> None:
        if folder:
            known = (pack.folder for pack in shelf.packs_with(self._visitors))
            same = [each for each in known if each.resolve() == folder.resolve()]
            folder = same[0] if same else load_pack(folder).folder
            self._visitors += [] if same else [folder]
        self.folder, self._level_rows.first = folder, 0
        self.on_show()
        if self.pack:
            self._pack_rows.reveal(self.packs.index(self.pack))
        self.refresh()

    def on_show(self) -> None:
        self.packs = shelf.packs_with(self._visitors)
        if self.folder and not self.pack:
            self.folder = self.packs[0].folder

    def take_file(self, path: Path) -> bool:
        self.open(path)
        return True

    def on_scroll(self, pointer: Pointer, across: float, up: float) -> None:
        over_packs = holds(self._pack_rows.area, pointer.spot)
        (self._pack_rows if over_packs else self._level_rows).slide(up)

    # Layout

    def lay_out(self) -> None:
        width, height, _ = self.window.sheet
        self._snapshots = []
        self.buttons = self._pack_list(Region(LEFT, 2.3, LEFT + PACKS_WIDTH, height - 3))
        area = Region(RIGHT_OF_PACKS, 2.3, width - 1, height - 5.4)
        if pack := self.pack:
            commands = self._pack_commands(pack)
            spread(commands, area._replace(bottom=area.top + 0.5, top=area.top + 1.8))
            self.buttons += commands + self._level_list(pack, area)
        else:
            self.buttons += self._bin_list(area._replace(top=area.top + 1.7))
        foot = [
            Button("Back", self.window.back, ("escape",), icon="back"),
            Button("New pack", self._new_pack, ("ctrl+n",), icon="plus"),
            Button("Import Game-Maker", self._import, ("i",), icon="folder"),
            Button(
                "Bin", partial(self.show, None), ("b",), icon="clear", lit=lambda: not self.pack
            ),
            help_button(self.window, "Designing"),
        ]
        spread(foot[:3], Region(LEFT, 0.6, width - 11.16, 1.9))
        spread(foot[3:], Region(width - 11, 0.6, width - 1, 1.9))
        self.buttons += [*self._level_rows.buttons(), *foot]
        for button in self.buttons:
            button.action = partial(self._command, button.action)

    def backdrop(self) -> list[Mark]:
        width, height, _ = self.window.sheet
        pack, room = self.pack, width - RIGHT_OF_PACKS - 1
        line = RIGHT_OF_PACKS, height - 3.05, room
        if pack is None:
            about = lists.small_print(
                "Deleted levels and packs wait here. Click to restore.", *line
            )
        elif pack.built_in:
            about = lists.small_print(
                "Part of the game. Opening a level edits a copy of it.", *line
            )
        elif pack.problems:
            about = lists.path_print(pack.problems[0], *line)._replace(colour=palette.RED)
        else:
            about = lists.path_print(pack.folder, *line)
        return [
            *super().backdrop(),
            *lists.heading("Design", LEFT, height - 2, PACKS_WIDTH),
            *lists.heading(pack.title if pack else "The bin", RIGHT_OF_PACKS, height - 2, room),
            about,
            *self._invitation(),
            *(mark for level, area in self._snapshots for mark in _snapshot(level, area)),
        ]

    def _invitation(self) -> list[Mark]:
        if self.pack is None or self.pack.paths:
            return []
        words = "No levels yet. Begin one with New level, or bring one in with Add a file."
        line = int(self.window.sheet.height) - 8
        return paragraph(words, RIGHT_OF_PACKS + 0.3, line, 24, palette.PENCIL)

    def _pack_list(self, area: Region) -> list[Button]:
        buttons = []
        for _, pack, row in self._pack_rows.show(self.packs, area):
            face = lists.row_face("built in" if pack.built_in else str(len(pack.paths)))
            button = Button(pack.title, partial(self.show, pack.folder), area=row, face=face)
            button.lit = partial(pack.folder.__eq__, self.folder) if self.folder else button.lit
            buttons.append(button)
        return buttons + self._pack_rows.buttons(keys=False)

    def _pack_commands(self, pack: Pack) -> list[Button]:
        def own() -> bool:
            return not pack.built_in

        def rename() -> None:
            self.ask_name(
                "Rename the pack", pack.title, "Rename", self._then(shelf.rename_pack, pack)
            )

        def play() -> None:
            self.window.open(GameScreen(self.window, bookmark_in(pack, pack.playable[0])))

        delete = Button("Delete pack", partial(self._delete, pack.folder, pack.title))
        delete.enabled = lambda: shelf.is_own(pack)
        return [
            Button("New level", self._new_level, ("n",)),
            Button("Add a file", self._add_file, ("a",), enabled=own),
            Button("Play all", play, ("p",), enabled=lambda: bool(pack.playable)),
            Button("Rename", rename, ("f2",), enabled=own),
            delete,
        ]

    def _level_list(self, pack: Pack, area: Region) -> list[Button]:
        buttons = []
        for number, entry, row in self._level_rows.show(pack.entries, area):
            edge = row.right - (0 if pack.built_in else ROW_BUTTONS_WIDTH)
            label, place = (
                f"{number + 1}. {entry.title}",
                row._replace(left=row.left + SNAPSHOT_WIDTH + 0.2, right=edge),
            )
            if entry.level:
                self._snapshots.append((entry.level, row._replace(right=row.left + SNAPSHOT_WIDTH)))
            buttons.append(
                Button(label, partial(self.open, entry.path), (), place, face=_face(entry))
            )
            if not pack.built_in:
                commands = self._level_commands(entry, number, len(pack.entries))
                spread(commands, Region(edge + 0.3, row.bottom + 0.45, row.right, row.top - 0.45))
                buttons += commands
        return buttons

    def _level_commands(self, entry: Entry, number: int, count: int) -> list[Button]:
        def move(to: int) -> None:
            shelf.enrol(entry.path, to)
            self._level_rows.reveal(to)

        def rename() -> None:
            then = self._then(shelf.rename_level, entry)
            self.ask_name("Rename the level", entry.title, "Rename", then)

        return [
            Button("Up", partial(move, number - 1), enabled=lambda: number > 0),
            Button("Down", partial(move, number + 1), enabled=lambda: number < count - 1),
            Button("Name", rename, enabled=lambda: entry.level is not None),
            Button("Delete", partial(self._delete, entry.path, entry.title, number)),
        ]

    def _bin_list(self, area: Region) -> list[Button]:
        def restore(item: shelf.Binned) -> None:
            path = shelf.restore(item)
            self.show(path if path.is_dir() else path.parent)

        return [
            Button(item.title, partial(restore, item), (), row, face=lists.row_face(item.about))
            for _, item, row in self._level_rows.show(shelf.binned(), area)
        ]

    # Commands

    def _command(self, action: Callable[[], object]) -> None:
        self.attempt(action)
        if self.window.showing is self and not self.window.closed:
            self.on_show()
            self.refresh()

    def _then(self, action: Callable[..., object], *given: object) -> Callable[[object], None]:
        """For an answer that comes later, from a question or the file picker."""
        return lambda answer: self._command(partial(action, *given, answer))

    def _edit(self, file: LevelFile) -> None:
        self.window.open(EditorScreen(self.window, file, self.open))
        if file.source:
            self.window.say("This is a copy. Saving puts it in My levels.")

    def _new_level(self) -> None:
        pack = self.pack
        self.folder = pack.folder if pack and not pack.built_in else shelf.home_folder()
        self._edit(LevelFile(blank_level(self.window.settings.author), self.folder))

    def _new_pack(self) -> None:
        def create(title: str) -> None:
            self.show(shelf.create_pack(title, self.window.settings.author).folder)

        self.ask_name("What is the pack called?", "New pack", "Create", create)

    def _add_file(self) -> None:
        def add(folder: Path, path: Path) -> None:
            file = LevelFile.open(path)
            titled = edits.amended(Revision(file.saved), title=file.saved.title or path.stem)
            file.copy_in(folder).save(titled)

        self.window.open(
            FilePicker(self.window, "Add a level", [".toml"], self._then(add, self.folder))
        )

    def _import(self) -> None:
        sample = Path(str(files("notebook_runner.assets") / "acorn_hollow"))
        title = "Import a Game-Maker game"
        self.window.open(
            FilePicker(self.window, title, shelf.GAME_MAKER_SUFFIXES, self.open, sample)
        )

    def _delete(self, path: Path, title: str, position: int = 0) -> None:
        shelf.throw_away(path, title, position)
        self.window.say(f"“{title}” is in the bin, and can be restored from there.")


def _snapshot(level: Level, area: Region) -> list[Mark]:
    return slip(area, edge=0.03) + miniature(level, area.grown(-0.08))


def _face(entry: Entry) -> Callable[[Look], list[Mark]]:
    level = entry.level
    if level is None:
        return lists.row_face("cannot be read", palette.RED)
    if not level.solution:
        return lists.row_face("a draft" if level.draft else "no solution yet")
    if solution_fault(level):
        return lists.row_face("its solution fails", palette.RED)
    return lists.row_face(amount(level.solution), palette.GREEN)
