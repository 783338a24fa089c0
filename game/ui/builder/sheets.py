"""What each ruleset tells the builder and the printed roster, in the catalogue's words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.content.skirmish import Roster
from game.content.skirmish.slots import SpellPath
from game.content.tabletop.quartermaster import Reading, sentence
from game.rules.battle.setup import Army as Host
from game.rules.battle.wording import trait_text
from game.rules.horde.setup import Muster as Mob
from game.rules.skirmish.profiles import DIES_AT, Power
from game.rules.skirmish.setup import Muster as Card
from game.rules.words import listed
from game.ui.catalogue import battle, horde, skirmish
from game.ui.catalogue.entries import Entry, Rule

_PLAIN_STATS = "Sticks ", "Dice ", "Melee ", "Defence "


class Sheets(NamedTuple):
    """Each function that takes two things takes the roster second."""

    piece: Callable[[Any, Any], Entry]
    """For a unit, without what was chosen for it."""
    wounds: Callable[[Any], int]
    """How many each model of a unit can take."""
    choice: Callable[[Any, Any], Entry] | None = None
    carried: Callable[[Any, Any], Sequence[Any]] = lambda unit, roster: ()
    """What was chosen for a unit."""
    frontage: Callable[[Any], int | None] = lambda unit: None
    army_rules: Callable[[Any], Sequence[Rule]] = lambda army: ()

    def unit(self, reading: Reading, roster: Any) -> Entry:
        """With all its rules, and under its own name. An unlawful one has its fault in place of its kit."""
        unit, fault = reading
        entry = self.piece(unit, roster)
        rules = [Rule("Not legal", sentence(fault))] if fault else []
        rules += [rule for rule in entry.rules if rule.name != skirmish.MAY_TAKE]
        if self.choice and not fault:
            rules += [
                r for thing in self.carried(unit, roster) for r in _in_brief(self.choice(thing, roster))
            ]
        role = entry.role if unit.name == entry.name else entry.name
        return entry._replace(name=unit.name, role=role, rules=tuple(dict.fromkeys(rules)))


def _in_brief(entry: Entry) -> list[Rule]:
    """Its own rules run together, followed by any abilities that it grants."""
    own = [rule for rule in entry.rules if rule.name in ("", "Use", "Casting", "Target")]
    # Any mana is among its terms already.
    heading = f"{entry.role}, {entry.cost}" if "point" in entry.cost else entry.role
    texts = (f"Target: {rule.text.lower()}" if rule.name == "Target" else rule.text for rule in own)
    granted = (rule for rule in entry.rules if rule not in own)
    return [Rule(entry.name, " ".join((f"{heading}.", *texts))), *granted]


def _trait(army: Host) -> list[Rule]:
    return [Rule(army.trait.name, f"For each piece: {trait_text(army.trait)}")] if army.trait else []


def _mob(mob: Mob, _roster: object) -> Entry:
    entry = horde.mob_entry(mob.profile)
    return entry._replace(
        role=entry.role if mob.profile.giant else f"Mob of {mob.models}",
        rules=tuple(rule for rule in entry.rules if not rule.name.startswith(_PLAIN_STATS)),
    )


def _card(card: Card, roster: Roster) -> Entry:
    entry = skirmish.piece_entry(card.profile, roster)
    return entry._replace(
        look=entry.look._replace(miniatures=(skirmish.miniature_of(card.profile, card.figure),))
    )


def _power(power: Power | SpellPath, roster: Roster) -> Entry:
    if isinstance(power, SpellPath):
        spells = [_power(spell, roster) for spell in power.spells]
        rules = tuple(rule for spell in spells for rule in _in_brief(spell))
        lore = f"It teaches {listed(spell.name for spell in spells)}."
        return spells[0]._replace(name=power.name, role="Path", cost="", lore=lore, rules=rules)
    entry = skirmish.power_entry("", power, roster)
    return entry._replace(rules=tuple(rule for rule in entry.rules if rule.name != skirmish.FOR))


def _bought(card: Card, roster: Roster) -> list[Power]:
    return [
        *(power for power in card.kit if power.kind != "feat"),
        *(roster.powers[id] for id in card.tactics),
    ]


SHEETS: Mapping[str, Sheets] = {
    "battle": Sheets(
        lambda unit, _: battle.piece_entry(unit.profile),
        lambda unit: unit.profile.earth if unit.profile.personality else 1,
        lambda spell, _: battle.spell_entry(spell),
        lambda unit, _: unit.spells,
        lambda unit: unit.files if unit.profile.ranked else None,
        _trait,
    ),
    "horde": Sheets(_mob, lambda mob: mob.profile.wounds or 1),
    "skirmish": Sheets(_card, lambda card: DIES_AT[card.profile.size], _power, _bought),
}
