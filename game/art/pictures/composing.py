"""Where each motif of a picture goes, and what a manner does to it."""

from collections.abc import Sequence

import numpy as np

from game.art.brush import lightness, mix
from game.art.outlines import SIDES, Points, flip, turn
from game.art.palette import INK
from game.art.pictures.arms import ARMS
from game.art.pictures.beasts import BEASTS
from game.art.pictures.dress import DRESS
from game.art.pictures.nature import NATURE
from game.art.pictures.regalia import REGALIA
from game.art.pictures.sketch import RED, Sketch
from game.art.pictures.treasures import TREASURES
from game.art.sculpt import Part
from game.content.pictures import FORCES, WEAPONS, Motif

DRAWINGS = {
    draw.__name__.replace("_", "-"): draw for draw in (*ARMS, *DRESS, *REGALIA, *TREASURES, *BEASTS, *NATURE)
}
MATERIALS = {
    "jade": ("#0f5038", "#a5efc2"),
    "golden": ("#7a4c12", "#ffe48c"),
    "black": ("#110d16", "#62587a"),
    "bloody": ("#40090c", "#f0503a"),
    "ghostly": ("#4c86b4", "#f2fdff"),
}
"""The darkest and the lightest colour of each."""
_LEAN = 45
_ABREAST = {
    1: ((0j, 0.92),),
    2: ((-3.6 - 0.6j, 0.78), (6.4 + 3j, 0.56)),
    3: ((-0.8j, 0.76), (8.4 + 4j, 0.46), (-8.4 + 4j, 0.46)),
}


def compose(s: Sketch, motifs: Sequence[Motif]) -> None:
    """A force after the first motif surrounds the rest. Weapons cross, and other things stand abreast."""
    forces = [motif for motif in motifs[1:] if motif.name in FORCES]
    weapons = [motif for motif in motifs if motif.name in WEAPONS]
    things = [motif for motif in motifs if motif not in forces and motif not in weapons]
    for force in reversed(forces):
        _place(s, force, 0, 0, 1.04)
    # What surrounds the subject is dimmed, or the two would run together.
    s.parts = [part._replace(colour=mix(part.colour, mix(s.cloth, INK, 0.4), 0.26)) for part in s.parts]
    with s.at(scale=0.76 if forces and things else 1):
        if weapons and motifs[0] in weapons:
            _things(s, things, 0.8)
            _weapons(s, weapons)
        else:
            _weapons(s, weapons)
            _things(s, things, 0.76 if weapons else 1)


def _weapons(s: Sketch, weapons: Sequence[Motif]) -> None:
    for weapon, lean in reversed(list(zip(weapons, (_LEAN, -_LEAN, 0), strict=False))):
        _place(s, weapon, 0, 0 if weapon.manner == "crossed" else lean, 0.98)


def _things(s: Sketch, things: Sequence[Motif], scale: float) -> None:
    for thing, (at, size) in zip(things, _ABREAST.get(len(things), ()), strict=True):
        _place(s, thing, at * scale, 0, size * scale)


def _place(s: Sketch, motif: Motif, at: complex, angle: float, scale: float) -> None:
    drawn = Sketch(s.cloth, s.faction)
    _draw(drawn, motif)
    with s.at(at, angle, scale):
        s.parts += [part._replace(outline=s.place(part.outline)) for part in drawn.parts]


def _draw(s: Sketch, motif: Motif) -> None:
    draw, long = DRAWINGS[motif.name], motif.name in WEAPONS
    if motif.manner == "three":
        for at in (-5 + 1j, 5 + 1j, -1j) if long else (-5j, -6 + 4j, 6 + 4j):
            with s.at(at, scale=0.78 if long else 0.56):
                draw(s)
    elif motif.manner == "crossed":
        with s.at(0 if long else 4.4, _LEAN if long else 24, 1 if long else 0.78):
            draw(s)
        s.parts = [part._replace(outline=flip(part.outline, side)) for side in SIDES for part in s.parts]
    else:
        draw(s)
    if motif.manner == "broken":
        s.parts = [half for side in SIDES for part in s.parts if len((half := _half(part, side)).outline) > 2]
    elif motif.manner == "barred":
        with s.at(angle=-_LEAN * long):
            s.cord("-9,-8.6 -1,-1.6 9.6,9", [1.6, 2.8, 2.2, 0.4], RED)
    elif motif.manner in MATERIALS:
        dark, light = MATERIALS[motif.manner]
        s.parts = [part._replace(colour=mix(dark, light, lightness(part.colour))) for part in s.parts]


def _half(part: Part, side: int) -> Part:
    """What lies on one side of a slanting cut, moved away from the other half."""
    cut = turn(20)
    return part._replace(
        outline=(_beyond(part.outline / cut, side) + side * (0.6 + 1j)) * cut * turn(9 * side)
    )


def _beyond(outline: Points, side: int) -> Points:
    kept = []
    for start, end in zip(outline, np.roll(outline, -1), strict=True):
        if start.imag * side >= 0:
            kept.append(start)
        if start.imag * end.imag < 0:
            kept.append(start + (end - start) * start.imag / (start.imag - end.imag))
    return np.array(kept, complex)
