"""`gunbai list`: what comes with the game."""

from argparse import Namespace

from game.cli.output import complain, print_json, say
from game.cli.parser import Parser
from game.content.maps import read_map, shipped_maps
from game.content.names import pick, slug
from game.content.playable import playable_factions
from game.content.scenarios import shipped_scenarios
from game.modes.mode import Facts, Mode
from game.modes.registry import MODES
from game.rules.house_rules import HouseRule, spelt

KINDS = (
    "scenarios",
    "maps",
    "factions",
    "armies",
    "pieces",
    "traits",
    "abilities",
    "feats",
    "cards",
    "spells",
    "kiho",
    "items",
    "house-rules",
)
_COLUMNS = "id", "name", "ruleset", "faction", "summary"


def configure(parser: Parser) -> None:
    parser.add_argument("kind", type=slug, choices=KINDS, metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--rules", metavar="RULESET", help=f"only those of one ruleset: {', '.join(MODES)}")
    parser.add_json()


def run(arguments: Namespace) -> None:
    kind, wanted = arguments.kind, arguments.rules
    modes = list(MODES.values()) if wanted is None else [pick(wanted, MODES, "ruleset", "--rules")]
    if kind == "maps":
        rows = _maps()
    elif kind == "factions":
        rows = _factions(modes)
    else:
        rows = [row | {"ruleset": mode.ruleset.id} for mode in modes for row in _rows(mode, kind)]
    if arguments.json:
        print_json(rows)
    elif rows:
        _show(rows, [key for key in _COLUMNS if key in rows[0] and (key != "ruleset" or len(modes) > 1)])
    else:
        say(f"There are no {kind} in {' or '.join(mode.name for mode in modes)}.")


def _maps() -> list[Facts]:
    maps = {id: read_map(path) for id, path in shipped_maps().items()}
    return [
        {"id": id, "name": m.name, "width": m.width, "height": m.height, "summary": f"{m.width} x {m.height}"}
        for id, m in maps.items()
    ]


def _factions(modes: list[Mode]) -> list[Facts]:
    clans, broken = playable_factions()
    for _, problem in broken:
        complain(problem)
    return [
        {
            "id": faction.id,
            "name": faction.name,
            "summary": getattr(faction, "summary", ""),
            "armies": {mode.ruleset.id: list(armies[mode.ruleset.id]) for mode in modes},
        }
        for faction, _, _, armies in clans
    ]


def _rows(mode: Mode, kind: str) -> list[Facts]:
    if kind == "scenarios":
        own = (scenario for scenario in shipped_scenarios() if scenario.ruleset == mode.ruleset.id)
        return [{"id": scenario.id, "name": scenario.name, "summary": scenario.briefing} for scenario in own]
    if kind == "house-rules":
        return [_house_rule(rule) for rule in mode.house_rules.catalogue()]
    return mode.reference.shelves.get(kind, list)()


def _house_rule(rule: HouseRule) -> Facts:
    others = " or ".join(spelt(value) for value in rule.values if value != rule.default)
    drafted = "" if rule.as_drafted == rule.default else f" As drafted: {spelt(rule.as_drafted)}."
    return rule._asdict() | {"summary": f"{spelt(rule.default)} (default) or {others}. {rule.text}{drafted}"}


def _show(rows: list[Facts], columns: list[str]) -> None:
    from game.cli.tables import print_table

    print_table([key.title() for key in columns], ([row[key] for key in columns] for row in rows))
