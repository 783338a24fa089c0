"""A faction's flags, each hanging down the page from the middle of its top edge."""

import numpy as np

from game.art.crests import crest
from game.art.outlines import Points, box, curve, oval, ribbon
from game.art.sculpt import Model
from game.rules.factions import Faction, Hem, Pattern

# Both tables are for cloth one unit wide. A hem runs from right to left, and hangs from y = 0 to 0.5.
_HEM_DEPTH = 0.5
_HEMS: dict[Hem, list[complex]] = {
    "straight": [0.5 + 0.35j, -0.5 + 0.35j],
    "battlements": [0.5 + 0.45j, 0.18 + 0.45j, 0.18 + 0.12j, -0.18 + 0.12j, -0.18 + 0.45j, -0.5 + 0.45j],
    "swallowtail": [0.5 + 0.55j, 0.02j, -0.5 + 0.55j],
    "point": [0.6j],
    "scallops": [
        complex(point) for x in (0.33, 0, -0.33) for point in oval(x + 0.2j, 0.17, 0.22, 0, 180)[::4]
    ],
    "flames": [0.52 + 0.42j, 0.22 + 0.12j, 0.04 + 0.66j, -0.2 + 0.12j, -0.48 + 0.42j],
    "slant": [-0.5 + 0.68j],
    "streamers": [
        0.56 + 0.62j,
        0.32 + 0.62j,
        0.24 + 0.06j,
        0.12 + 0.06j,
        0.17 + 0.62j,
        -0.07 + 0.62j,
        -0.12 + 0.06j,
        -0.24 + 0.06j,
        -0.21 + 0.62j,
        -0.46 + 0.62j,
    ],
    "rags": [
        0.42 + 0.34j,
        0.26 + 0.02j,
        0.14 + 0.58j,
        -0.04 + 0.14j,
        -0.18 + 0.32j,
        -0.26 + 0.04j,
        -0.46 + 0.62j,
    ],
}
_ACROSS = np.linspace(-0.5, 0.5, 17)
# A pattern fills the band from y = -0.55 to 0, just above the hem.
_PATTERNS: dict[Pattern, list[Points]] = {
    "plain": [],
    "bars": [box(y, 1, 0.15) for y in (-0.42j, -0.14j)],
    "waves": [
        ribbon(_ACROSS * 0.94 + 1j * (y + 0.06 * np.cos(_ACROSS * 12.6)), 0.12) for y in (-0.42, -0.16)
    ],
    "peaks": [
        x + np.array([-0.25, -height * 1j, 0.25]) for x, height in ((-0.25, 0.36), (0, 0.55), (0.25, 0.36))
    ],
    "stripes": [box(x - 0.2j, 0.16, 0.66) for x in (-0.33, 0, 0.33)],
    "chevron": [np.array([-0.5 - 0.55j, -0.25j, 0.5 - 0.55j, 0.5 - 0.28j, 0.02j, -0.5 - 0.28j])],
    "diamonds": [x - 0.28j + np.array([-0.24, -0.26j, 0.24, 0.26j]) for x in (-0.24, 0.24)],
    "chequers": [
        box(x + y, 0.25, 0.25)
        for x, y in ((-0.375, -0.4j), (0.125, -0.4j), (-0.125, -0.15j), (0.375, -0.15j))
    ],
    "slashes": [
        ribbon(curve([x + 0.12 - 0.58j, x + 0.06 - 0.3j, x - 0.12]), [0, 0.17, 0]) for x in (-0.28, 0, 0.28)
    ],
}


def banner(
    model: Model, faction: Faction, width: float, length: float, z: float, dye: str | None = None
) -> None:
    """The crest, the pattern below it (in `dye`, if not the crest's colour), and the hem."""
    with model.at(scale=width):
        foot = 1j * (length / width - _HEM_DEPTH)
        _cloth(model, faction, foot, z)
        for outline in _PATTERNS[faction.banner.pattern]:
            model.paint(foot + outline, dye or faction.mark)
        crest(model, faction, 0.6j, 0.43, faction.mark)


def pennon(model: Model, faction: Faction, width: float, length: float, z: float, fine: bool) -> None:
    """A small flag, with no room for the pattern. Unless it is `fine`, a dot stands for the crest."""
    with model.at(scale=width):
        _cloth(model, faction, 1j * (length / width - _HEM_DEPTH * 0.8), z)
        if fine:
            crest(model, faction, 0.5j, 0.4, faction.mark)
        else:
            model.paint(oval(0.52j, 0.25), faction.mark)


def _cloth(model: Model, faction: Faction, foot: complex, z: float) -> None:
    edge = curve([0, 0.05 + foot * 0.3, -0.03 + foot * 0.65, foot])
    hem = foot + np.array(_HEMS[faction.banner.hem])
    model.solid([*(edge + 0.5), *hem, *(edge[::-1] - 0.5)], faction.flag, z, 0)
