"""Files to drop on the window: sound ones, odd ones and broken ones."""

import shutil
from dataclasses import replace
from importlib.resources import files

from notebook_runner.engine.level import Cell, Element, Level, Start
from notebook_runner.storage.levels import save_level
from notebook_runner.storage.packs import Cover, save_cover
from tests.art.pages import GAP

ODD_TEXTS = {
    "markup": "[bold red]a[/] [/oops] {color} <b>&amp; %s {0} \\n",
    "controls": "a\x1b[2J\x1b]0;b\x07\x00\r\n\tc\x9b31m\x7f\u202ed\u2028e",
    "long": "All work and no play. " * 90,
    "unbroken": "W" * 2000,
    "scripts": "Привет Ελλάδα שלום مرحبا नमस्ते 日本語 한글 🏃‍♀️",
    "accents": "Z" + "\u0301\u0316" * 150 + "oë",
    "invisible": "\u200d\u200b \u200c",
}
STROLL = Level(
    size=(8, 4), start=Start(1, 1), goal=Cell(3, 1), elements=(Element("block", 0, 0, 8, 1),)
)
"""He wins it by himself."""
WIDE = replace(GAP, size=(70, 40), goal=Cell(60, 30), solution=())
TINY = Level(size=(2, 1), start=Start(0, 0), goal=Cell(1, 0), ink=0)


def written_with(text):
    """A level that has the text wherever a level has any."""
    locked = Element("key", 2, 2, name=text), Element("door", 12, 2, name=text)
    return replace(GAP, title=text, author=text, note=text, elements=GAP.elements + locked)


def scatter(folder):
    """Write the files, and return their paths by name."""
    for name, level in {"stroll": STROLL, "gap": GAP, "wide": WIDE, "tiny": TINY}.items():
        save_level(level, folder / f"{name}.toml")
    (folder / "broken.toml").write_bytes(b"size = [\xff\x00")
    (folder / "newer.toml").write_bytes(b"format = 99\n")
    (folder / "empty.gam").write_bytes(b"")
    (folder / "nothing").mkdir()
    for name, text in ODD_TEXTS.items():
        save_level(written_with(text), folder / "odd" / f"{name}.toml")
    shutil.copy(folder / "broken.toml", folder / "odd")
    save_cover(folder / "odd", Cover(title=ODD_TEXTS["controls"], author=ODD_TEXTS["long"]))
    shutil.copytree(str(files("notebook_runner.assets") / "acorn_hollow"), folder / "game")
    paths = [*folder.iterdir(), *(folder / "odd").iterdir(), folder / "gone.toml"]
    return {path.name: path for path in sorted([*paths, folder / "game" / "meadow.map"])}
