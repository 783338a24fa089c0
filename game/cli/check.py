"""`gunbai check`: read a file as the game would, and say what it holds."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from msgspec import to_builtins

from game.cli.output import print_json, say
from game.cli.parser import Parser
from game.content.campaign.boards import describe_board, is_board, read_board
from game.content.clans import read_clan
from game.content.maps import describe_map, map_warnings, read_map
from game.content.names import existing, slug
from game.content.playable import playable
from game.content.scenarios import kind_of, shipped_scenarios
from game.engine.errors import BadInput
from game.modes.mode import Facts
from game.modes.registry import mode_of, open_save, open_scenario


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, a clan's folder, or a shipped scenario's id")
    parser.add_json()


def run(arguments: Namespace) -> None:
    path = _located(arguments.file)
    kind = "faction" if os.path.isdir(path) else kind_of(path)  # noqa: PTH112 (Path's may raise)
    facts = _READERS[kind](path) if kind in _READERS else _of_a_ruleset(path, kind)
    if arguments.json:
        print_json({"kind": kind, **facts})
    else:
        say(f"{path}: a valid {kind}.")
        _show({key: value for key, value in facts.items() if key != "warnings"})
        for warning in facts.get("warnings", ()):
            say(f"Warning: {warning}")


def _located(name: str) -> Path:
    if path := existing(name, Path()):
        return path
    return next((scenario.path for scenario in shipped_scenarios() if scenario.id == slug(name)), Path(name))


def _map(path: Path) -> Facts:
    if is_board(path):
        return {**describe_board(read_board(path)), "warnings": ()}
    layout = read_map(path)
    return {"name": layout.name, **describe_map(layout), "warnings": map_warnings(layout)}


def _faction(path: Path) -> Facts:
    """With all that is kept beside it."""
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
    # A bare relative name could be mistaken for a shipped id.
    mode, setup = open_scenario(str(path.absolute()))
    return {
        "ruleset": mode.ruleset.id,
        **mode.reference.describe(setup),
        "warnings": mode.reference.warnings(setup),
    }


def _save(path: Path) -> Facts:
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
    mode = mode_of(path)
    if kind not in mode.reference.readers:
        raise BadInput(path, f"{mode.name} has no {kind} files", "Name another ruleset.", "ruleset")
    return {"ruleset": mode.ruleset.id, **mode.reference.readers[kind](path)}


_READERS: dict[str, Callable[[Path], Facts]] = {
    "map": _map,
    "faction": _faction,
    "scenario": _scenario,
    "save": _save,
}


def _show(facts: Facts) -> None:
    from game.cli.tables import print_table

    rows: list[tuple[str, object]] = []
    for key, value in facts.items():
        records = isinstance(value, list | tuple) and value and isinstance(value[0], dict)
        lines = value if records else [] if value is None else [value]
        rows += [("" if i else key.replace("_", " "), line) for i, line in enumerate(lines)]
    print_table(("What", "As read"), rows)
