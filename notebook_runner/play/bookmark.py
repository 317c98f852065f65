"""A level to play, and the way to the one after it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from notebook_runner.engine.level import TOOLS, Level
from notebook_runner.storage.packs import Entry, LevelKey, Pack, built_in_packs


@dataclass(frozen=True)
class Bookmark:
    level: Level
    key: LevelKey | None = None
    """What wins and the unfinished drawing are saved under. With None, nothing is saved."""
    place: str = ""
    """Where the level stands, such as "First strokes, 3 of 10"."""
    teaches: bool = False
    """Whether its solution's symbol is shown for the player to trace."""
    following: Callable[[], "Bookmark | None"] | None = None
    """Gives the next level, or None until that is ready; it must not block. None on the last."""
    next_chapter: str = ""
    """The title of the chapter that follows, on the last level of each but the last."""


def bookmark_in(pack: Pack, entry: Entry) -> Bookmark:
    """A playable level of a pack. The campaign goes on from one chapter into the next."""
    assert entry.level is not None
    entries = pack.playable
    number = entries.index(entry)
    chapters = built_in_packs() if pack.built_in else []
    folders = [chapter.folder.resolve() for chapter in chapters]
    chapter = folders.index(here) if (here := pack.folder.resolve()) in folders else None
    following: Callable[[], Bookmark] | None = None
    next_chapter = ""
    if number + 1 < len(entries):
        following = partial(bookmark_in, pack, entries[number + 1])
    elif chapter is not None and chapter + 1 < len(chapters):
        following = partial(_first_of, chapters[chapter + 1])
        next_chapter = chapters[chapter + 1].title
    return Bookmark(
        replace(entry.level, title=entry.title),
        entry.key,
        f"{pack.title}, {number + 1} of {len(entries)}" if len(entries) > 1 else "",
        teaches=chapter == 0 and number < len(TOOLS) and len(entry.level.solution) == 1,
        following=following,
        next_chapter=next_chapter,
    )


def _first_of(pack: Pack) -> Bookmark:
    return bookmark_in(pack, pack.playable[0])
