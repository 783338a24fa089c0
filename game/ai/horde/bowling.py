"""A giant's bowls: whom each would down, friends included, and where it would leave the giant."""

from collections.abc import Iterator
from contextlib import suppress

from game.ai.horde import fighting
from game.ai.horde.options import exhaustion
from game.ai.horde.outlook import Option
from game.ai.horde.prospects import Prospects
from game.engine.errors import Refusal
from game.rules.giants import Bowling
from game.rules.horde import forecast, movement
from game.rules.horde.orders import Bowl
from game.rules.horde.profiles import STICK
from game.table.formations import gap_to_point
from game.table.shapes import OVERLAP, unit, xy

TARGETS = 4
_ASIDE = 0.0, 0.5, -0.5, 1.0, -1.0
"""Where a mob is aimed at, in its radii from its centre."""


def bowls(prospects: Prospects) -> Iterator[Option]:
    """Only those that down an enemy."""
    horde, mob = prospects.outlook.horde, prospects.mob
    if not mob.profile.giant or mob.foes:
        return
    ends = set()
    for order in _aims(prospects):
        with suppress(Refusal):
            plan = movement.bowling(horde, order)
            end = plan.route.formation.anchor
            where = round(end.real * 2), round(end.imag * 2), order.forced
            if where not in ends and any(
                horde.units[id].side != prospects.outlook.side for id, _ in plan.downed
            ):
                ends.add(where)
                yield from _priced(prospects, order, plan)


def _aims(prospects: Prospects) -> Iterator[Bowl]:
    horde, mob = prospects.outlook.horde, prospects.mob
    for enemy in [enemy for enemy in prospects.enemies if not enemy.profile.giant][:TARGETS]:
        gap = gap_to_point(horde.formation(enemy.id), mob.leader) - mob.radius
        across = unit(enemy.centre - mob.leader) * 1j * enemy.radius
        for forced in (False, True):
            move = mob.move + STICK * forced - OVERLAP
            if gap < move:
                for aside in _ASIDE:
                    way = unit(enemy.centre + across * aside - mob.leader)
                    yield Bowl(mob.id, xy(mob.leader + way * move), forced)


def _priced(prospects: Prospects, order: Bowl, plan: Bowling) -> Iterator[Option]:
    after = forecast.after_move(prospects.outlook.horde, order, plan.route.formation, plan.downed)
    if after.present(order.unit):
        target = next(iter(after.foes(order.unit)), None)
        value = fighting.skittled(prospects, plan.downed, but=target) - exhaustion(prospects, after)
        dust = [harm for harm in forecast.dust_losses(after, plan.downed) if harm.unit != target]
        if target is None:
            there = fighting.placed(prospects, after)
            # Closing with its prey is progress, though the bowl carries the giant out on the far side.
            onward = prospects.pull * there.move - prospects.progress(there.leader)
            hunting = prospects.mission.kind == "hunt" and prospects.stakes.rounds_left
            value += prospects.bowled(plan.downed).at(there) + (onward if hunting else 0)
            yield Option(value, order, there, tuple(dust))
        else:
            yield fighting.striking(prospects, order, after, target).plus(value, dust)
