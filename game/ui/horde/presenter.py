"""Horde, plugged into the screen."""

from collections.abc import Callable, Mapping
from typing import Any

from game.engine.requests import Decision, Event, Roll
from game.rules.horde.rounds import standings
from game.rules.horde.setup import Setup
from game.rules.horde.state import Horde
from game.table.formations import Formation, Loose
from game.ui.horde import acts, narration, rolls, sheets, troops
from game.ui.horde.controls import ActivationControls
from game.ui.horde.deploying import DeployingControls
from game.ui.horde.threats import threats
from game.ui.play.goals import goal_lines
from game.ui.play.presenter import Controls, Desk, Drawing, Presenter
from game.ui.play.sheets import Card, Line, RosterRow, Status
from game.ui.real_dice.asking import Asking
from game.ui.table.animation import Act
from game.ui.table.staging import Staging
from game.ui.table.tableau import Tableau, Troop

_CONTROLS: Mapping[str, Callable[..., Controls]] = {
    "deployment": DeployingControls,
    "activation": ActivationControls,
}


class HordePresenter(Presenter[Horde]):
    rolls_low = True
    scale = sheets.SCALE
    holding = "the leader of a mob within a stick of it, neither engaged nor shattered"
    threat_legend = "Shaded: where the enemy can engage. Rings: its range. Lines: its shots."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, "horde")
        self.die_sides = setup.rules.die_sides
        abilities = (each.profile.ability for each in setup.musters)
        self.names = {ability.name: "Abilities" for ability in abilities if ability}

    def on_turn(self, state: Horde) -> int | None:
        return state.turn if state.activations else None

    def tableau(self, state: Horde) -> Tableau:
        return troops.tableau(state, self.liveries)

    def ghost(self, state: Horde, id: int, formation: Formation) -> Troop:
        return troops.troop(
            state, id, self.liveries, formation if isinstance(formation, Loose) else None
        ).posed("stand")

    def act(self, event: Event, before: Horde, after: Horde) -> Act:
        return acts.act(
            event, Staging(self.ground, before, after, self.tableau_of_copy), self.liveries, self.side_names
        )

    def asking(self, roll: Roll, state: Horde) -> Asking:
        return rolls.asking(roll, state, self.liveries, self.side_names)

    def narrate(self, event: Event, before: Horde, after: Horde) -> list[Line]:
        return narration.narrate(event, before, after, self.side_names)

    def controls(self, decision: Decision[Any], desk: Desk) -> Controls:
        return _CONTROLS[decision.kind](decision, desk, self.liveries)

    def status(self, state: Horde) -> Status:
        return sheets.status(state, self.liveries)

    def goals(self, state: Horde) -> list[tuple[str, str]]:
        return goal_lines(state.setup.goals, state.setup.rounds, standings(state), self)

    def roster(self, state: Horde, side: int) -> list[RosterRow]:
        return sheets.roster(state, side)

    def card(self, state: Horde, id: int) -> Card:
        return sheets.card(state, id, self.liveries[state.units[id].side])

    def threats(self, state: Horde, side: int, only: int | None) -> Drawing:
        return threats(state, side, only, self.liveries[1 - side])
