"""Weapons, which are drawn pointing up, and the engines of a small war."""

import numpy as np

from game.art.outlines import box, curve, oval, turn
from game.art.palette import BONE, BRASS, DARK_WOOD, STEEL, STRAW, WOOD
from game.art.pictures.sketch import BLACK, DARK_RED, GREY, RED, SILVER, YELLOW, Draw, Sketch, points


def _hilt(s: Sketch, top: float, bottom: float, wrap: str) -> None:
    s.plate(box((top + bottom) * 0.5j, 1.8, bottom - top), wrap)
    for y in np.arange(top + 1.1, bottom - 0.5, 1.2):
        s.paint(y * 1j + points("0,-0.45 0.55,0 0,0.45 -0.55,0"), BONE)
    s.plate(box(bottom * 1j, 2, 0.8), BRASS)
    s.plate(box((top - 0.8) * 1j, 1.9, 1.1), BRASS)
    s.disc(top * 1j, 2.3, BRASS, 0.65)


def katana(s: Sketch) -> None:
    s.shape("0.85,5! 0.8,-3 -0.1,-10.5 -1.9,-13! -1.5,-9 -0.9,-3 -0.85,5!", SILVER)
    s.stroke("0.35,5 0.3,-3 -0.5,-10 -1.6,-12.5", [0.8, 0.8, 0.8, 0.7, 0.1], STEEL)
    _hilt(s, 5.4, 11.6, BLACK)


def no_dachi(s: Sketch) -> None:
    s.shape("1.2,4! 1.3,-4 0.4,-12 -2.2,-14.5! -1.6,-10 -1.1,-4 -1.1,4!", SILVER)
    s.stroke("0.6,4 0.7,-4 -0.2,-11.6 -1.8,-14", [1, 1, 1, 0.9, 0.1], STEEL)
    s.stroke("-0.5,3 -0.5,-4 -0.9,-9", 0.3, GREY)
    s.cord("0,12.6 2.5,13.5 3.6,11 4.6,9.5", 0.5, RED)
    with s.at(4.6 + 9.5j, -45):
        s.tassel(0)
    _hilt(s, 4, 12.6, DARK_RED)


def dagger(s: Sketch) -> None:
    with s.at(-1j, scale=1.35):
        s.shape("1,2! 1.1,-4 -0.9,-7! -0.9,2!", SILVER)
        s.stroke("0.5,2 0.55,-3.8 -0.7,-6.5", [0.9, 0.9, 0.8, 0.1], STEEL)
        _hilt(s, 2.4, 7, DARK_RED)


def _shaft(s: Sketch, top: float, colour: str) -> None:
    s.plate(box((top + 13) * 0.5j, 1.1, 13 - top), colour)
    for y in (top + 0.4, top + 3.2, top + 4.4, 12.6):
        s.plate(box(y * 1j, 1.45, 0.7), BRASS)


def yari(s: Sketch) -> None:
    _shaft(s, -4.5, BLACK)
    s.twin("0,-4.6 1.5,-4 2.2,-1.2! 1,-1.9! 0,-1!", RED)
    s.pair("0,-5! 2.6,-5.2 3.9,-8! 2.2,-6.4 0,-6.6!", SILVER)
    s.twin("0,-14! 1.5,-10.5 0.9,-6.5 0.7,-4.5!", SILVER)
    s.dab("0,-13.4! 0,-5! -0.6,-6.5 -1.2,-10.4", STEEL)


def naginata(s: Sketch) -> None:
    _shaft(s, -3.4, DARK_RED)
    s.shape("0.8,-3.6! 1.5,-8 1.1,-12 -2.6,-14! -0.9,-10.5 -0.8,-3.6!", SILVER)
    s.stroke("0.3,-4 0.9,-8 0.5,-11.6 -2,-13.6", [0.6, 1, 1, 0.1], STEEL)
    s.disc(-3.5j, 1.7, BRASS, 0.55)


def club(s: Sketch) -> None:
    s.cord(oval(11.6j, 1.3), 0.55, BRASS)
    s.plate(box(7j, 1.5, 7), RED)
    for y in np.arange(-10.0, 2, 2.4):
        s.pair(y * 1j - y / 14 + points("1,-0.8! 1,0.8! 3.1,0!"), SILVER)
    s.twin("0,-12.4 2.5,-12 2.2,-8 1.2,4!", BLACK)
    for y in np.arange(-10.0, 2, 2.4):
        s.disc(y * 1j, 0.6, BRASS)
    s.plate(box(4j, 2.8, 0.9), BRASS)


def hammer(s: Sketch) -> None:
    _shaft(s, -5, DARK_WOOD)
    s.twin("0,-11 5,-10.6! 5,-4.8! 0,-4.4", GREY)
    s.pair("3.6,-11.1! 5.4,-11.1! 5.4,-4.3! 3.6,-4.3!", BRASS)
    s.disc(-7.7j, 1.5, BRASS)


def axe(s: Sketch) -> None:
    _shaft(s, -12, DARK_RED)
    s.shape("1.8,-10! -2,-9.6 -5.6,-12! -7.8,-7.5 -5.6,-2! -2.4,-6 1.8,-6.4!", GREY)
    s.stroke("-5.4,-11.4 -7,-7.4 -5.4,-2.8", [0.2, 1.3, 1.3, 0.2], STEEL)


def staff(s: Sketch) -> None:
    _shaft(s, -5, WOOD)
    for at in points("-3.2,-6.4 3.2,-6.4 -2,-4.8 2,-4.8"):
        s.cord(oval(at, 1.3), 0.45, SILVER)
    s.cord("0,-5 -3.6,-6.5 -3.4,-11 0,-12 3.4,-11 3.6,-6.5 0,-5", 0.8, BRASS)
    s.twin("0,-14! 1,-12 0.3,-10 1,-8 0.5,-5!", BRASS)


def bow(s: Sketch) -> None:
    s.cord("2.2,-12.4 2.2,12.4", 0.3, BONE)
    s.cord("2.8,-13 1,-11 -3,-6 -2,1 -2,4 -2.4,7 1,11 2.8,13", [0.6, 1.3, 1.4, 1.3, 0.6], DARK_RED)
    for at, angle in ((-1.6 - 7.2j, 25), (-2.1 + 1.8j, 0), (-2.1 + 3j, 0), (-1.2 + 8.2j, -30)):
        with s.at(at, angle):
            s.plate(box(0, 1.7, 1), STRAW)
    with s.at(-2.4 + 0.6j, -90, 0.55):
        arrow(s)


def arrow(s: Sketch) -> None:
    s.pair("0,4.6! 2,6.6! 2,11.6! 0,10.2!", BONE)
    s.strokes("0.2,7.2 1.9,8.8", 1.1, RED)
    s.plate(box(1.5j, 0.7, 21), STRAW)
    s.twin("0,-13! 1.9,-8! 0.4,-8.8!", SILVER)


def shuriken(s: Sketch) -> None:
    for quarter in range(4):
        with s.at(angle=90 * quarter + 15):
            s.plate("0,-10 2.6,-2.6 0,0 -2.6,-2.6", GREY)
            s.paint(points("0,-9.4 0,0 -2.3,-2.6"), STEEL)
    s.disc(0, 2.2, BRASS)
    s.disc(0, 1.1, BLACK)


def caltrop(s: Sketch) -> None:
    for angle, length in ((0, 1), (118, 1), (242, 1), (165, 0.62)):
        with s.at(1.5j, angle, length):
            s.plate("0,-10.5 2,-1 0,1 -2,-1", GREY)
            s.paint(points("0,-9.8 0,0.4 -1.6,-1"), SILVER)


def bomb(s: Sketch) -> None:
    s.cord("1,-3 2,-7 5,-5.5 6.4,-7.6", 0.8, STRAW)
    s.plate(6.6 - 7.8j + turn(np.arange(0, 360, 22.5)) * np.tile([2.8, 1], 8), YELLOW)
    s.disc(2j, 6.6, BLACK)
    s.cord("-6.4,1 -3,4 3,4 6.4,1", 1.3, RED)
    s.cord("1,-4.6 -2.6,-1 -2.6,5 0,8.5", 1.3, RED)


def stakes(s: Sketch) -> None:
    for x, angle in ((-6.0, -14), (-2, -4), (2, 5), (6, 15)):
        with s.at(x + 1j, angle):
            s.plate("-1.2,8 -1.2,-5.5 0,-10 1.2,-5.5 1.2,8", WOOD)
            s.paint(points("-1,-5.5 0,-9.4 1,-5.5"), BONE)
    s.cord("-9.5,3.6 9.5,3", 1.6, DARK_WOOD)
    for x in (-5.4, -1.8, 1.8, 5.4):
        s.stroke(x + points("-1,2.2 1,4.4"), 0.5, STRAW)
        s.stroke(x + points("1,2.2 -1,4.4"), 0.5, STRAW)


def shield(s: Sketch) -> None:
    s.plate("-5.4,-9 5.4,-9 6,9 -6,9", WOOD)
    s.strokes("1.9,-8.8 2,8.8", 0.2, DARK_WOOD)
    for y in (-6.6j, -4.2j):
        s.paint(box(y, 10.8, 1.4), BLACK)
    s.disc(2.4j, 3.2, s.cloth)
    for at in (3 + 0j, 1.5 + 5.5j):
        with s.at(at + 3.6 - 1.7j, 245, 0.42):
            arrow(s)


def chain(s: Sketch) -> None:
    with s.at(angle=-35):
        for x in (-7.6, 0.0, 7.6):
            s.cord(oval(x, 3, 2), 1.1, SILVER)
        for x in (-3.8, 3.8):
            s.disc(x, 2.7, GREY, 0.8)


def needle(s: Sketch) -> None:
    s.twin("0,-13! 0.7,-3 0.8,7!", STEEL)
    s.disc(7.6j, 1.8, RED)
    s.disc(10.4j, 1.1, BRASS)


def rope(s: Sketch) -> None:
    loop = oval(1 - 3j, 7.6, 5, 140, 500)
    for path in (curve(points("-4.8,0.2 -9,5 -2,9 3,4.6 9,8")), loop):
        s.cord(path, 1.6, STRAW)
        for at in path[1:-1:2]:
            s.stroke([at - 0.4 - 0.5j, at + 0.4 + 0.5j], 0.22, DARK_WOOD)
    s.disc(-4.8 + 0.2j, 1.7, WOOD)


ARMS: tuple[Draw, ...] = (
    *(katana, no_dachi, dagger, yari, naginata, club, hammer, axe, staff, bow, arrow),
    *(shuriken, caltrop, bomb, stakes, shield, chain, needle, rope),
)
