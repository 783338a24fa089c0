"""What lies behind a subject, as in a woodblock print: a graded sky and a few flat shapes.

A backdrop is 24 units high, and is drawn wide enough for any picture.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.art.brush import Colour, mix
from game.art.outlines import Points, box, oval, turn
from game.art.palette import GOLD, INK, LACQUER, PALE_GOLD, PAPER
from game.art.pictures.sketch import PINK, YELLOW, Sketch, points, spiral

_WIDE = 26
_MIDNIGHT = "#121528"


class Backdrop(NamedTuple):
    """The sky is the tint mixed towards one colour at the top, and another at the bottom."""

    draw: Callable[[Sketch], None]
    top: tuple[str, float]
    bottom: tuple[str, float]


def _scattered(count: int) -> Points:
    """Evenly, but with no pattern that the eye can find."""
    steps = np.arange(count)
    places: Points = (steps * 0.7549 % 1 - 0.5) * 2 * _WIDE + (steps * 0.5698 % 1 - 0.5) * 24j
    return places


def _ridge(s: Sketch, level: float, height: float, phase: float, colour: Colour) -> None:
    x = np.linspace(-_WIDE, _WIDE, 105)
    y = level - height * (1 - abs(np.sin(x / 4.2 + phase))) - height * 0.4 * np.sin(x / 2.3 + 2 * phase)
    s.paint(np.concatenate([x + 1j * y, [_WIDE + 13j, -_WIDE + 13j]]), colour)


def _bar(s: Sketch, centre: complex, half: float, radius: float, colour: Colour) -> None:
    ends = oval(centre + half, radius, None, -90, 90), oval(centre - half, radius, None, 90, 270)
    s.paint(np.concatenate(ends), colour)


def _sun(s: Sketch) -> None:
    s.dot(0, 10.2, mix(s.cloth, PAPER, 0.08))
    for centre in (-14 + 6j, -18 + 8j, 15 - 6j):
        _bar(s, centre, 6, 1, "#e2bf68")


def _gilt(s: Sketch) -> None:
    s.dot(0, 11.2, "#c79a3c")
    s.dot(0, 10.8, "#f1dfa8")
    for centre in (-16 + 6j, -20 + 8j, 17 - 6j, 21 - 4j):
        _bar(s, centre, 6, 1, "#c79a3c")


def _rays(s: Sketch) -> None:
    for angle in range(0, 360, 20):
        s.paint([0, 40 * turn(angle), 40 * turn(angle + 9)], mix(s.cloth, PALE_GOLD, 0.5))


def _night(s: Sketch) -> None:
    for index, at in enumerate(_scattered(70)):
        s.dot(at, 0.1 + index % 3 * 0.05, PAPER)
    s.dot(10.4 - 6.6j, 3.4, "#f4e9c2")
    _ridge(s, 10, 3, 1, mix(s.cloth, _MIDNIGHT, 0.85))


def _sea(s: Sketch) -> None:
    for row, y in enumerate(np.arange(5, 16, 1.7)):
        for x in np.arange(-_WIDE + row % 2 * 3.2, _WIDE + 3, 6.4):
            for ring in range(6):
                s.dot(complex(x, y), 3.4 - ring * 0.55, mix(s.cloth, PAPER, 0.1 if ring % 2 else 0.55))


def _clouds(s: Sketch) -> None:
    for centre in points("-13,-8.4 -18,-5.6 14,-2 19,0.8 -14,6 10,9.6 -8,8.8"):
        _bar(s, centre + 0.3j, 6, 1.5, "#a97c2c")
        _bar(s, centre, 6, 1.5, "#e6c36a")


def _mountains(s: Sketch) -> None:
    _ridge(s, 2, 7, 2.6, mix(s.cloth, PAPER, 0.5))
    _ridge(s, 7, 5, 0.6, mix(s.cloth, PAPER, 0.2))
    _ridge(s, 11, 3, 1.7, mix(s.cloth, INK, 0.4))


def _rain(s: Sketch) -> None:
    _ridge(s, 10, 2, 0.4, mix(s.cloth, INK, 0.65))
    for at in _scattered(110):
        s.stroke([at, at - 2 + 6j], [0.03, 0.16], mix(s.cloth, PAPER, 0.6))


def _snow(s: Sketch) -> None:
    _ridge(s, 7, 4, 2.2, "#c6d2de")
    _ridge(s, 10, 2, 0.9, "#f3f4f2")
    for index, at in enumerate(_scattered(90)):
        s.dot(at, 0.16 + index % 3 * 0.1, "white")


def _fog(s: Sketch) -> None:
    _ridge(s, 1, 6, 2.4, mix(s.cloth, "#8c949c", 0.6))
    for level in range(4):
        for x in np.arange(-_WIDE, _WIDE, 4.6):
            at = complex(x + level * 1.7, 3 + level * 3 + np.sin(x * 1.7 + level))
            s.dot(at, 4, mix(mix(s.cloth, "#8c949c", 0.6), PAPER, 0.4 + level * 0.17), 2.6)


def _bamboo(s: Sketch) -> None:
    for index, x in enumerate((-22, -18, -14.6, -11, -5, 4, 10.6, 14, 18.4, 23)):
        colour = mix(mix(s.cloth, "#3f6b3a", 0.7), PAPER, 0.1 + index % 2 * 0.35)
        with s.at(x, index * 5 % 7 - 3):
            for y in np.arange(-14 + index % 3 * 2, 16, 6):
                s.paint(box(y * 1j, 1.4, 5.7), colour)
            for angle in (20, 55, 95):
                s.stroke((index * 7 % 16 - 10) * 1j + turn(angle) * np.array([0, 5]), [0.1, 1.1, 0], colour)


def _field(s: Sketch) -> None:
    s.dot(-10 + 3j, 5, mix(s.cloth, "#fff2c8", 0.92))
    _ridge(s, 7.6, 1.2, 0.3, mix(s.cloth, "#8a7a3a", 0.7))
    for at in _scattered(80):
        root = complex(at.real, 13)
        s.stroke(root + points("0,0 0.3,-4 2,-7") * (0.8 + at.imag / 30), [0.4, 0.05], mix(s.cloth, INK, 0.7))


def _petals(s: Sketch) -> None:
    for index, at in enumerate(_scattered(46)):
        with s.at(at, index * 67, 0.7 + index % 3 * 0.2):
            s.dab("0,-0.8! 0.5,-1.2! 1,0 0,1.2! -1,0 -0.5,-1.2!", mix(PINK, "white", index % 2 * 0.5))


def _embers(s: Sketch) -> None:
    for index, at in enumerate(_scattered(70)):
        s.stroke(
            [at, at + 0.5 - 1.2j], [0.05, 0.2 + index % 3 * 0.12, 0.05], mix(YELLOW, s.cloth, index % 4 / 5)
        )


def _vortex(s: Sketch) -> None:
    for start in range(0, 360, 40):
        s.stroke(spiral(0, 30, start, 0.55), [3.4, 1.6, 0.1], mix(s.cloth, INK, 0.12))


def _camp(s: Sketch) -> None:
    for row, y in enumerate(np.arange(-3.4, 8, 2.6)):
        s.paint(box(y * 1j, 2 * _WIDE, 2.7), mix(s.cloth, PAPER, 0.85 if row % 2 else 0.1))
    for x in (-22, -12, 12, 22):
        s.paint(box(x + 1.6j, 0.6, 16), INK)
        s.dot(x - 6.6j, 0.6, GOLD)
    s.paint(box(10.6j, 2 * _WIDE, 4.6), mix(s.cloth, "#8a7a4a", 0.8))


def _lacquer(s: Sketch) -> None:
    for index, at in enumerate(_scattered(150)):
        s.dot(at, 0.06 + index % 4 * 0.035, GOLD)
    s.dot(0, 10.6, GOLD)
    s.dot(0, 10.3, LACQUER)
    s.dot(0, 9.8, mix(s.cloth, "#d8b878", 0.3))


SCENERY = {
    "gilt": Backdrop(_gilt, (LACQUER, 0.7), (LACQUER, 0.35)),
    "sun": Backdrop(_sun, (PAPER, 0.78), (PAPER, 0.97)),
    "rays": Backdrop(_rays, (INK, 0.15), (GOLD, 0.3)),
    "night": Backdrop(_night, (_MIDNIGHT, 0.9), ("#4a5a8a", 0.55)),
    "sea": Backdrop(_sea, (PAPER, 0.35), (PAPER, 1)),
    "clouds": Backdrop(_clouds, (INK, 0.35), (PAPER, 0.25)),
    "mountains": Backdrop(_mountains, ("#f0c890", 0.75), (PAPER, 1)),
    "rain": Backdrop(_rain, ("#20242e", 0.75), ("#8c949c", 0.6)),
    "snow": Backdrop(_snow, ("#39445a", 0.7), ("#c6d2de", 0.8)),
    "fog": Backdrop(_fog, ("#8c949c", 0.7), (PAPER, 0.7)),
    "bamboo": Backdrop(_bamboo, ("#d9dca8", 0.8), (PAPER, 0.9)),
    "field": Backdrop(_field, (INK, 0.1), ("#ffd890", 1)),
    "petals": Backdrop(_petals, (INK, 0.2), (PAPER, 0.5)),
    "embers": Backdrop(_embers, (LACQUER, 0.92), ("#e0641e", 0.3)),
    "vortex": Backdrop(_vortex, (LACQUER, 0.72), (LACQUER, 0.5)),
    "camp": Backdrop(_camp, ("#e6c36a", 0.85), (PAPER, 0.9)),
    "lacquer": Backdrop(_lacquer, (LACQUER, 0.82), (LACQUER, 0.96)),
}
