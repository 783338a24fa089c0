"""What an order would lead to, exactly, worked out from the same tests that will be rolled."""

from typing import NamedTuple

from game.rules.distributions import Distribution, at_least, capped, certain, mixed
from game.rules.skirmish import blows, courage, fights, odds, shooting, traits, vocabulary, wounds
from game.rules.skirmish.assaults import shocked
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.dice import Trial
from game.rules.skirmish.magic import power_trial
from game.rules.skirmish.orders import Attack, Charge, Engage, Shoot
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import Modifiers, added
from game.table.formations import Formation


class Harm(NamedTuple):
    """The wound levels that a model stands to take, and the chance that they kill it."""

    unit: int
    levels: Distribution
    dies: float


def harm(game: Skirmish, id: int, levels: Distribution) -> Harm:
    left = game.strength(id)[0]
    if wounds.undying(game, id):
        return Harm(id, capped(levels, left - 1), 0.0)
    return Harm(id, capped(levels, left), at_least(levels, left))


def hit(game: Skirmish, id: int, chance: float, modifiers: Modifiers, dice: int = 2) -> Harm:
    """A wound roll that is made with some chance."""
    return harm(game, id, mixed([(1 - chance, certain(0)), (chance, odds.wound(added(modifiers), dice))]))


def dust(game: Skirmish, id: int, chance: float = 1.0) -> Harm:
    """What the survival roll will cost a model that is downed with some chance."""
    return hit(game, id, chance, wounds.survival(game, id))


def shot(game: Skirmish, order: Shoot) -> list[Harm]:
    """To the target, and then to any friend in its melee. Raises Refusal if there is no shot."""
    id, target, chance = order.unit, order.target, odds.passes(shooting.shot_trial(game, order))
    friend = shooting.in_the_way(game, id, target)
    strays = 0 if friend is None else shooting.STRAYS_ON / 6
    shares = {target: 1 - strays} | ({} if friend is None else {friend: strays})
    return [hit(game, each, chance * share, shooting.arrow(game, id, each)) for each, share in shares.items()]


def power(game: Skirmish, aimed: Aimed, mana: int = 0) -> tuple[float, list[Harm]]:
    """The chance that it works, and for each deed that wounds or downs, what it does to each model."""
    test = power_trial(game, aimed.user, aimed.power, mana, aimed.target)
    chance, harms = odds.passes(test) if test else 1.0, []
    for deed in aimed.power.deeds:
        for id in aimed.affected:
            if isinstance(deed, vocabulary.Down):
                harms.append(dust(game, id, chance))
            elif isinstance(deed, vocabulary.Wound):
                strength = wounds.strength_of(aimed.power.name, deed.st, traits.rule_for(aimed.power))
                harms.append(hit(game, id, chance, wounds.against(game, id, strength, aimed.user)))
    return chance, harms


def routs(game: Skirmish, id: int, of: int) -> float:
    """The chance that a model's fear of another routs it."""
    return breaks(game, courage.fear_trial(game, id, of))


def breaks(game: Skirmish, test: Trial | None) -> float:
    """The chance that a test of Fear routs the model that takes it."""
    if test is None:
        return 0.0
    fanatic = courage.fanatic_trial(game, test.unit, test.difficulties)
    return (1 - odds.passes(test)) * (1 - odds.passes(fanatic) if fanatic else 1)


def after_assault(game: Skirmish, order: Charge | Engage, end: Formation) -> Skirmish:
    """The game as it would stand, if nobody were afraid."""
    after = game.copy()
    after.change(order.unit, formation=end)
    if isinstance(order, Charge):
        after.mark(order.unit, charging=order.target)
        after.mark(order.target, charged=True)
        after.mark(order.target, reeling=game.units[order.target].now.reeling or shocked(after, order.target))
    return after


class Blow(NamedTuple):
    lands: float
    harm: Harm


def blow(game: Skirmish, attack: Attack, parries: int) -> Blow:
    """One attack, against so many defence dice."""
    id, target = attack.unit, attack.target
    lands = odds.lands(blows.attack_trial(game, id, target), blows.parry_trial(game, target, id, parries))
    return Blow(lands, hit(game, target, lands, blows.stroke(game, attack), blows.wound_dice(game, id)))


def likely_fight(game: Skirmish, id: int, target: int) -> tuple[int, ...]:
    """Before any split: the two, and all who touch whichever of them is the more outnumbered."""
    lone, other = (id, target) if len(game.foes(id)) > len(game.foes(target)) else (target, id)
    return lone, *dict.fromkeys((other, *game.foes(lone)))


def strikes_first(game: Skirmish, fighters: tuple[int, ...], side: int) -> float:
    return odds.wins(*(fights.initiative_trial(game, fighters, each) for each in (side, 1 - side)))
