"""Scatters each province with the pictures of its kind, clear of its links, its name and the water."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.vignettes import VARIANTS, vignette
from game.art.campaign.layout import Layout
from game.rules.campaign.board import Land
from game.table.terrain import Terrain


class Crop(NamedTuple):
    """Lengths are in chits. `girth` is the room that one needs, and `share` how much of the room is used."""

    pictures: tuple[str, ...]
    girth: float
    height: float
    spacing: float
    share: float = 1
    wings: float = 0
    """The further room that it needs to each side."""


class _Planted(NamedTuple):
    middle: complex
    crop: Crop
    picture: str
    variant: int

    def foot(self, chit: int) -> complex:
        return self.middle + 0.4j * self.crop.height * chit


_MOUNTAINS, _KNOLLS = (
    Crop(("mountain",), 0.24, 0.75, 0.58, wings=0.16),
    Crop(("knoll",), 0.15, 0.4, 0.42, wings=0.1),
)
_WOODS = Crop(("pine", "cedar") * 5 + ("maple",), 0.15, 0.5, 0.29)
_PADDIES, _GRASS = Crop(("paddies",), 0.22, 0.42, 0.85, wings=0.22), Crop(("grass",), 0.08, 0.12, 0.42, 0.55)
_HAMLETS, _BLOSSOM = Crop(("hamlet",), 0.25, 0.35, 1.1, 0.6), Crop(("sakura",), 0.18, 0.4, 0.6, 0.4)
_BY_KIND: dict[Land, tuple[Crop, ...]] = {
    "plain": (_PADDIES, _GRASS),
    "hills": (_MOUNTAINS, _KNOLLS),
    "forest": (_WOODS,),
    "town": (_HAMLETS, _BLOSSOM, _GRASS),
    "castle": (_HAMLETS._replace(share=0.4), _BLOSSOM._replace(pictures=("maple", "sakura")), _GRASS),
    "sea": (),
}
_BY_TERRAIN = {
    Terrain.HILL: _BY_KIND["hills"],
    Terrain.CLIFF: _BY_KIND["hills"],
    Terrain.WOODS: (_WOODS,),
    Terrain.ROUGH: (_PADDIES, _GRASS),
    Terrain.BUILDING: (_HAMLETS._replace(girth=0.1, spacing=0.5, share=1),),
}
_MOST_TRIES = 3000


def paint_scenery(chart: pygame.Surface, land: Geography) -> None:
    rng, chit = np.random.default_rng(7), land.chit
    taken = [rect for stand in land.layout.stands for rect in (stand.cartouche, stand.picture) if rect]
    kept = shapely.union_all([land.ways, *(shapely.box(*r.topleft, *r.bottomright) for r in taken)])
    planted = [
        each for ground, crops in _beds(land) for each in _plant(ground.difference(kept), crops, chit, rng)
    ]
    sheet = pygame.Surface(chart.size, pygame.SRCALPHA)
    for each in sorted(planted, key=lambda each: each.foot(chit).imag):
        vignette(each.picture, each.variant, chit).draw(sheet, each.foot(chit))
    # Thinned, so that chits stand out from it.
    sheet.set_alpha(205)
    chart.blit(sheet)


def paint_seats(chart: pygame.Surface, land: Geography) -> None:
    """Towns, castles and the pit."""
    for id, province in enumerate(land.layout.board.provinces):
        if province.stronghold:
            vignette(province.kind, 0, land.chit).draw(chart, _foot(land.layout, id))
        if province.pit:
            foot, size = pit_seat(land.layout, id)
            vignette("sealed pit", 0, size).draw(chart, foot)


def pit_seat(layout: Layout, province: int) -> tuple[complex, int]:
    """Where the pit is painted, and how large: small if a town or a castle stands there too."""
    return _foot(layout, province), layout.chit // (1 + layout.board.provinces[province].stronghold)


def _foot(layout: Layout, province: int) -> complex:
    return complex(*layout.stands[province].cartouche.midtop)


def _beds(land: Geography) -> Iterator[tuple[BaseGeometry, tuple[Crop, ...]]]:
    """Terrain that the map's author painted comes before a province's kind. Land in no province is wild."""
    board = land.layout.board
    painted: list[BaseGeometry] = [shapely.Polygon()]
    for terrain, crops in _BY_TERRAIN.items():
        if areas := [land.area_of(region).buffer(0) for region in board.regions if region.terrain is terrain]:
            painted.append(shapely.union_all(areas))
            yield painted[-1].intersection(land.land), crops
    spoken_for = shapely.union_all(painted)
    for province, ground in zip(board.provinces, land.grounds, strict=True):
        yield ground.difference(spoken_for), _BY_KIND[province.kind]
    yield land.land.difference(shapely.union_all([spoken_for, *land.grounds])), (_KNOLLS,)


def _plant(bed: BaseGeometry, crops: Sequence[Crop], chit: int, rng: np.random.Generator) -> list[_Planted]:
    planted: list[_Planted] = []
    for crop in crops:
        room = bed.buffer(-crop.girth * chit, quad_segs=2)
        if not room:
            continue
        left, top, right, bottom = room.bounds
        tries = min(
            _MOST_TRIES, round(14 * (right - left) * (bottom - top) / (crop.spacing * chit) ** 2) + 20
        )
        xs, ys = rng.uniform(left, right, tries), rng.uniform(top, bottom, tries)
        shapely.prepare(room)
        wings = np.array([[-1], [0], [1]]) * crop.wings * chit
        places = (xs + 1j * ys)[shapely.contains_xy(room, xs + wings, ys).all(0)]
        for other in planted:
            places = places[abs(places - other.middle) > 1.15 * (crop.girth + other.crop.girth) * chit]
        while len(places):
            if rng.random() < crop.share:
                picture = crop.pictures[rng.integers(len(crop.pictures))]
                planted.append(_Planted(places[0], crop, picture, int(rng.integers(VARIANTS))))
            places = places[abs(places - places[0]) > crop.spacing * chit]
    return planted
