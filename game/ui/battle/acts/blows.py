"""Battle's volleys, melees and casualties."""

from game.rules.battle import events
from game.rules.words import plural
from game.ui.battle.acts.staging import BattleStaging
from game.ui.battle.narration import exchanges
from game.ui.table import blows
from game.ui.table.animation import Act

_EXCHANGE_SECONDS = 1.7


def volley(scene: BattleStaging, event: events.Volley) -> Act:
    if event.hits:
        return blows.volley(scene, event.unit, event.target, plural(event.hits, "hit"))
    return blows.volley(scene, event.unit, event.target, "Short", min(0.85, event.dice.total / event.needed))


def clash(scene: BattleStaging, event: events.Clash) -> Act:
    strikes = [(blow.unit, blow.target) for blow in event.blows if blow.dice.faces]
    return blows.clash(scene, strikes, _EXCHANGE_SECONDS * len(exchanges(event.blows)))


def casualties(scene: BattleStaging, event: events.Casualties) -> Act:
    fallen = event.models + (event.personality in event.slain)
    return destruction(scene, event.unit, f"-{event.models + event.wounds}", fallen)


def destruction(scene: BattleStaging, id: int, words: str, count: int | None = None) -> Act:
    """`count` figures fall, or all of them: those that stood furthest from any that is left."""
    troop = scene.old.troops[id]
    left = scene.new.troops[id].formation.places if id in scene.new.troops else ()
    by_gap = sorted(troop.figures, key=lambda f: -min((abs(f.point - place) for place in left), default=0))
    return blows.losses(scene, id, words, by_gap[:count])
