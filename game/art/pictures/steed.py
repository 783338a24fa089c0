"""A horse side on, to stand behind a rider who has dismounted. It is drawn to a duellist's scale."""

from game.art.brush import Colour, lightness, mix
from game.art.crests import crest
from game.art.dyes import colour_of
from game.art.layering import layered
from game.art.palette import BONE, BRASS, INK, IRON
from game.art.pictures.sketch import BLACK, RED, Sketch, points
from game.art.sculpt import Sprite
from game.content.figures import Worn
from game.rules.factions import Faction

_LEGS = (
    ("-2,-6.4 -3.4,-4! -4.6,-2.8! -4.6,-0.4", "3.2,-6 3.2,-3! 3.3,-0.4"),
    ("-3.4,-6.8 -2.6,-4.4! -3.2,-2.8! -2.8,-0.4", "2.8,-6.6 4.4,-4.8 5.6,-4! 5,-1.9"),
)
"""The far pair and the near, of which the front one paws the ground."""


def steed(faction: Faction, mount: Worn | None, height_px: float) -> Sprite:
    """The origin is on the ground, under the saddle."""
    breed, dye = mount.word if mount else "horse", colour_of(mount)
    coat = dye if dye and breed != "barding" else faction.horse
    hair, s = BLACK if lightness(coat) > 0.25 else "#6b6470", Sketch(dye or faction.armour)
    with s.at(scale=0.08 if breed == "pony" else 0.09):
        s.shape("-4,-7.8 -6.4,-8 -6.4,-5 -7.6,-2.4! -6.2,-3! -6,-1.8! -5,-4.4 -5,-6.6", hair)
        _legs(s, _LEGS[0], mix(coat, INK, 0.3))
        s.shape("5.6,-12.2 3.6,-12.2! 4,-11.7 2.2,-11! 2.8,-10.6 1.2,-9.6! 1.8,-9.2 0.8,-8! 4,-8", hair)
        _legs(s, _LEGS[1], coat)
        s.shape(
            "-5.2,-6.6 -4.4,-8.4 -0.6,-7.6 2,-8.2 3.4,-11 5.4,-12.2 6.8,-11.2 8.2,-8.8 7.2,-8.1 6,-9.3!"
            " 5.2,-9.7! 4.9,-7.4 4.4,-5 1,-4.5 -2,-5.2 -4.2,-4.8",
            coat,
        )
        s.shape("4.9,-11.6! 5,-13.1! 5.8,-11.7!", coat)
        s.dot(6.2 - 10.7j, 0.2, INK)
        s.dot(7.6 - 8.9j, 0.14, INK)
        if breed == "barding":
            _barding(s, faction)
        _harness(s, faction)
    s.parts = [part._replace(form=part.form and part.form._replace(bulge=0)) for part in s.parts]
    return layered(s, height_px, max(0.004, 0.6 / height_px))


def _legs(s: Sketch, legs: tuple[str, str], coat: Colour) -> None:
    for leg in legs:
        s.cord(leg, [2.4, 1.3, 0.7, 0.6, 0.55], coat)
        s.plate(points(leg)[-1] + points("-0.35,-0.2 0.35,-0.2 0.6,0.45 -0.4,0.45"), IRON)


def _barding(s: Sketch, faction: Faction) -> None:
    s.shape("-4.6,-8.2 -0.6,-7.7 2,-8.3 3.2,-10.4! 5.1,-9.2! 4.9,-4.2! -5.4,-4.2!", s.cloth)
    for y in (-4.7j, -5.6j, -6.5j):
        s.stroke(y + points("-5.1,0 4.8,0"), 0.16, faction.trim)
    s.shape("5.7,-12.1! 7,-11.2 8.2,-9.3! 7.5,-9.3! 6.4,-11.1", BRASS)


def _harness(s: Sketch, faction: Faction) -> None:
    for strap in (
        "7.5,-9.8 6.7,-8.7",
        "5.3,-11.6 5.8,-10 7,-9.1",
        "1,-7.4 3,-6.2 4.8,-6.6",
        "-2,-7.4 -5,-6.8",
    ):
        s.cord(strap, 0.24, RED)
    for at in points("2.8,-6.4 3.6,-6.3 4.4,-6.4 -4.6,-6.8 -3.8,-7 -3,-7.1"):
        with s.at(at, scale=0.28):
            s.tassel(0)
    s.shape("-2.2,-8! 1.6,-8! 1.7,-4.8 -2.3,-4.8", faction.flag)
    crest(s, faction, -0.3 - 6.2j, 0.95, faction.mark)
    s.shape("-2.4,-9.2! -1.2,-8.2 0.6,-8.2 1.4,-9.5! 1.7,-7.5! -2,-7.5!", BLACK)
    s.cord("7,-9 4.6,-7.4 1.4,-8.8", 0.14, BONE)
