"""Whether to charge, and whom."""

from game.ai.battle import dust, worth
from game.ai.battle.manoeuvres import Choice
from game.ai.battle.missions import glory, trespass
from game.ai.battle.outlook import LONGEST_CHARGE, OUTNUMBERED, Force, Outlook, bodies, silencing
from game.ai.battle.prospects import Prospects
from game.ai.footprints import Footprint
from game.engine.errors import Refusal
from game.rules import giants
from game.rules.battle import odds
from game.rules.battle.charges import charge_run
from game.rules.battle.forecast import after_charge
from game.rules.battle.odds import Size
from game.rules.battle.orders import Charge
from game.rules.battle.pools import charge_pool, melee_pool, save_pool
from game.rules.battle.state import Battle
from game.table.bowling import Model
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
            choices.append(Choice(gain - prospects.standing, Charge(force.id, enemy.id)))
    return max(choices, key=lambda choice: choice.gain, default=None)


def closing(prospects: Prospects, end: Footprint) -> float:
    """The progress of a unit that ends its move by coming to grips."""
    here = prospects.progress(prospects.force.place)
    if prospects.mission.task == "attack":
        return here + min(-here, prospects.weights.closing * prospects.haste * 2 * prospects.force.water)
    return here + MOMENTUM * (prospects.progress(end) - here)


def _home(prospects: Prospects, enemy: Force, run: Run) -> float:
    outlook, force = prospects.outlook, prospects.force
    spur = glory(outlook, force, enemy) + trespass(outlook, enemy) / 2
    end = force.place.at(run.formation.anchor, run.formation.facing)
    gain = closing(prospects, end) + spur
    if enemy.target.fleeing:
        return gain + enemy.target.worth() + prospects.ahead(end)
    downed = giants.trampled(outlook.battle, force.id, run.formation)
    after = after_charge(outlook.battle, force.id, run)
    blows = dust.downing(outlook, downed) + fight(prospects, after, enemy, downed)
    if enemy.profile.giant and blows < 0:
        # A losing fight with a giant is over at once, so it gains no ground and denies no objective.
        gain = min(gain, prospects.progress(force.place))
    return gain + blows + prospects.ahead(end, (enemy.id,), blows)


def fight(prospects: Prospects, after: Battle, enemy: Force, downed: tuple[Model, ...]) -> float:
    """With the very pools that would be rolled, if the enemy stays once these models' dust has cleared."""
    force = prospects.force
    pool, other = melee_pool(after, force.id, enemy.id).size, melee_pool(after, enemy.id, force.id).size
    dealt, taken = worth.melee(
        pool,
        worth.target_of(after, force.id)._replace(saves=save_pool(after, force.id, (enemy.id,)).rolled),
        other,
        worth.target_of(after, enemy.id)._replace(saves=save_pool(after, enemy.id, (force.id,)).rolled),
    )
    dealt, taken = dealt * silencing(prospects.outlook, enemy), taken * prospects.weights.blows_taken
    gain = dealt - taken * (OUTNUMBERED if enemy.engaged else 1) + bodies(force, enemy)
    if enemy.profile.giant:
        gain += _giant_killing(prospects.outlook, after, enemy, pool, other)
    return gain * worth.stands(enemy.target, dust.losses(after, enemy.id, downed)) if downed else gain


def _giant_killing(outlook: Outlook, after: Battle, giant: Force, pool: Size, other: Size) -> float:
    """What striking together adds, since a giant's saves stop most of any one unit's hits; and its fall."""
    target = giant.target
    allies = tuple(melee_pool(after, id, giant.id).size for id in outlook.battle.table.touching(giant.id))
    together = worth.beset((*allies, pool), other, target)
    gain = worth.slain(target, together) * dust.toppling(outlook, after, giant.id)
    if allies:
        apart = (worth.price(target, worth.beset(pools, other, target), True) for pools in (allies, (pool,)))
        gain += worth.price(target, together, True) - sum(apart)
    return gain


def _short(prospects: Prospects, run: Run) -> float:
    """A failed charge goes as far as the lowest of dice that all fell short."""
    force = prospects.force
    inches = min(run.distance, 10) / (force.charge[0] + 1) + 0.5
    inches = max(0.0, min(inches, run.length - SHORT_BY))
    end = force.place.at(run.point(inches), run.approach[-1].facing)
    return prospects.worth(end) + prospects.ahead(end)
