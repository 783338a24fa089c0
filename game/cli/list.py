"""`gunbai list`: what comes with the game, and what the user has added."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from game.cli.output import complain, on_a_terminal, print_json, say
from game.cli.parser import Parser, UsageError
from game.content.atlas import users_maps
from game.content.building.shelf import Unreadable, users_shelf
from game.content.campaign.boards import read_board, shipped_boards
from game.content.maps import read_map, shipped_maps
from game.content.names import pick, slug
from game.content.playable import ROSTERS, TABLES, Playable, playable_factions
from game.content.scenarios import listing_of, shipped_scenarios, users_scenarios
from game.engine.errors import BadInput
from game.modes.campaign import MODE as CAMPAIGN
from game.modes.mode import Facts, Mode, Stock
from game.modes.registry import MODES
from game.rules.house_rules import HouseRule, spelt

T = TypeVar("T")
_SHELVES = "armies", "pieces", "traits", "abilities", "feats", "cards", "spells", "kiho", "items"
KINDS = "scenarios", "maps", "factions", *_SHELVES, "house-rules"
_COLUMNS = "id", "name", "ruleset", "faction", "summary"
_GENERAL = "general"


def configure(parser: Parser) -> None:
    parser.add_argument("kind", type=slug, choices=KINDS, metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--rules", metavar="RULESET", help=f"only those of one ruleset: {', '.join(MODES)}")
    about = f"only one faction's own, or with `{_GENERAL}` those that any may take"
    parser.add_argument("--faction", metavar="FACTION", help=about)
    parser.add_json()


def run(arguments: Namespace) -> None:
    kind, wanted, faction = arguments.kind, arguments.rules, arguments.faction
    modes = list(MODES.values()) if wanted is None else [pick(wanted, MODES, "ruleset", "--rules")]
    if faction is not None and kind not in _SHELVES:
        raise UsageError("--faction", f"{kind} belong to no faction", f"Use it with: {', '.join(_SHELVES)}.")
    clans = _clans() if kind in ("factions", *_SHELVES) else []
    if kind == "armies":
        _report_unfit_armies([mode.ruleset.id for mode in modes])
    if kind == "maps":
        rows = _maps() * (wanted is None or modes[0].ruleset.id in TABLES) + _boards() * (CAMPAIGN in modes)
    elif kind == "scenarios":
        rows = _scenarios(modes)
    elif kind == "factions":
        rows = [_faction(clan, modes) for clan in clans]
    else:
        rows = [row | {"ruleset": mode.ruleset.id} for mode in modes for row in _rows(mode, kind, clans)]
    owners = {_GENERAL: "General"} | {clan.faction.id: clan.faction.name for clan in clans}
    if faction is not None:
        faction = pick(faction, {id: id for id in owners}, "faction", "--faction")
        rows = [row for row in rows if _owner(row) == faction]
    if arguments.json:
        print_json(rows)
    elif not rows:
        what = kind if faction is None else f"{owners[faction]} {kind}"
        say(f"There are no {what} in {' or '.join(mode.name for mode in modes)}.")
    elif kind in _SHELVES and on_a_terminal():
        _show_by_owner(rows, owners)
    else:
        _show(rows, [key for key in _COLUMNS if key in rows[0] and (key != "ruleset" or len(modes) > 1)])


def _report_unfit_armies(rulesets: list[str]) -> None:
    for each in users_shelf():
        if isinstance(each, Unreadable):
            complain(str(each.fault))
        elif each.plan.ruleset in rulesets and (reasons := each.review.reasons):
            complain(f"{each.path}: it cannot be fielded. {reasons[0]}")


def _clans() -> list[Playable]:
    clans, broken = playable_factions()
    for _, problem in broken:
        complain(problem)
    return clans


def _by_path(paths: Iterable[Path]) -> dict[str, Path]:
    """The id of a file of the user's is its path, which is what the other commands take."""
    return {str(path.absolute()): path for path in paths}


def _readable(read: Callable[[Path], T], files: Mapping[str, Path]) -> dict[str, T]:
    found = {}
    for id, path in files.items():
        try:
            found[id] = read(path)
        except BadInput as error:
            complain(str(error))
    return found


def _scenarios(modes: list[Mode]) -> list[Facts]:
    own = _readable(listing_of, _by_path(path for _, path in users_scenarios()))
    return [
        {"id": each.id, "name": each.name, "summary": each.briefing, "ruleset": each.ruleset}
        for mode in modes
        for each in (*shipped_scenarios(), *own.values())
        if each.ruleset == mode.ruleset.id
    ]


def _maps() -> list[Facts]:
    maps = _readable(read_map, shipped_maps() | _by_path(users_maps(campaign=False)))
    return [
        {"id": id, "name": m.name, "width": m.width, "height": m.height, "summary": f"{m.width} x {m.height}"}
        for id, m in maps.items()
    ]


def _boards() -> list[Facts]:
    boards = _readable(read_board, shipped_boards() | _by_path(users_maps(campaign=True)))
    return [
        {"id": id, "name": b.name, "width": b.width, "height": b.height}
        | {"summary": f"Campaign, {len(b.provinces)} provinces"}
        for id, b in boards.items()
    ]


def _faction(clan: Playable, modes: list[Mode]) -> Facts:
    armies = {mode.ruleset.id: list(clan.armies[mode.ruleset.id]) for mode in modes}
    return {
        "id": clan.faction.id,
        "name": clan.faction.name,
        "summary": clan.faction.summary,
        "armies": armies,
    }


def _rows(mode: Mode, kind: str, clans: list[Playable]) -> list[Facts]:
    ruleset = mode.ruleset.id
    if kind == "house-rules":
        return [_house_rule(rule) for rule in mode.house_rules.catalogue()]
    if (shelf := mode.reference.shelves.get(kind)) is None:
        return []
    rows = shelf(
        Stock(ROSTERS[ruleset].shipped(), TABLES[ruleset].armies.shipped() if ruleset in TABLES else {})
    )
    shipped = {row["id"] for row in rows}
    for clan in clans:
        if not clan.shipped:
            stocked = shelf(Stock(clan.rosters[ruleset], clan.armies[ruleset]))
            rows += [row | {"faction": clan.faction.id} for row in stocked if row["id"] not in shipped]
    if kind == "armies" and ruleset in TABLES:
        armies = TABLES[ruleset].armies
        rows += shelf(Stock(armies.rosters.shipped(), {id: each.army for id, each in armies.users().items()}))
    return rows


def _house_rule(rule: HouseRule) -> Facts:
    others = " or ".join(spelt(value) for value in rule.values if value != rule.default)
    drafted = "" if rule.as_drafted == rule.default else f" As drafted: {spelt(rule.as_drafted)}."
    return rule._asdict() | {"summary": f"{spelt(rule.default)} (default) or {others}. {rule.text}{drafted}"}


def _owner(row: Facts) -> str:
    return row["faction"] or _GENERAL


def _show(rows: list[Facts], columns: list[str]) -> None:
    from game.cli.tables import print_table

    print_table([key.title() for key in columns], ([row[key] for key in columns] for row in rows))


def _show_by_owner(rows: list[Facts], owners: dict[str, str]) -> None:
    """Five columns leave a summary too little of a terminal's width."""
    from game.cli.tables import print_entries

    rows = sorted(rows, key=lambda row: (list(MODES).index(row["ruleset"]), list(owners).index(_owner(row))))
    for (ruleset, owner), own in groupby(rows, lambda row: (row["ruleset"], _owner(row))):
        entries = [(row["name"], row["id"], row["summary"]) for row in own]
        print_entries(f"{MODES[ruleset].name}: {owners[owner]} ({len(entries)})", entries)
