"""A turn in Air, Water, Void or Reserve: act with one unit, or pass."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from typing import Any

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass, decide, report
from game.rules.battle import charges, giants, honour, iaijutsu, leaders, movement, orders, shooting, spells
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import Invoked, Passed
from game.rules.battle.proposals import forward_moves, random_move
from game.rules.battle.readiness import outriding, ready, turns_to_face, why_idle
from game.rules.battle.state import Battle, Phase
from game.rules.battle.traits import unhurried
from game.rules.orders import Action, UnitOrder
from game.table.formations import Block

_Plans = Mapping[type[Order], Callable[[Battle, Any], Action]]
_MOVES: _Plans = {
    orders.March: movement.plan_march,
    orders.Walk: movement.plan_walk,
    orders.Reform: movement.plan_reform,
    orders.Charge: charges.plan_charge,
    orders.Bowl: giants.plan_bowl,
    orders.Join: leaders.plan_join,
    orders.BreakThrough: movement.plan_break_through,
}
_PLANS: Mapping[Phase, _Plans] = {
    "air": {orders.Shoot: shooting.plan_shoot, orders.Throw: giants.plan_throw},
    "water": {**_MOVES, orders.TurnToFace: movement.plan_turn_to_face},
    "void": {orders.Cast: spells.plan_cast, orders.Challenge: iaijutsu.plan_challenge},
    "reserve": {**_MOVES, orders.Rally: honour.plan_rally},
}
_RANDOM_TRIES = 6


class Activation(Decision[Action | None]):
    """With `only`, the order for a unit whose dust has just cleared."""

    def __init__(self, battle: Battle, only: tuple[int, ...] | None = None) -> None:
        self.battle, self.only, self.side, self.kind = battle, only, battle.turn, battle.phase
        self._allowed: tuple[Order, Action] | None = None
        """An order is usually tried just before it is given, and need not be worked out twice."""

    def _ready(self) -> Iterator[int]:
        return (id for id in ready(self.battle, self.side) if self.only is None or id in self.only)

    @cached_property
    def units(self) -> list[int]:
        """The units and leaders that can act."""
        return list(self._ready())

    @property
    def possible(self) -> bool:
        return next(self._ready(), None) is not None

    def check(self, order: Order) -> Action | None:
        if isinstance(order, Pass):
            return None
        if self._allowed is None or self._allowed[0] != order:
            self._allowed = order, self._plan(order)
        return self._allowed[1]

    def _plan(self, order: Order) -> Action:
        battle = self.battle
        plan = _PLANS[battle.phase].get(type(order))
        if not isinstance(order, UnitOrder) or not (plan or isinstance(order, orders.ClearDust)):
            raise Refusal(f"That cannot be done in the {battle.phase.title()} phase.")
        body = battle.body(self._own(order.unit))
        if plan is None:
            if not body.shattered:
                raise Refusal("It is not shattered.")
            return partial(_rouse, battle, body.id)
        if body.shattered:
            raise Refusal("It is shattered: clear the dust first.")
        if body.fleeing and not isinstance(order, orders.Rally):
            raise Refusal("A fleeing unit can only run, or rally in Reserve.")
        if type(order) in _MOVES and battle.in_melee(body.id):
            raise Refusal("A unit in melee can only turn to face an enemy.")
        return partial(_act, battle, order, plan(battle, order))

    def _own(self, id: int) -> int:
        if self.battle.named(id).side != self.side:
            raise Refusal("That is the enemy's unit.")
        if self.only is not None and id not in self.only:
            raise Refusal(f"The turn belongs to {self.battle.name(self.only[0])}.")
        if reason := why_idle(self.battle, id):
            raise Refusal(reason)
        return id

    def candidates(self) -> Iterator[Order]:
        for id in self.units:
            yield from self.orders_for(id)
        yield Pass()

    def orders_for(self, id: int) -> Iterator[Order]:
        yield from filter(self.allows, self._aimed_orders(id))
        if self._moves_freely(id):
            yield from forward_moves(self.battle, id)
            yield from self._joins(id)
            if isinstance(block := self.battle.units[id].formation, Block):
                turns = (
                    orders.Reform(id, round(block.facing + t) % 360, block.files) for t in (90, 180, 270)
                )
                yield from filter(self.allows, turns)

    def _moves_freely(self, id: int) -> bool:
        body = self.battle.body(id)
        held = body.shattered or body.fleeing or self.battle.in_melee(id)
        return self.battle.phase in ("water", "reserve") and not held

    def _aimed_orders(self, id: int) -> list[Order]:
        """The orders that need no route worked out. They have not been checked."""
        battle, body = self.battle, self.battle.body(id)
        enemies = [enemy.id for enemy in battle.fielded(1 - self.side)]
        if body.shattered:
            return [orders.ClearDust(id)]
        if body.fleeing:
            return [orders.Rally(id)]
        if battle.phase == "air":
            return [order(id, enemy) for order in (orders.Shoot, orders.Throw) for enemy in enemies]
        if battle.phase == "void":
            casts = [
                cast for spell in battle.muster(id).spells for cast in spells.castings(battle, id, spell)
            ]
            return [*casts, *(orders.Challenge(id, enemy) for enemy in iaijutsu.opponents(battle, id))]
        if battle.in_melee(id):
            return list(turns_to_face(battle, id))
        runs = [*(orders.Charge(id, enemy) for enemy in enemies), *giants.bowls(battle, body.id)]
        return [*runs, orders.BreakThrough(id)]

    def _joins(self, id: int) -> Iterator[Order]:
        for host in self.battle.fielded(self.side) if self.battle.profile(id).personality else ():
            with suppress(Refusal):
                yield leaders.join_order(self.battle, id, host.id)

    def sample(self, rng: Random) -> Order:
        for _ in range(_RANDOM_TRIES):
            id = rng.choice([*self.units, None])
            if id is None:
                break
            chance, order = rng.random() if self._moves_freely(id) else 0, None
            if chance < 0.4:
                aimed = self._aimed_orders(id)
                order = next(filter(self.allows, rng.sample(aimed, len(aimed))), None)
            elif chance < 0.5:
                order = next(self._joins(id), None)
            if order is None and self._moves_freely(id):
                order = random_move(self.battle, id, rng)
            if order is not None and self.allows(order):
                return order
        return Pass()


def _spend(battle: Battle, id: int) -> None:
    if battle.phase == "reserve":
        battle.change(id, reserve_spent=True)
    else:
        battle.change(id, bowed=True)


async def _act(battle: Battle, order: UnitOrder, action: Action) -> None:
    """Acting bows a unit with its leader, but a leader who walks off bows alone, and a challenge is free."""
    body = battle.body(order.unit)
    if trait := outriding(battle, order.unit):
        await report(Invoked(order.unit, trait, "outride"))
    if isinstance(order, orders.Cast) and (trait := unhurried(battle, order.unit, "cast")):
        battle.change(order.unit, loosed=True)
        if body.bowed:
            await report(Invoked(order.unit, trait, "cast"))
    if isinstance(order, orders.Shoot) and (trait := unhurried(battle, body.id, "shoot")):
        battle.change(body.id, loosed=True)
        await report(Invoked(body.id, trait, "shoot"))
    elif not isinstance(order, orders.Challenge):
        _spend(battle, order.unit if isinstance(order, orders.Walk | orders.Join) else body.id)
    await action()


async def _rouse(battle: Battle, id: int) -> None:
    """A unit that flees from what the dust reveals loses its action, as does one that declines to act."""
    members, was_fleeing = battle.members(id), battle.units[id].fleeing
    await clear_dust(battle, id)
    left = tuple(member for member in members if battle.present(member))
    broke = not was_fleeing and any(battle.body(member).fleeing for member in left)
    follow_up = Activation(battle, left)
    if not broke and follow_up.possible and (action := await decide(follow_up)):
        await action()
    elif left:
        _spend(battle, left[0])


async def take_turn(battle: Battle) -> None:
    """A player with nothing that can act passes without being asked."""
    activation = Activation(battle)
    asked = activation.possible
    action = await decide(activation) if asked else None
    if action:
        await action()
    battle.passes = 0 if action else battle.passes + 1
    battle.turn = 0 if battle.turn else 1
    if asked and not action:
        await report(Passed(activation.side))
