"""How each of Skirmish's events is played out."""

from collections.abc import Sequence

from game.art.palette import PALE_GOLD, PAPER
from game.engine.requests import Event
from game.rules.skirmish import events
from game.rules.skirmish.dice import Opposed, Tested
from game.rules.skirmish.state import Skirmish
from game.ui.play.common_acts import common_act, dust_clears, new_round, rolled
from game.ui.skirmish.narration import TESTS, wound_words
from game.ui.skirmish.troops import ring_of
from game.ui.table import blows, effects, marches
from game.ui.table.animation import Act, Lingering, callout
from game.ui.table.staging import Staging
from game.ui.table.tableau import Tableau
from game.ui.table.view import View
from game.ui.widgets import BAD, GOOD

_PACES: dict[events.Gait, float] = {
    "walk": 7,
    "run": 11,
    "charge": 13,
    "engage": 11,
    "pursue": 9,
    "fall back": 6,
    "push": 14,
}
_CHANGES: dict[events.Change, tuple[str, str]] = {
    "routed": ("Routed!", BAD),
    "rallied": ("Rallies!", GOOD),
    "revealed": ("Seen!", PAPER),
    "reeling": ("Reels", BAD),
    "stunned": ("Stunned", BAD),
    "dishonoured": ("Dishonoured", BAD),
    "rehonoured": ("Honour restored", GOOD),
    "hidden": ("Vanishes", PAPER),
    "halted": ("Halted!", BAD),
    "delayed": ("Delayed", BAD),
    "forgetful": ("Forgets the spell", BAD),
    "spared": ("Cheats death!", GOOD),
}
_DUEL: dict[type[Event], tuple[float, float, str]] = {
    events.DuelBegan: (1.8, 0, "drum"),
    events.Channelled: (0.9, 0, "spell"),
    events.Focused: (1.0, 0, "drum"),
    events.Struck: (0.6, 0, "clappers"),
    events.DuelRolled: (1.2, 0, "dice"),
    events.BladesCrossed: (1.9, 0.24, "cut"),
    events.DuelEnded: (1.6, 0, "gong"),
}
"""The close-up draws these itself. Each has its seconds, and the moment and name of its sound."""


def act(event: Event, scene: Staging[Skirmish], names: Sequence[str]) -> Act:
    if type(event) in _DUEL:
        seconds, moment, sound = _DUEL[type(event)]
        return Act(seconds, sounds=[(moment, sound)])
    return (
        _of_the_round(event, scene, names)
        or _of_a_move(event, scene)
        or _of_a_roll(event, scene)
        or common_act(scene, event)
    )


def _of_the_round(event: Event, scene: Staging[Skirmish], names: Sequence[str]) -> Act | None:
    match event:
        case events.PhaseBegan(round, "rally"):
            return new_round(round, scene.after.setup.rounds)
        case events.PhaseBegan():
            return Act(wide=True)
        case events.Began(side, first):
            return Act(
                0.4, banner=(f"{names[side]} has the initiative", f"{names[first]} plays the first card")
            )
        case events.CardsPlayed(_, cards):
            spots = [scene.spot(id) for card in cards for id in scene.after.on_card(card)]
            return Act(0.25, sounds=[(0, "card")], focus=spots)
        case events.CardHeld() | events.Passed():
            return Act(0.4, sounds=[(0, "card")])
        case events.FightBegan(fighters):
            return Act(0.4, focus=[scene.spot(id) for id in fighters], close=True)
        case events.Divided():
            return Act(0.15)
    return None


def _word(scene: Staging[Skirmish], id: int, words: str, colour: str, seconds: float = 0.45) -> Act:
    return Act(seconds, lingering=[callout(words, scene.spot(id), colour)], focus=[scene.spot(id)])


def _of_a_move(event: Event, scene: Staging[Skirmish]) -> Act | None:
    match event:
        case events.Moved(id, gait, track):
            pace = marches.Pace(_PACES[gait], gait != "push", gait == "charge")
            return marches.travel(scene, scene.old.troops[id], track, pace, scene.new)
        case events.Fled(id, _, "trapped"):
            return _word(scene, id, "Trapped", BAD)
        case events.Fled(id, track):
            return marches.travel(scene, scene.old.troops[id], track, marches.Pace(11), scene.new)
        case events.Became(id, change) if change in _CHANGES:
            return _word(scene, id, *_CHANGES[change])
        case events.Became(id, "raised"):
            return _rising(scene, id)
        case events.ManaChanged(id, by):
            return _word(scene, id, f"{by:+} mana", GOOD if by > 0 else BAD)
        case events.Healed(id, levels):
            return _word(scene, id, f"+{levels}", GOOD)
        case events.DiceEarned(id):
            return _word(scene, id, "Riposte!", PALE_GOLD)
        case events.Discarded(id):
            return _word(scene, id, "Foiled!", BAD)
        case events.Declined(id):
            return _word(scene, id, "Declines", BAD, 0.8)
        case events.Challenged(id, target):
            line = scene.spot(id), scene.spot(target)

            def draw(view: View, moment: float) -> None:
                view.line((line[0], line[0] + (line[1] - line[0]) * min(1.0, 2 * moment)), PALE_GOLD, 3)

            remark = callout("A challenge!", line[0], PALE_GOLD)
            return Act(1.0, None, [draw], [remark], [(0, "drum")], focus=line, close=True)
    return None


def _rising(scene: Staging[Skirmish], id: int) -> Act:
    troop, spot = scene.new.troops[id], scene.spot(id)

    def stage(moment: float) -> Tableau:
        risen = troop.posed("fallen") if moment < 0.6 else troop
        return scene.new.with_troops(risen._replace(opacity=min(1.0, 0.2 + 2 * moment)))

    earth = Lingering(effects.puffs([spot]), 0.9, underfoot=True)
    return Act(1.1, stage, [], [earth, callout("Rises!", spot, GOOD, 0.6)], [(0, "fall")], focus=[spot])


def _of_a_roll(event: Event, scene: Staging[Skirmish]) -> Act | None:
    match event:
        case Tested(roll):
            words = f"{TESTS[roll.trial.kind][0]}: {'passed' if roll.passed else 'failed'}"
            return rolled(scene, roll.trial.unit, words, roll.passed)
        case Opposed(rolls, winner):
            if winner is None or rolls[winner].trial.kind != "fight":
                return Act(0.9, sounds=[(0, "dice")])
            return rolled(scene, rolls[winner].trial.unit, "Strikes first", good=True)
        case events.Shot(roll, target):
            return blows.volley(
                scene,
                roll.trial.unit,
                target,
                "Hit" if roll.passed else "Miss",
                1 if roll.passed else 0.85,
                1,
            )
        case events.Strayed(_, _, id) | events.CureRolled(id):
            return rolled(scene, id, "", good=True)
        case events.ManaGained(roll, mana):
            return rolled(scene, roll.trial.unit, f"+{mana} mana" * bool(mana), good=True)
        case events.DustCleared(id):
            return dust_clears(scene, id)
        case events.Blow(attack, target, defence):
            played = blows.clash(scene, [(attack.trial.unit, target)], 0.95)
            if not event.lands:
                played.lingering.append(
                    callout("Parried" if defence else "Miss", scene.spot(target), PAPER, 0.5)
                )
            return played
        case events.Wounded():
            return _wounded(scene, event)
        case events.PowerUsed():
            return _power(scene, event)
    return None


def _wounded(scene: Staging[Skirmish], event: events.Wounded) -> Act:
    if event.cause == "duel":
        return Act(1.5, sounds=[(0, "dice"), (0.3, "fall")])
    if not event.slain:
        return rolled(scene, event.unit, wound_words(event), good=not (event.levels or event.stunned))
    played = blows.losses(scene, event.unit, wound_words(event), scene.old.troops[event.unit].figures)
    played.seconds = 1.0
    return played


def _power(scene: Staging[Skirmish], event: events.PowerUsed) -> Act:
    power, start, end = scene.after.power(event.power), scene.spot(event.unit), complex(*event.point)
    worked, ring = event.rolled is None or event.rolled.passed, ring_of(power)
    touched = [scene.spot(id) for id in event.affected * worked if scene.after.present(id)]
    if power.upon:
        wards = [Lingering(effects.ward(ring, spot, 1.0), 0.8) for spot in touched]
        name = callout(power.name, start, PALE_GOLD, row=1)
        return Act(0.8, lingering=[*wards, name], sounds=[(0, "spell")], focus=[start, *touched])
    if power.kind in ("terrain", "action", "reaction"):
        played = rolled(scene, event.unit, "" if worked else "Failed", worked, aloud=bool(event.rolled))
        played.seconds, played.banner = 1.6, (power.name, power.text if worked else "The tactics test failed")
        played.lingering += [Lingering(effects.ward(ring, spot, 1.0), 0.9, 0.4) for spot in touched]
        return played
    burns = power.attack and power.kind in ("spell", "feat")
    landing = (
        Lingering(effects.embers(end), 1.0, 0.65) if burns else Lingering(effects.ward(ring, end), 0.9, 0.88)
    )
    played = blows.spell_cast(scene, event.unit, ring, (start, end), landing if worked else None)
    played.lingering.append(callout(power.name, start, PALE_GOLD, 0.2, row=1))
    played.lingering += [
        Lingering(effects.ward(ring, spot, 1.0), 0.9, 0.7) for spot in touched if spot != end
    ]
    if event.rolled is None:
        played.sounds = [cue for cue in played.sounds if cue[1] != "dice"]
    return played
