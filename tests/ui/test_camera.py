"""What is in view."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from notebook_runner.art.marks import Region
from notebook_runner.ui.camera import Camera
from notebook_runner.ui.lens import Sheet, holds


def camera_on(size):
    camera = Camera(size)
    camera.frame = Region(0, 70, 1090, 800)
    return camera


def sees_whole_page(camera):
    return holds(camera.seen, (0, 0)) and holds(camera.seen, camera.size)


@pytest.mark.parametrize("pixels", [(1024, 576), (1280, 800), (3840, 2160), (1080, 1920)])
def test_every_window_has_room_for_the_smallest_sheet(pixels):
    sheet = Sheet.filling(*pixels)
    assert min(sheet.width - 40, sheet.height - 22.5) == pytest.approx(0)


def test_the_usual_page_fits_and_stays_put():
    camera = camera_on((32, 20))
    lens = camera.lens
    camera.follow((31, 19), 10)
    camera.pan(300, 300)
    assert camera.lens == lens
    assert sees_whole_page(camera)


def test_it_follows_him_until_the_player_pans():
    camera = camera_on((100, 100))
    camera.follow((90, 10), 10)
    assert holds(camera.seen, (90, 10))
    camera.pan(50, 0)
    camera.follow((5, 90), 10)
    assert not holds(camera.seen, (5, 90))


def test_zooming_keeps_the_cell_under_the_mouse():
    camera = camera_on((100, 100))
    cell = camera.lens.to_cells((200, 300))
    camera.zoom_by(2, (200, 300))
    assert camera.lens.to_cells((200, 300)) == pytest.approx(cell, abs=0.03)


@given(st.tuples(st.integers(1, 256), st.integers(1, 256)), st.integers(-20, 20))
def test_the_overview_shows_all_of_any_page_and_then_goes_back(size, steps):
    camera = camera_on(size)
    camera.zoom_by(steps)
    lens = camera.lens
    camera.toggle_overview()
    assert sees_whole_page(camera)
    camera.toggle_overview()
    assert camera.lens == lens
