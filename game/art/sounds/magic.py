"""Spells."""

from game.art.sounds.koto import STRINGS
from game.art.sounds.waves import Chance, Wave, burst, echoing, layered, rush, struck


def spell(chance: Chance) -> Wave:
    """Small bells that climb the koto's scale, on a breath of wind."""
    first = int(chance.integers(7, 10))
    pitches = [STRINGS[string] for string in range(first, first + 4)]
    bells = [
        (0.075 * n, struck([(hertz, 0.22, 1), (hertz + 4, 0.22, 0.4), (hertz * 2.76, 0.09, 0.3)], 0.004))
        for n, hertz in enumerate([*pitches, 2 * pitches[0]])
    ]
    return echoing(layered([*bells, (0, 0.6 * rush(chance, (500, 1000, 1800), 0.7, 0.6))]), 1.3, 0.4)


def fire(chance: Chance) -> Wave:
    roar = rush(chance, (160, 420, 700, 300), 0.95, 0.3)
    crackle = [
        (
            chance.uniform(0.2, 0.95),
            chance.uniform(0.2, 0.7) * burst(chance, chance.uniform(1100, 2400), 0.003),
        )
        for _ in range(22)
    ]
    return layered([(0, roar), (0.1, 0.7 * burst(chance, 130, 0.13, 0.08)), *crackle])
