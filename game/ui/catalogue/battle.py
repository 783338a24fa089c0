"""Battle's pages of the catalogue."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.content.battle import Roster
from game.content.illustrating import illustration, word_of
from game.modes.table_facts import price
from game.rules.battle.profiles import Equipment, Profile, Spell
from game.rules.battle.setup import Army
from game.rules.battle.state import base_radius
from game.rules.battle.vocabulary import Trait
from game.rules.battle.wording import equipment_text, trait_text
from game.ui.catalogue.entries import ARMIES, Entry, Look, Miniature, Pages, Rule, army_entry, portrait
from game.ui.play.sheets import Stat

_RINGS = {
    "earth": "toughness",
    "water": "speed",
    "fire": "melee",
    "air": "shooting",
    "void": "magic and duels",
    "honour": "morale",
}
_TARGETS = {"enemy": "An enemy", "friend": "A friend", "point": "A point", "spell": "A spell or a shugenja"}


def _miniature(profile: Profile) -> Miniature:
    return Miniature(profile.figure, profile.mounted, 2 * base_radius(profile))


def piece_entry(profile: Profile) -> Entry:
    roles = (
        ("Giant", profile.giant),
        ("Shugenja", profile.shugenja),
        ("Personality", profile.personality),
        ("Loose unit", profile.loose),
        ("Ranked unit", True),
    )
    role = next(name for name, holds in roles if holds)
    rules = [Rule(ability.name, trait_text(ability))] if (ability := profile.ability) else []
    rules += [Rule(item.name, equipment_text(item)) for item in profile.equipment]
    return Entry(
        "Personalities" if profile.personality else "Units",
        profile.name,
        f"Tainted {role.lower()}" if profile.tainted else role,
        profile.faction,
        portrait(_miniature(profile), profile.personality),
        price(profile.koku, profile.koku_per_model),
        profile.lore,
        tuple(
            Stat(ring, ring.title(), str(getattr(profile, ring)), f"For {use}.")
            for ring, use in _RINGS.items()
        ),
        tuple(rules),
    )


def _picture(name: str, effects: Iterable[Struct]) -> str:
    return illustration(name, (getattr(effect, "moment", None) or word_of(effect) for effect in effects))


def spell_entry(spell: Spell) -> Entry:
    look = Look(spell.picture or _picture(spell.id, spell.effects), spell.ring)
    rules = (
        Rule("", spell.text),
        Rule("Casting", f"The total must reach {spell.number}."),
        Rule("Target", f'{_TARGETS[spell.target]} within {spell.range:g}".'),
    )
    return Entry(
        "Spells", spell.name, f"{spell.ring.title()} spell", spell.faction, look, "", spell.lore, (), rules
    )


def _trait(faction: str, trait: Trait) -> Entry:
    look, rule = (
        Look(trait.picture or _picture(faction, trait.effects)),
        Rule("Each piece", trait_text(trait)),
    )
    return Entry("Traits", trait.name, "Army-wide trait", faction, look, "", trait.lore, (), (rule,))


def _item(id: str, item: Equipment, roster: Roster) -> Entry:
    does = {
        "melee": item.keep,
        "missile": item.missile,
        "save": item.save,
        "honour": item.honour,
        "mount": item.mount,
    }
    bearers = ", ".join(piece.name for piece in roster.pieces.values() if item in piece.equipment)
    rules = Rule("", equipment_text(item)), *([Rule("Borne by", f"{bearers}.")] if bearers else [])
    picture = item.picture or illustration(id, (word for word, holds in does.items() if holds), "lacquer")
    return Entry("Equipment", item.name, "Equipment", None, Look(picture), rules=rules)


def _entries(roster: Roster) -> Iterator[Entry]:
    yield from (_trait(faction, trait) for faction, trait in roster.traits.items())
    yield from map(piece_entry, roster.pieces.values())
    yield from map(spell_entry, roster.spells.values())
    yield from (_item(id, item, roster) for id, item in roster.equipment.items())


def _host(army: Army, _roster: Roster) -> Entry:
    notes = [
        f"Knows {', '.join(spell.name for spell in unit.spells)}." * bool(unit.spells) for unit in army.units
    ]
    return army_entry(army, "koku", [_miniature(unit.profile) for unit in army.units], notes)


PAGES = Pages(("Traits", "Personalities", "Units", "Spells", "Equipment", ARMIES), _entries, _host)
