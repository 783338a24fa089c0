"""Where a giant would bowl, and at whom it would throw."""

from collections.abc import Iterator
from contextlib import suppress

from game.ai.battle import dust, worth
from game.ai.battle.charging import closing, fight
from game.ai.battle.manoeuvres import Choice
from game.ai.battle.missions import trespass
from game.ai.battle.outlook import Outlook
from game.ai.battle.prospects import Prospects
from game.ai.footprints import Footprint
from game.engine.errors import Refusal
from game.rules.battle import forecast
from game.rules.battle.giants import bowling, throw_targets
from game.rules.battle.movement import allowance
from game.rules.battle.orders import Bowl, Throw
from game.rules.giants import Bowling
from game.table.shapes import bearing, heading, swing, unit, xy

WORTH_THROWING = 0.15
DISTINCT = 8.0
"""Lanes fewer degrees apart than this are as one."""
_LANES = 9


def best_bowl(prospects: Prospects) -> Choice | None:
    """The best of those that down an enemy, even if it is worse than standing still."""
    outlook, force = prospects.outlook, prospects.force
    if not (force.profile.giant and force.free):
        return None
    plans: dict[complex, tuple[Bowl, Bowling]] = {}
    for order in _bowls(prospects):
        with suppress(Refusal):
            plan = bowling(outlook.battle, order)
            if any(outlook.forces[id].side != force.side for id, _ in plan.downed):
                plans.setdefault(plan.route.formation.anchor, (order, plan))
    choices = (Choice(_worth(prospects, plan) - prospects.standing, order) for order, plan in plans.values())
    return max(choices, key=lambda choice: choice.gain, default=None)


def _bowls(prospects: Prospects) -> Iterator[Bowl]:
    """Through the middle and each side of every enemy in reach: for a whole move, and only until clear."""
    battle, force = prospects.outlook.battle, prospects.force
    start, move = force.place.centre, allowance(battle, force.id)
    reach = move * (2 if battle.rules.momentum else 1) + force.girth / 2
    places = [e.place for e in prospects.outlook.enemies if e.place.gap_to(start) <= reach]
    places.sort(key=lambda place: place.gap_to(start))
    marks = [place.centre for place in places]
    for place in places:
        if place.gap_to(start) <= move + force.girth / 2:
            aside = unit(place.centre - start) * 1j * max(place.half_width, force.girth / 2)
            marks += [place.nearest(start), place.centre - aside, place.centre + aside]
    lanes: list[float] = []
    for mark in marks:
        lane = bearing(mark - start)
        if len(lanes) < _LANES and all(abs(swing(lane, other)) > DISTINCT for other in lanes):
            lanes.append(lane)
            for inches in dict.fromkeys((move, min(move, abs(mark - start)))):
                yield Bowl(force.id, xy(start + heading(lane) * inches))


def _worth(prospects: Prospects, plan: Bowling) -> float:
    outlook, force = prospects.outlook, prospects.force
    end = Footprint.of(plan.route.formation)
    struck = [e for e in outlook.enemies if any(id == e.id for id, _ in plan.downed)]
    # Dust that cannot be cleared before the round ends keeps a unit from scoring.
    denied = max(trespass(outlook, e) / 2 * (plan.held or outlook.battle.units[e.id].bowed) for e in struck)
    gain = dust.downing(outlook, plan.downed) + denied
    after = outlook.battle.copy()
    after.change(force.id, formation=plan.route.formation)
    met = [outlook.forces[id] for id in after.table.touching(force.id)]
    gain += sum(enemy.target.worth() for enemy in met if enemy.target.fleeing)
    if fights := [fight(prospects, after, enemy, plan.downed) for enemy in met if not enemy.target.fleeing]:
        blows = sum(fights) / len(fights)
        return gain + closing(prospects, end) + blows + prospects.ahead(end, tuple(e.id for e in met), blows)
    hastened = max(0.0, closing(prospects, end) - prospects.progress(end))
    return (
        gain + prospects.worth(end) + prospects.ahead(end) + hastened * (prospects.mission.task == "attack")
    )


def best_throw(outlook: Outlook, id: int) -> Choice | None:
    battle = outlook.battle
    choices = [
        Choice(
            worth.price(outlook.forces[enemy].target, forecast.throwing(battle, id, enemy)[1], tested=True),
            Throw(id, enemy),
        )
        for enemy in (throw_targets(battle, id) if battle.units[id].carrying is not None else ())
    ]
    return max((c for c in choices if c.gain >= WORTH_THROWING), key=lambda c: c.gain, default=None)
