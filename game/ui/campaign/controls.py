"""How a person answers one of a war's decisions."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.errors import Refusal
from game.rules.campaign import field as fields
from game.rules.campaign.orders import TakeField
from game.rules.campaign.state import Chit, Field, TableRules, War
from game.rules.words import listed
from game.ui.campaign.faces import Forecast
from game.ui.campaign.shop import Shop
from game.ui.campaign.words import about_chit, about_province
from game.ui.play.presenter import Desk
from game.ui.play.words import Words
from game.ui.widgets import Command

CHOSEN, OPEN, HOSTILE = "#ffffff", "#ffd23c", "#ff6a4a"
_TABLES: Mapping[TableRules, tuple[int, str]] = {
    "battle": (pygame.K_b, "Each chit becomes a ranked unit."),
    "horde": (pygame.K_h, "Each chit becomes a mob."),
    "skirmish": (pygame.K_k, "The two heroes settle it with their warbands."),
}


class Mark(NamedTuple):
    """How a province stands out: by its glow, and by a word that says why."""

    colour: str
    word: str


TARGET = Mark(HOSTILE, "Attack")


class Pointer(NamedTuple):
    """The province and any chit that the player points at. `adding`: Shift is held."""

    province: int
    chit: Chit | None = None
    adding: bool = False


@dataclass
class Preview:
    """What a click here would do. `words` go beside the cursor, and `routes` are of provinces."""

    click: Callable[[], object] | None = None
    words: Words = field(default_factory=list)
    forecast: Forecast | None = None
    routes: Collection[tuple[int, ...]] = ()
    refused: bool = False
    idle: bool = False
    """The words only describe what is there, so they wait for the mouse to rest."""


def described(war: War, pointer: Pointer, click: Callable[[], object] | None = None) -> Preview:
    words = about_chit(war, pointer.chit) if pointer.chit else about_province(war, pointer.province)
    return Preview(click, words, idle=True)


class Controls:
    chosen: tuple[int, ...] = ()
    """Chits."""
    forecast: Forecast | None = None
    """Shown for as long as an attack is aimed."""
    shop: Shop | None = None

    def __init__(self, war: War, desk: Desk) -> None:
        self.war, self.desk = war, desk

    def prompt(self) -> str:
        return ""

    def bar(self) -> list[Command]:
        return []

    def marks(self) -> dict[int, Mark]:
        """By province."""
        return {}

    def preview(self, pointer: Pointer) -> Preview:
        return described(self.war, pointer)

    def pick_up(self, chit: Chit) -> bool:
        """A drag has begun on a chit. Returns whether the chosen chits go with the mouse."""
        return False

    def cancel(self) -> bool:
        """Step back; False if there was nothing to step back from."""
        return False

    def next_stack(self) -> None:
        """Choose the next that can act."""

    def field_commands(self, taker: int, province: int, chits: Iterable[Chit] = ()) -> list[Command]:
        """One for each table ruleset, greyed with the reason if it may not be played."""
        commands, left = [], fields.fields_left(self.war, taker)
        for rules, (key, words) in _TABLES.items() if self.war.setup.rules.field_battles else ():
            order = TakeField(province, rules, tuple(chit.id for chit in chits))
            try:
                fight = fields.planned(self.war, taker, order)
            except Refusal as refusal:
                commands.append(Command(rules.title(), None, key, str(refusal)))
                continue
            tip = f"{words} Losses come back to the map. You may do this {_times(left)} more in this war."
            question = (
                f"Fight for {self.war.province(province).name} on the table? {tip}\n\n{self._hosts(fight)}"
            )
            ask = partial(self.desk.confirm, question, "Take the field", partial(self.desk.give, order))
            commands.append(Command(rules.title(), ask, key, f"Take the field\n{tip}"))
        return commands

    def _hosts(self, fight: Field) -> str:
        war, lines = self.war, []
        for role, ids in ("attacks", fight.attackers), ("defends", fight.defenders):
            chits = [war.chits[id] for id in ids if fight.rules != "skirmish" or war.kind(war.chits[id]).hero]
            names = (f"{'veteran' if chit.veteran else 'green'} {war.kind(chit).name}" for chit in chits)
            lines.append(f"{war.setup.sides[chits[0].side].name} {role} with {listed(names)}.")
        return "\n".join(lines)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
