"""Why to split a crowd, pick a fight, divide dice, attack or parry so in Skirmish."""

from collections.abc import Sequence

from game.ai.hints import Hint
from game.engine.requests import Order
from game.rules.distributions import at_least
from game.rules.skirmish import forecast, traits
from game.rules.skirmish.blows import Parrying, only_defends
from game.rules.skirmish.fights import Dividing, divided, opponents
from game.rules.skirmish.forecast import Blow, Harm
from game.rules.skirmish.orders import Attack, Divide, Fight, Parry, Split
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.splitting import Splitting
from game.rules.skirmish.state import Skirmish
from game.rules.words import listed, percent


def fate(harm: Harm) -> str:
    return f"{percent(at_least(harm.levels, 1))} wounded, {percent(harm.dies)} killed"


def _usual_blow(game: Skirmish, id: int, target: int) -> Blow:
    """Against one defence die, or none for the reckless."""
    reckless = traits.has(game, target, "reckless") and not only_defends(game, target)
    return forecast.blow(game, Attack(id, target), int(not reckless))


def _wounding(game: Skirmish, id: int, target: int) -> tuple[str, str]:
    own, theirs = (at_least(_usual_blow(game, a, b).harm.levels, 1) for a, b in ((id, target), (target, id)))
    return percent(own), percent(theirs)


def blows(game: Skirmish, id: int, target: int, fighters: Sequence[int] = ()) -> str:
    fight = tuple(fighters) or forecast.likely_fight(game, id, target)
    first, (own, theirs) = (
        forecast.strikes_first(game, fight, game.units[id].side),
        _wounding(game, id, target),
    )
    return f"{percent(first)} to strike first, and each blow is {own} to wound against their {theirs}"


def _sides(game: Skirmish, side: int, fight: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    own = tuple(id for id in fight if game.units[id].side == side)
    return own, tuple(id for id in fight if id not in own)


def _pairing(game: Skirmish, side: int, fight: Sequence[int]) -> str:
    return " against ".join(listed(map(game.name, ids)) for ids in _sides(game, side, fight))


def split(decision: Splitting, order: Split) -> Hint:
    game, side = decision.game, decision.side

    def edge(fight: tuple[int, ...]) -> int:
        own, theirs = _sides(game, side, fight)
        return len(own) - len(theirs)

    best = max(order.fights, key=edge)
    own, theirs = _sides(game, side, best)
    why = f"that makes it {len(own)} to 1" if edge(best) > 0 else blows(game, own[0], theirs[0], best)
    return Hint(order, f"Split the crowd so as to set {_pairing(game, side, best)}: {why}.", own, theirs)


def next_fight(decision: Choice, order: Fight) -> Hint:
    game, side = decision.game, decision.side
    fight = next(each for each in game.fights if each[0] == order.unit)
    own, theirs = _sides(game, side, fight)
    first = percent(forecast.strikes_first(game, fight, side))
    why = f"it is your most promising fight, at {first} to strike first, and a winner may pursue into another"
    return Hint(order, f"Begin with {_pairing(game, side, fight)}: {why}.", own, theirs)


def divide(decision: Dividing, order: Divide) -> Hint:
    game, id = decision.game, order.unit
    hand, enemies = divided(game, id, decision.dice, order.attack), opponents(game, decision.fighters, id)
    dice = f"{hand.attack} to attack and {hand.defence} to defend" + ", with 1 for either" * bool(
        hand.undivided
    )
    coming = sum(each.attack + each.undivided for each in game.hands if each.unit in enemies)
    lead = (
        f"you strike first, with {coming} of their dice set to attack"
        if decision.first
        else "they strike first"
    )
    own, theirs = _wounding(game, id, enemies[0])
    why = f"{lead}, and a blow is {own} to wound {game.name(enemies[0])} against their {theirs}"
    return Hint(order, f"Divide the dice of {game.name(id)} into {dice}: {why}.", (id,), tuple(enemies))


def attack(decision: Choice, order: Order) -> Hint:
    game = decision.game
    if not isinstance(order, Attack):
        own, theirs = _sides(game, decision.side, [hand.unit for hand in game.hands])
        armed = tuple(id for id in theirs if game.hand(id).attack)
        why = f"it may be wanted to parry {listed(map(game.name, armed))}"
        return Hint(order, f"Keep the undivided die back: {why}.", own, armed)
    blow = forecast.blow(game, order, min(1, game.hand(order.target).defence))
    doing = f"{'Make a Master Strike at' if order.master else 'Attack'} {game.name(order.target)}"
    sentence = f"{doing} with {game.name(order.unit)}: {percent(blow.lands)} lands, {fate(blow.harm)}."
    return Hint(order, sentence, (order.unit,), (order.target,))


def parry(decision: Parrying, order: Parry) -> Hint:
    game, blow = decision.game, decision.attack
    enemy, hand = game.name(blow.unit), game.hand(blow.target)
    bare, parried = (forecast.blow(game, blow, dice) for dice in (0, order.dice))
    coming = sum(
        each.attack + each.undivided for each in game.hands if game.units[each.unit].side != decision.side
    )
    kept = hand.defence + hand.undivided - order.dice
    saving = (
        f", and {kept} {'is' if kept == 1 else 'are'} kept for {'the blows to come' if coming else 'later'}"
    )
    if order.dice:
        doing = f"Parry {enemy} with {order.dice} {'die' if order.dice == 1 else 'dice'}"
        why = f"the blow is then {percent(parried.lands)} to land, in place of {percent(bare.lands)}"
    else:
        doing, why = f"Do not parry {enemy}", f"the blow is {percent(at_least(bare.harm.levels, 1))} to wound"
        saving = f", and the dice are worth more {'against those to come' if coming else 'for an attack'}"
    return Hint(order, f"{doing}: {why}{saving * bool(kept)}.", (blow.target,), (blow.unit,))
