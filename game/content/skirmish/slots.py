"""What the army builder offers one card of a warband."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.names import slug
from game.content.skirmish.kit import Card, endowment
from game.content.skirmish.rosters import Roster
from game.content.tabletop.armies import Slot
from game.rules.factions import Faction
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.setup import Muster

_OF_MAGIC, _OF_MELEE = {"pow", "spell_ease"}, {"at", "st", "duel"}


class SpellPath(NamedTuple):
    name: str
    spells: tuple[Power, ...]


def slots(line: Card, card: Muster, roster: Roster, faction: Faction) -> Iterator[Slot]:
    """With any that the card has no right to but has used, so that it can be emptied."""

    def shelf(section: str) -> dict[str, Power]:
        return {id: p for id, p in roster.section(section).items() if p.faction in (None, faction.id)}

    profile = card.profile
    if profile.options or line.options:
        options = {id: power for id, power in shelf("options").items() if id in profile.options}
        yield Slot("options", "Options", options, line.options, usual=(0, 1))
    if profile.type != "regular" or line.items:
        items = shelf("items")
        unsuited = frozenset(id for id, item in items.items() if not _suits(item, card))
        yield Slot("items", "Items", items, line.items, usual=(0, 1), unsuited=unsuited)
    if endowment(card, roster, "kiho") > 0 or line.kiho:
        yield Slot("kiho", "Kiho", shelf("kiho"), (line.kiho,) if line.kiho else (), 1, (1, 1))
    if endowment(card, roster, "spells") > 0 or line.path or line.spells:
        yield from _magic(line, card, shelf("spells"))
    if (room := max(0, endowment(card, roster, "tactician"))) or line.cards:
        yield Slot("cards", "Cards", shelf("cards"), line.cards, room, (min(1, room), room), repeats=True)


def _magic(line: Card, card: Muster, spells: dict[str, Power]) -> Iterator[Slot]:
    """A path that lists no spells has them all."""
    listed = (spells[id].element for id in map(slug, line.spells) if id in spells)
    path = line.path or card.profile.path or next(listed, None)
    paths: dict[str, SpellPath] = {
        element: SpellPath(
            f"Path of {element.title()}", tuple(s for s in spells.values() if s.element == element)
        )
        for element in (spell.element for spell in spells.values())
        if element and card.profile.path in (None, element)
    }
    if not card.profile.path or path != card.profile.path:
        yield Slot("path", "Path", paths, (path,) if path else (), 1, (1, 1), resets="spells")
    taught = {id: spell for id, spell in spells.items() if spell.element == path}
    yield Slot("spells", "Spells", taught, line.spells or tuple(taught))


def _suits(item: Power, card: Muster) -> bool:
    helps = {each.what for each in item.gives}
    if card.profile.pow:
        return not (helps & _OF_MELEE or item.weapon or item.upon in ("wounding", "killing"))
    return not (
        helps & _OF_MAGIC or (item.weapon and card.profile.bow) or (item.weapon and card.profile.giant)
    )
