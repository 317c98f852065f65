"""The packs that the contents page lists, the stars won in each, and the place that is open."""

from time import perf_counter

from notebook_runner.storage.packs import Entry, Pack, built_in_packs, user_packs
from notebook_runner.storage.progress import Mode, Progress

LEVELS_A_PAGE = 10
PACKS_A_PAGE = 8
READING_SECONDS = 0.1
"""Spent in one frame, so that many large packs do not hold up the page."""


class Shelf:
    """Chapters first, then the user's packs. A pack's levels are read when first wanted."""

    def __init__(self, progress: Progress, mode: Mode) -> None:
        self.progress = progress
        self.mode = mode
        chapters = built_in_packs()
        self.chapters = len(chapters)
        self.packs = [*chapters, *user_packs()]
        self.chosen = 0
        """The place in `packs` of the one that is open."""
        self.level = 0
        """The place in that pack of the level to offer. Its page is the one shown."""
        self._stars: dict[int, list[int]] = {}

    @property
    def pack(self) -> Pack | None:
        return self.packs[self.chosen] if self.packs else None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.pack.entries if self.pack else ()

    @property
    def levels_shown(self) -> range:
        return _page_with(self.level, LEVELS_A_PAGE, len(self.entries))

    @property
    def packs_shown(self) -> range:
        return _page_with(self.chosen, PACKS_A_PAGE, len(self.packs))

    def stars(self, place: int) -> list[int]:
        """For each level of a pack."""
        if place not in self._stars:
            self._stars[place] = [
                self.progress.stars(entry.key, entry.level, self.mode) if entry.level else 0
                for entry in self.packs[place].entries
            ]
        return self._stars[place]

    def tally(self, place: int) -> str:
        """Such as "12/30", or nothing for a pack that has not been read yet."""
        if place not in self._stars or not self.packs[place].playable:
            return ""
        return f"{sum(self._stars[place])}/{3 * len(self.packs[place].playable)}"

    def read_on(self) -> bool:
        """Spend a moment on the tallies of the packs in view. False if none was missing."""
        unread = [place for place in self.packs_shown if place not in self._stars]
        deadline = perf_counter() + READING_SECONDS
        for place in unread:
            self.stars(place)
            if perf_counter() > deadline:
                break
        return bool(unread)

    def choose(self, place: int) -> None:
        """Open a pack at its first level that is not yet won."""
        self.chosen = place
        self.level = next(iter(self._unwon(place)), 0)

    def carry_on(self) -> None:
        """Open the first chapter that has a level still to win."""
        if self.packs:
            self.choose(next((n for n in range(self.chapters) if self._unwon(n)), 0))

    def follow(self, old: "Shelf") -> None:
        """Open where an older shelf was, moving on past levels that have been won since."""
        folders = [pack.folder for pack in self.packs]
        if old.pack is None or old.pack.folder not in folders:
            self.carry_on()
            return
        self.chosen = folders.index(old.pack.folder)
        self.level = min(old.level, max(len(self.entries) - 1, 0))
        unwon = self._unwon(self.chosen)
        if self.mode != old.mode or self.level in unwon or old.level not in old._unwon(old.chosen):
            return
        if unwon:
            self.level = next((place for place in unwon if place > self.level), unwon[0])
        elif self.chosen < self.chapters:
            self.carry_on()

    def _unwon(self, place: int) -> list[int]:
        pairs = zip(self.packs[place].entries, self.stars(place), strict=True)
        return [number for number, (entry, stars) in enumerate(pairs) if entry.level and not stars]


def _page_with(place: int, size: int, count: int) -> range:
    first = place // size * size
    return range(first, min(first + size, count))
