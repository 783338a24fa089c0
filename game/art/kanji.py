"""The few kanji that the game shows, as brush strokes."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour
from game.art.outlines import curve, ribbon
from game.art.sculpt import pixels

# How hard the brush presses along each kind of stroke.
_PRESSURE = {
    "across": (1.05, 0.75, 0.7, 0.8, 1.1),
    "down": (1.25, 1.0, 0.95, 1.0, 1.05),
    "hang": (1.25, 1.05, 1.05, 0.95, 0.3),
    "sweep": (1.3, 1.05, 1.0, 0.7, 0.12),
    "press": (0.4, 0.7, 1.0, 1.35, 1.65, 0.15),
    "dot": (0.4, 1.1, 1.5),
    "flick": (1.25, 0.8, 0.12),
    "bend": (1.15, 0.9, 0.95, 1.05, 1.2),
}

# For each character, the brush's width and its strokes in writing order, on a grid of 100 by 100.
_CHARACTERS = {
    "地": (
        7.2,
        "across 7,41 34,36; down 21,14 21,70; flick 6,76 20,71 38,61; across 34,50 83,33;"
        "bend 83,33 82,52 78,64; flick 78,64 69,59; hang 64,9 64,68;"
        "bend 47,24 46,70 46,87 66,88 91,86; flick 91,86 93,68",
    ),
    "水": (
        8.4,
        "down 50,8 51,50 50,90; flick 50,90 35,81; across 10,39 36,35; sweep 36,35 28,60 6,79;"
        "sweep 83,24 74,36 59,47; press 54,34 66,60 82,74 97,79",
    ),
    "火": (
        9.0,
        "dot 19,31 22,42 27,50; sweep 81,27 75,39 63,50; sweep 49,9 50,50 40,76 8,92;"
        "press 50,46 60,70 78,85 96,90",
    ),
    "風": (
        6.4,
        "sweep 21,14 22,55 18,76 5,93; across 22,15 76,11; bend 76,11 74,50 79,80 92,91; flick 92,91 95,73;"
        "sweep 63,25 50,30 31,33; down 32,44 34,62; across 32,44 64,42; down 64,42 62,60; across 34,61 62,59;"
        "down 48,31 48,79; across 27,83 48,80 66,75; dot 62,68 67,76 70,84",
    ),
    "空": (
        7.4,
        "dot 48,5 50,11 51,17; dot 16,22 15,31 12,39; across 16,24 88,21; flick 88,21 79,37;"
        "sweep 41,33 35,46 16,57; bend 58,32 57,46 62,51 81,49; across 26,65 74,63; down 50,65 50,87;"
        "across 10,90 50,87 91,88",
    ),
    "備": (
        6.0,
        "sweep 27,7 20,32 4,54; down 19,35 19,93; across 36,22 90,19; down 51,8 52,34; down 75,6 73,33;"
        "across 32,37 96,34; sweep 39,38 39,68 27,91; down 52,50 52,92; across 52,50 87,48; down 87,48 87,93;"
        "flick 87,93 78,89; across 53,63 86,62; across 53,76 86,75; hang 69,50 69,91",
    ),
    "軍": (
        6.4,
        "dot 14,11 13,20 11,27; across 14,12 89,9; flick 89,9 82,25; across 25,29 76,27; down 26,41 28,67;"
        "across 26,41 75,39; down 75,39 73,66; across 28,54 73,52; across 28,66 73,65;"
        "across 7,80 50,77 94,78; hang 50,18 50,98",
    ),
    "配": (
        6.0,
        "across 5,15 53,12; down 10,35 11,90; across 10,35 49,33; down 49,33 48,90; sweep 23,15 24,46 14,60;"
        "bend 36,15 35,48 37,55 47,54; across 12,69 47,68; across 12,86 47,85; across 60,18 88,15;"
        "down 88,15 86,46; across 64,48 86,46; bend 63,48 62,76 63,89 77,89 93,87; flick 93,87 95,70",
    ),
    "誉": (
        6.0,
        "dot 23,9 27,14 30,20; dot 45,5 48,11 50,17; sweep 75,6 70,15 62,24; across 7,29 50,26 93,27;"
        "sweep 36,29 24,48 4,62; press 63,28 74,44 86,54 98,58; across 41,41 59,40; across 27,53 73,52;"
        "across 34,64 66,63; down 30,76 32,94; across 30,76 71,75; down 71,75 69,93; across 32,92 69,91",
    ),
    "勝": (
        5.8,
        "sweep 13,13 14,55 12,76 3,93; across 13,13 33,11; down 33,11 33,91; flick 33,91 23,85;"
        "across 15,36 32,35; across 14,58 32,57; dot 46,10 49,16 52,21; sweep 87,8 83,16 76,24;"
        "across 45,30 89,28; across 41,44 95,42; sweep 67,5 64,38 54,54 39,66; press 73,44 81,55 90,62 99,65;"
        "across 49,69 83,67; bend 83,67 82,82 78,93; flick 78,93 68,88; sweep 65,56 62,80 42,95",
    ),
    "陣": (
        6.2,
        "hang 11,12 11,97; across 11,13 33,11; sweep 33,11 28,26 21,38; bend 22,37 35,52 34,67 27,68;"
        "flick 27,68 18,64; across 41,21 91,18; down 46,35 47,64; across 46,35 87,33; down 87,33 85,63;"
        "across 48,49 85,48; across 48,63 85,62; across 36,79 66,76 96,77; hang 66,5 66,98",
    ),
}


def kanji(character: str, size_px: int, colour: Colour) -> pygame.Surface:
    return _brushed(character, max(1, size_px), tuple(pygame.Color(colour)))


@lru_cache(maxsize=128)
def _brushed(character: str, size: int, colour: tuple[int, ...]) -> pygame.Surface:
    weight, strokes = _CHARACTERS[character]
    side = size * (4 if size < 100 else 2)
    paper = pygame.Surface((side, side), pygame.SRCALPHA)
    paper.fill((*colour[:3], 0))
    for stroke in strokes.split(";"):
        _stroke(paper, stroke, weight, pygame.Color(*colour))
    return pygame.transform.smoothscale(paper, (size, size))


def _stroke(paper: pygame.Surface, stroke: str, weight: float, colour: pygame.Color) -> None:
    kind, *pairs = stroke.split()
    scale = paper.width / 104
    corners = [complex(*map(float, pair.split(","))) + 2 + 2j for pair in pairs]
    path = (curve(corners) if len(corners) > 2 else np.linspace(corners[0], corners[1], 12)) * scale
    widths = np.array(_PRESSURE[kind]) * weight * scale
    pygame.draw.polygon(paper, colour, pixels(ribbon(path, widths)))
    for end in (0, -1):
        # The brush is held at a slant, so it lands and lifts as a tilted drop.
        drop = curve([-1 - 0.9j, 0.5 - 0.75j, 0.85 + 0.7j, -0.55 + 0.7j], closed=True)
        pygame.draw.polygon(paper, colour, pixels(path[end] + drop * widths[end] * 0.74))
