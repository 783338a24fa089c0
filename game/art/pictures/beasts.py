"""Creatures, real and otherwise."""

from itertools import pairwise

import numpy as np

from game.art.outlines import SIDES, curve, flip, turn
from game.art.palette import BONE, BRASS, INK, STRAW
from game.art.pictures.sketch import BLACK, DARK_RED, GREEN, RED, YELLOW, Draw, Sketch, points, spiral


def horse(s: Sketch) -> None:
    s.shape("1,-8 -4,-9 -7,-7! -5,-6.4 -9.6,-3.6! -7,-3 -11,1! -8.4,1 -11,6! -8.6,5.4 -9.4,9! -3,4", BLACK)
    s.shape("2.4,-6! 3,-10.4! 0.4,-7.4", BONE)
    s.shape("0,-7.4 3.4,-6.6 6,-2.6 10,2 9,4.6 6.4,4.6 4,2 1,1.4! 1.4,5 4,9.6! -8,9.6! -7,1 -4,-5.4", BONE)
    s.shape("-1.2,-6! -0.6,-10.6! 1.4,-7 0.6,-5.4", BONE)
    s.stroke("1.2,1.4 -0.8,0 -0.6,-2.4", [0.35, 0.1], INK)
    s.stroke("2.2,-3.4 3.2,-3.4 3.9,-2.5", [0.3, 1.1, 0.3], INK)
    s.dot(8.5 + 2.1j, 0.45, INK)
    for strap in ("7.4,-0.9 5.2,3.2", "-0.6,-5.4 1.4,-1 6,1.8", "6,1.8 3,7 -6.8,4"):
        s.cord(strap, 0.7, RED)
    s.disc(6 + 1.8j, 0.8, BRASS)


def wyrm(s: Sketch) -> None:
    body = curve(points("1,-4.6 -6,-6 -8.6,0 -2,2.4 5,2 6,7.6 -2,8.6 -9,6.6"))
    for at, ahead in zip(body[3:-6:3], body[4:-5:3], strict=True):
        way = (ahead - at) / abs(ahead - at)
        s.plate(at + way * points("-1.2,0 0.8,3 1.2,0"), RED)
    s.cord(body, [3.4, 4, 3.8, 3, 0.3], GREEN)
    s.stroke(body + 0.6j, [1, 1.3, 1.2, 0.9, 0], STRAW)
    s.cord("1.6,-6.4 0,-9 -3.6,-10.4", [1.2, 0.8, 0.1], BRASS)
    s.shape("1,-7.4 -3,-8! -1.4,-6 -3.6,-4! -1.2,-3.6 -1.6,-1! 2,-2.4", RED)
    s.shape("1,-4! 8.6,-1.4! 7,-0.4 1.4,-2", BONE)
    s.shape("-0.4,-6.6 3,-8 5,-6.2 8.6,-7 10,-4.6 8,-3.6 3.6,-3.6 0,-2", GREEN)
    s.disc(3.2 - 5.8j, 0.9, YELLOW)
    s.dot(3.4 - 5.8j, 0.4, INK)
    s.cord("8.4,-5.4 7,-9 10,-10.4", [0.5, 0.1], BRASS)


def wing(s: Sketch) -> None:
    for reach, colour in ((1, BONE), (0.62, BRASS), (0.34, RED)):
        for step in range(7):
            with s.at(-7 + 6j - step * (0.1 + 0.9j), 100 - step * 11.5, reach * (0.66 + step * 0.065)):
                s.twin("0,-18! 2,-14 1.7,-5 0.4,1", colour)


def bird(s: Sketch) -> None:
    for at, angle in ((1 + 0j, -62), (-1.4 + 1j, 118)):
        for step in range(6):
            with s.at(at, angle + (40 - step * 11) * (1 if angle < 0 else -1) + 40, 0.36 + step * 0.04):
                s.twin("0,-18! 2.6,-14 2.2,-5 0.6,1", BLACK if step < 2 else BONE)
    s.cord("-3,2.6 -10,7", 0.4, BLACK)
    s.cord("-3,3 -9,8.6", 0.4, BLACK)
    s.cord("-5.6,4.2 -1,1.6 3,-0.6 4,-3.6 7,-4.4", [0.6, 4.4, 3, 1.1, 1.2], BONE)
    s.plate("7.4,-5.1 11,-5 7.6,-3.9", BRASS)
    s.disc(6.9 - 4.5j, 1.1, BONE)
    s.dot(6.8 - 5.1j, 0.6, RED)


def snake(s: Sketch) -> None:
    body = curve(points("3,-6.4 -3,-8 -5,-2.6 4,0 8,5 1,8.6 -8,7 -6,2.6 0,4.6"))
    s.cord(body, [2.4, 3, 3.4, 3.2, 2.4, 0.2], GREEN)
    for at in body[6:-12:3]:
        s.paint(at + points("0,-0.8 0.7,0 0,0.8 -0.7,0"), YELLOW)
    s.cord("7,-5.4 9,-4.6 10.4,-5.4", [0.5, 0.2], RED)
    s.shape("1,-7.8 4.4,-8.8 8.4,-5.8 6.4,-4.4 1.6,-4.6", GREEN)
    s.dot(4.8 - 6.8j, 0.7, YELLOW)
    s.dot(4.8 - 6.8j, 0.22, INK, 0.6)


def centipede(s: Sketch) -> None:
    spine = curve(points("-8,8 -9,0 -2,2 4,5 7,0 3,-3 4,-7"))[::3]
    for at, ahead in pairwise(spine):
        with s.at(at, float(np.degrees(np.angle(ahead - at))) + 90):
            for side in SIDES:
                s.cord(flip(points("1,0 2.8,-0.4 3.6,0.9"), side), [0.7, 0.2], BRASS)
    for at in spine:
        s.disc(at, 1.7, DARK_RED)
    with s.at(spine[-1], 15):
        s.pair("0.6,-1! 2.8,-2 0.8,-4.2! 1.6,-2.2", BONE)
        s.disc(0, 2, RED)


def sting(s: Sketch) -> None:
    for at, radius in zip(
        points("-3,7.4 -6,3.8 -6.8,-0.6 -5.2,-4.6 -1.8,-7"), (3.1, 2.9, 2.7, 2.4, 2.2), strict=True
    ):
        s.disc(at, radius, DARK_RED)
        s.dot(at - 0.7 - 0.7j, radius * 0.35, RED)
    s.shape("-0.4,-8 4,-9.4 8,-5 6.6,1.6! 5.6,-3.4 1,-3.6", BLACK)
    with s.at(6.6 + 5j, scale=0.24):
        s.twin("0,-10! 1.6,-5 6,1 5,8 0,9", "#a6e05a")


def mane(s: Sketch) -> None:
    for at in turn(np.arange(0, 360, 30)) * 7:
        s.disc(at, 2.7, "#b4571f")
        s.stroke(spiral(at, 1.9, 0, 1.5), 0.35, BRASS)
    s.pair("3,-5 6,-7 6,-2.6", BRASS)
    s.twin("0,-6 5,-5.4 5.8,1 3.4,6.4 0,7", BRASS)
    s.twin("0,2 3.4,2.6 2.4,5.6 0,5.8", DARK_RED)
    s.pair("1.2,3! 2.5,3! 1.8,5.2!", BONE)
    s.pair("0,0.6! 3,0 4,3 1,3.4 0,2.4!", BONE)
    s.twin("0,-0.4 1.7,-0.4! 0,1.7!", BLACK)
    s.pair("1.2,-1.4! 2.4,-3 4.2,-3! 3.6,-1.2", BONE)
    s.strokes("0.8,-1.8 2.2,-3.2 4.6,-3.6", [0.4, 0.9, 0.2], INK)
    for side in SIDES:
        s.dot(side * 2.7 - 2j, 0.55, INK)


def butterfly(s: Sketch) -> None:
    with s.at(angle=15):
        s.pair("0,0! 7,0.6 7.4,6 5.4,9.6! 4.4,7 1,6", RED)
        s.pair("0,0! 3,-7 10,-8.6 9,-1 5,1.4", BONE)
        for side in SIDES:
            s.dot(side * 6 - 4j, 1.9, s.cloth)
            s.dot(side * 6 - 4j, 0.8, BRASS)
            s.dot(side * 4.2 + 4j, 1.1, BRASS)
        s.strokes("0,-3 0.8,-7 2.4,-8.4", 0.3, INK)
        s.disc(0.6j, 0.9, BLACK, 4.4)


BEASTS: tuple[Draw, ...] = horse, wyrm, bird, snake, centipede, sting, mane, wing, butterfly
