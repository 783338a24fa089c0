"""One vocabulary for Battle and Horde, to test the rules that they share with models on exact spots.

A giant has a 3-inch base, a 6-inch move and 3 wounds. A crowd is a loose unit, led by its first model.
"""

from collections.abc import Sequence
from typing import Any

import pytest

from game.rules.battle import orders as battle_orders
from game.rules.horde import orders as horde_orders
from game.table.formations import Loose
from game.table.terrain import XY
from tests.support import battles, hordes
from tests.support.scripted import Scripted


class BattleKit:
    orders = battle_orders
    walk = battle_orders.Walk

    def giant(self, x: float, y: float, **state: Any) -> battles.Placed:
        return battles.unit(battles.profile("oni", earth=3), x, y, **state)

    def crowd(self, *spots: XY, **state: Any) -> battles.Placed:
        kind = battles.profile("scouts", earth=2, honour=4, water=3)
        return battles.unit(kind, models=len(spots), status="fielded", formation=Loose(spots), **state)

    def game(self, attacker: Sequence[Any], defender: Sequence[Any], shooting: bool = False, **terms: Any):
        phase = "air" if shooting else "water"
        return Scripted(battles.match_at(battles.position(attacker, defender, phase=phase, **terms)))

    def dust(self, *lives: bool) -> str:
        return "survival " + " ".join("9" if alive else "1" for alive in lives)

    def throw(self, hit: bool) -> str:
        return "throw 9 9 9" if hit else "throw 1 1 1"


class HordeKit:
    orders = horde_orders
    walk = horde_orders.Move

    def giant(self, x: float, y: float, **state: Any) -> hordes.Placed:
        kind, formation = hordes.profile("oni-titan", base=3, wounds=3), Loose(((x, y),), radius=1.5)
        return hordes.mob(kind, status="fielded", formation=formation, **state)

    def crowd(self, *spots: XY, **state: Any) -> hordes.Placed:
        return hordes.mob("samurai", models=len(spots), status="fielded", formation=Loose(spots), **state)

    def game(self, attacker: Sequence[Any], defender: Sequence[Any], shooting: bool = False, **terms: Any):
        horde = hordes.position(attacker, defender, margin_cap=0, **terms)
        horde.fights = horde.table.contacts
        return Scripted(hordes.match_at(horde))

    def dust(self, *lives: bool) -> str:
        return "survival " + " ".join("1" if alive else "6" for alive in lives)

    def throw(self, hit: bool) -> str:
        return "throw 5" if hit else "throw 6"


BATTLE, HORDE = BattleKit(), HordeKit()
in_both = pytest.mark.parametrize("kit", [BATTLE, HORDE], ids=["battle", "horde"])
