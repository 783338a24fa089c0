"""Why to challenge, accept, refuse, Focus or Strike in Battle."""

from game.ai.hints import Hint
from game.engine.requests import Order
from game.rules.battle import forecast
from game.rules.battle.iaijutsu import AnswerChallenge, FocusOrStrike
from game.rules.battle.orders import Accept, Challenge, Focus
from game.rules.battle.state import Battle
from game.rules.distributions import mean
from game.rules.words import percent


def _wounds(battle: Battle, id: int, other: int) -> str:
    dealt, taken = map(mean, forecast.before_duel(battle, id, other))
    return f"before any Focus, {battle.name(id)} deals {dealt:.1f} wounds on average and takes {taken:.1f}"


def challenge(battle: Battle, order: Challenge) -> Hint:
    id, rival = order.unit, order.target
    spare = battle.profile(id).void - battle.profile(rival).void
    edge = f", with {spare} more Void to Focus" if spare > 0 else ", and the winner gains Honour"
    return Hint(
        order, f"Challenge {battle.name(rival)}: {_wounds(battle, id, rival)}{edge}.", (id,), (rival,)
    )


def no_challenge(battle: Battle, order: Order, id: int, rival: int) -> Hint:
    sentence = f"Pass, and do not challenge {battle.name(rival)}: {_wounds(battle, id, rival)}."
    return Hint(order, sentence, (id,), (rival,))


def answer(decision: AnswerChallenge, order: Order) -> Hint:
    battle, id, rival = decision.battle, decision.unit, decision.challenger
    dealt, taken = map(mean, forecast.before_duel(battle, id, rival))
    if isinstance(order, Accept):
        verb, verdict = "Accept", ", which is better than the shame of refusing" * (dealt < taken)
    else:
        verb, verdict = "Refuse", ", which is worse than the shame"
    sentence = f"{verb} the challenge of {battle.name(rival)}: {_wounds(battle, id, rival)}{verdict}."
    return Hint(order, sentence, (id,), (rival,))


def focus_or_strike(decision: FocusOrStrike, order: Order) -> Hint:
    battle, own, other = decision.battle, decision.own, decision.other
    now, rival = forecast.duel(battle, own.dice, other.dice), battle.name(other.unit)
    if isinstance(order, Focus):
        then = forecast.duel(battle, own.dice, other.dice, order.die)
        changes = {
            f"beating {rival}": (now.wins, then.wins, 1),
            f"losing to {rival}": (now.loses, then.loses, -1),
            f"slaying {rival}": (now.slays, then.slays, 1),
            f"being slain by {rival}": (now.dies, then.dies, -1),
        }
        what = max(changes, key=lambda key: round((changes[key][1] - changes[key][0]) * changes[key][2], 6))
        sentence = (
            f"Focus on the {own.dice.faces[order.die]}: the chance of {what} goes from "
            f"{percent(changes[what][0])} to {percent(changes[what][1])}."
        )
    else:
        odds = f"{percent(now.wins)} to win and {percent(now.loses)} to lose"
        sentence = f"Strike at {rival}: {odds} as the dice lie, and no Focus does better."
    return Hint(order, sentence, (own.unit,), (other.unit,))
