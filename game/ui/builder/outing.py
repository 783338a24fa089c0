"""Taking an army from the builder to a scenario."""

import math
from contextlib import suppress
from typing import Any

from game.content.folders import clans_folder
from game.content.playable import playable_factions
from game.content.tabletop.sides import MATCHED
from game.engine.errors import BadInput
from game.modes.mode import HUMAN
from game.modes.registry import EQUAL_SIDES
from game.ui.app import App
from game.ui.menus.draft import TableDraft
from game.ui.menus.scenarios import ScenarioScene
from game.ui.menus.table_page import TablePage

_FAIR = 0.05
"""How far the army may shift a scenario's balance of cost before its enemy is made to match."""


class OutingScene(ScenarioScene):
    """The menu of scenarios, in which an army follows the player to each that has a side for it."""

    def __init__(self, app: App, ruleset: str, army: Any, id: str, source: str) -> None:
        self._army, self._id, self._source = army, id, source
        self.refusal: BadInput | None = None
        super().__init__(app, ruleset)
        self.choose([source for _, source in self.entries].index(EQUAL_SIDES[ruleset]))

    def choose(self, index: int) -> None:
        super().choose(index)
        if isinstance(self.page, TablePage):
            try:
                self._bring(self.page.draft)
                self.page, self.refusal = (
                    TablePage(self.app, self.page.draft, self.players, self._broken),
                    None,
                )
            except BadInput as refusal:
                self.refusal = refusal
                super().choose(index)

    def _bring(self, draft: TableDraft) -> None:
        sides = sorted((0, 1), key=lambda side: draft.written[side] != self._army.faction)
        welcome = (
            side for side in sides if self._id in draft.table.options(draft.source, side, self._source)
        )
        if (side := next(welcome, None)) is None:
            return
        written = _tilt(draft)
        draft.choose_banner(side, [banner.source for banner in draft.banners(side)].index(self._source))
        draft.choose_army(side, list(draft.armies[side]).index(self._id))
        upset = abs(_tilt(draft) - written) > max(_FAIR, abs(written))
        if upset and MATCHED in (enemies := list(draft.armies[1 - side])):
            with suppress(BadInput):
                draft.choose_army(1 - side, enemies.index(MATCHED))
        draft.side = side
        if self.players[side] != HUMAN:
            self.players[:2] = self.players[1::-1]


def _tilt(draft: TableDraft) -> float:
    attacker, defender = draft.setup.armies
    return math.log(attacker.koku / defender.koku)


def play(app: App, ruleset: str, army: Any, id: str) -> None:
    """`id` is what a side of a scenario knows the army by; raises BadInput."""
    source = next((clan.source for clan in playable_factions().clans if clan.faction == army.faction), None)
    if source is None:
        remedy = f"Put the clan's folder in {clans_folder()}."
        raise BadInput(army.name, f"the {army.faction.name} are not among your clans", remedy)
    scene = OutingScene(app, ruleset, army, id, source)
    if scene.refusal:
        raise scene.refusal
    app.show(scene)
