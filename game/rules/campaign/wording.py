"""Chits and special effects in a player's words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.campaign.setup import Kind, Special
from game.rules.campaign.state import Chit, War
from game.rules.words import listed


class Wording(NamedTuple):
    name: str
    text: str


SPECIALS: Mapping[Special, Wording] = {
    "promote": Wording("Hardened", "The attacker is promoted."),
    "koku": Wording("Tribute", "The clan gains a koku."),
    "chevron": Wording("Insight", "The attacker has a chevron next turn."),
    "again": Wording("Fury", "The attacker attacks again at once."),
    "second": Wording("Wildfire", "A second chit in the province is hit."),
    "stun": Wording("Poison", "The target cannot act on its next turn."),
    "move": Wording("Ride On", "The attacker may move one province."),
    "raise": Wording("The Risen", "A chit that is removed rises as a green Levy."),
    "breach": Wording("Breach", "The province loses its terrain icon and its ward for this turn."),
}


def notes(kind: Kind) -> list[str]:
    """What its icons, cost and moves do not say."""
    said = {
        "A clan has one at a time.": kind.hero,
        "It rolls the magic die.": kind.die == "magic",
        "It rolls the siege die against towns and castles.": kind.die == "siege",
        "It has a ward.": kind.ward,
        f"It stays at sea, and carries {kind.carries}.": kind.ship,
    }
    special = [f"Its special: {SPECIALS[kind.special].text}"] if kind.special else []
    return [*(words for words, true in said.items() if true), *special]


def party(war: War, chits: Sequence[Chit]) -> str:
    names = [war.kind(chit).name for chit in chits]
    if len({*names}) == 1:
        return names[0] if len(names) == 1 else f"{len(names)} {names[0]} chits"
    return listed(names) if len(names) == 2 else f"{len(names)} chits"
