"""Daimyo's look ahead on the table: what follows an order, in the rest of this round and all the next."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.ai.playout import Actor, Blow, Playout

T = TypeVar("T")
THIS_ROUND = 0
SCREENED = 0.3
"""What is left of a charge or a shot when another piece stands in its way, and may not stay there."""
SHORTLIST = 7
"""How many of a piece's best-seeming moves are looked into."""


class Strike(NamedTuple):
    """`alone` and `joining` are the striker's gain against an enemy that is free, and one in a melee."""

    phase: int
    chance: float
    alone: float
    joining: float
    binds: bool
    overhead: bool = False


class Phase(NamedTuple):
    """A stretch of play in which each piece may act once. The first is the rest of this round."""

    weight: float
    first: int


class Trust(Protocol):
    """The weights that a player gives to what is found here."""

    @property
    def foresight(self) -> float: ...

    @property
    def support(self) -> float: ...


class _Pair(NamedTuple):
    by: Actor
    on: Actor
    strikes: list[Strike]
    screens: set[int]


class Foresight(ABC, Generic[T]):
    """For one decision. Each ruleset says what its pieces are, and what one could do to another."""

    def __init__(self, side: int, pieces: Mapping[int, T], phases: Sequence[Phase], trust: Trust) -> None:
        self._side, self._pieces, self._phases, self._trust = side, pieces, phases, trust
        self._actors = {id: self.actor(piece) for id, piece in pieces.items()}
        self._pairs: dict[int, list[_Pair]] = {}

    @abstractmethod
    def actor(self, piece: T) -> Actor: ...

    @abstractmethod
    def strikes(self, by: T, on: T) -> Iterable[Strike]:
        """What one could do to the other, if it were free and nobody stood between them."""

    def judge(self, piece: T, dealt: float = 0.0) -> float:
        """The side's prospects once a piece has acted and ended so, having `dealt` harm to its first foe."""
        trust, mover = self._trust, self.actor(piece)
        return trust.foresight * self._sequel(piece, mover, dealt) - trust.support * self._outnumbered(mover)

    def _sequel(self, piece: T, mover: Actor, dealt: float) -> float:
        others = [actor for actor in self._actors.values() if actor.id != mover.id]
        free = [a.id for a in others if a.foes in ((), (mover.id,)) and a.id not in mover.foes]
        play = Playout(self._actors, free if mover.foes else [*free, mover.id])
        if mover.foes:
            play.hurt(mover.foes[0], dealt)
        blows: list[tuple[list[Blow], list[Blow]]] = [([], []) for _ in self._phases]
        for by, on, strikes, screens in self._open(piece, mover, free):
            screened = len(screens) > (mover.id in screens) or _screens(mover, by, on)
            for phase, chance, alone, joining, binds, overhead in strikes:
                if phase != THIS_ROUND or by is not mover:
                    chance *= SCREENED if screened and not overhead else 1
                    blows[phase][by.side].append(Blow(by.id, on.id, chance, alone, joining, binds))
        phases = zip(self._phases, blows, strict=True)
        gain = sum(phase.weight * play.phase(each, phase.first) for phase, each in phases if phase.weight)
        return -gain if self._side else gain

    def _outnumbered(self, own: Actor) -> float:
        """Its worth, by how far the enemies who could soon get at it outweigh it and its friends."""
        near = [0.0, 0.0]
        for other in self._actors.values():
            if other.id != own.id and other.reach:
                near[other.side] += other.worth / (1 + (abs(other.centre - own.centre) / other.reach) ** 4)
        friends, enemies = own.worth + near[own.side], near[1 - own.side]
        return own.worth * (enemies / (friends + enemies)) ** 2 if enemies else 0.0

    def _open(self, piece: T, mover: Actor, free: list[int]) -> Iterator[_Pair]:
        """Only the pairs that have the mover in them are worked out afresh."""
        if not mover.foes:
            yield from self._by(piece, mover)
        for id in free:
            by = self._actors[id]
            if id not in self._pairs:
                self._pairs[id] = list(self._by(self._pieces[id], by))
            yield from (pair for pair in self._pairs[id] if pair.on.id != mover.id)
            if by.side != mover.side and (strikes := list(self.strikes(self._pieces[id], piece))):
                yield self._pair(by, mover, strikes)

    def _by(self, piece: T, by: Actor) -> Iterator[_Pair]:
        for id, on in self._actors.items():
            if on.side != by.side and (strikes := list(self.strikes(piece, self._pieces[id]))):
                yield self._pair(by, on, strikes)

    def _pair(self, by: Actor, on: Actor, strikes: list[Strike]) -> _Pair:
        between = () if all(strike.overhead for strike in strikes) else self._actors.values()
        return _Pair(by, on, strikes, {actor.id for actor in between if _screens(actor, by, on)})


def _screens(actor: Actor, by: Actor, on: Actor) -> bool:
    if actor.id in (by.id, on.id) or not (lane := on.centre - by.centre):
        return False
    local = (actor.centre - by.centre) / lane
    return 0 < local.real < 1 and abs(local.imag * lane) < actor.radius
