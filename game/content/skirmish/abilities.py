"""Abilities, and the way in which a piece or a power names one: "Master Strike/1"."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from game.content.documents import convert, entry, inside
from game.content.names import pick, quoted, slug
from game.content.tabletop.records import Row
from game.content.tabletop.rosters import identified
from game.engine.errors import BadInput
from game.rules.skirmish import wording
from game.rules.skirmish.profiles import Ability
from game.rules.skirmish.vocabulary import Gives, Rank

Names = Annotated[tuple[str, ...], Meta(max_length=30)]
Abilities = Mapping[str, Ability]


def read_abilities(path: Path, rows: Mapping[str, Row], base: Abilities) -> dict[str, Ability]:
    """Grants are read last, so that an ability may grant one written below it."""
    own = {}
    for key, row in rows.items():
        place = inside("abilities", key)
        refuse_text(path, row, place)
        own[key] = convert(path, identified(path, key, row, place) | {"grants": []}, Ability, place)
    known = {**base, **own}
    for key, row in rows.items():
        place = inside("abilities", key)
        own[key] = replace(own[key], grants=_ranks(path, row, "grants", known, place))
        if not (own[key].gives or own[key].grants):
            raise BadInput(path, "this ability does nothing", "Give it 'gives' or 'grants'.", place)
    known = {**base, **own}
    return {key: replace(ability, text=wording.of_ability(ability, known)) for key, ability in own.items()}


def refuse_text(path: Path, row: Row, place: str) -> None:
    if "text" in row:
        remedy = "Remove it. A piece or a power may have 'lore' for your own words."
        raise BadInput(path, "the game writes the rules text itself", remedy, inside(place, "text"))


def with_ranks(path: Path, row: Row, key: str, known: Abilities, place: str) -> Row:
    """The row, with the abilities that it names under `key` spelt out."""
    return row | {key: to_builtins(_ranks(path, row, key, known, place))}


def takes_x(ability: Ability) -> bool:
    return any(each.by == "x" for each in ability.gives)


def check_no_x(path: Path, gives: Iterable[Gives], place: str) -> None:
    for i, each in enumerate(gives):
        if each.by == "x":
            where = entry(inside(place, "gives"), i)
            raise BadInput(path, "only an ability has an X", "Write a whole number.", inside(where, "by"))


def _ranks(path: Path, row: Row, key: str, known: Abilities, place: str) -> tuple[Rank, ...]:
    place = inside(place, key)
    written = convert(path, row.get(key, []), Names, place)
    return tuple(_rank(path, text, known, entry(place, i)) for i, text in enumerate(written))


def _rank(path: Path, text: str, known: Abilities, place: str) -> Rank:
    # People write "Tactician 2" as often as "Tactician/2".
    written = text if slug(text) in known else re.sub(r"(?<=\w) +(?=[0-9]+$)", "/", text.strip())
    name, slash, x = written.partition("/")
    ability = pick(name, known, "ability", path, place)
    if not takes_x(ability):
        if slash:
            raise BadInput(path, f"{ability.name} takes no number", f'Write "{ability.name}".', place)
        return Rank(ability.id)
    if not re.fullmatch(r"\s*[0-9]{1,2}", x):
        problem = f"{quoted(text)} needs a number from 0 to 99 after a slash"
        raise BadInput(path, problem, f'Write it like "{ability.name}/2".', place)
    return Rank(ability.id, int(x))
