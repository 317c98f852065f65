"""Sound levels, and the sample files."""

from pathlib import Path

from hypothesis import strategies as st

from notebook_runner.engine.level import (
    KINDS,
    TALL_KINDS,
    TOOLS,
    WIDE_KINDS,
    Cell,
    Element,
    Level,
    Piece,
    Start,
)
from notebook_runner.storage.geometry import layout_fault

SAMPLES = Path(__file__).parent / "samples" / "v1"
GAP = (SAMPLES / "pack" / "gap.toml").read_text(encoding="utf-8")

texts = st.text(max_size=8) | st.sampled_from(['a "b" # c', "x\r\ny", "'''", "\\", "../..", "]"])
columns, rows = st.integers(0, 27), st.integers(0, 15)
cells = st.builds(Cell, columns, rows)


@st.composite
def elements(draw):
    kind = draw(st.sampled_from(KINDS))
    w = draw(st.integers(1, 4)) if kind in WIDE_KINDS else 1
    h = draw(st.integers(1, 4)) if kind in TALL_KINDS else 1
    element = Element(kind, draw(columns), draw(rows), w, h)
    if kind in ("key", "door"):
        return element._replace(name=draw(st.sampled_from(["", "red", "clé", 'a,"#'])))
    if kind == "blot":
        path = tuple(draw(st.lists(cells, max_size=3)))
        return element._replace(path=path, speed=draw(st.floats(0.1, 50)))
    return element


lengths = st.integers(1, 3)
pieces = st.builds(Piece, st.sampled_from(TOOLS), columns, rows, lengths, lengths, rows)
levels = st.builds(
    Level,
    size=st.sampled_from([(32, 20), (40, 30)]),
    start=st.builds(Start, columns, rows, st.sampled_from(["left", "right"])),
    goal=cells,
    elements=st.lists(elements(), max_size=6),
    ink=st.none() | st.integers(0, 50),
    tools=st.dictionaries(st.sampled_from(TOOLS), st.integers(0, 3)),
    solution=st.lists(pieces, max_size=2),
    id=texts,
    title=texts,
    author=texts,
    note=texts,
    draft=st.booleans(),
).filter(lambda level: layout_fault(level) is None)
