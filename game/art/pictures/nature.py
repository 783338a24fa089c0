"""What grows and stands, and the forces that may surround a subject."""

import numpy as np

from game.art.outlines import oval, turn
from game.art.palette import BONE, BRASS, DARK_WOOD, PINE, STRAW
from game.art.pictures.sketch import (
    BLUE,
    FOAM,
    GREEN,
    GREY,
    PINK,
    RED,
    SILVER,
    YELLOW,
    Draw,
    Sketch,
    points,
    spiral,
)


def rock(s: Sketch) -> None:
    for at, scale in ((0j, 1), (-7 + 6j, 0.36), (7.4 + 6.4j, 0.3)):
        with s.at(at, scale=scale):
            s.plate("-7,8 -8,0 -4.6,-7 1,-9 6,-5 8,2 6.4,8", "#8b8574")
            s.paint(points("-7.6,0 -4.4,-6.7 1,-8.6 2,-3.6 -2.6,0.6"), "#bdb59b")
            s.paint(points("2,-3.6 5.8,-4.8 7.7,2 6.2,7.7 1,7.7 3,2"), "#625d56")


def peak(s: Sketch) -> None:
    s.twin("0,-7.6! 2.2,-7.8! 5,0 11.4,7! 0,7!", "#4a6288")
    s.shape("-2.2,-7.8! 2.2,-7.8! 4.6,-1.4! 2.4,-3! 1.4,-0.4! -0.2,-3! -1.8,-0.8! -2.6,-3! -4.6,-1.4!", FOAM)
    for at in points("-8.6,7 8.4,7 -5,6 4.6,6.6 -0.4,7.2"):
        s.disc(at, 2.8, FOAM, 2)


def pine(s: Sketch) -> None:
    s.cord("0,3 4,1 6,1", [1.4, 0.8], DARK_WOOD)
    s.cord("-1,9.6 -3,5 2.4,0 -2,-3 0,-7", [3.4, 2.2, 1.6, 1], DARK_WOOD)
    for at in points("-5,-1.6 5.6,1 0.6,-6"):
        with s.at(at):
            s.twin("0,-3.6 2.2,-3 2.6,-1.8! 4.6,-1.6 5.4,1! 0,1.2", PINE)
            for angle in range(-165, 0, 25):
                s.stroke(0.6j + turn(angle) * np.array([1, 3.2]), 0.25, "#86b06a")


def blossom(s: Sketch) -> None:
    for at, scale in ((6.6 + 6j, 0.4), (-1 - 1j, 0.92)):
        for fifth in range(5):
            with s.at(at, 72 * fifth, scale):
                s.twin("0,-7.6! 1.4,-9.4! 4.6,-6 2.4,-1.6 0,0", PINK)
                s.stroke("0,0 0,-4", 0.3, RED)
                s.dot(-4.2j, 0.5, RED)
        s.disc(at, 1.3 * scale, BRASS)


def lotus(s: Sketch) -> None:
    s.disc(6.4j, 9.6, GREEN, 2.2)
    for angle in (-76, 76, -50, 50, -25, 25, 0):
        with s.at(5.6j, angle, 1 - abs(angle) / 260):
            s.twin("0,-14! 4,-8.6 3,-2 0,0", PINK)
            s.stroke("0,-12.6 0,-6", [0.1, 1.2, 0.1], "#e2738c")


def herb(s: Sketch) -> None:
    for root in ("0,4 -3,6 -6,9", "0,4 3,7 6.4,8", "0,0 0.6,5 -1,10"):
        s.cord(root, [2.8, 2, 0.1], STRAW)
    for angle in (-75, 75, -38, 38, 0):
        with s.at(-0.4j, angle):
            s.twin("0,-9.6! 2.6,-6 0.4,-2 0.3,0", GREEN)
            s.stroke("0,-8 0,-1", 0.2, "#b5d98a")
    for at in points("-1,-1.6 1,-1.6 0,-0.2"):
        s.disc(at, 1, RED)


def flame(s: Sketch) -> None:
    tongues = points(
        "0,10 -8,8 -9.6,1 -7,-4.6! -6.4,-0.6 -4.4,0! -5.6,-5 0,-7.6 0.6,-11! 4,-7 2.6,-3 4.4,-1.6!"
        " 6.4,-3.4 6.4,-6.6! 10,-1 8.4,8"
    )
    s.shape(tongues, RED)
    s.dab((tongues - 9j) * 0.72 + 8.6j, "#f58a2a")
    s.dab((tongues - 9j) * 0.42 + 8.2j, YELLOW)


def wave(s: Sketch) -> None:
    s.shape("-11,9! -9,1 -5,-8 3,-9.4 8,-4! 3,-5 0,-1 3,5 11,5 11,9!", BLUE)
    for step in range(3):
        s.stroke(step * 2 + points("-8.4,8.6 -7,0 -4,-5 0,-6.6") + step * 0.4j, [0.7, 0.5, 0.1], "#9fd0de")
    for at, angle in zip(
        points("-6,-3.6 -4,-6.6 -1,-8.2 2.4,-8.2 5.4,-6.8 7.4,-4.4"), range(-60, 90, 26), strict=True
    ):
        with s.at(at, angle):
            s.shape("-2.4,0 -1,-2 2.4,-1.4 3.4,1.4! 1.8,0.4! 1.6,2.4! 0.2,0.8! -0.6,2.4!", FOAM)
    for at in points("9.6,0 6.6,1.2 9,2.8"):
        s.disc(at, 0.6, FOAM)


def wind(s: Sketch) -> None:
    for start, centre, radius, way in (
        (-11 - 1j, 3 - 5.4j, 4, -1),
        (-9 + 3.4j, 1 + 6.8j, 3, 1),
        (-11 + 1j, 8.2 - 1.4j, 2.4, -1),
    ):
        curl = spiral(centre, radius, -90 * way, 1.3 * way)
        s.cord(np.concatenate([np.linspace(start, curl[0], 24)[:-1], curl]), [0.1, 1.5, 1.2, 0.8, 0.4], FOAM)


def void(s: Sketch) -> None:
    s.dot(0, 8, "#191228")
    s.cord(oval(0, 8.4, None, 110, 440), [2.8, 2.6, 2, 1.6, 0.9, 0.1], "#e5dcf6")
    for at, size in zip(points("-3,-3 3.6,-1 -1,3.6 2,-5 4,4"), (1.5, 1, 1.1, 0.6, 0.6), strict=True):
        s.paint(at + turn(np.arange(0, 360, 45)) * np.tile([size, size / 4], 4), BONE)


def lightning(s: Sketch) -> None:
    for at, angle, scale in ((-6.6 + 0j, 22, 0.62), (6.8 + 1j, -28, 0.62), (0j, 0, 1)):
        with s.at(at, angle, scale):
            s.plate("0,-10.4 5.4,-10.4 1.6,-3 5,-3 -3.4,11 -0.8,1 -4.4,1", YELLOW)


def smoke(s: Sketch) -> None:
    puffs = points("0,-5.4 -5.4,-2.6 5.6,-3 -7.4,3.4 7.4,3 0,1 -3,6 3.4,6")
    for index, at in enumerate(puffs):
        s.disc(at, 4 if index < 6 else 3.4, SILVER if index > 2 else GREY)
        s.stroke(spiral(at, 2.6, 70 * index, 1.4), [0.1, 0.5, 0.3], FOAM)


def burst(s: Sketch) -> None:
    star = turn(np.arange(0, 360, 15)) * np.tile([11, 5.6, 8.6, 5.6], 6)
    s.plate(star, BRASS)
    s.paint(star * 0.7, "#fff4c4")


def ripple(s: Sketch) -> None:
    for radius, width in ((10, 0.6), (7.6, 0.9), (5, 1.2)):
        for start in (-65, 115):
            s.cord(oval(0, radius, None, start, start + 130), [0.1, width, width, 0.1], YELLOW)


def web(s: Sketch) -> None:
    spokes = turn(np.arange(10, 370, 40))
    for spoke in spokes:
        s.cord([0, spoke * 11], 0.4, FOAM)
        for radius in (3.4, 6.2, 9):
            s.cord(spoke * radius * np.array([1, 0.84 * turn(20), turn(40)]), 0.4, FOAM)


def thorns(s: Sketch) -> None:
    around = np.linspace(0, 360, 90)
    for step, at in enumerate(turn(np.arange(0, 360, 18))):
        s.plate(at * (8 + points("0,-0.8 3,0.6 0,0.8") * (1 if step % 2 else -1)), BONE)
    for phase, colour in ((0, DARK_WOOD), (np.pi, PINE)):
        s.cord(turn(around) * (8 + 0.9 * np.sin(np.radians(around) * 5 + phase)), 1.1, colour)


def crescent(s: Sketch) -> None:
    s.cord(oval(1 - 1j, 8.4, None, 10, 260), [0, 2.6, 4, 4, 2.6, 0], "#fbefc0")


NATURE: tuple[Draw, ...] = (
    *(rock, peak, pine, blossom, lotus, herb),
    *(flame, wave, wind, void, lightning, smoke, burst, ripple, web, thorns, crescent),
)
