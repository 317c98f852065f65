"""Changing some keys of a TOML text, keeping every comment and every other byte."""

import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from notebook_runner.storage.outline import Outline, Span

Value = str | list[str] | None
"""A value as TOML, a list of them to be written one a line, or None for a key left out."""


@dataclass
class Remarks:
    """What a person wrote around one item of a list."""

    above: list[str] = field(default_factory=list)
    beside: str = ""
    spelling: str = ""


def rewrite(text: str, old: Mapping[str, Value], new: Mapping[str, Value]) -> str:
    """`text`, whose keys mean `old`, made to mean `new`. New keys go in the order of `new`."""
    if text and not text.endswith("\n"):
        text += "\n"
    outline = Outline(text, into_tables=False)
    edits: list[tuple[int, int, str]] = []
    opening = [s for s in outline.statements[:1] if s.start < outline.first_header]
    vacancy = _line_start(text, opening[0].start) if opening else 0
    for key, value in new.items():
        statements = [span for span in outline.statements if span.place[0] == key]
        inline = bool(statements) and statements[0].place == (key,)
        inline = inline and statements[0].start < outline.first_header
        if value != old.get(key):
            regions = [_region(text, span, with_lead=not inline) for span in statements]
            written = _statement(outline, key, regions, old.get(key), value)
            if inline:
                edits.append((*regions[0], written))
            else:
                edits += [(vacancy, vacancy, written), *((*region, "") for region in regions)]
        if inline:
            vacancy = _region(text, statements[0], with_lead=False)[1]
    parts, done = [], 0
    for start, end, written in sorted(edits, key=lambda edit: edit[:2]):
        parts += [text[done:start], written]
        done = max(done, end)  # A new key may be due inside a region that goes.
    return "".join([*parts, text[done:]])


def toml_value(value: Any) -> str:
    """Text, a number, a list or a table, on one line."""
    if isinstance(value, str):
        return '"' + _NEEDS_ESCAPE.sub(_escape, value) + '"'
    if isinstance(value, dict):
        return "{ " + ", ".join([f"{k} = {toml_value(v)}" for k, v in value.items()]) + " }"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return str(value).lower()


_NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]')


def _escape(match: re.Match[str]) -> str:
    char = match[0]
    if "\ud800" <= char <= "\udfff":  # From a file name that was not Unicode.
        return "\ufffd"
    return {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}.get(char, f"\\u{ord(char):04X}")


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _region(text: str, statement: Span, with_lead: bool) -> tuple[int, int]:
    """A statement's whole lines and, if asked, the comments and blank lines that lead to it."""
    start = _line_start(text, statement.start)
    while with_lead and start:
        earlier = _line_start(text, start - 1)
        line = text[earlier:start].strip()
        # The last line of a long string can look like a comment.
        if line[:1] not in ("", "#") or '"""' in line or "'''" in line:
            break
        start = earlier
    return start, text.index("\n", statement.end) + 1


def _statement(
    outline: Outline, key: str, regions: list[tuple[int, int]], old: Value, new: Value
) -> str:
    """The lines that take the place of `regions`."""
    text = outline.text
    comments = [c for c in outline.comments if _within(regions, c.start)]
    whole = outline.values.get((key,))
    last = ""
    if whole and comments and whole.end <= comments[-1].start < text.index("\n", whole.end):
        last = text[whole.end : comments.pop().end]
    if isinstance(new, list):
        lines = _items(outline, key, comments, old if isinstance(old, list) else [], new)
        return "\n".join([f"{key} = [", *lines, f"]{last}\n"]) if lines else f"{key} = []{last}\n"
    lines = [text[comment.start : comment.end] for comment in comments]
    lines.append(last.strip() if new is None else f"{key} = {new}{last}")
    return "".join(f"{line}\n" for line in lines if line)


def _within(regions: list[tuple[int, int]], offset: int) -> bool:
    index = bisect_right(regions, offset, key=lambda region: region[0])
    return index > 0 and offset < regions[index - 1][1]


def _items(
    outline: Outline, key: str, comments: list[Span], old: list[str], new: list[str]
) -> list[str]:
    """The lines of a list. Comments follow their item; those of a deleted item stay in place."""
    remarks = _remarks(outline, key, comments, len(old))
    heirs = _heirs(old, new)
    inherited: dict[int, tuple[Remarks, bool]] = {}
    orphans: list[str] = []
    for index, remark in enumerate(remarks[:-1]):
        if index in heirs:
            remark.above[:0], orphans = orphans, []
            inherited[heirs[index]] = remark, old[index] == new[heirs[index]]
        else:
            orphans += filter(None, [*remark.above, remark.beside.strip()])
    lines = []
    for index, item in enumerate(new):
        remark, unchanged = inherited.get(index) or (Remarks(), False)
        lines += [*remark.above, f"{(unchanged and remark.spelling) or item},{remark.beside}"]
    return [line and f"  {line}" for line in (*lines, *orphans, *remarks[-1].above)]


def _remarks(outline: Outline, key: str, comments: list[Span], count: int) -> list[Remarks]:
    """The remarks of each old item, then those after the last."""
    text = outline.text
    spans = [outline.values[key, index] for index in range(count)]
    inline = (key,) in outline.values
    starts, ends = [span.start for span in spans], [span.end for span in spans]
    remarks = [Remarks() for _ in range(count + 1)]
    for span in outline.statements:  # A [[table]] lasts until its last key.
        if span.place[0] == key and len(span.place) > 1 and isinstance(span.place[1], int):
            ends[span.place[1]] = span.end
    for index, span in enumerate(spans if inline else ()):
        if "\n" not in text[span.start : span.end]:
            remarks[index].spelling = text[span.start : span.end]
        if index and _BLANK_LINE.search(text, ends[index - 1], span.start):
            remarks[index].above.append("")
    for comment in comments:
        words = text[comment.start : comment.end]
        index = bisect_right(starts, comment.start) - 1
        if index < 0 or "\n" in text[ends[index] : comment.start]:
            remarks[index + 1].above.append(words)
        elif comment.start < ends[index]:
            remarks[index].above.append(words)
        else:
            gap = text[ends[index] : comment.start].rpartition(",")[2]
            remarks[index].beside = (gap if gap.isspace() else "  ") + words
    return remarks


_BLANK_LINE = re.compile(r"\n[ \t]*\n")


def _heirs(old: list[str], new: list[str]) -> dict[int, int]:
    """Which new item each old one became: its equal or, failing that, one that begins alike."""
    heirs: dict[int, int] = {}
    for likeness in (str, _beginning):
        taken = set(heirs.values())
        waiting: defaultdict[str, deque[int]] = defaultdict(deque)
        for index, item in enumerate(new):
            if index not in taken:
                waiting[likeness(item)].append(index)
        for index, item in enumerate(old):
            if index not in heirs and (queue := waiting[likeness(item)]):
                heirs[index] = queue.popleft()
    return heirs


def _beginning(item: str) -> str:
    return item.partition(",")[0]
