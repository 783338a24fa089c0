"""Scenery that no rule notices. Tall things tip towards the viewer, as they do on painted screens."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from game.art.ground import plants, stones, trees
from game.art.ground.canvas import Canvas
from game.art.ground.stones import MOSS, STONE
from game.art.outlines import SIDES, box, curve, mirrored, oval, turn
from game.art.palette import DARK_WOOD, GOLD, INK
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain

RED = "#d2482a"
PALE_STONE = "#c2bea9"
BOAT_TURN = 15
"""A boat's variants are its headings, this many degrees apart."""


def _torii(model: Model, variant: int) -> None:
    with model.at(0.6j, scale=0.85):
        for side in SIDES:
            model.solid(oval(0.9 * side, 0.2, 0.13), STONE, 0.1)
            model.limb([0.9 * side, 0.8 * side - 1.6j], 0.2, RED, 0.2)
            model.limb([0.9 * side, 0.89 * side - 0.22j], 0.22, INK, 0.25)
        model.limb([-1.22 - 1.12j, 1.22 - 1.12j], 0.15, RED, 0.35)
        model.solid(box(-1.33j, 0.2, 0.34), GOLD, 0.42)
        for y, colour, span in ((-1.5j, RED, 1.36), (-1.65j, "#2c2a30", 1.52)):
            model.limb(
                y + np.array([-span - 0.16j, -0.7 + 0.03j, 0.7 + 0.03j, span - 0.16j]), 0.18, colour, 0.5
            )


def _lantern(model: Model, variant: int) -> None:
    model.solid(oval(0.2j, 0.2, 0.11), STONE, 0.1)
    model.limb([0.19j, -0.1j], 0.13, PALE_STONE, 0.16)
    model.solid(box(-0.1j, 0.32, 0.07), STONE, 0.24, 0.02)
    model.solid(box(-0.23j, 0.22, 0.2), PALE_STONE, 0.22, 0.02)
    model.paint(box(-0.215j, 0.11, 0.11), "#ffd36a")
    model.solid(mirrored([0.04 - 0.5j, 0.14 - 0.4j, 0.29 - 0.38j, 0.23 - 0.3j]), STONE, 0.3)
    model.ball(-0.54j, 0.05, PALE_STONE, 0.36)


def _well(model: Model, variant: int) -> None:
    for ray in turn(np.arange(0, 360, 36)):
        model.ball(ray * 0.33, 0.11, STONE, 0.08)
    model.solid(oval(0, 0.27), "#2c5563", 0.05, 0)
    model.line(oval(0, 0.13, None, 10, 100), [0.005, 0.03, 0.005], "#b8d8d2")
    with model.at(angle=variant * 25):
        for ray in (1, 1j):
            for side in SIDES:
                model.solid(box(0.24j * side, 0.7, 0.08) * ray, "#a57b48", 0.25 + ray.imag * 0.06, 0.02)
        model.solid(oval(0.42 + 0.36j, 0.1), "#c99655", 0.2, 0)
        model.paint(oval(0.42 + 0.36j, 0.06), "#4a7f88")


def _bales(model: Model, variant: int) -> None:
    with model.at(angle=variant * 50):
        for y, z in ((-0.24j, 0.1), (0j, 0.1), (0.24j, 0.1), (0.04 - 0.11j, 0.24)):
            model.solid(curve(box(y, 0.56, 0.25), closed=True), "#d3b46a", z, 0.08)
            for x in (-0.13, 0, 0.13):
                model.line([x + y - 0.11j, x + y + 0.11j], 0.02, "#7a5a30")


def _jizo(model: Model, variant: int) -> None:
    model.solid(curve(box(0.2j, 0.5, 0.22), closed=True), STONE, 0.08)
    model.paint(oval(-0.15 + 0.23j, 0.07, 0.035), MOSS)
    model.solid(curve(mirrored([0.1 - 0.22j, 0.17, 0.15 + 0.22j]), closed=True), PALE_STONE, 0.15, 0.08)
    model.solid(curve(mirrored([0.15 - 0.2j, 0.14 - 0.04j, 0.03 + 0.08j]), closed=True), RED, 0.25, 0.02)
    model.ball(-0.27j, 0.115, PALE_STONE, 0.27)
    for side in SIDES:
        model.line([0.025 * side - 0.26j, 0.07 * side - 0.265j], 0.012, INK)


def _boat(model: Model, variant: int) -> None:
    with model.at(angle=variant * BOAT_TURN):
        hull = curve(
            mirrored([0.02 - 1.05j, 0.26 - 0.45j, 0.3 + 0.3j, 0.2 + 0.82j, 0.19 + 0.84j]), closed=True
        )
        model.solid(hull, "#8a6238", 0.2, 0)
        model.solid(hull.real * 0.76 + hull.imag * 0.9j, "#c9a36a", 0.1, 0)
        for y in (-0.38j, 0.55j):
            model.solid(box(y, 0.44, 0.09), "#a57b48", 0.2, 0)
        model.solid(box(0.1j, 0.5, 0.44), "#d8c08a", 0.25, 0.1, spine=box(0.1j, 0, 0.44))
        for y in (-0.02j, 0.1j, 0.22j):
            model.line([y - 0.24, y + 0.24], 0.016, "#7a5a30")
        model.limb([0.5j, 0.3 + 1.15j], [0.035, 0.04, 0.09], DARK_WOOD, 0.3)


def _sculpted(build: Callable[[Model, int], None], variant: int, ppi: int) -> Sprite:
    model = Model()
    build(model, variant)
    return model.render(ppi, shadow=0.11, relief=0.7, ink=0.011)


_MAKERS: dict[str, Callable[[int, int], Sprite]] = {
    "torii": partial(_sculpted, _torii),
    "lantern": partial(_sculpted, _lantern),
    "well": partial(_sculpted, _well),
    "rock": partial(stones.rocks, scale=1.1),
    "bales": partial(_sculpted, _bales),
    "shrub": partial(trees.bush, radius=0.27),
    "jizo": partial(_sculpted, _jizo),
    "boat": partial(_sculpted, _boat),
    "reeds": partial(plants.reeds, height=0.65),
}
ORNAMENTS: tuple[str, ...] = tuple(_MAKERS)


@lru_cache(maxsize=96)
def _sprite(kind: str, variant: int, ppi: int) -> Sprite:
    return _MAKERS[kind](variant, ppi)


def _mooring(canvas: Canvas, place: complex) -> int:
    """The heading that keeps both ends of a boat farthest from the banks."""
    water = canvas.layer(canvas.shapes(Terrain.WATER, Terrain.FORD))
    keels = 1j * turn(np.arange(0, 180, BOAT_TURN))
    bow, stern = (canvas.lattice.at(water.room, place + keels * side) for side in SIDES)
    return int(np.minimum(bow, stern).argmax())


def paint_ornaments(canvas: Canvas) -> None:
    for ornament in sorted(canvas.layout.ornaments, key=lambda ornament: ornament.y):
        kind, place = ornament.kind.strip().lower(), complex(ornament.x, ornament.y)
        if kind in _MAKERS and canvas.sees(place, 2):
            variant = _mooring(canvas, place) if kind == "boat" else int(ornament.x * 7 + ornament.y * 13) % 4
            canvas.stamp(_sprite(kind, variant, canvas.ppi), place)
