"""Figures knocked flying. This space is stepped for show alone, and no rule ever reads it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pymunk

STEPS_A_SECOND = 60
_FIGURE = 0.42
_SPEED_KEPT_A_SECOND = 0.02
_GIANT, _STANDING, _AIRBORNE = 1, 2, 4
"""The downed sail over the heads of those who keep their feet."""
_SPIN = 150
"""Degrees that a figure rolls for each inch that it flies."""


class Skittle(NamedTuple):
    """One that is `rooted` is only jostled, and springs back to its place."""

    point: complex
    rooted: bool
    velocity: complex = 0j


class Plough(NamedTuple):
    start: complex
    end: complex
    radius: float
    seconds: float


class Tumbled(NamedTuple):
    point: complex
    degrees: float


def tumble(skittles: Sequence[Skittle], seconds: float, plough: Plough | None = None) -> list[list[Tumbled]]:
    """Where each figure is at each step."""
    space = pymunk.Space()
    space.damping = _SPEED_KEPT_A_SECOND
    bodies = [_stand(space, skittle) for skittle in skittles]
    giant = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    if plough:
        giant.position = plough.start.real, plough.start.imag
        bulk = pymunk.Circle(giant, plough.radius * 0.85)
        bulk.elasticity = bulk.friction = 1.0
        bulk.filter = pymunk.ShapeFilter(categories=_GIANT)
        space.add(giant, bulk)
    frames, rolled = [], [0.0] * len(bodies)
    for step in range(math.ceil(seconds * STEPS_A_SECOND) + 1):
        frames.append([Tumbled(complex(*b.position), roll) for b, roll in zip(bodies, rolled, strict=True)])
        moving = plough and step < plough.seconds * STEPS_A_SECOND
        pace = (plough.end - plough.start) / plough.seconds if plough and moving else 0j
        giant.velocity = pace.real, pace.imag
        space.step(1 / STEPS_A_SECOND)
        for index, body in enumerate(bodies):
            rolled[index] += math.copysign(body.velocity.length, index % 2 - 0.5) * _SPIN / STEPS_A_SECOND
    return frames


def _stand(space: pymunk.Space, skittle: Skittle) -> pymunk.Body:
    body = pymunk.Body(1, math.inf)
    body.position = skittle.point.real, skittle.point.imag
    body.velocity = skittle.velocity.real, skittle.velocity.imag
    shape = pymunk.Circle(body, _FIGURE)
    shape.elasticity = 0.2 if skittle.rooted else 0.9
    layer = _STANDING if skittle.rooted else _AIRBORNE
    shape.filter = pymunk.ShapeFilter(categories=layer, mask=layer | _GIANT)
    space.add(body, shape)
    if skittle.rooted:
        space.add(pymunk.DampedSpring(space.static_body, body, body.position, (0, 0), 0, 60, 8))
    return body
