"""Placing the warbands: a card at a time in turn, defender first, and Scouts last of all."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.engine.errors import Refusal
from game.engine.requests import Order, decide, report
from game.rules.events import Deployed, LeftOut
from game.rules.orders import Action
from game.rules.skirmish import traits
from game.rules.skirmish.orders import Deploy
from game.rules.skirmish.profiles import CM, RADIUS
from game.rules.skirmish.questions import Question
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.wounds import remove
from game.table.formations import Loose, Pose
from game.table.shapes import bearing, xy
from game.table.zones import far_edge, set_out, spots_in_zone

SCOUTS_KEEP_OFF = 20


def members(game: Skirmish, card: int) -> list[int]:
    return [model.id for model in game.units if model.card == card]


def scouting(game: Skirmish, card: int) -> bool:
    return traits.has(game, members(game, card)[0], "scout")


def placed(game: Skirmish, card: int, pose: Pose, in_zone: bool = True) -> Loose:
    """A card's models together; raises Refusal if they cannot stand there."""
    ids = members(game, card)
    first = Loose.of([pose.point], pose.facing, RADIUS[game.profile(ids[0]).size])
    return set_out(game.table, game.piece(ids[0], first), first, len(ids), in_zone)


def field(game: Skirmish, card: int, group: Loose) -> None:
    for id, place in zip(members(game, card), group.places, strict=True):
        formation = Loose.of([place], group.facing, group.radius)
        game.change(id, status="fielded", formation=formation, hidden=scouting(game, card))


class Deployment(Question[Action]):
    kind = "deployment"

    def __init__(self, game: Skirmish) -> None:
        super().__init__(game, game.turn)
        waiting = {model.card: model.side for model in game.units if model.status == "waiting"}
        due = [card for card in waiting if not scouting(game, card)] or list(waiting)
        self.cards = [card for card in due if waiting[card] == self.side]
        self.facing = bearing(far_edge(game.ground, self.side))
        self.spots = spots_in_zone(game.ground, self.side)

    def group(self, order: Deploy) -> Loose:
        """Scouts may stand in their zone like any others, or anywhere 20 cm from the enemy."""
        game, pose = self.game, Pose.of(complex(*order.point), self.facing)
        try:
            return placed(game, order.card, pose)
        except Refusal:
            if not scouting(game, order.card):
                raise
        group = placed(game, order.card, pose, in_zone=False)
        if enemy := game.table.enemy_near(
            game.piece(members(game, order.card)[0], group), group, SCOUTS_KEEP_OFF * CM
        ):
            raise Refusal(f"Scouts must be {SCOUTS_KEEP_OFF} cm from {enemy.name}.")
        return group

    def check(self, order: Order) -> Action:
        if not isinstance(order, Deploy) or order.card not in self.cards:
            raise Refusal("Place one of your cards that is still waiting. Scouts go last.")
        return partial(_deploy, self.game, order.card, self.group(order))

    def candidates(self) -> Iterator[Order]:
        return filter(self.allows, (Deploy(card, xy(spot)) for card in self.cards for spot in self.spots))

    def sample(self, rng: Random) -> Order:
        tries = (Deploy(rng.choice(self.cards), xy(rng.choice(self.spots))) for _ in range(20))
        return next(filter(self.allows, tries), None) or next(self.candidates())


async def _deploy(game: Skirmish, card: int, group: Loose) -> None:
    field(game, card, group)
    for id in members(game, card):
        await report(Deployed(id))


async def deploy_one(game: Skirmish) -> None:
    """Models for which the zone has no room left are lost, so that a cramped map cannot stop the game."""
    deployment = Deployment(game)
    if next(deployment.candidates(), None):
        await (await decide(deployment))()
    else:
        for id in [id for card in deployment.cards for id in members(game, card)]:
            remove(game, id)
            await report(LeftOut(id))
    game.pass_turn()
