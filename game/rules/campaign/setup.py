"""Everything that is fixed before a war begins. A save carries all of it."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.campaign.board import MAX_CLANS, Board
from game.rules.campaign.icons import Icon
from game.rules.factions import Faction
from game.rules.house_rules import HouseRules, about

SEASONS, KOKU, OPENING_KOKU = 12, 6, 20
Special = Literal["promote", "koku", "chevron", "again", "second", "stun", "move", "raise", "breach"]
Koku = Annotated[int, Meta(ge=0, le=100_000)]


class CampaignRules(HouseRules, frozen=True):
    counterattack: Annotated[
        Literal["skulls", "all", "none"],
        about("Counterattack", "Which defenders hit back when the attacker rolls the skull."),
    ] = "skulls"
    both_roll: Annotated[bool, about("Both roll", "The defender attacks back at the same time.")] = False
    field_battles: Annotated[
        int,
        Meta(ge=0, le=99),
        about("Field battles", "How often in a war each person may fight on the table.", (0, 1, 3, 6, 99)),
    ] = 3
    invasion: Annotated[
        bool, about("Invasion", "Two Shadowlands chits a season come out of the pit, and attack everyone.")
    ] = False
    chosen_start: Annotated[
        bool, about("Chosen start", "Each clan buys and places its first chits, in place of those given.")
    ] = False


class Troop(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a veteran chit becomes on the table: a line of that ruleset's army list."""

    piece: str
    models: Annotated[int, Meta(ge=1, le=40)] | None = None
    spells: tuple[str, ...] = ()


class Kind(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A kind of chit. One with a `special` uses that in place of its clan's, and a ship `carries`."""

    id: str
    name: str
    veteran: tuple[Icon, ...]
    green: tuple[Icon, ...]
    cost: Annotated[int, Meta(ge=1, le=99)]
    moves: Annotated[int, Meta(ge=1, le=9)] = 1
    die: Literal["field", "magic", "siege"] = "field"
    ward: bool = False
    hero: bool = False
    carries: Annotated[int, Meta(ge=0, le=4)] = 0
    special: Special | None = None
    battle: Troop | None = None
    horde: Troop | None = None
    faction: str | None = None

    @property
    def ship(self) -> bool:
        return self.carries > 0


class Clan(Struct, frozen=True, dict=True):
    """`kinds` are what it may muster, and `chits` the ids of those that it begins with."""

    name: str
    faction: Faction
    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1)]
    chits: tuple[str, ...] = ()
    special: Special | None = None
    warband: str | None = None
    """Its hero's, in Skirmish."""

    @cached_property
    def by_id(self) -> dict[str, Kind]:
        return {kind.id: kind for kind in self.kinds}

    @property
    def levy(self) -> Kind:
        """What the slain rise as."""
        return self.by_id.get("levy", self.kinds[0])


class Setup(Struct, frozen=True, dict=True):
    """`invader` takes the side after the last clan's. Its `chits` are the six faces of its muster roll."""

    id: str
    name: str
    briefing: str
    board: Board
    clans: Annotated[tuple[Clan, ...], Meta(min_length=2, max_length=MAX_CLANS)]
    invader: Clan
    rounds: Annotated[int, Meta(ge=1, le=100)] = SEASONS
    """Seasons."""
    koku: Koku = KOKU
    opening_koku: Koku = OPENING_KOKU
    rules: CampaignRules = CampaignRules()

    @cached_property
    def sides(self) -> tuple[Clan, ...]:
        return (*self.clans, self.invader) if self.rules.invasion else self.clans

    @property
    def strongholds_to_win(self) -> int:
        count = len(self.board.strongholds)
        return (2 * count // 3 if len(self.clans) == 2 else count // 2) + 1
