"""Taiko: a thick skin on a barrel."""

from game.art.sounds.waves import Chance, Wave, burst, driven, echoing, layered, struck, together

# A round skin's modes, at the zeros of the Bessel functions, each with its number of nodal diameters.
_SKIN = (
    *((1, 0), (1.593, 1), (2.136, 2), (2.295, 0), (2.653, 3), (2.917, 1)),
    *((3.155, 4), (3.5, 2), (3.598, 0), (4.23, 1), (4.903, 0)),
)
GREAT, MIDDLE = 73.4, 110.0
"""In hertz: D and A, so that they suit the koto."""


def stroke(chance: Chance, hertz: float, force: float = 1) -> Wave:
    """A stick that lands further from the centre wakes more of the modes that are still there."""
    off_centre, size = chance.uniform(0.55, 0.8), (GREAT / hertz) ** 0.7
    modes = [
        (hertz * ratio, 0.26 * size / ratio**0.9, off_centre**diameters * chance.uniform(0.8, 1) / ratio**0.3)
        for ratio, diameters in _SKIN
    ]
    slap = together(1.1 * burst(chance, 520, 0.022), 0.45 * burst(chance, 1500, 0.007))
    return force * driven(together(struck(modes, 0.002, 0.22 * force), force * slap), 1.6)


def rim(chance: Chance) -> Wave:
    """The stick on the edge of the barrel."""
    hertz = chance.uniform(780, 830)
    wood = struck([(hertz, 0.016, 1), (hertz * 1.71, 0.011, 0.6), (hertz * 2.63, 0.006, 0.3)])
    return 0.3 * together(wood, 0.4 * burst(chance, 1600, 0.004))


def drum(chance: Chance) -> Wave:
    return echoing(stroke(chance, MIDDLE), 0.9, 0.25)


def taiko(chance: Chance) -> Wave:
    """Don, doko don: a new round."""
    beats = (0, GREAT, 0.85), (0.36, MIDDLE, 0.45), (0.48, MIDDLE, 0.55), (0.72, GREAT, 1)
    strokes = [(at, stroke(chance, hertz, force)) for at, hertz, force in beats]
    return echoing(layered([*strokes, (0.24, rim(chance))]), 1.3, 0.3)
