"""How each of Battle's events is played out."""

from game.engine.requests import Event
from game.rules.battle import events
from game.ui.battle.acts import blows, magic, moves
from game.ui.battle.acts.remarks import remark
from game.ui.battle.acts.staging import BattleStaging
from game.ui.play.common_acts import new_round
from game.ui.table.animation import Act

_DUEL: dict[type[Event], tuple[float, float, str]] = {
    events.Challenged: (1.0, 0, "drum"),
    events.Refused: (1.0, 0, "refuse"),
    events.DuelBegan: (1.0, 0, "dice"),
    events.Focused: (1.0, 0, "dice"),
    events.Struck: (0.6, 0, "clappers"),
    events.BladesCrossed: (1.8, 0.24, "cut"),
    events.DuelEnded: (2.0, 0, "gong"),
}
"""The close-up draws these itself. Each has its seconds, and the moment and name of its sound."""


def act(event: Event, scene: BattleStaging) -> Act:
    match event:
        case events.PhaseBegan(round, "air"):
            return new_round(round, scene.after.setup.rounds)
        case events.PhaseBegan():
            return Act(wide=True)
        case events.Moved(id, "reform"):
            return moves.reform(scene, id)
        case events.Moved(id, gait, track):
            return moves.travel(scene, id, track, gait)
        case events.Joined(id, _, track) if track:
            return moves.travel(scene, id, track, "march")
        case events.Fled(id, _, _, "trapped"):
            return blows.destruction(scene, id, "Trapped!")
        case events.Fled():
            return moves.flight(scene, event)
        case events.Volley():
            return blows.volley(scene, event)
        case events.Clash():
            return blows.clash(scene, event)
        case events.Casualties():
            return blows.casualties(scene, event)
        case events.CutDown(id):
            return blows.destruction(scene, id, "Cut down!")
        case events.SpellCast():
            return magic.casting(scene, event)
    if type(event) in _DUEL:
        seconds, moment, sound = _DUEL[type(event)]
        return Act(seconds, sounds=[(moment, sound)])
    return remark(scene, event)
