"""The choices of the Melee phase: the split, the next fight, the division of dice, attacks and parries."""

from collections.abc import Callable, Sequence
from functools import cache

from game.ai.skirmish import exchanges
from game.ai.skirmish.exchanges import Dice, Fighters, prefers_master, share_of
from game.ai.skirmish.fighters import Fighter, blow, fighter, lands
from game.engine.requests import Order, Pass
from game.rules.skirmish.blows import Parrying
from game.rules.skirmish.fights import Dividing
from game.rules.skirmish.orders import Attack, Divide, Fight, Parry, Split
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.splitting import Splitting
from game.rules.skirmish.state import Skirmish

Judge = Callable[[Fighters], float]
Fights = Callable[[tuple[int, ...]], float]


def _lined_up(game: Skirmish, ids: Sequence[int]) -> Fighters:
    return fighter(game, ids[0], ids[1]), *(fighter(game, id, ids[0]) for id in ids[1:])


def _for_side(game: Skirmish, side: int, judge: Judge) -> Fights:
    return cache(lambda ids: judge(_lined_up(game, ids)) * (1 if game.units[ids[0]].side == side else -1))


def split(decision: Splitting, judge: Judge, most: int) -> Split:
    """The best of the first so many splits."""
    worth = _for_side(decision.game, decision.side, judge)
    return max(decision.options[:most], key=lambda order: sum(map(worth, order.fights)))


def next_fight(decision: Choice) -> Order:
    """The most promising, whose winners may then pursue into those still to come."""
    worth = _for_side(decision.game, decision.side, exchanges.rough_worth)
    return Fight(max(decision.game.fights, key=worth)[0])


def divide(decision: Dividing) -> Order:
    game, ids = decision.game, list(decision.fighters)
    sides = [game.units[id].side for id in ids]
    ids.sort(key=lambda id: sides.count(game.units[id].side))
    fighters, own = _lined_up(game, ids), ids.index(decision.unit or 0)
    dealt = {hand.unit: Dice(hand.attack, hand.defence + hand.undivided) for hand in game.hands}

    def worth(order: Order) -> float:
        assert isinstance(order, Divide)
        known = [dealt.get(id) for id in ids]
        known[own] = exchanges.divided(fighters, own, order.attack)
        return exchanges.at_best(fighters, known, decision.first == (own == 0)) * (-1 if own else 1)

    return max(decision.options, key=worth)


def attack(decision: Choice) -> Order:
    """An undivided die is kept back for as long as the enemy can attack."""
    game = decision.game
    if Pass() in decision.options:
        return Pass()

    def worth(order: Order) -> tuple[bool, bool, float]:
        assert isinstance(order, Attack)
        striker, target = fighter(game, order.unit, order.target), fighter(game, order.target, order.unit)
        own, other = game.hand(order.unit), game.hand(order.target)
        dice, defence = own.attack + own.undivided, other.defence + other.undivided
        apt = order.master == prefers_master(striker, target, dice, defence)
        gain = blow(striker, target, order.master, share_of(defence, dice - order.master))
        # A wound on one who has yet to strike spares us as well.
        spared = gain / target.price * other.attack * blow(target, striker, False, min(1, own.defence))
        return apt, own.attack > 0, (gain + spared) / (1 + order.master)

    return max(decision.options, key=worth)


def parry(decision: Parrying) -> Order:
    """Weighs this attack against those still to come, and against the attack that a die could make."""
    game, order = decision.game, decision.attack
    hand, own = game.hand(order.target), fighter(game, order.target, order.unit)
    enemies = [each for each in game.hands if game.units[each.unit].side != decision.side]
    striker, dice = fighter(game, order.unit, order.target), hand.defence + hand.undivided
    coming = [fighter(game, e.unit, order.target) for e in enemies for _ in range(e.attack + e.undivided)]
    coming.sort(key=lambda enemy: -blow(enemy, own, False, 0))
    likely = 0.85 / (len(game.hands) - len(enemies))
    riposte = 0.0 if own.defends else blow(own, striker, False, min(1, game.hand(order.unit).defence))

    def cost(parries: int) -> float:
        parried = lands(striker, own, 0) - lands(striker, own, parries)
        gained = riposte * (parried * own.ripostes + (hand.undivided > 0 and parries < dice and not coming))
        return (
            blow(striker, own, order.master, parries)
            + likely * _to_come(coming, own, dice - parries)
            - gained
        )

    return Parry(min(range(dice, -1, -1), key=cost))


def _to_come(coming: Sequence[Fighter], own: Fighter, defence: int) -> float:
    cost = 0.0
    for index, enemy in enumerate(coming):
        parries = share_of(defence, len(coming) - index)
        cost, defence = cost + blow(enemy, own, False, parries), defence - parries
    return cost
