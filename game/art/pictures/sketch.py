"""A Model for drawing by hand: points are written "x,y x,y", within about -10..10 with y down."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.art.brush import Colour
from game.art.outlines import SIDES, Points, curve, flip, mirrored, oval, ribbon
from game.art.sculpt import Model
from game.rules.factions import Faction

RED, DARK_RED, BLACK, GREY, SILVER = "#d2361f", "#7e1a14", "#2b2429", "#7d8490", "#b7c3d0"
GREEN, JADE, BLUE, FOAM, PINK, YELLOW = "#4f8a48", "#58c08e", "#2b6c9c", "#f4f8f2", "#f6bcc4", "#ffe27a"
Path = str | ArrayLike


@cache
def _read(text: str) -> Points:
    """A point that ends in ! stays a corner when the rest are rounded."""
    found = []
    for word in text.split():
        x, y = word.rstrip("!").split(",")
        found += [complex(float(x), float(y))] * (3 if word.endswith("!") else 1)
    return np.array(found)


def points(path: Path) -> Points:
    return _read(path) if isinstance(path, str) else np.asarray(path, complex)


def spiral(centre: complex, radius: float, start: float, turns: float) -> Points:
    """From the rim inward. `start` is in degrees, and negative turns go against the clock."""
    along = np.linspace(0, 1, 48)
    path: Points = centre + radius * (1 - 0.88 * along) * np.exp(1j * np.radians(start + 360 * turns * along))
    return path


class Sketch(Model):
    """Shapes and cords are inked and raised. Dabs and strokes are flat paint."""

    def __init__(self, cloth: Colour, faction: Faction | None = None) -> None:
        super().__init__()
        self.cloth, self.faction = cloth, faction

    def plate(self, outline: Path, colour: Colour) -> None:
        self.solid(points(outline), colour, 0)

    def shape(self, outline: Path, colour: Colour) -> None:
        self.plate(curve(points(outline), closed=True), colour)

    def twin(self, right_half: Path, colour: Colour) -> None:
        self.shape(mirrored(points(right_half)), colour)

    def pair(self, right_one: Path, colour: Colour) -> None:
        for side in SIDES:
            self.shape(flip(points(right_one), side), colour)

    def disc(self, centre: complex, rx: float, colour: Colour, ry: float | None = None) -> None:
        self.plate(_round(centre, rx, ry), colour)

    def cord(self, path: Path, widths: ArrayLike, colour: Colour) -> None:
        self.plate(ribbon(_spine(path), widths), colour)

    def dab(self, outline: Path, colour: Colour) -> None:
        self.paint(curve(points(outline), closed=True), colour)

    def dot(self, centre: complex, rx: float, colour: Colour, ry: float | None = None) -> None:
        self.paint(_round(centre, rx, ry), colour)

    def stroke(self, path: Path, widths: ArrayLike, colour: Colour) -> None:
        self.paint(ribbon(_spine(path), widths), colour)

    def strokes(self, right_one: Path, widths: ArrayLike, colour: Colour) -> None:
        for side in SIDES:
            self.stroke(flip(points(right_one), side), widths, colour)

    def tassel(self, at: complex, colour: Colour = RED) -> None:
        with self.at(at):
            self.twin("0,0 0.7,0.6 1.1,4! 0,4.2", colour)
            self.disc(0, 0.65, "#f5c443")


def _round(centre: complex, rx: float, ry: float | None) -> Points:
    """An oval's corners would show on a large one."""
    outline = oval(centre, rx, ry)
    return curve(outline[:-1], closed=True) if rx > 4 else outline


def _spine(path: Path) -> Points:
    given = points(path)
    return given if len(given) > 20 else curve(given)


Draw = Callable[[Sketch], None]
