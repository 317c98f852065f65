import io
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageSequence

from notebook_runner.art import film, palette
from notebook_runner.art.film import Film, run_gif
from notebook_runner.art.pictures import LONGEST_SIDE, page_picture
from notebook_runner.art.trail import DOT_COLOUR
from notebook_runner.cli.commands.render import command as render
from notebook_runner.engine.level import Element, Piece
from notebook_runner.errors import InputError
from notebook_runner.storage.levels import save_level
from tests.art.pages import GAP, page


@pytest.fixture
def level_file(tmp_path):
    save_level(GAP, tmp_path / "gap.toml")
    return tmp_path / "gap.toml"


def count(picture, colour):
    return (np.abs(np.asarray(picture.convert("RGB"), int) - colour[:3]).max(axis=2) < 30).sum()


def test_the_command_needs_no_display_and_no_opengl(level_file, tmp_path):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    command = [sys.executable, "-X", "importtime", "-m", "notebook_runner", "render", level_file]
    done = subprocess.run(
        [*command, "-o", tmp_path / "gap.PNG"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0
    assert "numpy" in done.stderr
    assert "pyglet" not in done.stderr
    picture = Image.open(tmp_path / "gap.PNG")
    assert count(picture, palette.BLUE) > 200
    assert count(picture, DOT_COLOUR) > 200


def test_options_leave_out_the_solution_and_the_path(level_file, tmp_path):
    render(level_file, tmp_path / "a.png", empty=True, path=False, width=600)
    picture = Image.open(tmp_path / "a.png")
    assert picture.width == 600
    assert count(picture, palette.BLUE) == 0
    assert count(picture, DOT_COLOUR) < 30


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_an_earlier_render_is_replaced_but_another_file_only_by_force(level_file, tmp_path, name):
    output = tmp_path / name
    Image.new("RGB", (5, 5)).save(output)
    with pytest.raises(InputError, match="--force"):
        render(level_file, output, width=60)
    assert Image.open(output).width == 5
    render(level_file, output, width=60, force=True)
    render(level_file, output, width=80)
    assert Image.open(output).width == 80


@pytest.mark.parametrize(
    ("name", "width", "message"),
    [("a.jpg", None, "must end in"), ("a.png", 10**6, "at most"), ("a.gif", 5000, "at most")],
)
def test_a_bad_request_writes_nothing(level_file, tmp_path, name, width, message):
    with pytest.raises(InputError, match=message):
        render(level_file, tmp_path / name, width=width)
    assert not (tmp_path / name).exists()


def test_an_illegal_solution_is_left_out_with_a_word(tmp_path, capsys):
    save_level(replace(GAP, ink=3), tmp_path / "dry.toml")
    render(tmp_path / "dry.toml", tmp_path / "a.png")
    assert "without its solution" in capsys.readouterr().err
    assert count(Image.open(tmp_path / "a.png"), palette.BLUE) == 0


@pytest.mark.parametrize("title", ["日本語", "שלום", "🙂 [b]{x}\n\x00", "long " * 200])
def test_any_title_is_written_and_stays_in_the_heading(title):
    plain, titled = (
        np.asarray(page_picture(replace(GAP, title=text, author=text), width=400))
        for text in ("", title)
    )
    rows, columns = np.nonzero((plain != titled).any(axis=2)[:, 60:])
    assert len(rows) > 100
    assert rows.max() < 50
    assert columns.max() < 315


@pytest.mark.parametrize("size", [(256, 12), (16, 256)])
def test_a_large_page_gives_a_picture_of_bounded_size(size):
    assert max(page_picture(page(size=size)).size) == pytest.approx(LONGEST_SIDE, abs=8)


@pytest.mark.parametrize("pieces", [GAP.solution, ()])
def test_the_gif_plays_the_frames_in_real_time(pieces):
    shot = Film(GAP, pieces, width=200)
    gif = Image.open(io.BytesIO(run_gif(GAP, pieces, width=200)))
    seconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) / 1000
    assert seconds == pytest.approx(shot.moments[-1].tick / 10 + film.ENDING_SECONDS, abs=0.7)
    *_, last = shot.frames()
    # Anything left behind by an earlier frame would differ strongly.
    difference = np.abs(np.asarray(gif.convert("RGB"), int) - np.asarray(last, int))
    assert (difference.max(axis=2) > 70).sum() < 10


def test_a_piece_appears_in_the_film_at_its_tick():
    frames = list(Film(GAP, [GAP.solution[0]._replace(tick=5)], width=400).frames())
    assert count(frames[9], palette.BLUE) == 0 < count(frames[10], palette.BLUE)


def test_a_long_run_is_speeded_up_to_fit(monkeypatch):
    monkeypatch.setattr(film, "MOST_FRAMES", 20)
    walls = [Element("wall", x, 2, 1, 2) for x in (0, 9)]
    level = page(Element("platform", 0, 2, 16), *walls)
    shot = Film(level, [Piece("wall", 12, 5, tick=30_000)], width=64)
    assert len(shot.moments) > 30_000
    assert len(list(shot.frames())) == 20 + round(film.ENDING_SECONDS * film.FRAMES_PER_SECOND)


def test_on_a_large_page_he_is_in_every_frame(monkeypatch):
    monkeypatch.setattr(film, "MOST_FRAMES", 25)
    level = page(Element("platform", 0, 40, 120), size=(120, 80), start=(1, 40), goal=(118, 40))
    frames = Film(level, (), width=720).frames()
    assert all(count(next(frames), palette.RED) > 3 for _ in range(25))
