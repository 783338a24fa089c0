"""Troops on the move. Each sound is one STRIDE long, and is played again for as long as the move lasts."""

from game.art.sounds.waves import Chance, Wave, burst, driven, layered, rush, struck, together
from game.art.sounds.wood import knock

STRIDE = 0.6
"""In seconds."""


def _footfall(chance: Chance) -> Wave:
    heel = struck([(chance.uniform(115, 160), 0.018, 0.7)], 0.003, 0.4)
    grit = 0.22 * burst(chance, chance.uniform(900, 1500), 0.025, 0.012)
    return together(heel, burst(chance, chance.uniform(280, 400), 0.02, 0.004), grit)


def steps(chance: Chance) -> Wave:
    return layered([(0, _footfall(chance)), (STRIDE / 2, 0.8 * _footfall(chance))])


def march(chance: Chance) -> Wave:
    """Many feet, not quite in step, and the plates of their armour just after."""
    layers = []
    for beat, force in (0, 1), (STRIDE / 2, 0.8):
        layers += [(beat + chance.uniform(0, 0.07), force * _footfall(chance)) for _ in range(6)]
        layers += [
            (beat + chance.uniform(0.05, 0.17), 0.16 * knock(chance, chance.uniform(1100, 2000), 0.005))
            for _ in range(6)
        ]
    return layered(layers)


def _hoof(chance: Chance, hertz: float) -> Wave:
    turf = together(
        struck([(chance.uniform(105, 135), 0.022, 0.9)], 0.002, 0.5), 0.6 * burst(chance, 300, 0.014)
    )
    return together(0.8 * knock(chance, hertz * chance.uniform(0.94, 1.06), 0.011), turf)


def hooves(chance: Chance) -> Wave:
    """Three beats and a leap, twice, with a second horse further off."""
    beats = (0, 520, 0.6), (0.07, 450, 0.75), (0.145, 600, 1)
    return layered(
        (leap + lag + at + chance.uniform(0, 0.008), near * force * _hoof(chance, hertz))
        for leap in (0, STRIDE / 2)
        for lag, near in ((0, 1), (chance.uniform(0.02, 0.04), 0.3))
        for at, hertz, force in beats
    )


def oars(chance: Chance) -> Wave:
    """An oar knocks on its pin, and the water folds over it in bubbles, each of which rises in pitch."""
    bubbles = [
        (chance.uniform(0.12, 0.5), struck([(chance.uniform(450, 1100), 0.014, 0.35)], 0.002, -0.4))
        for _ in range(12)
    ]
    return layered(
        [(0, 0.7 * knock(chance, 240, 0.025)), (0.04, rush(chance, (380, 900, 600), 0.65, 0.3)), *bubbles]
    )


def fall(chance: Chance) -> Wave:
    """A body in armour: the knees, then the rest of it."""

    def thud() -> Wave:
        body = struck([(chance.uniform(85, 110), 0.05, 1)], 0.004, 0.6)
        return driven(together(body, 1.2 * burst(chance, 290, 0.035, 0.003)), 1.5)

    plates = [
        (chance.uniform(0.1, 0.3), 0.16 * knock(chance, chance.uniform(650, 1400), 0.008)) for _ in range(6)
    ]
    return layered([(0, 0.55 * thud()), (chance.uniform(0.09, 0.13), thud()), *plates])
