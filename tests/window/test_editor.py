"""The editor, worked with a real mouse and keyboard."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import ImageChops

from notebook_runner import Element, Piece, load_level
from notebook_runner.editing.autosave import Autosave
from notebook_runner.editing.draft import Revision
from notebook_runner.editing.level_file import LevelFile
from notebook_runner.gestures.penmanship import strokes_for
from notebook_runner.storage.packs import user_packs
from tests.rsd.games import SAMPLE
from tests.storage.strategies import GAP


@pytest.fixture
def gap(tmp_path):
    (tmp_path / "gap.toml").write_text(GAP, encoding="utf-8")
    return tmp_path / "gap.toml"


def editing(launch, *arguments):
    designer = launch("edit", *arguments)
    designer.wait_for_screen("EditorScreen")
    return designer


def asked(designer, heading):
    designer.wait_for(f"screen.heading == {heading!r}")


def drop(designer, path):
    designer.ask(f"window.dispatch_event('on_file_drop', 0, 0, [{str(path)!r}]) and None")


def add_block(designer):
    designer.press("1")
    designer.draw([(20.5, 17.5), (22.5, 18.5)])
    designer.wait_for("screen.draft.level.elements[-1][:5] == ('block', 20, 17, 3, 2)")


def test_from_a_blank_page_to_a_checked_puzzle(launch):
    designer = editing(launch)
    banks = [Piece("platform", 7, 4, w=4), Piece("platform", 17, 4, w=8)]
    scenery = [Piece("ladder", 4, 10, h=4), Piece("spring", 10, 12), Piece("wall", 15, 10, h=3)]
    for piece in banks + scenery:
        designer.draw(*strokes_for(piece, 1))
    designer.press("2")
    designer.draw([(11.5, 0.5), (16.5, 0.5)])
    designer.wait_for("screen.adviser.verdict.headline == 'Solvable with 1 piece and 3 ink'")

    bridge = Piece("platform", 11, 4, w=5)
    designer.press("space")
    designer.wait_for_screen("TrialScreen")
    designer.draw(*strokes_for(bridge, 1))
    designer.press("space")
    asked(designer, "Keep this as the solution?")
    designer.click_button("Keep, and fit ink")
    designer.wait_for("screen.adviser.verdict.finding == 'cheaper'")
    designer.press("ctrl+s")
    asked(designer, "What is this level called?")
    designer.type("../My gap")
    designer.press("Return")
    designer.wait_for("not screen.saving.unsaved")
    designer.quit()

    ((path,),) = (pack.paths for pack in user_packs())
    level = load_level(path)
    assert (path.name, level.ink, level.solution) == ("my-gap.toml", 7, (bridge,))
    drawn = [Element(*piece[:5]) for piece in banks + scenery]
    assert list(level.elements[2:]) == [*drawn, Element("spikes", 11, 0, w=6)]
    check = [sys.executable, "-m", "notebook_runner", "check", "--json", path]
    assert json.loads(subprocess.check_output(check))[0]["ok"]
    player = launch("play", path)
    player.wait_for_screen("GameScreen")
    player.draw(*strokes_for(bridge, 2))
    player.press("space")
    player.wait_for("screen.game.outcome == 'won'")


def test_work_outlives_a_kill_in_mid_edit(launch, gap, data_folder):
    designer = editing(launch, gap)
    add_block(designer)
    designer.press("F2")
    designer.type("Half typ")
    autosaves = f"__import__('pathlib').Path({str(data_folder)!r}).glob('autosaves/*.json')"
    designer.wait_for(f"any('Half typ' in path.read_text('utf-8') for path in {autosaves})")
    designer.kill()
    assert gap.read_text("utf-8") == GAP

    designer = launch("edit")
    asked(designer, "Pick up where you left off?")
    designer.press("Return", "ctrl+s")
    designer.wait_for("not screen.saving.unsaved")
    designer.quit()
    level = load_level(gap)
    assert (level.title, level.elements[-1]) == ("Half typ", Element("block", 20, 17, 3, 2))
    assert "# the two banks" in gap.read_text("utf-8")
    assert not list(data_folder.glob("autosaves/*.json"))


def test_putting_one_recovery_off_does_not_hide_the_next(launch, gap):
    for title in ("One", "Two"):
        file, autosave = LevelFile.open(gap), Autosave()
        autosave.keep(file, Revision(replace(file.saved, title=title)))
        autosave.release()
    designer = launch("edit", gap)
    first = designer.wait_for("screen.lines")
    designer.click_button("Later")
    assert designer.ask("screen.lines") != first
    designer.click_button("Later")
    designer.wait_for_screen("EditorScreen")


def test_no_way_out_and_no_failed_save_loses_work(launch, gap):
    designer = editing(launch, gap)
    add_block(designer)
    designer.press("space")
    designer.wait_for_screen("TrialScreen")
    designer.ask("window.dispatch_event('on_close') and None")
    asked(designer, "Save your changes?")
    gap.write_text(GAP + "# theirs", encoding="utf-8")
    designer.click_button("Save")
    asked(designer, "The file has changed")
    designer.click_button("Keep editing")
    assert gap.read_text("utf-8").endswith("# theirs")

    gap.unlink()
    gap.mkdir()
    designer.press("ctrl+s")
    asked(designer, "Not saved")
    designer.click_button("Save in My levels")
    designer.wait_for("not screen.saving.unsaved")
    assert user_packs()[0].entries[0].level.elements[-1] == Element("block", 20, 17, 3, 2)
    designer.quit()


def test_closing_the_window_on_the_help_page_still_asks(launch, gap):
    designer = editing(launch, gap)
    add_block(designer)
    designer.press("space", "F1")
    designer.wait_for_screen("HelpScreen")
    designer.ask("window.dispatch_event('on_close') and None")
    asked(designer, "Save your changes?")


def test_a_page_mended_edit_by_edit_looks_like_one_painted_whole(launch, gap):
    designer = editing(launch, gap)
    add_block(designer)
    designer.press("v")
    designer.draw([(4.2, 9.2), (21.5, 12.5)], [(6, 11), (7, 9), (9, 7)])
    designer.press("m", "Up", "ctrl+c", "ctrl+v", "Delete", "ctrl+z", "Escape", "8")
    designer.draw([(7.5, 4.5)])
    page = designer.ask("screen.view.camera.frame")
    box = 0, 800 - int(page[3]), int(page[2]), 800 - int(page[1])
    mended = designer.screenshot().crop(box)
    designer.press("equal")
    designer.screenshot()
    designer.press("minus")
    difference = ImageChops.difference(mended, designer.screenshot().crop(box))
    assert difference.convert("L").getextrema()[1] < 8


def test_a_dropped_game_becomes_a_pack_with_tracing_paper(launch):
    designer = editing(launch)
    drop(designer, SAMPLE)
    designer.wait_for("screen.done")
    designer.click_button("Scene 2: Bramble Meadow")
    assert designer.wait_for("screen.lines")[0].startswith("Dropped what")
    designer.press("Return")
    designer.click_button("Open the pack")
    designer.wait_for_screen("ShelfScreen")
    titles = designer.ask("[entry.title for entry in screen.pack.entries]")
    assert len(titles) == 3
    designer.click_button("Down")
    designer.click_button(f"2. {titles[0]}")
    designer.wait_for_screen("EditorScreen")
    traced = designer.screenshot().crop((100, 150, 900, 600))
    designer.press("t")
    plain = designer.screenshot().crop((100, 150, 900, 600))
    assert sum(traced.resize((1, 1)).getpixel((0, 0))) < sum(plain.resize((1, 1)).getpixel((0, 0)))
    designer.quit()


def test_a_game_imported_twice_makes_packs_that_can_be_told_apart(launch):
    designer = editing(launch)
    for _ in range(2):
        drop(designer, SAMPLE / "meadow.map")
        designer.click_button("Open the pack")
        designer.wait_for_screen("ShelfScreen")
    assert [pack.title for pack in user_packs()] == ["Meadow", "Meadow (2)"]


def test_the_buttons_stay_in_sight_under_a_question(launch):
    designer = editing(launch)
    designer.press("ctrl+s")
    asked(designer, "What is this level called?")
    darkest, lightest = designer.screenshot().crop((0, 0, 1280, 64)).convert("L").getextrema()
    assert lightest - darkest > 100


def test_a_notice_covers_no_button_of_the_shelf(launch, gap):
    designer = launch("edit", gap.parent)
    designer.wait_for_screen("ShelfScreen")
    highest = designer.ask("max(button.area.top for button in screen.visible_buttons())")
    assert designer.ask("window.sheet.height - screen.above_notices") - highest > 2


def test_a_bad_file_is_refused_before_any_window(tmp_path):
    (tmp_path / "bad.toml").write_text(GAP.replace("goal", "gaol"), encoding="utf-8")
    command = [sys.executable, "-m", "notebook_runner", "edit", tmp_path / "bad.toml"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode == 2
    assert '"goal"' in ended.stderr


def test_the_elements_of_the_level_are_on_show(launch, gap):
    designer = editing(launch, gap)
    add_block(designer)
    left, top = designer.ask("window.get_location()")
    corners = designer.pixels([(20.2, 18.7), (22.8, 17.2)])
    box = [side for x, y in corners for side in (x - left, y - top)]
    assert max(designer.screenshot().crop(box).resize((1, 1)).getpixel((0, 0))) < 225


def test_a_slow_trackpad_scrolls_a_list(launch, gap):
    for number in range(20):
        gap.with_name(f"{number}.toml").write_text(GAP, encoding="utf-8")
    designer = launch("edit", gap.parent)
    designer.wait_for_screen("ShelfScreen")
    designer.ask("[window.on_mouse_scroll(900, 300, 0, -0.2) for _ in range(10)]")
    assert designer.ask("[b.label for b in screen.buttons if '. ' in b.label][0][:2]") == "3."


def test_typing_survives_a_window_squeezed_to_a_sliver(launch):
    designer = editing(launch)
    designer.press("F2")
    designer.wait_for("screen.margin.typing is not None")
    designer.resize(8, 600)
    designer.wait_for(f"window.frames > {designer.ask('window.frames') + 1}")
    designer.quit()


def test_a_dropped_path_that_the_system_refuses_is_told(launch, gap):
    designer = launch("edit", gap.parent)
    designer.wait_for_screen("ShelfScreen")
    drop(designer, gap.with_name("a" * 400))
    assert "too long" in designer.wait_for("list(window.notices.showing)")[0]
