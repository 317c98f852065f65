"""Small things that fall about the page: eraser crumbs and confetti."""

from collections.abc import Collection, Sequence

import numpy as np
import pymunk

from notebook_runner.art import palette
from notebook_runner.art.marks import Colour, Floats, Mark, Region, shapes
from notebook_runner.art.physics import LOOSE, Playback, page_space
from notebook_runner.art.pieces import piece_region
from notebook_runner.engine.level import Level, Piece

SHRINKING = 0.4
"""Scraps dwindle away over their last so many seconds."""


class Scraps:
    """Bits thrown from `places` at `velocities`. They are gone after `seconds`."""

    def __init__(
        self,
        space: pymunk.Space,
        places: Floats,
        velocities: Floats,
        size: tuple[float, float],
        colours: Sequence[Colour],
        seconds: float,
    ) -> None:
        self.seconds = seconds
        self._corners = np.array(Region(-1, -1, 1, 1).corners()) * size / 2 @ (1, 1j)
        self._colours = colours
        bodies = []
        for place, velocity in zip(places.tolist(), velocities.tolist(), strict=True):
            body = pymunk.Body(1, 0.01)
            body.position, body.velocity = place, velocity
            body.angle, body.angular_velocity = velocity[1] * 9, -3 * velocity[0]
            shape = pymunk.Circle(body, size[1] / 2)
            shape.friction, shape.elasticity, shape.filter = 0.8, 0.35, LOOSE
            space.add(body, shape)
            bodies.append(body)
        self._playback = Playback(space, bodies, seconds)

    def marks(self, seconds: float) -> list[Mark]:
        """The scraps that long after they were thrown."""
        left = min((self.seconds - seconds) / SHRINKING, 1)
        if left <= 0:
            return []
        x, y, angle = self._playback.at(seconds).T[..., None]
        # Each flips over as it spins, so that it flickers as paper does.
        corners = self._corners.real + 1j * self._corners.imag * (0.65 + 0.35 * np.cos(3 * angle))
        outlines = x + 1j * y + corners * np.exp(1j * angle) * left
        points = np.stack([outlines.real, outlines.imag], axis=-1)
        step = len(self._colours)
        return [shapes(points[n::step], colour) for n, colour in enumerate(self._colours)]


def crumbs(level: Level, piece: Piece, gone: Collection[int] = ()) -> Scraps:
    """What is left when a piece is rubbed out."""
    luck = np.random.default_rng([piece.x, piece.y])
    left, bottom, right, top = piece_region(piece).grown(0.1)
    count = min(8 + 4 * max(piece.w, piece.h), 48)
    places = luck.uniform((left, bottom + 0.15), (right, top + 0.15), (count, 2))
    velocities = luck.uniform((-2.5, 0), (2.5, 4), (count, 2))
    space = page_space(level, (), gone, ((left + right) / 2, top))
    space.damping = 0.3
    colours = (palette.ERASER, (214, 112, 130, 255), (120, 140, 200, 255))
    return Scraps(space, places, velocities, (0.2, 0.1), colours, 1.6)


def confetti(level: Level, pieces: Sequence[Piece] = (), gone: Collection[int] = ()) -> Scraps:
    """A burst from the goal."""
    luck = np.random.default_rng(level.goal)
    middle = (level.goal.x + 0.5, level.goal.y + 0.7)
    angles, speeds = luck.normal(np.pi / 2, 0.55, 90), luck.uniform(5, 19, 90)
    velocities = np.stack([np.cos(angles), np.sin(angles)], axis=1) * speeds[:, None]
    space = page_space(level, pieces, gone, middle)
    space.gravity, space.damping = (0, -8), 0.08
    colours = (*palette.CRAYONS, palette.RED, palette.BLUE)
    return Scraps(space, np.tile(middle, (90, 1)), velocities, (0.27, 0.16), colours, 3.2)
