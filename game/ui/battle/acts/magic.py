"""A spell, from the caster's gesture to its landing."""

from game.art.palette import PALE_GOLD
from game.rules.battle import events, profiles
from game.ui.battle.acts.staging import BattleStaging
from game.ui.table import effects
from game.ui.table.animation import Act, Lingering, callout
from game.ui.table.blows import spell_cast


def casting(scene: BattleStaging, event: events.SpellCast) -> Act:
    spell, start, end = scene.after.spell(event.spell), scene.spot(event.unit), complex(*event.point)
    landing = _landing(spell, start, end) if event.dice.total >= event.needed else None
    act = spell_cast(scene, scene.after.body(event.unit).id, spell.ring, (start, end), landing)
    act.lingering += [callout(spell.name, start, PALE_GOLD, 0.35)] if landing else []
    return act


def _landing(spell: profiles.Spell, start: complex, end: complex) -> Lingering:
    match spell.effects[0]:
        case profiles.Down():
            return Lingering(effects.embers(end), 1.0, 0.65)
        case profiles.Quake(_, radius):
            return Lingering(effects.cracks(end, radius), 2.5, 0.9, underfoot=True)
        case profiles.Push():
            return Lingering(effects.gust(start, end), 0.9, 0.8)
    return Lingering(effects.ward(spell.ring, end, 2.5), 0.9, 0.88)
