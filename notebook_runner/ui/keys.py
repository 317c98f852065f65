"""Keys by name, such as "z", "space" or "ctrl+shift+z". On a Mac, "ctrl" is Command."""

import sys

from pyglet.window import key

ON_MAC = sys.platform == "darwin"

_RENAMED = {
    "return": "enter", "minus": "-", "subtract": "-", "equal": "+", "plus": "+", "add": "+",
    "comma": ",", "period": ".", "bracketleft": "[", "bracketright": "]", "question": "?",
    "slash": "/", "page_up": "pageup", "page_down": "pagedown",
}  # fmt: skip
_CAPTIONS = {
    "escape": "Esc", "backspace": "Bksp", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn",
    "ctrl": "Cmd" if ON_MAC else "Ctrl",
}  # fmt: skip
_SHIFTED_TAB = 0xFE20  # X11 gives Shift+Tab a symbol of its own.

MASKS = {
    **dict.fromkeys((key.LSHIFT, key.RSHIFT), key.MOD_SHIFT),
    **dict.fromkeys((key.LCTRL, key.RCTRL), key.MOD_CTRL),
    **dict.fromkeys((key.LCOMMAND, key.RCOMMAND), key.MOD_COMMAND),
    **dict.fromkeys((key.LALT, key.RALT, key.LOPTION, key.ROPTION), key.MOD_ALT),
}
"""The modifier that each such key holds. Scrolling and plain motion do not say which are down."""
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def name_of(symbol: int) -> str:
    """The name of a key alone."""
    if symbol in (_SHIFTED_TAB, key.user_key(_SHIFTED_TAB)):
        return "tab"
    name = key.symbol_string(symbol).lower().removeprefix("num_").lstrip("_")
    return _RENAMED.get(name, name)


def held_with(modifiers: int) -> frozenset[str]:
    """Which of "ctrl", "alt" and "shift" are down."""
    masks = {"ctrl": key.MOD_ACCEL, "alt": key.MOD_ALT | key.MOD_OPTION, "shift": key.MOD_SHIFT}
    return frozenset(name for name, mask in masks.items() if modifiers & mask)


def chord_of(symbol: int, modifiers: int) -> str:
    """The name of a key with those held down for it."""
    name = name_of(symbol)
    held = held_with(modifiers)
    # Digits and signs need Shift on some keyboards and not on others.
    if len(name) == 1 and not name.isalpha():
        held -= {"shift"}
    return "+".join([*(word for word in ("ctrl", "alt", "shift") if word in held), name])


def caption_of(chord: str) -> str:
    """A chord as it is written on a button."""
    return "+".join(_CAPTIONS.get(word, word.capitalize()) for word in chord.split("+"))
