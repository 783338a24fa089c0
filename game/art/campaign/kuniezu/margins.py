"""The map's key and its title, each painted only if there is room for it along the top or the bottom."""

from collections.abc import Iterator

import pygame
import shapely

from game.art.campaign.kuniezu.cartouches import plaque
from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.routes import ferry, paint_ways
from game.art.fonts import font
from game.art.palette import DULL_GOLD, GOLD, INK, LACQUER, PALE_GOLD, PAPER
from game.art.sculpt import Sprite, centred, pixels
from game.rules.campaign.board import Way

_WAYS: dict[Way, str] = {"road": "Road", "river": "River", "sea": "Sea"}
_Label = tuple[Sprite, tuple[int, int]]
"""A picture whose origin is its top-left corner, and its size without its shadow."""


def paint_margins(chart: pygame.Surface, land: Geography) -> None:
    chit, stands = land.chit, land.layout.stands
    within = land.layout.frame.inflate(-0.2 * chit, -0.2 * chit)
    taken = [place for stand in stands for place in stand.places]
    shapely.prepare(land.ways)
    for (sprite, size), corner in ((_key(land), within.bottomleft), (_title(land), within.topright)):
        for rect in _spots(size, within, complex(*corner), max(4, chit // 4)):
            box = shapely.box(*rect.topleft, *rect.bottomright)
            clear = rect.collidelist(taken) < 0 and not land.ways.intersects(box)
            # Over a coast or a border it would hide the shape of the map.
            if clear and shapely.intersects(land.grounds, box).sum() <= 1:
                sprite.draw(chart, complex(*rect.topleft))
                taken.append(rect)
                break


def _spots(size: tuple[int, int], within: pygame.Rect, near: complex, step: int) -> Iterator[pygame.Rect]:
    right, bottom = within.right - size[0], within.bottom - size[1]
    spots = [(x, y) for x in (*range(within.left, right, step), right) for y in (within.top, bottom)]
    rects = (pygame.Rect(spot, size) for spot in sorted(spots, key=lambda spot: abs(complex(*spot) - near)))
    return filter(within.contains, rects)


def _title(land: Geography) -> _Label:
    chit, name = land.chit, "".join(filter(str.isprintable, land.layout.board.name[:40]))
    words = font("title", round(0.44 * chit)).render(name, True, PALE_GOLD)
    size = words.width + round(0.6 * chit), round(0.76 * chit)
    sprite = plaque(size, LACQUER, GOLD, 0.05 * chit, 0.04 * chit)
    centred(words).draw(sprite.image, complex(*size) / 2 - sprite.corner)
    return sprite, size


def _key(land: Geography) -> _Label:
    chit, used = land.chit, {link.way for link in land.layout.board.links}
    pen, sample, gap = font("text", max(4, round(0.3 * chit))), 0.72 * chit, 0.14 * chit
    labels = {way: pen.render(text, True, INK) for way, text in _WAYS.items() if way in used}
    size = round(gap + sum(sample + label.width + 2.5 * gap for label in labels.values())), round(0.5 * chit)
    sprite = plaque(size, PAPER, DULL_GOLD, 0.05 * chit, 0.03 * chit)
    at = complex(1.3 * gap, size[1] / 2) - sprite.corner
    for way, label in labels.items():
        paint_ways(sprite.image, way, [shapely.LineString(pixels([at, at + sample]))], chit)
        if way == "river":
            ferry(round(0.7 * chit)).draw(sprite.image, at + sample / 2)
        centred(label).draw(sprite.image, at + sample + gap + label.width / 2)
        at += sample + label.width + 2.5 * gap
    return sprite, size
