"""The page after a win: the stars, and the drawing beside par."""

from math import sin, tau
from typing import TYPE_CHECKING

import numpy as np

from notebook_runner.art import palette, paper, poses
from notebook_runner.art.body import body_marks
from notebook_runner.art.figure import posed
from notebook_runner.art.fixtures import fixtures
from notebook_runner.art.hand import divided, wobbled
from notebook_runner.art.icons import icon, star
from notebook_runner.art.lettering import shortened
from notebook_runner.art.marks import Mark, Region, Strokes, Writing, placed, strokes
from notebook_runner.art.pieces import piece_marks
from notebook_runner.art.scene import moving
from notebook_runner.art.terrain import terrain
from notebook_runner.art.trail import trail
from notebook_runner.engine.legality import ink_used
from notebook_runner.engine.survey import vanished
from notebook_runner.engine.units import TICKS_PER_SECOND
from notebook_runner.storage.progress import stars
from notebook_runner.ui.button import Button
from notebook_runner.ui.faces import slip
from notebook_runner.ui.lens import around, centre_of
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Screen

if TYPE_CHECKING:
    from notebook_runner.ui.game.screen import GameScreen

PRAISE = ("He made it!", "Neatly done!", "Top marks!")
FIRST_STAR, STAR_GAP, STAR_POP = 0.5, 0.3, 0.3
"""Seconds."""


class WinPage(Screen):
    def __init__(self, played: "GameScreen", stars_before: int) -> None:
        super().__init__(played.window)
        self.played = played
        self.game = played.game
        self.stars = stars(self.game.level, self.game.pieces)
        self.stars_before = stars_before
        self.seconds = 0.0
        self._turning_on = False
        window, has_next = self.window, played.bookmark.following is not None
        again = "Play again" if self.stars == 3 else "Do better"
        self.buttons = [
            Button("Leave", window.back, ("escape",), icon="back"),
            Button("Save GIF", played.save_replay, ("g",), icon="film", enabled=played.can_save),
            Button(again, self._again, ("r",), icon="restart"),
        ]
        if has_next:
            onward = "Next chapter" if played.bookmark.next_chapter else "Next page"
            self.buttons.append(
                Button(onward, self._go_on, ("enter", "n"), icon="next", weight="main")
            )
        pack_ended = not has_next and played.bookmark.place
        self.focus = self.buttons[0 if pack_ended else -1]

    def lay_out(self) -> None:
        sheet = self.window.sheet
        # The page is composed for the smallest sheet, and sits in the middle of a larger one.
        self._x, self._y = (sheet.width - 40) / 2, float(round((sheet.height - 22.5) / 2))
        for number, button in enumerate(self.buttons):
            left = self._x + 4 + 8.7 * number
            button.area = Region(left, self._y + 1.2, left + 8.2, self._y + 2.8)

    def backdrop(self) -> list[Mark]:
        bookmark = self.played.bookmark
        place = " · ".join(part for part in (bookmark.level.title, bookmark.place) if part)
        live = " · Live" if self.game.live else ""
        marks: list[Mark] = [
            strokes(
                wobbled(divided([(4.3, 18.6), (15.6, 18.8)], 8), 0.06), 1.1, palette.HIGHLIGHTER
            ),
            Writing(PRAISE[self.stars - 1], 4, 18.15, 2.4, palette.INK, bold=True),
            Writing(shortened(place + live, 0.8, 14.5), 4.2, 16.2, 0.8, palette.PENCIL),
            *self._snapshot(Region(4, 4, 22, 15.4)),
            *self._report(),
        ]
        if bookmark.following is None and bookmark.place:
            marks.append(Writing("That was the last page!", 34.2, 1.75, 0.8, palette.RED, "center"))
        if bookmark.next_chapter:
            news = shortened(f"End of the chapter! Next: {bookmark.next_chapter}", 0.8, 14.5)
            marks.append(Writing(news, 24.4, 4.0, 0.8, palette.BLUE))
        edge = self.window.sheet.region
        return (
            super().backdrop() + paper.margin_doodles(edge, 1, 0) + placed(marks, self._x, self._y)
        )

    def update(self, seconds: float) -> None:
        before, self.seconds = self._stars_out(), self.seconds + seconds
        if self._stars_out() > before:
            self.window.sound.play("star")
        following = self.played.bookmark.following
        if self._turning_on and following and (bookmark := following()):
            self.window.replace(type(self.played)(self.window, bookmark, self.game.mode))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        calm = self.window.settings.reduced_motion
        time = 1.2 if calm else self.seconds * TICKS_PER_SECOND
        him = body_marks(posed(poses.cheering(time), 0, 1, square_on=True), "glad", -0.5, time)
        marks = placed(him, self._x + 20.4, self._y + 15.4, 3.2)
        for number in range(3):
            earned = number < self._stars_out()
            age = min((self.seconds - FIRST_STAR - number * STAR_GAP) / STAR_POP, 1)
            swell = 0.3 * sin(age * tau / 2) * (earned and not calm)
            x, y = 26.8 + 4.2 * number, 18.4 + 0.5 * (number == 1)
            marks += placed(star(earned), self._x + x, self._y + y, 3.6 * (1 + swell))
        painter.paint(marks, self.window.sheet.lens)

    def _stars_out(self) -> int:
        return min(self.stars, max(int((self.seconds - FIRST_STAR) // STAR_GAP) + 1, 0))

    def _again(self) -> None:
        self.game.restart()
        self.window.replace(self.played)

    def _go_on(self) -> None:
        self._turning_on = True
        self.buttons[-1].label = "One moment…"
        self.update(0)

    def _snapshot(self, area: Region) -> list[Mark]:
        """The solved page, small."""
        game = self.game
        level, moments = game.level, game.recording.between(0, game.tick)
        marks = terrain(level) + fixtures(level, vanished(level, moments[-1]))
        marks += moving(level, moments[:1], 0) + trail(moments)
        for piece, handwriting in game.drawing:
            marks += piece_marks(piece, "ink", handwriting)
        points = np.concatenate([m.points.reshape(-1, 2) for m in marks if isinstance(m, Strokes)])
        used = Region(*points.min(axis=0), *points.max(axis=0))
        scale = min((area.width - 1.2) / used.width, (area.height - 1.4) / used.height, 1)
        x, y = np.subtract(centre_of(area), np.multiply(centre_of(used), scale))
        page = placed(marks, x, y, scale)
        tapes = [
            around(side, area.top - 0.05, 2.2, 0.8) for side in (area.left + 2, area.right - 5)
        ]
        taped = [mark for tape in tapes for mark in slip(tape, palette.HIGHLIGHTER, edge=0)[1:]]
        return slip(area) + page + taped

    def _report(self) -> list[Mark]:
        game, par = self.game, self.game.level.solution
        rows = (
            ("Goal", f"{game.tick / TICKS_PER_SECOND:.1f} s", ""),
            ("Pieces", len(game.pieces), len(par) or "-"),
            ("Ink", ink_used(game.pieces), ink_used(par) or "-"),
        )
        marks: list[Mark] = [
            Writing("You", 31.5, 14.2, 0.9, palette.BLUE, "center", bold=True),
            Writing("Par", 35, 14.2, 0.9, palette.INK, "center", bold=True),
            strokes(wobbled(divided([(24.2, 13.8), (37.8, 13.8)], 12)), 0.07, palette.INK),
        ]
        for number, (name, yours, pars) in enumerate(rows):
            y = 12.2 - 2 * number
            marks += [
                *placed(star(number < self.stars), 24.9, y + 0.35, 1.1),
                Writing(name, 26, y, 1.1, palette.INK),
                Writing(str(yours), 31.5, y, 1.1, palette.BLUE, "center", bold=True),
                Writing(str(pars), 35, y, 1.1, palette.INK, "center"),
            ]
            if number < self.stars:
                marks += placed(icon("tick"), 37.2, y + 0.4, 1.0)
        for number, line in enumerate(self._remarks()):
            marks.append(Writing(line, 24.4, 6.2 - number, 0.85, palette.RED))
        return marks

    def _remarks(self) -> list[str]:
        """The teacher's comment."""
        pieces, par = self.game.pieces, self.game.level.solution
        if self.stars == 1:
            remark = f"It can be done with {len(par)} piece{'s' * (len(par) > 1)}."
        elif self.stars == 2:
            remark = f"Save {ink_used(pieces) - ink_used(par)} ink for the third star."
        elif par and (len(pieces), ink_used(pieces)) < (len(par), ink_used(par)):
            remark = "Better than par. Remarkable!"
        else:
            remark = "Not a drop wasted." if par else "This page has no par."
        if self.stars_before > self.stars:
            return [remark, f"Your {self.stars_before} stars from before still stand."]
        return [remark, "Your best yet!"] if 0 < self.stars_before < self.stars else [remark]
