"""Finding and listing scenarios, whatever the ruleset."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.content.documents import convert, read_toml
from game.content.filing import files_in
from game.content.folders import ASSETS, scenarios_folder
from game.content.kinds import kind_of, ruleset_of
from game.content.names import find
from game.engine.errors import BadInput

Name = Annotated[str, Meta(min_length=1, max_length=60)]
NAME_IN_BRACES = re.compile(r"\{([^{}]+)\}")
"""In a briefing, a faction or unit that another may replace."""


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
