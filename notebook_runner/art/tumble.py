"""The ragdoll that he becomes when he loses."""

from cmath import rect
from collections.abc import Sequence
from math import tau

import pymunk

from notebook_runner.art import palette
from notebook_runner.art.body import Body, Limb, as_points, body_marks
from notebook_runner.art.figure import body_at
from notebook_runner.art.hand import stamped, star
from notebook_runner.art.marks import Mark, shapes, strokes
from notebook_runner.art.moments import Moments
from notebook_runner.art.physics import LOOSE, Playback, page_space
from notebook_runner.art.poses import HEAD_RADIUS
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.survey import vanished
from notebook_runner.engine.units import CELL, TICKS_PER_SECOND

SECONDS = 3.0
"""By when he has come to rest."""
JOLT = 7.5
"""How fast, in cells a second, whatever he hit throws him back up."""
BONE_RADIUS = 0.05


class Tumble:
    """His fall, from the last of the moments. The same run always gives the same tumble."""

    def __init__(self, level: Level, pieces: Sequence[Piece], moments: Moments) -> None:
        last = moments[-1]
        self._start = start = body_at(moments, len(moments) - 1, level, pieces=pieces)
        present = [piece for number, piece in enumerate(pieces) if last.present >> number & 1]
        self._space = page_space(level, present, vanished(level, last), _pair(start.hip))
        self._velocity = complex(0.6 * int(last.vx) * TICKS_PER_SECOND / CELL, JOLT)
        self._spin = -7.0 * int(last.facing)
        self._bones: list[pymunk.Body] = []
        trunk = self._bone(start.hip, start.neck, mass=3)
        self._attach(pymunk.Circle(trunk, HEAD_RADIUS, _pair(start.head - start.hip)), mass=1.5)
        for root, middle, tip in (*start.arms, *start.legs):
            upper = self._bone(root, middle)
            self._hinge(trunk, upper, root, swing=2.2)
            self._hinge(upper, self._bone(middle, tip), middle, swing=1.2)
        self._playback = Playback(self._space, self._bones, SECONDS)

    def body_at(self, seconds: float) -> Body:
        start = self._start
        # Each bone's origin is its first joint, and it began unturned.
        bones = [(complex(x, y), rect(1, angle)) for x, y, angle in self._playback.at(seconds)]
        (hip, lean), limbs = bones[0], []
        for number, (_, middle, tip) in enumerate((*start.arms, *start.legs)):
            (root, _), (bend, turn) = bones[1 + 2 * number : 3 + 2 * number]
            limb: Limb = (root, bend, bend + (tip - middle) * turn)
            limbs.append(limb)
        neck, head = (hip + (joint - start.hip) * lean for joint in (start.neck, start.head))
        return Body(hip, neck, head, (limbs[0], limbs[1]), (limbs[2], limbs[3]), start.facing)

    def marks(self, seconds: float) -> list[Mark]:
        """Him, that long after the loss, with stars going round his head."""
        body = self.body_at(seconds)
        # At rest his scarf lies along him, and does not hang through the floor.
        wind = self.body_at(seconds - 0.1).neck - body.neck + 3 * (body.hip - body.neck) + 0.6j
        time = min(seconds, SECONDS) * TICKS_PER_SECOND
        orbit = (rect(0.42, seconds * 4 + tau * third / 3) for third in range(3))
        places = [body.head + complex(each.real, 0.5 + 0.3 * each.imag) for each in orbit]
        stars = stamped(star(0.13 * min(seconds * 2, 1)), as_points(places))
        return [
            *body_marks(body, "dazed", wind / max(abs(wind), 1), time),
            shapes(stars, palette.GOLD),
            strokes(stars, 0.025, palette.INK),
        ]

    def _bone(self, root: complex, tip: complex, mass: float = 0.6) -> pymunk.Body:
        bone = pymunk.Body()
        bone.position = _pair(root)
        self._space.add(bone)
        self._attach(pymunk.Segment(bone, (0, 0), _pair(tip - root), BONE_RADIUS), mass)
        bone.velocity = _pair(self._velocity + (root - self._start.neck) * 1j * self._spin)
        bone.angular_velocity = self._spin
        self._bones.append(bone)
        return bone

    def _attach(self, shape: pymunk.Shape, mass: float) -> None:
        shape.mass, shape.friction, shape.elasticity, shape.filter = mass, 0.8, 0.45, LOOSE
        self._space.add(shape)

    def _hinge(self, one: pymunk.Body, other: pymunk.Body, at: complex, swing: float) -> None:
        self._space.add(
            pymunk.PivotJoint(one, other, _pair(at)),
            pymunk.RotaryLimitJoint(one, other, -swing, swing),
            pymunk.DampedRotarySpring(one, other, 0, stiffness=0.3, damping=0.04),
        )


def _pair(point: complex) -> tuple[float, float]:
    return point.real, point.imag
