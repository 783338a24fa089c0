"""Links. A road is a red line, a river crossing blue dashes with a ferry, and a sea lane white dots."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
import shapely

from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.inking import along, fill, lines_in, paces, stroke_all
from game.art.outlines import SIDES, box, curve, oval, ribbon, turn
from game.art.palette import BRASS, INK, LINEN, PAPER, VERMILION, WOOD
from game.art.pictures.sketch import Sketch
from game.art.sculpt import Model, Sprite, pixels
from game.rules.campaign.board import Way

_FERRY_BLUE, _NAVY, _NAVAL_DIE = "#175a9c", "#16303f", "#b4dcea"


def paint_routes(chart: pygame.Surface, land: Geography) -> None:
    links = list(zip(land.layout.board.links, land.courses, strict=True))
    for way in ("sea", "river", "road"):
        paint_ways(chart, way, [course for link, course in links if link.way == way], land.chit)
    for link, course in links:
        wet = lines_in(course.intersection(land.water))
        if link.way == "road":
            for span in wet:
                _bridge(span, land.chit).draw(chart)
        elif link.way == "river":
            crossing = max(wet, key=shapely.length, default=course)
            ferry(land.chit).draw(chart, along(crossing, np.array([crossing.length / 2]))[0])


def paint_ways(surface: pygame.Surface, way: Way, courses: Sequence[shapely.LineString], chit: int) -> None:
    if way != "sea":
        verges = shapely.GeometryCollection([course.buffer(0.068 * chit, quad_segs=2) for course in courses])
        fill(surface, verges, PAPER, 0.9)
    if way == "road":
        stroke_all(surface, shapely.MultiLineString(list(courses)), 0.06 * chit, VERMILION, 1)
    elif way == "river":
        ends = np.array([-0.075, 0.075]) * chit
        dashes = [pixels(at + ends * turn(heading)) for c in courses for at, heading in paces(c, 0.25 * chit)]
        fill(surface, shapely.MultiLineString(dashes).buffer(0.04 * chit, cap_style="flat"), _FERRY_BLUE)
    else:
        dots = shapely.MultiPoint([(at.real, at.imag) for c in courses for at, _ in paces(c, 0.22 * chit)])
        fill(surface, dots.buffer(0.072 * chit, quad_segs=4), _NAVY, 0.9)
        fill(surface, dots.buffer(0.045 * chit, quad_segs=4), LINEN)


@lru_cache(maxsize=4)
def ferry(chit: int) -> Sprite:
    """On a roundel the colour of the naval die, which an attack across it rolls."""
    s = Sketch(PAPER)
    s.disc(0, 5.2, _FERRY_BLUE)
    s.dot(0, 4.4, _NAVAL_DIE)
    s.dab("-4,-0.4! 0,0.6 4,-0.8! 2.4,2! -2.6,2!", INK)
    s.stroke("-0.6,0.8 -0.6,-1.8", 1.2, INK)
    s.dab("-2.3,-1.7! -0.6,-3.3! 1.1,-1.7!", INK)
    s.stroke("2.2,-2.8 0.9,0.8", 0.5, INK)
    s.stroke("-2.6,3 -1.3,2.6 0,3.2 1.3,2.6 2.6,3", 0.6, _FERRY_BLUE)
    return s.flat(chit / 20, ink=0.2, oversample=4)


def _bridge(span: shapely.LineString, chit: int) -> Sprite:
    a, b = along(span, np.array([0, span.length]))
    half, model = abs(b - a) / chit / 2 + 0.13, Model()
    with model.at((a + b) / 2, np.angle(b - a, True), chit):
        rails = [curve([-half + 0.15j * side, 0.1j * side, half + 0.15j * side]) for side in SIDES]
        model.solid([*rails[0], *rails[1][::-1]], WOOD, 0)
        for x in np.arange(-half + 0.08, half - 0.04, 0.1):
            model.paint(box(x, 0.018, 0.24), "#7a5230")
        for rail in rails:
            model.solid(ribbon(rail, 0.06), VERMILION, 0)
            for end in rail[0], rail[-1]:
                model.solid(oval(end, 0.045), BRASS, 0)
    return model.render(1, shadow=0.04 * chit, relief=0, ink=0.012 * chit)
