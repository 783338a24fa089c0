"""Skirmish's events as lines of the log."""

from collections.abc import Sequence

from game.engine.requests import Event
from game.rules.skirmish import duels, events, traits
from game.rules.skirmish.dice import SIX, Opposed, Tested
from game.rules.skirmish.rounds import standings
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import added
from game.rules.skirmish.wounds import LEVELS_FROM
from game.rules.words import plural
from game.ui.play.common_lines import common_line
from game.ui.play.goals import lead
from game.ui.play.sheets import Line, Tray
from game.ui.skirmish import trays
from game.ui.skirmish.profile_card import power_tip
from game.ui.skirmish.sheets import LEVELS, SCALE

TESTS = {
    "fear": ("Fear", "Fear", "lost its nerve", "mastered its fear"),
    "fanaticism": ("Fanaticism", "Abilities", "was not fanatic enough", "held, by fanaticism"),
    "rally": ("Rally", "Rallying", "failed to rally", "took heart"),
    "disengage": ("Disengage", "Disengaging", "failed to disengage, and will only defend", "broke away"),
    "nerve": ("Nerve", "Duels", "lost its nerve", "kept its nerve"),
    "throw": ("Throw", "Throwing", "threw a body, and missed", "threw a body"),
}
"""By kind: a title, the rule, and the words for failing and for passing."""
_OPPOSED = {"initiative": ("Initiative", "The round"), "fight": ("First strike", "Melee")}
_BECAME: dict[events.Change, tuple[str, str]] = {
    "routed": ("was routed", "Fear"),
    "rallied": ("rallied", "Rallying"),
    "revealed": ("was seen", "Abilities"),
    "reeling": ("reeled from the charge", "Charges"),
    "stunned": ("was stunned", "Wounds"),
    "dishonoured": ("was dishonoured", "Declining"),
    "rehonoured": ("regained its honour", "Declining"),
    "inspired": ("gained +1 to its next attack and parry", "Duels"),
    "hidden": ("slipped out of sight", "Abilities"),
    "halted": ("was halted, and lost the benefit of its charge", "Charges"),
    "delayed": ("had its card sent to the bottom of the pile, if it was still there", "Cards"),
    "forgetful": ("forgot that spell for good", "Magic"),
    "raised": ("rose from the dead", "Feats"),
    "spared": ("cheated death, and cannot do so again", "Abilities"),
}
_MOVED: dict[events.Gait, tuple[str, str]] = {
    "walk": ("walked {cm}", "Activation"),
    "run": ("ran {cm}", "Activation"),
    "charge": ("charged {target}", "Charges"),
    "engage": ("engaged {target}", "Charges"),
    "pursue": ("pursued {cm}", "Pursuit"),
    "fall back": ("fell back {cm}", "Duels"),
    "push": ("was thrown back {cm}", "Magic"),
}
_FLED = {"ran": "fled", "left the table": "fled the field", "trapped": "had nowhere to run"}


def narrate(event: Event, before: Skirmish, after: Skirmish, names: Sequence[str]) -> list[Line]:
    line = _of_the_round(event, after, names) or _of_a_roll(event, after) or _of_a_model(event, after)
    line = line or _of_a_duel(event, after) or common_line(event, after, names)
    if line and isinstance(event, events.Wounded | events.Fled | events.Became):
        line = line._replace(swing=lead(standings(after)) - lead(standings(before)))
    return [line] if line else []


def _of_the_round(event: Event, game: Skirmish, names: Sequence[str]) -> Line | None:
    match event:
        case events.PhaseBegan(round, "rally"):
            return Line(None, f"Round {round}", "The round")
        case events.Began(side, first):
            return Line(
                side,
                f"{names[side]} had the initiative, and let {names[first]} play first."
                if first != side
                else f"{names[side]} had the initiative, and played first.",
                "The round",
            )
        case events.CardsPlayed(side, cards):
            played = " and ".join(game.setup.musters[card].name for card in cards)
            return Line(side, f"{names[side]} played {played}.", "Cards")
        case events.CardHeld(side):
            return Line(side, f"{names[side]} held a card in reserve.", "Cards")
        case events.Passed(side):
            return Line(side, f"{names[side]} passed.", "Cards")
        case events.CharmEnded(power):
            return Line(None, f"{game.power(power).name} ended.", "Upkeep", tip=power_tip(game.power(power)))
        case Opposed(rolls, winner):
            title, rule = _OPPOSED.get(rolls[0].trial.kind, ("Tactics", "Tactical cards"))
            tray = trays.pair(game, title, *rolls)
            if winner is None:
                return Line(None, f"{title}: a tie, rolled again.", "Tests", tray)
            test = rolls[winner].trial
            return Line(test.side, f"{title}: {game.name(test.unit)} won.", rule, tray)
    return None


def _said(game: Skirmish, id: int, words: str, rule: str, tray: Tray | None = None) -> Line:
    return Line(game.units[id].side, f"{game.name(id)} {words}{'.' * (not words.endswith('!'))}", rule, tray)


def _of_a_roll(event: Event, game: Skirmish) -> Line | None:
    match event:
        case Tested(rolled):
            title, rule, *words = TESTS[rolled.trial.kind]
            return _said(game, rolled.trial.unit, words[rolled.passed], rule, trays.test(game, title, rolled))
        case events.Shot(rolled, target):
            told = f"{'hit' if rolled.passed else 'missed'} {game.name(target)} with an arrow"
            return _said(
                game, rolled.trial.unit, told, "Shooting", trays.test(game, "Shot", rolled, ("Miss", "Hit"))
            )
        case events.Strayed(unit, face, struck):
            row = trays.plain(game.units[unit].side, game.name(unit), (face,), [True])
            tray = Tray("Into a melee", "", (row,), "On 1 to 3 the arrow strikes a friend.")
            return _said(game, unit, f"struck {game.name(struck)} in the press", "Shooting", tray)
        case events.Blow():
            return _blow(event, game)
        case events.Wounded():
            return _wound(event, game)
        case events.CureRolled(unit, face, needed):
            row = trays.plain(game.units[unit].side, game.name(unit), (face,), [face >= needed])
            tray = Tray("Healing", "", (row,), f"It needed {needed} or more.")
            return _said(
                game, unit, f"{'passed' if face >= needed else 'failed'} a healing roll", "Upkeep", tray
            )
        case events.ManaGained(rolled, mana):
            tray = trays.test(game, "Mana", rolled, (f"+{mana}",) * 2)
            return _said(game, rolled.trial.unit, f"regained {mana} mana", "Magic", tray)
        case events.PowerUsed():
            return _power(event, game)
    return None


def _power(event: events.PowerUsed, game: Skirmish) -> Line:
    power, roll, affected = game.power(event.power), event.rolled, event.affected
    on = f" on {game.name(affected[0])}" if len(affected) == 1 else f" on {len(affected)} models"
    on *= affected not in ((), (event.unit,))
    verb = {"spell": "cast", "kiho": "used", "item": "used", "feat": "used"}.get(power.kind, "played")
    told = f"{verb} {power.name}{on}{', and failed' if roll and not roll.passed else ''}"
    tray = trays.test(game, power.name, roll) if roll else None
    line = _said(game, event.unit, told, traits.rule_for(power), tray)._replace(tip=power_tip(power))
    if power.upon:
        name = game.name(event.unit)
        return line._replace(words=f"{name}'{'s' * (not name.endswith('s'))} {power.name} took effect{on}.")
    return line


def _blow(event: events.Blow, game: Skirmish) -> Line:
    title, target = "Master Strike" if event.master else "Attack", game.name(event.target)
    if event.defence:
        tray = trays.pair(game, title, event.attack, event.defence)
    else:
        tray = trays.test(game, title, event.attack, ("Miss", "Unparried"))
    told = (
        f"struck {target}"
        if event.lands
        else f"was parried by {target}"
        if event.defence
        else f"missed {target}"
    )
    return _said(game, event.attack.trial.unit, told + ", a Master Strike" * event.master, "Melee", tray)


def wound_words(event: events.Wounded) -> str:
    return (
        "Slain!" if event.slain else "Stunned" if event.stunned else LEVELS[min(3, event.levels)].capitalize()
    )


def _wound(event: events.Wounded, game: Skirmish) -> Line:
    side, faces = game.units[event.unit].side, tuple(sorted(event.faces, reverse=True))
    kept = [place < 2 for place in range(len(faces))]
    row = trays.plain(1 - side, f"On {game.name(event.unit)}", faces, kept, trays.listed(event.modifiers))
    steps = ", ".join(map(str, LEVELS_FROM))
    score = f"{faces[0]} + 2 x {faces[1]}, {added(event.modifiers):+} ST less RS = {event.score}"
    note = f"{score}. Wounds at {steps}."
    if event.levels > sum(event.score >= step for step in LEVELS_FROM):
        note = "A double 6 always kills." if faces[1] == SIX else "A duel's loser always takes a wound."
    told = "was slain" if event.slain else "was stunned" if event.stunned else "was unhurt"
    if event.levels and not event.slain:
        told = f"took {plural(event.levels, 'wound level')}"
    return _said(game, event.unit, told, "Wounds", Tray("Wound", wound_words(event), (row,), note))


def _of_a_model(event: Event, game: Skirmish) -> Line | None:
    match event:
        case events.Moved(unit, gait, _, inches, target):
            words, rule = _MOVED[gait]
            words = words.format(cm=SCALE.words(inches), target="" if target is None else game.name(target))
        case events.Fled(unit, _, fate):
            words, rule = _FLED[fate], "Fear"
        case events.Became(unit, change):
            words, rule = _BECAME[change]
        case events.DustCleared(unit):
            words, rule = "came out of the dust", "Dust"
        case events.Healed(unit, levels):
            words, rule = f"recovered {plural(levels, 'wound level')}", "Wounds"
        case events.Discarded(unit, power):
            line = _said(game, unit, f"lost {game.power(power).name} to no effect", "Tactical cards")
            return line._replace(tip=power_tip(game.power(power)))
        case events.ManaChanged(unit, by):
            words, rule = f"{'gained' if by > 0 else 'lost'} {abs(by)} mana", "Magic"
        case events.Divided(unit):
            hand = game.hand(unit)
            undivided = f", {hand.undivided} for either" * bool(hand.undivided)
            words, rule = f"put {hand.attack} in attack and {hand.defence} in defence{undivided}", "Melee"
            words += ", as the reckless must" * bool(hand.attack and traits.has(game, unit, "reckless"))
        case events.DiceEarned(unit, dice):
            words, rule = f"earned {'an attack die' if dice == 1 else f'{dice} attack dice'}", "Abilities"
        case _:
            return None
    return _said(game, unit, words, rule)


def _of_a_duel(event: Event, game: Skirmish) -> Line | None:
    match event:
        case events.Challenged(unit, target):
            words = f"challenged {game.name(target)}"
        case events.Declined(unit):
            return _said(game, unit, "declined the duel", "Declining")
        case events.DuelBegan(unit, challenged):
            words = "accepted" if unit == challenged else f"stepped in for {game.name(challenged)}"
        case events.Channelled(unit, mana):
            words = f"duelled with POW{f', and {mana} mana' * bool(mana)}"
        case events.Focused(unit):
            words = "Focused"
        case events.Struck(unit):
            words = "Struck"
        case events.DuelRolled(int(unit)):
            words = "rerolled a die"
        case events.BladesCrossed((a, b), winner):
            rows = tuple(
                trays.plain(
                    game.units[each.unit].side,
                    game.name(each.unit),
                    each.faces,
                    [face > 1 for face in each.faces],
                    trays.listed(duels.bonus(game, each)),
                )
                for each in game.duel
            )
            tray = Tray("The duel", f"{a} to {b}", rows)
            if winner is None and a != b:
                words = (
                    f"was beaten {max(a, b)} to {min(a, b)}, but its karma tied the duel, and both lost it"
                )
                return _said(game, game.duel[a > b].unit, words, "Duels", tray)
            if winner is None:
                return Line(None, f"The duel was tied at {a}, and both lost it.", "Duels", tray)
            return _said(game, winner, f"won the duel, {max(a, b)} to {min(a, b)}", "Duels", tray)
        case _:
            return None
    return _said(game, unit, words, "Duels")
