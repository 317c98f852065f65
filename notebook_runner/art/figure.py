"""The runner, acted out: which pose and face he has at any time of a run."""

from collections.abc import Sequence
from math import pi, sin

import numpy as np

from notebook_runner.art import palette, poses
from notebook_runner.art.body import Body, Limb, Mood, body_marks
from notebook_runner.art.hand import arc, stamped
from notebook_runner.art.headroom import stoop
from notebook_runner.art.marks import Mark, Writing, dots, strokes
from notebook_runner.art.moments import Moments, around, feet_at, steps_up
from notebook_runner.art.paper import FOOT
from notebook_runner.art.poses import Pose, joint
from notebook_runner.engine.level import Level, Piece
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.states import CLIMB, FALL, JUMP, LAUNCH, LOST, WALK, WON
from notebook_runner.engine.units import CELL, FASTEST_FALL, JUMP_SPEED, SPRING_SPEED

FORESIGHT = 9
"""How many ticks before a loss he sees it coming."""
SQUASH_TICKS = 2.2
BLEND_TICKS = 0.7
SETTLING_TICKS = 3
SOLE = 0.08
"""Lifts his feet from the middle of a floor's line to its top."""


def figure(
    moments: Moments,
    time: float,
    stuck: bool = False,
    calm: bool = False,
    level: Level | None = None,
    pieces: Sequence[Piece] = (),
) -> list[Mark]:
    """The runner at a time, which may be past the end of the run.

    `stuck` gives him a thought bubble and `calm` stills the ornament. Given the level and
    the pieces, he ducks under what is low.
    """
    now, then, _ = around(moments, time)
    body = body_at(moments, time, level, calm, pieces)
    mood = _mood(moments, now.tick, stuck)
    wind = -complex(then.x - now.x, (then.y - now.y) / 2) / 100 if time > 0 else 0
    wind = wind / max(abs(wind), 1) if wind else -0.35 * body.facing
    marks = body_marks(body, mood, wind, 0 if calm else time)
    if not calm:
        marks = _dust(moments, time) + marks
    if mood == "alarmed":
        marks += _exclamation(body.head)
    elif mood == "puzzled":
        marks += _thought(body.head)
    return marks


def body_at(
    moments: Moments,
    time: float,
    level: Level | None = None,
    calm: bool = False,
    pieces: Sequence[Piece] = (),
) -> Body:
    """Where his joints are on the page."""
    now, _, _ = around(moments, time)
    x, y = feet_at(moments, time)
    pose = _pose_at(moments, time, calm)
    if level is not None:
        if now.state is WON:
            # Having won in mid-air, he drops to the foot of the flag to cheer.
            y += (level.goal.y - y) * min((time - int(now.tick)) / SETTLING_TICKS, 1) ** 2
        pose = pose.crouched(stoop(level, pieces, now, x, y))
    earlier = moments[max(now.tick - 1, 0)]
    turn = min((time - int(now.tick)) / BLEND_TICKS, 1)
    facing = int(earlier.facing) + int(now.facing - earlier.facing) * turn

    # A fall off the page ends on the sheet's bottom edge, where he can still be seen.
    body = posed(pose, complex(x, max(y, -FOOT)), now.facing, now.state in (CLIMB, WON))
    return body._replace(facing=facing * abs(body.facing))


def posed(pose: Pose, feet: complex, facing: int = 1, square_on: bool = False) -> Body:
    """His joints for a pose. `square_on`, as on a ladder, his limbs mirror each other."""

    def on_page(point: complex) -> complex:
        return feet + complex(point.real * facing, point.imag + SOLE)

    def limb(root: complex, tip: complex, bone: float, side: int) -> Limb:
        return on_page(root), on_page(joint(root, tip, bone, side)), on_page(tip)

    far = -1 if square_on else 1
    shoulder = pose.neck + (pose.hip - pose.neck) * 0.14
    spine = (pose.neck - pose.hip) / abs(pose.neck - pose.hip)
    head = pose.neck + (spine + 1j) / abs(spine + 1j) * (poses.HEAD_RADIUS + 0.03)
    arms = (
        limb(shoulder, pose.near_hand, poses.UPPER_ARM, -1),
        limb(shoulder, pose.far_hand, poses.UPPER_ARM, -far),
    )
    legs = (
        limb(pose.hip, pose.near_foot, poses.THIGH, 1),
        limb(pose.hip, pose.far_foot, poses.THIGH, far),
    )
    gaze = facing * (0.15 if square_on else 1)
    return Body(on_page(pose.hip), on_page(pose.neck), on_page(head), arms, legs, gaze)


def _pose_at(moments: Moments, time: float, calm: bool) -> Pose:
    now, then, share = around(moments, time)
    x, y = feet_at(moments, time)
    since = time - int(now.tick)
    earlier = moments[max(now.tick - 1, 0)]

    def pose_of(runner: Runner) -> Pose:
        speed = int(runner.vy) + int(then.vy - runner.vy) * share * (then.state is runner.state)
        if runner.state is WALK:
            return poses.running(x * int(runner.facing))
        if runner.state is CLIMB:
            return poses.climbing(y)
        if runner.state is JUMP:
            return poses.leaping(speed / JUMP_SPEED)
        if runner.state is LAUNCH:
            return poses.soaring(speed / SPRING_SPEED)
        if runner.state is WON:
            return poses.cheering(1.2 if calm else since)
        return poses.flailing(0 if calm else time)

    pose = pose_of(now)
    if now.tick == 0 and now.state is not WON:
        return poses.standing().towards(pose, since / BLEND_TICKS)
    if steps_up(now, then):
        return pose.towards(poses.vaulting(), 1.5 * sin(pi * share))
    if now.state is WALK and now.facing != earlier.facing:
        return poses.recoiling().towards(pose, since)
    if now.state is not earlier.state and now.state is not WALK:
        return pose_of(earlier).towards(pose, since / BLEND_TICKS)
    age, force = _landing(moments, time)
    return pose.crouched(0.42 * force * sin(pi * (age / SQUASH_TICKS) ** 0.55))


def _landing(moments: Moments, time: float) -> tuple[float, float]:
    """How long ago he landed and how hard, from 0 to 1. Not hard at all if it is long past."""
    for tick in range(min(int(time), len(moments) - 1), max(int(time - SQUASH_TICKS), 0), -1):
        before, after = moments[tick - 1], moments[tick]
        if after.state is WALK and before.state in (JUMP, LAUNCH, FALL):
            return time - tick, min(abs(before.vy) / FASTEST_FALL + 0.1, 1)
    return 0, 0


def _mood(moments: Moments, tick: int, stuck: bool) -> Mood:
    state = moments[tick].state
    if state.done:
        return "glad" if state is WON else "dazed"
    ahead = moments[min(tick + FORESIGHT, len(moments) - 1)]
    if ahead.state is LOST or (state is FALL and moments[tick].y - ahead.y > 4 * CELL):
        return "alarmed"
    return "puzzled" if stuck else "glad" if state is LAUNCH else "keen"


def _dust(moments: Moments, time: float) -> list[Mark]:
    """Puffs that spread from where he has just landed."""
    age, force = _landing(moments, time)
    if not force:
        return []
    x, y = feet_at(moments, round(time - age))
    spread = 0.25 + 0.2 * age
    puff = arc(0.13 * force * (1 - age / SQUASH_TICKS) + 0.02, -0.5, pi + 0.5, 7)
    puffs = stamped(puff, [(x - spread, y + 0.12), (x + spread, y + 0.12)])
    return [strokes(puffs, 0.035, palette.PENCIL)]


def _exclamation(head: complex) -> list[Mark]:
    x, y = head.real, head.imag
    rays = np.stack([arc(0.42, 0.5, pi - 0.5, 2), arc(0.62, 0.5, pi - 0.5, 2)], axis=1)
    return [
        strokes(stamped(rays, (x, y)), 0.045, palette.RED),
        strokes([(x + 0.04, y + 0.98), (x + 0.01, y + 0.64)], 0.1, palette.RED),
        dots([x, y + 0.47], 0.12, palette.RED),
    ]


def _thought(head: complex) -> list[Mark]:
    middle = np.array([head.real + 0.6, head.imag + 1.0])
    puffs = np.concatenate([arc(0.27, count=8) * (1.2, 0.8), [(0, 0)]]) + middle
    bubbles = np.array([(-0.36, -0.65), (-0.27, -0.5)]) + middle
    return [
        dots(puffs, 0.44, palette.INK),
        dots(puffs, 0.36, palette.WHITE),
        dots(bubbles, 0.15, palette.INK),
        dots(bubbles, 0.08, palette.WHITE),
        Writing("?", middle[0], middle[1] - 0.23, 0.68, palette.INK, "center", bold=True),
    ]
