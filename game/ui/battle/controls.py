"""What all of Battle's controls share: picking a unit, passing, and pointing at things."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import pygame

from game.art.livery import Livery
from game.art.palette import PAPER
from game.engine.requests import Decision, Order, Pass
from game.rules.battle import forecast
from game.rules.battle.activation import Activation
from game.rules.battle.orders import (
    Bowl,
    BreakThrough,
    ClearDust,
    Deploy,
    Join,
    March,
    Rally,
    Reform,
    TurnToFace,
    Walk,
)
from game.rules.battle.readiness import why_idle
from game.rules.battle.state import Battle
from game.ui.battle.odds import melee_bars, melee_words
from game.ui.giants.previews import with_shadow
from game.ui.play.presenter import Controls, Desk, Pointer, Preview
from game.ui.play.sheets import Odds
from game.ui.play.words import heading, refusal
from game.ui.widgets import Command

_MOVES = Deploy, March, Walk, Reform, TurnToFace, Join, BreakThrough, Bowl
_PHASE_WORDS = {
    "air": "Shoot, or keep your archers' move",
    "water": "Move and charge",
    "void": "Spells and duels",
    "reserve": "Move again far from the enemy, or rally",
}


def stand_down(decision: Decision[Any], rng: Random) -> Order:
    """Passes, but not before every fleeing unit has tried to rally, which costs nothing."""
    if not isinstance(decision, Activation):
        return Pass()
    fleeing = [id for id in decision.units if decision.battle.units[id].fleeing]
    return next(
        filter(decision.allows, (order(id) for id in fleeing for order in (Rally, ClearDust))), Pass()
    )


class BattleControls(Controls):
    def __init__(
        self, decision: Decision[Any], battle: Battle, desk: Desk, liveries: Sequence[Livery]
    ) -> None:
        self.decision, self.battle, self.desk, self.liveries = decision, battle, desk, liveries

    def giving(self, order: Order) -> partial[None]:
        return partial(self.desk.give, order, isinstance(order, _MOVES))

    def command(self, label: str, order: Order, key: int, tip: str = "", note: str = "") -> Command:
        """Greyed, with the reason as its tip, if the order would be refused."""
        reason = self.decision.refusal(order)
        return Command(label, None if reason else self.giving(order), key, reason or tip, note=note)

    def is_enemy(self, id: int | None) -> bool:
        return id is not None and self.battle.units[id].side != self.decision.side

    def named(self, pointer: Pointer) -> Preview:
        """A piece's name; if it is fighting, how its melee stands; if a giant, whom it might fall on."""
        if pointer.unit is None:
            return Preview()
        return self.shadowed(self._standing(pointer.unit), self.battle, pointer.unit)

    def shadowed(self, preview: Preview, battle: Battle, id: int) -> Preview:
        giant = battle.profile(id).giant and battle.present(id)
        return with_shadow(preview, battle, id, self.decision.side) if giant else preview

    def _standing(self, at: int) -> Preview:
        battle = self.battle
        if not battle.in_melee(at):
            return Preview(words=[(battle.name(at), PAPER)])
        other = forecast.likely_targets(battle, battle.table.melee_of(at))[at]
        fight = forecast.melee(battle, *((other, at) if self.is_enemy(at) else (at, other)))
        words = heading(f"{battle.name(at)}, fighting {battle.name(other)}") + melee_words(fight)
        return Preview(words=words, odds=Odds("Melee", "as it stands", melee_bars(battle, fight)))


class TurnControls(BattleControls):
    """For an activation: pick a unit that can act, then aim it."""

    def __init__(self, decision: Activation, desk: Desk, liveries: Sequence[Livery]) -> None:
        super().__init__(decision, decision.battle, desk, liveries)
        self.ready, self._bound = decision.units, decision.only is not None
        phase = self.battle.phase
        self.banner = f"Round {self.battle.round}: {phase.title()}", _PHASE_WORDS[phase]
        if (first := self.first_choice()) is not None:
            self.select(first)

    @abstractmethod
    def aim(self, id: int, pointer: Pointer) -> Preview | None:
        """What the selected unit would do here; None leaves the click to select or let go."""

    @abstractmethod
    def instruction(self, id: int | None) -> str: ...

    def first_choice(self) -> int | None:
        """Where a click on the ground could move it by mistake, no unit is chosen for the player."""
        sure = self._bound or len(self.ready) == 1 or self.battle.phase == "air"
        return self.ready[0] if sure else None

    def chosen(self, id: int) -> None:
        """A unit has just been selected."""

    def unit_commands(self, id: int) -> list[Command]:
        return []

    @property
    def in_dust(self) -> bool:
        return self.selected is not None and self.battle.body(self.selected).shattered

    def select(self, id: int) -> None:
        able = [member for member in (id, *self.battle.members(id)) if member in self.ready]
        if able:
            self.selected, self.version = able[0], self.version + 1
            self.chosen(able[0])

    @property
    def can_cancel(self) -> bool:
        return self.selected is not None

    def cancel(self) -> bool:
        had, self.selected, self.version = self.selected is not None, None, self.version + 1
        return had

    def prompt(self) -> str:
        if self.selected is not None and self.in_dust:
            return f"click {self.battle.name(self.selected)} to clear the dust and see who can act."
        return self.instruction(self.selected)

    def bar(self) -> list[Command]:
        if self._bound:
            return [
                Command("Do nothing", self.giving(Pass()), pygame.K_SPACE, "The unit bows without acting.")
            ]
        now = self.battle.round, self.battle.phase

        def same_phase(decision: Decision[Any]) -> bool:
            return isinstance(decision, Activation) and (decision.battle.round, decision.battle.phase) == now

        rest = partial(self.desk.delegate, stand_down, same_phase)
        return [
            Command(
                "Pass", self.giving(Pass()), pygame.K_SPACE, "If the enemy then acts, you may act again."
            ),
            Command(
                "End phase",
                rest,
                pygame.K_RETURN,
                "Pass for the rest of this phase, whatever the enemy does. The fleeing still try to rally.",
            ),
        ]

    def commands(self) -> list[Command]:
        if self.selected is None:
            return []
        if self.in_dust:
            return [self.command("Clear the dust", ClearDust(self.selected), pygame.K_c)]
        return self.unit_commands(self.selected)

    def preview(self, pointer: Pointer) -> Preview:
        id, at = self.selected, pointer.unit
        if id is not None and self.in_dust and at == self.battle.body(id).id:
            words = [*heading("Clear the dust"), ("Roll for the downed, and then give the order.", PAPER)]
            return Preview(self.giving(ClearDust(id)), words)
        if id is not None and not self.in_dust and (aimed := self.aim(id, pointer)):
            return aimed
        if at is not None and any(member in self.ready for member in self.battle.members(at)):
            return Preview(partial(self.select, at), [(self.battle.name(at), PAPER)])
        if at is None or self.is_enemy(at) or self.battle.in_melee(at):
            return self.named(pointer)
        name = self.battle.name(at)
        reason = why_idle(self.battle, self.battle.members(at)[-1]) or "Another unit has this turn."
        return Preview(words=[*heading(name), *refusal(reason)])
