"""Whatever a file is called and whatever it says, the terminal gets plain text."""

import os
import subprocess
import sys

import pytest

from notebook_runner.storage.levels import save_level
from tests.art.pages import GAP

# Windows allows no control character below a space in a name.
NAME = "[bold]日本\x9b2J\u202e"


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "."],
        ["run", f"{NAME}-broken.toml"],
        ["render", f"{NAME}.toml", "-o", f"{NAME}.png"],
        ["generate", "--seed", "1", "--difficulty", "1", "-o", f"{NAME}-new.toml"],
    ],
)
def test_names_stay_text_even_where_they_cannot_be_encoded(arguments, tmp_path):
    save_level(GAP, tmp_path / f"{NAME}.toml")
    (tmp_path / f"{NAME}-broken.toml").write_text('"\\u001b[2J[/x]" = 1')
    result = subprocess.run(
        [sys.executable, "-m", "notebook_runner", *arguments],
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    said = (result.stdout + result.stderr).decode("cp1252")
    assert r"[bold]\u65e5\u672c\x9b2J\u202e" in said
    assert "Traceback" not in said
    assert said.replace(os.linesep, "").isprintable()
