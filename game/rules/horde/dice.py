"""Horde's dice: pools that hit at or under a skill, the exchange, and the activation die."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.requests import Faces, Roll, Stakes, throw

WILD = 0
ACTIVATION_DIE = 1, 2, 2, 3, WILD, WILD
"""What is written on the faces that an ordinary die numbers 1 to 6."""
Kind = Literal["melee", "defence", "shoot", "cast", "throw", "survival"]
Result = Literal["nothing", "counter", "doubled", "draw", "difference", "held"]


class Modifier(Struct, frozen=True):
    """Some of a pool's dice: what gives them, and the rule that says so."""

    name: str
    dice: int
    rule: str


class Pool(Struct, frozen=True):
    """The dice that a mob is about to roll. Previews and real rolls are both made from one of these."""

    kind: Kind
    side: int
    unit: int
    skill: int
    sides: int
    modifiers: tuple[Modifier, ...]

    @property
    def rolled(self) -> int:
        return sum(modifier.dice for modifier in self.modifiers)

    @property
    def chance(self) -> float:
        """Of each die hitting."""
        return min(1.0, self.skill / self.sides)

    def __str__(self) -> str:
        return f"{self.rolled} {'die' if self.rolled == 1 else 'dice'} at {self.skill} or under"


class Dice(Struct, frozen=True):
    pool: Pool
    faces: Faces

    @property
    def hits(self) -> int:
        return sum(face <= self.pool.skill for face in self.faces)


async def roll(pool: Pool, target: int | None = None, against: Dice | None = None) -> Dice:
    """All but the pool is for the roll's stakes."""
    stakes = Stakes(pool.unit, target, record=pool, against=against)
    return Dice(pool, await throw(Roll(pool.side, pool.kind, pool.rolled, pool.sides, stakes)))


class Toll(NamedTuple):
    """A row of the exchange table, and what it costs the defender and the attacker."""

    result: Result
    defender: int = 0
    attacker: int = 0


def compare(attack: int, defence: int) -> Toll:
    """The exchange table, from each side's hits."""
    if not attack:
        return Toll("counter" if defence else "nothing")
    if not defence:
        return Toll("doubled", 2 * attack)
    if attack == defence:
        return Toll("draw", 1, 1)
    return Toll("difference", attack - defence) if attack > defence else Toll("held")


def compare_riposte(attack: int, defence: int) -> Toll:
    """Against a mob that counter-attacks whenever it is not beaten."""
    return Toll("counter") if defence >= max(1, attack) else compare(attack, defence)


def compare_shot(attack: int, defence: int) -> Toll:
    """In shooting, only twice the hits and the difference have any effect."""
    toll = compare(attack, defence)
    return toll if toll.result in ("doubled", "difference") else Toll("held" if attack else "nothing")


def slaughter_margin(own: int, other: int) -> int:
    """One die for outnumbering, two for double, three for triple, and so on."""
    return own // other if own > other else 0
