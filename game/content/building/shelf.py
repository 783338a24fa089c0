"""Army files as the builder lists them: each with its cost, or with what is wrong."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.building.plans import Plan, read_plan
from game.content.filing import files_in
from game.content.folders import armies_folder
from game.content.kinds import kind_of, ruleset_of
from game.content.playable import TABLES
from game.content.tabletop.quartermaster import Quartermaster, Review
from game.engine.errors import BadInput


class Shelved(NamedTuple):
    """One that the builder can open, though it may not be legal."""

    path: Path
    plan: Plan
    quartermaster: Quartermaster
    review: Review


class Unreadable(NamedTuple):
    path: Path
    ruleset: str | None
    fault: BadInput


def shelved(path: Path) -> Shelved:
    """Raises BadInput."""
    plan = read_plan(path)
    quartermaster = plan.quartermaster(path)
    return Shelved(path, plan, quartermaster, quartermaster.review(plan.lines, plan.points, plan.name))


def users_shelf() -> list[Shelved | Unreadable]:
    """The last to be changed is first. Rosters and factions that are kept among them are passed over."""
    found: list[Shelved | Unreadable] = []
    for path in sorted(files_in(armies_folder().absolute(), ".toml"), key=_changed, reverse=True):
        try:
            if kind_of(path) not in ("roster", "faction"):
                found.append(shelved(path))
        except BadInput as fault:
            found.append(Unreadable(path, _ruleset(path), fault))
    return found


def _changed(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0


def _ruleset(path: Path) -> str | None:
    with suppress(BadInput):
        return ruleset if (ruleset := ruleset_of(path)) in TABLES else None
    return None
