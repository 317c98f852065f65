"""Endless and Today's page in the real window."""

from notebook_runner import Piece
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.solver.generator import generate
from tests.window.test_playing import run_to_the_win_page

CAPTIONS = "[card.caption for card in screen.cards]"


def draw_the_solution(player):
    for fields in player.ask("screen.game.level.solution"):
        player.draw(*strokes_for(Piece(*fields), 1))
        player.wait_for(f"{tuple(fields)} in screen.game.pieces")


def test_an_endless_page_is_won_and_the_next_one_follows(launch):
    player = launch()
    player.click_button("Endless")
    player.wait_for_screen("EndlessScreen")
    player.press("1")
    player.wait_for_screen("GameScreen")
    assert player.ask("screen.game.level.title") == generate(1, 1).level.title
    draw_the_solution(player)
    assert run_to_the_win_page(player) == 3
    player.press("Return")
    player.wait_for_screen("GameScreen")
    assert player.ask("screen.game.level.title") == generate(2, 1).level.title
    player.press("Escape")
    player.wait_for_screen("EndlessScreen")
    assert player.ask(CAPTIONS)[:2] == ["A doodle · page 2", "Easy · page 1"]
    player.press("Right", "bracketright")
    player.click_button("Earlier")
    assert player.ask(CAPTIONS)[:2] == ["A doodle · page 1", "Easy · page 2"]
    player.quit()


def test_todays_page_opens_under_todays_date(launch):
    player = launch()
    player.press("t", "Return")
    player.wait_for_screen("GameScreen")
    (pack, day), name = player.ask("screen.bookmark.key, screen.game.level.id")
    assert pack == "today"
    assert name.startswith(f"seed-{day.replace('-', '')}-")
    player.quit()
