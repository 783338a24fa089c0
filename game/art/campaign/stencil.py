"""A Model for shapes in one ink, with lines cut out of them. Points are written as for a Sketch."""

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.art.brush import Colour, tinted
from game.art.outlines import curve, mirrored, oval, ribbon
from game.art.pictures.sketch import Path, points
from game.art.sculpt import Model, Sprite

_INKED, _CUT = "white", (0, 0, 0, 0)


class Stencil(Model):
    """Each mark adds to the shape, or with `cut` takes from it."""

    def block(self, outline: Path, cut: bool = False) -> None:
        self.paint(points(outline), _CUT if cut else _INKED)

    def blob(self, outline: Path, cut: bool = False) -> None:
        self.block(curve(points(outline), closed=True), cut)

    def twin(self, right_half: Path, cut: bool = False) -> None:
        self.blob(mirrored(points(right_half)), cut)

    def dot(self, centre: complex, rx: float, ry: float | None = None, cut: bool = False) -> None:
        self.block(oval(centre, rx, ry), cut)

    def stroke(self, path: Path, widths: ArrayLike, cut: bool = False) -> None:
        self.block(ribbon(curve(points(path)), widths), cut)

    def print(self, scale: float, colour: Colour) -> Sprite:
        """At `scale` pixels to the unit."""
        image, corner = self.flat(scale, oversample=8 if scale < 2.5 else 4)
        return Sprite(tinted(colour, pygame.surfarray.array_alpha(image) / np.float32(255)), corner)
