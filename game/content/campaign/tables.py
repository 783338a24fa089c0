"""The game on the table that a fight for a province opens as: those troops, on fitting ground."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.campaign import troops
from game.content.campaign.rosters import ROSTERS
from game.content.clans import find_clan
from game.content.maps import find_map, read_map
from game.content.playable import TABLES
from game.content.skirmish.armies import ARMIES as WARBANDS
from game.content.skirmish.armies import Warband
from game.content.tabletop.records import amended
from game.content.tabletop.sides import apart_from
from game.engine.errors import BadInput
from game.rules.campaign.field import hero_of
from game.rules.campaign.setup import Clan, Kind
from game.rules.campaign.state import Chit, Field, War
from game.rules.goals import Hold, Rout
from game.table.terrain import Map

GROUNDS: Mapping[str, tuple[str, str]] = {
    "plain": ("open-field", "crossroads"),
    "hills": ("hill", "demons-pass"),
    "forest": ("mountain-shrine", "lantern-shrine"),
    "town": ("village", "lantern-shrine"),
    "river": ("river-crossing", "willow-bridge"),
}
"""The maps for Battle or Horde, and for Skirmish."""
HIRED_WARBAND = "crane-vanguard"
"""Its pieces are open to all, so it serves a hero whose own warband is not to be had."""
_NO_FILE = Path("campaign")


def ground(war: War, field: Field) -> Map:
    ways = {war.board.ways[war.chits[id].province][field.province] for id in field.attackers}
    kind = "river" if ways == {"river"} else war.province(field.province).kind
    return read_map(find_map(GROUNDS[kind][field.rules == "skirmish"]))


def table_setup(war: War, field: Field) -> Any:
    """In Battle and Horde, unit ids follow the field's attackers and then its defenders."""
    table, place, layout = TABLES[field.rules], war.province(field.province), ground(war, field)
    stacks = [[war.chits[id] for id in ids] for ids in (field.attackers, field.defenders)]
    first, second = (
        _warband(war, s) if field.rules == "skirmish" else _army(war, field.rules, s) for s in stacks
    )
    armies = first, apart_from(second, first.units) if field.rules == "skirmish" else second
    attacker, defender = (war.setup.sides[stack[0].side].name for stack in stacks)
    briefing = (
        f"The {attacker} attack {place.name}, which the {defender} hold. "
        "The loser falls back, and the defender wins a draw. Losses go back to the map."
    )
    goals = (Rout(), Hold()) if layout.objectives else (Rout(),)
    name = f"The Fight for {place.name}"
    setup = table.setup(
        f"{war.setup.id}/field", name, briefing, layout, armies, goals, table.rounds, table.rules
    )
    if table.furnish is None:
        return setup
    file = table.file(ruleset=field.rules, name=name, map="", attacker="", defender="")
    return table.furnish(_NO_FILE, file, setup, armies)


def _army(war: War, rules: str, chits: Sequence[Chit]) -> Any:
    clan, armies = war.setup.sides[chits[0].side], troops.ARMIES[rules]
    roster = armies.rosters.shipped()
    with suppress(BadInput):
        roster = armies.rosters.of(find_clan(clan.faction.id))
    units = []
    for chit in chits:
        kind = war.kind(chit)
        unit = _unit(rules, kind, roster, clan)
        name = kind.name if chit.veteran or kind.hero else f"Green {kind.name}"
        units.append(amended(unit if chit.veteran else troops.green(unit), name=name))
    return armies.assembled(clan.name, clan.faction, armies.named_apart(units), roster)


def _unit(rules: str, kind: Kind, roster: object, clan: Clan) -> Any:
    """A save may come from a machine that has pieces which this one lacks. A general troop stands in."""
    general = ROSTERS.shipped().pieces
    if troop := getattr(kind, rules):
        with suppress(BadInput):
            return troops.mustered(rules, troop, roster, clan.faction, _NO_FILE, "")
    stand_in = getattr(general.get(kind.id), rules, None) or getattr(general["ashigaru"], rules)
    return troops.mustered(rules, stand_in, roster, clan.faction, _NO_FILE, "")


def _warband(war: War, chits: Sequence[Chit]) -> Warband:
    """The hero's card is first. A green hero comes without the last."""
    clan, hero = war.setup.sides[chits[0].side], hero_of(war, chits)
    assert hero
    warband, name = WARBANDS.load(HIRED_WARBAND), war.kind(hero).name
    with suppress(BadInput):
        warband = WARBANDS.load(clan.warband or HIRED_WARBAND)
    leader, *rest = sorted(warband.units, key=lambda card: card.name != name)
    units = (
        amended(leader, name=name if leader.models == 1 else leader.name),
        *(rest if hero.veteran else rest[:-1]),
    )
    return WARBANDS.assembled(clan.name, clan.faction, WARBANDS.named_apart(units), warband.roster)
