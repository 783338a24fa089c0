"""How each of Horde's events is played out."""

import math
from collections.abc import Sequence

from game.art.dice import activation_die
from game.art.livery import Livery
from game.art.palette import PALE_GOLD, PAPER
from game.engine.requests import Event
from game.rules.horde import events
from game.rules.horde.dice import ACTIVATION_DIE, WILD, compare
from game.rules.horde.state import Horde
from game.rules.words import plural
from game.table.formations import Pose
from game.table.shapes import bearing, unit
from game.ui.horde.narration import VERDICTS
from game.ui.play.common_acts import common_act, dust_clears, new_round, rolled
from game.ui.table import blows, effects, marches
from game.ui.table.animation import Act, Lingering, callout, during
from game.ui.table.staging import Staging
from game.ui.table.troops import draw_figure
from game.ui.table.view import View
from game.ui.widgets import BAD, GOOD, tag

_EXCHANGE_SECONDS = 1.5
_DIE_LANDS = 0.3


def act(event: Event, scene: Staging[Horde], liveries: Sequence[Livery], names: Sequence[str]) -> Act:
    match event:
        case events.RoundBegan(round, side):
            return new_round(round, scene.after.setup.rounds, f"{names[side]} goes first")
        case events.ActivationRolled(side, shows, activations):
            words = f"{names[side]}: {'wild, ' * (shows == WILD)}{plural(activations, 'activation')}"
            return Act(0.8, lingering=[_die_rolls(shows, liveries[side], words)], sounds=[(0, "dice")])
        case events.Moved(id, gait, track):
            pace = marches.Pace(13 if gait == "engage" else 10, charging=gait == "engage")
            return marches.travel(scene, scene.old.troops[id], track, pace, scene.new)
        case events.Pressed(id):
            old, new = scene.before.formation(id), scene.after.formation(id)
            track = Pose.of(old.anchor, old.facing), Pose.of(new.anchor, new.facing)
            return marches.travel(
                scene, scene.old.troops[id], track, marches.Pace(14, heard=False), scene.new
            )
        case events.Fatigued(id):
            return Act(0.25, lingering=[callout("Fatigue", scene.spot(id), PAPER)])
        case events.Rested(id, shed):
            return Act(0.15, lingering=[callout("Rested", scene.spot(id), GOOD)] if shed else [])
        case events.Exchanged(attack, defence, result):
            played = blows.clash(scene, [(attack.pool.unit, defence.pool.unit)], _EXCHANGE_SECONDS)
            if result != "difference":
                played.lingering.append(
                    callout(VERDICTS[result], scene.spot(defence.pool.unit), PALE_GOLD, 0.45)
                )
            return played
        case events.Volley(attack, defence, result):
            hits = plural(compare(attack.hits, defence.hits).defender, "hit")
            words = hits if result == "difference" else VERDICTS[result]
            return blows.volley(scene, attack.pool.unit, defence.pool.unit, words)
        case events.SpellCast(dice, target):
            start = scene.after.formation(dice.pool.unit).anchor
            end = min(scene.after.formation(target).places, key=lambda place: abs(place - start))
            landing = Lingering(effects.embers(end), 1.0, 0.65) if dice.hits else None
            return blows.spell_cast(scene, dice.pool.unit, "fire", (start, end), landing)
        case events.ThrowRolled(dice):
            return rolled(scene, dice.pool.unit, "", good=True)
        case events.DustCleared(dice):
            return dust_clears(scene, dice.pool.unit)
        case events.Casualties():
            return _casualties(scene, event)
    return common_act(scene, event)


def _die_rolls(shows: int, livery: Livery, words: str) -> Lingering:
    """It bounces in across the top of the table, and lies a moment with its result."""

    def draw(view: View, moment: float) -> None:
        canvas, left = view.canvas, 1 - during(moment, 0, _DIE_LANDS)
        x, y = (pixels / canvas.scale for pixels in view.camera.clear.midtop)
        phase = math.ceil(left**1.5 * 9)
        face = ACTIVATION_DIE[phase * 5 % len(ACTIVATION_DIE)] if left else shows
        at = x - 170 * left**2, y + 112 - abs(math.sin(left * 8)) * 40 * left
        canvas.kiln.foresee(activation_die, shows, livery, canvas.px(30), 0)
        die = canvas.baked(
            activation_die, face, livery, canvas.px(30), -phase * 50, like=("activation", livery)
        )
        canvas.sprite(die, at)
        if not left:
            tag(canvas, words, (x, y + 162), PALE_GOLD, 18)

    return Lingering(draw, 1.4)


def _casualties(scene: Staging[Horde], event: events.Casualties) -> Act:
    troop = scene.old.troops[event.unit]
    words = "Slain!" if troop.giant and event.fate != "fights on" else f"-{event.count}"
    played = blows.losses(scene, event.unit, words, [troop.figures[place] for place in event.places])
    if event.fate == "scattered":
        centre = troop.formation.bounds.centre
        left = [figure for place, figure in enumerate(troop.figures) if place not in event.places]
        ways = [unit(figure.point - centre) or 1 for figure in left]

        def draw(view: View, moment: float) -> None:
            for figure, way in zip(left, ways, strict=True):
                running = figure._replace(
                    point=figure.point + way * 6 * moment, facing=bearing(way), pose="flee"
                )
                draw_figure(view, troop.livery, running, 1 - during(moment, 0.5, 1))

        played.seconds = 1.1
        played.lingering += [Lingering(draw, 1.4), callout("Scattered!", centre + 1.5j, BAD, 0.3)]
    return played
