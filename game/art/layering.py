"""A matt finish for a Model, painted as miniatures are: a shade, a base coat and a highlight on each part.

It needs no height map at small sizes, which makes it several times faster than Model.render.
"""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, Field, blur, drop_shadow, mix, ramp
from game.art.palette import INK
from game.art.sculpt import Form, Model, Part, Sprite, pixels, shrink

_SUNWARD = -0.6 - 0.8j
_DUSK = "#3d4150"
_FINE_PPI = 44
_Coats = tuple[Colour, Colour, Colour, Colour]


def is_fine(ppi: float) -> bool:
    """Whether lacing, folds and the like would show, or only muddy the figure."""
    return ppi >= _FINE_PPI


def layered(
    model: Model,
    ppi: float,
    ink: float,
    shadow: float = 0,
    dusk: float = 0,
    veil: str = _DUSK,
    fine: bool | None = None,
) -> Sprite:
    """Bake at `ppi` pixels a unit. `ink` is the outline's width, and `dusk` (0..1) dims all towards `veil`.

    `fine` asks for highlights and washes, which otherwise depend on the size.
    """
    over, fine = 4 if ppi < 32 else 3 if ppi < 130 else 2, is_fine(ppi) if fine is None else fine
    corner, size = model.frame(ppi, 2 + int((shadow * 2 + ink) * ppi))
    canvas = pygame.Surface((size[0] * over, size[1] * over), pygame.SRCALPHA)
    scale, shift = ppi * over, corner * over
    for part in model.parts:
        coats = _coats(tuple(pygame.Color(part.colour)), dusk, veil)
        _paint(canvas, part, scale, shift, round(2 * ink * scale) | 1, coats, fine)
    image = shrink(canvas, size)
    if fine and shadow:
        _wash_recesses(image, model, ppi, corner)
    return Sprite(drop_shadow(image, shadow * ppi, 0.5) if shadow else image, corner)


@lru_cache(maxsize=2048)
def _coats(channels: tuple[int, ...], dusk: float, veil: str) -> _Coats:
    """Ink, shade, base and highlight. Shades are cool and highlights warm, as in daylight."""
    base = mix(pygame.Color(*channels), veil, dusk)
    return mix(base, INK, 0.84), mix(base, "#241a38", 0.28), base, mix(base, "#fff2d2", 0.2 * (1 - dusk))


def _paint(
    canvas: pygame.Surface, part: Part, scale: float, shift: complex, pen: int, coats: _Coats, fine: bool
) -> None:
    ink, shade, base, highlight = coats
    edge = part.outline * scale - shift
    if part.form is None:
        pygame.draw.polygon(canvas, base, pixels(edge))
        return
    points = pixels(edge)
    pygame.draw.lines(canvas, ink, True, points, pen)
    if part.form.bulge < (0.02 if fine else 0.045):
        pygame.draw.polygon(canvas, base, points)
        return
    pygame.draw.polygon(canvas, shade, points)
    inward = (part.form.spine - part.outline) * scale
    # 1 where the edge faces away from the sun, and 0 where it faces it.
    away = 0.5 + 0.5 * (inward / _SUNWARD).real / (abs(inward) + 1e-9)
    pygame.draw.polygon(canvas, base, pixels(edge + inward * _shaded(part.form, away)))
    if fine:
        pygame.draw.polygon(canvas, highlight, pixels(edge + inward * (0.1 + 0.9 * away**0.6)))


def _shaded(form: Form, away: Field) -> Field:
    """How far towards the spine the shade reaches from each point of the edge."""
    return np.minimum(1, away**3 * 2.2) if form.cone else away * away * 0.5


def _wash_recesses(image: pygame.Surface, model: Model, ppi: float, corner: complex) -> None:
    """Darken whatever lies just below something higher, and add the tooth of matt paint."""
    heights = pygame.Surface(image.size, depth=32)
    for outline, _, form in model.parts:
        if form:
            pygame.draw.polygon(heights, (min(255, int(form.z * 255)), 0, 0), pixels(outline * ppi - corner))
    height = pygame.surfarray.array_red(heights).astype("f4") / 255
    above = np.roll(blur(height, ppi * 0.03), (round(ppi * 0.02), round(ppi * 0.03)), (0, 1))
    grain = np.random.default_rng(1).standard_normal(image.size, "f4") * min(0.022, ppi / 6000)
    gain = 1 - 0.34 * ramp(above - height, 0, 0.14) + grain
    rgb = pygame.surfarray.pixels3d(image)
    rgb[:] = (rgb * gain[..., None]).clip(0, 255)
