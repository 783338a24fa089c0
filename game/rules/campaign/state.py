"""A war as it stands."""

import copy
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome
from game.rules.campaign.board import Board, Index, Province
from game.rules.campaign.icons import Icon
from game.rules.campaign.setup import Kind, Koku, Setup

STACK = 4
Phase = Literal["opening", "dawn", "muster", "march", "field"]
"""At `dawn` a turn has yet to begin. Nobody is asked anything then."""
TableRules = Literal["battle", "horde", "skirmish"]


class Chit(Struct, frozen=True, omit_defaults=True):
    """One that is `aboard` a junk is in that junk's province."""

    id: Index
    side: Index
    kind: str
    province: Index
    veteran: bool = False
    aboard: Index | None = None
    moves: Index = 0
    ready: bool = False
    """It may still attack this turn."""
    attacked: Index | None = None
    """The province that it has attacked this turn."""
    chevron_in: Index | None = None
    """The season in which it has been granted a chevron."""
    stunned: bool = False


class Field(Struct, frozen=True):
    """A fight for a province that is being settled on the table, at the wish of the side `taker`."""

    province: Index
    rules: TableRules
    taker: Index
    attackers: tuple[Index, ...]
    defenders: tuple[Index, ...]


class War(Struct):
    """`round` is the season. `koku`, `out` and `fields_taken` go by side, and `owners` by province."""

    setup: Setup
    owners: list[Index | None]
    koku: list[Koku]
    out: list[bool]
    fields_taken: list[Index]
    chits: dict[int, Chit] = {}
    next_id: Index = 0
    round: int = 0
    phase: Phase = "dawn"
    waiting: tuple[Index, ...] = ()
    """The side on turn, and then those still to play this season."""
    mustered: tuple[Index, ...] = ()
    """This turn: a stronghold, once for each chit mustered or promoted in it."""
    breached: tuple[Index, ...] = ()
    contested: tuple[Index, ...] = ()
    """This turn: provinces whose defender has had the chance to take the field."""
    field: Field | None = None
    outcome: Outcome | None = None

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.owners, twin.koku, twin.out = self.owners.copy(), self.koku.copy(), self.out.copy()
        twin.fields_taken, twin.chits = self.fields_taken.copy(), self.chits.copy()
        return twin

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def turn(self) -> int:
        return self.waiting[0]

    def invades(self, side: int) -> bool:
        return side == len(self.setup.clans)

    def province(self, id: int) -> Province:
        if not 0 <= id < len(self.owners):
            raise Refusal("There is no such province.")
        return self.board.provinces[id]

    def kind(self, chit: Chit) -> Kind:
        return self.setup.sides[chit.side].by_id[chit.kind]

    def icons(self, chit: Chit) -> tuple[Icon, ...]:
        """Those printed on the side that is up, and any chevron that it has been granted."""
        printed = self.kind(chit).veteran if chit.veteran else self.kind(chit).green
        granted = chit.chevron_in == self.round and Icon.CHEVRON not in printed
        return (*printed, Icon.CHEVRON) if granted else printed

    def stack(self, province: int) -> list[Chit]:
        """Cargo is not part of it."""
        return [chit for chit in self.chits.values() if chit.province == province and chit.aboard is None]

    def cargo(self, junk: int) -> list[Chit]:
        return [chit for chit in self.chits.values() if chit.aboard == junk]

    def army(self, side: int) -> list[Chit]:
        return [chit for chit in self.chits.values() if chit.side == side]

    def occupier(self, province: int) -> int | None:
        return next((chit.side for chit in self.chits.values() if chit.province == province), None)

    def room(self, province: int, side: int) -> int:
        stack = self.stack(province)
        return 0 if stack and stack[0].side != side else STACK - len(stack)

    def holdings(self, side: int) -> list[int]:
        return [id for id, owner in enumerate(self.owners) if owner == side]

    def strongholds(self, side: int) -> list[int]:
        return [id for id in self.board.strongholds if self.owners[id] == side]

    def income(self, side: int) -> int:
        return sum(self.board.provinces[id].income for id in self.holdings(side))

    def own(self, ids: tuple[int, ...]) -> list[Chit]:
        """The chits that an order names, which must be the side on turn's."""
        if not ids or len(set(ids)) < len(ids):
            raise Refusal("Choose one or more chits, each once.")
        if any(id not in self.chits or self.chits[id].side != self.turn for id in ids):
            raise Refusal("That is not one of your chits.")
        return [self.chits[id] for id in ids]

    def add(self, side: int, kind: Kind, province: int) -> Chit:
        chit = self.chits[self.next_id] = Chit(self.next_id, side, kind.id, province)
        self.next_id += 1
        return chit

    def change(self, id: int, **changes: Any) -> Chit:
        chit = self.chits[id] = replace(self.chits[id], **changes)
        return chit
