"""Placing the armies: a mob at a time in turn, defender first."""

from collections.abc import Iterator
from functools import cached_property, partial
from random import Random

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, decide, report
from game.rules.events import Deployed, LeftOut
from game.rules.horde.casualties import remove
from game.rules.horde.orders import Deploy
from game.rules.horde.state import Horde
from game.rules.orders import Action
from game.table.formations import Loose, Pose
from game.table.shapes import bearing, xy
from game.table.zones import far_edge, set_out, spots_in_zone


def placed(horde: Horde, id: int, pose: Pose, in_zone: bool = True) -> Loose:
    """A mob gathered round its leader; raises Refusal if it cannot stand there."""
    leader = Loose.of([pose.point], pose.facing, horde.profile(id).base / 2)
    return set_out(horde.table, horde.piece(id, leader), leader, horde.muster(id).models, in_zone)


class Deployment(Decision[Action]):
    kind = "deployment"

    def __init__(self, horde: Horde) -> None:
        self.horde, self.side = horde, horde.turn
        self.units = [mob.id for mob in horde.units if mob.side == self.side and mob.status == "waiting"]
        self.facing = bearing(far_edge(horde.ground, self.side))

    def check(self, order: Order) -> Action:
        if not isinstance(order, Deploy) or order.unit not in self.units:
            raise Refusal("Place one of your mobs that is still waiting.")
        return partial(_deploy, self.horde, order.unit, self.formation(order))

    def formation(self, order: Deploy) -> Loose:
        return placed(self.horde, order.unit, Pose.of(complex(*order.point), self.facing))

    @cached_property
    def spots(self) -> list[complex]:
        return spots_in_zone(self.horde.ground, self.side)

    def candidates(self) -> Iterator[Order]:
        return filter(self.allows, (Deploy(id, xy(spot)) for id in self.units for spot in self.spots))

    def sample(self, rng: Random) -> Order:
        tries = (Deploy(rng.choice(self.units), xy(rng.choice(self.spots))) for _ in range(20))
        return next(filter(self.allows, tries), None) or next(self.candidates())


async def _deploy(horde: Horde, id: int, formation: Loose) -> None:
    horde.change(id, status="fielded", formation=formation)
    await report(Deployed(id))


async def deploy_one(horde: Horde) -> None:
    """Mobs for which the zone has no room left are lost, so that a cramped map cannot stop the game."""
    deployment = Deployment(horde)
    if next(deployment.candidates(), None):
        await (await decide(deployment))()
    else:
        for id in deployment.units:
            remove(horde, id)
            await report(LeftOut(id))
    horde.turn = 0 if horde.turn else 1
