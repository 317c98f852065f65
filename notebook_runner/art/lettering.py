"""The handwriting: its font, and how much room words take in it."""

from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

import fontpkg_kalam
from PIL import ImageFont

LONGEST_LINE = 400
"""In characters. No line on any page or screen has room for more."""

ANCHORS = {"left": "ls", "center": "ms", "right": "rs"}
"""Pillow's name for each alignment, on the baseline."""
_MEASURING_SIZE = 64
# Kalam writes Latin and Devanagari. Pillow looks for these in the system's font folders.
_OTHER_SCRIPTS = (
    "DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "arial.ttf", "msyh.ttc",
    "malgun.ttf",
)  # fmt: skip


def font_file(bold: bool = False) -> Path:
    return Path(fontpkg_kalam.ROOT, "files", "Kalam-Bold.ttf" if bold else "Kalam-Regular.ttf")


def font_for(
    text: str, pixels: float, bold: bool = False, printed: bool = False
) -> ImageFont.FreeTypeFont:
    """The handwriting, or else the installed font that has the most of the text's letters."""
    if printed:
        return _type(pixels)
    file = str(font_file(bold))
    if not text.isascii() and not all(_has(file, letter) for letter in text):
        file = max((file, *_OTHER_SCRIPTS), key=lambda name: sum(_has(name, c) for c in text))
    return _font(file, pixels)


@lru_cache(maxsize=32)
def _font(file: str, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, pixels)


@lru_cache(maxsize=8)
def _type(pixels: float) -> ImageFont.FreeTypeFont:
    """Aileron, which comes inside Pillow. It has little beyond ASCII, and no bold."""
    font = ImageFont.load_default(pixels)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font


@cache
def _probe(file: str) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(file, 16)
    except OSError:
        return None


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    """Pillow has no such query, so compare with the box drawn for a letter that no font has."""
    font = _probe(file)
    return font is not None and bytes(font.getmask(letter)) != bytes(font.getmask("\uffff"))


def one_line(text: str, longest: int = LONGEST_LINE) -> str:
    """Users' text with line breaks and control characters as spaces."""
    # The handwriting has é, but no accent to put on an e, which is how a Mac names its files.
    start = normalize("NFC", text[:longest])
    kept = (c if c.isprintable() or c in "\u200c\u200d" else " " for c in start)
    return " ".join("".join(kept).split()) + "…" * (len(text) > longest)


@lru_cache(maxsize=2048)
def _ems(text: str, bold: bool, printed: bool) -> float:
    return font_for(text, _MEASURING_SIZE, bold, printed).getlength(text) / _MEASURING_SIZE


def width_of(text: str, size: float, bold: bool = False, printed: bool = False) -> float:
    return _ems(text, bold, printed) * size


def shortened(text: str, size: float, room: float, bold: bool = False) -> str:
    """The text on one line, cut short with an ellipsis if it is wider than `room`."""
    text = one_line(text)
    if width_of(text, size, bold) <= room:
        return text
    return text[: _fitting(text, size, room - width_of("…", size, bold), bold)].rstrip() + "…"


def wrap(
    text: str, size: float, room: float, bold: bool = False, longest: int = LONGEST_LINE
) -> list[str]:
    """The text as lines no wider than `room`, broken at spaces where there are any."""
    text = one_line(text, longest)
    lines: list[str] = []
    while text:
        end = max(_fitting(text, size, room, bold), 1)
        if end < len(text) and " " in text[: end + 1]:
            end = text.rindex(" ", 0, end + 1)
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines


def _fitting(text: str, size: float, room: float, bold: bool) -> int:
    """How many of the first characters fit."""
    return bisect_right(
        range(1, len(text) + 1), room, key=lambda end: width_of(text[:end], size, bold)
    )
