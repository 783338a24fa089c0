"""A duellist's weapons and the school that each is used in. The rarer are the miniatures' own, enlarged."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.art.duellists import arms, stances
from game.art.duellists.stances import Pose, Stance
from game.art.figures import armoury
from game.art.figures.look import Look, Painter
from game.art.sculpt import Model

MINIATURE_SCALE = 50
"""A duellist's units to a miniature's inch, for what he holds."""


class Weapon(NamedTuple):
    paint: Painter
    guards: Mapping[Pose, Stance]
    pole: bool = False
    scabbard: bool = False
    sheathed: bool = False
    """Whether it stays in its scabbard until the stroke."""
    conjured: bool = False
    """Whether it is gone when its owner bows or falls."""
    second: Painter | None = None
    """Its partner, in the other hand."""


def _plain(painter: Callable[[Model], None]) -> Painter:
    return lambda model, look: painter(model)


def _enlarged(word: str, model: Model, look: Look) -> None:
    with model.at(scale=MINIATURE_SCALE):
        armoury.weapon_for(word, mounted=False).paint(model, look)


SWORD = Weapon(_plain(arms.sword), stances.FENCING, scabbard=True)
IAI_SWORD = SWORD._replace(guards=stances.STANCES, sheathed=True)
SHORT_SWORD = Weapon(_plain(arms.short_sword), stances.LURKING)
CLUB = Weapon(_plain(arms.club), stances.STANCES)
BRUTES_CLUB = CLUB._replace(guards=stances.BRAWLING)
GLAIVE = Weapon(_plain(arms.glaive), stances.STANCES, pole=True)
SPEAR = Weapon(_plain(arms.spear), stances.THRUSTING, pole=True)
STAFF = Weapon(_plain(arms.staff), stances.STANCES, pole=True)
QUARTERSTAFF = Weapon(_plain(arms.quarterstaff), stances.TEMPLE, pole=True)
ORB = Weapon(_plain(arms.blood_orb), stances.CASTING, conjured=True)
CLAWS = Weapon(_plain(arms.talons), stances.BRAWLING, conjured=True, second=_plain(arms.talons))
TWIN_SWORDS = SWORD._replace(guards=stances.TWO_HEAVENS, second=_plain(arms.short_sword))

_OWN = {
    "katana": SWORD,
    "no-dachi": Weapon(_plain(arms.great_sword), stances.FENCING),
    "twin-swords": TWIN_SWORDS,
    "knife": SHORT_SWORD,
    "yari": SPEAR,
    "naginata": GLAIVE,
    "tetsubo": CLUB,
    "quarterstaff": QUARTERSTAFF,
    "fists": Weapon(_plain(arms.bindings), stances.TEMPLE, conjured=True, second=_plain(arms.bindings)),
    "claws": CLAWS,
    "staff": STAFF,
    "orb": ORB,
}
_POLES = "pike", "trident", "scythe"
_FANS = "fan", "war-fan"


def weapon_for(word: str) -> Weapon:
    if word in _OWN:
        return _OWN[word]
    guards = stances.THRUSTING if word in _POLES else stances.CASTING if word in _FANS else stances.FENCING
    return Weapon(partial(_enlarged, word), guards, pole=word in _POLES)
