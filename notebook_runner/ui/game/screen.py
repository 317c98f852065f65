"""The screen on which a level is played. It passes input to `play`, and paints the result."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from notebook_runner.art.marks import Mark, Region
from notebook_runner.art.moments import feet_at
from notebook_runner.engine.level import USUAL_SIZE, Piece
from notebook_runner.gestures.sheet import Inked
from notebook_runner.play.bookmark import Bookmark
from notebook_runner.play.game import Game
from notebook_runner.play.hand import Hand
from notebook_runner.play.hinting import Hinting, Step
from notebook_runner.play.keeper import Keeper
from notebook_runner.storage.progress import Mode
from notebook_runner.ui.game import coach
from notebook_runner.ui.game.action import Action
from notebook_runner.ui.game.controls import FOOT, SIDE, Controls
from notebook_runner.ui.game.desk import paint_desk
from notebook_runner.ui.game.noises import noise_of
from notebook_runner.ui.game.penwork import Penwork
from notebook_runner.ui.game.timeline import Timeline
from notebook_runner.ui.game.win_page import WinPage
from notebook_runner.ui.game.xray import XRay
from notebook_runner.ui.keys import ARROWS
from notebook_runner.ui.lens import holds
from notebook_runner.ui.page_view import PAN_KEYS, PageView
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Pointer, Screen
from notebook_runner.ui.window import Window

CHEER_SECONDS = 1.7
LOOK_AHEAD = 14
"""In ticks."""


class GameScreen(Screen):
    repeating = frozenset([*PAN_KEYS, *ARROWS, *(f"shift+{arrow}" for arrow in ARROWS)])

    def __init__(
        self,
        window: Window,
        bookmark: Bookmark,
        mode: Mode = "puzzle",
        pieces: Sequence[Piece] = (),
        on_win: Callable[[tuple[Piece, ...]], object] | None = None,
    ) -> None:
        """Given `pieces`, he runs on them at once. `on_win` is called in place of the win page."""
        super().__init__(window)
        level = bookmark.level
        self.bookmark = bookmark
        self.game = game = Game(level, mode)
        if pieces:
            game.redraw([Inked(piece) for piece in pieces])
            game.run_or_pause()
        self.keeper = Keeper(game, window.progress, bookmark.key)
        self.hand = Hand(game)
        self.hinting = Hinting(level)
        self.scrolls = level.size[0] > USUAL_SIZE[0] or level.size[1] > USUAL_SIZE[1]
        # The author is written beside the title, since the note takes that corner.
        self.view = PageView(window, replace(level, author=""))
        self.action = Action(game)
        self.penwork = Penwork(self.hand, self.view, self.action)
        self.timeline = Timeline(game)
        self.controls = Controls(self)
        self.xray: XRay | None = None
        self._on_win = on_win
        self.tracing = coach.Tracing(level.solution[0]) if bookmark.teaches else None
        self._seconds = 0.0
        self._scrubbing = False
        self.lay_out()
        self.view.camera.look_at(self.action.feet)

    def lay_out(self) -> None:
        sheet = self.window.sheet
        self.view.place(Region(0, FOOT, sheet.width - SIDE, sheet.height))
        if not self.scrolls:
            self.view.camera.fill_frame()
        self.buttons = self.controls.lay_out(sheet, self.scrolls)
        self.timeline.area = self.controls.timeline

    def on_hide(self) -> None:
        self.penwork.cancel()
        self.hinting.forget()
        self._scrubbing = False
        self.game.clock.running = False
        self.keeper.keep_drawing()

    # What the buttons do

    def run_or_pause(self) -> None:
        """While the clock only waits for another stroke, this says that none is coming."""
        if not (self.hand.linger and self.game.clock.running):
            self.game.run_or_pause()
        self.hand.linger = 0.0
        self.follow_him()

    def restart(self) -> None:
        if self.game.live:
            self.hand.drop_pencil()
        self.game.restart()
        self.follow_him()

    def undo(self) -> None:
        self.penwork.report(self.hand.undo())

    def redo(self) -> None:
        self.penwork.report(self.hand.redo())

    def clear(self) -> None:
        self.penwork.report(self.hand.clear())
        self.restart()

    def can_hint(self) -> bool:
        return self.game.outcome != "won"

    def ask_for_hint(self) -> None:
        self.game.rewind_loss()
        self.game.clock.running = False
        self.hinting.ask(self.game.pieces)
        hint = self.hinting.hint
        if hint and hint.action == "draw" and hint.piece and self.hinting.step is Step.PIECE:
            self.game.seek(hint.piece.tick)

    def toggle_xray(self) -> None:
        self.xray = None if self.xray else XRay(self.game, self.view)

    def can_save(self) -> bool:
        return not self.window.replays.saving

    def save_replay(self) -> None:
        self.window.replays.save(self.game.level, self.game.drawing)

    def can_look_away(self) -> bool:
        return not (self.game.live and self.game.clock.running)

    def follow_him(self) -> None:
        self.view.camera.following = True

    # Input

    def on_key(self, chord: str) -> bool:
        if chord == "escape" and self.focus:
            self.focus = None
            return True
        return self.view.take_key(chord) or (not self.focus and self.penwork.take_key(chord))

    def on_press(self, pointer: Pointer) -> None:
        self.focus = None
        if holds(self.timeline.area, pointer.spot):
            self._scrubbing = True
            self.on_drag(pointer)
        elif holds(self.view.area, pointer.spot) and not self.view.take_press(pointer):
            self.penwork.press(pointer)

    def on_drag(self, pointer: Pointer) -> None:
        if self._scrubbing:
            self.game.seek(self.timeline.tick_at(pointer.spot[0]))
            self.follow_him()
        elif not self.view.take_drag(pointer):
            self.penwork.drag(pointer)

    def on_release(self, pointer: Pointer) -> None:
        if not self._scrubbing and not self.view.take_release():
            self.penwork.release(pointer)
        self._scrubbing = False

    def on_scroll(self, pointer: Pointer, across: float, up: float) -> None:
        if not self.hand.busy and self.scrolls:
            self.view.scroll(pointer, across, up)

    # Frames

    def update(self, seconds: float) -> None:
        game = self.game
        self._seconds += seconds
        self.action.calm = self.window.settings.reduced_motion
        was_running, before = game.clock.running, game.runner
        game.update(seconds, self.hand.holding)
        stepped = was_running and game.runner.tick > before.tick
        if stepped and (noise := noise_of(before, game.runner)):
            self.window.sound.play(noise)
        self.penwork.update(seconds)
        self.action.update(seconds)
        self.hinting.update(game.pieces, mid_ladder=bool(self.hand.rails))
        self.controls.update()
        self._move_camera(seconds)
        self.keeper.update(seconds, self.hand.busy)
        if not self._scrubbing:
            self.timeline.fit()
            self._celebrate()

    def paint(self, painter: Painter) -> None:
        game, window, camera = self.game, self.window, self.view.camera
        lens, frame = camera.lens, camera.frame
        still, lively = self.action.pieces(self.penwork.doomed)
        self.view.pieces = (still,)
        self.view.paint(painter, self.action.gone)
        if window.settings.show_path and not game.live:
            pondering = self.hand.holding or not (game.clock.running or self._scrubbing)
            path = self.action.path(self.hand.preview or game.recording, pondering)
            painter.paint(path, lens, frame)
        painter.paint(self._guidance() + lively, lens, frame)
        painter.paint(self.action.cast(camera.seen), lens, frame)
        painter.paint(self.penwork.marks(), lens, frame)
        if self.xray:
            self.xray.paint(painter)
        paint_desk(self, painter)

    def _guidance(self) -> list[Mark]:
        marks = coach.hint_marks(self.hinting)
        if self.scrolls:
            game, seen = self.game, self.view.camera.seen
            begun = bool(game.tick or game.pieces or self.hand.busy)
            return marks + coach.landmarks(self.action.feet, game.level.goal, seen, begun)
        if self.tracing and not marks and (self.hand.rails or not coach.has_learnt(self.game)):
            quiet = self.action.calm or self.hand.busy or not self.hand.blank
            return self.tracing.guide if quiet else self.tracing.marks(self._seconds)
        return marks

    def _move_camera(self, seconds: float) -> None:
        camera, running = self.view.camera, self.game.clock.running
        if self.hand.holding or (self.penwork.nib.shown and not running):
            return
        pointed = None if running else coach.pointed_at(self.hinting)
        # Half way to where he will soon be, so that the player sees what is coming.
        (x, y), soon = self.action.feet, self.game.clock.time + LOOK_AHEAD
        next_x, next_y = feet_at(self.game.recording.moments(int(soon) + 1), soon)
        ahead = (x + next_x) / 2, (y + next_y) / 2
        camera.follow(pointed or ahead, seconds * max(self.game.clock.speed, 1))

    def _celebrate(self) -> None:
        game = self.game
        if self.keeper.keep_win():
            # A stroke lifted now would count against a win that it had no part in.
            self.penwork.cancel()
            self.action.throw_confetti()
            game.since_end = 0.0
        elif game.outcome == "won" and game.since_end > CHEER_SECONDS:
            if self._on_win:
                pieces = game.pieces
                game.restart()
                self._on_win(pieces)
            else:
                self.window.replace(WinPage(self, self.keeper.stars_before))
