"""What is worn, and the body that wears it."""

import numpy as np

from game.art.brush import Colour
from game.art.outlines import SIDES, box, flip
from game.art.palette import BONE, BRASS, DARK_WOOD, INK, SKIN, STRAW
from game.art.pictures.sketch import BLACK, BLUE, DARK_RED, RED, YELLOW, Draw, Sketch, points, spiral

_CREASE = "#a5683f"


def _lames(s: Sketch, top: complex, width: float, flare: float, count: int, colour: Colour) -> None:
    for row in reversed(range(count)):
        half, at = (width + flare * row) / 2, top + 1.7j * row
        s.plate(at + np.array([-half, half, half + flare / 2 + 1.9j, -half - flare / 2 + 1.9j]), colour)
        for x in np.linspace(-half, half, round(width / 1.4) + 2)[1:-1]:
            s.paint(box(at + x + 1.05j, 0.4, 1), BRASS)


def helmet(s: Sketch) -> None:
    _lames(s, 1j, 11, 2.2, 4, s.cloth)
    s.twin("0,1 4,1! 3.6,7 0,9.6", BLACK)
    s.strokes("0.9,4.6 3,3.9", [0.3, 0.9, 0.3], BONE)
    s.twin("0,-5.4 5.4,-4.6 5.8,1.8! 0,1", BLACK)
    s.twin("0,0 5.6,0.6! 5,2.4! 0,3.2", DARK_RED)
    s.pair("5,-0.4! 8.4,-1.4! 8,3 5.4,3.4!", RED)
    s.pair("0,0.6! 4,-2 4.4,-7 7.4,-10! 4.4,-9.4! 3.6,-10.6! 2.4,-7 2.2,-3 0,-1.4!", BRASS)
    s.disc(-0.6j, 1.5, RED)


def armour(s: Sketch) -> None:
    for side in SIDES:
        with s.at(side * 6.6 - 7j, -side * 18):
            _lames(s, 0, 4, 0.1, 4, s.cloth)
        with s.at(side * 4.2 + 3.4j, -side * 18):
            _lames(s, 0, 3.4, 0.4, 3, s.cloth)
    _lames(s, 4j, 4.2, 0.4, 3, s.cloth)
    s.twin("0,-5.6 2,-6 2.4,-8.8! 4.6,-8.2! 4.4,-4 5.4,-2 4.4,4! 0,4", BLACK)
    _lames(s, -2j, 9.4, -0.4, 3, s.cloth)
    s.disc(-4j, 1.3, BRASS)
    s.cord("-4.8,3.6 0,4.2 4.8,3.6", 1.2, BONE)


def _teeth(s: Sketch, y: float, half: float) -> None:
    s.twin(y * 1j + points(f"0,-1 {half},-1.8! {half - 0.6},1.4 0,1.8"), INK)
    for x in np.arange(-half + 1.5, half - 1.2, 1.0):
        s.paint(box(x + (y - 0.4) * 1j, 0.8, 1.1), BONE)


def mempo(s: Sketch) -> None:
    _lames(s, 4j, 8, 1.8, 3, BLACK)
    s.twin("0,-8! 1.6,-7 2.6,-4 6,-4.6 8,-7.4! 7.6,0 4,5 0,7", RED)
    _teeth(s, 2, 4)
    s.pair("0,-1.4! 3,-2 6.6,0 8.6,-1! 6.4,2 3,0 0,0!", BONE)
    s.twin("0,-7.6 1,-6 1.4,-3.6 2.8,-2 0,-1", RED)


def oni(s: Sketch) -> None:
    s.twin("0,-8 5,-8 9,-4! 7.4,-3 10,1! 7.6,1 8.6,6! 0,5", BLACK)
    s.pair("2.4,-5! 4.6,-7 5.4,-11! 7.4,-7 5.4,-3.4!", BONE)
    s.twin("0,-6.6 5.4,-6 6.4,0 5.6,6 2.4,9 0,9.2", RED)
    s.pair("1,-0.6! 2.6,-2.6 5,-2.6! 4.4,0.4", YELLOW)
    s.strokes("0.6,-1.2 2.6,-3.2 5.6,-3.8", [0.6, 1.5, 0.3], INK)
    for side in SIDES:
        s.dot(side * 3 - 1.1j, 0.65, INK)
    _teeth(s, 5.2, 4.2)
    s.pair("2.2,6.6! 3.6,6.2! 4,4 3.4,2.4! 2.8,4.4", BONE)
    s.twin("0,-0.6 0.9,0.4 2.4,2.4 0,3.2", DARK_RED)


def mask(s: Sketch) -> None:
    for side in SIDES:
        s.cord(flip(points("5,-1 9,-2 7,2 8.2,4"), side), 0.55, RED)
        s.tassel(side * 8.2 + 4j)
    s.twin("0,-9.4 5.4,-8.4 6.4,0 4.4,7.6 0,9.6", BONE)
    for side in SIDES:
        s.dab(flip(points("0,-9.3! 4.8,-8.2 6.2,-3 6,1! 4.6,-5 0,-7.6!"), side), BLACK)
        s.dot(side * 2.5 - 4.6j, 1, "#8b8078", 0.55)
    s.strokes("1.3,-0.6 2.8,-1.3 4.5,-0.7", [0.2, 0.95, 0.2], INK)
    s.stroke("-1,2.6 0,3.3 1,2.6", 0.3, _CREASE)
    s.stroke("-2,5.2 0,6 2,5.2", [0.2, 1.5, 0.2], RED)


def hat(s: Sketch) -> None:
    s.cord("-5,2 -3,7 0,7.4 3,7 5,2", 0.6, BONE)
    s.cord("-1.6,10 0,7.2 1.8,9.6", 0.6, BONE)
    s.twin("0,-6.6! 4,-2.6 10.4,1.6! 5,4.2 0,4.2", STRAW)
    s.strokes("0,-6 6.4,3.2", 0.2, _CREASE)
    s.strokes("0,-6 2.4,4", 0.2, _CREASE)
    s.stroke("-7.8,0.2 -4,2.2 4,2.2 7.8,0.2", 1, s.cloth)


def hood(s: Sketch) -> None:
    s.shape("5,-4! 8,-7 11,-5! 8,-4.6 7,-3! 10.4,-0.6! 7,-1", RED)
    s.twin("0,-9.4 6,-8.4 6.4,1 4,5 9,7 9.4,9.6! 0,9.6", "#3a3850")
    s.twin("0,-2.2 4.8,-3! 4.6,0.6 0,0.4", SKIN)
    s.cord("-6,-4.2 0,-3.6 6,-4.2", 1.6, RED)
    s.strokes("1,-0.8 2.4,-1.2 3.9,-1.6", [0.3, 1, 0.2], INK)
    s.stroke("-4.4,3 0,6.4 4.4,3", [0.1, 0.4, 0.1], INK)


def cloak(s: Sketch) -> None:
    s.twin("0,3 3,3 5.4,9.6! 0,8.4", s.cloth)
    for half, colour in ((8.4, s.cloth), (6, BONE), (3.6, s.cloth), (1.2, BONE)):
        s.disc(-1.6j, half, colour, 7.4)
    s.disc(-9j, 1.2, BRASS)
    s.cord("-3,5.6 0,6.4 3,5.6", 1, BRASS)


def sandal(s: Sketch) -> None:
    for at, angle in ((-3.8 + 1j, -8), (3.8 - 1j, 12)):
        with s.at(at, angle):
            s.twin("0,-8.4 3.4,-7.4 3.2,-1 2.4,3 2.8,7.4 0,8.2", STRAW)
            for y in range(-6, 7, 2):
                s.stroke(y * 1j + points("-2.3,0 0,0.3 2.3,0"), 0.2, _CREASE)
            s.cord("-3,1.4 -2.2,-3 0,-5.4! 2.2,-3 3,1.4", 1, RED)


def fist(s: Sketch) -> None:
    s.twin("0,-4 5.6,-4 6,2 3.4,5.4 3.6,9!", SKIN)
    for x, top in ((4.5, -6), (1.6, -7.4), (-1.4, -8), (-4.3, -7.4)):
        s.shape(
            x + np.array([-1.6, 1.6, 1.6, 1.5, -1.5, -1.6]) + 1j * np.array([top, top, -3, 0, 0, -3]), SKIN
        )
    s.shape("-7,-2.4 -3,-1.8 1.6,-1.6 1.6,1.4 -2.4,1.4 -3,4.6 -6.4,3", SKIN)
    for y in (6.4j, 8.4j):
        s.cord(y + points("-4,0 0,0.6 4,0"), 1.9, s.cloth)


def palm(s: Sketch) -> None:
    for root, angle, length in (
        (3.3, 14, 0.78),
        (1.2, 4, 1),
        (-1, -3, 1.08),
        (-3.1, -10, 0.98),
        (-3 + 5j, -52, 0.85),
    ):
        with s.at(root, angle):
            s.twin(np.array([0, 1.1, 1.1, 1.2]) + 1j * length * np.array([-9.4, -9.2, -6, 2]), SKIN)
    s.shape("-4.4,-1.4! 0,-2.2 4.5,-1! 4.6,5 3,7.4 3,9! -3,9! -3,7.4 -4.6,5", SKIN)
    s.stroke(spiral(2.6j, 2.5, 0, 1.8), 0.55, RED)
    s.cord("-3.6,8.6 0,9.2 3.6,8.6", 1.9, s.cloth)


def eye(s: Sketch) -> None:
    s.shape("-10,1! -4,-5 4,-5 10,0! 4,5.6 -4,5.6", BONE)
    s.disc(0.2j, 4, BRASS)
    s.dot(0.2j, 2.1, INK)
    s.dot(-1.2 - 1.1j, 0.8, "white")
    s.cord("-10.4,1.4 -4,-4.8 4,-4.8 10.6,0", [0.3, 1.5, 1.5, 0.3], BLACK)
    s.cord("-8,-4.4 -2,-8.4 5,-7.6 10,-5.4", [0.2, 1.6, 1, 0.2], RED)


def skull(s: Sketch) -> None:
    s.twin("0,3 4.6,3 4.2,8.4 0,9.6", BONE)
    s.twin("0,-9.4 7,-8.4 7.4,-1 6,1 6.8,3.4 3.6,4 3.4,6.4! 0,6.6", BONE)
    for side in SIDES:
        s.dab(flip(points("1,-0.6 1.6,-2.6 5.4,-3 5.4,1 2,1.4"), side), INK)
        s.dot(side * 3.2 - 0.6j, 0.6, RED)
    s.dab("0,1! 1.3,3.8 0,3.4! -1.3,3.8", INK)
    for x in np.arange(-2.4, 2.5, 1.2):
        s.stroke([x + 4.9j, x + 7.8j], 0.25, INK)
    s.stroke("2,-9 1.2,-7! 2.6,-6! 1.8,-4.4", [0.4, 0.1], INK)


def claw(s: Sketch) -> None:
    s.cord("0,10 0,5 0,1", [5, 4.4, 8], "#6d8a4a")
    for root, angle in ((-2.6 + 4j, -62), (3 + 2j, 32), (-2 + 1j, -22), (0.8 + 0.6j, 5)):
        with s.at(root, angle):
            s.cord("0.6,-5 0.6,-8 -1.4,-10.4", [2, 1.4, 0], BONE)
            s.cord("0,1 -0.4,-3 0.7,-6", [2.8, 2.6, 2.2], "#6d8a4a")
    s.cord("-3,8.4 0,9 3,8.4", 1.8, BRASS)


def tattoo(s: Sketch) -> None:
    s.disc(-7j, 2.7, SKIN, 3)
    s.twin("0,-5 2,-5 3,-3.8 8,-3.4 9.6,2 9.6,8! 7,8! 6.2,1.6! 4.4,8! 0,8", SKIN)
    s.stroke(spiral(1.4j, 4.4, -60, 2.2), [0.3, 1.3, 1, 0.5], BLUE)
    s.dot(1.4j, 0.9, RED)
    for side in SIDES:
        s.stroke(flip(spiral(7 - 0.6j, 1.7, 90, 1.6), side), 0.55, BLUE)
    s.strokes("7.2,4.4 9.3,4.4", 0.9, RED)
    s.cord("-5,8.4 0,9 5,8.4", 2, s.cloth)


def tracks(s: Sketch) -> None:
    for at in points("-6.4,4.6 1,4 -0.6,-3.6 6.6,-4.6"):
        with s.at(at, 45):
            s.twin("0,-3.4 2.8,-3 3.2,1 1.9,3! 0.9,2.6! 1.7,0.4 1.2,-1.6 0,-1.8", DARK_WOOD)


def drop(s: Sketch) -> None:
    for at, scale in ((0j, 1), (-7 + 5j, 0.3), (7 - 2j, 0.36)):
        with s.at(at, scale=scale):
            s.twin("0,-10! 1.6,-5 6,1 5,8 0,9", RED)
            s.stroke("-2.4,0 -3.8,3 -2.4,6", [0.1, 1, 0.1], "#ffb9a0")


DRESS: tuple[Draw, ...] = (
    *(helmet, armour, mempo, oni, mask, hat, hood, cloak, sandal),
    *(fist, palm, eye, skull, claw, tattoo, tracks, drop),
)
