"""Taking turns: the activation die, and what one activated mob may do."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Roll, decide, report, throw
from game.rules.giants import topple_the_slain
from game.rules.goals import Side
from game.rules.horde import fatigue, melee, movement, orders, proposals, shooting
from game.rules.horde.casualties import clear_dust
from game.rules.horde.dice import ACTIVATION_DIE, WILD
from game.rules.horde.events import ActivationRolled, LeftToFinish
from game.rules.horde.state import Horde
from game.rules.orders import Action, UnitOrder
from game.table.shapes import bearing

_PLANS: Mapping[type[Order], Callable[[Horde, Any], Action]] = {
    orders.Move: movement.plan_move,
    orders.Withdraw: movement.plan_move,
    orders.Engage: movement.plan_engage,
    orders.Bowl: movement.plan_bowl,
    orders.BreakThrough: movement.plan_break_through,
    orders.Attack: melee.plan_attack,
    orders.Shoot: shooting.plan_shoot,
    orders.Cast: shooting.plan_cast,
    orders.Throw: shooting.plan_throw,
    orders.Rest: fatigue.plan_rest,
}
_WHILE_ENGAGED = orders.Attack, orders.Withdraw, orders.Throw


class Activation(Decision[Action]):
    """One mob's activation. With `only`, the order for a mob whose dust has just cleared."""

    kind = "activation"

    def __init__(self, horde: Horde, only: int | None = None) -> None:
        self.horde, self.only, self.side = horde, only, horde.turn
        self.units = horde.unmarked(self.side) if only is None else [only]

    def check(self, order: Order) -> Action:
        horde, plan = self.horde, _PLANS.get(type(order))
        if not isinstance(order, UnitOrder) or not (plan or isinstance(order, orders.ClearDust)):
            raise Refusal("Activate one of your mobs that has no gem.")
        mob = horde.named(order.unit)
        if reason := self.why_idle(mob.id):
            raise Refusal(reason)
        if plan is None:
            if not mob.shattered:
                raise Refusal("It is not shattered.")
            return partial(_rouse, horde, mob.id)
        if mob.shattered:
            raise Refusal("It is shattered: clear the dust first.")
        if horde.in_melee(mob.id) and not isinstance(order, _WHILE_ENGAGED):
            raise Refusal("An engaged mob may only attack or withdraw.")
        return partial(_act, horde, mob.id, plan(horde, order))

    def why_idle(self, id: int) -> str | None:
        if self.horde.units[id].side != self.side:
            return "That is the enemy's mob."
        if self.horde.units[id].marked:
            return "It has a gem: it has been activated this round."
        return None if id in self.units else f"This activation belongs to {self.horde.name(self.units[0])}."

    def standing_order(self, id: int) -> Order:
        """What a mob does if it is told nothing. It is always legal."""
        if self.horde.units[id].shattered:
            return orders.ClearDust(id)
        return orders.Attack(id, foes[0]) if (foes := self.horde.foes(id)) else orders.Rest(id)

    def candidates(self) -> Iterator[Order]:
        horde = self.horde
        for id in self.units:
            yield (standing := self.standing_order(id))
            if not horde.units[id].shattered:
                yield from (o for o in proposals.aimed(horde, id) if o != standing and self.allows(o))
                yield from self._engagements(id, [enemy.id for enemy in horde.fielded(1 - self.side)])
                yield from proposals.moves(horde, id)

    def _engagements(self, id: int, enemies: list[int]) -> Iterator[Order]:
        if not self.horde.in_melee(id):
            found = map(proposals.Approaches(self.horde, id).to, enemies)
            yield from (order for order, _ in filter(None, found))

    def sample(self, rng: Random) -> Order:
        horde, id, chance = self.horde, rng.choice(self.units), rng.random()
        enemies = [enemy.id for enemy in horde.fielded(1 - self.side)]
        if horde.units[id].shattered or chance < 0.1 or not enemies:
            return self.standing_order(id)
        order: Order | None = None
        if chance < 0.4 or (chance < 0.85 and horde.in_melee(id)):
            aimed = proposals.aimed(horde, id)
            order = next(filter(self.allows, rng.sample(aimed, len(aimed))), None)
        if chance < 0.7:
            order = order or next(self._engagements(id, rng.sample(enemies, len(enemies))), None)
        if order is None:
            way = bearing(horde.formation(rng.choice(enemies)).anchor - horde.formation(id).anchor)
            facing = rng.choice((way + rng.uniform(-45, 45), rng.uniform(0, 360)))
            planner = movement.planner(horde, id, forced=rng.random() < 0.2)
            order = proposals.straight(horde, planner, facing, rng.uniform(0.5, 1.5))
        return order or self.standing_order(id)


async def _act(horde: Horde, id: int, action: Action) -> None:
    horde.change(id, marked=True)
    await action()


async def _rouse(horde: Horde, id: int) -> None:
    await clear_dust(horde, id)
    if horde.present(id):
        await (await decide(Activation(horde, id)))()


def wild_activations(horde: Horde, side: int) -> int:
    return min(horde.morale(side), horde.rules.activation_cap)


async def begin_turn(horde: Horde) -> None:
    side, left = horde.turn, len(horde.unmarked(horde.turn))
    if not horde.unmarked(1 - side):
        horde.activations = left
        await report(LeftToFinish(side, left))
        return
    (horde.die,) = await throw(Roll(side, "activation", 1, len(ACTIVATION_DIE)))
    shows = ACTIVATION_DIE[horde.die - 1]
    horde.activations = min(left, wild_activations(horde, side) if shows == WILD else shows)
    await report(ActivationRolled(side, shows, horde.activations))
    _pass_play(horde)


async def activate_one(horde: Horde) -> None:
    await (await decide(Activation(horde)))()
    await topple_the_slain(horde)
    await melee.close_up(horde)
    horde.activations = min(horde.activations - 1, len(horde.unmarked(horde.turn)))
    _pass_play(horde)


def _pass_play(horde: Horde) -> None:
    """Once the activations are spent, to the other side if it has any mob left to mark."""
    own = horde.turn
    other: Side = 0 if own else 1
    if horde.finished is None:
        horde.finished = next((side for side in (own, other) if not horde.unmarked(side)), None)
    if not horde.activations:
        horde.die, horde.turn = None, other if horde.unmarked(other) else own
