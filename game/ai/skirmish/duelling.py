"""Duels: what a challenge is worth, how to answer one, and the choices within it."""

from collections.abc import Hashable

from game.ai.skirmish import stakes
from game.ai.skirmish.outlook import cost_of
from game.ai.skirmish.weights import CAPTAIN, Weights
from game.engine.requests import Order, Pass
from game.rules.skirmish import challenges, duel_forecast, duels, odds, stats, traits, wounds
from game.rules.skirmish.challenges import Answer
from game.rules.skirmish.duel_forecast import DuelOdds
from game.rules.skirmish.orders import Accept, Channel, Focus, Reroll, Strike
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Duellist, Skirmish

_EVEN = -0.05
_SAME = 1e-6
"""Rounding must not decide between a Focus and a Strike that are worth the same."""
GROUND = 0.03
IDLED = 0.08
"""Falling back, and losing an activation, as shares of a model's price."""
MANA = 1.0
_REMEMBERED = 2048
_known: dict[Hashable, DuelOdds] = {}


def _chances(game: Skirmish, own: Duellist, other: Duellist, challenging: bool) -> DuelOdds:
    """Remembered under all that the odds depend on, since they take milliseconds."""
    key = (
        (challenging, duels.tie_strength(game, (own, other))),
        *(
            (
                a.unit,
                stats.added(duels.bonus(game, a)),
                traits.has(game, a.unit, "duel_reroll"),
                stats.added(duels.cut(game, a.unit, b.unit, 0)),
                game.strength(a.unit),
                traits.has(game, a.unit, "karma"),
                wounds.undying(game, a.unit),
            )
            for a, b in ((own, other), (other, own))
        ),
    )
    if key not in _known:
        if len(_known) >= _REMEMBERED:
            _known.clear()
        _known[key] = duel_forecast.of_a_challenge(game, own, other, challenging)
    return _known[key]


def dishonour(game: Skirmish, id: int) -> float:
    if game.units[id].dishonoured:
        return 0.0
    share = stakes.DISHONOUR * (1.3 if traits.has(game, id, "leadership") else 1)
    # It counts for nothing at the end of the game.
    return share * game.muster(id).cost * min(1.0, (game.setup.rounds - game.round + 1) / 3)


def _shaken(game: Skirmish, id: int) -> float:
    """What losing costs a survivor, beyond the wound."""
    routs = 0.0 if game.units[id].routed else 1 - odds.passes(duels.nerve_trial(game, id))
    return game.muster(id).cost * (stakes.ROUT * routs + GROUND + IDLED * (not game.units[id].now.activated))


def _worth(game: Skirmish, chances: DuelOdds) -> float:
    own, other = chances.own, chances.other
    gain = cost_of(game, other) + (1 - chances.loses - other.dies) * _shaken(game, other.unit)
    return gain - cost_of(game, own) - (1 - chances.wins - own.dies) * _shaken(game, own.unit)


def _stances(game: Skirmish, id: int) -> list[tuple[Order, Duellist]]:
    channels = duels.channels(game, id)
    pow = stats.value(game, id, "pow") if channels else 0
    return [(Pass(), Duellist(id)), *((order, Duellist(id, pow=pow + order.mana)) for order in channels)]


def _strongest(game: Skirmish, id: int) -> Duellist:
    return max((each for _, each in _stances(game, id)), key=lambda each: duels.total(game, each))


def accepting(game: Skirmish, challenger: int, target: int, champion: int) -> float:
    """To the challenged side, if `champion` fights."""
    chances = _chances(game, _strongest(game, champion), _strongest(game, challenger), challenging=False)
    shame = dishonour(game, target) + dishonour(game, champion) if champion != target else 0.0
    return _worth(game, chances) - (1 - chances.wins) * shame


def declining(game: Skirmish, challenger: int, target: int) -> float:
    shame = dishonour(game, target) if challenges.same_class(game, challenger, target) else 0.0
    return -shame - GROUND * game.muster(target).cost


def forced(game: Skirmish, id: int, target: int) -> float:
    """To the challenger, if the enemy must fight."""
    return -max(accepting(game, id, target, each) for each in (target, *challenges.yojimbo_for(game, target)))


def challenge(game: Skirmish, id: int, target: int, weights: Weights) -> float:
    """To the challenger, if the enemy answers as well as it can."""
    fought, declined, cost = forced(game, id, target), -declining(game, id, target), game.muster(id).cost
    if fought - CAPTAIN.pride * game.muster(target).cost > declined and not traits.has(game, id, "compels"):
        return declined
    return fought + weights.glory * cost * (fought > _EVEN * cost)


def answer(decision: Answer, weights: Weights) -> Order:
    game, challenger, target = decision.game, decision.challenger, decision.target

    def worth(order: Order) -> float:
        if isinstance(order, Accept):
            return (
                accepting(game, challenger, target, order.unit) + weights.pride * game.muster(order.unit).cost
            )
        return declining(game, challenger, target)

    return max(decision.options, key=worth)


def _pair(decision: Choice) -> tuple[Duellist, Duellist]:
    first, second = decision.game.duel
    return (first, second) if first.unit == decision.unit else (second, first)


def stance(decision: Choice) -> Order:
    game, (own, other) = decision.game, _pair(decision)
    challenging = own == game.duel[duels.CHALLENGER]
    other = other if challenging else _strongest(game, other.unit)

    def worth(way: tuple[Order, Duellist]) -> float:
        spent = way[0].mana if isinstance(way[0], Channel) else 0
        return _worth(game, _chances(game, way[1], other, challenging)) - MANA * spent

    return max(_stances(game, own.unit), key=worth)[0]


def focus(decision: Choice) -> Order:
    game, (own, other) = decision.game, _pair(decision)
    now, later = duel_forecast.outcome(game, own, other), duel_forecast.after_focus(game, own, other)
    return Focus() if _worth(game, later) > _worth(game, now) - _SAME else Strike()


def reroll(decision: Choice) -> Order:
    game, (own, other) = decision.game, _pair(decision)
    worst = own.faces.index(min(own.faces))
    kept, thrown = (_worth(game, duel_forecast.outcome(game, own, other, die)) for die in (None, worst))
    return Reroll(worst) if thrown > kept else Pass()
