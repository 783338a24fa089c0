"""Battle's charges and volleys, as the look ahead sees them."""

from collections.abc import Iterator

from game.ai.battle import menace
from game.ai.battle.outlook import Force, Outlook
from game.ai.foresight import THIS_ROUND, Foresight, Phase, Strike
from game.ai.playout import Actor
from game.rules.battle.state import ATTACKER
from game.table.terrain import Terrain

NEXT_AIR, NEXT_WATER = 1, 2
_USUAL_CHARGE = 6.0
_USUAL_SHOT = 14.0


class BattleForesight(Foresight[Force]):
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.battle = outlook, outlook.battle
        later = outlook.weights.next_round * (outlook.rounds_left > 1)
        now = Phase(float(self.battle.phase in ("air", "water")), 1 - outlook.side)
        phases = now, Phase(later, ATTACKER), Phase(later, ATTACKER)
        super().__init__(outlook.side, outlook.forces, phases, outlook.weights)

    def actor(self, piece: Force) -> Actor:
        place, reach = piece.place, _USUAL_SHOT if piece.shoots else _USUAL_CHARGE + 2 * piece.water
        radius = place.half_width * (place.ranked or piece.profile.giant)
        worth = piece.target.worth()
        return Actor(
            piece.id, piece.side, worth, place.centre, radius, reach * (not piece.target.fleeing), piece.foes
        )

    def strikes(self, by: Force, on: Force) -> Iterator[Strike]:
        if by.target.fleeing:
            return
        outlook, gap, ready = self.outlook, by.place.gap(on.place), not self.battle.units[by.id].bowed
        free = on._replace(foes=()) if on.foes else on
        if by.shoots and (shot := outlook.shot(by, free, gap, screens=False)):
            overhead = by.profile.giant or on.profile.giant or Terrain.HILL in (by.terrain, on.terrain)
            now = ready and (bool(by.curses) or self.battle.phase == "air")
            for phase in (NEXT_AIR, THIS_ROUND)[: 1 + now]:
                yield Strike(phase, 1.0, shot, 0.0, False, overhead)
        if by.role != "fighter":
            return
        phases = (NEXT_WATER, THIS_ROUND)[: 1 + ready]
        if chance := outlook.charge_chance(by, on, gap, screens=False):
            alone, joining = outlook.clash(by, free), outlook.clash(by, on._replace(foes=(by.id,)))
            yield from (Strike(phase, chance, alone, joining, True) for phase in phases)
        if by.profile.giant and (bowl := menace.bowl(outlook, by, on)):
            yield from (Strike(phase, 1.0, bowl, 0.0, False, True) for phase in phases)
