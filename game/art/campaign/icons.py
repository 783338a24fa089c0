"""The icons of chits, dice and provinces. Each is drawn within -10..10."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from game.art.campaign.stencil import Stencil
from game.art.outlines import SIDES, flip, turn
from game.art.palette import INK
from game.art.pictures.sketch import points
from game.art.sculpt import Sprite
from game.rules.campaign.icons import Icon


@lru_cache(maxsize=256)
def icon(which: Icon, size: int, colour: str = INK) -> Sprite:
    """In one colour, `size` pixels square, about its middle."""
    stencil = Stencil()
    _DRAWINGS[which](stencil)
    return stencil.print(max(1, size) / 20, colour)


def _mace(s: Stencil) -> None:
    s.stroke("-8.4,8.4 2,-2", 2.9)
    s.block(2.8 - 2.8j + turn(np.arange(0, 360, 22.5)) * np.resize([7.2, 4.5], 16))
    s.dot(-8.1 + 8.1j, 1.9)


def _axe(s: Stencil) -> None:
    with s.at(-1.6, 14):
        s.stroke("-1.6,-9.4 -1.6,10", 2.9)
        s.blob("-5.4,-7! 0,-7 3,-7.6 6,-10.6! 9.6,-7 9.8,-1 6,3.6! 3.4,-1.4 0,-2.4 -5.4,-2.8!")


def _bow(s: Stencil) -> None:
    s.stroke("-4.4,-9.8 0.4,-8 3.6,-3.6 3.6,3.6 0.4,8 -4.4,9.8", (1.9, 3, 3, 1.9))
    s.stroke("-4,-9.4 -4,9.4", 1.1)
    s.stroke("-9.6,0 6,0", 2)
    s.block("5.6,-3.2 10.4,0 5.6,3.2")


def _swords(s: Stencil) -> None:
    for side in SIDES:
        with s.at(0, 45 * side):
            s.block("0,-13.6 1.5,-10.6 1.4,6 -1.4,6 -1.5,-10.6")
            s.stroke("-3.9,6.4 3.9,6.4", 2)
            s.stroke("0,6 0,12.4", 2.4)


def _chevron(s: Stencil) -> None:
    s.block("0,-8.4 9.6,0.8 9.6,8 0,-1.2 -9.6,8 -9.6,0.8")


def _skull(s: Stencil) -> None:
    s.twin("0,-9.8 5.6,-9.4 9.2,-4.4 8.8,2.6 5.2,4.6! 5,9.6! 0,9.6")
    for side in SIDES:
        s.dot(3.8 * side - 1.2j, 2.6, 2.8, cut=True)
        s.stroke(flip(points("1.8,6.4 1.8,10"), side), 1.1, cut=True)
    s.block("0,1.8 1.3,4.6 -1.3,4.6", cut=True)


def _helmet(s: Stencil) -> None:
    """Mostly dome: with tall horns it would pass for crossed swords when small."""
    s.twin("0,-6 5,-5.8 7.6,-1.6 7.6,2.6! 10.2,8.8! 4.4,8.8! 4.4,2.8! 0,2.8")
    s.block("-1.4,2 1.4,2 1,6.4 -1,6.4")
    for side in SIDES:
        s.stroke(flip(points("0,-5 2.4,-7 3.4,-9.8"), side), (2.6, 2, 0.9))


def _shield(s: Stencil) -> None:
    s.twin("0,-9.8! 3.6,-7.8 8.2,-7.6! 8.2,1 5.4,6.8 0,10!")
    s.blob("0.4,-6.4! 3,-5.2 5.4,-4.9! 5.4,0.6 3.6,4.4 0.4,6.6!", cut=True)


def _terrain(s: Stencil) -> None:
    s.block("-10,8 -2.8,-8.4 2.2,1.6 4.6,-3 10,8")
    s.block("-2.8,-3.6 -0.6,1 -2.8,-0.2 -4.8,1.2", cut=True)


def _ward(s: Stencil) -> None:
    """A shrine's gate."""
    s.stroke("-10,-8 -4,-6.4 4,-6.4 10,-8", 3.2)
    s.stroke("-8.4,-0.9 8.4,-0.9", 2.3)
    for side in SIDES:
        s.stroke([4.4 * side - 6j, 5.4 * side + 9.4j], 3)


def _star(s: Stencil) -> None:
    s.block(0.9j + turn(np.arange(-90, 270, 36)) * np.resize([10.6, 4.7], 10))


def _special(s: Stencil) -> None:
    s.block("-1.4,-10 6.4,-10 2,-2.8 7.6,-2.8 -4.4,10.4 -1.4,1.8 -6.8,1.8")


_DRAWINGS: dict[Icon, Callable[[Stencil], None]] = {
    Icon.MACE: _mace,
    Icon.AXE: _axe,
    Icon.BOW: _bow,
    Icon.SWORDS: _swords,
    Icon.CHEVRON: _chevron,
    Icon.SKULL: _skull,
    Icon.HELMET: _helmet,
    Icon.SHIELD: _shield,
    Icon.TERRAIN: _terrain,
    Icon.WARD: _ward,
    Icon.STAR: _star,
    Icon.SPECIAL: _special,
}
