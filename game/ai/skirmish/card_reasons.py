"""Why to stack, play or hold a card so in Skirmish, and why to use a power or a tactical card."""

import re

from game.ai.hints import Hint, inset
from game.ai.skirmish import cards
from game.ai.skirmish.melee_reasons import fate
from game.engine.requests import Order
from game.rules.skirmish import forecast, odds, powers
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.orders import Begin, Hold, Play, Stack, Use
from game.rules.skirmish.piles import Stacking, cards_left
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.tactics import Reaction, tactics_trial
from game.rules.words import listed, percent

_ERRANDS = {
    cards.STRIKES: "is close to the enemy and may get the first blow",
    cards.SHOOTS: "has an enemy in range",
    cards.IDLES: "is tied down",
    cards.WAITS: "can reach nobody yet",
    cards.FLEES: "can only flee",
}
_ANYONE = re.compile(r"\bone (\w+ )?(friend|enemy)( on foot)? within [\d.]+ cm( who is an? \w+)?|that enemy")
"""How a power's rules speak of its target."""
_VERBS = {"spell": "cast", "action": "play", "reaction": "react with"}


def _name(game: Skirmish, card: int) -> str:
    return game.setup.musters[card].name


def _models(game: Skirmish, *played: int) -> tuple[int, ...]:
    return tuple(id for card in played for id in game.on_card(card))


def _errand(game: Skirmish, card: int) -> str:
    return _ERRANDS[cards.errand(game, card)] if game.on_card(card) else "has nobody left"


def pile(decision: Stacking, order: Stack) -> Hint:
    game, (first, *_, last) = decision.game, order.cards
    if cards.errand(game, first) == cards.WAITS:
        why = "nobody can strike yet, so the cheapest move first and the best wait for the enemy to commit"
    else:
        why = f"the first {_errand(game, first)}"
        waits = cards.errand(game, last) == cards.WAITS
        why += ", and the last can wait for the enemy to commit" * waits
    sentence = f"Stack {_name(game, first)} first and {_name(game, last)} last: {why}."
    return Hint(order, sentence, _models(game, first))


def begin(decision: Choice, order: Begin) -> Hint:
    game = decision.game
    if order.side != decision.side:
        return Hint(
            order, "Let the enemy begin: none of yours can strike or shoot yet, so make them commit first."
        )
    keenest = min(game.cards(decision.side), key=lambda card: cards.errand(game, card))
    return Hint(order, f"Begin: {_name(game, keenest)} {_errand(game, keenest)}.", _models(game, keenest))


def card(decision: Choice, order: Order) -> Hint:
    game, own = decision.game, decision.game.piles[decision.side]
    if isinstance(order, Play):
        played = *own.cards[:1], *order.held
        keenest = min(played, key=lambda card: cards.errand(game, card))
        why = f"{'it' if len(played) == 1 else _name(game, keenest)} {_errand(game, keenest)}"
        if not cards_left(game, 1 - decision.side):
            why = "the enemy has no cards left to wait for"
        elif cards.errand(game, keenest) == cards.IDLES:
            why += ", so its card spends a turn at no cost"
        elif cards.errand(game, keenest) >= cards.WAITS:
            why += ", but there is no better way to wait"
        names = listed(_name(game, card) for card in played)
        return Hint(order, f"Play {names}: {why}.", _models(game, *played))
    top = (*own.cards, *own.held)[0]
    striker = next((card for card in own.cards[1:] if cards.errand(game, card) == cards.STRIKES), None)
    if isinstance(order, Hold):
        then = (
            "the enemy should move first"
            if striker is None
            else f"{_name(game, striker)}, who is close to the enemy, comes up sooner"
        )
        sentence = f"Hold {_name(game, top)} in reserve: it {_errand(game, top)}, and {then}."
    else:
        sentence = f"Pass: {_name(game, top)} {_errand(game, top)}, so let the enemy move first."
    return Hint(order, sentence, _models(game, top))


def _effect(power: Power) -> str:
    """Its rules, without when it is played or what buying it takes."""
    text = power.text.partition(" The warband needs")[0] or f"{power.name} takes effect"
    return inset(text.partition(", ")[2] if power.trigger and text.startswith("When ") else text)


def using(game: Skirmish, order: Use, aimed: Aimed) -> Hint:
    id, power = order.unit, aimed.power
    chance, harms = forecast.power(game, aimed, order.mana)
    if power.kind == "reaction" or (power.kind == "action" and power.difficulty):
        chance = odds.passes(tactics_trial(game, id, power))
    hurt = [harm for harm in harms if game.units[harm.unit].side != game.units[id].side]
    if hurt:
        worst = max(hurt, key=lambda harm: harm.dies)
        why = f"{percent(chance)} to work, and for {game.name(worst.unit)} that is {fate(worst)}"
        why += f", with {len(hurt) - 1} more struck" * (len(hurt) > 1)
    else:
        why = f"{percent(chance)} that " * (chance < 1) + _effect(power)
    whom = "" if aimed.target is None else game.name(aimed.target)
    why = _ANYONE.sub(lambda _: whom, why, count=1) if whom else why
    upon = f" on {whom}" if whom not in why and aimed.target != id else ""
    mana = f", with {order.mana} more mana" * bool(order.mana)
    sentence = f"Have {game.name(id)} {_VERBS.get(power.kind, 'use')} {power.name}{upon}{mana}: {why}."
    targets = tuple(each for each in aimed.affected if each != id)
    return Hint(order, sentence, (id,), targets, goal=aimed.point if order.point else None)


def _held(decision: Choice) -> list[str]:
    return list(
        dict.fromkeys(decision.game.power(o.power).name for o in decision.options if isinstance(o, Use))
    )


def terrain(decision: Choice, order: Order) -> Hint:
    if isinstance(order, Use):
        power = decision.game.power(order.power)
        return Hint(order, f"Lay {power.name}, which favours your warband: {_effect(power)}.", (order.unit,))
    if held := _held(decision):
        return Hint(order, f"Pass: {listed(held)} would hinder you more than the enemy.")
    return Hint(order, "Pass: you have no terrain card to lay.")


def reaction(decision: Reaction, order: Order) -> Hint:
    game, culprit = decision.game, decision.culprit
    if isinstance(order, Use):
        return using(game, order, powers.aim(game, order, game.power(order.power), culprit, decision.victim))
    if held := _held(decision):
        why = f"{listed(held)} would do too little against {game.name(culprit)} now, and can be kept"
    else:
        why = f"no card of yours answers {game.name(culprit)} here"
    return Hint(order, f"Pass: {why}.", targets=(culprit,))
