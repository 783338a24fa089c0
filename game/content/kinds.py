"""Telling what kind a file is, and which ruleset it is written for."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from game.content.documents import convert, read_toml
from game.content.folders import ASSETS
from game.content.names import pick
from game.engine.errors import BadInput
from game.engine.files import WHAT_IS_READ, read_text

Kind = Literal["map", "roster", "army", "scenario", "faction", "save"]
_TELLING_KEYS: dict[Kind, set[str]] = {
    "scenario": {"map", "attacker", "defender", "goals", "briefing"},
    "army": {"units"},
    "faction": {"crest", "armour", "flag"},
    "roster": {
        "pieces",
        "equipment",
        "spells",
        "abilities",
        "options",
        "items",
        "kiho",
        "feats",
        "traits",
        "cards",
        "conditions",
        "chits",
        "special",
    },
}


class _OfRuleset(Struct):
    ruleset: str | None = None


@cache
def _rulesets() -> dict[str, str]:
    return {folder.parent.name: folder.parent.name for folder in sorted(ASSETS.glob("*/scenarios"))}


def ruleset_of(path: Path) -> str:
    """The ruleset that a scenario, army or roster is written for."""
    rulesets = _rulesets()
    if (name := convert(path, read_toml(path), _OfRuleset).ruleset) is None:
        lines = " or ".join(f'ruleset = "{ruleset}"' for ruleset in rulesets)
        raise BadInput(path, "the key 'ruleset' is missing", f"Begin the file with {lines}.", "top level")
    return pick(name, rulesets, "ruleset", path, "ruleset")


def read_for(ruleset: str, kind: Kind, path: Path) -> dict[str, Any]:
    """The contents of a file that must be of this kind and for this ruleset."""
    if (actual := kind_of(path)) != kind:
        problem = f"this is {_a(actual)}, not {_a(kind)}"
        raise BadInput(path, problem, f"Give {_a(kind)} file, or the id of a shipped one.")
    if (written_for := ruleset_of(path)) != ruleset:
        problem = f"this {kind} is for {written_for}, not {ruleset}"
        raise BadInput(path, problem, f"Choose one for {ruleset}.", "ruleset")
    return read_toml(path)


def _a(kind: Kind) -> str:
    return f"an {kind}" if kind == "army" else f"a {kind}"


def kind_of(path: Path) -> Kind:
    text = read_text(path).lstrip()
    if text[:14].lower().startswith(("<!doctype html", "<html")):
        raise BadInput(path, "this is a web page", f"Open it in a browser. {WHAT_IS_READ}")
    if path.suffix.lower() in (".tmx", ".tmj", ".tsj") or text.startswith("<"):
        return "map"
    if text.startswith("{") or path.suffix.lower() == ".json":
        return "map" if '"tilewidth"' in text else "save"
    keys = convert(path, read_toml(path), dict[str, Any]).keys()
    for kind, telling in _TELLING_KEYS.items():
        if keys & telling:
            return kind
    problem = "this is not a map, roster, army, scenario, faction or save"
    remedy = "A scenario needs a 'map', an army 'units', a roster 'pieces' and a faction a 'crest'."
    raise BadInput(path, problem, remedy)
