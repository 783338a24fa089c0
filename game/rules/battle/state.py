"""A position in Battle, as small plain data."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome
from game.rules.battle.profiles import Mist, Profile, Spell
from game.rules.battle.setup import BattleRules, Muster, Setup
from game.rules.battle.vocabulary import Surefooted, W
from game.rules.giants import Corpse, rough_ground
from game.rules.goals import Side
from game.rules.table_state import Count, TableState
from game.table.formations import Block, Formation, Loose, Pose
from game.table.ground import Ground
from game.table.shapes import circle
from game.table.table import Piece, Table
from game.table.terrain import XY

Phase = Literal["deployment", "air", "water", "fire", "void", "reserve"]
PHASES: tuple[Phase, ...] = ("air", "water", "fire", "void", "reserve")
Status = Literal["waiting", "fielded", "leading", "lost", "broke through"]
ATTACKER: Side = 0
DEFENDER: Side = 1
_Honour = Annotated[int, Meta(ge=0, le=110)]
"""The best stat, and a duel won in every round of the longest game."""


class Unit(Struct, frozen=True, omit_defaults=True):
    """Followers, or a personality. One that is leading has no formation: it stands in its host's."""

    id: Count
    side: Side
    models: Count
    honour: _Honour
    status: Status = "waiting"
    formation: Formation | None = None
    wounds: Count = 0
    leader: Count | None = None
    host: Count | None = None
    downed: tuple[Count, ...] = ()
    """Places in the formation whose models lie under the dust."""
    bowed: bool = False
    charged: bool = False
    winded: bool = False
    """It failed a charge or rallied this round."""
    reserve_spent: bool = False
    loosed: bool = False
    """It has shot or cast in this phase, which for the unhurried is not the same as being bowed."""
    fleeing: bool = False
    wavering: bool = False
    """It failed its Honour test, and will run at the end of Void unless its personality wins a duel."""
    challenged: bool = False
    """It has made or answered a challenge this round."""
    shamed: bool = False
    ran_off: bool = False
    """It is lost because it fled from the table, which a Campaign tells from being destroyed."""
    carrying: Count | None = None
    """The unit from which a giant took the body that it holds."""

    @property
    def shattered(self) -> bool:
        return bool(self.downed)


class Enchantment(Struct, frozen=True, omit_defaults=True):
    """A spell that lasts to the end of round `until`, on a unit or at a point."""

    spell: str
    side: Side
    until: int
    target: Count | None = None
    point: XY | None = None


class Battle(TableState[Unit, Formation], Struct, dict=True):
    setup: Setup
    units: list[Unit]
    round: int = 0
    phase: Phase = "deployment"
    turn: Side = DEFENDER
    passes: int = 0
    score: tuple[int, int] = (0, 0)
    enchantments: tuple[Enchantment, ...] = ()
    outcome: Outcome | None = None
    corpses: tuple[Corpse, ...] = ()

    @property
    def rules(self) -> BattleRules:
        return self.setup.rules

    @property
    def ground(self) -> Ground:
        return self.setup.ground

    def set_table(self) -> Table:
        pieces = (self._piece(unit, unit.formation) for unit in self.units if unit.formation)
        clouds = tuple(
            circle(complex(*enchantment.point), effect.diameter / 2)
            for enchantment in self.enchantments
            for effect in self.spell(enchantment.spell).effects
            if enchantment.point and isinstance(effect, Mist)
        )
        return Table(self.ground, pieces, clouds, rough_ground(self.corpses))

    def _piece(self, unit: Unit, formation: Formation) -> Piece:
        muster = self.setup.musters[unit.id]
        profile, sure = muster.profile, any(self.words(unit.id, Surefooted))
        return Piece(
            unit.id, unit.side, muster.name, formation, not profile.loose, profile.giant, surefooted=sure
        )

    def piece(self, id: int, formation: Formation | None = None) -> Piece:
        """A unit as the table sees it (for a leader, its host), or as it would in another formation."""
        return self._piece(self.units[id], formation) if formation else self.table.pieces[self.body(id).id]

    def change(self, id: int, **changes: Any) -> None:
        self.units[id] = replace(self.units[id], **changes)
        if "formation" in changes or "shamed" in changes:
            self.forget_table()

    def enchant(self, enchantments: tuple[Enchantment, ...]) -> None:
        self.enchantments = enchantments
        self.forget_table()

    def muster(self, id: int) -> Muster:
        return self.setup.musters[id]

    def profile(self, id: int) -> Profile:
        return self.setup.musters[id].profile

    def name(self, id: int) -> str:
        return self.setup.musters[id].name

    def spell(self, id: str) -> Spell:
        return next(spell for muster in self.setup.musters for spell in muster.spells if spell.id == id)

    def body(self, id: int) -> Unit:
        """The unit that a leader stands in, or else the unit itself."""
        unit = self.units[id]
        return unit if unit.host is None else self.units[unit.host]

    def members(self, id: int) -> tuple[int, ...]:
        """A unit and its leader."""
        leader = self.units[id].leader
        return (id,) if leader is None else (id, leader)

    def words(self, id: int, kind: type[W]) -> list[tuple[str, W]]:
        """Its effects of one kind, with their traits' names. A leader lends its own, unless shamed."""
        words, leader = self.setup.words[id], self.units[id].leader
        if leader is not None and not self.units[leader].shamed:
            words += tuple(lent for lent in self.setup.words[leader] if lent not in words)
        return [(name, word) for name, word in words if isinstance(word, kind)] if words else []

    def formation(self, id: int) -> Formation:
        formation = self.body(id).formation
        if formation is None:
            raise Refusal(f"{self.name(id)} is not on the table.")
        return formation

    def present(self, id: int) -> bool:
        return self.units[id].status in ("fielded", "leading")

    def in_melee(self, id: int) -> bool:
        return bool(self.table.touching(self.body(id).id))

    def water(self, id: int) -> int:
        """A unit and its leader move at the lower Water."""
        return min(self.profile(member).pace for member in self.members(id))

    def strength(self, id: int) -> tuple[int, int]:
        """What is left and what there was: a personality's wounds, or followers' models."""
        unit, muster = self.units[id], self.muster(id)
        if muster.profile.personality:
            return (muster.profile.earth - unit.wounds) * unit.models, muster.profile.earth
        return unit.models, muster.models

    def leader_place(self, id: int) -> int | None:
        """Which model of a unit's formation is its leader: mid-front, or last of all when shamed."""
        unit = self.units[id]
        if unit.leader is None or unit.formation is None:
            return None
        if not isinstance(unit.formation, Block):
            return 0
        return unit.formation.count - 1 if self.units[unit.leader].shamed else unit.formation.files // 2

    def spot(self, id: int) -> complex:
        """Where a leader stands, or the middle of any other piece."""
        body, formation = self.body(id), self.formation(id)
        place = self.leader_place(body.id)
        return formation.bounds.centre if body.id == id or place is None else formation.places[place]


def base_radius(profile: Profile) -> float:
    if profile.giant:
        return 2.0 if profile.large else 1.5
    return 1.0 if profile.large else 0.75 if profile.mounted else 0.5


def drawn_up(muster: Muster, pose: Pose, files: int) -> Formation:
    """A ranked unit at full strength; or a loose one's leader, whose followers have yet to gather."""
    profile = muster.profile
    if not profile.ranked:
        return Loose.of([pose.point], pose.facing, base_radius(profile))
    width, depth = (2.0, 2.0) if profile.large else (1.0, 2.0 if profile.mounted else 1.0)
    return Block(Pose.of(pose.point, pose.facing), min(files, muster.models), muster.models, width, depth)
