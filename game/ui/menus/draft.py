"""A scenario as the player has chosen to have it so far."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.art.campaign.liveries import clan_liveries
from game.art.livery import Livery
from game.content.campaign.scenarios import checked, homelands
from game.content.playable import TABLES, Playable
from game.content.tabletop.records import amended
from game.content.tabletop.sides import Pick
from game.modes.mode import Choices, Mode
from game.modes.registry import open_scenario
from game.rules.factions import Faction
from game.rules.house_rules import HouseRules
from game.ui import games


class Banner(NamedTuple):
    """A faction that a side may be given. One that only the scenario knows has no `source`."""

    faction: Faction
    source: str | None


class Draft(ABC):
    """A choice that cannot be made raises BadInput, changing nothing."""

    setup: Any
    liveries: Sequence[Livery]
    factions: Sequence[Faction]

    def __init__(
        self, source: str, mode: Mode, setup: Any, choices: Choices, clans: Sequence[Playable]
    ) -> None:
        self.source, self.mode = source, mode
        self._take(setup)
        self.written, self.choices = (
            list(self.factions),
            choices._replace(factions=(None,) * len(self.factions)),
        )
        self._known = [Banner(clan.faction, clan.source) for clan in clans]
        self.side = 0
        """The one that the keys work on."""

    @abstractmethod
    def _take(self, setup: Any) -> None: ...

    def banners(self, side: int) -> list[Banner]:
        strangers = (
            f for f in self.written[side : side + 1] if all(f != each.faction for each in self._known)
        )
        return [*(Banner(faction, None) for faction in strangers), *self._known]

    def banner(self, side: int) -> int:
        return next(
            (i for i, each in enumerate(self.banners(side)) if each.faction == self.factions[side]), 0
        )

    def choose_banner(self, side: int, index: int) -> None:
        source = self.banners(side)[index].source
        self._choose(side, Pick(source) if source else None)

    def next_side(self) -> None:
        self.side = (self.side + 1) % len(self.factions)

    def set_rules(self, rules: HouseRules) -> None:
        self._take(amended(self.setup, rules=rules))

    def _choose(self, side: int, pick: Pick | None) -> None:
        picks = self.choices.factions
        self._load((*picks[:side], pick, *picks[side + 1 :]))
        self.side = side

    def _load(self, picks: tuple[Pick | None, ...]) -> None:
        choices = self.choices._replace(factions=picks)
        self._take(amended(self.mode.load(self.source, choices), rules=self.setup.rules))
        self.choices = choices


class TableDraft(Draft):
    def __init__(
        self, source: str, mode: Mode, setup: Any, choices: Choices, clans: Sequence[Playable]
    ) -> None:
        super().__init__(source, mode, setup, choices, clans)
        self.table = TABLES[mode.ruleset.id]
        self.armies = [self._armies(side) for side in (0, 1)]
        """What each side's faction may bring."""

    def _take(self, setup: Any) -> None:
        self.setup, self.factions = setup, [army.faction for army in setup.armies]
        self.presenter = games.PRESENTERS[self.mode.ruleset.id](setup)
        self.state = self.mode.ruleset.begin(setup)
        self.goals, self.liveries = self.presenter.goals(self.state), self.presenter.liveries

    def army(self, side: int) -> int:
        pick, names = self.choices.factions[side], list(self.armies[side].values())
        if pick and pick.army:
            return list(self.armies[side]).index(pick.army)
        name = self.setup.armies[side].name
        return names.index(name if name in names else None)

    def choose_banner(self, side: int, index: int) -> None:
        super().choose_banner(side, index)
        self.armies[side] = self._armies(side)

    def choose_army(self, side: int, index: int) -> None:
        if source := self.banners(side)[self.banner(side)].source:
            self._choose(side, Pick(source, list(self.armies[side])[index % len(self.armies[side])]))

    def _armies(self, side: int) -> dict[str | None, str | None]:
        source = self.banners(side)[self.banner(side)].source
        return self.table.options(self.source, side, source) if source else {None: None}


class WarDraft(Draft):
    def _take(self, setup: Any) -> None:
        self.setup = checked(self.source, setup)
        self.factions, self.state = [clan.faction for clan in setup.clans], self.mode.ruleset.begin(setup)
        self.liveries, self.room = (
            clan_liveries([clan.faction for clan in setup.sides]),
            homelands(setup.board),
        )

    def seat(self, count: int) -> None:
        """A new seat goes to the clan that was written for it, or else to one that is not in the war."""
        picks = list(self.choices.factions[:count])
        spare = (
            Pick(each.source) for each in self._known if each.source and each.faction not in self.factions
        )
        for side in range(len(picks), count):
            picks.append(
                None if side < len(self.written) and self.written[side] not in self.factions else next(spare)
            )
        self._load(tuple(picks))
        self.side = min(self.side, count - 1)


def open_draft(source: str, choices: Choices, clans: Sequence[Playable]) -> TableDraft | WarDraft:
    """Raises BadInput."""
    mode, setup = open_scenario(source, choices)
    return (TableDraft if mode.ruleset.id in TABLES else WarDraft)(source, mode, setup, choices, clans)
