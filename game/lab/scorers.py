"""Watching a game, to say what each piece cost and what it earned. No rule depends on any of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from game.engine.requests import Event
from game.rules import giants
from game.rules.battle import events as battle
from game.rules.battle.rounds import standings as battle_standings
from game.rules.battle.state import Battle
from game.rules.campaign import events as campaign
from game.rules.campaign.state import Chit, War
from game.rules.events import RoundEnded
from game.rules.horde import events as horde
from game.rules.horde.rounds import standings as horde_standings
from game.rules.skirmish import events as skirmish
from game.rules.skirmish.rounds import standings as skirmish_standings
from game.rules.victory import Standing, holders

HEROES, DUEL = "both sides had a hero", "a duel was fought"
Attack = tuple[int, int, int]
"""Who attacked, whom, and with what weight among those who did so at the same moment."""


class Account(Struct, array_like=True):
    """All of one side's units of one piece, in one game. `destroyed` and `lost` are costs too."""

    side: int
    piece: str
    name: str
    units: int = 0
    cost: int = 0
    destroyed: float = 0.0
    lost: float = 0.0
    held: float = 0.0
    """Objectives held at the ends of rounds, each shared among its holders."""


class Scorer:
    """A match's watcher, made from its first state. `remarks` are things that happened at least once."""

    def __init__(self) -> None:
        self.remarks: set[str] = set()
        self.accounts: dict[tuple[int, str], Account] = {}

    def __call__(self, event: Event, state: Any) -> None:
        raise NotImplementedError

    def _enlist(self, side: int, piece: Any, cost: int) -> Account:
        account = self.accounts.setdefault((side, piece.id), Account(side, piece.id, piece.name))
        account.units += 1
        account.cost += cost
        return account


class TableScorer(Scorer):
    """Whatever a unit loses, by blows or by running away, is earned by those who last attacked it."""

    def __init__(
        self, standings: Callable[[Any], Sequence[Standing]], is_hero: Callable[[Any], bool], state: Any
    ) -> None:
        super().__init__()
        self._standings, units = standings, standings(state)
        self._costs = [unit.points for unit in units]
        self._owners = [self._enlist(u.side, state.profile(id), u.points) for id, u in enumerate(units)]
        self._lowest = [1.0] * len(units)
        """The least of itself that each unit has had left, so that what is healed is not earned twice."""
        self._attackers: dict[int, dict[int, int]] = {}
        if len({unit.side for id, unit in enumerate(units) if is_hero(state.profile(id))}) == 2:
            self.remarks.add(HEROES)

    def __call__(self, event: Event, state: Any) -> None:
        self._note(_attacks(event, state), state)
        for unit in state.units:
            left, full = state.strength(unit.id)
            if (share := 0.0 if unit.status == "lost" else left / full) < self._lowest[unit.id]:
                self._lose(unit.id, self._costs[unit.id] * (self._lowest[unit.id] - share))
                self._lowest[unit.id] = share
        if isinstance(event, battle.DuelBegan | skirmish.DuelBegan):
            self.remarks.add(DUEL)
        elif isinstance(event, RoundEnded):
            self._hold(event.holders, state)

    def _note(self, attacks: Iterable[Attack], state: Any) -> None:
        latest: dict[int, dict[int, int]] = defaultdict(dict)
        for attacker, target, weight in attacks:
            for victim in state.members(target) if isinstance(state, Battle) else (target,):
                latest[victim][attacker] = weight
        self._attackers |= latest

    def _lose(self, id: int, cost: float) -> None:
        self._owners[id].lost += cost
        attackers = self._attackers.get(id, {})
        for attacker, weight in attackers.items():
            if self._owners[attacker].side != self._owners[id].side:
                self._owners[attacker].destroyed += cost * weight / sum(attackers.values())

    def _hold(self, held: Sequence[int | None], state: Any) -> None:
        near = [holders(state.ground, [unit]) for unit in self._standings(state)]
        for objective, side in enumerate(held):
            ids = [id for id, sides in enumerate(near) if side is not None and sides[objective] == side]
            for id in ids:
                self._owners[id].held += 1 / len(ids)


def _attacks(event: Event, state: Any) -> list[Attack]:
    match event:
        case battle.Clash() | battle.BladesCrossed():
            return [(blow.unit, blow.target, blow.hits) for blow in event.blows if blow.hits]
        case battle.Volley(unit=unit, target=target) | battle.SpellCast(unit=unit, target=int(target)):
            return [(unit, target, 1)]
        case battle.CutDown():
            return [(event.by, event.unit, 1)]
        case horde.Exchanged() | horde.Volley():
            attacker, defender = event.attack.pool.unit, event.defence.pool.unit
            return [(attacker, defender, 1), *[(defender, attacker, 1)] * isinstance(event, horde.Exchanged)]
        case horde.SpellCast():
            return [(event.dice.pool.unit, event.target, 1)]
        case horde.Casualties(cause="exhaustion"):
            return [(event.unit, event.unit, 1)]
        case skirmish.Blow(attack=rolled, target=target) | skirmish.Shot(rolled=rolled, target=target):
            return [(rolled.trial.unit, target, 1)]
        case skirmish.Strayed():
            return [(event.unit, event.struck, 1)]
        case skirmish.PowerUsed():
            side = state.units[event.unit].side
            return [(event.unit, id, 1) for id in event.affected if state.units[id].side != side]
        case skirmish.BladesCrossed():
            first, second = (duellist.unit for duellist in state.duel)
            return [(first, second, 1), (second, first, 1)]
        case giants.Bowled() | giants.Trampled() | giants.Threw():
            return [(event.unit, unit, 1) for unit, _ in event.downed]
        case giants.Toppled():
            return [(event.corpse.unit, unit, 1) for unit, _ in event.downed]
    return []


class WarScorer(Scorer):
    """A chit that is removed in a fight earns what was paid for it, for the other chit in that fight."""

    def __init__(self, war: War) -> None:
        super().__init__()
        self._paid: dict[int, int] = {}
        self._fighters: tuple[Chit, ...] = ()
        for chit in war.chits.values():
            self._muster(war, chit, war.kind(chit).cost)

    def __call__(self, event: Event, war: War) -> None:
        match event:
            case campaign.Mustered():
                self._muster(war, event.chit, event.cost)
            case campaign.SpecialActed(special="raise", on=Chit() as risen):
                self._muster(war, risen, 0)
            case campaign.Promoted():
                self._paid[event.chit.id] += event.cost
                self._account(event.chit).cost += event.cost
            case campaign.Attacked():
                self._fighters = event.attacker, event.defender
            case campaign.Removed():
                self._remove(event)
            case campaign.Captured(former=int()) if war.province(event.province).stronghold:
                self.remarks.add("a town or castle changed hands")
            case campaign.TurnBegan() if event.besieged:
                self.remarks.add("a town or castle was besieged")
            case campaign.Marched(gait="land"):
                self.remarks.add("troops landed from the sea")

    def _account(self, chit: Chit) -> Account:
        return self.accounts[chit.side, chit.kind]

    def _muster(self, war: War, chit: Chit, cost: int) -> None:
        self._enlist(chit.side, war.kind(chit), cost)
        self._paid[chit.id] = cost

    def _remove(self, event: campaign.Removed) -> None:
        cost = self._paid[event.chit.id]
        self._account(event.chit).lost += cost
        slayer = next((chit for chit in self._fighters if chit.side != event.chit.side), None)
        if slayer and event.cause in ("attack", "skull", "special", "sunk"):
            self._account(slayer).destroyed += cost


SCORERS: Mapping[str, Callable[[Any], Scorer]] = {
    "battle": partial(TableScorer, battle_standings, lambda piece: piece.personality and not piece.giant),
    "horde": partial(TableScorer, horde_standings, lambda piece: False),
    "skirmish": partial(TableScorer, skirmish_standings, lambda piece: piece.type == "character"),
    "campaign": WarScorer,
}
