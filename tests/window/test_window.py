"""The window itself: what it paints, its sizes, dropped files and machines that cannot show it."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from notebook_runner import Element
from notebook_runner.art.marks import Region
from notebook_runner.art.palette import DESK
from notebook_runner.art.pictures import backdrop
from notebook_runner.art.surface import Surface
from notebook_runner.storage.levels import save_level
from notebook_runner.ui.start import NO_DISPLAY, NO_OPENGL
from tests.window.display import virtual_display
from tests.window.player import Player
from tests.window.test_playing import BRIDGE, GAP, pieces_of

BLOCKS = [Element("block", x, y, 3, 2) for x in range(4, 76, 7) for y in range(8, 56, 5)]
LARGE = replace(GAP, size=(80, 60), elements=(*GAP.elements, *BLOCKS))


def refusal(**environment):
    usual = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "notebook_runner"]
    done = subprocess.run(command, env=usual | environment, capture_output=True, text=True)
    return done.returncode, done.stderr.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_no_display_gets_a_plain_message():
    assert refusal() == (2, NO_DISPLAY)


def test_old_opengl_gets_a_plain_message(display):
    assert refusal(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1") == (2, NO_OPENGL)


def test_a_dropped_level_is_played_and_looks_as_it_renders_however_it_is_scrolled(launch, tmp_path):
    save_level(LARGE, tmp_path / "large.toml")
    (tmp_path / "bad.toml").write_text("format = 1\nsize = 3\n")
    player = launch()
    for name in ("bad.toml", "large.toml"):
        player.ask(f"window.dispatch_event('on_file_drop', 0, 0, [{str(tmp_path / name)!r}])")
    assert "bad.toml" in player.ask("list(window.notices.showing)")[0]
    player.wait_for_screen("GameScreen")
    player.ask("window.notices.showing.clear()")
    for key in "wdwdwdwdwwwwwwdsa":
        player.press(key)
        player.wait_for(f"window.frames > {player.ask('window.frames')}")
    # The lower part of the frame, which the note and the goal's arrow keep out of.
    pixels = Region(100, 200, 1000, 600)
    cells = Region(*player.ask(f"screen.view.camera.lens.region_to_cells({tuple(pixels)})"))
    shown = player.screenshot().crop((100, 800 - 600, 1000, 800 - 200)).convert("L")
    rendered = Surface(cells, 900, DESK).paint(backdrop(LARGE)).image.convert("L")
    assert cells.bottom > 5
    assert np.corrcoef(np.ravel(shown), np.ravel(rendered))[0, 1] > 0.95


def test_strokes_land_true_at_any_size_and_density(tmp_path):
    save_level(GAP, tmp_path / "level.toml")
    with virtual_display(3840, 2160, dpi=192) as display:
        player = Player(display, "play", tmp_path / "level.toml")
        try:
            assert player.wait_for("window.frames and window.scale") == 2
            player.xdotool("mousemove", 4, 4)
            for fullscreen in (True, False):
                player.press("F11")
                player.wait_for(f"window.fullscreen is {fullscreen}")
            for size in ((3840, 2160), (1024, 576)):
                player.resize(*size)
                player.draw([(6, 2), (12, 2)])
                assert pieces_of(player) == [BRIDGE]
                player.click_button("Undo")
                assert pieces_of(player) == []
            areas = np.array(player.ask("[button.area for button in screen.buttons]"))
            apart = (areas[:, None, :2] >= areas[None, :, 2:]).any(axis=2)
            assert (apart | apart.T | np.eye(len(areas), dtype=bool)).all()
            assert areas.min() >= 0
            assert (areas[:, 2:] <= (40, 22.5)).all()
        finally:
            player.kill()
