"""Rosters: the abilities, pieces and powers from which warbands are chosen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from game.content.documents import convert, entry, inside
from game.content.figures import pick_figure
from game.content.names import pick, slug
from game.content.skirmish.abilities import check_no_x, read_abilities, with_ranks
from game.content.skirmish.powers import SECTIONS, CardKind, is_priced, read_power
from game.content.skirmish.prices import piece_cost
from game.content.tabletop.records import Row
from game.content.tabletop.rosters import Rosters, check_price, identified
from game.engine.errors import BadInput
from game.rules.skirmish.profiles import Ability, Power, Profile


@dataclass(frozen=True)
class Roster:
    abilities: dict[str, Ability] = field(default_factory=dict)
    pieces: dict[str, Profile] = field(default_factory=dict)
    powers: dict[str, Power] = field(default_factory=dict)

    def __or__(self, other: "Roster") -> "Roster":
        return Roster(
            self.abilities | other.abilities, self.pieces | other.pieces, self.powers | other.powers
        )

    def feats_of(self, profile: Profile) -> tuple[Power, ...]:
        return tuple(self.powers[id] for id in profile.feats)

    def section(self, name: str) -> dict[str, Power]:
        """The powers written under one of SECTIONS."""
        return {id: self.powers[id] for id, section in self._sections.items() if section == name}

    @cached_property
    def _sections(self) -> dict[str, str]:
        return {id: _section_of(power) for id, power in self.powers.items()}


def _section_of(power: Power) -> str:
    """A condition is terrain that lasts with no count of rounds, which a card may not."""
    if power.kind == "terrain" and not (power.rounds or power.deeds):
        return "conditions"
    if power.kind in get_args(CardKind):
        return "cards"
    return next(name for name, implied in SECTIONS.items() if implied.get("kind") == power.kind)


class _RosterFile(Struct, forbid_unknown_fields=True):
    ruleset: str
    faction: str | None = None
    abilities: dict[str, Row] = {}
    pieces: dict[str, Row] = {}
    options: dict[str, Row] = {}
    items: dict[str, Row] = {}
    feats: dict[str, Row] = {}
    kiho: dict[str, Row] = {}
    spells: dict[str, Row] = {}
    cards: dict[str, Row] = {}
    conditions: dict[str, Row] = {}


def _roster(path: Path, data: Row, base: Roster) -> Roster:
    file = convert(path, data, _RosterFile)
    faction = {"faction": file.faction} if file.faction else {}
    abilities = read_abilities(path, file.abilities, base.abilities)
    powers = _powers(path, file, faction, base | Roster(abilities))
    known = base | Roster(abilities, powers=powers)
    pieces = {key: _piece(path, key, faction | row, known) for key, row in file.pieces.items()}
    return Roster(abilities, pieces, powers)


def _powers(path: Path, file: _RosterFile, faction: Row, known: Roster) -> dict[str, Power]:
    """Orders name a power by its id alone, so an id may not be in two sections."""
    powers: dict[str, Power] = {}
    for section in SECTIONS:
        rows: Mapping[str, Row] = getattr(file, section)
        for key, row in rows.items():
            if (twin := powers.get(key) or known.powers.get(key)) and _section_of(twin) != section:
                problem = f"{twin.name}, among the {_section_of(twin)}, has this id already"
                raise BadInput(path, problem, "Choose another.", inside(section, key))
            powers[key] = read_power(path, section, key, faction | row, known.abilities)
    return powers


def _piece(path: Path, key: str, row: Row, known: Roster) -> Profile:
    place = inside("pieces", key)
    _check_no_feats(path, row, known, place)
    row = with_ranks(path, identified(path, key, row, place), "abilities", known.abilities, place)
    profile = convert(path, row, Profile, place)
    check_no_x(path, profile.gives, place)
    feats = _named(path, profile.feats, known, "feats", place)
    if not is_priced(path, row, place):
        profile = replace(profile, cost=piece_cost(profile, known.abilities, feats))
    check_price(path, profile.cost, place, "point")
    if profile.bow and not profile.aim:
        raise BadInput(path, "this piece has a bow, but no AIM", "Give it one, such as aim = 3.", place)
    if profile.potential > 2 * profile.pow:
        problem = "a mage holds at most twice its POW in mana"
        raise BadInput(path, problem, "Raise 'pow' or lower 'potential'.", inside(place, "potential"))
    if profile.pow and not profile.potential:
        remedy = f"Give it the mana that it begins with, such as potential = {profile.pow}."
        raise BadInput(path, "this piece has POW, but no potential", remedy, place)
    if not profile.pow and (mage := next((r for r in profile.abilities if r.ability == "initiate"), None)):
        problem = f"this piece is an {known.abilities[mage.ability].name}, but has no POW to cast with"
        raise BadInput(path, problem, "Give it 'pow' and 'potential'.", place)
    if profile.giant and profile.type == "regular":
        remedy = "Make it an elite or a character."
        raise BadInput(path, "a giant is one to a card", remedy, inside(place, "type"))
    if profile.path and not profile.pow:
        raise BadInput(path, "only a mage follows a path", "Give it 'pow', or remove 'path'.", place)
    options = tuple(option.id for option in _named(path, profile.options, known, "options", place))
    figure = pick_figure(profile.figure, path, inside(place, "figure"))
    return replace(profile, figure=figure, options=options, feats=tuple(feat.id for feat in feats))


def _check_no_feats(path: Path, row: Row, known: Roster, place: str) -> None:
    written, feats = row.get("abilities"), known.section("feats")
    for i, name in enumerate(written if isinstance(written, list) else ()):
        if isinstance(name, str) and slug(name) in feats and slug(name) not in known.abilities:
            problem, where = f"{feats[slug(name)].name} is a feat", entry(inside(place, "abilities"), i)
            raise BadInput(path, problem, "List it under 'feats'.", where)


def _named(path: Path, names: Iterable[str], known: Roster, section: str, place: str) -> list[Power]:
    shelf, place = known.section(section), inside(place, section)
    picked = (pick(name, shelf, section[:-1], path, entry(place, i)) for i, name in enumerate(names))
    return list(dict.fromkeys(picked))


ROSTERS = Rosters("skirmish", Roster(), _roster)
