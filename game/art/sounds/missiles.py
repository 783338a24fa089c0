"""Things that fly."""

from game.art.sounds.waves import Chance, Wave, burst, driven, echoing, layered, rush, struck, together
from game.art.sounds.wood import knock


def _loose(chance: Chance) -> Wave:
    """The string slaps the stave, and hums for a moment."""
    hertz = chance.uniform(135, 175)
    string = struck([(hertz * n, 0.075 / n**0.6, 1 / n**0.7) for n in range(1, 10)], 0.001, 0.18)
    return driven(together(string, 1.2 * knock(chance, chance.uniform(520, 680), 0.007)), 1.5)


def bow(chance: Chance) -> Wave:
    return layered([(0, _loose(chance)), (0.02, 0.17 * rush(chance, (2000, 1500, 1000), 0.4, 0.2))])


def volley(chance: Chance) -> Wave:
    strings = [
        (0.03 * n + chance.uniform(0, 0.025), chance.uniform(0.5, 1) * _loose(chance)) for n in range(6)
    ]
    return layered([*strings, (0.06, 0.3 * rush(chance, (1900, 1500, 1200, 900), 0.8, 0.3))])


def thud(chance: Chance) -> Wave:
    """An arrow goes home, and its shaft quivers."""
    hertz = chance.uniform(190, 250)
    shaft = struck([(hertz, 0.04, 0.25), (hertz + 31, 0.04, 0.25)])
    return together(knock(chance, chance.uniform(330, 460), 0.01), 0.7 * burst(chance, 600, 0.008), shaft)


def hail(chance: Chance) -> Wave:
    return layered(
        (0.035 * n + chance.uniform(0, 0.03), chance.uniform(0.4, 1) * thud(chance)) for n in range(7)
    )


def rocket(chance: Chance) -> Wave:
    """Black powder: a flash in the pan, the report, and the rocket's hiss."""
    blast = together(struck([(95, 0.05, 1)], 0.001, 0.9), 1.4 * burst(chance, 450, 0.045, octaves=1.1))
    flash, flight = rush(chance, (1200, 1900), 0.08, 0.7), rush(chance, (800, 1500, 1900), 0.7, 0.2)
    return echoing(layered([(0, 0.15 * flash), (0.06, driven(blast, 2.5)), (0.08, 0.16 * flight)]), 0.9, 0.3)


def whoosh(chance: Chance) -> Wave:
    pitch = chance.uniform(0.9, 1.15)
    return rush(chance, [pitch * hertz for hertz in (220, 480, 900, 360)], 0.45, 0.55)
