"""Today's page, and those of the six days before it."""

from datetime import date, timedelta
from functools import partial

from notebook_runner.art.marks import Region
from notebook_runner.play.endless import bookmark_for, order_for
from notebook_runner.ui.menus.generated import Card, GeneratedMenu
from notebook_runner.ui.menus.menu import LEFT, RIGHT

DAYS = 7
TODAY = Region(LEFT, 0.85, 24.2, 19.4)
COLUMNS, GAP = 2, 0.5
CARD_WIDTH = (RIGHT - TODAY.right) / COLUMNS - GAP
CARD_HEIGHT = (TODAY.height + GAP) / 3 - GAP


class TodayScreen(GeneratedMenu):
    title = "Today's page"

    def on_show(self) -> None:
        days = [date.today() - timedelta(ago) for ago in range(DAYS)]
        self.press.order(order_for(days[0]))
        self.press.order(*map(order_for, days[1:]))
        self.deal([self._card(day, ago) for ago, day in enumerate(days)])
        self.focus = self.focus or self.buttons[0]

    def _card(self, day: date, ago: int) -> Card:
        fetch = partial(bookmark_for, day, self.press)
        if ago:
            return Card(f"{day:%A}", f"{day.day} {day:%b}", str(ago), _slot(ago - 1), fetch, fetch)
        detail = f"{day:%A} {day.day} {day:%B} · difficulty {order_for(day).difficulty} of 5"
        return Card("Today", detail, "t", TODAY, fetch, fetch)


def _slot(slot: int) -> Region:
    left = TODAY.right + GAP + slot % COLUMNS * (CARD_WIDTH + GAP)
    top = TODAY.top - slot // COLUMNS * (CARD_HEIGHT + GAP)
    return Region(left, top - CARD_HEIGHT, left + CARD_WIDTH, top)
