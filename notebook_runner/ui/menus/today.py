"""Today's page, and those of the six days before it."""

from datetime import date, timedelta
from functools import partial

from notebook_runner.art.marks import Region
from notebook_runner.play.endless import bookmark_for, order_for
from notebook_runner.ui.menus.generated import Card, GeneratedMenu
from notebook_runner.ui.menus.menu import LEFT, Grid

DAYS = 7
TODAY = Region(LEFT, 0.85, 24.2, 19.4)
CARDS = Grid(left=TODAY.right + 0.5, top=TODAY.top, columns=2, height=5.85, gap=0.5)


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
            return Card(
                f"{day:%A}", f"{day.day} {day:%b}", str(ago), CARDS.slot(ago - 1), fetch, fetch
            )
        detail = f"{day:%A} {day.day} {day:%B} · difficulty {order_for(day).difficulty} of 5"
        return Card("Today", detail, "t", TODAY, fetch, fetch)
