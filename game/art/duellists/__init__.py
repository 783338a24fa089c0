"""The close-up of a duel: two figures side on, like a woodblock print, and the field behind them."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import fade
from game.art.duellists.backdrop import GROUND_LINE, duel_backdrop
from game.art.duellists.body import dress
from game.art.duellists.costumes import costume_for
from game.art.duellists.stances import Pose
from game.art.layering import layered
from game.art.livery import Livery
from game.art.outlines import oval
from game.art.palette import SHADOW
from game.art.sculpt import Model, Sprite

__all__ = ["GROUND_LINE", "Pose", "duel_backdrop", "duellist"]


@lru_cache(maxsize=32)
def duellist(kind: str, livery: Livery, height_px: float, pose: Pose, facing_left: bool) -> Sprite:
    """The origin is between the feet. A kind may name its weapon; one with no costume is a duelist."""
    model, height, costume = Model(), max(8, height_px), costume_for(kind)
    with model.at(scale=0.0095 * costume.stature):
        model.paint(oval(0, 44, 3), fade(SHADOW, 0.3))
        dress(model, costume, livery.faction, pose)
    # Cloth that would hang below the ground lies on it instead.
    for outline, _, _ in model.parts[1:]:
        np.minimum(outline.imag, 0.02, out=outline.imag)
    image, corner = layered(model, height, ink=max(0.004, 0.6 / height))
    if facing_left:
        return Sprite(
            pygame.transform.flip(image, True, False), complex(-corner.real - image.width, corner.imag)
        )
    return Sprite(image, corner)
