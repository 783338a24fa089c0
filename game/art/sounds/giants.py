"""A giant's tread, those whom it scatters, and its fall."""

from game.art.sounds.waves import Chance, Wave, burst, driven, echoing, layered, rush, struck, together
from game.art.sounds.wood import knock


def _impact(chance: Chance, hertz: float, decay: float) -> Wave:
    ground = struck(
        [(hertz, decay, 1), (hertz * 2.1, decay * 0.7, 0.6), (hertz * 3.4, decay * 0.5, 0.4)], 0.004, 0.8
    )
    earth = together(
        1.1 * burst(chance, 240, decay * 0.7, 0.004), 0.25 * burst(chance, 900, decay * 0.5, 0.008)
    )
    return driven(together(ground, earth), 3)


def _debris(chance: Chance, count: int, seconds: float) -> Wave:
    """Thick at first, then thinning out."""
    return layered(
        (seconds * share**1.5, (1 - 0.85 * share) * knock(chance, chance.uniform(300, 1100), 0.013))
        for share in chance.uniform(0, 1, count)
    )


def stomp(chance: Chance) -> Wave:
    return layered(
        [(0, _impact(chance, chance.uniform(52, 62), 0.075)), (0.07, 0.07 * _debris(chance, 5, 0.2))]
    )


def skittles(chance: Chance) -> Wave:
    return together(_impact(chance, 115, 0.035), 0.6 * _debris(chance, 18, 0.65))


def crash(chance: Chance) -> Wave:
    """The knees, the trunk and the head; then the ground rumbles and the dust comes down."""
    blows = (0, 58, 0.09, 0.7), (0.13, 43, 0.22, 1), (0.42, 66, 0.08, 0.5)
    impacts = [(at, force * _impact(chance, hertz, decay)) for at, hertz, decay, force in blows]
    rumble, dust = burst(chance, 110, 0.38, 0.1, 0.8), rush(chance, (1000, 700, 450), 1.8, 0.15)
    after = (0.13, 0.35 * rumble), (0.2, 0.07 * dust), (0.2, 0.2 * _debris(chance, 28, 1.3))
    return echoing(layered([*impacts, *after]), 1.3, 0.25)
