"""Deployment: the strong in the middle of the front, bows on the wings, the frail behind, Scouts ahead."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.ai.skirmish.missions import frail
from game.ai.skirmish.stakes import Stakes, is_quarry
from game.engine.requests import Order
from game.rules.skirmish import deployment
from game.rules.skirmish.deployment import SCOUTS_KEEP_OFF, Deployment
from game.rules.skirmish.orders import Deploy
from game.rules.skirmish.profiles import CM, RADIUS
from game.rules.skirmish.state import Skirmish
from game.table.shapes import dot, xy
from game.table.terrain import IMPASSABLE, SLOW, Terrain
from game.table.zones import far_edge

ELBOW_ROOM = 0.6
BEHIND = 3.0
TRIES = 80


def _first(game: Skirmish, card: int) -> int:
    return deployment.members(game, card)[0]


def _sheltered(game: Skirmish, card: int) -> bool:
    id = _first(game, card)
    return is_quarry(game, id) or (frail(game, id) and not game.muster(id).bow)


def _rank(game: Skirmish, card: int) -> tuple[bool, bool, int]:
    muster = game.setup.musters[card]
    return _sheltered(game, card), frail(game, _first(game, card)), -muster.cost


def _offset(game: Skirmish, side: int, card: int, wing: int) -> float:
    """Inches from the middle of its row, which is filled outwards on each hand in turn."""
    cards = dict.fromkeys(model.card for model in game.units if model.side == side)
    row = [
        c for c in cards if _sheltered(game, c) == _sheltered(game, card) and not deployment.scouting(game, c)
    ]
    ends = [0.0, 0.0]
    for each in sorted(row, key=lambda each: _rank(game, each)):
        muster, hand = game.setup.musters[each], ends[1] < ends[0]
        width = min(2, muster.models) * 2 * RADIUS[muster.profile.size] + ELBOW_ROOM
        if each == card:
            return (ends[hand] + width / 2) * (wing if hand else -wing)
        ends[hand] += width
    return 0.0


def _in_line(decision: Deployment, card: int) -> list[complex]:
    game, spots = decision.game, decision.spots
    ahead = far_edge(game.ground, decision.side)
    front = max(dot(spot, ahead) for spot in spots) - BEHIND * _sheltered(game, card)
    across = dot(sum(spots) / len(spots), ahead * 1j) + _offset(game, decision.side, card, 1)

    def miss(spot: complex) -> float:
        rough = game.ground.terrain_at(spot) in SLOW and not game.setup.musters[card].bow
        return abs(dot(spot, ahead * 1j) - across) + 1.5 * abs(dot(spot, ahead) - front) + 2 * rough

    return sorted(spots, key=miss)


def _scouting(decision: Deployment, card: int, rng: Random) -> Iterator[complex]:
    """Out of a charge's reach and not far from friends; on an objective, by the quarry or in woods."""
    game, side, ground = decision.game, decision.side, decision.game.ground
    stakes = Stakes(game, side)
    enemies, friends = ([game.spot(model.id) for model in game.fielded(each)] for each in (1 - side, side))
    marks = [
        game.spot(id) for id in sorted(stakes.quarries) if game.units[id].side != side
    ] or stakes.objectives
    ahead = far_edge(ground, side) * bool(stakes.to_get_through(side))

    def miss(spot: complex) -> float:
        gap = min((abs(spot - enemy) for enemy in enemies), default=12.0)
        lonely = min((abs(spot - friend) for friend in friends), default=0.0)
        cost = abs(gap - 12) + 0.4 * abs(lonely - 4) - 2 * (ground.terrain_at(spot) is Terrain.WOODS)
        cost += 0.8 * min((abs(spot - mark) for mark in marks), default=0.0) - dot(spot, ahead)
        return cost + rng.random() + 99 * (gap < SCOUTS_KEEP_OFF * CM + 1)

    grid = (complex(x, y) for x in range(2, int(ground.width), 2) for y in range(2, int(ground.height), 2))
    return iter(sorted((spot for spot in grid if ground.terrain_at(spot) not in IMPASSABLE), key=miss))


def deploy(decision: Deployment, rng: Random, scouts_ahead: bool = True) -> Order:
    game = decision.game
    card = min(decision.cards, key=lambda card: _rank(game, card))
    ahead = scouts_ahead and deployment.scouting(game, card)
    spots = _scouting(decision, card, rng) if ahead else _in_line(decision, card)
    orders = (Deploy(card, xy(spot)) for spot in islice(spots, TRIES))
    return next(filter(decision.allows, orders), None) or next(decision.candidates())
