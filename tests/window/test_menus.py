"""The title, contents, help and settings pages in the real window."""

import tomllib
from dataclasses import replace
from itertools import combinations

import pytest

from notebook_runner.art.lettering import width_of
from notebook_runner.art.marks import Region, Writing
from notebook_runner.storage.levels import save_level
from notebook_runner.storage.packs import load_pack
from notebook_runner.storage.progress import Progress
from tests.art.pages import GAP

FOCUS = "screen.focus.label"


@pytest.fixture
def pack(data_folder):
    """A user's pack of twelve levels, of which the first is won and the third is broken."""
    folder = data_folder / "packs" / "Мой pack"
    for number in range(1, 13):
        save_level(replace(GAP, title=f"Gap {number}"), folder / f"{number}.toml")
    (folder / "3.toml").write_text("size = [", encoding="utf-8")
    Progress().record_win(load_pack(folder).entries[0].key, GAP, GAP.solution)
    return folder


def open_pack(player, pack):
    player.wait_for_screen("ContentsScreen")
    player.press(player.ask(f"next(b.keys[0] for b in screen.buttons if b.label == {pack.name!r})"))


def test_from_the_title_to_a_level_and_back_by_keyboard(launch, pack):
    player = launch()
    player.press("Return")
    open_pack(player, pack)
    assert player.ask(FOCUS) == "Gap 2"
    assert player.ask("screen.shelf.tally(screen.shelf.chosen)") == "3/33"
    player.press("3")
    assert "3.toml" in player.wait_for("list(window.notices.showing)")[0]
    player.press("Down")
    assert player.ask(FOCUS) == "Gap 6"
    player.press("Next", "2")
    player.wait_for_screen("GameScreen")
    assert player.ask("screen.view.level.title") == "Gap 12"
    player.press("Escape")
    player.wait_for_screen("ContentsScreen")
    assert player.ask(FOCUS) == "Gap 12"
    player.press("l")
    assert player.ask("screen.shelf.tally(screen.shelf.chosen)") == "0/33"
    player.press("Escape")
    player.wait_for_screen("TitleScreen")
    player.press("d")
    player.wait_for("type(screen).__module__.startswith('notebook_runner.ui.editor')")
    player.press("Escape")
    player.wait_for_screen("TitleScreen")
    player.press("q")
    assert player.process.wait(60) == 0


def test_settings_take_effect_and_are_saved(launch, data_folder):
    player = launch()
    player.click_button("Settings")
    player.wait_for_screen("SettingsScreen")
    player.click_button("Reduced motion")
    player.press("minus", "minus", "plus", "m", "n")
    player.type("Ann Fry-mx")
    player.press("BackSpace", "Return", "d", "Escape")
    assert player.ask("type(screen).__name__, window.turning") == ["TitleScreen", False]
    assert player.screenshot().tobytes() == player.screenshot().tobytes()
    player.quit()
    saved = tomllib.loads((data_folder / "settings.toml").read_text("utf-8"))
    wanted = {"volume": 0.5, "mute": True, "reduced_motion": True, "show_path": False}
    assert saved.items() >= (wanted | {"author": "Ann Fry-m", "fullscreen": False}).items()


def test_every_page_fits_the_window_and_every_button_has_its_own_key(launch, pack):
    player = launch()
    tour = [[], ["p"], ["Escape", "F1"], ["2"], ["3"], ["4"], ["Escape", "s"], ["Escape"]]
    for size in [(1024, 576), (1024, 1000), (1800, 600)]:
        player.resize(*size)
        sheet = Region(*player.ask("window.sheet.region"))
        for keys in tour:
            if keys:
                player.press(*keys)
            buttons = player.ask("[(b.area, b.keys) for b in screen.buttons]")
            areas = [Region(*area) for area, _ in buttons]
            chords = [chord for _, chords in buttons for chord in chords]
            assert all(chords for _, chords in buttons)
            assert len(set(chords)) == len(chords)
            assert not any(one.meets(other) for one, other in combinations(areas, 2))
            for area in areas:
                assert (
                    min(area.left, area.bottom, sheet.right - area.right, sheet.top - area.top) > 0
                )
    player.quit()


@pytest.mark.parametrize(("way", "leaf"), [("p", 0), ("e", 0), ("t", 0), ("s", 0), ("d", 3)])
def test_help_is_one_key_away(launch, way, leaf):
    player = launch()
    player.press(way)
    came_from = player.wait_for("len(window.screens) > 1 and type(screen).__name__")
    player.press("F1")
    player.wait_for(f"screen.leaf == {leaf}")
    player.press("Escape")
    player.wait_for_screen(came_from)
    player.quit()


@pytest.mark.parametrize("leaf", [2, 3])
def test_the_columns_of_keys_on_the_help_page_keep_apart(launch, leaf):
    player = launch()
    player.press("F1", str(leaf + 1))
    player.wait_for(f"screen.leaf == {leaf}")
    written = player.ask("[mark for mark in screen.content() if hasattr(mark, 'text')]")
    lines = sorted((Writing(*fields) for fields in written), key=lambda line: line.x)
    for one, other in combinations(lines, 2):
        if not one.printed and abs(one.y - other.y) < 0.5:
            # A key's name is placed by its middle.
            assert other.x - one.x - width_of(one.text, one.size, one.bold) > 1, one.text
