"""A model's profile card: its stats as they stand, and a tip for each stat, state and ability."""

import re
from collections.abc import Iterator

from game.art.livery import Livery
from game.rules.skirmish import stats, traits
from game.rules.skirmish.profiles import RADIUS, Ability, Power
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.upkeep import most_mana
from game.rules.skirmish.vocabulary import Stat as Which
from game.ui.play.sheets import Card, Stat
from game.ui.widgets import plural

STATS: dict[Which, str] = {
    "mov": "Movement\nCentimetres that it walks. It runs, charges or engages twice as far.",
    "ini": "Initiative\nFor striking first in a fight, for disengaging, and for duels.",
    "at": "Attack\nAdded to the die of each attack.",
    "st": "Strength\nAdded to the wound rolls that it makes.",
    "df": "Defence\nA DF test that reaches the attack's total parries it.",
    "rs": "Resilience\nTaken from the wound rolls made on it.",
    "aim": "Aim\nTested against 4, 7 or 10, by range.",
    "cou": "Courage\nTested against Fear, and to rally.",
    "dis": "Discipline\nFor the initiative, rallying, kiho and tactical cards.",
    "pow": "Power\nTested to cast spells and to regain mana.",
}
_STATES = {
    "Routed": "It flees for its own edge, has -1 INI, AT and DF, only defends, and cannot lead.",
    "Stunned": "-1 to INI, AT, ST, DF, AIM and POW until upkeep.",
    "Dishonoured": "-1 as for a Light wound, and no Leadership, for the rest of the game.",
    "Downed": "It takes a wound roll at ST 6 when it is next activated or targeted.",
    "Hidden": "It cannot be targeted until it attacks, or an enemy comes within 10 cm.",
    "Reeling": "From a charge: -1 to INI, AT, DF and AIM this round.",
    "Defending": "It failed to disengage, and all its dice defend this round.",
    "Won a duel": "+1 to its next AT test and its next DF test.",
    "Holds a body": "It may throw it in place of shooting, even from melee.",
}


def sources(modifiers: stats.Modifiers) -> str:
    first, *rest = modifiers
    return ", ".join((f"{first.name} {first.by}", *(f"{each.by:+} {each.name}" for each in rest)))


def ability_text(ability: Ability, x: int | None) -> str:
    return ability.text if x is None else re.sub(r"\bX\b", str(x), ability.text)


def power_tip(power: Power) -> str:
    facts = [f"{power.mana} mana"] * bool(power.mana) + [f"difficulty {power.difficulty}"] * bool(
        power.difficulty
    )
    facts += [f"range {power.range:g} cm"] * bool(power.range)
    return f"{power.name}, {power.kind}\n{power.text}" + (f" ({', '.join(facts)})" if facts else "")


def _stat(game: Skirmish, id: int, which: Which) -> Stat:
    modifiers = stats.stat(game, id, which)
    value, made_of = (
        stats.added(modifiers),
        f"\n{sources(modifiers)}." * (modifiers[0].rule != "Profiles" or len(modifiers) > 1),
    )
    return Stat(
        "", which.upper(), str(value), STATS[which] + made_of, value - getattr(game.profile(id), which)
    )


def _traits(game: Skirmish, id: int) -> Iterator[tuple[str, str]]:
    model, now, muster = game.units[id], game.units[id].now, game.muster(id)
    states = model.routed, now.stunned, model.dishonoured, model.shattered, model.hidden, now.reeling
    for (name, words), holds in zip(
        _STATES.items(), (*states, now.defending, model.edge, model.carrying is not None), strict=True
    ):
        yield from [(name, f"{name}\n{words}")] if holds else []
    if muster.profile.pow:
        yield f"Mana {model.mana}", f"Mana\nSpent on spells and duels. It can hold {most_mana(game, id)}."
    if model.tactics:
        yield plural(len(model.tactics), "card"), "Tactical cards\nHidden from the enemy until played."
    if bow := muster.bow:
        ranges = "/".join(f"{cm:g}" for cm in bow.ranges)
        yield (
            f"Bow {ranges}",
            f"Bow\nShort, medium and long range in centimetres. A hit wounds at ST {bow.st}.",
        )
    lasting = (game.power(charm.power) for charm in game.charms if charm.target == id)
    kit = (power for power in muster.kit if power.id not in model.spent and not power.bow)
    yield from ((power.name, power_tip(power)) for power in lasting)
    for ability, x in traits.abilities(game, id):
        yield traits.title(ability, x), f"{traits.title(ability, x)}\n{ability_text(ability, x)}"
    yield from ((power.name, power_tip(power)) for power in kit)


def card(game: Skirmish, id: int, livery: Livery) -> Card:
    muster, profile = game.muster(id), game.profile(id)
    shown = (each for each in STATS if {"aim": muster.bow, "pow": profile.pow}.get(each, True))
    calling = "Bushi" if profile.bushi else "Non-Bushi"
    kind = "Regular" if profile.type == "regular" else f"{calling} {profile.type}"
    wounds = "Wound levels\nEach one taken is -1 to INI, AT, ST, DF, AIM and POW. With none left, it is dead."
    return Card(
        livery,
        muster.figure,
        profile.size == "mounted",
        game.name(id),
        f"{kind}, {muster.cost} pts",
        game.strength(id),
        wounds,
        tuple(_stat(game, id, which) for which in shown),
        "" if any(_traits(game, id)) else "It has no abilities.",
        2 * RADIUS[profile.size],
        tuple(_traits(game, id)),
    )
