"""Cards, and the curtain that hides one player's hand from the other. Sizes are in pixels."""

import pygame

from game.art.brush import Colour
from game.art.livery import Livery
from game.art.palette import LACQUER, PAPER


def _blank(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(image, colour, image.get_rect(), border_radius=6)
    return image


def card_face(size: tuple[int, int], tint: Colour) -> pygame.Surface:
    return _blank(size, PAPER)


def card_back(size: tuple[int, int], livery: Livery) -> pygame.Surface:
    return _blank(size, LACQUER)


def curtain(size: tuple[int, int], livery: Livery) -> pygame.Surface:
    return _blank(size, livery.faction.dark)
