"""A position in Horde, as small plain data."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome
from game.rules.giants import Corpse, rough_ground
from game.rules.goals import Side
from game.rules.horde.profiles import Profile
from game.rules.horde.setup import HordeRules, Muster, Setup
from game.rules.table_state import Count, TableState
from game.table.formations import Loose
from game.table.ground import Ground
from game.table.table import Piece, Table

Status = Literal["waiting", "fielded", "lost", "broke through"]
BERTH = 0.75
"""Followers keep this far from an enemy that they are not fighting, so that no fight is imagined."""


class Mob(Struct, frozen=True, omit_defaults=True):
    """The first base of its formation is its leader's."""

    id: Count
    side: Side
    models: Count
    status: Status = "waiting"
    formation: Loose | None = None
    wounds: Count = 0
    fatigue: Count = 0
    marked: bool = False
    """It has a gem: it has been activated this round."""
    downed: tuple[Count, ...] = ()
    """Places in the formation whose models lie under the dust."""
    carrying: Count | None = None
    """The mob from which a giant took the body that it holds."""

    @property
    def shattered(self) -> bool:
        return bool(self.downed)


class Horde(TableState[Mob, Loose], Struct, dict=True):
    """Round 0 is deployment."""

    noun = "mob"
    setup: Setup
    units: list[Mob]
    round: int = 0
    turn: Side = 1
    activations: Count = 0
    """Left in this turn. With none, the side on turn has yet to roll."""
    die: Annotated[int, Meta(ge=1, le=6)] | None = None
    """What the activation die showed for this turn, if it was rolled."""
    finished: Side | None = None
    """The first side to have marked every mob this round."""
    fights: tuple[tuple[Count, Count], ...] = ()
    """The pairs of mobs that are in contact."""
    corpses: tuple[Corpse, ...] = ()
    score: tuple[int, int] = (0, 0)
    outcome: Outcome | None = None

    @property
    def rules(self) -> HordeRules:
        return self.setup.rules

    @property
    def ground(self) -> Ground:
        return self.setup.ground

    def set_table(self) -> Table:
        pieces = (self.piece(mob.id, mob.formation) for mob in self.fielded())
        return Table(self.ground, pieces, (), rough_ground(self.corpses))

    def piece(self, id: int, formation: Loose | None = None) -> Piece:
        """A mob as the table sees it, or as it would in another formation."""
        if formation is None:
            return self.table.pieces[id]
        muster = self.setup.musters[id]
        return Piece(id, self.units[id].side, muster.name, formation, giant=muster.profile.giant, berth=BERTH)

    def muster(self, id: int) -> Muster:
        return self.setup.musters[id]

    def profile(self, id: int) -> Profile:
        return self.setup.musters[id].profile

    def name(self, id: int) -> str:
        return self.setup.musters[id].name

    def leader(self, id: int) -> Loose:
        """The leader's base alone, from which all moving, range and sight is measured."""
        formation = self.formation(id)
        return replace(formation, spots=formation.spots[:1])

    def enemy(self, id: int, target: int) -> int:
        """The enemy that an order names."""
        if self.named(target).side == self.units[id].side:
            raise Refusal(f"{self.name(target)} is on your own side.")
        return target

    def unmarked(self, side: int) -> list[int]:
        return [mob.id for mob in self.fielded(side) if not mob.marked]

    def foes(self, id: int) -> list[int]:
        """Those with whom a mob is in contact."""
        return [b if a == id else a for a, b in self.fights if id in (a, b)]

    def in_melee(self, id: int) -> bool:
        return any(id in pair for pair in self.fights)

    def disengage(self, id: int) -> None:
        self.fights = tuple(pair for pair in self.fights if id not in pair)

    def strength(self, id: int) -> tuple[int, int]:
        """What is left and what there was: a giant's wounds, or a mob's models."""
        mob, muster = self.units[id], self.muster(id)
        if muster.profile.giant:
            return (muster.profile.wounds - mob.wounds) * mob.models, muster.profile.wounds
        return mob.models, muster.models

    def morale(self, side: int) -> int:
        return sum(self.profile(mob.id).morale for mob in self.fielded(side))
