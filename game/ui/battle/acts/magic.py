"""A spell, from the caster's gesture to its landing."""

from game.art.palette import PALE_GOLD
from game.rules.battle import events, profiles
from game.ui.battle.acts import effects
from game.ui.battle.acts.staging import Staging
from game.ui.table.animation import Act, Lingering, callout
from game.ui.widgets import BAD


def casting(scene: Staging, event: events.SpellCast) -> Act:
    spell, start, end = scene.after.spell(event.spell), scene.spot(event.unit), complex(*event.point)
    body = scene.new.troops[scene.after.body(event.unit).id]
    figures = (f._replace(pose="strike") if f.point == start else f for f in body.figures)
    gesturing = scene.new.with_troops(body._replace(figures=tuple(figures)))
    act = Act(
        1.0, lambda _: gesturing, [effects.ward(spell.ring, start)], sounds=[(0, "dice")], focus=[start, end]
    )
    if event.dice.total < event.needed:
        act.lingering.append(callout("Fizzles", start, BAD, 0.6))
        return act
    act.seconds = 1.4
    act.effects.append(effects.bolt(spell.ring, start, end))
    act.sounds.append((0.45, "spell"))
    act.lingering += [callout(spell.name, start, PALE_GOLD, 0.35), _landing(spell, start, end)]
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
