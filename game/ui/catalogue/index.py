"""Which entries are on show: those of a ruleset, narrowed by faction, kind and search."""

import unicodedata
from collections.abc import Mapping

from game.content.playable import Playable
from game.ui.catalogue import battle, campaign, horde, skirmish
from game.ui.catalogue.entries import Entry, Pages

PAGES: Mapping[str, Pages] = {
    "battle": battle.PAGES,
    "horde": horde.PAGES,
    "skirmish": skirmish.PAGES,
    "campaign": campaign.PAGES,
}


def entries_of(ruleset: str, clans: list[Playable]) -> list[Entry]:
    """By kind, and then by faction, with what is open to all last."""
    pages, shipped = PAGES[ruleset], clans[0].rosters[ruleset]
    known = list(pages.of_roster(shipped))
    found = [entry for entry in known if entry.faction is None]
    names = {(entry.kind, entry.name) for entry in known}
    for clan in clans:
        roster, id = clan.rosters[ruleset], clan.faction.id
        for entry in known if roster is shipped else pages.of_roster(roster):
            # What a user's roster adds is that clan's alone, even if it is a thing that names no faction.
            if entry.faction == id or (entry.kind, entry.name) not in names:
                found.append(entry._replace(faction=id))
        if pages.of_army:
            found += [pages.of_army(army, roster) for army in clan.armies[ruleset].values()]
    return sorted(found, key=lambda entry: (pages.kinds.index(entry.kind), entry.faction is None))


def open_to(entries: list[Entry], faction: str | None) -> list[Entry]:
    """A faction's own come first."""
    if faction is None:
        return entries
    own = [entry for entry in entries if entry.faction == faction]
    replaced = {entry.replaces for entry in own}
    return own + [entry for entry in entries if entry.faction is None and entry.name not in replaced]


def matching(entries: list[Entry], search: str) -> list[Entry]:
    """Those that have every word somewhere on their page. Those that have them in their name come first."""
    words = _plain(search).split()
    found = [entry for entry in entries if not words or _has(_page(entry), words)]
    return sorted(found, key=lambda entry: not _has(entry.name, words))


def _page(entry: Entry) -> str:
    rules = (words for rule in entry.rules for words in rule)
    return " ".join((entry.name, entry.role, entry.faction or "", entry.lore, *rules))


def _has(text: str, words: list[str]) -> bool:
    plain = _plain(text)
    return all(word in plain for word in words)


def _plain(text: str) -> str:
    """Without case, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each) and each not in "'\u2019")
