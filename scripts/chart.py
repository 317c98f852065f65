"""Draws the chart in docs/benchmarks.md: `python scripts/chart.py RESULT.json CHART.png`."""

import json
import math
import sys
from pathlib import Path

from notebook_runner.art import palette
from notebook_runner.art.marks import Mark, Region, Writing, shapes, strokes
from notebook_runner.art.surface import Surface

DECADE = 4.2
LABELS = 16.5

result, chart = map(Path, sys.argv[1:])
rows = [row for row in json.loads(result.read_text("utf-8"))["rows"] if (row["ratio"] or 0) > 2]
rows.sort(key=lambda row: row["ratio"])
marks: list[Mark] = [
    Writing("How many times as fast as the peer", -LABELS, len(rows) + 0.6, 0.8, palette.INK)
]
for power in range(4):
    x = power * DECADE
    marks += [
        strokes([(x, -0.2), (x, len(rows))], 0.04, palette.RULE),
        Writing(f"{10**power:,}x", x - 0.3, -0.9, 0.55, palette.PENCIL),
    ]
for y, row in enumerate(rows):
    end = math.log10(row["ratio"]) * DECADE
    marks += [
        shapes(Region(0, y + 0.15, end, y + 0.8).corners(), palette.BLUE),
        Writing(f"{row['name']}  /  {row['peer_name']}", -LABELS, y + 0.25, 0.55, palette.INK),
        Writing(f"{row['ratio']:,.0f}x", end + 0.2, y + 0.25, 0.6, palette.BLUE),
    ]
view = Region(-LABELS - 0.5, -1.4, 3.7 * DECADE, len(rows) + 1.8)
Surface(view, 1100, palette.PAPER).paint(marks).image.save(chart, optimize=True)
