"""Finding scenarios and telling one kind of file from another, whatever the ruleset."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from game.content.documents import convert, read_toml
from game.content.filing import files_in
from game.content.folders import ASSETS, scenarios_folder
from game.content.names import find, pick
from game.engine.errors import BadInput
from game.engine.files import WHAT_IS_READ, read_text

Kind = Literal["map", "roster", "army", "scenario", "faction", "save"]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
NAME_IN_BRACES = re.compile(r"\{([^{}]+)\}")
"""In a briefing, a faction or unit that another may replace."""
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


class Heading(Struct, frozen=True, kw_only=True):
    """What a menu needs to know of a scenario."""

    ruleset: str
    name: Name
    briefing: Annotated[str, Meta(max_length=2000)] = ""
    order: int = 1000
    players: Annotated[tuple[Literal["human", "recruit", "captain", "daimyo"], ...], Meta(max_length=4)] = ()


class Listing(NamedTuple):
    id: str
    name: str
    ruleset: str
    briefing: str
    path: Path


class _OfRuleset(Struct):
    ruleset: str | None = None


@cache
def _files() -> Mapping[str, Path]:
    return {f"{path.parts[-3]}/{path.stem}": path for path in sorted(ASSETS.glob("*/scenarios/*.toml"))}


def shipped_scenarios() -> list[Listing]:
    """In the order of the menu."""
    files = _files()
    headings = {name: heading_of(path) for name, path in files.items()}
    ordered = sorted(headings.items(), key=lambda item: item[1].order)
    return [
        Listing(name, h.name, h.ruleset, NAME_IN_BRACES.sub(r"\1", h.briefing), files[name])
        for name, h in ordered
    ]


def users_scenarios() -> list[tuple[str, Path]]:
    """Each with its name. One that cannot be read is listed too, so that choosing it shows what is wrong."""
    found = []
    for path in files_in(scenarios_folder(), ".toml"):
        try:
            if kind_of(path) == "scenario":
                found.append((heading_of(path).name, path))
        except BadInput:
            found.append((path.stem, path))
    return found


def heading_of(path: Path) -> Heading:
    return convert(path, read_toml(path), Heading)


def listing_of(path: Path) -> Listing:
    heading = heading_of(path)
    briefing = NAME_IN_BRACES.sub(r"\1", heading.briefing)
    return Listing(str(path.absolute()), heading.name, ruleset_of(path), briefing, path)


def find_scenario(name_or_path: str) -> Path:
    return find(name_or_path, _files(), "scenario")


def scenario_id(path: Path) -> str:
    return next((name for name, shipped in _files().items() if shipped == path.resolve()), path.stem)


def ruleset_of(path: Path) -> str:
    """The ruleset that a scenario, army or roster is written for."""
    rulesets = {file.parts[-3]: file.parts[-3] for file in _files().values()}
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
