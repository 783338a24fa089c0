"""Events that are only a word over a unit, with or without dice."""

from game.art.palette import PALE_GOLD
from game.engine.requests import Event
from game.rules.battle import events
from game.rules.battle.dice import Dice
from game.ui.battle.acts.staging import BattleStaging
from game.ui.play.common_acts import arrival, common_act, dust_clears, rolled
from game.ui.table.animation import Act, callout
from game.ui.widgets import GOOD


def remark(scene: BattleStaging, event: Event) -> Act:
    match event:
        case events.Joined(id):
            return arrival(scene, id)
        case events.ThrowRolled(_, _, dice):
            return _roll(scene, dice, "", good=True)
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
            return dust_clears(scene, id)
        case events.Steadied(id):
            return Act(0.5, lingering=[callout("Steady!", scene.spot(id), GOOD)])
        case events.Invoked(id, trait):
            return Act(0.4, lingering=[callout(trait, scene.spot(id), PALE_GOLD)])
        case events.Mended(id, models, wounds):
            return Act(0.5, lingering=[callout(f"+{models + wounds}", scene.spot(id), GOOD)])
    return common_act(scene, event)


def _roll(scene: BattleStaging, dice: Dice, words: str, good: bool) -> Act:
    return rolled(scene, dice.pool.unit, words, good, aloud=bool(dice.faces))
