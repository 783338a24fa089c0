"""Events that are only a word over a unit, with or without dice."""

from game.art.palette import PALE_GOLD
from game.engine.requests import Event
from game.rules.battle import events
from game.rules.battle.dice import Dice
from game.rules.events import Deployed, Downed, RoundEnded
from game.ui.battle.acts.effects import puffs
from game.ui.battle.acts.staging import Staging
from game.ui.table.animation import Act, Lingering, callout
from game.ui.widgets import BAD, GOOD


def remark(scene: Staging, event: Event) -> Act:
    match event:
        case Deployed(id) | events.Joined(id):
            return Act(0.12, lingering=[Lingering(puffs([scene.spot(id)]), 0.5, underfoot=True)])
        case events.ChargeRolled(_, target, dice, needed):
            reached = dice.total >= needed
            act = _roll(scene, dice, "Charge!" if reached else "Falls short", reached)
            act.focus = [*act.focus, scene.spot(target)]
            return act
        case events.Saved(_, dice, hits):
            saved = min(hits, dice.successes)
            return _roll(scene, dice, f"{saved} saved" if saved else "", good=True)
        case events.HonourTested(_, dice, _, result):
            return _roll(scene, dice, f"{result.title()}!", result == "holds")
        case events.RallyTested(_, dice):
            return _roll(scene, dice, "Rallies!" if dice.successes else "Runs on", dice.successes > 0)
        case events.DustCleared(id):
            dust = Lingering(puffs(scene.old.troops[id].dust), 0.9)
            return Act(1.1, lingering=[dust], sounds=[(0, "dice")], focus=[scene.spot(id)])
        case Downed(id):
            return Act(0.6, lingering=[callout("Shattered!", scene.spot(id), BAD)], sounds=[(0, "fall")])
        case events.Steadied(id):
            return Act(0.5, lingering=[callout("Steady!", scene.spot(id), GOOD)])
        case events.Mended(id, models, wounds):
            return Act(0.5, lingering=[callout(f"+{models + wounds}", scene.spot(id), GOOD)])
        case RoundEnded(_, _, points) if any(points):
            held = [point for point, holder in scene.new.objectives if holder]
            return Act(0.7, lingering=[callout("Held", point, PALE_GOLD) for point in held])
    return Act()


def _roll(scene: Staging, dice: Dice, words: str, good: bool) -> Act:
    spot = scene.spot(dice.pool.unit)
    remarks = [callout(words, spot, GOOD if good else BAD, 0.45)] if words else []
    return Act(0.95, lingering=remarks, sounds=[(0, "dice")] if dice.faces else [], focus=[spot])
