"""Battle's events as lines of the log. Names may be singular or plural, so all is told in the past tense."""

from collections.abc import Iterable, Sequence

from game.engine.requests import Event
from game.rules.battle import events
from game.rules.battle.dice import Dice
from game.rules.battle.events import Blow
from game.rules.battle.rounds import standings
from game.rules.battle.state import Battle
from game.rules.battle.traits import TRAITS
from game.rules.battle.vocabulary import Surefooted, Swift
from game.rules.words import plural
from game.table.terrain import SLOW
from game.ui.battle import trays
from game.ui.play.common_lines import common_line
from game.ui.play.goals import lead
from game.ui.play.sheets import Die, Line, Row, Tray

_MOVED = {
    "march": ('{name} moved ({inches:.1f}" spent).', "Movement"),
    "reform": ("{name} reformed.", "Movement"),
    "push": ("{name} reeled back before the wind.", "Spells"),
}
_DEEDS: dict[events.Deed, str] = {
    "shrug": "shrugged off a loss",
    "regrow": "began to mend",
    "insist": "would take no refusal",
    "shoot": "drew, and stayed free to move",
    "cast": "began a spell though bowed",
    "outride": "stole a Reserve move",
}
_FLED = {
    "ran": '{name} fled {inches}".',
    "left the table": "{name} fled the field.",
    "trapped": "{name} had nowhere to run, and perished.",
}


def narrate(event: Event, before: Battle, after: Battle, names: Sequence[str]) -> list[Line]:
    if isinstance(event, events.Clash):
        return [_exchange(after, "Melee", *pair) for pair in exchanges(event.blows)]
    line = _of_the_game(event, after, names) or _of_a_roll(event, after) or _of_a_unit(event, after)
    line = line or common_line(event, after, names)
    if line is None:
        return []
    if isinstance(event, events.Fled) and event.fate == "ran":
        ran = abs(after.formation(event.unit).bounds.centre - before.formation(event.unit).bounds.centre)
        if ran > event.dice.total + 1:
            line = line._replace(words=f'{line.words[:-1]}, and on to {ran:.0f}" to get clear.')
    telling = events.Casualties | events.Fled | events.CutDown
    swing = lead(standings(after)) - lead(standings(before)) if isinstance(event, telling) else 0
    return [_crediting(line, _traits_in(event, before))._replace(swing=swing)]


def _crediting(line: Line, traits: Iterable[str]) -> Line:
    names = ", ".join(dict.fromkeys(traits))
    return line._replace(words=f"{line.words[:-1]} ({names}).") if names else line


def _traits_of(*rolls: Dice) -> list[str]:
    return [
        f"{modifier.name} {trays.amount(modifier)}"
        for dice in rolls
        for modifier in dice.pool.modifiers
        if modifier.rule == TRAITS
    ]


def _traits_in(event: Event, before: Battle) -> list[str]:
    match event:
        case events.DuelBegan(hands):
            return _traits_of(*hands)
        case events.Moved(id, "march", track, inches):
            slow = any(before.ground.terrain_at(pose.point) in SLOW for pose in track)
            words = before.words(id, Surefooted) if slow else []
            far = before.words(id, Swift) if inches > 2 * before.water(id) else []
            return [name for name, _ in (*words, *far)]
    return _traits_of(dice) if isinstance(dice := getattr(event, "dice", None), Dice) else []


def exchanges(blows: Sequence[Blow]) -> list[tuple[Blow, Blow]]:
    """Each blow with the dice that it was compared to. Two units that struck each other make one."""
    by_unit = {blow.unit: blow for blow in blows}
    pairs = [(blow, by_unit[blow.target]) for blow in blows]
    return [(own, other) for own, other in pairs if other.target != own.unit or own.unit < other.unit]


def _exchange(battle: Battle, title: str, own: Blow, other: Blow) -> Line:
    tray, names = trays.paired(battle, title, own, other), (battle.name(own.unit), battle.name(other.unit))
    verb = "fought" if other.target == own.unit else "struck at"
    rule = "Melee" if title == "Melee" else "Iaijutsu"
    line = Line(battle.units[own.unit].side, f"{names[0]} {verb} {names[1]}: {tray.result}.", rule, tray)
    return _crediting(line, _traits_of(own.dice, other.dice))


def _of_the_game(event: Event, battle: Battle, names: Sequence[str]) -> Line | None:
    match event:
        case events.PhaseBegan(round, "air"):
            return Line(None, f"Round {round}", "The round")
        case events.Passed(side):
            return Line(side, f"{names[side]} passed.", "The round", passing=True)
        case events.SpellEnded(spell, _, unravelled):
            return Line(
                None, f"{battle.spell(spell).name} {'was unravelled' if unravelled else 'faded'}.", "Spells"
            )
        case events.DuelBegan(dice):
            tray = Tray("Iaijutsu", "the draw", tuple(trays.row(battle, hand) for hand in dice), paired=True)
            return Line(None, "The duellists took their stance.", "Iaijutsu", tray)
        case events.BladesCrossed((first, second)):
            return _exchange(battle, "Iaijutsu", first, second)
        case events.DuelEnded(_, None):
            return Line(None, "The duel was drawn.", "Iaijutsu")
        case events.DuelEnded(_, int(winner)):
            return Line(
                battle.units[winner].side, f"{battle.name(winner)} won the duel, and 1 Honour.", "Iaijutsu"
            )
    return None


def _of_a_roll(event: Event, battle: Battle) -> Line | None:
    match event:
        case events.Volley(unit, target, dice, needed, hits):
            note = f"It made {dice.total}, and needed {needed}. Each die to spare is one more hit."
            words, rule = f"shot at {battle.name(target)}: {plural(hits, 'hit')}", "Shooting"
            tray = trays.summed(battle, "Shooting", plural(hits, "hit"), dice, note)
        case events.ChargeRolled(unit, target, dice, needed):
            reached = dice.total >= needed
            words, rule = f"{'charged' if reached else 'fell short of'} {battle.name(target)}", "Charges"
            note = f"It made {dice.total}, and needed {needed} to cover the distance."
            tray = trays.summed(battle, "Charge", "Reached" if reached else "Fell short", dice, note)
        case events.ThrowRolled(unit, target, dice, needed):
            hit = dice.total >= needed
            words, rule = (
                f"threw a body at {battle.name(target)}{'' if hit else ', and fell short'}",
                "Throwing",
            )
            note = f"It made {dice.total}, and needed {needed} to cover the distance."
            tray = trays.summed(battle, "Throw", "A hit" if hit else "Fell short", dice, note)
        case events.Saved(unit, dice, hits):
            saved = min(hits, dice.successes)
            words, rule = f"saved {saved} of {plural(hits, 'hit')}", "Saves"
            tray = trays.counted(
                battle, "Saves", f"{saved} of {hits}", dice, "Each die of 8 or more cancels a hit."
            )
        case events.HonourTested(unit, dice, casualties, result):
            words = {"holds": "stood firm", "wavers": "wavered, awaiting a duel", "flees": "broke"}[result]
            rule = "Honour"
            note = f"It needed {casualties} showing 8 or more, and had {dice.successes}."
            tray = trays.counted(battle, "Honour", result.title(), dice, note)
        case events.RallyTested(unit, dice):
            words, rule = "rallied" if dice.successes else "failed to rally", "Rallying"
            verdict = "Rallies" if dice.successes else "Runs on"
            tray = trays.counted(battle, "Rally", verdict, dice, "One die of 8 or more is enough.")
        case events.SpellCast(unit, spell, dice, needed, target):
            name, worked = battle.spell(spell).name, dice.total >= needed
            at = "" if target is None or target == unit else f" on {battle.name(target)}"
            words, rule = f"{'cast' if worked else 'failed to cast'} {name}{at}", "Spells"
            tray = trays.summed(
                battle,
                name,
                "Cast" if worked else "Failed",
                dice,
                f"It made {dice.total}, and needed {needed}.",
            )
        case events.Fled(unit, dice, _, fate):
            tray = trays.summed(
                battle, "Flight", f'{dice.total}"', dice, "It runs straight away from the enemy."
            )
            words = _FLED[fate].format(name=battle.name(unit), inches=dice.total)
            return Line(battle.units[unit].side, words, "Flight", tray)
        case events.DustCleared(unit, faces, numbers):
            shown = tuple(Die(face, face >= number) for face, number in zip(faces, numbers, strict=True))
            stood = f"{sum(die.kept for die in shown)} of {len(faces)}"
            row = Row(
                battle.units[unit].side, battle.name(unit), shown, ("One die for each downed model (Dust)",)
            )
            tray = Tray("The dust clears", stood, (row,), "A model stands if its die and its Earth make 7.")
            words, rule = f"came out of the dust: {stood} stood up", "Dust"
        case _:
            return None
    return Line(battle.units[unit].side, f"{battle.name(unit)} {words}.", rule, tray)


def _of_a_unit(event: Event, battle: Battle) -> Line | None:
    name = battle.name
    match event:
        case events.Moved(unit, gait, _, inches) if gait in _MOVED:
            words, rule = _MOVED[gait][0].format(name=name(unit), inches=inches), _MOVED[gait][1]
        case events.Joined(unit, host):
            words, rule = f"{name(unit)} took the lead of {name(host)}.", "Leaders"
        case events.Casualties(unit):
            words, rule = _casualties(event, battle), "Saves"
        case events.CutDown(unit, by):
            words, rule = f"{name(by)} cut down {name(unit)} in flight.", "Flight"
        case events.Invoked(unit, trait, deed):
            words, rule = f"{name(unit)} {_DEEDS[deed]} ({trait}).", TRAITS
        case events.Steadied(unit):
            words, rule = f"{name(unit)} took heart, and stood.", "Honour"
        case events.Mended(unit, models, wounds):
            regained = plural(wounds, "wound") if wounds else plural(models, "model")
            words, rule = f"{name(unit)} recovered {regained}.", "Spells"
        case events.Challenged(unit, target):
            words, rule = f"{name(unit)} challenged {name(target)}.", "Iaijutsu"
        case events.Refused(unit):
            words, rule = f"{name(unit)} refused, in shame.", "Iaijutsu"
        case events.Focused(unit, die, was, dice):
            now = next(hand for hand in dice if hand.pool.unit == unit).faces[die]
            words, rule = f"{name(unit)} Focused: the {was} became {now}.", "Iaijutsu"
        case events.Struck(unit):
            words, rule = f"{name(unit)} Struck.", "Iaijutsu"
        case _:
            return None
    return Line(battle.units[unit].side, words, rule)


def _casualties(event: events.Casualties, battle: Battle) -> str:
    parts = []
    if event.models:
        gone = event.unit in event.slain
        parts.append(f"{battle.name(event.unit)} {'fell to the last' if gone else f'lost {event.models}'}.")
    if event.personality is not None:
        fate = "was slain" if event.personality in event.slain else f"took {plural(event.wounds, 'wound')}"
        parts.append(f"{battle.name(event.personality)} {fate}.")
    return " ".join(parts)
