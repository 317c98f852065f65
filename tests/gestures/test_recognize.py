"""Whole drawings. Accuracy is measured by cross-validation, in training; these guard the rest."""

import json
import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from notebook_runner import recognize
from notebook_runner.gestures.network import SHAPES
from notebook_runner.gestures.reading import read
from notebook_runner.gestures.replaying import pieces_left
from notebook_runner.gestures.trace import as_lines
from notebook_runner.gestures.training import fitting, synthetic
from notebook_runner.gestures.training.examples import FOLDS, read_corpus

SYMBOLS = {
    "platform": [[(0, 0), (90, 4)]],
    "wall": [[(3, 0), (0, 70)]],
    "ladder": [[(0, 0), (2, 90)], [(35, 0), (36, 92)], [(0, 45), (36, 44)]],
    "spring": [[(0, 0), (50, 15), (0, 30), (50, 45), (0, 60), (50, 75)]],
    None: [[(50 * math.cos(turn / 5), 50 * math.sin(turn / 5)) for turn in range(32)]],
}


@pytest.fixture(scope="module")
def corpus(shared):
    return read_corpus(shared / "gestures" / "dev.jsonl")


@pytest.mark.parametrize("label", SYMBOLS)
@pytest.mark.parametrize("scale", [1e-6, 1, 1e9])
def test_each_symbol_at_any_size_and_in_either_direction(label, scale):
    strokes = [np.array(stroke) * scale + 7 * scale for stroke in SYMBOLS[label]]
    assert recognize(strokes) == label
    assert recognize([stroke[::-1] for stroke in strokes[::-1]]) == label


@pytest.mark.parametrize(
    ("degrees", "label"),
    [(0, "platform"), (34, "platform"), (45, None), (56, "wall"), (124, "wall"), (146, "platform")],
)
def test_a_line_snaps_within_35_degrees(degrees, label):
    angle = math.radians(degrees)
    assert recognize([[(0, 0), (100 * math.cos(angle), 100 * math.sin(angle))]]) == label


def test_a_stroke_of_ten_thousand_points():
    along = np.linspace(0, 1, 10_000)
    assert recognize([np.stack([np.abs(along * 6 % 2 - 1), along], axis=1)]) == "spring"


@pytest.mark.parametrize(
    "strokes",
    [
        [], [[]], [[(1, 1)]], [[(1, 1), (1, 1)]], [[(0, 0)], [(9, 9)]], [[(0, 0), (math.nan, 4)]],
        [[(0, 0), (math.inf, 4)]], [[(-1e308, 0), (1e308, 0)]], [[(0, 0), (5e-324, 0)]],
    ],
)  # fmt: skip
def test_what_is_no_drawing_is_refused(strokes):
    assert recognize(strokes) is None


@pytest.mark.filterwarnings("error")
@given(
    st.lists(st.lists(st.tuples(*[st.integers(0, 3) | st.floats()] * 2), max_size=6), max_size=5)
)
def test_nothing_crashes_it_or_the_pen(strokes):
    assert recognize(strokes) in SYMBOLS
    assert len(pieces_left(as_lines(strokes))) <= len(strokes)


@pytest.mark.parametrize(
    ("shape", "make"), [maker[:2] for maker in synthetic.MAKERS if maker[0] != "line"]
)
def test_fresh_drawings_of_what_the_corpus_lacks(shape, make):
    random = np.random.default_rng(2027)
    readings = [read(synthetic.through_a_pointer(make(random), random)) for _ in range(100)]
    assert readings.count(shape) >= 95


def test_polling_rate_jitter_and_direction_hardly_ever_change_a_reading(corpus):
    random, samples = np.random.default_rng(5), corpus[::4]
    changed = 0
    for _, lines, _ in samples:
        other = [line[::-1] for line in synthetic.through_a_pointer(lines, random)[::-1]]
        changed += read(other) != read(lines)
    assert changed <= 0.02 * len(samples)


@pytest.mark.parametrize("label", ["platform", "wall", "ladder", "spring"])
def test_real_drawings_leave_exactly_their_piece(corpus, label):
    left = [pieces_left(sample.lines) for sample in corpus if sample.label == label]
    assert np.mean([[piece.kind for piece in pieces] == [label] for pieces in left]) >= 0.93


def test_a_rail_is_in_its_ladders_fold(shared, corpus):
    lines = (shared / "gestures" / "dev.jsonl").read_text().splitlines()
    folds = {
        json.loads(line)["id"]: sample.fold for line, sample in zip(lines, corpus, strict=True)
    }
    rails = [name for name in folds if name.endswith("-rail")]
    assert len(set(folds.values())) == FOLDS
    assert [folds[name] for name in rails] == [folds[name[:-5]] for name in rails] != []


def test_fitting_learns_and_is_repeatable(monkeypatch):
    monkeypatch.setattr(fitting, "STEPS", 400)
    shapes = np.arange(400) % len(SHAPES)
    features = np.eye(4)[shapes] * 50 + np.random.default_rng(0).normal(900, 5, (400, 4))
    first, second = (fitting.fit(features, shapes, np.random.default_rng(1)) for _ in range(2))
    assert (first.scores(features).argmax(axis=1) == shapes).all()
    assert (first.hidden == second.hidden).all()


def command(path):
    line = [sys.executable, "-m", "notebook_runner", "recognize", path, "--json"]
    return subprocess.run(line, capture_output=True, text=True)


def test_the_command_reads_a_file_as_windows_saves_it(tmp_path):
    drawings = [*SYMBOLS.values(), [], [[(0, 0), (math.nan, 1)]]]
    text = "".join(json.dumps({"strokes": strokes}) + "\r\n" for strokes in drawings) + "\r\n"
    (tmp_path / "a.jsonl").write_bytes(text.encode("utf-8-sig"))
    rows = [json.loads(row) for row in command(tmp_path / "a.jsonl").stdout.splitlines()]
    assert [row["label"] for row in rows] == [*SYMBOLS, None, None]
    assert [len(row["pieces"]) for row in rows] == [1, 1, 1, 1, 0, 0, 0]
    assert rows[0]["pieces"][0]["w"] == 4


@pytest.mark.parametrize(
    "line",
    ["{", "[1]", '{"strokes": [[1, 2]]}', '{"strokes": [[["a", {}]]]}', "[" * 100_000,
     json.dumps({"strokes": [[]] * 201})],
    ids=range(6),
)  # fmt: skip
def test_the_command_names_a_bad_line(tmp_path, line):
    (tmp_path / "a.jsonl").write_text('{"strokes": []}\n' + line)
    result = command(tmp_path / "a.jsonl")
    assert (result.returncode, result.stdout) == (2, "")
    assert "a.jsonl: line 2: " in result.stderr
