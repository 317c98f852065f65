"""Endless and the page of the day, with no window."""

import time
from datetime import date, timedelta

from notebook_runner.play.endless import Endless, Order, Press, bookmark_for, order_for
from notebook_runner.solver.generator import generate
from notebook_runner.storage.progress import Progress

MONDAY = date(2027, 1, 4)


def awaited(fetch):
    deadline = time.monotonic() + 120
    while not (found := fetch()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


class QuickPress(Press):
    def order(self, *orders):
        pass

    def level(self, order):
        return generate(*order).level


def test_the_press_makes_pages_without_being_waited_for():
    press, order = Press(), Order(7, 1)
    assert press.level(order) is None
    assert awaited(lambda: press.level(order)) == generate(7, 1).level


def test_a_page_still_comes_if_its_process_is_stopped():
    press, order = Press(), Order(8, 1)
    press.order(order)
    press._jobs[order].cancel()
    assert press.level(order) == generate(8, 1).level


def test_leafing_quickly_stops_work_on_the_pages_passed():
    press = Press()
    endless, jobs = Endless(Progress(), press), []
    for seed in (1, 3, 5):
        endless.turn_to(Order(seed, 1))
        press.order(Order(seed, 1))
        jobs.append(press._jobs[Order(seed, 1)])
    assert [job.finished for job in jobs] == [True, True, False]
    assert awaited(lambda: press.level(Order(5, 1))) == generate(5, 1).level


def test_the_next_page_follows_and_the_place_is_kept():
    endless = Endless(Progress(), QuickPress())
    first = endless.take(endless.open_page(1))
    assert first.following().level == generate(2, 1).level
    later = Endless(Progress(), QuickPress())
    assert (later.open_page(1), later.open_page(2)) == (Order(2, 1), Order(1, 2))


def test_leaving_turns_a_page_only_if_it_is_won():
    progress = Progress()
    endless = Endless(progress, QuickPress())
    endless.take(Order(1, 1))
    endless.leave_page()
    assert endless.open_page(1).seed == 1
    bookmark = endless.take(Order(1, 1))
    progress.record_win(bookmark.key, bookmark.level, bookmark.level.solution)
    endless.leave_page()
    assert endless.open_page(1).seed == 2


def test_two_games_keep_each_others_places():
    one, other = Endless(Progress(), QuickPress()), Endless(Progress(), QuickPress())
    one.turn_to(Order(5, 1))
    other.turn_to(Order(9, 2))
    later = Endless(Progress(), QuickPress())
    assert (later.open_page(1).seed, later.open_page(2).seed) == (5, 9)


def test_the_days_get_harder_through_the_week():
    orders = [order_for(MONDAY + timedelta(days)) for days in range(7)]
    assert orders[0] == Order(20270104, 2)
    assert [order.difficulty for order in orders] == [2, 2, 3, 3, 4, 4, 5]


def test_a_days_win_is_remembered_for_that_day_alone():
    monday = bookmark_for(MONDAY, QuickPress())
    Progress().record_win(monday.key, monday.level, monday.level.solution)
    again, tuesday = (bookmark_for(MONDAY + timedelta(days), QuickPress()) for days in (0, 1))
    assert Progress().stars(again.key, again.level) == 3
    assert Progress().stars(tuesday.key, tuesday.level) == 0
