"""Miniatures posed in front of their scenery: side on, as in a duel, and from above, as on the table."""

import pygame

from game.art.bases import round_base, standard
from game.art.duellists import duellist
from game.art.duellists.wardrobe import costume_for
from game.art.figures import figure, is_giant
from game.art.livery import Livery
from game.art.pictures.steed import steed
from game.content.figures import TEAMS, outfit
from game.ui.catalogue.entries import Miniature

_PARADE = (0.5, 0.98, 0.76), (0.2, 0.92, 0.62), (0.78, 0.92, 0.62)
"""Across, down, and how tall."""


def pose(image: pygame.Surface, miniatures: tuple[Miniature, ...], livery: Livery, whole: bool) -> None:
    """One that is alone is shown from the knees up, unless `whole`."""
    (width, height), first = image.size, miniatures[0]
    if len(miniatures) > 1:
        for miniature, (across, down, tall) in reversed(list(zip(miniatures, _PARADE, strict=False))):
            _side_on(image, miniature, livery, complex(width * across, height * down), height * tall)
    elif outfit(first.figure).kind in TEAMS:
        # Side on there would be the driver alone, without the beast or the drum.
        _from_above(image, first, livery, complex(width, height) / 2, height * 0.56, 70)
    elif whole:
        standard(livery, height * 0.3).draw(image, complex(width * 0.05, height * 0.95))
        tall = _fitted(first, livery, min(height * 0.8, width * 0.5), height * 0.94)
        _with_any_horse(image, first, livery, complex(width * 0.46, height * 0.96), tall)
        across, giant = min(height * 0.28, width * 0.16), is_giant(first.figure)
        # A giant's face is the right way up when it looks down the page, and its weapon then needs room.
        at = complex(width - across, height - across * (1.15 if giant else 0.8))
        _from_above(image, first, livery, at, across, 180 if giant else 0)
    elif _rides(first):
        _with_any_horse(image, first, livery, complex(width * 0.46, height * 1.08), height * 0.9)
    else:
        tall = height * 1.18 / costume_for(first.figure).stature
        _side_on(image, first, livery, complex(width * 0.46, height * 1.3), tall)


def _fitted(miniature: Miniature, livery: Livery, tall: float, headroom: float) -> float:
    """Less than `tall` if a crest, a banner or a pike would be cut off."""
    reach = -duellist(miniature.figure, livery, tall, "ready", False).corner.imag
    return tall * min(1, headroom / reach)


def _rides(miniature: Miniature) -> bool:
    return miniature.mounted or outfit(miniature.figure).kind == "cavalry"


def _with_any_horse(
    image: pygame.Surface, miniature: Miniature, livery: Livery, feet: complex, tall: float
) -> None:
    if _rides(miniature):
        mount = outfit(miniature.figure).parts.get("mount")
        steed(livery.faction, mount, tall * 0.92).draw(image, feet + tall * (0.08 - 0.04j))
        feet -= tall * 0.22
    _side_on(image, miniature, livery, feet, tall)


def _side_on(image: pygame.Surface, miniature: Miniature, livery: Livery, feet: complex, tall: float) -> None:
    duellist(miniature.figure, livery, tall, "ready", False).draw(image, feet)


def _from_above(
    image: pygame.Surface, miniature: Miniature, livery: Livery, at: complex, across: float, facing: float
) -> None:
    ppi = across / miniature.base
    round_base(livery, miniature.base, ppi).draw(image, at)
    figure(miniature.figure, livery, facing, ppi, mounted=miniature.mounted).draw(image, at)
