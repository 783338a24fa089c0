"""Scatters each province with the pictures of its kind, clear of its links, its name and the water."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.vignettes import VARIANTS, vignette
from game.rules.campaign.board import Land
from game.table.terrain import Terrain


class Crop(NamedTuple):
    """Lengths are in chits. `girth` is the room that one needs, and `share` how much of the room is used."""

    pictures: tuple[str, ...]
    girth: float
    height: float
    spacing: float
    share: float = 1


class _Planted(NamedTuple):
    middle: complex
    crop: Crop
    picture: str
    variant: int

    def foot(self, chit: int) -> complex:
        return self.middle + 0.4j * self.crop.height * chit


_MOUNTAINS, _KNOLLS = Crop(("mountain",), 0.27, 0.75, 0.62), Crop(("knoll",), 0.17, 0.4, 0.44)
_WOODS = Crop(("pine", "cedar") * 5 + ("maple",), 0.13, 0.5, 0.27)
_PADDIES, _GRASS = Crop(("paddies",), 0.3, 0.2, 0.85, 0.7), Crop(("grass",), 0.08, 0.12, 0.42, 0.55)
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
    Terrain.ROUGH: (_PADDIES._replace(share=1), _GRASS),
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
    for each in sorted(planted, key=lambda each: each.foot(chit).imag):
        vignette(each.picture, each.variant, chit).draw(chart, each.foot(chit))


def paint_seats(chart: pygame.Surface, land: Geography) -> None:
    """Towns, castles and the pit."""
    for province, stand in zip(land.layout.board.provinces, land.layout.stands, strict=True):
        if stand.picture:
            foot = complex(*stand.picture.midbottom)
            if province.stronghold:
                vignette(province.kind, 0, land.chit).draw(chart, foot)
            if province.pit:
                size = land.chit // 2 if province.stronghold else land.chit
                vignette("pit", 0, size).draw(chart, foot)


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
        tries = min(_MOST_TRIES, round(7 * (right - left) * (bottom - top) / (crop.spacing * chit) ** 2) + 20)
        xs, ys = rng.uniform(left, right, tries), rng.uniform(top, bottom, tries)
        shapely.prepare(room)
        places = (xs + 1j * ys)[shapely.contains_xy(room, xs, ys)]
        for other in planted:
            places = places[abs(places - other.middle) > 1.15 * (crop.girth + other.crop.girth) * chit]
        while len(places):
            if rng.random() < crop.share:
                picture = crop.pictures[rng.integers(len(crop.pictures))]
                planted.append(_Planted(places[0], crop, picture, int(rng.integers(VARIANTS))))
            places = places[abs(places - places[0]) > crop.spacing * chit]
    return planted
