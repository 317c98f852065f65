"""A line being typed: the keys that work it, and how it looks."""

from notebook_runner.art import palette
from notebook_runner.art.lettering import font_for, width_of
from notebook_runner.art.marks import Mark, Region, Writing, shapes, strokes
from notebook_runner.editing.caret import EDITING_KEYS, Caret
from notebook_runner.ui.lens import centre_of
from notebook_runner.ui.window import Window

SIZE = 0.7
_MOST_SHOWN = 90


def take_key(caret: Caret, chord: str, window: Window) -> bool:
    """Whether the key was one that edits text."""
    if chord in EDITING_KEYS:
        caret.press(chord)
    elif chord == "ctrl+v":
        caret.type(window.get_clipboard_text())
    else:
        return False
    return True


def typing_marks(caret: Caret, area: Region, scale: float) -> list[Mark]:
    """As much of the text as fits about the caret, at `scale` pixels to a unit."""
    before, after = caret.before[-_MOST_SHOWN:], caret.after[:_MOST_SHOWN]
    while width_of(before, SIZE) > area.width - min(width_of(after, SIZE), area.width / 4):
        before = before[1:]
    while after and width_of(before + after, SIZE) > area.width:
        after = after[:-1]
    # Letters are fitted to whole pixels, which adds up over a long line.
    font = font_for(before + after, max(round(SIZE * scale), 1))
    x = area.left + font.getlength(before) / scale
    middle = centre_of(area)[1]
    line = Region(area.left - 0.05, middle - 0.36, x + 0.05, middle + 0.36)
    marks: list[Mark] = [shapes(line.corners(), palette.HIGHLIGHTER)] * caret.all_selected
    return [
        *marks,
        Writing(before + after, area.left, middle - SIZE * 0.3, SIZE, palette.BLUE),
        strokes([(x + 0.03, line.bottom), (x + 0.03, line.top)], 0.06, palette.INK),
    ]
