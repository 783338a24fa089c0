"""Horde's events as lines of the log. Names may be singular or plural, so all is told in the past tense."""

from collections.abc import Sequence

from game.engine.requests import Event
from game.rules.horde import events
from game.rules.horde.abilities import RideDown
from game.rules.horde.dice import WILD, Dice, Result, compare
from game.rules.horde.rounds import standings
from game.rules.horde.shooting import DOWNED_A_HIT
from game.rules.horde.state import Horde
from game.rules.words import plural
from game.ui.horde.sheets import SCALE
from game.ui.play.common_lines import common_line
from game.ui.play.goals import lead
from game.ui.play.sheets import Die, Line, Row, Tray

VERDICTS: dict[Result, str] = {
    "nothing": "No hits",
    "counter": "Counter-attack!",
    "doubled": "Doubled!",
    "draw": "A draw",
    "difference": "Through",
    "held": "Held",
}
_OUTCOMES: dict[Result, str] = {
    "nothing": "to no effect",
    "counter": "and laid themselves open",
    "doubled": "doubled",
    "draw": "a draw",
    "difference": "{through} through",
    "held": "to no effect",
}
_CAUSES: dict[events.Cause, tuple[str, str]] = {
    "melee": ("", "Casualties"),
    "shooting": ("", "Casualties"),
    "dust": (" in the dust", "Dust"),
    "exhaustion": (" to exhaustion", "Fatigue"),
}


def narrate(event: Event, before: Horde, after: Horde, names: Sequence[str]) -> list[Line]:
    line = _of_the_turn(event, names) or _of_a_roll(event, after) or _of_a_mob(event, after)
    if line and isinstance(event, events.Casualties):
        line = line._replace(swing=lead(standings(after)) - lead(standings(before)))
    return list(filter(None, [line or common_line(event, after, names)]))


def _of_the_turn(event: Event, names: Sequence[str]) -> Line | None:
    match event:
        case events.RoundBegan(round):
            return Line(None, f"Round {round}", "Taking turns")
        case events.ActivationRolled(side, shows, activations):
            words = (
                f"rolled a wild: {plural(activations, 'activation')}"
                if shows == WILD
                else f"rolled {shows} to activate"
            )
        case events.LeftToFinish(side, activations):
            words = f"had {plural(activations, 'mob')} left to activate"
        case _:
            return None
    return Line(side, f"{names[side]} {words}.", "Taking turns")


def _row(horde: Horde, dice: Dice) -> Row:
    pool = dice.pool
    shown = tuple(Die(face, face <= pool.skill, sides=pool.sides) for face in sorted(dice.faces))
    sources = tuple(f"{modifier.dice:+} {modifier.name} ({modifier.rule})" for modifier in pool.modifiers)
    bonus = sum(modifier.dice for modifier in pool.modifiers[1:])
    extra = f", {bonus} extra" if bonus else ""
    return Row(pool.side, f"{horde.name(pool.unit)}: {pool.skill} or under{extra}", shown, sources)


def _exchange(horde: Horde, title: str, attack: Dice, defence: Dice, result: Result) -> tuple[str, Tray]:
    outcome = _OUTCOMES[result].format(through=compare(attack.hits, defence.hits).defender)
    words = f"{horde.name(defence.pool.unit)}: {plural(attack.hits, 'hit')} to {defence.hits}, {outcome}"
    answer = horde.profile(defence.pool.unit).ability
    names = [m.name for dice in (attack, defence) for m in dice.pool.modifiers if m.rule == "Abilities"]
    names += [answer.name] if answer and result == "counter" and attack.hits else []
    words += f" ({', '.join(names)})" if names else ""
    verdict = f"{attack.hits} to {defence.hits}{', doubled' * (result == 'doubled')}"
    return words, Tray(title, verdict, (_row(horde, attack), _row(horde, defence)))


def _of_a_roll(event: Event, horde: Horde) -> Line | None:
    match event:
        case events.Exchanged(dice, defence, result, counter):
            told, tray = _exchange(horde, "Counter" if counter else "Attack", dice, defence, result)
            words, rule = f"{'struck back at' if counter else 'attacked'} {told}", "The exchange"
        case events.Volley(dice, defence, result):
            told, tray = _exchange(horde, "Shooting", dice, defence, result)
            words, rule = f"shot at {told}", "Shooting"
            if horde.in_melee(defence.pool.unit) and (ability := horde.profile(dice.pool.unit).ability):
                words += f" ({ability.name})"
        case events.SpellCast(dice, target):
            words, rule = f"{'cast' if dice.hits else 'failed to cast'} at {horde.name(target)}", "Casting"
            note = f"Each hit downs {DOWNED_A_HIT} models."
            tray = Tray("Casting", plural(dice.hits, "hit"), (_row(horde, dice),), note)
        case events.ThrowRolled(dice, target):
            words, rule = (
                f"threw a body at {horde.name(target)}{'' if dice.hits else ', and missed'}",
                "Throwing",
            )
            note = "One die at or under its Melee hits."
            tray = Tray("Throw", "A hit" if dice.hits else "A miss", (_row(horde, dice),), note)
        case events.DustCleared(dice):
            stood = f"{dice.hits} of {len(dice.faces)}"
            words, rule = f"came out of the dust: {stood} stood up", "Dust"
            tray = Tray(
                "The dust clears", stood, (_row(horde, dice),), "A model stands on its Defence or under."
            )
        case _:
            return None
    return Line(dice.pool.side, f"{horde.name(dice.pool.unit)} {words}.", rule, tray)


def _of_a_mob(event: Event, horde: Horde) -> Line | None:
    match event:
        case events.Moved(unit, _, _, _, int(target)):
            words, rule = f"engaged {horde.name(target)}", "Engaging"
            if isinstance(onset := horde.profile(unit).ability, RideDown) and not horde.profile(target).giant:
                words += f" ({onset.name})"
        case events.Moved(unit, gait, _, inches):
            words, rule = (
                f"{'withdrew' if gait == 'withdraw' else 'moved'} {SCALE.words(inches)}",
                "The stick",
            )
        case events.Fatigued(unit, markers):
            words, rule = f"tired: {plural(markers, 'fatigue marker')}", "Fatigue"
        case events.Rested(unit, shed):
            words, rule = "rested, and shed a marker" if shed else "waited", "Fatigue"
        case events.Casualties(unit, count, _, cause, fate):
            giant, (how, rule) = horde.profile(unit).giant, _CAUSES[cause]
            words = f"took {plural(count, 'wound')}{how}" if giant else f"lost {count}{how}"
            words += {
                "scattered": ", and scattered",
                "wiped out": ", and was slain" if giant else ", and were wiped out",
            }.get(fate, "")
        case _:
            return None
    return Line(horde.units[unit].side, f"{horde.name(unit)} {words}.", rule)
