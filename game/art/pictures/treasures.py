"""Small things: writings, vessels and charms."""

import numpy as np

from game.art.brush import Colour
from game.art.outlines import box, oval, turn
from game.art.palette import BONE, BRASS, DARK_WOOD, INK, PAPER, WOOD
from game.art.pictures.sketch import BLACK, DARK_RED, FOAM, JADE, RED, SILVER, YELLOW, Draw, Sketch, points


def _script(s: Sketch, top: complex, marks: int, colour: Colour = INK) -> None:
    hands = "-0.8,0 0.9,-0.2 -0.6,1 0.6,1.5", "0.2,-0.2 -0.9,0.9 0.9,0.6 0,1.6", "-0.7,0.1 0.7,0.3 0.1,1.6"
    for row in range(marks):
        s.stroke(top + 2.1j * row + points(hands[(row + round(top.real)) % 3]), [0.55, 0.3, 0.5, 0.1], colour)


def scroll(s: Sketch) -> None:
    with s.at(angle=-10):
        s.plate(box(0, 16, 12), s.cloth)
        s.paint(box(0, 16, 9.8), PAPER)
        for x, marks in ((4.4, 4), (1.6, 3), (-1.2, 4), (-4.2, 2)):
            _script(s, x - 3.9j, marks)
        s.paint(box(-4.2 + 2.8j, 1.8, 1.8), RED)
        for x in (-8, 8):
            s.plate(box(x, 1.2, 15.6), BRASS)
            s.plate(box(x, 2.8, 12.8), s.cloth)


def talisman(s: Sketch) -> None:
    with s.at(angle=10):
        s.shape("-3.6,-10! 3.6,-10! 3,0 4.4,9.6! -2.8,10! -4.2,0", PAPER)
        s.stroke(oval(-6.2j, 2.1), 0.5, RED)
        s.dot(-6.2j, 0.9, RED)
        with s.at(-0.3 - 2.6j, scale=1.7):
            _script(s, 0, 3)
        s.stroke("-2.2,8.8 3.4,8.5", 0.6, RED)


def letter(s: Sketch) -> None:
    with s.at(angle=-18):
        s.plate(box(0, 17, 10.6), PAPER)
        s.plate("-8.5,-5.3 -1,-5.3 -4,5.3 -8.5,5.3", "#e3d5b0")
        _script(s, 6 - 3.8j, 4)
        s.cord("-8.8,0.6 8.8,0.6", 0.7, RED)
        s.cord("-2,5 0.6,0.6 4,-3 4.6,1 0.6,0.6 -3.4,1 -2.8,-3 0.6,0.6 3,5", 0.6, RED)
        s.disc(0.6 + 0.6j, 1.3, DARK_RED)


def gourd(s: Sketch) -> None:
    with s.at(angle=14):
        s.plate(box(-9j, 1.9, 2.4), DARK_WOOD)
        s.twin("0,-8.4! 1.3,-8.4! 1.4,-7 4.4,-5.4 3.8,-1.8 1.8,-0.8 6.6,1.6 6.4,8.6 0,9.6", "#e29a3c")
        s.dot(4.6j, 2.4, PAPER)
        _script(s, 3.8j, 1, RED)
        s.cord("-2.8,-1 0,-0.4 4,-1.2 7.6,-2 7.8,1", 0.8, RED)
    s.tassel(7.3 + 2.8j)


def cup(s: Sketch) -> None:
    s.plate(box(8j, 5.4, 1.8), DARK_WOOD)
    s.twin("0,-1 8,-1! 7.6,5 3.4,8 0,8", BLACK)
    s.disc(-1j, 8, DARK_RED, 2.2)
    s.dot(-0.7j, 6.6, "#8fb653", 1.4)
    s.stroke("-3,1.4 -2,3.4! -3.4,5! -1.4,7.6", 0.4, BRASS)
    for x in (-3.4, 0, 3.4):
        s.cord(x + points("0,-2.6 -1.6,-5 1.6,-7 0,-10"), [0.1, 1.1, 0.1], FOAM)


def lantern(s: Sketch) -> None:
    s.cord(oval(-8j, 2, None, 180, 360), 0.5, BRASS)
    s.twin("0,-7 5.6,-7 7,0 5.6,7 0,7", RED)
    s.dot(0, 4.4, "#f58a3a", 5.4)
    s.dot(0, 2.6, YELLOW, 3.6)
    for y, half in ((-4.6, 5.6), (-2.3, 6.3), (0, 6.6), (2.3, 6.3), (4.6, 5.6)):
        s.stroke(y * 1j + np.array([-half, 0.8j, half]), 0.16, DARK_RED)
    for y in (-7.2, 7.4):
        s.plate(box(y * 1j, 7, 1.7), BLACK)


def bell(s: Sketch) -> None:
    s.cord(oval(-7.6j, 1.8), 1, RED)
    s.twin("0,-7 5,-7 5.6,0 5.8,6 7,8.6! 0,9.2", "#b8903c")
    for y in (0.4j, 6.2j):
        s.cord(y + points("-5.6,0 0,0.6 5.6,0"), 0.8, BRASS)
    for x in (-3.2, -1.1, 1.1, 3.2):
        for y in (-4j, -1.8j):
            s.disc(x + y, 0.55, BRASS)
    s.disc(3.6j, 1.5, BRASS)


def mirror(s: Sketch) -> None:
    s.twin("0,5 4,5 7.6,7 7,9.6! 0,9.6", DARK_RED)
    s.disc(-1j, 8, "#b8903c")
    for at in turn(np.arange(22.5, 360, 22.5)) * 7.1:
        s.dot(at - 1j, 0.4, DARK_WOOD)
    s.disc(-1j, 6.2, SILVER)
    s.stroke("-4.4,1 1.4,-5.8", [0.6, 2, 0.6], "white")
    s.stroke("-2,3 4,-4", [0.2, 0.8, 0.2], "white")


def jewel(s: Sketch) -> None:
    s.shape("-5,-2 -4,-7 3,-7.6 7,-1 5,7 -3.6,9.6! 0.8,5.4 0.6,2 -3,1.6", JADE)
    s.stroke("3.4,-4.4 5,0 3,5", [0.1, 0.9, 0.1], "#c9f5d8")
    s.disc(-0.6 - 3j, 1.3, BLACK)
    s.cord("-9,-8 -5,-9.6 -0.6,-3! 1,-10 6,-10.4", 0.6, RED)


def shard(s: Sketch) -> None:
    for at, angle, scale in ((-2 + 8j, -32, 0.66), (2 + 8j, 30, 0.76), (9j, 0, 1.05)):
        with s.at(at, angle, scale):
            s.plate("-2,0 -3,-13 0,-18 3,-13 2,0", "#9fd6ee")
            s.paint(points("-1.8,-0.2 -2.7,-13 0,-17.4 -0.6,-12.4 -0.4,-0.2"), "white")
            s.paint(points("1.8,-0.2 2.7,-13 1.4,-12.4 0.9,-0.2"), "#5fa4cc")


def beads(s: Sketch) -> None:
    for index, at in enumerate(turn(np.arange(90, 450, 24))):
        s.disc(at.real * 7.2 + at.imag * 6.2j - 2.6j, 1.45, WOOD if index % 5 else JADE)
    s.tassel(5.6j)


def coin(s: Sketch) -> None:
    for at, angle in ((-4 + 0.6j, -24), (3.4 - 0.6j, 14)):
        with s.at(at, angle):
            s.twin("0,-8.4 5,-7.6 5,7.6 0,8.4", BRASS)
            for y in range(-5, 6, 2):
                s.stroke(y * 1j + points("-3.8,0 3.8,0"), 0.18, "#b9862e")
            s.plate(box(0, 2.8, 7.4), BONE)
            _script(s, -2.9j, 3)


def pearl(s: Sketch) -> None:
    s.twin("0,3 7.6,2.6! 8.4,7 4,9 0,9", RED)
    s.disc(-1.4j, 6.4, "#3a3350")
    s.stroke(oval(-1.4j, 5, None, 10, 110), [0.1, 1.1, 0.1], "#8fa8d8")
    s.dot(-2.2 - 3.8j, 1.5, "white", 1.1)


def spyglass(s: Sketch) -> None:
    with s.at(angle=-28):
        for x, height, colour in ((-7, 2.4, BRASS), (-2, 3.6, BRASS), (5, 5, DARK_RED)):
            s.plate(box(x, 8, height), colour)
            s.plate(box(x - 3.6, 1, height + 0.8), BRASS)
        s.disc(9.2, 1.7, BRASS, 3.2)
        s.disc(9.5, 1, "#9fd6ee", 2.3)


TREASURES: tuple[Draw, ...] = (
    *(scroll, talisman, letter, gourd, cup, lantern),
    *(bell, mirror, jewel, shard, beads, coin, pearl, spyglass),
)
