"""The signs of a model's condition. Each has an outline of its own, so that none depends on its colour."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from game.art.brush import mix
from game.art.emblems import glow
from game.art.outlines import box, curve, mirrored, oval, ribbon, turn
from game.art.palette import BRASS, PAPER, STEEL, WOOD
from game.art.sculpt import Model, Sprite, over

_MANA = "#3fe6cf"
_SHIELD = [-1j, 0.82 - 0.74j, *curve([0.82 - 0.2j, 0.72 + 0.56j, 1j])]


def _wound(model: Model) -> None:
    model.solid([-1.02j, *oval(0.32j, 0.68, None, -32, 212)], "#e01b24", 0)
    model.line(oval(0.32j, 0.4, None, 115, 205), [0.06, 0.2, 0.06], "#ffc9c0")


def _stunned(model: Model) -> None:
    t = np.linspace(0, 1, 60)
    model.solid(ribbon(0.08 + (0.06 + 0.86 * t) * turn(620 * t - 80), [0.26, 0.32, 0.26]), "#e9b8ff", 0)


def _routed(model: Model) -> None:
    top = curve([-0.6 - 0.84j, -0.1 - 1.06j, 0.4 - 0.62j, 0.95 - 0.86j])
    model.solid([*top, 0.62 - 0.3j, *(top[::-1] + 1.1j)], "#ffffff", 0)
    model.paint([*top[14:19], *(top[18:13:-1] + 1.1j)], "#d5d5dc")
    model.limb([-0.72 + 1j, -0.66 - 0.98j], 0.22, WOOD, 0)


def _dishonoured(model: Model) -> None:
    crack = np.array([0.14 + 0.3j, -0.16 - 0.1j, 0.14 - 0.45j])
    for side, colour in ((-1, "#f06aa8"), (1, "#d94a90")):
        rays = turn(-90 + side * np.linspace(0, 36, 6))
        with model.at(0.1 * side + 0.08j * side, 8 * side, 0.92):
            model.solid([0.86j, *crack * 0.8, *(0.86j + rays * 1.66)], colour, 0)
            model.paint([0.86j, crack[0] * 0.8, 0.86j + rays[-1] * 0.72], PAPER)
            model.line([0.86j + rays[3] * 0.7, 0.86j + rays[3] * 1.64], 0.07, "#7a1c4c")


def _mana(model: Model) -> None:
    head = oval(0.08 - 0.34j, 0.64, None, 110, 370)
    tail = curve([head[-1], 0.7 + 0.5j, 0.1 + 0.98j, -0.6 + 0.92j])
    model.solid([*head, *tail, *curve([tail[-1], 0.06 + 0.56j, head[0]])], _MANA, 0)
    model.line(oval(0.08 - 0.34j, 0.46, None, 180, 280), [0.04, 0.16, 0.04], "#eafffa")
    model.paint(oval(0.1 - 0.3j, 0.21), "#0c4048")


def _hidden(model: Model) -> None:
    brow = curve([-1.06, -0.5 - 0.8j, 0.5 - 0.8j, 1.06])
    model.solid([*brow, *brow.conj()[::-1]], "#dfe3fa", 0)
    model.line([-0.72 - 0.2j, -0.35 + 0.12j, 0.35 + 0.12j, 0.72 - 0.2j], [0.1, 0.22, 0.1], "#2a2c58")
    for x in (-0.38, 0, 0.38):
        model.line([x + 0.04j, x * 1.35 + 0.5j - 0.4j * abs(x)], [0.16, 0.08], "#2a2c58")


def _charged(model: Model) -> None:
    model.solid([-1j, 0.86 + 0.92j, 0.36j, -0.86 + 0.92j], "#ff9a26", 0)
    model.paint([-1j, 0.86 + 0.92j, 0.36j], "#e2600f")


def _defending(model: Model) -> None:
    shield = mirrored(_SHIELD)
    model.solid(shield, STEEL, 0)
    model.paint(shield * 0.7, "#2f74c8")


def _reeling(model: Model) -> None:
    crack = np.array([1j, 0.14 + 0.4j, -0.16 + 0j, 0.16 - 0.44j, -1j])
    right = np.array(_SHIELD)
    for side, rim in ((1, right), (-1, -right.conj())):
        with model.at(0.2 * side + 0.06j * side, 11 * side, 0.88):
            model.solid([*rim, *crack], "#ecc9a0" if side < 0 else "#cf9a68", 0)


def _inspired(model: Model) -> None:
    star = 0.08j + turn(np.arange(-90, 270, 36)) * np.resize([1.08, 0.48], 10)
    model.solid(star, "#ffdc3c", 0)
    for n in range(0, 10, 2):
        model.paint([0.08j, star[n], star[n + 1]], mix("#ffdc3c", "#d98a12", 0.5))


def _attack(model: Model) -> None:
    with model.at(0, 45):
        model.solid(box(0.85j, 0.28, 0.7), "#c8361f", 0)
        model.solid([-0.21 + 0.45j, -0.21 - 0.9j, -1.34j, 0.21 - 0.9j, 0.21 + 0.45j], STEEL, 0)
        model.solid(box(0.46j, 0.96, 0.22), BRASS, 0)


def _acted(model: Model) -> None:
    tick = [-0.86, -0.54 - 0.3j, -0.22 + 0.1j, 0.56 - 0.76j, 0.88 - 0.46j, -0.22 + 0.76j]
    model.solid(np.array(tick) * 1.1, "#c8f5a8", 0)


_PAINTERS: dict[str, Callable[[Model], None]] = {
    "wound": _wound,
    "stunned": _stunned,
    "routed": _routed,
    "dishonoured": _dishonoured,
    "mana": _mana,
    "hidden": _hidden,
    "charged": _charged,
    "reeling": _reeling,
    "defending": _defending,
    "inspired": _inspired,
    "attack": _attack,
    "acted": _acted,
}
STATUSES = tuple(_PAINTERS)


@lru_cache(maxsize=256)
def status_marker(name: str, radius_px: float) -> Sprite:
    """Pale within a dark line, so that it shows on the ground and on lacquer. The name is one of STATUSES."""
    model, radius = Model(), max(1, radius_px)
    _PAINTERS[name](model)
    sprite = model.flat(radius, ink=max(0.85, radius * 0.09) / radius, oversample=5)
    return over(sprite, glow(radius * 1.7, _MANA, 2.2)) if name == "mana" else sprite
