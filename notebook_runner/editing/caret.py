"""One line of text being typed."""

from notebook_runner.storage.limits import LETTERS

EDITING_KEYS = frozenset({"left", "right", "home", "end", "backspace", "delete", "ctrl+a"})


class Caret:
    """It begins with all the text selected, so typing replaces it and an arrow keeps it."""

    def __init__(self, text: str) -> None:
        self.before, self.after = text, ""
        self.all_selected = bool(text)

    @property
    def text(self) -> str:
        return self.before + self.after

    def type(self, text: str) -> None:
        if self.all_selected:
            self.before, self.after, self.all_selected = "", "", False
        printable = "".join(char if char.isprintable() else " " for char in text[:LETTERS])
        self.before += printable[: LETTERS - len(self.text)]

    def press(self, key: str) -> None:
        """One of `EDITING_KEYS`."""
        if self.all_selected and key in ("backspace", "delete"):
            self.type("")
        elif key == "backspace":
            self.before = self.before[:-1]
        elif key == "delete":
            self.after = self.after[1:]
        else:
            text, at = self.text, len(self.before)
            places = {
                "left": 0 if self.all_selected else max(at - 1, 0),
                "right": at + 1,
                "home": 0,
            }
            at = places.get(key, len(text))
            self.before, self.after = text[:at], text[at:]
        self.all_selected = key == "ctrl+a" and bool(self.text)
