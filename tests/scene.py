"""Levels drawn as text, a character for each cell, so that a test shows its scene.

    _  platform     |  wall on the cell's left     L  both        ~  crumbling floor
    #  block        D  door       ^  spikes        %  stain       .  nothing

    on a platform:  >  <  start     g  goal     h  ladder     s  spring     k  key
    in the air:     }  {            G           H             S             K

With no goal in the picture, it is put out of the way, far above.
"""

import re
from textwrap import dedent

from notebook_runner import Cell, Element, Level, Run, Start

KINDS = {
    "|": "wall", "L": "wall", "H": "ladder", "S": "spring", "K": "key", "#": "block",
    "D": "door", "^": "spikes", "%": "stain",
}  # fmt: skip
ON_A_PLATFORM = "_L><ghsk"
SKY = 12


def scene(picture, *extra, sky=SKY, **fields):
    """The level in the picture, with any extra elements and Level fields."""
    lines = dedent(picture).strip("\n").splitlines()[::-1]
    width, height = max(map(len, lines)), len(lines) + sky
    goal, elements = Cell(0, height - 1), list(extra)
    for y, line in enumerate(lines):
        for crumble in re.finditer("~+", line):
            elements.append(Element("crumble", crumble.start(), y, w=len(crumble[0])))
        for x, mark in enumerate(line):
            if mark in ON_A_PLATFORM:
                elements.append(Element("platform", x, y))
            if mark.upper() in KINDS:
                elements.append(Element(KINDS[mark.upper()], x, y))
            elif mark in "><}{":
                start = Start(x, y, "right" if mark in ">}" else "left")
            elif mark in "Gg":
                goal = Cell(x, y)
    return Level(size=(width, height), start=start, goal=goal, elements=elements, **fields)


def until(run, state, most=200):
    """Steps a run, or a new one of a level, until he is next in that leaf state."""
    if isinstance(run, Level):
        run = Run(run)
    for _ in range(most):
        run.step()
        if run.state.endswith("." + state):
            return run
    raise AssertionError(f"he never came to {state}; he is in {run.state} at {run.position}")


def positions(run, ticks):
    """Where he is after each of the next ticks, in cells."""
    return [(runner.x / 256, runner.y / 256) for runner in run.record(ticks)]
