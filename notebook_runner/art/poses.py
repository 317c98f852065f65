"""How the stick figure holds himself, facing right, with the middle of his feet at (0, 0).

A pose says only where the hip, neck, hands and feet are. Knees and elbows follow from those, so
any two poses can be blended. Points are complex numbers, x + yj, which keeps the sums short.
"""

from cmath import rect
from math import cos, pi, sin, sqrt, tau
from typing import NamedTuple

from notebook_runner.art.symbols import RAIL, RUNGS_PER_CELL

THIGH = 0.27
"""And the shin."""
UPPER_ARM = 0.215
"""And the forearm."""
SPINE = 0.36
HEAD_RADIUS = 0.215
TALLNESS = 1.3
"""He is drawn larger than his box, to be seen, and ducks where the box would just fit."""

STRIDE = 1.7
"""The ground covered by two steps."""
STANCE = 0.34
"""The share of a stride for which a foot is down."""


class Pose(NamedTuple):
    hip: complex
    neck: complex
    near_hand: complex
    far_hand: complex
    near_foot: complex
    far_foot: complex

    def towards(self, other: "Pose", share: float) -> "Pose":
        share = min(max(share, 0), 1)
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def crouched(self, depth: float) -> "Pose":
        """Lower by `depth`, with the knees bent and the back bowed. The feet stay put."""
        sink = -0.62j * depth
        bow = sink + (0.5 - 0.38j) * depth
        hip, neck, near_hand, far_hand, *feet = self
        return Pose(hip + sink - 0.2 * depth, neck + bow, near_hand + bow, far_hand + bow, *feet)


def _pose(hip: complex, lean: float, hands: tuple[complex, complex], *feet: complex) -> Pose:
    """`lean` is forwards, in radians, and the hands are measured from the neck."""
    neck = hip + rect(SPINE, pi / 2 - lean)
    return Pose(hip, neck, neck + hands[0], neck + hands[1], *feet)


def joint(root: complex, tip: complex, bone: float, side: int) -> complex:
    """The knee or elbow between two bones of one length. `side` 1 bends it as a knee bends."""
    reach = abs(tip - root) or 1e-6
    out = sqrt(max(bone * bone - reach * reach / 4, 0))
    return (root + tip) / 2 + (tip - root) / reach * 1j * out * side


def standing() -> Pose:
    return _pose(0.51j, -0.03, (0.17 - 0.36j, -0.13 - 0.34j), 0.15, -0.14)


def running(distance: float) -> Pose:
    """The gait is a function of the ground covered, which is why a planted foot cannot slide."""
    phase = distance / STRIDE
    swing = cos(tau * phase)
    bob = -0.035 * cos(2 * tau * (phase - STANCE / 2))
    hands = (_swung_hand(-swing), _swung_hand(swing))
    return _pose((0.47 + bob) * 1j, 0.24, hands, _foot(phase), _foot(phase + 0.5))


def _swung_hand(swing: float) -> complex:
    return complex(0.02 + 0.27 * swing, -0.24 + 0.07 * swing + 0.04 * swing * swing)


def _foot(phase: float) -> complex:
    phase %= 1
    reach = STANCE * STRIDE / 2
    if phase < STANCE:
        return reach - phase * STRIDE
    swung = (phase - STANCE) / (1 - STANCE)
    # The heel kicks up behind before the leg comes through.
    forward = -reach * cos(pi * swung) - 0.13 * sin(tau * swung)
    return complex(forward, 0.27 * sin(pi * swung**0.7))


def leaping(rise: float) -> Pose:
    """`rise` goes from 1 at take-off to -1 as he comes down."""
    up = _pose(0.5j, 0.2, (0.33 + 0.12j, -0.3 - 0.2j), 0.24 + 0.28j, -0.36 + 0.12j)
    down = _pose(0.48j, -0.05, (0.36 + 0.03j, -0.35 + 0.08j), 0.3 + 0.05j, -0.12 + 0.14j)
    return down.towards(up, (rise + 1) / 2)


def soaring(rise: float) -> Pose:
    """Off a spring: stretched like a rocket, tucked at the top, then spread to land."""
    rocket = _pose(0.54j, 0.1, (0.42 + 0.2j, -0.12 - 0.36j), -0.02 + 0.01j, -0.13 + 0.05j)
    tuck = _pose(0.45j, 0.3, (0.36 + 0.02j, -0.36 + 0.04j), 0.2 + 0.26j, 0.02 + 0.2j)
    return tuck.towards(rocket, rise * 1.6) if rise > 0 else tuck.towards(leaping(-1), -rise * 2)


def flailing(time: float) -> Pose:
    hands = (rect(0.42, 0.3 + 0.45 * sin(time * 3)), rect(0.42, 2.85 + 0.45 * cos(time * 3)))
    pedal = rect(0.12, -time * 2.6)
    return _pose(0.5j, -0.12, hands, 0.17 + 0.16j + pedal, -0.15 + 0.16j - pedal)


def climbing(height: float) -> Pose:
    """Hands and feet each hold a rung while he rises past it, then reach for the next but one."""
    rung = 1 / RUNGS_PER_CELL

    def hold(lowest: float, parity: int) -> float:
        """How far above his feet a limb is, which lets go once it is as low as `lowest`."""
        phase = ((height + lowest) / rung - 0.5 + parity) % 2
        return lowest + rung * abs(1 - (phase + 1) % 2)

    sway = 0.035 * sin(pi * height / rung)
    grip = RAIL + 0.02
    hands = complex(grip, hold(0.78, 0)), complex(-grip, hold(0.78, 1))
    feet = complex(0.15, hold(-0.03, 1)), complex(-0.15, hold(-0.03, 0))
    return Pose(sway + 0.5j, -sway + (0.5 + SPINE) * 1j, *hands, *feet)


def vaulting() -> Pose:
    return _pose(0.4j, 0.55, (0.3 - 0.22j, -0.3 - 0.1j), 0.27 + 0.16j, -0.28 - 0.02j)


def recoiling() -> Pose:
    """Just off a wall, and already facing away from it."""
    return _pose(0.44j, 0.42, (0.27 - 0.05j, -0.26 - 0.14j), 0.2, -0.24 + 0.2j)


def cheering(time: float) -> Pose:
    hop = abs(sin(time * 0.55))
    lift, wave = 0.36j * hop, 0.3 * hop
    hands = (rect(0.47, 0.35 + wave), rect(0.47, pi - 0.35 - wave))
    feet = (0.13 + 0.17 * hop + lift * 1.3, -0.13 - 0.17 * hop + lift * 1.3)
    return _pose(0.42j + lift * 1.25, 0, hands, *feet)
