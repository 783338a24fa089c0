"""Horde's attacks and shots, as the look ahead sees them."""

from collections.abc import Iterator

from game.ai.foresight import THIS_ROUND, Foresight, Phase, Strike
from game.ai.horde.outlook import Outlook, Sketch
from game.ai.playout import Actor

NEXT_ROUND = 1
_SOON = 1.5
"""A mob bears on a place that is so many times its reach away."""


class HordeForesight(Foresight[Sketch]):
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, horde, side = outlook, outlook.horde, outlook.side
        finishing = min((side, 1 - side), key=lambda each: len(horde.unmarked(each)))
        later = outlook.weights.next_round * bool(outlook.stakes.rounds_left)
        phases = Phase(1.0, side if horde.activations > 1 else 1 - side), Phase(later, finishing)
        super().__init__(side, outlook.mobs, phases, outlook.weights)

    def actor(self, piece: Sketch) -> Actor:
        side, reach = self.outlook.horde.units[piece.id].side, _SOON * max(piece.reach, piece.range / 2)
        return Actor(piece.id, side, piece.fighter.worth(), piece.centre, piece.radius, reach, piece.foes)

    def strikes(self, by: Sketch, on: Sketch) -> Iterator[Strike]:
        outlook, phases = self.outlook, (NEXT_ROUND, THIS_ROUND)[: 2 - by.marked]
        by, free = by._replace(foes=()) if by.foes else by, on._replace(foes=()) if on.foes else on
        if (by.range or by.carrying) and (shot := outlook.missile(by, free)):
            joining = shot * by.profile.shoots_into_melee
            yield from (Strike(phase, 1.0, shot, joining, False, on.profile.giant) for phase in phases)
        if not by.range and (alone := outlook.onset(by, free)):
            joining = outlook.onset(by, on._replace(foes=(by.id,)))
            yield from (Strike(phase, 1.0, alone, joining, True) for phase in phases)
