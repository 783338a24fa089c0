"""Rosters: the kinds of mob from which armies are chosen."""

from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.documents import convert, inside
from game.content.figures import pick_figure
from game.content.horde.prices import price
from game.content.pricing import priced
from game.content.tabletop.records import Row
from game.content.tabletop.rosters import Rosters, identified
from game.engine.errors import BadInput
from game.rules.horde.profiles import Profile


@dataclass(frozen=True)
class Roster:
    pieces: dict[str, Profile] = field(default_factory=dict)

    def __or__(self, other: "Roster") -> "Roster":
        return Roster(self.pieces | other.pieces)


class _RosterFile(Struct, forbid_unknown_fields=True):
    ruleset: str
    faction: str | None = None
    pieces: dict[str, Row] = {}


def _roster(path: Path, data: Row, _base: Roster) -> Roster:
    file = convert(path, data, _RosterFile)
    faction = {"faction": file.faction} if file.faction else {}
    return Roster({key: _piece(path, key, faction | row) for key, row in file.pieces.items()})


def _piece(path: Path, key: str, row: Row) -> Profile:
    place = inside("pieces", key)
    alone: Row = {"models": 1} if row.get("wounds") else {}
    profile = priced(path, alone | identified(path, key, row, place), Profile, price, place)
    if profile.giant and profile.models != 1:
        problem = "a piece with wounds is a giant, which is one model"
        raise BadInput(path, problem, "Remove 'models' or 'wounds'.", place)
    if (profile.shoot or profile.cast) and not profile.range:
        remedy = "Give it a range in sticks, such as range = 6."
        raise BadInput(path, "this piece shoots or casts, but has no range", remedy, place)
    if profile.range and not (profile.shoot or profile.cast):
        remedy = "Give it 'shoot' or 'cast', or remove 'range'."
        raise BadInput(path, "this piece has a range, but neither shoots nor casts", remedy, place)
    figure = pick_figure(profile.figure, path, inside(place, "figure"))
    leader = None if profile.leader is None else pick_figure(profile.leader, path, inside(place, "leader"))
    return replace(profile, figure=figure, leader=leader)


ROSTERS = Rosters("horde", Roster(), _roster)
