"""The commands that play, solve and check levels with no window."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from notebook_runner import Piece, __version__, load_level

GAP = """\
format = 1
size = [32, 20]
start = { x = 2, y = 4, facing = "right" }
goal = { x = 28, y = 4 }
ink = 6  # just enough
elements = [
  { kind = "platform", x = 1, y = 4, w = 10 },
  { kind = "platform", x = 17, y = 4, w = 13 },
]
"""
CHEAPEST = 'solution = [{ kind = "platform", x = 14, y = 3 }]\n'
DEARER = 'solution = [{ kind = "platform", x = 11, y = 4, w = 4 }]\n'
LOSING = 'solution = [{ kind = "platform", x = 11, y = 4 }]\n'
COMMAND = [sys.executable, "-m", "notebook_runner"]


def command(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8")


@pytest.fixture
def level(tmp_path):
    def write(text, name="gap.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_version():
    assert __version__ in command("--version").stdout


def test_run_plays_the_solution_or_the_empty_page(level):
    won, lost = (
        command("run", level(GAP + CHEAPEST), "--json", *more) for more in ([], ["--empty"])
    )
    assert (won.returncode, json.loads(won.stdout)) == (0, {"outcome": "won", "ticks": 69})
    assert (lost.returncode, json.loads(lost.stdout)["outcome"]) == (1, "lost")


def test_a_bad_level_gets_exit_2_with_file_place_and_cause(level):
    result = command("run", level(GAP.replace('"platform", x = 17', '"platfrom", x = 17')))
    assert (result.returncode, result.stdout) == (2, "")
    assert all(part in result.stderr for part in ("gap.toml", "8", "platfrom", "platform"))
    assert len(result.stderr.splitlines()) <= 2


def test_an_illegal_solution_is_bad_input_to_run(level):
    result = command("run", level(GAP.replace("ink = 6", "ink = 5") + DEARER))
    assert result.returncode == 2
    assert "gap.toml: solution: piece 1" in result.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["run"], ["solve"], ["check", "--json"]])
def test_commands_that_open_no_window_import_nothing_heavy(level, arguments):
    line = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments, level(GAP + CHEAPEST)]
    log = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    imported = {row.rpartition("|")[2].strip() for row in log.splitlines()}
    assert "typer" in imported
    assert not imported & {"arcade", "pyglet", "numpy", "PIL", "pymunk", "rich"}


def test_solve_prints_pieces_as_a_level_has_them(level):
    result = command("solve", level(GAP), "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["proved_minimal"], len(answer["pieces"])) == (0, True, 1)
    assert Piece(**answer["pieces"][0]).tick == 0


def test_solve_says_when_nothing_wins(level):
    result = command("solve", level(GAP.replace("ink = 6", "ink = 2")), "--json")
    assert (result.returncode, json.loads(result.stdout)["pieces"]) == (1, None)


@pytest.mark.parametrize("stored", ["", DEARER, LOSING])
def test_write_replaces_a_worse_solution_and_keeps_comments(level, stored):
    path = level(GAP + stored)
    assert command("solve", path, "--write").returncode == 0
    assert [max(piece.w, piece.h) for piece in load_level(path).solution] == [1]
    assert "# just enough" in path.read_text()
    assert command("run", path).returncode == 0


def test_write_leaves_a_solution_that_is_as_good(level):
    path = level(GAP + CHEAPEST)
    command("solve", path, "--write")
    assert path.read_text() == GAP + CHEAPEST


@pytest.mark.parametrize("seconds", ["nan", "-1", "inf"])
def test_a_time_limit_must_be_a_time(level, seconds):
    result = command("solve", level(GAP), "--seconds", seconds)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="reads its CPU time from /proc")
def test_ctrl_c_ends_a_search_with_its_answer_so_far(level):
    far = GAP.replace("[32, 20]", "[200, 100]").replace("x = 28, y = 4", "x = 190, y = 90")
    path = level(far.replace("ink = 6", "tools = { platform = 0, ladder = 0 }"))
    line = [*COMMAND, "solve", path, "--seconds", "600", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as search:
        while cpu_seconds(search.pid) < 1.5:
            time.sleep(0.05)
        search.send_signal(signal.SIGINT)
        out, errors = search.communicate(timeout=60)
    assert (errors, json.loads(out)["complete"]) == (b"", False)


def cpu_seconds(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11]) / 100


def test_check_takes_files_packs_and_folders_of_packs(level, tmp_path):
    level(GAP + CHEAPEST, "all/one/good.toml")
    level(GAP + LOSING, "all/one/losing.toml")
    level("format = ", "all/two/broken.toml")
    level(GAP.replace("x = 28", "x = 8"), "all/two/easy.toml")
    level('order = ["lost"]', "all/two/pack.toml")
    result = command("check", tmp_path / "all", level(GAP), "--json")
    verdicts = [(Path(row["file"]).stem, row["ok"]) for row in json.loads(result.stdout)]
    assert result.returncode == 1
    assert verdicts == [
        ("good", True), ("losing", False), ("pack", False), ("broken", False), ("easy", False),
        ("gap", True),
    ]  # fmt: skip


def test_prove_prints_the_cheaper_way(level):
    result = command("check", "--prove", level(GAP + DEARER), level(GAP + CHEAPEST, "[red]b.toml"))
    assert result.returncode == 1
    assert "a cheaper way wins, with 1 piece and 3 ink" in result.stdout
    assert "ok, proved" in result.stdout


def test_check_of_a_missing_path_is_bad_input(tmp_path):
    assert command("check", tmp_path / "nowhere").returncode == 2


@pytest.mark.parametrize("name", ["check", "play", "edit", "run"])
def test_a_path_that_the_system_refuses_is_bad_input(name, tmp_path):
    result = command(name, tmp_path / ("long" * 100))
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "longlong" in result.stderr


def test_a_name_that_the_output_cannot_encode_is_spelt_out(level, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = command("check", level(GAP + LOSING, "\u0416.toml"))
    assert (result.returncode, result.stderr) == (1, "")
    assert "\\u0416.toml: the solution does not win" in result.stdout
