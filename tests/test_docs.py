"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from notebook_runner.cli import app

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
ONLY_PARSED = ("play", "edit", "bench")
"""These open a window or take a minute, and have tests of their own."""


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh|console")).splitlines()
    words = [
        shlex.split(line.removeprefix("$ "), comments=True) for line in lines if "runner" in line
    ]
    return [line[1:] for line in words if line[0] == "notebook-runner"]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the examples speak of."""
    level = blocks(ROOT / "docs/level-format.md", "toml")[0]
    (tmp_path / "gap.toml").write_text(level, "utf-8")
    for folder in "levels", "assets":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "my-pack").mkdir()
    shutil.copy(next(ROOT.glob("levels/1-*/01-*")), tmp_path / "my-pack")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page, desk):
    done = subprocess.run(
        [sys.executable, "-c", "\n".join(blocks(page, "python"))], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("page", [p for p in PAGES if commands(p)], ids=lambda p: p.name)
def test_command_examples(page, desk):
    for name, *arguments in filter(None, commands(page)):
        if name in ONLY_PARSED:
            arguments = arguments[: arguments.index(">")] if ">" in arguments else arguments
            typer.main.get_command(app).commands[name].make_context(name, arguments)
        else:
            line = [sys.executable, "-m", "notebook_runner", name, *arguments]
            done = subprocess.run(line, capture_output=True, encoding="utf-8")
            assert done.returncode == 0, (line, done.stdout, done.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_state_diagram_is_the_codes():
    printed = subprocess.check_output(
        [sys.executable, ROOT / "scripts/state_diagram.py"], text=True
    )
    assert blocks(ROOT / "docs/architecture.md", "mermaid") == [printed]
