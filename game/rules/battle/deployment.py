"""Placing the armies: a unit at a time in turn, defender first."""

from collections.abc import Iterator
from functools import cached_property, partial
from random import Random

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, decide, report
from game.rules.battle.casualties import remove
from game.rules.battle.leaders import join, with_leader
from game.rules.battle.orders import Deploy, Join
from game.rules.battle.state import Battle, drawn_up
from game.rules.events import Deployed, LeftOut
from game.rules.orders import Action
from game.table.formations import Formation, Pose
from game.table.shapes import bearing, circle, xy
from game.table.zones import far_edge, set_out, spots_in_zone


def placed(battle: Battle, id: int, pose: Pose, files: int, in_zone: bool = True) -> Formation:
    """A unit drawn up at a pose; raises Refusal if it cannot stand there."""
    muster = battle.muster(id)
    if not (type(files) is int and 1 <= files <= muster.models):
        raise Refusal(f"The frontage must be from 1 to {muster.models} files.")
    formation = drawn_up(muster, pose, files)
    return set_out(battle.table, battle.piece(id, formation), formation, muster.models, in_zone)


class Deployment(Decision[Action]):
    kind = "deployment"

    def __init__(self, battle: Battle) -> None:
        self.battle, self.side = battle, battle.turn
        self.units = [unit.id for unit in battle.units if unit.side == self.side and unit.status == "waiting"]
        self.facing = bearing(far_edge(battle.ground, self.side))

    def check(self, order: Order) -> Action:
        battle = self.battle
        if not isinstance(order, Deploy | Join) or order.unit not in self.units:
            raise Refusal("Place one of your units that is still waiting.")
        if isinstance(order, Join):
            formation = with_leader(battle, order.unit, order.host)
            if not all(battle.ground.in_zone(self.side, shape) for shape in formation.shapes):
                raise Refusal("With a leader, the unit would spill out of your zone.")
            return partial(join, battle, order.unit, order.host, formation, ())
        if not (battle.ground.holds(circle(complex(*order.point), 0)) and abs(order.facing) <= 720):
            raise Refusal("That is off the table.")
        formation = placed(battle, order.unit, Pose.of(complex(*order.point), order.facing), order.files)
        return partial(_deploy, battle, order.unit, formation)

    @cached_property
    def spots(self) -> list[complex]:
        return spots_in_zone(self.battle.ground, self.side)

    def at(self, id: int, point: complex, files: int | None = None) -> Deploy:
        """An order to stand at a point, facing the enemy. It has not been checked."""
        return Deploy(id, xy(point), self.facing, files or self.battle.muster(id).files)

    def candidates(self) -> Iterator[Order]:
        for id in self.units:
            muster = self.battle.muster(id)
            frontages = range(1, muster.models + 1) if muster.profile.ranked else [muster.files]
            for files in sorted(frontages, key=lambda files: abs(files - muster.files)):
                yield from filter(self.allows, (self.at(id, spot, files) for spot in self.spots))
            yield from filter(self.allows, (Join(id, host.id) for host in self.battle.fielded(self.side)))

    def sample(self, rng: Random) -> Order:
        for _ in range(20 if self.spots else 0):
            id, host = rng.choice(self.units), rng.randrange(len(self.battle.units))
            if self.allows(
                order := Join(id, host) if rng.random() < 0.5 else self.at(id, rng.choice(self.spots))
            ):
                return order
        return next(self.candidates())


async def _deploy(battle: Battle, id: int, formation: Formation) -> None:
    battle.change(id, status="fielded", formation=formation)
    await report(Deployed(id))


async def deploy_one(battle: Battle) -> None:
    """Units for which the zone has no room left are lost, so that a cramped map cannot stop the game."""
    deployment = Deployment(battle)
    if next(deployment.candidates(), None):
        await (await decide(deployment))()
    else:
        for id in deployment.units:
            remove(battle, id)
            await report(LeftOut(id))
    battle.turn = 0 if battle.turn else 1
