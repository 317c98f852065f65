"""From cells to pixels, and the sheet on which every screen is laid out."""

from typing import NamedTuple

from notebook_runner.art.marks import Point, Region

SMALLEST_SHEET = (40.0, 22.5)


class Lens(NamedTuple):
    """Shows (0, 0) at the pixel (x, y), counted from the bottom left, at `scale` pixels a cell."""

    scale: float
    x: float = 0.0
    y: float = 0.0

    def to_pixels(self, point: Point) -> Point:
        return point[0] * self.scale + self.x, point[1] * self.scale + self.y

    def to_cells(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale

    def region_to_pixels(self, region: Region) -> Region:
        """Rounded to whole pixels."""
        corners = (*self.to_pixels(region[:2]), *self.to_pixels(region[2:]))
        return Region(*map(round, corners))

    def region_to_cells(self, pixels: Region) -> Region:
        return Region(*self.to_cells(pixels[:2]), *self.to_cells(pixels[2:]))


class Sheet(NamedTuple):
    """The window in sheet units: at least 40 x 22.5 of them, whatever its size and density."""

    width: float
    height: float
    lens: Lens

    @classmethod
    def filling(cls, width: int, height: int) -> "Sheet":
        scale = min(width / SMALLEST_SHEET[0], height / SMALLEST_SHEET[1])
        return cls(width / scale, height / scale, Lens(scale))

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)


def centre_of(region: Region) -> Point:
    return (region.left + region.right) / 2, (region.bottom + region.top) / 2


def around(x: float, y: float, width: float, height: float) -> Region:
    return Region(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def holds(region: Region, point: Point) -> bool:
    return region.left <= point[0] <= region.right and region.bottom <= point[1] <= region.top
