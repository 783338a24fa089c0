"""A scenario as the player has chosen to have it so far."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.content.playable import TABLES, Playable
from game.content.tabletop.records import amended
from game.content.tabletop.sides import Pick
from game.modes.mode import Choices
from game.modes.registry import open_scenario
from game.rules.factions import Faction
from game.rules.house_rules import HouseRules
from game.ui import games


class Banner(NamedTuple):
    """A faction that a side may be given. One that only the scenario knows has no `source`."""

    faction: Faction
    source: str | None


class Draft:
    """A scenario that cannot be opened or a choice that cannot be made raises BadInput, changing nothing."""

    setup: Any

    def __init__(self, source: str, choices: Choices, clans: Sequence[Playable]) -> None:
        self.source, self.choices = source, choices._replace(factions=(None, None))
        self.mode, setup = open_scenario(source, choices)
        self.table = TABLES[self.mode.ruleset.id]
        self.written: list[Faction] = [army.faction for army in setup.armies]
        known = [Banner(clan.faction, clan.source) for clan in clans]
        self.banners = [
            known if any(banner.faction == own for banner in known) else [Banner(own, None), *known]
            for own in self.written
        ]
        self.side = 0
        """The one that the keys work on."""
        self._take(setup)
        self.armies = [self._armies(side) for side in (0, 1)]
        """What each side's faction may bring."""

    def banner(self, side: int) -> int:
        faction = self.setup.armies[side].faction
        return next((i for i, banner in enumerate(self.banners[side]) if banner.faction == faction), 0)

    def army(self, side: int) -> int:
        pick, names = self.choices.factions[side], list(self.armies[side].values())
        if pick and pick.army:
            return list(self.armies[side]).index(pick.army)
        name = self.setup.armies[side].name
        return names.index(name if name in names else None)

    def choose_banner(self, side: int, index: int) -> None:
        source = self.banners[side][index % len(self.banners[side])].source
        self._choose(side, Pick(source) if source else None)
        self.armies[side] = self._armies(side)

    def choose_army(self, side: int, index: int) -> None:
        if source := self.banners[side][self.banner(side)].source:
            self._choose(side, Pick(source, list(self.armies[side])[index % len(self.armies[side])]))

    def other_side(self) -> None:
        self.side = 1 - self.side

    def set_rules(self, rules: HouseRules) -> None:
        self.setup = amended(self.setup, rules=rules)

    def _armies(self, side: int) -> dict[str | None, str | None]:
        source = self.banners[side][self.banner(side)].source
        return self.table.options(self.source, side, source) if source else {None: None}

    def _choose(self, side: int, pick: Pick | None) -> None:
        attacker, defender = self.choices.factions
        choices = self.choices._replace(factions=(attacker, pick) if side else (pick, defender))
        self._take(amended(self.mode.load(self.source, choices), rules=self.setup.rules))
        self.choices, self.side = choices, side

    def _take(self, setup: Any) -> None:
        self.setup = setup
        self.presenter = games.PRESENTERS[self.mode.ruleset.id](setup)
        self.state = self.mode.ruleset.begin(setup)
        self.goals = self.presenter.goals(self.state)
