"""Which part of a page is in view."""

import math

from notebook_runner.art.marks import Point, Region
from notebook_runner.art.paper import sheet_region
from notebook_runner.engine.level import USUAL_SIZE
from notebook_runner.ui.lens import Lens, centre_of

ZOOM_STEP = 1.25
CLOSEST = 3.0
"""As a multiple of the scale at which the usual page fits."""
ROAMING = 0.1
"""How far he may stray from the middle before the camera follows, as a share of the frame."""
EAGERNESS = 5.0
"""How fast the camera closes on him, per second."""


class Camera:
    """Looks at a page of `size` cells through `frame`, a part of the window in pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.frame = Region(0, 0, *USUAL_SIZE)
        self.centre: Point = (size[0] / 2, size[1] / 2)
        self.zoom = 1.0
        """1 shows as much as the usual page."""
        self.following = True
        """Ends when the player moves the camera."""
        self._before_overview: tuple[Point, float] | None = None

    @property
    def lens(self) -> Lens:
        scale = self._scale()
        (x, y), (middle_x, middle_y) = self._within_page(self.centre), centre_of(self.frame)
        return Lens(scale, round(middle_x - x * scale), round(middle_y - y * scale))

    @property
    def seen(self) -> Region:
        """The cells in the frame."""
        return self.lens.region_to_cells(self.frame)

    @property
    def in_overview(self) -> bool:
        return self._before_overview is not None

    def fill_frame(self) -> None:
        """Come closer to a page that is smaller than usual."""
        self.zoom = min(max(self._scale_to_fit(self.size) / self._scale_to_fit(USUAL_SIZE), 1), 2)

    def look_at(self, point: Point) -> None:
        self.centre = self._within_page(point)

    def follow(self, point: Point, seconds: float) -> None:
        """Ease towards a point that has strayed from the middle, unless the player has panned."""
        if self.following:
            self.keep_in_view(point, ROAMING, 1 - math.exp(-EAGERNESS * seconds))

    def keep_in_view(self, point: Point, roaming: float = 0.42, share: float = 1.0) -> None:
        """Move by a share of what would bring a point within `roaming` of the middle."""
        x, y = self._within_page(self.centre)
        across, up = self.seen.width * roaming, self.seen.height * roaming
        dx = point[0] - min(max(point[0], x - across), x + across)
        dy = point[1] - min(max(point[1], y - up), y + up)
        self.look_at((x + dx * share, y + dy * share))

    def pan(self, dx: float, dy: float) -> None:
        """Slide the page by that many pixels."""
        x, y = self._within_page(self.centre)
        self.look_at((x - dx / self._scale(), y - dy / self._scale()))
        self.following = False

    def zoom_by(self, steps: float, pixel: Point | None = None) -> None:
        """Zoom in, or out for negative steps, keeping what is at `pixel` where it is."""
        middle = centre_of(self.frame)
        pixel = pixel or middle
        x, y = self.lens.to_cells(pixel)
        self.zoom = min(max(self.zoom * ZOOM_STEP**steps, self._widest()), CLOSEST)
        scale = self._scale()
        self.look_at((x - (pixel[0] - middle[0]) / scale, y - (pixel[1] - middle[1]) / scale))
        self._before_overview = None

    def toggle_overview(self) -> None:
        """Show the whole page, or go back to the view before that."""
        if self._before_overview:
            (self.centre, self.zoom), self._before_overview = self._before_overview, None
        else:
            self._before_overview = self.centre, self.zoom
            self.zoom = self._widest()

    def _widest(self) -> float:
        return min(1.0, self._scale_to_fit(self.size) / self._scale_to_fit(USUAL_SIZE))

    def _scale(self) -> float:
        return self._scale_to_fit(USUAL_SIZE) * (self._widest() if self.in_overview else self.zoom)

    def _scale_to_fit(self, size: tuple[int, int]) -> float:
        edge = _with_desk(size)
        return min(self.frame.width / edge.width, self.frame.height / edge.height)

    def _within_page(self, point: Point) -> Point:
        scale, edge = self._scale(), _with_desk(self.size)
        return (
            _within(point[0], edge.left, edge.right, self.frame.width / scale),
            _within(point[1], edge.bottom, edge.top, self.frame.height / scale),
        )


def _with_desk(size: tuple[int, int]) -> Region:
    return sheet_region(size).grown(0.25)


def _within(middle: float, low: float, high: float, seen: float) -> float:
    """The nearest middle from which no more is seen beyond the page's edges than must be."""
    if seen >= high - low:
        return (low + high) / 2
    return min(max(middle, low + seen / 2), high - seen / 2)
