"""The screen on which a level is played."""

from collections.abc import Callable, Sequence

from notebook_runner.art.marks import Region
from notebook_runner.engine.level import Piece
from notebook_runner.play.bookmark import Bookmark
from notebook_runner.storage.progress import Mode
from notebook_runner.ui.button import Button
from notebook_runner.ui.page_view import PageView
from notebook_runner.ui.painter import Painter
from notebook_runner.ui.screen import Screen
from notebook_runner.ui.window import Window


class GameScreen(Screen):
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
        self.view = PageView(window, bookmark.level)

    def lay_out(self) -> None:
        sheet = self.window.sheet
        self.view.place(Region(0, 2.1, sheet.width - 5.6, sheet.height))
        area = Region(sheet.width - 5.4, 0.3, sheet.width - 0.3, 1.5)
        self.buttons = [Button("Leave", self.window.back, ("escape",), area)]

    def paint(self, painter: Painter) -> None:
        self.view.paint(painter)
        self.window.panel.paint(painter)
