"""What the enemy could do to each province before a clan's next turn."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.campaign.board import Land
from game.rules.campaign.icons import Die, Icon, verdicts
from game.rules.campaign.state import STACK, Chit, War
from game.rules.campaign.turns import order_of_play

Stacks = Mapping[int, Sequence[Chit]]
_USUAL_HIT = 0.6


class Menace(NamedTuple):
    """By province: the hits that it may take, and how surely the enemy can walk in if it is empty."""

    hits: list[float]
    entry: list[float]


@lru_cache(4096)
def usual_hit(icons: tuple[Icon, ...], die: Die, land: Land) -> float:
    """On a chit with a helmet."""
    cover = {Icon.HELMET, *[Icon.TERRAIN] * (land not in ("plain", "sea")), *[Icon.WARD] * (land == "castle")}
    return sum(verdict.hit for verdict in verdicts(die, frozenset(icons), frozenset(cover))) / 6


def chance_of_emptying(hits: float, strength: int) -> float:
    """That attacks which average so many hits will score all that a stack can take."""
    if hits <= 0:
        return 0.0
    return 1 / (1 + math.exp(min(30, (strength - 0.5 - hits) * 2.8 / math.sqrt(hits))))


def turns_before_next(war: War, side: int) -> list[int]:
    """The sides that play before its next turn, once for each turn."""
    coming = [*war.waiting[1:], *(order_of_play(war, war.round + 1) if war.round < war.setup.rounds else ())]
    return coming[: coming.index(side)] if side in coming else coming


def _reach(war: War, stacks: Stacks, chit: Chit, moves: int) -> set[int]:
    """Where it could stand after a move, if all stays as it is."""
    provinces, ship = war.board.provinces, war.kind(chit).ship
    found, edge = {chit.province}, [chit.province]
    for _ in range(moves):
        near = {there for here in edge for there in war.board.ways[here] if provinces[there].sea == ship}
        near = {id for id in near - found if id not in stacks or stacks[id][0].side == chit.side}
        found |= near
        edge = [id for id in near if ship or war.owners[id] == chit.side]
    return found


def menace(war: War, stacks: Stacks, side: int, second_turn: float) -> Menace:
    provinces, ways, turns = war.board.provinces, war.board.ways, turns_before_next(war, side)
    hits, entry = [0.0] * len(provinces), [0.0] * len(provinces)
    fronts: dict[int, set[int]] = defaultdict(set)
    for chit in war.chits.values():
        if chit.side == side or chit.side not in turns:
            continue
        kind, twice = war.kind(chit), turns.count(chit.side) > 1
        places = _reach(
            war, stacks, chit, 0 if chit.stunned else 1 if chit.aboard is not None else kind.moves
        )
        later = {p for place in places for p in _reach(war, stacks, _at(chit, place), 1)} if twice else set()
        best: dict[int, float] = {}
        for place in places | later:
            weight = 1 + second_turn * twice if place in places else second_turn
            for target, way in ways[place].items():
                die = "naval" if way == "river" or provinces[target].sea else kind.die
                chance = weight * usual_hit(war.icons(chit), die, provinces[target].kind)
                best[target] = max(best.get(target, 0), chance)
                fronts[target].add(place)
                walks_in = target in places or place == chit.province
                if not kind.ship and (walks_in or (twice and place in places)):
                    entry[target] = max(entry[target], 1 if walks_in else min(1, second_turn))
        for target, chance in best.items():
            hits[target] += chance
    most = STACK * _USUAL_HIT * max(1, max(map(turns.count, turns), default=1))
    return Menace([min(hit, most * len(fronts[id])) for id, hit in enumerate(hits)], entry)


def _at(chit: Chit, province: int) -> Chit:
    return Chit(chit.id, chit.side, chit.kind, province)
