"""A model's profile card: its stats as they stand, and a tip for each stat, state and ability."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.livery import Livery
from game.art.palette import PALE_GOLD
from game.rules.skirmish import stats, traits, wording
from game.rules.skirmish.profiles import FOR_GOOD, RADIUS, Power
from game.rules.skirmish.state import Charm, Skirmish
from game.rules.skirmish.upkeep import most_mana
from game.rules.skirmish.vocabulary import Stat as Which
from game.rules.words import plural
from game.ui.play.sheets import Card, Stat
from game.ui.widgets import BAD, GOOD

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
    "Cheated death": "It has survived one killing wound, and will not survive another.",
}
_BOONS = "Hidden", "Won a duel", "Holds a body"
_KIT = "#b9d4ff"


class _Chip(NamedTuple):
    name: str
    tip: str
    ink: str | None = None


def sources(modifiers: stats.Modifiers) -> str:
    first, *rest = modifiers
    return ", ".join((f"{first.name} {first.by}", *(f"{each.by:+} {each.name}" for each in rest)))


def power_tip(power: Power) -> str:
    itself = ", acts by itself" * bool(power.upon)
    return f"{power.name}\n{wording.terms(power)}{itself}.\n{power.text}"


def uses_left(game: Skirmish, id: int, power: Power) -> int | None:
    """None for what is never used up."""
    limit = power.limit if power.deeds or power.rounds else None
    return None if limit is None else limit - game.units[id].spent.count(power.id)


def _stat(game: Skirmish, id: int, which: Which) -> Stat:
    modifiers = stats.stat(game, id, which)
    value, made_of = (
        stats.added(modifiers),
        f"\n{sources(modifiers)}." * (modifiers[0].rule != "Profiles" or len(modifiers) > 1),
    )
    return Stat(
        "", which.upper(), str(value), STATS[which] + made_of, value - getattr(game.profile(id), which)
    )


def _states(game: Skirmish, id: int) -> Iterator[_Chip]:
    model, now = game.units[id], game.units[id].now
    states = model.routed, now.stunned, model.dishonoured, model.shattered, model.hidden, now.reeling
    holding = *states, now.defending, model.edge, model.carrying is not None, model.spared
    for (name, words), holds in zip(_STATES.items(), holding, strict=True):
        yield from [_Chip(name, f"{name}\n{words}", GOOD if name in _BOONS else BAD)] if holds else []
    yield from (_charm(game, charm) for charm in game.charms if charm.target == id)


def _charm(game: Skirmish, charm: Charm) -> _Chip:
    power = game.power(charm.power)
    until = "for good" if power.rounds == FOR_GOOD else f"until round {charm.until} ends"
    hostile = power.target in ("enemy", "enemies", "culprit")
    ink = BAD if hostile else None if power.target in ("point", "everyone") else GOOD
    return _Chip(f"Under {power.name}", f"Under {power.name}, {until}\n{power.text}", ink)


def _kit(game: Skirmish, id: int) -> Iterator[_Chip]:
    muster = game.muster(id)
    if muster.profile.gives:
        first, *rest = (each.what for each in muster.profile.gives)
        sort = first in ("ashigaru", "tainted") and not rest
        tip = f"Its own rule\n{wording.of_profile(muster.profile)}"
        yield _Chip(first.capitalize(), tip) if sort else _Chip("Its own rule", tip, PALE_GOLD)
    for power in traits.kit(game, id):
        left = uses_left(game, id, power)
        count = f" x{left}" if left and (power.limit or 0) > 1 else ""
        tip = power_tip(power) + f"\n{plural(left or 0, 'use')} left." * bool(count)
        if power.kind != "option" or not power.bow:
            yield _Chip(power.name + count, tip, PALE_GOLD if power.kind == "feat" else _KIT)
    if bow := muster.bow:
        ranges = "/".join(f"{cm:g}" for cm in bow.ranges)
        tip = f"Bow\nShort, medium and long range are {ranges} cm. A hit wounds at ST {bow.st}."
        yield _Chip(f"Bow {ranges}", tip)


def _chips(game: Skirmish, id: int) -> Iterator[_Chip]:
    """What sets it apart comes first, in case there is no room for all."""
    model = game.units[id]
    yield from _states(game, id)
    if game.profile(id).pow:
        tip = f"Mana\nSpent on spells and duels. It has {model.mana}, and can hold {most_mana(game, id)}."
        yield _Chip(f"Mana {model.mana}", tip)
    if model.tactics:
        yield _Chip(plural(len(model.tactics), "card"), "Tactical cards\nHidden from the enemy until played.")
    yield from _kit(game, id)
    known = {ability.id: ability for ability in game.setup.abilities}
    for ability, x in traits.abilities(game, id):
        title = traits.title(ability, x)
        yield _Chip(title, f"{title}\n{wording.of_ability(ability, known, x)}")


def card(game: Skirmish, id: int, livery: Livery) -> Card:
    muster, profile = game.muster(id), game.profile(id)
    shown = (each for each in STATS if {"aim": muster.bow, "pow": profile.pow}.get(each, True))
    calling = "Bushi" if profile.bushi else "Non-Bushi"
    kind = "Regular" if profile.type == "regular" else f"{calling} {profile.type}"
    wounds = "Wound levels\nEach one taken is -1 to INI, AT, ST, DF, AIM and POW. With none left, it is dead."
    chips = list(_chips(game, id))
    return Card(
        livery,
        muster.figure,
        profile.size == "mounted",
        game.name(id),
        f"{kind}, {muster.cost} pts",
        game.strength(id),
        wounds,
        tuple(_stat(game, id, which) for which in shown),
        "" if chips or profile.lore else "It has no abilities.",
        2 * RADIUS[profile.size],
        tuple((chip.name, chip.tip) for chip in chips),
        {chip.name: chip.ink for chip in chips if chip.ink},
        profile.lore,
    )
