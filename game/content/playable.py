"""Every faction that a player can choose: the shipped ones, and the user's own."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.content import battle, horde, skirmish
from game.content.campaign.rosters import ROSTERS as CHITS
from game.content.clans import Clan, id_taken, read_clan, users_clans
from game.content.factions import shipped_factions
from game.content.tabletop.rosters import Rosters
from game.content.tabletop.scenarios import Scenarios
from game.engine.errors import BadInput
from game.rules.factions import Faction

TABLES: Mapping[str, Scenarios[Any, Any]] = {
    "battle": battle.SCENARIOS,
    "horde": horde.SCENARIOS,
    "skirmish": skirmish.SCENARIOS,
}
ROSTERS: Mapping[str, Rosters[Any]] = {id: table.armies.rosters for id, table in TABLES.items()} | {
    "campaign": CHITS
}


class Playable(NamedTuple):
    """`rosters` and `armies` go by ruleset. A roster is all that is shipped, and the clan's own entries."""

    faction: Faction
    source: str
    """What `--factions` takes for it: a shipped id, or a path."""
    rosters: Mapping[str, Any]
    armies: Mapping[str, Mapping[str, Any]]

    @property
    def shipped(self) -> bool:
        return self.source in shipped_factions()


class Playables(NamedTuple):
    clans: list[Playable]
    broken: list[tuple[str, str]]
    """The name of each clan of the user's that cannot be played, and what is wrong with it."""


def playable(clan: Clan, source: str) -> Playable:
    """Reads all that the clan has, in every ruleset; raises BadInput."""
    rosters = {id: each.of(clan) for id, each in ROSTERS.items()}
    armies = {
        id: {name: listed.army for name, listed in table.armies.ready_made(clan).items()}
        for id, table in TABLES.items()
    }
    return Playable(clan.faction, source, rosters, {id: armies.get(id, {}) for id in rosters})


def playable_factions() -> Playables:
    found = Playables([playable(Clan(faction), id) for id, faction in shipped_factions().items()], [])
    for path in users_clans():
        try:
            clan = read_clan(path)
            if twin := next((c.faction for c in found.clans if c.faction.id == clan.faction.id), None):
                raise id_taken(path, twin)
            found.clans.append(playable(clan, str(path.absolute())))
        except BadInput as error:
            found.broken.append((path.stem, str(error)))
    return found
