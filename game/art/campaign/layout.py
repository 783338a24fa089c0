"""Where everything on a campaign map lies, in pixels from the top-left of its painted chart."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

import numpy as np
import pygame
import shapely

from game.art.fonts import Typeface, font
from game.art.outlines import Points, curve
from game.rules.campaign.board import Board, Link, Province
from game.table.terrain import XY

# A chit's side in tiles: the most that looks well, and the least that a crowded map may force.
_LARGEST, _SMALLEST = 2.3, 0.6
# These are in chits.
_PLATE, _LETTERS, _PICTURE = 0.5, 0.345, 1.3
_SHIFTS = sorted((complex(x, y) / 6 for x in range(-5, 6) for y in range(-5, 6)), key=abs)


@dataclass(frozen=True)
class Stand:
    """One province's places. None overlaps another, or a neighbour's."""

    cartouche: pygame.Rect
    """Its name, icons and income. Links meet under its middle."""
    chits: tuple[pygame.Rect, ...]
    """Four squares, in the order in which to fill them."""
    flag: pygame.Rect
    picture: pygame.Rect | None
    """Where the chart shows its town, castle or pit."""

    @property
    def hub(self) -> complex:
        return complex(*self.cartouche.center)

    @property
    def places(self) -> list[pygame.Rect]:
        return [self.cartouche, *self.chits, self.flag, *([self.picture] if self.picture else [])]


@dataclass(frozen=True, eq=False)
class Layout:
    board: Board
    frame: pygame.Rect
    """The part of the chart that the map fills: all of it, unless their shapes differ much."""
    chit: int
    """The side of a chit."""
    stands: tuple[Stand, ...]
    """By province."""

    def trace(self, points: tuple[XY, ...]) -> Points:
        """Where points of the board, in tiles, are painted."""
        return _to_pixels(self.board, self.frame, points)

    @cached_property
    def areas(self) -> tuple[shapely.Polygon, ...]:
        """By province."""
        return tuple(_area(self.board, self.frame, province) for province in self.board.provinces)

    def province_at(self, pixel: tuple[float, float]) -> int | None:
        """The province whose chit places or name are there, or else whose ground is."""
        for id, stand in enumerate(self.stands):
            if any(place.collidepoint(pixel) for place in stand.places):
                return id
        under = [int(id) for id in shapely.intersects_xy(self.areas, *pixel).nonzero()[0]]
        # A sea's outline may enclose an island.
        return min(under, key=lambda id: self.areas[id].area, default=None)

    def route(self, start: int, end: int) -> Points:
        """The painted link from one province's hub to another's, or a straight line if there is none."""
        link = next((link for link in self.board.links if {*link.ends} == {start, end}), None)
        if link is None:
            return np.array([self.stands[start].hub, self.stands[end].hub])
        return self.course(link)[:: 1 if link.ends[0] == start else -1]

    def course(self, link: Link) -> Points:
        a, b = (self.stands[end].hub for end in link.ends)
        if link.bends:
            return curve([a, *self.trace(link.bends), b])
        sway = (b - a) * 0.06j * (-1) ** sum(link.ends)
        return curve([a, a + (b - a) / 3 + sway, b - (b - a) / 3 - sway, b])


@lru_cache(maxsize=8)
def lay_out(board: Board, size: tuple[int, int]) -> Layout:
    """The layout of `paint_chart(board, size)`, with the largest chits that leave every place clear."""
    frame = _frame(board, size)
    tile = min(frame.width / board.width, frame.height / board.height)
    areas = [_area(board, frame, province) for province in board.provinces]
    hubs = _to_pixels(board, frame, tuple(province.centre for province in board.provinces))
    chit = max(4, round(min(_LARGEST * tile, 0.325 * _spacing(hubs))))
    while True:
        stands = [
            _settled(p, hub, area, frame, chit)
            for p, hub, area in zip(board.provinces, hubs, areas, strict=True)
        ]
        if chit <= max(4, _SMALLEST * tile) or not _crowded(stands):
            return Layout(board, frame, chit, tuple(stands))
        chit -= max(1, chit // 24)


def lettering(chit: int) -> Typeface:
    return font("bold", max(4, round(_LETTERS * chit)))


def _frame(board: Board, size: tuple[int, int]) -> pygame.Rect:
    """A map may be stretched by a tenth, which nobody sees, to spare the chart a margin."""
    across, down = size[0] / board.width, size[1] / board.height
    frame = pygame.Rect(
        0, 0, round(min(across, 1.1 * down) * board.width), round(min(down, 1.1 * across) * board.height)
    )
    return frame.move_to(center=(size[0] // 2, size[1] // 2))


def _to_pixels(board: Board, frame: pygame.Rect, points: tuple[XY, ...]) -> Points:
    xy = np.array(points, float) * (frame.width / board.width, frame.height / board.height) + frame.topleft
    traced: Points = xy[:, 0] + 1j * xy[:, 1]
    return traced


def _area(board: Board, frame: pygame.Rect, province: Province) -> shapely.Polygon:
    outline = _to_pixels(board, frame, province.outline)
    return shapely.Polygon(np.column_stack([outline.real, outline.imag]))


def _spacing(hubs: Points) -> float:
    """How far a typical province is from its nearest neighbour."""
    return float(np.median(np.sort(abs(hubs[:, None] - hubs), axis=1)[:, 1]))


def _stand(province: Province, hub: complex, chit: int) -> Stand:
    gap, high = max(1, chit // 24), max(2, round(_PLATE * chit))
    badges = province.has_terrain + (province.kind == "castle") + (province.income > 0)
    wide = lettering(chit).size(province.name)[0] + round(high * (0.8 * badges + 0.65))
    plate = pygame.Rect(0, 0, wide, high).move_to(center=(round(hub.real), round(hub.imag)))
    square, banner = pygame.Rect(0, 0, chit, chit), pygame.Rect(0, 0, round(0.45 * chit), chit)
    above, below, middle = plate.top - gap, plate.bottom + gap, plate.centerx
    lower = square.move_to(topright=(middle - gap, below)), square.move_to(topleft=(middle + gap, below))
    picture, apart = None, gap
    if province.stronghold or province.pit:
        side = round(_PICTURE * chit)
        picture = pygame.Rect(0, 0, side, side).move_to(midbottom=plate.midtop)
        apart = side // 2 + 1
    upper = (
        square.move_to(bottomright=(middle - apart, above)),
        square.move_to(bottomleft=(middle + apart, above)),
    )
    flag = banner.move_to(topright=(lower[0].left - gap, below))
    return Stand(plate, (*lower, *upper), flag, picture)


def _settled(province: Province, hub: complex, area: shapely.Polygon, frame: pygame.Rect, chit: int) -> Stand:
    """Nudged to where least of it lies outside its province, and none off the map."""
    places = _stand(province, hub, chit).places
    corners = np.array(
        [complex(*at) for p in places for at in (p.topleft, p.topright, p.bottomleft, p.bottomright)]
    )
    shifts = np.array(_SHIFTS) * chit
    tried = shifts[:, None] + corners
    shapely.prepare(area)
    outside = ~shapely.contains_xy(area, tried.real, tried.imag)
    stand = _stand(province, hub + shifts[np.argmin(outside.sum(1) + 2.5 * abs(shifts) / chit)], chit)
    bounds = stand.cartouche.unionall(stand.places)
    within = bounds.clamp(frame.inflate(-chit // 4, -chit // 4))
    return _stand(province, stand.hub + complex(*within.topleft) - complex(*bounds.topleft), chit)


def _crowded(stands: list[Stand]) -> bool:
    places = [stand.places for stand in stands]
    bounds = [own[0].unionall(own) for own in places]
    return any(
        place.collidelist(places[b]) >= 0
        for a, b in combinations(range(len(stands)), 2)
        if bounds[a].colliderect(bounds[b])
        for place in places[a]
    )
