"""Campaign's pages of the catalogue."""

from collections.abc import Iterator

from game.content.campaign.rosters import Roster
from game.rules.campaign.setup import Kind, Special
from game.rules.campaign.wording import SPECIALS, notes
from game.ui.campaign.words import icons
from game.ui.catalogue.entries import Entry, Look, Pages, Rule

_PICTURES: dict[Special, str] = {
    "promote": "helmet+rays",
    "koku": "three-coin+gilt",
    "chevron": "eye+clouds",
    "again": "crossed-katana+sun",
    "second": "flame+embers",
    "stun": "sting+night",
    "move": "horse+field",
    "raise": "skull+fog",
    "breach": "broken-tower+embers",
}


def _chit(kind: Kind, general: Kind | None) -> Entry:
    rules = (
        Rule(
            "Green", f"{icons(kind.green).capitalize()}. It is mustered this side up, and a hit removes it."
        ),
        Rule("Veteran", f"{icons(kind.veteran).capitalize()}. A hit flips it to green."),
        Rule("Moves", f"{kind.moves} a turn."),
        *(Rule("", words) for words in notes(kind)),
    )
    role = "Hero" if kind.hero else "Ship" if kind.ship else "Chit"
    return Entry(
        "Chits",
        kind.name,
        role,
        kind.faction,
        Look("mountains", chit=kind),
        f"{kind.cost} koku",
        rules=rules,
        replaces=general.name if general and kind.faction else None,
    )


def _entries(roster: Roster) -> Iterator[Entry]:
    yield from (_chit(kind, roster.pieces.get(kind.id)) for kind in roster.pieces.values())
    for faction, ways in roster.ways.items():
        if ways.special:
            name, text = SPECIALS[ways.special]
            rules = (
                Rule(
                    "When the die shows the special", f"It is a hit, unless the defender has a ward. {text}"
                ),
            )
            yield Entry("Specials", name, "Special", faction, Look(_PICTURES[ways.special]), rules=rules)


PAGES = Pages(("Chits", "Specials"), _entries)
