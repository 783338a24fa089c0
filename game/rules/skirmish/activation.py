"""The activation of the models whose cards have been played: one order at a time, until each is done."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from game.engine.errors import Refusal
from game.engine.requests import Order, Pass, decide
from game.rules import giants
from game.rules.orders import Action, UnitOrder
from game.rules.skirmish import (
    assaults,
    challenges,
    magic,
    movement,
    orders,
    powers,
    shooting,
    stats,
    tactics,
)
from game.rules.skirmish.questions import Question
from game.rules.skirmish.readiness import Deed, deed_of, why_not
from game.rules.skirmish.state import Skirmish
from game.table.shapes import bearing, heading
from game.table.walk_planner import WalkPlanner

_PLANS: Mapping[type[Order], tuple[Deed, Callable[[Skirmish, Any], Action]]] = {
    orders.Walk: ("walk", movement.plan_move),
    orders.Run: ("run", movement.plan_move),
    orders.BreakThrough: ("run", movement.plan_break_through),
    orders.Disengage: ("disengage", movement.plan_disengage),
    orders.Charge: ("charge", assaults.plan_assault),
    orders.Engage: ("engage", assaults.plan_assault),
    orders.Bowl: ("engage", assaults.plan_bowl),
    orders.Shoot: ("shoot", shooting.plan_shoot),
    orders.Throw: ("throw", shooting.plan_throw),
    orders.Challenge: ("challenge", challenges.plan_challenge),
}


class Activation(Question[Action]):
    """An order to one model ends the activation of any other that has begun."""

    kind = "activation"

    def __init__(self, game: Skirmish) -> None:
        super().__init__(game, game.turn)
        self.units = list(game.active)

    def check(self, order: Order) -> Action:
        game = self.game
        if isinstance(order, Pass):
            return partial(_finish, game, self.units)
        if not isinstance(order, UnitOrder) or not (
            type(order) in _PLANS or isinstance(order, orders.Use | orders.Stay)
        ):
            raise Refusal("Give an order to a model whose card has been played.")
        if reason := self.why_idle(game.named(order.unit).id):
            raise Refusal(reason)
        return partial(_act, game, order, self._plan(order))

    def _plan(self, order: UnitOrder) -> Action:
        game = self.game
        if isinstance(order, orders.Stay):
            return partial(_finish, game, [order.unit])
        if not isinstance(order, orders.Use):
            deed, plan = _PLANS[type(order)]
            if reason := why_not(game, order.unit, deed):
                raise Refusal(reason)
            return plan(game, order)
        power = next((power for power in magic.usable(game, order.unit) if power.id == order.power), None)
        if power is None:
            raise Refusal(f"{game.name(order.unit)} has no such power to use now.")
        if order.mana and power.kind != "spell":
            raise Refusal("Only a spell takes mana.")
        if reason := why_not(game, order.unit, deed_of(power)):
            raise Refusal(reason)
        return (tactics.plan_action if power.kind == "action" else magic.plan_use)(game, order, power)

    def why_idle(self, id: int) -> str | None:
        if id in self.units:
            return None
        if self.game.units[id].side != self.side:
            return "That is the enemy's model."
        return (
            "It has had its activation."
            if self.game.units[id].now.activated
            else "Its card has not been played."
        )

    def aimed(self, id: int) -> Iterator[Order]:
        """The legal orders that need no route worked out, but for bowling and leaving the table."""
        game, enemies = self.game, self.game.enemies(id)
        able = {
            orders.Shoot: game.muster(id).bow,
            orders.Throw: game.units[id].carrying is not None,
            orders.Challenge: challenges.may_challenge(game, id),
        }
        at_enemies = (order(id, enemy) for order, can in able.items() if can for enemy in enemies)
        uses = (use for power in magic.usable(game, id) for use in powers.uses(game, id, power))
        return filter(self.allows, (*at_enemies, *uses))

    def assault(self, planner: WalkPlanner, target: int) -> orders.Charge | orders.Engage | None:
        """A charge if there can be one, or else an engagement. The planner is for twice its MOV."""
        id = planner.walker.piece.id
        plan = None if why_not(self.game, id, "engage") else planner.into_contact(self.game.formation(target))
        ways: tuple[orders.Charge | orders.Engage, ...]
        ways = (orders.Charge(id, target, plan.path), orders.Engage(id, target, plan.path)) if plan else ()
        return next((way for way in ways if self.allows(way)), None)

    def _runs(self, id: int) -> Iterator[Order]:
        game, planner = self.game, movement.planner(self.game, id, 2)
        yield from filter(None, (self.assault(planner, enemy) for enemy in game.enemies(id)))
        bowls = (orders.Bowl(id, point) for point in giants.aims(game, id, 2 * stats.walk_inches(game, id)))
        yield from filter(self.allows, (*bowls, orders.BreakThrough(id)))

    def _gaits(self, id: int) -> list[tuple[type[orders.Walk | orders.Run | orders.Disengage], int]]:
        gaits = (orders.Walk, 1), (orders.Run, 2), (orders.Disengage, 1)
        return [(order, movs) for order, movs in gaits if not why_not(self.game, id, _PLANS[order][0])]

    def candidates(self) -> Iterator[Order]:
        for id in self.units:
            yield orders.Stay(id)
            yield from self.aimed(id)
            yield from self._runs(id)
            for order, movs in self._gaits(id):
                yield from (
                    order(id, path) for path in movement.straight_paths(movement.planner(self.game, id, movs))
                )
        yield Pass()

    def sample(self, rng: Random) -> Order:
        game, id, chance = self.game, rng.choice(self.units), rng.random()
        options = list(self.aimed(id)) if chance < 0.5 else []
        options = options or (list(self._runs(id)) if chance < 0.8 else [])
        if options:
            return rng.choice(options)
        if not ((gaits := self._gaits(id)) and game.enemies(id)) or rng.random() < (
            0.7 if game.engaged(id) else 0.1
        ):
            return orders.Stay(id)
        order, movs = rng.choice(gaits)
        planner, way = (
            movement.planner(game, id, movs),
            bearing(game.spot(rng.choice(game.enemies(id))) - game.spot(id)),
        )
        facing = rng.choice((way + rng.uniform(-45, 45), rng.uniform(0, 360)))
        plan = planner.straight(planner.start + heading(facing) * planner.allowance * rng.uniform(0.5, 1.5))
        return order(id, plan.path) if plan else orders.Stay(id)


async def _finish(game: Skirmish, ids: list[int]) -> None:
    for id in ids:
        game.mark(id, activated=True)


async def _act(game: Skirmish, order: UnitOrder, action: Action) -> None:
    await _finish(game, [id for id in game.active if id != order.unit and game.units[id].now.did])
    await action()
    if isinstance(order, orders.Disengage) or not _has_more(game, order.unit):
        await _finish(game, [order.unit])


def _has_more(game: Skirmish, id: int) -> bool:
    """Whether a model that has acted can do anything else. That never depends on its secret cards alone."""
    model = game.units[id]
    if id not in game.active or model.now.activated or model.routed:
        return False
    return not why_not(game, id, "walk") or next(Activation(game).aimed(id), None) is not None


async def activate(game: Skirmish) -> None:
    await (await decide(Activation(game)))()
    await _finish(game, [id for id in game.active if game.units[id].shattered or game.units[id].routed])
    game.active = tuple(id for id in game.active if not game.units[id].now.activated)
    if not game.active:
        game.pass_turn()
