"""Why to challenge, accept or decline in Skirmish, and each choice in the duel."""

from msgspec.structs import replace

from game.ai.hints import Hint
from game.engine.requests import Order
from game.rules.skirmish import challenges, duel_forecast, duels, stats, traits
from game.rules.skirmish.challenges import Answer
from game.rules.skirmish.duel_forecast import DuelOdds
from game.rules.skirmish.orders import Accept, Challenge, Channel, Focus, Reroll
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Duellist, Skirmish
from game.rules.words import percent


def _odds(chances: DuelOdds) -> str:
    return f"{percent(chances.wins)} to win and {percent(chances.loses)} to lose"


def challenge(game: Skirmish, order: Challenge) -> Hint:
    id, target = order.unit, order.target
    chances = duel_forecast.of_a_challenge(game, Duellist(id), Duellist(target), challenging=True)
    shamed = challenges.same_class(game, id, target) and not traits.has(game, id, "compels")
    why = (
        f"{_odds(chances)}, {percent(chances.other.dies)} to kill" + ", and to decline is dishonour" * shamed
    )
    return Hint(order, f"Challenge {game.name(target)} with {game.name(id)}: {why}.", (id,), (target,))


def answer(decision: Answer, order: Order) -> Hint:
    game, rival, target = decision.game, decision.challenger, decision.target
    id = order.unit if isinstance(order, Accept) else target
    chances = duel_forecast.of_a_challenge(game, Duellist(id), Duellist(rival), challenging=False)
    shamed, enemy, why = challenges.same_class(game, rival, target), game.name(rival), _odds(chances)
    if not isinstance(order, Accept):
        doing = f"Decline the challenge of {enemy}"
        why = f"{game.name(id)} is {percent(chances.loses)} to lose and {percent(chances.own.dies)} to die"
        why += ", which is worse than dishonour" if shamed else ", and there is no dishonour between classes"
    elif id != target:
        doing = f"Send {game.name(id)} against {enemy}, in place of {game.name(target)}"
    else:
        doing = f"Accept the challenge of {enemy}"
        why += ", and to decline is dishonour" * shamed
    return Hint(order, f"{doing}: {why}.", (id,), (rival,))


def _pair(decision: Choice) -> tuple[Duellist, Duellist]:
    first, second = decision.game.duel
    return (first, second) if first.unit == decision.unit else (second, first)


def stance(decision: Choice, order: Order) -> Hint:
    game, (own, other) = decision.game, _pair(decision)
    challenging, enemy = own == game.duel[duels.CHALLENGER], game.name(other.unit)
    mana = order.mana if isinstance(order, Channel) else 0
    pow = stats.value(game, own.unit, "pow") + mana
    by_ini, by_pow = (
        percent(duel_forecast.of_a_challenge(game, each, other, challenging).wins)
        for each in (own, replace(own, pow=pow))
    )
    if isinstance(order, Channel):
        way = f"POW {pow}{f', spending {mana} mana' * bool(mana)}: {by_pow} to win, against {by_ini} with INI"
    else:
        way = f"INI: {by_ini} to win, against {by_pow} with POW {pow}"
    return Hint(order, f"Duel {enemy} with {way}.", (own.unit,), (other.unit,))


def _against(chosen: DuelOdds, rejected: DuelOdds, otherwise: str) -> str:
    """By the chance of winning, unless the choice was made for something else."""
    measures = (
        ("to win", chosen.wins, rejected.wins, 1),
        ("to kill", chosen.other.dies, rejected.other.dies, 1),
        ("to die", chosen.own.dies, rejected.own.dies, -1),
        ("to lose", chosen.loses, rejected.loses, -1),
    )
    for what, this, that, sign in measures:
        if (this - that) * sign > 0 and percent(this) != percent(that):
            return f"{percent(this)} {what}, against {percent(that)} {otherwise}"
    return f"{percent(chosen.wins)} to win, and there is no more to gain {otherwise}"


def focus(decision: Choice, order: Order) -> Hint:
    game, (own, other) = decision.game, _pair(decision)
    now, later = duel_forecast.outcome(game, own, other), duel_forecast.after_focus(game, own, other)
    if isinstance(order, Focus):
        sentence = f"Focus against {game.name(other.unit)}: {_against(later, now, 'by Striking now')}."
    else:
        sentence = f"Strike at {game.name(other.unit)}: {_against(now, later, 'by Focusing')}."
    return Hint(order, sentence, (own.unit,), (other.unit,))


def reroll(decision: Choice, order: Order) -> Hint:
    game, (own, other) = decision.game, _pair(decision)
    die = order.die if isinstance(order, Reroll) else own.faces.index(min(own.faces))
    kept, thrown = (duel_forecast.outcome(game, own, other, each) for each in (None, die))
    face, enemy = own.faces[die], game.name(other.unit)
    if isinstance(order, Reroll):
        sentence = f"Reroll the {face} against {enemy}: {_against(thrown, kept, 'by keeping it')}."
    else:
        sentence = f"Keep the dice against {enemy}: {_against(kept, thrown, f'by rerolling the {face}')}."
    return Hint(order, sentence, (own.unit,), (other.unit,))
