"""What a mob of Horde costs. docs/costs.md explains the formula."""

import math

from game.rules.horde.profiles import Profile, Speed

_PACE: dict[Speed, float] = {"slow": 0.9, "medium": 1.0, "fast": 1.1}


def price(profile: Profile, adjust: int = 0) -> tuple[int, int]:
    """The base price, and the price of each model. Only life and the margin grow with numbers."""

    def hits(skill: int) -> float:
        return profile.dice * min(skill, 6) / 6

    life = 2.2 * math.sqrt(hits(profile.melee) * profile.counts_as) * (1 + 0.6 * hits(profile.defence))
    life *= _PACE[profile.speed] * (2 / 3 if profile.range else 1)
    base = 6 + 20 * profile.morale + profile.range * (2 * hits(profile.shoot) + 8 * hits(profile.cast))
    base += 4 * profile.hardy + (profile.ability.koku if profile.ability else 0) + adjust
    if profile.giant:
        return max(1, round(base + 1.25 * life * profile.wounds)), 0
    return max(0, round(base)), max(1, round(life))
