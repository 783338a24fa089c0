"""`gunbai check`: read a file as the game would, and say what it holds.

The rulesets take half a second to import, so each kind of file imports only what it needs.
"""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from game.cli.output import print_json, say
from game.cli.parser import Parser
from game.content.kinds import kind_of
from game.content.names import existing, slug
from game.content.scenarios import shipped_scenarios
from game.engine.errors import BadInput

Facts = dict[str, Any]
Rows = Iterator[tuple[str, object]]


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, a clan's folder, or a shipped scenario's id")
    parser.add_json()


def run(arguments: Namespace) -> None:
    path = _located(arguments.file)
    kind = "faction" if os.path.isdir(path) else kind_of(path)  # noqa: PTH112 (Path's may raise)
    facts = _READERS[kind](path) if kind in _READERS else _of_a_ruleset(path, kind)
    if arguments.json:
        print_json({"kind": kind, **facts})
        return
    from game.cli.tables import print_table

    say(f"{path}: a valid {kind}.")
    warnings = facts.pop("warnings", ())
    print_table(("What", "As read"), _WORDINGS.get(kind, _rows)(facts))
    for warning in warnings:
        say(f"Warning: {warning}")


def _located(name: str) -> Path:
    if path := existing(name, Path()):
        return path
    return next((scenario.path for scenario in shipped_scenarios() if scenario.id == slug(name)), Path(name))


def _map(path: Path) -> Facts:
    from game.content.campaign.boards import describe_board, read_board
    from game.content.maps.reader import describe_map, read_drawing, read_map
    from game.content.maps.warnings import map_warnings

    drawing = read_drawing(path)
    if drawing.has_provinces:
        return {**describe_board(read_board(path, drawing)), "warnings": drawing.warnings}
    layout = read_map(path, drawing)
    warnings = drawing.warnings + map_warnings(layout)
    return {"name": layout.name, **describe_map(layout), "warnings": warnings}


def _faction(path: Path) -> Facts:
    """With all that is kept beside it."""
    from game.content.clans import read_clan
    from game.content.playable import playable

    faction, _, rosters, armies = playable(read_clan(path), str(path))
    rulesets = [
        {
            "ruleset": id,
            "pieces": [piece.id for piece in roster.pieces.values() if piece.faction == faction.id],
            "armies": [army.name for army in armies[id].values()],
        }
        for id, roster in rosters.items()
    ]
    return {"id": faction.id, "name": faction.name, "crest_strokes": len(faction.crest), "rulesets": rulesets}


def _scenario(path: Path) -> Facts:
    from game.modes.registry import open_scenario

    # A bare relative name could be mistaken for a shipped id.
    mode, setup = open_scenario(str(path.absolute()))
    reference = mode.reference
    return {"ruleset": mode.ruleset.id, **reference.describe(setup), "warnings": reference.warnings(setup)}


def _save(path: Path) -> Facts:
    from game.modes.registry import open_save

    mode, save = open_save(path)
    match, warning = save.resume()
    if warning is None and match.digest() != save.digest:
        warning = "The position does not match its digest: it was altered or made under other rules."
    return {
        "ruleset": mode.ruleset.id,
        **mode.reference.describe(save.setup),
        "players": save.players,
        "round": match.state.round,
        "answers": len(save.position.log),
        "outcome": to_builtins(match.outcome),
        "digest": save.digest,
        "warning": warning,
    }


def _of_a_ruleset(path: Path, kind: str) -> Facts:
    from game.modes.registry import mode_of

    mode = mode_of(path)
    if kind not in mode.reference.readers:
        raise BadInput(path, f"{mode.name} has no {kind} files", "Name another ruleset.", "ruleset")
    return {"ruleset": mode.ruleset.id, **mode.reference.readers[kind](path)}


def _rows(facts: Facts) -> Rows:
    for key, value in facts.items():
        records = isinstance(value, list | tuple) and value and isinstance(value[0], dict)
        lines = value if records else [] if value is None else [value]
        yield from (("" if i else key.replace("_", " "), line) for i, line in enumerate(lines))


def _map_rows(facts: Facts) -> Rows:
    if "terrain" not in facts:
        yield from _rows(facts)
        return
    yield "name", facts["name"]
    yield "size", f"{facts['width']} x {facts['height']} inches"
    areas = ", ".join(f"{terrain} {area:,g}" for terrain, area in facts["terrain"].items() if area)
    yield "terrain", f"{areas} (square inches)" if areas else "all open"
    for side, (x0, y0, x1, y1) in facts["zones"].items():
        yield f"{side}'s zone", f"from ({x0:g}, {y0:g}) to ({x1:g}, {y1:g})"
    yield "objectives", [(round(x, 1), round(y, 1)) for x, y in facts["objectives"]] or "none"


def _faction_rows(facts: Facts) -> Rows:
    yield "name", facts["name"]
    yield "id", facts["id"]
    yield "crest", f"{facts['crest_strokes']} stroke{'s' * (facts['crest_strokes'] != 1)}"
    for own in facts["rulesets"]:
        name = own["ruleset"].title()
        yield f"{name} pieces", own["pieces"] or "only the general ones"
        if own["armies"]:
            yield f"{name} armies", own["armies"]


_READERS: dict[str, Callable[[Path], Facts]] = {
    "map": _map,
    "faction": _faction,
    "scenario": _scenario,
    "save": _save,
}
_WORDINGS: dict[str, Callable[[Facts], Rows]] = {"map": _map_rows, "faction": _faction_rows}
