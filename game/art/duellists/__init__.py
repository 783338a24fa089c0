"""The close-up of a duel: two figures side on, like a woodblock print, and the field behind them."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import fade
from game.art.duellists.backdrop import GROUND_LINE, duel_backdrop
from game.art.duellists.body import dress
from game.art.duellists.stances import Pose
from game.art.duellists.wardrobe import costume_for
from game.art.dyes import colour_of, recolouring
from game.art.figures.magic import conjure
from game.art.layering import layered
from game.art.livery import Livery
from game.art.outlines import oval
from game.art.palette import COMPLEXION, NECK, SHADOW
from game.art.sculpt import Model, Sprite
from game.content.figures import outfit

__all__ = ["GROUND_LINE", "Pose", "duel_backdrop", "duellist"]


@lru_cache(maxsize=32)
def duellist(figure: str, livery: Livery, height_px: float, pose: Pose, facing_left: bool) -> Sprite:
    """The origin is between the feet. `figure` is a kind and its parts. A rider dismounts."""
    model, height, costume = Model(), max(8, height_px), costume_for(figure)
    with model.at(scale=0.0095 * costume.stature):
        model.paint(oval(0, 44, 3), fade(SHADOW, 0.3))
        parts = outfit(figure).parts
        if "magic" in parts and pose in ("ready", "focus", "strike"):
            conjure(model, parts["magic"].word, (-36 - 36j, -30 - 88j, 38 - 26j), 40)
        with recolouring(model, (costume.skin, COMPLEXION, NECK), colour_of(parts.get("skin"))):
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
