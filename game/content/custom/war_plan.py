"""A custom Campaign, as the scenario file that it would be saved as."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from game.content.atlas import shipped_id
from game.content.campaign import scenarios
from game.content.campaign.boards import read_board
from game.content.campaign.scenarios import CampaignFile, Seat, board_of, homelands, read_campaign
from game.content.custom.references import Refer, faction_source, scenario_path
from game.content.custom.wording import changed_rules
from game.content.documents import convert
from game.content.factions import shipped_factions
from game.content.scenarios import find_scenario, shipped_scenarios
from game.content.tabletop.records import Row
from game.rules.campaign.board import Board
from game.rules.campaign.setup import KOKU, SEASONS, CampaignRules, Setup
from game.rules.house_rules import HouseRules

Chits = tuple[str, ...]


class Realm(NamedTuple):
    """A board, and the file that it was read from."""

    source: Path
    board: Board

    @classmethod
    def of(cls, source: Path) -> Self:
        return cls(source, read_board(source))


@dataclass(frozen=True)
class WarPlan:
    ruleset: ClassVar[str] = "campaign"
    site: Realm
    clans: tuple[str | Path, ...]
    """Each faction's id or file."""
    rounds: int = SEASONS
    rules: HouseRules = CampaignRules()  # noqa: RUF009 (frozen)
    koku: int = KOKU
    title: str = ""
    briefing: str = ""
    chits: Chits = scenarios.FIRST_CHITS
    handicaps: tuple[Chits | None, ...] = ()
    """By seat, the chits that it has in place of the usual ones."""

    @property
    def name(self) -> str:
        return self.title or self.site.board.name or "Custom war"

    def on(self, site: Realm) -> Self:
        """With every homeland taken. A shipped board keeps the handicaps that make its seats fair."""
        handicaps: tuple[Chits | None, ...] = ()
        if id := shipped_id(site.source):
            files = (read_campaign(each.path) for each in shipped_scenarios() if each.ruleset == self.ruleset)
            handicaps = next((_handicaps(file) for file in files if file.map == id), ())
        plan = replace(self, site=site, handicaps=handicaps, briefing="")
        return plan.seating(max(2, homelands(site.board)))

    def seating(self, count: int) -> Self:
        spare = (id for id in shipped_factions() if id not in self.clans)
        return replace(self, clans=(*self.clans, *spare)[:count], briefing="")

    def setup(self) -> Setup:
        """Raises BadInput."""
        path = scenario_path(self.name)
        file = convert(path, self.contents(lambda path: str(path.absolute())), CampaignFile)
        return scenarios.assemble(path, file, self.site.board, blamed=str(self.site.source))

    def contents(self, refer: Refer, players: Sequence[str] = ()) -> Row:
        factions = [clan if isinstance(clan, str) else refer(clan) for clan in self.clans]
        own = dict(enumerate(self.handicaps))
        contents = {
            "ruleset": self.ruleset,
            "name": self.name,
            "briefing": self.briefing or "Each clan has its homeland, and wants all the rest.",
            "map": refer(self.site.source),
            "players": list(players) or None,
            "rounds": self.rounds,
            "koku": self.koku,
            "chits": None if self.chits == scenarios.FIRST_CHITS else self.chits,
            "clans": [
                faction if own.get(seat) is None else {"faction": faction, "chits": own[seat]}
                for seat, faction in enumerate(factions)
            ],
            "house_rules": changed_rules(self.rules) or None,
        }
        return {key: value for key, value in contents.items() if value is not None}


def _handicaps(file: CampaignFile) -> tuple[Chits | None, ...]:
    return tuple(seat.chits if isinstance(seat, Seat) else None for seat in file.clans)


def war_plan_of(scenario: str, setup: Setup) -> WarPlan:
    """`setup` is the scenario's, perhaps with other clans or house rules."""
    path = find_scenario(scenario)
    file = read_campaign(path)
    written = dict(enumerate(seat.faction if isinstance(seat, Seat) else seat for seat in file.clans))
    clans = tuple(
        faction_source(clan.faction, written.get(seat, clan.faction.id), path)
        for seat, clan in enumerate(setup.clans)
    )
    site = Realm(board_of(path, file), setup.board)
    return WarPlan(
        site,
        clans,
        setup.rounds,
        setup.rules,
        setup.koku,
        file.name,
        setup.briefing,
        file.chits,
        _handicaps(file),
    )
