"""The catalogue's illustrations, which are painted as they come into view."""

from collections import OrderedDict

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.art.brush import mix
from game.art.campaign.chits import chit
from game.art.livery import Livery, liveries
from game.art.outlines import oval
from game.art.palette import GOLD, PAPER
from game.art.pictures import picture
from game.rules.factions import Faction, Stroke
from game.ui.canvas import Canvas
from game.ui.catalogue.entries import Look
from game.ui.catalogue.portraits import pose
from game.ui.widgets import WELL

_RING = Stroke(tuple((float(p.real), float(p.imag)) for p in oval(0, 0.62, None, 110, 440)), (0.4, 0.3, 0.06))
UNSWORN = Faction("", "Any faction", "#8a6a48", "#43301f", GOLD, "#5c4630", PAPER, "#6b4a30", (_RING,))
"""The colours of what belongs to no faction."""
_HAZE = "#7d8a8c"
_PAINTED_A_FRAME = 2
_KEPT_PIXELS = 24_000_000
_Key = tuple[Look, Faction, tuple[int, int], bool]


def livery_of(faction: Faction) -> Livery:
    return liveries(faction, faction)[0]


class Plates:
    def __init__(self) -> None:
        self._kept: OrderedDict[_Key, pygame.Surface] = OrderedDict()
        self._pixels = 0
        self.begin_frame()

    def begin_frame(self) -> None:
        self._budget, self.waiting = _PAINTED_A_FRAME, 0

    def draw(self, canvas: Canvas, rect: FRect, look: Look, faction: Faction, whole: bool = False) -> None:
        pixels = canvas.pixels(rect)
        key = look, faction, pixels.size, whole
        if key not in self._kept and self._budget:
            self._budget -= 1
            self._keep(key, _painted(*key))
        if key in self._kept:
            self._kept.move_to_end(key)
            canvas.surface.blit(self._kept[key], pixels)
        else:
            self.waiting += 1
            canvas.box(rect, WELL, radius=0)

    def _keep(self, key: _Key, image: pygame.Surface) -> None:
        self._kept[key] = image
        self._pixels += image.width * image.height
        while self._pixels > _KEPT_PIXELS:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height


def _painted(look: Look, faction: Faction, size: tuple[int, int], whole: bool) -> pygame.Surface:
    if not (look.miniatures or look.chit):
        return picture(look.picture, size, None if faction is UNSWORN else faction, look.element)
    # Figures would be lost against scenery of their own colour.
    faded = replace(faction, armour=mix(faction.armour, _HAZE, 0.55).hex[:7])
    image = picture(look.picture, size, faded).copy()
    if look.chit:
        side = round(min(size[0] * 0.4, size[1] * 0.66))
        for veteran, across in (False, 0.27), (True, 0.73):
            chit(look.chit, livery_of(faction), side, veteran).draw(
                image, complex(size[0] * across, size[1] / 2)
            )
    else:
        pose(image, look.miniatures, livery_of(faction), whole)
    return image
