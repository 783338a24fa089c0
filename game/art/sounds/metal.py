"""Blades and bells."""

from game.art.sounds.waves import Chance, Wave, burst, driven, echoing, layered, rush, struck, together

# A free bar's modes. A blade bends two ways, so it has two such rows, which are out of tune with each other.
_BAR = 1, 2.756, 5.404, 8.933, 13.34, 18.64
_BELL = (
    (1, 1.0, 0.8),
    (2.02, 0.8, 1),
    (2.76, 0.6, 0.8),
    (4.07, 0.4, 0.55),
    (5.43, 0.28, 0.35),
    (7.1, 0.16, 0.2),
    (9.3, 0.1, 0.1),
)


def _blade(chance: Chance, rings: float) -> Wave:
    flat = chance.uniform(215, 300)
    pitches = [lowest * ratio for lowest in (flat, flat * chance.uniform(2.2, 2.5)) for ratio in _BAR]
    # The hand damps the low modes, and the ear is pained by the high ones.
    modes = [
        (
            hertz,
            rings * chance.uniform(0.6, 1) * min(hertz / 1300, (1300 / hertz) ** 0.4),
            min(1, (1700 / hertz) ** 1.2),
        )
        for hertz in pitches
        if hertz < 8000
    ]
    return struck(modes, 0.0003)


def _parry(chance: Chance, rings: float) -> Wave:
    blow = together(1.5 * burst(chance, 2000, 0.008, octaves=0.9), 1.5 * burst(chance, 420, 0.012))
    return driven(together(_blade(chance, rings), 0.7 * _blade(chance, rings * 0.6), blow), 1.8)


def steel(chance: Chance) -> Wave:
    return echoing(_parry(chance, 0.11), 0.6, 0.2)


def melee(chance: Chance) -> Wave:
    """Many blades, near and far, among blows on armour."""
    levels = chance.permutation([0.75, 0.55, 0.45, 0.3])
    blades = [
        (0.1 * n + chance.uniform(0.06, 0.13), level * _parry(chance, 0.07)) for n, level in enumerate(levels)
    ]
    blows = [
        (chance.uniform(0, 0.45), 0.35 * burst(chance, chance.uniform(170, 420), 0.025)) for _ in range(5)
    ]
    return echoing(layered([(0, _parry(chance, 0.09)), *blades, *blows]), 0.6, 0.25)


def cut(chance: Chance) -> Wave:
    """A duel's one stroke: the air parts, and the steel rings on."""
    swish = 0.3 * rush(chance, (500, 1100, 2000), 0.15, 0.8)
    return echoing(layered([(0, swish), (0.12, _parry(chance, 0.3))]), 1.3, 0.3)


def bell(chance: Chance, hertz: float, rings: float) -> Wave:
    """No casting is quite round, so each mode is a pair that beats."""
    pairs = [
        (hertz * ratio + split, rings * lasts, level * share)
        for ratio, lasts, level in _BELL
        for split, share in ((0, 1), (chance.uniform(1.2, 3), 0.45))
        if hertz * ratio < 6000
    ]
    return struck(pairs, 0.003)


def gong(chance: Chance) -> Wave:
    """A temple bell, struck with a log."""
    return together(bell(chance, 146.8, 0.8), 0.8 * burst(chance, 330, 0.03, 0.003))
