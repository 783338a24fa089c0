"""How the events that all table rulesets share are played out."""

from typing import Any

from game.art.palette import PALE_GOLD
from game.engine.requests import Event
from game.rules.events import BrokeThrough, Deployed, Downed, GameEnded, RoundEnded
from game.rules.giants import Bowled, PickedUp, Threw, Toppled, Trampled
from game.ui.giants import acts as giants
from game.ui.table import marches
from game.ui.table.animation import Act, Lingering, callout
from game.ui.table.effects import puffs
from game.ui.table.staging import Staging
from game.ui.widgets import BAD, GOOD


def common_act(scene: Staging[Any], event: Event) -> Act:
    match event:
        case Deployed(id):
            return arrival(scene, id)
        case BrokeThrough(id, track):
            return marches.travel(scene, scene.old.troops[id], track, marches.Pace(9), scene.new)
        case Downed(id):
            return Act(0.6, lingering=[callout("Shattered!", scene.spot(id), BAD)], sounds=[(0, "fall")])
        case RoundEnded(_, _, points) if any(points):
            held = [point for point, holder in scene.new.objectives if holder]
            return Act(0.7, lingering=[callout("Held", point, PALE_GOLD) for point in held])
        case GameEnded():
            return Act(0.6, wide=True)
        case Bowled():
            return giants.bowl(scene, event)
        case Trampled():
            return giants.trample(scene, event)
        case PickedUp(id):
            return Act(0.5, lingering=[callout("Picks up a body", scene.spot(id), PALE_GOLD)])
        case Threw():
            return giants.throw(scene, event)
        case Toppled():
            return giants.topple(scene, event)
    return Act()


def arrival(scene: Staging[Any], id: int) -> Act:
    return Act(0.12, lingering=[Lingering(puffs([scene.spot(id)]), 0.5, underfoot=True)])


def new_round(round: int, rounds: int, words: str = "") -> Act:
    words = f"The last round. {words}".rstrip(". ") if round == rounds else words
    return Act(
        0.5, banner=(f"Round {round}", words), sounds=[(0, "conch" if round == 1 else "taiko")], wide=True
    )


def dust_clears(scene: Staging[Any], id: int) -> Act:
    dust = Lingering(puffs(scene.old.troops[id].dust), 0.9)
    return Act(1.1, lingering=[dust], sounds=[(0, "dice")], focus=[scene.spot(id)])


def rolled(scene: Staging[Any], id: int, words: str, good: bool, aloud: bool = True) -> Act:
    """A roll that is only a word over a unit."""
    spot = scene.spot(id)
    remarks = [callout(words, spot, GOOD if good else BAD, 0.45)] if words else []
    return Act(0.95, lingering=remarks, sounds=[(0, "dice")] if aloud else [], focus=[spot])
