"""The icons on chits and dice, and what one face of a die means."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple


class Icon(StrEnum):
    MACE = "mace"
    AXE = "axe"
    BOW = "bow"
    SWORDS = "swords"
    CHEVRON = "chevron"
    SKULL = "skull"
    HELMET = "helmet"
    SHIELD = "shield"
    TERRAIN = "terrain"
    WARD = "ward"
    STAR = "star"
    SPECIAL = "special"


Icons = frozenset[Icon]
Die = Literal["field", "naval", "magic", "siege"]
WEAPONS = Icon.MACE, Icon.AXE, Icon.BOW, Icon.SWORDS
PRINTED = *WEAPONS, Icon.CHEVRON, Icon.SKULL, Icon.HELMET, Icon.SHIELD
"""Those that a chit may show."""
OFFENCE = *WEAPONS, Icon.CHEVRON
DEFENCE = Icon.HELMET, Icon.SHIELD, Icon.TERRAIN, Icon.WARD, Icon.SKULL


class Face(NamedTuple):
    """It hits for any of `strikes`, unless the defender has `unless`."""

    strikes: tuple[Icon, ...] = ()
    unless: Icon | None = None
    skull: bool = False


_PERIL, _BLANK, _SPECIAL = Face((Icon.CHEVRON,), skull=True), Face(), Face((Icon.SPECIAL,))
_STAR, _STAR_IN_THE_OPEN = Face((Icon.STAR,)), Face((Icon.STAR,), Icon.TERRAIN)
DICE: Mapping[Die, tuple[Face, ...]] = {
    "field": (
        _PERIL,
        Face((Icon.BOW, Icon.SWORDS)),
        Face((Icon.BOW, Icon.AXE, Icon.SWORDS), Icon.SHIELD),
        Face((Icon.MACE, Icon.AXE, Icon.SWORDS), Icon.HELMET),
        _STAR_IN_THE_OPEN,
        _SPECIAL,
    ),
    "naval": (
        _PERIL,
        Face((Icon.BOW,)),
        Face((Icon.BOW, Icon.SWORDS), Icon.SHIELD),
        Face((Icon.BOW, Icon.MACE), Icon.HELMET),
        _STAR_IN_THE_OPEN,
        _SPECIAL,
    ),
    "magic": (_PERIL, _BLANK, _STAR, _STAR_IN_THE_OPEN, _SPECIAL, _SPECIAL),
    "siege": (_PERIL, _BLANK, Face((Icon.STAR,), Icon.SHIELD), _STAR, _STAR, _SPECIAL),
}


class Verdict(NamedTuple):
    """`by` is the icon that would hit, and `stopped_by` the one that saves the defender from it."""

    by: Icon | None
    stopped_by: Icon | None
    backfires: bool
    """The attacker takes a hit."""

    @property
    def hit(self) -> bool:
        return self.by is not None and self.stopped_by is None

    @property
    def special(self) -> bool:
        return self.hit and self.by is Icon.SPECIAL


def _verdict(die: Die, face: Face, offence: Icons, defence: Icons) -> Verdict:
    by = next((icon for icon in face.strikes if icon in offence or icon in (Icon.STAR, Icon.SPECIAL)), None)
    saves = Icon.WARD if by is Icon.SPECIAL and die != "siege" else face.unless
    backfires = face.skull and Icon.SKULL in defence and Icon.BOW not in offence
    return Verdict(by, saves if by and saves in defence else None, backfires)


def verdicts(die: Die, offence: Icons, defence: Icons) -> tuple[Verdict, ...]:
    """For the faces from 1 to 6."""
    return tuple(_verdict(die, face, offence, defence) for face in DICE[die])
