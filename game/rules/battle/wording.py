"""The rules text of traits and spells, made from the effects themselves."""

from collections.abc import Mapping
from itertools import groupby

from msgspec.structs import replace

from game.rules.battle import profiles, vocabulary
from game.rules.battle.vocabulary import NEAR_SHUGENJA, Edge, Moment, State, States, Trait, Word

STATES: Mapping[State, str] = {
    "charging": "charging",
    "unbowed": "unbowed",
    "fleeing": "fleeing",
    "shooting": "shooting",
    "matched": "fighting just one unit",
    "outnumbered": "fighting two or more units",
    "flanked": "held in the flank or rear",
    "whole": "at full strength",
    "bloodied": "below full strength",
    "in-the-wild": "in woods, in rough ground or on a hill",
    "near-shugenja": f'within {NEAR_SHUGENJA:g}" of a friendly shugenja',
    "mounted": "mounted",
    "on-foot": "on foot",
    "heroic": "a personality or led by one",
    "magical": "a shugenja or led by one",
    "monstrous": "large or a giant",
    "tainted": "tainted",
}
_MOMENTS: Mapping[Moment, str] = {
    "melee": "in melee",
    "missile": "to shoot",
    "save": "to save",
    "honour": "for Honour",
    "charge": "to charge",
    "spell": "to cast",
    "duel": "in a duel",
    "throw": "to throw",
}


def trait_text(trait: Trait) -> str:
    """Dice that come on the same terms share a sentence."""
    sentences = []
    for terms, words in groupby(trait.effects, _terms):
        dice = " and ".join(_edge_dice(word) for word in words if isinstance(word, Edge))
        sentences.append(_sentence(terms, dice))
    return " ".join(sentences)


def _terms(word: Word) -> Word:
    return replace(word, moment="melee", roll=0, keep=0, ring=None) if isinstance(word, Edge) else word


def spell_text(effects: tuple[profiles.Effect, ...]) -> str:
    return " ".join(map(_effect, effects))


def equipment_text(item: profiles.Equipment) -> str:
    gifts: tuple[tuple[int, Moment], ...] = (
        (item.missile, "missile"),
        (item.save, "save"),
        (item.honour, "honour"),
    )
    told = (
        (f"In melee it rolls Fire + {_count(item.roll, 'die', 'dice')}, and keeps {item.keep}.", item.keep),
        (f"{_dice(1, 0, 'melee')} against a mounted enemy to its front.", item.stops_cavalry),
        *((f"{_dice(dice, 0, moment)}.", dice) for dice, moment in gifts),
        (f"+{item.water} Water.", item.water),
        ("It is mounted.", item.mount),
    )
    return " ".join(words for words, holds in told if holds)


def _count(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def _dice(roll: int, keep: int, moment: Moment) -> str:
    dice = f"+{roll}k{keep}" if keep else f"{'+' * (roll > 0)}{roll} {'die' if abs(roll) == 1 else 'dice'}"
    return f"{dice} {_MOMENTS[moment]}"


def _states(opening: str, states: States) -> str:
    return f" {opening} {' and '.join(STATES[state] for state in states)}" if states else ""


def _edge_dice(edge: Edge) -> str:
    ring = f" a spell of {edge.ring.title()}" if edge.ring else ""
    return _dice(edge.roll, edge.keep, edge.moment) + ring


def _edge(edge: Edge, dice: str) -> str:
    against = _states("against an enemy that is", edge.against)
    if edge.to == "self":
        return f"{dice}{against}{_states('if it is itself' if against else 'while it is', edge.when)}."
    who = _states("that are", edge.when)
    if edge.to == "foe":
        return f"Enemies{who} have {dice} against it{_states('while it is', edge.against)}."
    return f'{edge.to.title()} within {edge.within or 0:g}"{who} have {dice}{against}.'


def _sentence(word: Word, dice: str) -> str:
    match word:
        case Edge():
            return _edge(word, dice)
        case vocabulary.Stubborn(losses, when):
            return (
                f"Its Honour tests ignore {_count(losses, 'loss', 'losses')}{_states('while it is', when)}."
            )
        case vocabulary.Swift(inches):
            return f'It advances {inches:g}" farther.'
        case vocabulary.Surefooted():
            return "Slow ground and fences do not slow it."
        case vocabulary.Watchful():
            return "Enemies gain no dice for striking its flank or rear."
        case vocabulary.Outrider(inches):
            return f'It may move in Reserve with an enemy as near as {inches:g}".'
        case vocabulary.Unhurried("shoot"):
            return "Shooting, once a round, does not bow it."
        case vocabulary.Unhurried():
            return "A shugenja may cast, once a round, even when bowed."
        case vocabulary.Hidden(inches):
            return f'It cannot be shot at from more than {inches:g}" away.'
        case vocabulary.Regrow(count):
            return f"As each round ends it regains {_count(count, 'model or wound', 'models or wounds')}."
        case vocabulary.Relentless():
            return "Its challenge cannot be refused."


def _effect(effect: profiles.Effect) -> str:
    match effect:
        case profiles.Down(models, more_per):
            more = f", and one more for each {more_per} over the number" if more_per else ""
            return f"Downs {_count(models, 'enemy model')}{more}."
        case profiles.Quake(models, radius):
            return f'Downs up to {_count(models, "model")} within {radius:g}" of a point, friend or foe.'
        case profiles.Boon(moment, roll, keep):
            return f"A friend has {_dice(roll, keep, moment)}."
        case profiles.Hasten():
            return "A friend that is neither fighting nor fleeing makes a forward move at once."
        case profiles.Mend(wounds, models):
            return f"Heals {_count(wounds, 'wound')}, or returns up to {_count(models, 'lost follower')}."
        case profiles.Push(inches):
            return f'Drives an enemy back up to {inches:g}".'
        case profiles.Mist(diameter):
            return f'Raises a cloud {diameter:g}" across that blocks sight.'
        case profiles.Steady():
            return "A friend stops fleeing or wavering."
        case profiles.Unravel():
            return "Ends a lasting spell, or stops an enemy shugenja casting."
