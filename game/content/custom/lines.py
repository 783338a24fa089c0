"""A unit as the line of an army list that would field it."""

from functools import singledispatch
from typing import Any

from game.content.tabletop.records import AnyMuster, Row
from game.rules.battle import setup as battle
from game.rules.skirmish import setup as skirmish


def line_of(unit: AnyMuster) -> Row:
    name = unit.name if unit.name != unit.profile.name else None
    line = {"name": name, "piece": unit.profile.id, "models": unit.models} | _choices(unit)
    return {key: value for key, value in line.items() if value}


@singledispatch
def _choices(unit: Any) -> Row:
    return {}


@_choices.register
def _(unit: battle.Muster) -> Row:
    size: Row = {"models": None} if unit.profile.personality else {"files": unit.files}
    return size | {"spells": [spell.id for spell in unit.spells]}


@_choices.register
def _(card: skirmish.Muster) -> Row:
    def kit(kind: str) -> list[str]:
        return [power.id for power in card.kit if power.kind == kind and power.id not in card.profile.feats]

    return {
        "models": card.models if card.models > 1 else None,
        "options": kit("option"),
        "items": kit("item"),
        "kiho": next(iter(kit("kiho")), None),
        "spells": kit("spell"),
        "cards": list(card.tactics),
    }
