"""The editor's tools: their names, keys and one line of advice each."""

from typing import NamedTuple

from notebook_runner.ui.editor.canvas import ToolName


class PaletteTool(NamedTuple):
    label: str
    key: str
    tip: str


PALETTE: dict[ToolName, PaletteTool] = {
    "pen": PaletteTool(
        "Pen", "p", "Draw a flat line, an upright one, rails with rungs, or a zigzag for a spring."
    ),
    "select": PaletteTool(
        "Select", "v", "Click or drag a box; Shift adds. Drag to move. Pull a handle to resize."
    ),
    "eraser": PaletteTool("Eraser", "e", "Rub things out. The right button does it with any tool."),
    "block": PaletteTool("Block", "1", "Drag out a block. He steps up one that is a cell high."),
    "spikes": PaletteTool("Spikes", "2", "Drag out spikes. Touching them loses."),
    "stain": PaletteTool(
        "Stain", "3", "Drag out a stain. He passes, but nothing can be drawn there."
    ),
    "crumble": PaletteTool("Crumble", "4", "Drag along a rule. It is gone once he has left it."),
    "key": PaletteTool("Key", "5", "Click to put down a key. Its door comes next."),
    "door": PaletteTool("Door", "6", "Drag out a door. The newest key opens it."),
    "blot": PaletteTool("Blot", "7", "Draw the path that the blot patrols."),
    "start": PaletteTool("Start", "8", "Click where he starts. Click on him to turn him round."),
    "goal": PaletteTool("Goal", "9", "Click where the flag goes."),
}
