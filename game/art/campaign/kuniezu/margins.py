"""The map's title, its key and bars of gold mist, each painted only where the map leaves room."""

from collections.abc import Iterator

import numpy as np
import pygame
import shapely

from game.art.campaign.kuniezu.cartouches import coin, plaque
from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.routes import ferry, paint_ways
from game.art.fonts import font
from game.art.lacquer import cloud
from game.art.palette import DULL_GOLD, GOLD, INK, LACQUER, PALE_GOLD, PAPER
from game.art.sculpt import Sprite, centred
from game.rules.campaign.board import Way

_WAYS: dict[Way, str] = {"road": "Road", "river": "River crossing", "sea": "Sea lane"}


def paint_margins(chart: pygame.Surface, land: Geography) -> None:
    frame, chit = land.layout.frame, land.chit
    places = [place for stand in land.layout.stands for place in stand.places]
    busy = shapely.union_all([land.ways, *(shapely.box(*p.topleft, *p.bottomright) for p in places)])
    shapely.prepare(busy)
    placed: list[pygame.Rect] = []
    inset = frame.inflate(-0.3 * chit, -0.3 * chit)
    wanted = [
        (*_key(land), inset, inset.bottomleft),
        (*_title(land.layout.board.name, chit), inset, inset.topright),
    ]
    beyond = frame.inflate(chit, 0.3 * chit)
    wanted += [(*_mist(chit, seed), beyond, corner) for seed, corner in enumerate(_corners(beyond))]
    for sprite, size, within, near in wanted:
        for rect in _round_the_edge(size, within, near, chit):
            room = rect.inflate(0.16 * chit, 0.16 * chit)
            box = shapely.box(*room.topleft, *room.bottomright)
            if room.collidelist(placed) >= 0 or busy.intersects(box):
                continue
            # Over a coast or a border it would hide the shape of the map.
            if shapely.intersects(land.grounds, box).sum() <= 1:
                sprite.draw(chart, complex(*rect.topleft))
                placed.append(rect)
                break


def _corners(rect: pygame.Rect) -> list[tuple[int, int]]:
    return [rect.topleft, rect.bottomright, rect.topright, rect.bottomleft]


def _round_the_edge(
    size: tuple[int, int], within: pygame.Rect, near: tuple[int, int], chit: int
) -> Iterator[pygame.Rect]:
    right, bottom, step = within.right - size[0], within.bottom - size[1], max(4, chit // 3)
    if right < within.left or bottom < within.top:
        return
    spots = [(x, y) for x in (*range(within.left, right, step), right) for y in (within.top, bottom)]
    for spot in sorted(spots, key=lambda spot: np.hypot(spot[0] - near[0], spot[1] - near[1])):
        yield pygame.Rect(spot, size)


def _title(name: str, chit: int) -> tuple[Sprite, tuple[int, int]]:
    words = font("title", round(0.44 * chit)).render(
        "".join(filter(str.isprintable, name[:40])), True, PALE_GOLD
    )
    size = words.width + round(0.6 * chit), round(0.76 * chit)
    sprite = plaque(size, LACQUER, GOLD, 0.05 * chit, 0.04 * chit)
    centred(words).draw(sprite.image, complex(*size) / 2 - sprite.corner)
    return sprite, size


def _key(land: Geography) -> tuple[Sprite, tuple[int, int]]:
    chit, used = land.chit, {link.way for link in land.layout.board.links}
    ways = [way for way in _WAYS if way in used]
    pen, row = font("text", max(4, round(0.29 * chit))), 0.36 * chit
    labels = [pen.render(text, True, INK) for text in (*map(_WAYS.get, ways), "Koku a season")]
    size = max(label.width for label in labels) + round(1.3 * chit), round(row * len(labels) + 0.2 * chit)
    sprite = plaque(size, PAPER, DULL_GOLD, 0.05 * chit, 0.03 * chit)
    middles = [0.6 * chit + 1j * (0.1 * chit + row * (n + 0.5)) - sprite.corner for n in range(len(labels))]
    for label, at in zip(labels, middles, strict=True):
        centred(label).draw(sprite.image, at + 0.55 * chit + label.width / 2)
    for way, at in zip(ways, middles, strict=False):
        sample = shapely.LineString([(at.real + side * 0.44 * chit, at.imag) for side in (-1, 1)])
        paint_ways(sprite.image, way, [sample], chit)
        if way == "river":
            ferry(round(0.75 * chit)).draw(sprite.image, at)
    coin(1, round(0.34 * chit)).draw(sprite.image, middles[-1])
    return sprite, size


def _mist(chit: int, seed: int) -> tuple[Sprite, tuple[int, int]]:
    size, scale = (round(3 * chit), round(0.78 * chit)), max(0.2, chit / 80)
    margin = round(0.3 * chit)
    image = pygame.Surface((size[0] + 2 * margin, size[1] + 2 * margin), pygame.SRCALPHA)
    bars = [(1.5 + 0.2j, 3.0), (1.5 + 0.45 * (-1) ** seed + 0.58j, 1.7)]
    for at, length in bars[::-1]:
        # The longer bar lies against the map's edge.
        at = complex(at.real, 0.78 - at.imag) if seed % 2 else at
        cloud(length * chit, 0.44 * chit, scale, seed).draw(image, at * chit + complex(margin, margin))
    return Sprite(image, -complex(margin, margin)), size
