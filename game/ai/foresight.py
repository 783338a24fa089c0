"""Daimyo's look ahead on the table: what follows an order, in the rest of this round and all the next."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.ai.playout import Actor, Blow, Playout
from game.table.shapes import nearest_on_line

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


class Foresight(ABC, Generic[T]):
    def __init__(self, side: int, pieces: Mapping[int, T], phases: Sequence[Phase], trust: Trust) -> None:
        self._side, self._pieces, self._phases, self._trust = side, pieces, phases, trust
        self._actors = {id: self.actor(piece) for id, piece in pieces.items()}
        self._known: dict[tuple[int, int], tuple[list[Strike], set[int]]] = {}

    @abstractmethod
    def actor(self, piece: T) -> Actor: ...

    @abstractmethod
    def strikes(self, by: T, on: T) -> Iterable[Strike]:
        """What one could do to the other, if both were free and nobody stood between them."""

    def judge(self, piece: T, dealt: float = 0.0) -> float:
        return self._trust.foresight * self.after(piece, dealt) - self._trust.support * self.outnumbered(
            piece
        )

    def after(self, piece: T, dealt: float = 0.0) -> float:
        """What the side stands to gain once a piece has acted and ended so. It `dealt` harm to its foe."""
        mover = self.actor(piece)
        actors = {
            id: actor._replace(
                foes=(*(f for f in actor.foes if f != mover.id), *[mover.id] * (id in mover.foes))
            )
            for id, actor in self._actors.items()
        } | {mover.id: mover}
        play = Playout(actors)
        if mover.foes:
            play.hurt(mover.foes[0], dealt)
        blows: list[tuple[list[Blow], list[Blow]]] = [([], []) for _ in self._phases]
        for by in actors.values():
            for phase, blow in () if by.foes else self._blows(by, actors, piece, mover):
                blows[phase][by.side].append(blow)
        gain = sum(
            phase.weight * play.phase(each, phase.first)
            for phase, each in zip(self._phases, blows, strict=True)
        )
        return -gain if self._side else gain

    def outnumbered(self, piece: T) -> float:
        """The piece's worth, by how far the enemies who could soon get at it outweigh it and its friends."""
        own, near = self.actor(piece), [0.0, 0.0]
        for other in self._actors.values():
            if other.id != own.id and other.reach:
                near[other.side] += other.worth / (1 + (abs(other.centre - own.centre) / other.reach) ** 4)
        friends, enemies = own.worth + near[own.side], near[1 - own.side]
        return own.worth * (enemies / (friends + enemies)) ** 2 if enemies else 0.0

    def _blows(
        self, by: Actor, actors: Mapping[int, Actor], piece: T, mover: Actor
    ) -> Iterator[tuple[int, Blow]]:
        for on in actors.values():
            if on.side == by.side:
                continue
            if by is mover:
                strikes, screens = self._between(piece, self._pieces[on.id], by, on)
            elif on is mover:
                strikes, screens = self._between(self._pieces[by.id], piece, by, on)
            else:
                strikes, screens = self._as_they_stand(by, on)
            if strikes:
                screened = bool(screens - {mover.id}) or _screens(mover, by, on)
                for phase, chance, alone, joining, binds, overhead in strikes:
                    if phase != THIS_ROUND or by.id != mover.id:
                        chance *= SCREENED if screened and not overhead else 1
                        yield phase, Blow(by.id, on.id, chance, alone, joining, binds)

    def _as_they_stand(self, by: Actor, on: Actor) -> tuple[list[Strike], set[int]]:
        if (by.id, on.id) not in self._known:
            self._known[by.id, on.id] = self._between(self._pieces[by.id], self._pieces[on.id], by, on)
        return self._known[by.id, on.id]

    def _between(self, striker: T, target: T, by: Actor, on: Actor) -> tuple[list[Strike], set[int]]:
        strikes = list(self.strikes(striker, target))
        return strikes, {
            id for id, actor in self._actors.items() if _screens(actor, by, on)
        } if strikes else set()


def _screens(actor: Actor, by: Actor, on: Actor) -> bool:
    if not actor.radius or actor.id in (by.id, on.id):
        return False
    nearest = nearest_on_line(actor.centre, by.centre, on.centre)
    return abs(nearest - actor.centre) < actor.radius and nearest not in (by.centre, on.centre)
