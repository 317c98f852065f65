"""Files as the first version wrote them. The other samples are opened beside their own tests."""

import re
import shutil
from pathlib import Path

from notebook_runner import Cell, load_level
from notebook_runner.editing.tracing_paper import load_tracing_paper
from notebook_runner.play.endless import Endless, Press
from notebook_runner.storage.progress import Progress
from tests.storage.strategies import SAMPLES


def test_the_places_in_the_endless_pages_open(data_folder):
    shutil.copytree(SAMPLES / "data", data_folder)
    progress = Progress()
    endless = Endless(progress, Press())
    assert [endless.open_page(difficulty).seed for difficulty in (1, 2, 5)] == [1, 7, 3]
    assert progress.notices == []


def test_tracing_paper_opens():
    file = SAMPLES / "pack" / "gap.toml"
    picture, corner = load_tracing_paper(file, load_level(file))
    assert (picture.size, corner) == ((40, 20), Cell(3, -1))


def test_all_that_the_manual_lists_in_the_data_folder_has_a_sample():
    page = (Path(__file__).parents[2] / "docs" / "level-format.md").read_text(encoding="utf-8")
    table = page.partition("| in it |")[2].partition("\n\n")[0]
    listed = set(re.findall(r"^\| `([\w.]+)", table, re.MULTILINE))
    # Those two hold packs and levels, whose sample is a folder of its own.
    assert listed - {"packs", "replays"} == {path.name for path in (SAMPLES / "data").iterdir()}
