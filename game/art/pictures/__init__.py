"""Small illustrations for cards, spells and items: motifs in raised lacquer, on a woodblock print."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, blur, mix, tinted, wash
from game.art.emblems import RINGS
from game.art.palette import INK, SHADOW
from game.art.pictures.backdrops import SCENERY
from game.art.pictures.composing import compose
from game.art.pictures.sketch import Sketch
from game.art.sculpt import pixels, shrink
from game.content.pictures import composed
from game.rules.factions import Faction

__all__ = ["TINTS", "picture"]

TINTS = {element: RINGS[element][1] for element in ("earth", "water", "fire", "air")} | {
    "gloom": RINGS["void"][1],
    "taint": "#55304f",
}
_PLAIN = "#a8402a"
_HEIGHT, _LEAST_WIDTH = 24, 26


@lru_cache(maxsize=256)
def picture(
    name: str, size: tuple[int, int], faction: Faction | None = None, element: str | None = None
) -> pygame.Surface:
    """Its colour is the tint that it names, or else the element's or the faction's. The surface is shared."""
    motifs, backdrop, named = composed(name)
    colour = TINTS.get(named or ("gloom" if element == "void" else element) or "") or (
        faction.armour if faction else _PLAIN
    )
    unit = min(size[1] / _HEIGHT, size[0] / _LEAST_WIDTH)
    scenery, subject = Sketch(colour), Sketch(colour, faction)
    draw, top, bottom = SCENERY[backdrop]
    draw(scenery)
    compose(subject, motifs)
    image = pygame.Surface(size, depth=32)
    image.fill(mix(colour, *top))
    wash(image, mix(colour, *bottom), np.broadcast_to(np.linspace(0, 1, size[1]), size))
    image.blit(_painted(scenery, size, max(size[1] / _HEIGHT, size[0] / 50)))
    _inlay(image, subject, unit)
    wash(image, "#5a4426", np.random.default_rng(3).random(size, "f4") ** 4 * 0.1)
    return image


def _painted(sketch: Sketch, size: tuple[int, int], unit: float, relief: bool = False) -> pygame.Surface:
    """With `relief`, white for what is raised and black for its inked edges."""
    over = 3 if unit < 6 else 2
    big = pygame.Surface((size[0] * over, size[1] * over), pygame.SRCALPHA)
    pen = round(max(1.2, unit * 0.34) * over) | 1
    for outline, colour, form in sketch.parts:
        edge = pixels((outline * unit + complex(*size) / 2) * over)
        if form:
            pygame.draw.lines(big, "black" if relief else mix(colour, INK, 0.88), True, edge, pen)
        if form or not relief:
            pygame.draw.polygon(big, "white" if relief else colour, edge)
    return pygame.transform.smoothscale(big, size) if relief else shrink(big, size)


def _inlay(image: pygame.Surface, subject: Sketch, unit: float) -> None:
    """Each inked part swells from its edges, and catches the light from the north-west."""
    paint = _painted(subject, image.size, unit)
    height = pygame.surfarray.array_red(_painted(subject, image.size, unit, relief=True)).astype("f4") / 255
    across, down = np.gradient(blur(height, unit * 0.42))
    light = np.tanh((across * 0.6 + down * 0.8) * unit * 1.6)[..., None]
    rgb = pygame.surfarray.pixels3d(paint)
    rgb[:] = (rgb * (1 + 0.3 * np.minimum(light, 0.3)) + 46 * np.maximum(light, 0) * height[..., None]).clip(
        0, 255
    )
    del rgb
    cover = pygame.surfarray.array_alpha(paint).astype("f4") / 255
    _halo(image, "#fff0c8", blur(cover, unit * 1.1) * 0.4, 0)
    _halo(image, SHADOW, blur(cover, unit * 0.25) * 0.55, unit * 0.5)
    image.blit(paint)


def _halo(image: pygame.Surface, colour: Colour, alpha: np.ndarray, offset: float) -> None:
    image.blit(tinted(colour, alpha.clip(0, 1)), (offset * 0.75, offset))
