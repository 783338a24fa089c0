"""Arrows, sparks, spells and dust, each drawn at a moment from 0 to 1."""

import math
from collections.abc import Sequence
from functools import partial

from game.art import effects
from game.art.emblems import RINGS, glow
from game.art.sculpt import Sprite
from game.table.shapes import bearing, turn, unit
from game.ui.table.animation import Effect, during
from game.ui.table.sprites import faded, transformed, unturned
from game.ui.table.view import View

_MOST_ARROWS = 12


def _arrow(facing: float, ppi: int) -> Sprite:
    return effects.arrow(ppi, facing)


def arrows(archers: Sequence[complex], marks: Sequence[complex], falls_short: float, least: int) -> Effect:
    """Height is told by the gap between each arrow and its shadow."""
    count = min(_MOST_ARROWS, max(least, 2 * len(archers) - 1))

    def draw(view: View, moment: float) -> None:
        for index in range(count):
            flown = during(moment, 0.15 + index % 5 * 0.03, 0.8 + index % 5 * 0.03)
            if 0 < flown < 1:
                start = archers[index % len(archers)]
                end = start + (marks[index * 3 % len(marks)] + turn(index * 137) * 0.4 - start) * falls_short
                rise = abs(end - start) * 0.12
                ground, climb = start + (end - start) * flown, 4 * rise * (1 - 2 * flown)
                view.line((ground, ground - unit(end - start) * 0.6), "#6f7050", 1)
                air, facing = ground - 4j * rise * flown * (1 - flown), bearing(end - start - 1j * climb)
                view.stamp("arrow", _arrow, air, facing, turning=True)

    return draw


def sparks(points: Sequence[complex], start: float, end: float) -> Effect:
    def draw(view: View, moment: float) -> None:
        for index, point in enumerate(points):
            life = (during(moment, start, end) * 3 + index * 0.37) % 1
            if start < moment < end and life < 0.6:
                spark = view.sprites.get(("spark", index % 3), 0, unturned(effects.spark, seed=index % 3))
                view.put(transformed(spark, 0, 0.3 + math.sin(life / 0.6 * math.pi) * 0.8), point)

    return draw


def ward(ring: str, centre: complex, radius: float = 1.5) -> Effect:
    colour = RINGS[ring][1]

    def draw(view: View, moment: float) -> None:
        strength = math.sin(min(1.0, moment) * math.pi) ** 0.5
        spiral = view.sprites.get(
            ("ward", ring, radius), moment * 500, unturned(effects.ward, colour, radius), True
        )
        view.put(faded(spiral, strength), centre)

    return draw


def bolt(ring: str, start: complex, end: complex) -> Effect:
    """The spell's light, on its way from the caster."""

    def draw(view: View, moment: float) -> None:
        for trail in range(7):
            flown = during(moment, 0.45 + trail * 0.015, 0.88 + trail * 0.015)
            if 0 < flown < 1:
                point = start + (end - start) * (flown + 0.08j * math.sin(flown * math.pi))
                light = glow(
                    round(view.camera.detail * (1.1 - trail * 0.11)),
                    RINGS[ring][1] if trail else "#ffffff",
                    1.0,
                )
                view.put(light, point)

    return draw


def embers(centre: complex) -> Effect:
    def draw(view: View, moment: float) -> None:
        for index in range(14):
            fallen = during(moment, index * 0.03, 0.5 + index * 0.03)
            if 0 < fallen < 1:
                point = centre + turn(index * 137) * (index % 4) * 0.5 - 4j * (1 - fallen) ** 2
                view.stamp(("ember", index % 3), unturned(effects.ember, seed=index % 3), point)

    return draw


def cracks(centre: complex, radius: float) -> Effect:
    def draw(view: View, moment: float) -> None:
        opacity = 1 - during(moment, 0.7, 1)
        view.stamp(("cracks", radius), unturned(effects.cracks, radius, seed=1), centre, opacity=opacity)

    return draw


def gust(start: complex, end: complex) -> Effect:
    way = unit(end - start)

    def draw(view: View, moment: float) -> None:
        for lane in range(-3, 4):
            head = end + way * (moment * 7 - 4 + lane % 3 * 0.6) + way * 0.55j * lane
            curl = [
                head + way * (-step * 0.3 + 0.14j * math.sin(step * 0.8 + moment * 12)) for step in range(9)
            ]
            view.line(curl, "#f4faff", 2.5 * math.sin(moment * math.pi) + 0.5)

    return draw


def puffs(points: Sequence[complex], size: float = 1.0) -> Effect:
    """Dust kicked up, which spreads and thins."""

    def draw(view: View, moment: float) -> None:
        cloud = view.sprites.get(("puff", size), 0, unturned(effects.dust, size, seed=1))
        puff = faded(transformed(cloud, 0, 0.7 + moment * 0.7), 0.8 * (1 - moment))
        for index, point in enumerate(points):
            view.put(puff, point + turn(index * 137) * moment * 0.4 * size)

    return draw


def shockwave(centre: complex, radius: float) -> Effect:
    def draw(view: View, moment: float) -> None:
        ring = view.sprites.get("shockwave", 0, unturned(effects.shockwave, 3))
        view.put(faded(transformed(ring, 0, radius / 3 * (0.3 + 0.7 * moment**0.5)), 1 - moment), centre)

    return draw


def _footprint(radius: float, facing: float, ppi: int) -> Sprite:
    return transformed(effects.footprint(radius, ppi), facing, 1)


def tread(point: complex, radius: float, facing: float) -> Effect:
    bake = partial(_footprint, radius)

    def draw(view: View, moment: float) -> None:
        view.stamp(("tread", radius), bake, point, round(facing), opacity=1 - during(moment, 0.5, 1))

    return draw
