"""Generated pages: the endless numbered ones, and one for each day."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import Final, NamedTuple

from msgspec import Struct

from notebook_runner.engine.level import Level
from notebook_runner.play.background import Job
from notebook_runner.play.bookmark import Bookmark
from notebook_runner.solver.generator import generate
from notebook_runner.solver.generator.grades import GRADES
from notebook_runner.storage.level_form import Count
from notebook_runner.storage.packs import LevelKey
from notebook_runner.storage.progress import Progress
from notebook_runner.storage.records import Record

FORMAT: Final = 1
WEEK: Final = (2, 2, 3, 3, 4, 4, 5)
"""The difficulty of each day's page, from Monday."""


class Order(NamedTuple):
    """What `generate` is asked for."""

    seed: int
    difficulty: int

    def turned(self, pages: int) -> "Order":
        """So many pages on, or back as far as the first."""
        return self._replace(seed=max(self.seed + pages, 1))


class Press:
    """Makes pages in other processes, and keeps them."""

    def __init__(self) -> None:
        self._levels: dict[Order, Level] = {}
        self._jobs: dict[Order, Job[tuple[Order, Level]]] = {}

    def order(self, *orders: Order) -> None:
        """Start on those that are neither made nor under way, one after another."""
        new = [order for order in orders if order not in self._levels and order not in self._jobs]
        if new:
            self._jobs.update(dict.fromkeys(new, Job(_make, new)))

    def keep_only(self, *orders: Order) -> None:
        """Forget all other pages, and stop the processes that are making only those."""
        self._levels = {order: level for order, level in self._levels.items() if order in orders}
        running = set(self._jobs.values())
        self._jobs = {order: job for order, job in self._jobs.items() if order in orders}
        for job in running - set(self._jobs.values()):
            job.cancel()

    def level(self, order: Order) -> Level | None:
        """The page, or None until it is made."""
        self.order(order)
        if job := self._jobs.get(order):
            self._levels.update(job.news())
            if job.finished and order not in self._levels:
                # The process failed or was stopped. A short freeze is better than no page.
                self._levels.update(_make([order]))
            if order in self._levels:
                del self._jobs[order]
        return self._levels.get(order)


def _make(orders: Sequence[Order]) -> Iterator[tuple[Order, Level]]:
    for order in orders:
        yield order, generate(*order).level


class _Places(Struct):
    format: int
    pages: dict[int, Count]


class Endless:
    """A row of pages for each difficulty, numbered by their seeds, and the player's place in it."""

    def __init__(self, progress: Progress, press: Press) -> None:
        self._progress = progress
        self._press = press
        self._in_play: Order | None = None
        self._record = Record(progress.folder / "endless.json", _Places, FORMAT, progress.notices)
        stored = self._record.read()
        self._pages = dict.fromkeys(GRADES, 1) | (stored.pages if stored else {})

    def open_page(self, difficulty: int) -> Order:
        return Order(self._pages[difficulty], difficulty)

    def turn_to(self, order: Order) -> None:
        """Make this the open page of its difficulty, now and the next time."""
        place = {order.difficulty: order.seed}
        self._pages |= place
        self._press.keep_only(*map(self.open_page, GRADES), order.turned(1))
        self._record.update(lambda old: _Places(FORMAT, (old.pages if old else {}) | place))

    def bookmark(self, order: Order) -> Bookmark | None:
        """None until the page is made."""
        level = self._press.level(order)
        if level is None:
            return None
        place = f"Endless, difficulty {order.difficulty}, page {order.seed}"
        following = partial(self.take, order.turned(1))
        return Bookmark(level, _key(level), place, following=following)

    def take(self, order: Order) -> Bookmark | None:
        """The page to play now, or None until it is made. The next is made meanwhile."""
        if bookmark := self.bookmark(order):
            self._in_play = order
            self.turn_to(order)
            self._press.order(order.turned(1))
        return bookmark

    def leave_page(self) -> None:
        """Put down the page in play, and turn it if it is won."""
        order, self._in_play = self._in_play, None
        level = order and self._press.level(order)
        if order and level and self._progress.stars(_key(level), level):
            self.turn_to(order.turned(1))


def _key(level: Level) -> LevelKey:
    return LevelKey("endless", level.id)


def order_for(day: date) -> Order:
    """The seed spells the date: 20270102."""
    return Order(day.year * 10_000 + day.month * 100 + day.day, WEEK[day.weekday()])


def bookmark_for(day: date, press: Press) -> Bookmark | None:
    """None until the day's page is made."""
    level = press.level(order_for(day))
    return None if level is None else Bookmark(level, LevelKey("today", day.isoformat()))
