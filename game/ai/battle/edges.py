"""Traits, as they would act in a fight or a volley that has yet to happen."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.battle.worth import Target
from game.rules.battle.circumstances import is_in
from game.rules.battle.odds import Size
from game.rules.battle.state import Battle
from game.rules.battle.traits import own_edges
from game.rules.battle.vocabulary import MOST_KEPT, Edge, Hidden, Moment, State, Stubborn, Watchful

_Set = frozenset[State]
_OF_A_MELEE: _Set = frozenset(("shooting", "matched", "outnumbered"))


class Edges(NamedTuple):
    """A unit's pools already count the edges that act `now`. `states` are as it is supposed to be."""

    own: tuple[Edge, ...]
    imposed: tuple[Edge, ...]
    stubborn: tuple[Stubborn, ...]
    watchful: bool
    seen_from: float
    now: _Set
    states: _Set

    @classmethod
    def of(cls, battle: Battle, id: int) -> "Edges":
        now = frozenset(state for state in battle.setup.states if is_in(battle, id, (state,)))
        return cls(
            tuple(edge for _, edge in dict.fromkeys(own_edges(battle, id)) if edge.when or edge.against),
            tuple(edge for _, edge in battle.words(id, Edge) if edge.to == "foe"),
            tuple(word for _, word in battle.words(id, Stubborn)),
            any(battle.words(id, Watchful)),
            min((word.inches for _, word in battle.words(id, Hidden)), default=float("inf")),
            now,
            now,
        )

    def supposing(self, states: dict[State, bool]) -> "Edges":
        held = {state for state, holds in states.items() if holds}
        return self._replace(states=self.states.difference(states) | held)

    def charging(self) -> "Edges":
        return self._replace(states=self.states - _OF_A_MELEE - {"unbowed"} | {"charging", "matched"})

    def charged(self, engaged: bool, flanked: bool) -> "Edges":
        met: State = "outnumbered" if engaged else "matched"
        states = self.states - _OF_A_MELEE | {met}
        return self._replace(states=states | {"flanked"} if flanked else states)


@lru_cache(8192)
def _more(own: Edges, foe: Edges, moment: Moment) -> Size:
    """The dice that a unit would have against this foe, beyond those that it has now."""
    would = [
        edge
        for edge in (*own.own, *foe.imposed)
        if edge.moment == moment and own.states.issuperset(edge.when) and foe.states.issuperset(edge.against)
    ]
    has = [
        edge
        for edge in own.own
        if edge.moment == moment and not edge.against and own.now.issuperset(edge.when)
    ]
    return (
        sum(edge.roll for edge in would) - sum(edge.roll for edge in has),
        sum(edge.keep for edge in would) - sum(edge.keep for edge in has),
    )


def dice(count: int, own: Edges, foe: Edges, moment: Moment) -> int:
    return max(min(1, count), count + _more(own, foe, moment)[0])


def melee_pool(pool: Size, own: Edges, foe: Edges) -> Size:
    if not pool[0]:
        return pool
    rolled = dice(pool[0], own, foe, "melee")
    # A pool of few dice keeps fewer than its edges give, so it cannot lose them all again.
    kept = max(1, pool[1] + _more(own, foe, "melee")[1])
    return rolled, min(rolled, max(pool[1], MOST_KEPT), kept)


@lru_cache(8192)
def struck(target: Target, own: Edges, foe: Edges) -> Target:
    return target._replace(
        saves=dice(target.saves, own, foe, "save"),
        honour=max(0, target.honour + _more(own, foe, "honour")[0]),
        shrugs=sum(word.losses for word in own.stubborn if own.states.issuperset(word.when)),
    )
