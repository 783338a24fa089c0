"""The things of a general's camp."""

import numpy as np

from game.art.brush import Colour
from game.art.crests import crest as paint_crest
from game.art.outlines import SIDES, box, oval, turn
from game.art.palette import BONE, BRASS, DARK_WOOD, INK, PAPER, STRAW, WOOD
from game.art.pictures.sketch import BLACK, DARK_RED, GREY, PINK, RED, Draw, Sketch, points


def _tomoe(s: Sketch, centre: complex, radius: float, colour: Colour) -> None:
    for third in range(3):
        with s.at(centre, 120 * third, radius):
            s.dot(0.42, 0.3, colour)
            along = np.linspace(0, 1, 24)
            s.stroke((0.42 + 0.5 * along**0.7) * turn(150 * along), [0.6, 0.3, 0.14, 0], colour)


def _device(s: Sketch, centre: complex, radius: float) -> None:
    if s.faction:
        paint_crest(s, s.faction, centre, radius, s.faction.mark)
    else:
        _tomoe(s, centre, radius, PAPER)


def fan(s: Sketch) -> None:
    for angle in range(-60, 61, 15):
        with s.at(6j, angle):
            s.cord("0,1.6 0,-7", 0.7, BLACK)
    s.plate(np.concatenate([oval(6j, 12, None, -152, -28), oval(6j, 5, None, -28, -152)]), BRASS)
    s.dot(-2.5j, 2.8, RED)
    for angle in range(-137, -30, 16):
        s.stroke(6j + turn(angle) * np.array([5.2, 11.8]), 0.14, DARK_WOOD)
    s.tassel(6j)


def gunbai(s: Sketch) -> None:
    with s.at(angle=20):
        leaf = points("0,-9.4 6,-10 7.4,-5 4.8,-2.6 7,0.4 5,4 0,3.6")
        s.twin(leaf, BLACK)
        s.twin((leaf + 3j) * 0.86 - 3j, BRASS)
        s.dot(-3j, 3.2, RED)
        s.cord("0,-10 0,10", [0.9, 1, 1.5], BLACK)
        s.cord("0,9.6 3,10.6 4,6 6.4,5", 0.5, RED)
    s.tassel(4.3 + 6.8j)


def drum(s: Sketch) -> None:
    for side in SIDES:
        s.cord([side * 7 + 9.6j, -side * 2 + 1j], 1.4, BLACK)
        s.cord([side * 9 - 9j, side * 3 - 3j], [1.4, 0.9], WOOD)
    s.disc(0, 7.6, DARK_RED)
    s.disc(0, 6, "#f0dfb2")
    for at in turn(np.arange(0, 360, 20)) * 6.8:
        s.dot(at, 0.35, BRASS)
    _tomoe(s, 0, 4.8, BLACK)


def conch(s: Sketch) -> None:
    s.tassel(-1 + 5j)
    with s.at(angle=-25):
        s.plate("-11,-1 -8,-0.6 -8,0.6 -11,1", BRASS)
        for x, height in ((-7.4, 1.5), (-5.4, 2.6), (-2.6, 4)):
            s.disc(x, 2, STRAW, height)
        s.shape("-2.4,-5 3,-6.4 10.4,-1! 5,6.4 -2.4,5", BONE)
        for x in (-0.6, 1.8):
            s.stroke(x + points("0,-5 -1.2,0 0,5"), [0.2, 0.9, 0.2], RED)
        s.shape("4,-3.6 9.6,-1! 5,4.6 3,1", PINK)


def banner(s: Sketch) -> None:
    s.shape("-4,-8.6! 5,-8.6! 4,-3 6.4,3 5.4,8! 1,7 -3.4,8! -4,2", s.faction.flag if s.faction else s.cloth)
    _device(s, 0.4 - 3.6j, 3.3)
    for y in (2.6j, 4.8j):
        s.stroke(y + points("-3.6,0.3 1,-0.5 5.7,0.3"), 1.1, s.faction.mark if s.faction else PAPER)
    s.cord("-4.4,-10 -4.4,11", 0.9, BLACK)
    s.cord("-5.4,-8.8 5.8,-8.8", 0.7, BLACK)
    s.disc(-4.4 - 10.2j, 0.8, BRASS)


def crest(s: Sketch) -> None:
    s.disc(0, 8.6, BRASS)
    s.disc(0, 7.6, s.faction.flag if s.faction else s.cloth)
    _device(s, 0, 6)


def tower(s: Sketch) -> None:
    s.twin("0,4! 6.4,4! 7,7 9,9.6! 0,9.6!", GREY)
    s.stroke("-7,6.8 7,6.8", 0.2, INK)
    for y, scale in ((1.4j, 1), (-3j, 0.76), (-6.6j, 0.54)):
        with s.at(y, scale=scale):
            s.plate(box(1j, 11, 4), PAPER)
            for x in (-3, 0, 3):
                s.paint(box(x + 1.5j, 1.1, 1.5), INK)
            s.twin("0,-3.6! 4,-3.6! 6,-1.4 9.4,-1.8! 7.6,0.2 0,0", "#3f5666")
    s.pair("1.2,-8.5! 2.2,-8.5! 2.8,-9.6 1.6,-10.4!", BRASS)


def torii(s: Sketch) -> None:
    s.pair("3.8,-6! 5.4,-6! 6.4,9! 4.4,9!", RED)
    s.pair("4.1,7! 6.5,7! 6.7,9.4! 4.1,9.4!", BLACK)
    s.plate(box(-2j, 16, 1.4), RED)
    s.plate(box(-4j, 1.8, 3), BRASS)
    s.cord("-8.6,-6.4 0,-5.2 8.6,-6.4", 1.5, RED)
    s.cord("-10,-8.2 -4,-6.8 4,-6.8 10,-8.2", 1.4, BLACK)


def go(s: Sketch) -> None:
    with s.at(angle=-12):
        s.plate(box(0.5 + 0.8j, 15.4, 15.4), DARK_WOOD)
        s.plate(box(0, 15.4, 15.4), STRAW)
        for line in (-5.7, -1.9, 1.9, 5.7):
            s.paint(box(line, 0.2, 14), INK)
            s.paint(box(line * 1j, 14, 0.2), INK)
        for at in points("-1.9,-5.7 -5.7,-1.9 1.9,-1.9 5.7,5.7"):
            s.disc(at, 1.7, BLACK)
        for at in points("-1.9,-1.9 1.9,1.9 -5.7,5.7"):
            s.disc(at, 1.7, "white")


def saddle(s: Sketch) -> None:
    s.shape("-7,-2! 7,-2! 7.6,5.4 0,6 -7.6,5.4", s.cloth)
    s.stroke("-6,-1 -6.2,4.4 0,4.8 6.2,4.4 6,-1", 0.4, BRASS)
    s.cord("0,-1 0,7", 1.2, DARK_WOOD)
    s.cord("0,6 2.4,7 2,9.6 -4,9.4", [0.8, 1.8, 0.9], BRASS)
    s.shape("-9,-7! -6.4,-6.6 -4,-3.4 3.4,-3.4 5,-8.4 8,-8 7,0.6! 0,-0.4 -6.4,0.6!", BLACK)
    s.stroke("-8,-6.4 -4.6,-2.4 4,-2.4 6,-7.6", 0.45, BRASS)
    for side in SIDES:
        s.tassel(side * 8.2 + 0.6j)


REGALIA: tuple[Draw, ...] = fan, gunbai, drum, conch, banner, crest, tower, torii, go, saddle
