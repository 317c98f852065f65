"""Endless: the open page of each difficulty."""

from functools import partial

from notebook_runner.art import palette
from notebook_runner.art.icons import icon
from notebook_runner.art.marks import Mark, Region, placed
from notebook_runner.play.endless import Endless, Order
from notebook_runner.solver.generator.grades import GRADES
from notebook_runner.ui.button import Button, Look
from notebook_runner.ui.faces import slip
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.menus.generated import Card, GeneratedMenu
from notebook_runner.ui.menus.menu import LEFT, Grid, paragraph
from notebook_runner.ui.window import Window

NAMES = {1: "A doodle", 2: "Easy", 3: "Tricky", 4: "Hard", 5: "Fiendish"}
TURNS = {"[": -1, "pageup": -1, "]": 1, "pagedown": 1}
ARROWS = {-1: "back", 1: "next"}
CARDS = Grid(left=LEFT, top=19.4, columns=3, height=9.0, gap=0.6)
ABOUT = (
    "These pages never run out. A doodle takes one piece, an easy page two, and so on up. "
    "Stuck? The arrows on a card, or [ and ], turn to another page. Your drawing will keep."
)


class EndlessScreen(GeneratedMenu):
    title = "Endless"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.endless = Endless(window.progress, self.press)

    def on_show(self) -> None:
        self.endless.leave_page()
        self._deal()
        self.focus = self.focus or self.buttons[0]

    def on_key(self, chord: str) -> bool:
        if chord not in TURNS or self.focus not in self.buttons[: len(GRADES)]:
            return False
        self._turn(self.buttons.index(self.focus) + 1, TURNS[chord])
        return True

    def _turn(self, difficulty: int, pages: int) -> None:
        self.endless.turn_to(self.endless.open_page(difficulty).turned(pages))
        self._deal()

    def _deal(self) -> None:
        orders = [self.endless.open_page(difficulty) for difficulty in GRADES]
        # The hard ones take the longest, so they get a process of their own.
        self.press.order(*orders[:-1])
        self.press.order(orders[-1])
        self.deal([self._card(order) for order in orders])

    def _card(self, order: Order) -> Card:
        look, take = partial(self.endless.bookmark, order), partial(self.endless.take, order)
        number = order.difficulty
        return Card(
            NAMES[number], f"page {order.seed}", str(number), CARDS.slot(number - 1), look, take
        )

    def controls(self) -> list[Button]:
        buttons = super().controls()
        for difficulty in GRADES:
            _, bottom, right, _ = CARDS.slot(difficulty - 1)
            for label, pages, left in (("Earlier", -1, right - 4), ("Later", 1, right - 2.6)):
                area = Region(left, bottom + 0.2, left + 1.2, bottom + 1.1)
                turn = partial(self._turn, difficulty, pages)
                buttons.append(Button(label, turn, (), area, ARROWS[pages], face=_arrow))
        return buttons

    def content(self) -> list[Mark]:
        corner = CARDS.slot(len(GRADES))
        about = paragraph(ABOUT, corner.left + 0.3, 8, corner.width - 0.4, palette.PENCIL)
        return super().content() + about


def _arrow(look: Look) -> list[Mark]:
    paper = palette.STICKY_NOTE if look.hovered or look.focused else palette.WHITE
    return slip(look.area, paper, 0.04) + placed(icon(look.icon), *centre_of(look.area), 0.65)
