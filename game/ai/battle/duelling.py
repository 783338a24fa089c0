"""Iaijutsu: whom to challenge, whether to accept, and when to Strike."""

import numpy as np

from game.ai.battle.manoeuvres import Choice
from game.ai.battle.weights import Weights
from game.ai.battle.worth import life_of, target_of
from game.engine.requests import Order
from game.rules.battle import forecast, iaijutsu
from game.rules.battle.iaijutsu import AnswerChallenge, FocusOrStrike
from game.rules.battle.orders import Accept, Challenge, Focus, Refuse, Strike
from game.rules.battle.state import Battle
from game.rules.distributions import Distribution

VICTORY = 3.0
"""The point of Honour that a winner gains."""
BEREAVED = 0.25
"""The share of its worth that a unit risks when its leader dies."""
SPARE_FOCUS = 1.0
"""For each Focus more than the opponent has."""


def best_challenge(battle: Battle, id: int, weights: Weights) -> Choice | None:
    pride = 0.0 if battle.profile(id).shugenja else weights.pride
    choices = [
        Choice(duel_worth(battle, id, other) + pride, Challenge(id, other))
        for other in iaijutsu.opponents(battle, id)
    ]
    return max((c for c in choices if c.gain > 0), key=lambda c: c.gain, default=None)


def answer(decision: AnswerChallenge, weights: Weights) -> Order:
    worth = duel_worth(decision.battle, decision.unit, decision.challenger)
    return Accept() if worth > -weights.shame else Refuse()


def focus_or_strike(decision: FocusOrStrike) -> Order:
    battle, own, other = decision.battle, decision.own, decision.other
    win, defeat = _stake(battle, own.unit), _stake(battle, other.unit)
    slaying, dying = _death(battle, other.unit), _death(battle, own.unit)

    def merit(order: Order) -> float:
        odds = forecast.duel(battle, own.dice, other.dice, order.die if isinstance(order, Focus) else None)
        return odds.wins * win - odds.loses * defeat + odds.slays * slaying - odds.dies * dying

    # A Strike comes first among the candidates, so it is chosen when no Focus does better.
    return max(decision.candidates(), key=lambda order: round(merit(order), 6), default=Strike())


def duel_worth(battle: Battle, id: int, other: int) -> float:
    dealt, taken = forecast.before_duel(battle, id, other)
    joint = np.outer(dealt, taken)
    wins, loses = float(np.tril(joint, -1).sum()), float(np.triu(joint, 1).sum())
    focuses = SPARE_FOCUS * (battle.profile(id).void - battle.profile(other).void)
    stakes = wins * _stake(battle, id) - loses * _stake(battle, other)
    return _wounds(battle, other, dealt) - _wounds(battle, id, taken) + stakes + focuses


def _wounds(battle: Battle, id: int, wounds: Distribution) -> float:
    life = life_of(battle, id)
    return sum(
        float(chance) * (_death(battle, id) if count >= life.left else life.worth() - life.worth(count))
        for count, chance in enumerate(wounds)
    )


def _death(battle: Battle, id: int) -> float:
    host = battle.units[id].host
    return life_of(battle, id).worth() + (0 if host is None else BEREAVED * life_of(battle, host).worth())


def _stake(battle: Battle, id: int) -> float:
    """What winning gains: Honour, and the steadying of friends who would otherwise run."""
    side, melee = battle.units[id].side, battle.table.melee_of(battle.body(id).id)
    wavering = [
        target_of(battle, u) for u in melee if battle.units[u].wavering and battle.units[u].side == side
    ]
    return VICTORY + sum(target.worth() * target.flight for target in wavering)
