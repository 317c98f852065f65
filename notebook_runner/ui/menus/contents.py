"""The contents page: chapters and packs down the side, and the levels of one of them."""

from functools import partial
from string import ascii_lowercase

from notebook_runner.art import icons, palette
from notebook_runner.art.hand import closed
from notebook_runner.art.lettering import shortened, width_of, wrap
from notebook_runner.art.marks import Mark, Region, Writing, placed, shapes, strokes
from notebook_runner.art.miniature import miniature
from notebook_runner.play.bookmark import bookmark_in
from notebook_runner.storage.packs import Entry
from notebook_runner.storage.progress import Mode
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.faces import focus_ring, keycap, rim, slip
from notebook_runner.ui.game.screen import GameScreen
from notebook_runner.ui.menus.menu import LEFT, RIGHT, Grid, Menu, heading_slot, paragraph
from notebook_runner.ui.menus.shelf import LEVELS_A_PAGE, Shelf
from notebook_runner.ui.window import Window

SNAPSHOT = (252, 250, 242, 255)
LIST_RIGHT = 12.4
CARDS = Grid(left=13.2, top=19.4, columns=4, height=5.85, gap=0.5)


class ContentsScreen(Menu):
    title = "Contents"

    def __init__(self, window: Window, mode: Mode = "puzzle") -> None:
        super().__init__(window)
        self.shelf = Shelf(window.progress, mode)
        self.shelf.carry_on()
        self._fresh = True
        self._cards: dict[int, list[Mark]] = {}

    def on_show(self) -> None:
        if not self._fresh:
            self._restock(self.shelf.mode)
        self._fresh = False

    def _restock(self, mode: Mode) -> None:
        """Levels may have been won or edited meanwhile, here or in another window."""
        self.window.progress.refresh()
        old, self.shelf = self.shelf, Shelf(self.window.progress, mode)
        self.shelf.follow(old)
        self._turn()

    def _turn(self) -> None:
        """Show the shelf's open place, with the focus on the level that it offers."""
        self._cards, self.focus = {}, None
        self.refresh()

    def update(self, seconds: float) -> None:
        if self.shelf.read_on():
            self.window.layouts += 1

    # Buttons

    def lay_out(self) -> None:
        super().lay_out()
        if self.focus is None:
            self.focus = self.buttons[self.shelf.level % LEVELS_A_PAGE]

    def controls(self) -> list[Button]:
        levels = [
            Button(
                self.shelf.entries[place].title,
                partial(self._play, place),
                (str((slot + 1) % 10),),
                CARDS.slot(slot),
                face=card_face,
            )
            for slot, place in enumerate(self.shelf.levels_shown)
        ]
        return [*levels, *self._pack_buttons(), *self._page_buttons(), *self._mode_buttons()]

    def _pack_buttons(self) -> list[Button]:
        shelf = self.shelf
        return [
            Button(
                shelf.packs[place].title,
                partial(self._choose, place),
                (ascii_lowercase[row],),
                Region(LEFT, 17.5 - 2.1 * row, LIST_RIGHT, CARDS.top - 2.1 * row),
                lit=partial(lambda place: shelf.chosen == place, place),
                face=partial(self._pack_face, place),
            )
            for row, place in enumerate(shelf.packs_shown)
        ]

    def _page_buttons(self) -> list[Button]:
        shelf = self.shelf
        packs, levels = shelf.packs_shown, shelf.levels_shown
        middle = (LEFT + LIST_RIGHT) / 2
        earlier, later = (CARDS.slot(slot)._replace(top=2.2) for slot in (10, 11))
        offers = [
            (
                packs.start > 0,
                "Earlier",
                "[",
                Region(LEFT, 0.85, middle - 0.15, 2.2),
                partial(self._choose, packs.start - 1),
            ),
            (
                packs.stop < len(shelf.packs),
                "More",
                "]",
                Region(middle + 0.15, 0.85, LIST_RIGHT, 2.2),
                partial(self._choose, packs.stop),
            ),
            (
                levels.start > 0,
                "Earlier levels",
                "pageup",
                earlier,
                partial(self._offer, levels.start - 1),
            ),
            (
                levels.stop < len(shelf.entries),
                "More levels",
                "pagedown",
                later,
                partial(self._offer, levels.stop),
            ),
        ]
        return [Button(label, act, (key,), area) for due, label, key, area, act in offers if due]

    def _mode_buttons(self) -> list[Button]:
        def button(mode: Mode, icon: str, right: float) -> Button:
            choose, area = partial(self._restock, mode), heading_slot(right, 4.9)
            return Button(
                mode.title(), choose, (mode[0],), area, icon, lit=lambda: self.shelf.mode == mode
            )

        return [button("puzzle", "pen", RIGHT - 15.9), button("live", "live", RIGHT - 10.7)]

    def _choose(self, place: int) -> None:
        self.shelf.choose(place)
        self._turn()

    def _offer(self, place: int) -> None:
        self.shelf.level = place
        self._turn()

    def _play(self, place: int) -> None:
        shelf, entry = self.shelf, self.shelf.entries[place]
        if shelf.pack is None or entry.level is None:
            self.window.say(entry.problem)
            return
        shelf.level = place
        self.window.open(GameScreen(self.window, bookmark_in(shelf.pack, entry), shelf.mode))

    # Looks

    def content(self) -> list[Mark]:
        shelf = self.shelf
        marks: list[Mark] = []
        for slot, place in enumerate(shelf.levels_shown):
            if place not in self._cards:
                stars = shelf.stars(shelf.chosen)[place]
                self._cards[place] = _card(shelf.entries[place], place + 1, stars, CARDS.slot(slot))
            marks += self._cards[place]
        if not shelf.entries:
            invitation = "No levels here yet. Make one with Design, or drop a level on this window."
            marks += paragraph(invitation, CARDS.left + 0.5, 17, 24, palette.PENCIL)
        return marks + self._summary()

    def _summary(self) -> list[Mark]:
        """About the open pack, in the room that the last row of cards leaves."""
        shelf, pack = self.shelf, self.shelf.pack
        if pack is None:
            return []
        x = CARDS.slot(10).left + 0.3
        room = RIGHT - x
        stars = shelf.stars(shelf.chosen)
        won = f"{sum(map(bool, stars))} of {len(pack.playable)} won"
        line = shortened(f"{won}, by {pack.author}" if pack.author else won, 0.74, room)
        marks: list[Mark] = [
            Writing(
                shortened(pack.title, 1.15, room, bold=True), x, 5.16, 1.15, palette.INK, bold=True
            ),
            Writing(line, x, 4.14, 0.74, palette.PENCIL),
        ]
        if pack.problems:
            trouble = pack.problems[0].removeprefix(str(pack.folder)).lstrip("/\\")
            lines = wrap(trouble, 0.55, room)[:2]
            marks += [
                Writing(text, x, 3.3 - 0.65 * n, 0.55, palette.RED) for n, text in enumerate(lines)
            ]
        return marks

    def _pack_face(self, place: int, look: Look) -> list[Mark]:
        left, bottom, right, top = look.area
        shelf = self.shelf
        kind = f"Chapter {place + 1}" if place < shelf.chapters else "Your pack"
        title = shortened(look.label, 0.78, look.area.width - 1.5, bold=True)
        paper = palette.STICKY_NOTE if look.lit else palette.WHITE
        marks = slip(look.area, paper, 0.13 if look.lit else 0.08 if look.hovered else 0.04)
        marks += keycap(look.key, right - 0.25, top - 0.6)
        marks.append(Writing(title, left + 0.35, top - 0.88, 0.78, palette.INK, bold=True))
        marks.append(Writing(kind, left + 0.35, bottom + 0.27, 0.56, palette.PENCIL))
        if tally := shelf.tally(place):
            marks.append(Writing(tally, right - 0.3, bottom + 0.27, 0.6, palette.INK, "right"))
            marks += placed(
                icons.star(True), right - 0.7 - width_of(tally, 0.6), bottom + 0.47, 0.6
            )
        return marks + (focus_ring(look.area) if look.focused else [])


def _card(entry: Entry, number: int, stars: int, area: Region) -> list[Mark]:
    """A snapshot of the level, with its name and stars."""
    left, bottom, right, top = area
    frame = Region(left + 0.2, bottom + 1.95, right - 0.2, top - 0.2)
    caption = f"{number}. {entry.title}"
    size = max(0.56, min(0.7, frame.width / width_of(shortened(caption, 1, 20), 1)))
    marks = slip(area, edge=0.04)
    marks.append(shapes(frame.corners(), SNAPSHOT))
    marks.append(
        Writing(
            shortened(caption, size, frame.width + 0.01),
            frame.left + 0.05,
            bottom + 1.2,
            size,
            palette.INK,
        )
    )
    if entry.level is None:
        x = (left + right) / 2
        marks += placed(icons.icon("close"), x, top - 1.6, 1.6)
        return [
            *marks,
            Writing("Cannot be read: see why", x, top - 3.2, 0.52, palette.RED, "center"),
        ]
    for star in range(3):
        marks += placed(icons.star(star < stars), left + 0.65 + 0.85 * star, bottom + 0.52, 0.75)
    return marks + miniature(entry.level, frame)


def card_face(look: Look) -> list[Mark]:
    """The card itself is part of the backdrop, being too dear to paint at every hover."""
    marks = keycap(look.key, look.area.right - 0.25, look.area.bottom + 0.55)
    if look.hovered or look.focused:
        marks.append(strokes(closed(rim(look.area)), 0.11, palette.INK))
    return marks + (focus_ring(look.area) if look.focused else [])
