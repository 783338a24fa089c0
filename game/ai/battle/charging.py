"""Whether to charge, and whom."""

from game.ai.battle import worth
from game.ai.battle.manoeuvres import Choice
from game.ai.battle.missions import glory, trespass
from game.ai.battle.outlook import LONGEST_CHARGE, OUTNUMBERED, Force
from game.ai.battle.prospects import Prospects
from game.engine.errors import Refusal
from game.rules.battle import odds
from game.rules.battle.charges import charge_run
from game.rules.battle.forecast import after_charge
from game.rules.battle.orders import Charge
from game.rules.battle.pools import charge_pool, melee_pool, save_pool
from game.table.charging import SHORT_BY, Run

LONG_SHOT = 0.12
"""A charge less likely than this is not considered."""
MOMENTUM = 0.5
"""The share of the ground gained by a charge that counts as progress."""
HOPELESS = -12.0
"""A fight that loses this many koku is not looked into."""


def best_charge(prospects: Prospects) -> Choice | None:
    outlook, force = prospects.outlook, prospects.force
    choices = []
    for enemy in outlook.enemies:
        if force.place.gap(enemy.place) > LONGEST_CHARGE or outlook.clash(force, enemy) < HOPELESS:
            continue
        try:
            run = charge_run(outlook.battle, force.id, enemy.id)
        except Refusal:
            continue
        chance = worth.reaches(charge_pool(outlook.battle, force.id).size, odds.needed(run.distance))
        if chance >= LONG_SHOT:
            gain = chance * _home(prospects, enemy, run) + (1 - chance) * _short(prospects, run)
            choices.append(Choice(gain - prospects.worth(force.place), Charge(force.id, enemy.id)))
    return max(choices, key=lambda choice: choice.gain, default=None)


def _home(prospects: Prospects, enemy: Force, run: Run) -> float:
    outlook, force = prospects.outlook, prospects.force
    here = prospects.progress(force.place)
    if prospects.mission.task == "attack":
        # Coming to grips with anyone is as good as a full move towards the chosen enemy.
        gained = min(-here, prospects.haste * 2 * force.water)
    else:
        there = prospects.progress(force.place.at(run.formation.anchor, run.formation.facing))
        gained = MOMENTUM * (there - here)
    spur = glory(force, enemy) + trespass(outlook, enemy) / 2
    return here + gained + spur + _fight(prospects, enemy, run)


def _fight(prospects: Prospects, enemy: Force, run: Run) -> float:
    """With the very pools that would be rolled."""
    force = prospects.force
    if enemy.target.fleeing:
        return enemy.target.worth()
    after = after_charge(prospects.outlook.battle, force.id, run)
    dealt, taken = worth.melee(
        melee_pool(after, force.id, enemy.id).size,
        force.target._replace(saves=save_pool(after, force.id, (enemy.id,)).rolled),
        melee_pool(after, enemy.id, force.id).size,
        enemy.target._replace(saves=save_pool(after, enemy.id, (force.id,)).rolled),
    )
    return dealt - taken * (OUTNUMBERED if enemy.engaged else 1)


def _short(prospects: Prospects, run: Run) -> float:
    """A failed charge goes as far as the lowest of dice that all fell short."""
    force = prospects.force
    inches = min(run.distance, 10) / (force.water + 1) + 0.5
    inches = max(0.0, min(inches, run.length - SHORT_BY))
    return prospects.worth(force.place.at(run.point(inches), run.approach[-1].facing))
