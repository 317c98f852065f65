"""Whole games in the real window, played with xdotool."""

import json
from dataclasses import replace

import pytest

from notebook_runner import Piece, Run, load_level
from notebook_runner.engine.level import Cell
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.storage.levels import save_level
from notebook_runner.storage.packs import built_in_packs
from notebook_runner.storage.progress import Progress
from tests.scene import scene

BRIDGE = Piece("platform", 6, 2, w=6)
GAP = scene(
    """
    >_____......__g
    ...............
    ...............
    """,
    ink=10,
    solution=[BRIDGE],
)
ALL_FOUR = scene(
    """
    ..............__g
    .................
    .................
    .................
    .........____....
    .................
    .................
    __<_.............
    """,
    solution=[
        Piece("wall", 1, 0, h=2),
        Piece("platform", 4, 0, w=5),
        Piece("ladder", 8, 0, h=3),
        Piece("spring", 11, 3),
    ],
)


@pytest.fixture
def play(launch, tmp_path):
    def start(level, *options):
        save_level(level, tmp_path / "level.toml")
        player = launch("play", tmp_path / "level.toml", *options)
        player.wait_for_screen("GameScreen")
        return player

    return start


def pieces_of(player):
    return [Piece(*fields) for fields in player.ask("screen.game.pieces")]


def run_to_the_win_page(player):
    player.press("bracketright", "bracketright", "space")
    player.wait_for("type(screen).__name__ == 'WinPage'")
    return player.ask("screen.stars")


def test_each_of_the_four_symbols_is_drawn_and_he_wins(play):
    for missing in ALL_FOUR.solution:
        assert Run(ALL_FOUR, set(ALL_FOUR.solution) - {missing}).finish() != "won"
    player = play(ALL_FOUR)
    for piece in ALL_FOUR.solution:
        player.draw(*strokes_for(piece, 1))
    assert pieces_of(player) == list(ALL_FOUR.solution)
    assert run_to_the_win_page(player) == 3


def test_from_the_title_to_a_win_and_on_to_the_next_level(launch):
    first, second = built_in_packs()[0].playable[:2]
    player = launch()
    player.click_button("Puzzle")
    player.wait_for_screen("ContentsScreen")
    player.press("Return")
    player.wait_for_screen("GameScreen")
    player.draw(*player.ask("[line.tolist() for line in screen.tracing.symbol]"))
    assert run_to_the_win_page(player) == 3
    player.click_button("Next page")
    player.wait_for(f"screen.bookmark.key == {tuple(second.key)}")
    player.quit()
    assert Progress().stars(first.key, first.level) == 3


def test_a_drawing_is_still_there_after_quitting(play):
    player = play(GAP)
    player.press("period", "period", "period")
    player.draw(*strokes_for(BRIDGE, 1))
    player.wait_for("screen.game.pieces")
    player.quit()
    player = play(GAP)
    assert pieces_of(player) == [BRIDGE._replace(tick=3)]
    assert player.ask("screen.game.tick, len(screen.game.drawing[0].handwriting)") == [3, 1]


def test_after_a_loss_he_is_rewound_and_the_page_redrawn(play):
    player = play(GAP)
    player.draw([(6, 2), (7, 2)])
    player.press("bracketright", "space")
    player.wait_for("screen.game.outcome == 'lost'")
    player.press("b")
    assert player.ask("screen.game.outcome is None and screen.game.tick > 0")
    player.click_button("Eraser")
    player.draw([(6.5, 2.1)])
    assert player.ask("screen.game.ink_left") == 10
    player.click_button("Pen")
    ruler = player.ask("[(screen.timeline.x_of(tick), 1) for tick in (20, 5)]")
    player.drag(player.pixels(ruler, "window.sheet.lens"))
    player.draw(*strokes_for(BRIDGE, 2))
    player.press("z", "y")
    assert pieces_of(player) == [BRIDGE._replace(tick=5)]
    assert run_to_the_win_page(player) == 3


def test_live_mode_starts_by_itself_and_keeps_its_own_record(play, data_folder):
    player = play(GAP, "--live")
    # The pen is down from the start, and slows the clock however slow this machine is.
    player.draw([(6, 2), (9, 2.1), (12, 2)], lift=False)
    player.wait_for("screen.hand.cost == 8")
    assert player.ask("screen.hand.preview") is None
    player.xdotool("mouseup", 1)
    player.wait_for("screen.game.tick > 2")
    player.press("space", "comma")
    player.wait_for("type(screen).__name__ == 'WinPage'")
    (win,) = json.loads((data_folder / "progress.json").read_text())["wins"]
    assert win["mode"] == "live"


def test_the_keyboard_alone_wins_and_saves_a_replay(play, data_folder):
    player = play(ALL_FOUR)
    player.press("Left", "Left", "Return", "Up", "Up", "Return")
    player.press("Down", "Down", *["Right"] * 3, "Return", "shift+Right", "Right", "Return")
    player.press("3", "Left", "Return", "Up", "Up", "Up", "Return")
    player.press("4", "Right", "Right", "Return", "Delete", "Right", "Return")
    assert pieces_of(player) == list(ALL_FOUR.solution)
    assert run_to_the_win_page(player) == 3
    player.press("g")
    frames = player.wait_for("window.replays.saving and window.frames")
    player.wait_for(f"window.frames > {frames + 3}")
    player.quit()
    film, replay = sorted((data_folder / "replays").iterdir())
    assert film.read_bytes().startswith(b"GIF")
    assert load_level(replay).solution == ALL_FOUR.solution


def test_hints_lead_step_by_step_to_a_win(play):
    player = play(GAP)
    player.draw([(3, 2), (3, 6)])
    player.press("h")
    player.wait_for("screen.hinting.hint.action == 'erase'")
    player.drag(player.pixels([(2, 4), (4, 4)]), button=3)
    player.wait_for("screen.hinting.hint is None")
    player.press("h", "h", "h", "x")
    player.draw(*strokes_for(Piece(*player.ask("screen.hinting.hint.piece")), 3))
    assert run_to_the_win_page(player) == 3


def test_the_x_ray_card_leaves_the_flag_in_sight(play):
    player = play(replace(GAP, size=(32, 20), goal=Cell(27, 14)))
    player.press("x")
    player.wait_for("screen.xray.card_area.width")
    flag = "window.sheet.lens.to_cells(screen.view.camera.lens.to_pixels((27, 14)))"
    assert player.ask(f"screen.xray.card_area.top < {flag}[1]")


def test_enter_leaves_a_pack_after_its_last_page(launch, tmp_path):
    for name in "ab":
        save_level(GAP, tmp_path / "pack" / f"{name}.toml")
    player = launch("play", tmp_path / "pack")
    for way_on in ("Next page", "Leave"):
        player.wait_for_screen("GameScreen")
        player.draw(*strokes_for(BRIDGE, 1))
        run_to_the_win_page(player)
        assert player.ask("screen.focus.label") == way_on
        player.press("Return")


def test_the_eraser_drops_the_keyboards_stroke(play):
    player = play(GAP)
    player.press("Right", "Return", "Right")
    player.wait_for("screen.hand.ghost")
    player.press("e")
    player.wait_for(f"window.frames > {player.ask('window.frames') + 1}")
    assert not player.ask("screen.hand.holding")


def test_the_keyboard_draws_nothing_while_he_cheers(play):
    player = play(GAP)
    player.draw(*strokes_for(BRIDGE._replace(x=8, w=3), 1))
    player.press("4", "Up", "Up", "Up", "Up", "Up", "Left")
    drawn = pieces_of(player)
    # In one turn of the loop, or a slow machine would be on the win page by then.
    player.ask("screen.game.seek(1000), screen.on_key('enter')")
    player.wait_for("type(screen).__name__ == 'WinPage'")
    assert pieces_of(player) == drawn


def test_a_level_dropped_on_the_help_page_replaces_the_game_under_it(play, tmp_path):
    player = play(GAP)
    player.press("F1")
    player.wait_for_screen("HelpScreen")
    path = str(tmp_path / "level.toml")
    player.ask(f"window.dispatch_event('on_file_drop', 0, 0, [{path!r}]) and None")
    player.wait_for_screen("GameScreen")
    assert player.ask("[type(each).__name__ for each in window.screens].count('GameScreen')") == 1
