"""A few of a unit's figures, drawn up on a patch of grass."""

from functools import lru_cache

from pygame import FRect

from game.art.figures import figure
from game.art.livery import Livery
from game.art.sculpt import Sprite
from game.ui.canvas import Canvas
from game.ui.play.sheets import Card
from game.ui.table.sprites import merged

_GRASS = "#b3b87c"
_MOST_FILES, _MOST_RANKS = 4, 2
_TRIAL_PPI, _LEAST_INCHES = 24, 1.5


def draw_parade(canvas: Canvas, rect: FRect, card: Card, models: int) -> None:
    canvas.box(rect, _GRASS, radius=2)
    shown = min(models, _MOST_FILES * (1 if card.mounted else _MOST_RANKS))
    size = canvas.pixels(rect.inflate(-12, -10)).size
    canvas.sprite(_fitted(card.figure, card.livery, card.mounted, card.base, shown, size), rect.center)


@lru_cache(32)
def _fitted(
    kind: str, livery: Livery, mounted: bool, base: float, models: int, size: tuple[int, int]
) -> Sprite:
    """Weapons reach beyond the base, so a small trial is measured first."""

    def drawn_up(ppi: float) -> Sprite:
        ranks = -(-models // _MOST_FILES)
        files, spacing = -(-models // ranks), complex(1.0 if mounted else base, base) * ppi
        # A giant is told by its face, and anyone else by his weapon.
        sprite = figure(kind, livery, 0 if base < 2 else 180, ppi, mounted=mounted)
        places = (divmod(model, files) for model in range(models))
        return merged([(sprite, complex(file * spacing.real, rank * spacing.imag)) for rank, file in places])

    width, depth = (pixels / _TRIAL_PPI for pixels in drawn_up(_TRIAL_PPI).image.size)
    image = drawn_up(min(size[0] / width, size[1] / max(depth, _LEAST_INCHES))).image
    return Sprite(image, -complex(*image.size) / 2)
