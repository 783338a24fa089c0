"""Skirmish, plugged into the screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pygame import FRect

from game.ai.player import Player
from game.art.curtain import curtain
from game.art.palette import PALE_GOLD, PAPER
from game.engine.requests import Decision, Event, Roll
from game.rules.skirmish.rounds import standings
from game.rules.skirmish.setup import Setup
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import rule_for
from game.table.formations import Formation
from game.ui.canvas import Canvas
from game.ui.play.goals import goal_lines
from game.ui.play.presenter import Controls, Desk, Drawing, Presenter
from game.ui.play.sheets import Card, Line, RosterRow, Status, Tracker
from game.ui.real_dice.asking import Asking
from game.ui.skirmish import (
    acts,
    carding,
    duelling,
    fighting,
    narration,
    profile_card,
    rolls,
    sheets,
    shelf,
    troops,
)
from game.ui.skirmish.activating import ActivationControls
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.deploying import DeployingControls
from game.ui.skirmish.duel import CloseUp
from game.ui.skirmish.seats import Seats
from game.ui.skirmish.threats import threats
from game.ui.table.animation import Act
from game.ui.table.staging import Staging
from game.ui.table.tableau import Tableau, Troop

_CONTROLS: Mapping[str, Callable[..., Controls]] = {
    "deployment": DeployingControls,
    "pile": carding.StackingControls,
    "begin": carding.BeginControls,
    "card": carding.CardControls,
    "activation": ActivationControls,
    "challenge": duelling.ChallengeControls,
    "split": fighting.SplitControls,
    "fight": fighting.FightControls,
    **dict.fromkeys(("terrain", "reaction"), carding.TacticControls),
    **dict.fromkeys(("stance", "focus", "reroll"), duelling.DuelControls),
    **dict.fromkeys(("divide", "attack", "parry"), fighting.DiceControls),
    **dict.fromkeys(("pursuit", "free walk"), fighting.ExtraMoveControls),
}


class SkirmishPresenter(Presenter[Skirmish]):
    die_sides = 6
    scale = sheets.SCALE
    holding = "a steady model within 7.5 cm of it"
    threat_legend = "Shaded: where the enemy can charge. Lines: its sight. Point to single one out."
    currency = "points"
    shelf_height = shelf.HEIGHT
    card_height = 266

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, "skirmish")
        self.seats = Seats()
        powers = {power.name: rule_for(power) for power in setup.powers.values()}
        self.names = {ability.name: "Abilities" for ability in setup.abilities} | powers

    def seat(self, humans: Sequence[int], standing: list[str]) -> None:
        self.seats.humans, self.seats.standing = humans, standing

    def standing_order(self, decision: Decision[Any]) -> Player | None:
        return self.seats.standing_order(decision)

    def on_turn(self, state: Skirmish) -> int | None:
        return state.turn if state.phase == "activation" else None

    def tableau(self, state: Skirmish) -> Tableau:
        return troops.tableau(state, self.liveries)

    def ghost(self, state: Skirmish, id: int, formation: Formation) -> Troop:
        return troops.troop(state, id, self.liveries, formation).posed("stand")

    def act(self, event: Event, before: Skirmish, after: Skirmish) -> Act:
        return acts.act(event, Staging(self.ground, before, after, self.tableau_of_copy), self.side_names)

    def asking(self, roll: Roll, state: Skirmish) -> Asking:
        return rolls.asking(roll, state)

    def narrate(self, event: Event, before: Skirmish, after: Skirmish) -> list[Line]:
        return narration.narrate(event, before, after, self.side_names)

    def controls(self, decision: Decision[Any], desk: Desk) -> Controls:
        return _CONTROLS[decision.kind](decision, desk, self.liveries, self.seats)

    def status(self, state: Skirmish) -> Status:
        return sheets.status(state)

    def goals(self, state: Skirmish) -> list[tuple[str, str]]:
        conditions = [(power.name, profile_card.power_tip(power)) for power in state.setup.conditions]
        return goal_lines(state.setup.goals, state.setup.rounds, standings(state), self) + conditions

    def roster(self, state: Skirmish, side: int) -> list[RosterRow]:
        return sheets.roster(state, side)

    def card(self, state: Skirmish, id: int) -> Card:
        return profile_card.card(state, id, self.liveries[state.units[id].side])

    def shelf(self, state: Skirmish, viewer: int, controls: Controls | None) -> Tracker:
        touch = controls.touch() if isinstance(controls, SkirmishControls) else shelf.Touch()
        return shelf.Shelf(state, viewer, self.liveries, self.seats.sees(viewer), touch)

    def threats(self, state: Skirmish, side: int, only: int | None) -> Drawing:
        return threats(state, side, only, self.liveries[1 - side])

    def close_up(
        self,
        canvas: Canvas,
        area: FRect,
        state: Skirmish,
        events: Sequence[Event],
        moment: float,
        controls: Controls | None,
    ) -> bool:
        if isinstance(controls, SkirmishControls) and controls.curtained:
            self._draw_curtain(canvas, area, controls)
            return True
        if state.duel:
            CloseUp(canvas, state, events, moment, self.liveries).draw(area, controls)
        return bool(state.duel)

    def _draw_curtain(self, canvas: Canvas, area: FRect, controls: SkirmishControls) -> None:
        pixels, name = canvas.pixels(area), self.side_names[controls.side]
        canvas.surface.blit(curtain(pixels.size, self.liveries[controls.side]), pixels)
        canvas.spot(area, "Lift the curtain", controls.lift_curtain)
        y = area.y + area.h * 0.72
        canvas.text(
            f"Pass the screen to {name}", (area.centerx, y), 34, PALE_GOLD, "title", "center", area.w - 40
        )
        canvas.text(
            "Click when the other player has looked away.", (area.centerx, y + 40), 18, PAPER, anchor="center"
        )
