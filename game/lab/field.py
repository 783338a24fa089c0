"""Who takes part in a measure of balance: armies, or in Campaign, clans."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.clans import find_clan
from game.content.factions import shipped_factions
from game.content.folders import ASSETS
from game.content.names import find, slug
from game.content.playable import TABLES
from game.content.tabletop.sides import Pick
from game.engine.errors import BadInput
from game.modes.mode import Choices


class Entrant(NamedTuple):
    """`source` is what `--armies` takes for it, or in Campaign `--factions`."""

    id: str
    source: str


def stress_armies(ruleset: str) -> dict[str, Path]:
    """Armies that push the rules of choosing to their limits."""
    return {path.stem: path for path in sorted((ASSETS / "lab" / ruleset).glob("*.toml"))}


def field_of(ruleset: str, words: Sequence[str] = ()) -> list[Entrant]:
    """Each word is a faction, a kind such as patrol, or one army. Without any, it is every faction."""
    usual = _usual(ruleset)
    chosen = []
    for word in words or shipped_factions():
        matching = [Entrant(id, id) for id, faction in usual.items() if slug(word) in (faction, _kind(id))]
        chosen += matching or [entrant(ruleset, word)]
    return list(dict.fromkeys(chosen))


def _usual(ruleset: str) -> dict[str, str]:
    """Each faction's armies of the kind that most factions have, with the faction's id."""
    if ruleset not in TABLES:
        return {id: id for id in shipped_factions()}
    factions = {id: army.faction.id for id, army in TABLES[ruleset].armies.shipped().items()}
    kinds = Counter(map(_kind, factions))
    return {
        id: faction
        for id, faction in factions.items()
        if kinds[_kind(id)] == max(kinds[_kind(other)] for other in factions if factions[other] == faction)
    }


def _kind(id: str) -> str:
    return id.rpartition("-")[2]


def entrant(ruleset: str, name: str) -> Entrant:
    """An id or a file. Raises BadInput."""
    if ruleset not in TABLES:
        id = find_clan(name).faction.id
        return Entrant(id, id if slug(name) in shipped_factions() else name)
    shipped = TABLES[ruleset].armies.files()
    path = find(name, shipped | stress_armies(ruleset), "army").resolve()
    return Entrant(path.stem, path.stem if path in shipped.values() else str(path))


def check_ids(entrants: Sequence[Entrant]) -> None:
    sources: dict[str, str] = {}
    for id, source in entrants:
        if sources.setdefault(id, source) != source:
            raise BadInput(source, f"another army in this run is also called {id}", "Rename the file.")


def faction_of(ruleset: str, entrant: Entrant) -> str | None:
    """Only of a ready-made army."""
    army = TABLES[ruleset].armies.shipped().get(entrant.source) if ruleset in TABLES else None
    return army.faction.id if army else None


def meeting(ruleset: str, attacker: Entrant, defender: Entrant, choices: Choices) -> Choices:
    if ruleset in TABLES:
        return choices._replace(armies=(attacker.source, defender.source))
    return choices._replace(factions=(Pick(attacker.source), Pick(defender.source)))
