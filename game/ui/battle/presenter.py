"""Battle, plugged into the screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pygame import FRect

from game.engine.requests import Decision, Event, Roll
from game.rules.battle.dice import TEN
from game.rules.battle.rounds import standings
from game.rules.battle.setup import Setup
from game.rules.battle.state import Battle
from game.table.formations import Formation
from game.ui.battle import narration, questions, rolls, sheets, troops
from game.ui.battle.acts import act
from game.ui.battle.acts.staging import BattleStaging
from game.ui.battle.casting import VoidControls
from game.ui.battle.deploying import DeployingControls
from game.ui.battle.duel import CloseUp, duel_in
from game.ui.battle.moving import MovingControls
from game.ui.battle.shooting import ShootingControls
from game.ui.battle.threats import threats
from game.ui.canvas import Canvas
from game.ui.play.goals import goal_lines
from game.ui.play.presenter import Controls, Desk, Drawing, Presenter
from game.ui.play.sheets import Card, Line, RosterRow, Status
from game.ui.real_dice.asking import Asking
from game.ui.table.animation import Act
from game.ui.table.tableau import Tableau, Troop

_CONTROLS: Mapping[str, Callable[..., Controls]] = {
    "deployment": DeployingControls,
    "air": ShootingControls,
    "water": MovingControls,
    "void": VoidControls,
    "reserve": MovingControls,
    "target": questions.TargetControls,
    "facing": questions.FacingControls,
    "forward move": questions.ForwardMoveControls,
    "challenge": questions.ChallengeControls,
    "focus": questions.FocusControls,
}


class BattlePresenter(Presenter[Battle]):
    die_sides = TEN
    threat_legend = "Shaded: the enemy's even-odds charge. Lines: its sight. Point to single one out."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, "battle")
        traits = [*(army.trait for army in setup.armies), *(each.profile.ability for each in setup.musters)]
        spells = {spell.name: "Spells" for each in setup.musters for spell in each.spells}
        self.names = spells | {trait.name: "Traits" for trait in traits if trait}

    def tableau(self, state: Battle) -> Tableau:
        return troops.tableau(state, self.liveries)

    def ghost(self, state: Battle, id: int, formation: Formation) -> Troop:
        return troops.troop(state, id, self.liveries, formation).posed("stand")

    def act(self, event: Event, before: Battle, after: Battle) -> Act:
        return act(event, BattleStaging(before, after, self.liveries, self.tableau_of_copy))

    def asking(self, roll: Roll, state: Battle) -> Asking:
        return rolls.asking(roll, state)

    def narrate(self, event: Event, before: Battle, after: Battle) -> list[Line]:
        return narration.narrate(event, before, after, self.side_names)

    def controls(self, decision: Decision[Any], desk: Desk) -> Controls:
        return _CONTROLS[decision.kind](decision, desk, self.liveries)

    def status(self, state: Battle) -> Status:
        return sheets.status(state)

    def goals(self, state: Battle) -> list[tuple[str, str]]:
        return goal_lines(state.setup.goals, state.setup.rounds, standings(state), self)

    def roster(self, state: Battle, side: int) -> list[RosterRow]:
        return sheets.roster(state, side)

    def card(self, state: Battle, id: int) -> Card:
        return sheets.card(state, id, self.liveries[state.units[id].side])

    def piece_of(self, state: Battle, id: int) -> int:
        return state.body(id).id

    def threats(self, state: Battle, side: int, only: int | None) -> Drawing:
        return threats(state, side, only, self.liveries[1 - side])

    def close_up(
        self,
        canvas: Canvas,
        area: FRect,
        state: Battle,
        events: Sequence[Event],
        moment: float,
        controls: Controls | None,
    ) -> bool:
        duel = None if state.outcome else duel_in(events, moment)
        if duel:
            CloseUp(canvas, state, duel, moment, self.liveries).draw(area, controls)
        return duel is not None
