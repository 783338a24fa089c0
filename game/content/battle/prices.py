"""What a piece of Battle costs. docs/costs.md explains the formula."""

from game.rules.battle.profiles import Profile

USUAL_MODELS = 6
SHARE_IN_MODELS = 0.3
"""A small unit fights as well as a large one, so its models are only this much of a usual unit's price."""


def worth(profile: Profile) -> int:
    """The koku of a personality, or of a unit of six."""
    kit, weapon = profile.equipment, profile.weapon
    koku = -4 + (profile.fire + weapon.roll) + 4 * weapon.keep + 3 * profile.pace
    koku += 4 * (profile.earth + sum(item.save for item in kit))
    koku += profile.honour + sum(item.honour for item in kit)
    if profile.bow:
        koku += (7 if profile.ranked else 2) * (profile.air + profile.bow.missile)
    if profile.personality:
        koku += -22 + 2 * profile.earth + (9 if profile.shugenja else 3) * profile.void
    koku += 15 * profile.large + 22 * profile.giant
    return koku + (profile.ability.koku if profile.ability else 0)


def price(profile: Profile, adjust: int = 0) -> tuple[int, int]:
    """The base price, and the price of each model."""
    koku = max(1, worth(profile) + adjust)
    each = 0 if profile.personality else round(koku * SHARE_IN_MODELS / USUAL_MODELS)
    return koku - USUAL_MODELS * each, each
