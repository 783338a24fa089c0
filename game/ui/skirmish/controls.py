"""What all of Skirmish's controls share."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame

from game.art.livery import Livery
from game.engine.requests import Order
from game.rules.skirmish import orders
from game.rules.skirmish.questions import Question
from game.table.formations import Formation
from game.ui.giants.previews import with_shadow
from game.ui.play.presenter import Controls, Desk, Drawing, Pointer, Preview, Secrecy
from game.ui.play.words import heading
from game.ui.skirmish.odds import fight_words
from game.ui.skirmish.seats import Seats
from game.ui.skirmish.shelf import Touch
from game.ui.skirmish.troops import troop
from game.ui.table import overlays
from game.ui.widgets import Command

_MOVES = orders.Deploy, orders.Walk, orders.Run, orders.Stay, orders.Pursue, orders.BreakThrough


class SkirmishControls(Controls):
    curtained = False
    """The table is hidden until this player says that the other has looked away."""

    def __init__(self, decision: Question[Any], desk: Desk, liveries: Sequence[Livery], seats: Seats) -> None:
        self.decision, self.game, self.side = decision, decision.game, decision.side
        self.desk, self.liveries, self.seats = desk, liveries, seats
        seats.looking = None

    def giving(self, order: Order) -> partial[None]:
        return partial(self._give, order)

    def _give(self, order: Order) -> None:
        self.seats.looking = None
        self.desk.give(order, isinstance(order, _MOVES))

    @property
    def secrecy(self) -> Secrecy:
        kind, game = self.decision.kind, self.game
        holds_cards = kind == "activation" and any(game.units[id].tactics for id in game.active)
        hidden = (holds_cards or kind in ("card", "reaction")) and not self.seats.sees(self.side)
        return "curtained" if self.curtained else "face down" if hidden else "open"

    def touch(self) -> Touch:
        return Touch()

    def is_enemy(self, id: int | None) -> bool:
        return id is not None and self.game.units[id].side != self.side

    def ghost(self, id: int, formation: Formation) -> Drawing:
        return partial(overlays.ghost, troop=troop(self.game, id, self.liveries, formation).posed("stand"))

    def _toggle_look(self) -> None:
        self.seats.looking = None if self.seats.sees(self.side) else self.side
        self.changed()

    def changed(self) -> None:
        self.version += 1

    def look(self) -> list[Command]:
        """Only at a shared screen is there anything to turn over."""
        tip = "Turn your own cards face up, until your next order. Ask the other player to look away."
        return [
            Command("Look", self._toggle_look, pygame.K_h, tip, self.seats.sees(self.side))
        ] * self.seats.shared

    def lift_curtain(self) -> None:
        self.curtained, self.seats.looking, self.version = False, self.side, self.version + 1

    def preview(self, pointer: Pointer) -> Preview:
        """A model's name; if it is fighting, how that stands; if a wounded giant, whom it might fall on."""
        game, at = self.game, pointer.unit
        if at is None:
            return Preview()
        preview = Preview(words=heading(game.name(at)))
        if foes := game.foes(at):
            words, panel = fight_words(game, *((foes[0], at) if self.is_enemy(at) else (at, foes[0])))
            preview = Preview(
                words=heading(f"{game.name(at)}, fighting {game.name(foes[0])}") + words, odds=panel
            )
        giant = game.profile(at).giant and game.units[at].wounds
        return with_shadow(preview, game, at, self.side) if giant else preview
