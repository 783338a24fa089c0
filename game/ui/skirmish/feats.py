"""Warnings for a preview: the feats that an order would set off, and the powers that would be wasted."""

from collections.abc import Collection

from game.rules.skirmish import traits
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.seeing import spotted
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Hasten, Moment, Vanish
from game.ui.play.words import Words
from game.ui.widgets import BAD, GOOD

_IN_A_FIGHT: tuple[Moment, ...] = "parrying", "wounding", "killing"


def _waiting(game: Skirmish, id: int, moments: Collection[Moment], other: int) -> list[Power]:
    return [
        power
        for power in traits.kit(game, id)
        if power.upon in moments and (power.target != "culprit" or traits.is_of(game, other, power.only))
    ]


def set_off(game: Skirmish, id: int, own: Moment, target: int, theirs: Moment) -> Words:
    """For a player of `id`, whose order may bring each of the two to a moment."""
    return [
        (f"{whose} {power.name}: {power.text}", colour)
        for whose, colour, powers in (
            ("Your", GOOD, _waiting(game, id, [own], target)),
            ("Their", BAD, _waiting(game, target, [theirs], id)),
        )
        for power in powers
    ]


def in_vain(game: Skirmish, aimed: Aimed) -> Words:
    """The rules allow these, and they do nothing."""
    if (id := aimed.target) is None:
        return []
    model, deeds = game.units[id], aimed.power.deeds
    if Hasten() in deeds and (model.routed or model.shattered or game.engaged(id)):
        return [(f"{game.name(id)} is not free to walk.", BAD)]
    if Vanish() in deeds and spotted(game, id):
        return [(f"An enemy is too near for {game.name(id)} to hide.", BAD)]
    return []


def in_a_fight(game: Skirmish, id: int, target: int) -> Words:
    """The odds of single blows leave these out."""
    return [
        (f"{whose} {' and '.join(power.name for power in powers)} may act in the fight.", colour)
        for whose, colour, powers in (
            ("Your", GOOD, _waiting(game, id, _IN_A_FIGHT, target)),
            ("Their", BAD, _waiting(game, target, _IN_A_FIGHT, id)),
        )
        if powers
    ]
