"""Where each value and comment stands in a TOML text that is already known to be valid.

tomli gives values but no places, and tomlkit, which keeps comments, takes seconds over a large
page. An outline is enough both to name the line of a fault and to rewrite one value in place.
"""

import re
from collections import Counter
from typing import NamedTuple

import tomli

Place = tuple[str | int, ...]
"""The way to a value, such as ("elements", 3, "kind"). Keys are in lower case."""

# Before Python 3.11.5, a possessive group ends in the wrong place unless its last choice is `(?!)`.
# Closing quotes are optional, or an unclosed string would be scanned again from each quote in it.
TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!"")|(?!))*+"{0,5}|"(?:[^"\\\n]|\\.|(?!))*+"?'''
    r"""|'''.*?'{3,5}|'[^'\n]*+'"""
    r"""|#[^\n]*+|[\[\]{},=\n]|[^\s\[\]{},=#"']++""",
    re.DOTALL,
)
FLAT_TABLE = re.compile(r"""\{(?:[^{}"'#\n]++|"(?!"")[^"\\\n]*+"|(?!))*+\}""")
"""An inline table on one line, so plain that its end can be found without reading it."""


class Span(NamedTuple):
    place: Place
    start: int
    end: int


class Outline:
    """The spans of a text whose lines end in a bare newline."""

    def __init__(self, text: str, *, into_tables: bool = True) -> None:
        """Without `into_tables` it is far quicker, and may leave out the keys of inline tables."""
        self.text = text
        self._into_tables = into_tables
        self.values: dict[Place, Span] = {}
        """Every value, and every table header."""
        self.statements: list[Span] = []
        """Each header and each outermost `key = value`, in order."""
        self.comments: list[Span] = []
        self.first_header = len(text)
        self._tokens = TOKEN.finditer(text)
        self._token, self._start, self._end, self._last_end = "", 0, 0, 0
        self._tables_seen: Counter[Place] = Counter()
        self._advance()
        self._read_statements()

    def line(self, place: Place) -> int | None:
        """The line of a value or, if it is not written, of the nearest thing that holds it."""
        for depth in range(len(place), 0, -1):
            starts = [s.start for s in self.values.values() if s.place[:depth] == place[:depth]]
            if starts:
                return self.text.count("\n", 0, min(starts)) + 1
        return None

    def _advance(self) -> None:
        self._last_end = self._end
        for match in self._tokens:
            token = match[0]
            if token[0] != "#":
                self._token = token
                self._start, self._end = match.span()
                return
            self.comments.append(Span((), *match.span()))
        self._token = ""

    def _read_statements(self) -> None:
        table: Place = ()
        while self._token:
            start = self._start
            if self._token == "\n":
                self._advance()
            elif self._token == "[":
                self.first_header = min(self.first_header, start)
                table = self._read_header()
                self.values[table] = Span(table, start, self._last_end)
                self.statements.append(self.values[table])
            else:
                place = table + self._read_key("=")
                self._read_value(place)
                self.statements.append(Span(place, start, self._last_end))

    def _read_header(self) -> Place:
        self._advance()
        repeated = self._token == "["
        if repeated:
            self._advance()
        *parents, last = self._read_key("]")
        place: Place = ()
        for key in parents:
            place += (key,)
            if place in self._tables_seen:
                place += (self._tables_seen[place] - 1,)
        place += (last,)
        if repeated:
            self._advance()
            self._tables_seen[place] += 1
            place += (self._tables_seen[place] - 1,)
        return place

    def _read_key(self, closer: str) -> Place:
        start = self._start
        while self._token != closer:
            self._advance()
        written = self.text[start : self._last_end]
        self._advance()
        if written.isalnum():
            return (written.lower(),)
        place: Place = ()
        nested = tomli.loads(f"{written} = {{}}")
        while nested:
            ((key, nested),) = nested.items()
            place += (key.lower(),)
        return place

    def _read_value(self, place: Place) -> None:
        start = self._start
        closer = {"[": "]", "{": "}"}.get(self._token)
        if not self._into_tables and (flat := FLAT_TABLE.match(self.text, start)):
            closer, self._end = None, flat.end()
            self._tokens = TOKEN.finditer(self.text, self._end)
        self._advance()
        if closer is None:
            while self._token not in ("", ",", "]", "}", "\n"):  # A date may hold a space.
                self._advance()
        else:
            count = 0
            while self._token != closer:
                if self._token in (",", "\n"):
                    self._advance()
                else:
                    self._read_value(place + (self._read_key("=") if closer == "}" else (count,)))
                    count += 1
            self._advance()
        self.values[place] = Span(place, start, self._last_end)
