"""Which spell to cast. Spells are judged by their effects, so a new one needs nothing here."""

from collections.abc import Iterator
from contextlib import suppress

from game.ai.battle import worth
from game.ai.battle.manoeuvres import Choice, best_move
from game.ai.battle.missions import plan, trespass
from game.ai.battle.outlook import Force, Outlook
from game.ai.battle.prospects import Prospects
from game.ai.battle.worth import life_of
from game.engine.errors import Refusal
from game.rules.battle import forecast, profiles, spells
from game.rules.battle.orders import Cast
from game.rules.battle.profiles import Effect, Spell
from game.rules.battle.spell_effects import Casting, shaken
from game.rules.battle.state import Enchantment
from game.table.shapes import nearest_on_line, unit, xy

WORTH_CASTING = 0.15
INCH_PUSHED = 0.4
"""What it is worth to set an enemy back an inch."""
MINOR_BOON = 0.3
"""For each die of a boon that is not for fighting, saves or Honour."""
SILENCE = 4.0
"""What a shugenja without an attack spell is expected to do in a round."""
CLOUD_ENDED = 1.0
STEADIED_FIGHTS = 0.5
"""A rallied unit faces the enemy, but it might have rallied by itself."""


def best_cast(outlook: Outlook, id: int) -> Choice | None:
    battle, choices = outlook.battle, []
    for spell in () if spells.cannot_cast(battle, id) else battle.muster(id).spells:
        chance = forecast.casting(battle, id, spell)
        for order in _orders(outlook, id, spell):
            with suppress(Refusal):
                casting = spells.aim(battle, order)
                gain = chance * sum(_worth(outlook, casting, effect) for effect in spell.effects)
                choices.append(Choice(gain, order))
    return max((c for c in choices if c.gain >= WORTH_CASTING), key=lambda c: c.gain, default=None)


def _orders(outlook: Outlook, id: int, spell: Spell) -> Iterator[Cast]:
    if spell.target != "point":
        yield from spells.castings(outlook.battle, id, spell)
        return
    here = outlook.battle.spot(id)
    for enemy in outlook.enemies:
        place = enemy.place
        if spell.attack:
            edge = place.nearest(here)
            points = [place.centre, edge + unit(place.centre - edge) * 0.5]
        else:
            points = [place.front + (place.ahead if place.ranked else unit(here - place.front)) * 2.2]
        yield from (Cast(id, spell.id, point=xy(point)) for point in points)


def _worth(outlook: Outlook, casting: Casting, effect: Effect) -> float:
    battle = outlook.battle
    match effect:
        case profiles.Quake():
            hit = shaken(battle, casting.point, effect).items()
            return sum(_downing(outlook, outlook.forces[id], len(places)) for id, places in hit)
        case profiles.Mist(diameter):
            return _veiling(outlook, casting.point, diameter / 2)
        case profiles.Unravel() if casting.ends:
            return _ending(outlook, casting.ends)
    if casting.target is None:
        return 0.0
    return _worth_on_unit(outlook, casting.spell, casting.target, effect)


def _worth_on_unit(outlook: Outlook, spell: Spell, target: int, effect: Effect) -> float:
    battle = outlook.battle
    force = outlook.forces[battle.body(target).id]
    # A spell from last round ends with this one, so casting it again is still worth something.
    lasting = any(
        e.spell == spell.id and e.target in battle.members(force.id) and e.until > battle.round
        for e in battle.enchantments
    )
    match effect:
        case profiles.Down(models):
            return _downing(outlook, force, models)
        case profiles.Push(inches):
            return inches * INCH_PUSHED * (force.role == "fighter") + trespass(outlook, force) / 2
        case profiles.Boon() if not lasting:
            return _boon(outlook, force, effect)
        case profiles.Hasten() if force.role == "fighter" and not battle.units[force.id].shattered:
            move = best_move(Prospects(outlook, force, plan(outlook)[force.id]), forward_only=True)
            return move.gain if move else 0.0
        case profiles.Mend(wounds, models):
            life = life_of(battle, target)
            mended = min(wounds if battle.profile(target).personality else models, life.full - life.left)
            return life.worth(-mended) - life.worth()
        case profiles.Steady() if force.target.fleeing or battle.units[force.id].wavering:
            return (
                force.target.worth() * force.target.flight * (STEADIED_FIGHTS if force.target.fleeing else 1)
            )
        case profiles.Unravel() if not lasting:
            shots = (outlook.shot(force, f, force.place.gap(f.place)) for f in outlook.friends)
            return max(SILENCE, *shots)
    return 0.0


def _downing(outlook: Outlook, force: Force, models: int) -> float:
    """A shattered unit also holds no objective."""
    models = min(models, outlook.battle.formation(force.id).count)
    harm = worth.downing(models, force.target)
    return -harm if force.side == outlook.side else harm + trespass(outlook, force)


def _boon(outlook: Outlook, force: Force, boon: profiles.Boon) -> float:
    """How much better the unit would fare in the fight, or under the volley, that is likeliest."""
    target = force.target
    if boon.moment == "melee":
        blessed = force._replace(pool=(force.pool[0] + boon.roll, force.pool[1] + boon.keep))
    elif boon.moment == "save":
        blessed = force._replace(target=target._replace(saves=target.saves + boon.roll))
    elif boon.moment == "honour":
        blessed = force._replace(target=target._replace(honour=target.honour + boon.roll))
    else:
        return MINOR_BOON * (boon.roll + boon.keep)
    gains, touching = [0.0], outlook.battle.table.touching(force.id)
    for enemy in () if target.fleeing else outlook.forces.values():
        if enemy.side == force.side or enemy.target.fleeing:
            continue
        gap = force.place.gap(enemy.place)
        meeting = max(outlook.charge_chance(force, enemy, gap), outlook.charge_chance(enemy, force, gap))
        if chance := 1.0 if enemy.id in touching else 0.0 if force.engaged else meeting / 2:
            gains.append(chance * (outlook.clash(blessed, enemy, True) - outlook.clash(force, enemy, True)))
        gains.append((outlook.shot(enemy, force, gap) - outlook.shot(enemy, blessed, gap)) / 2)
    return max(gains)


def _veiling(outlook: Outlook, point: complex, radius: float) -> float:
    """The enemy's shots that a cloud would stop, less our own."""
    total = 0.0
    for shooter in (force for force in outlook.forces.values() if force.missile or force.curses):
        shots = [
            (
                outlook.shot(shooter, other, shooter.place.gap(other.place)),
                abs(nearest_on_line(point, shooter.place.front, other.place.centre) - point) < radius * 0.75,
            )
            for other in outlook.forces.values()
            if other.side != shooter.side
        ]
        best = max((shot for shot, _ in shots), default=0.0)
        left = max((shot for shot, hidden in shots if not hidden), default=0.0)
        total += (best - left) * (-1 if shooter.side == outlook.side else 1)
    return total


def _ending(outlook: Outlook, enchantment: Enchantment) -> float:
    battle = outlook.battle
    if enchantment.side == outlook.side or enchantment.until <= battle.round:
        return 0.0
    if enchantment.target is None:
        return CLOUD_ENDED
    force = outlook.forces[battle.body(enchantment.target).id]
    return sum(
        _boon(outlook, force, effect) if isinstance(effect, profiles.Boon) else SILENCE
        for effect in battle.spell(enchantment.spell).effects
        if isinstance(effect, profiles.Boon | profiles.Unravel)
    )
