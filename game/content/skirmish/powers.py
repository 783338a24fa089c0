"""Options, items, feats, kiho, spells, tactical cards and conditions, as a roster writes them."""

from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from game.content.documents import convert, inside
from game.content.figures import pick_weapon
from game.content.names import slug, suggestion
from game.content.pictures import pick_picture
from game.content.skirmish.abilities import Abilities, check_no_x, refuse_text, with_ranks
from game.content.skirmish.prices import power_cost
from game.content.skirmish.sense import nonsense
from game.content.tabletop.records import Row
from game.content.tabletop.rosters import identified
from game.engine.errors import BadInput
from game.rules.skirmish import wording
from game.rules.skirmish.profiles import Power

CardKind = Literal["terrain", "action", "reaction"]
SECTIONS: dict[str, Row] = {
    "options": {"kind": "option"},
    "items": {"kind": "item"},
    "feats": {"kind": "feat"},
    "kiho": {"kind": "kiho"},
    "spells": {"kind": "spell"},
    "cards": {},
    "conditions": {"kind": "terrain", "target": "everyone"},
}
"""The tables of a roster that hold powers, with what each implies."""

_ANY = "name", "lore", "picture", "faction", "gives", "grants"
_BOUGHT = *_ANY, "cost", "adjust", "needs"
_USED = *_BOUGHT, "target", "range", "radius", "only", "rounds", "deeds", "look"
_KEYS = {
    "option": (*_BOUGHT, "bow", "weapon"),
    "item": (*_USED, "difficulty", "upon", "uses", "bow", "weapon"),
    "feat": (*_USED, "difficulty", "upon", "uses"),
    "kiho": (*_USED, "difficulty"),
    "spell": (*_USED, "difficulty", "element", "mana", "frequency"),
    "terrain card": (*_USED, "kind"),
    "action card": (*_USED, "kind", "difficulty"),
    "reaction card": (*_USED, "kind", "difficulty", "trigger"),
    "condition": (*_ANY, "look"),
}


def read_power(path: Path, section: str, key: str, row: Row, abilities: Abilities) -> Power:
    place = inside(section, key)
    sort = _sort(path, section, row, place)
    refuse_text(path, row, place)
    _check_keys(path, row, sort, place)
    row = with_ranks(path, identified(path, key, row, place), "grants", abilities, place)
    power = convert(path, row | SECTIONS[section], Power, place)
    check_no_x(path, power.gives, place)
    if fault := next(nonsense(power, lasting=section == "conditions"), None):
        raise BadInput(path, *fault, place)
    priced = is_priced(path, row, place) or section == "conditions"
    cost = power.cost if priced else power_cost(power, abilities)
    power = replace(power, cost=cost, text=wording.of_power(power, abilities))
    if power.picture is not None:
        power = replace(power, picture=pick_picture(power.picture, path, inside(place, "picture")))
    if power.weapon is None:
        return power
    return replace(power, weapon=pick_weapon(power.weapon, path, inside(place, "weapon")))


def is_priced(path: Path, row: Row, place: str) -> bool:
    """Whether a cost is written, which then stands in place of the formula's."""
    if "cost" in row and "adjust" in row:
        remedy = "Keep 'adjust' to change the formula's cost, or 'cost' to set your own."
        raise BadInput(path, "this has both a cost and an adjustment", remedy, place)
    return "cost" in row


def _sort(path: Path, section: str, row: Row, place: str) -> str:
    if section != "cards":
        return section.removesuffix("s")
    if "kind" not in row:
        remedy = "Add it, as one of: terrain, action, reaction."
        raise BadInput(path, "the key 'kind' is missing", remedy, place)
    return f"{convert(path, row['kind'], CardKind, inside(place, 'kind'))} card"


def _check_keys(path: Path, row: Row, sort: str, place: str) -> None:
    for key in row:
        if key not in _KEYS[sort]:
            misplaced = key in map(slug, Power.__struct_fields__)
            remedy = "Remove it." if misplaced else suggestion(key, _KEYS[sort])
            raise BadInput(path, f"no {sort} has this key", remedy, inside(place, key))
