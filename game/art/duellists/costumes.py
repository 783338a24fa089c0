"""What each kind of duellist wears and wields, and how it stands."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from game.art.duellists import arms, faces, headgear, monsters, stances, trappings
from game.art.duellists.stances import Pose, Stance
from game.art.figures import goblins, undead
from game.art.figures.retainers import BLACK_IRON
from game.art.figures.temple import SAFFRON
from game.art.figures.torsos import HOMESPUN, RUSHES
from game.art.palette import PAPER
from game.art.sculpt import Model
from game.rules.factions import Faction

Trapping = Callable[[Model, Faction, float], None]


class Costume(NamedTuple):
    head: Callable[[Model, Faction, float, bool], None]
    weapon: Callable[[Model], None]
    dress: Literal["armour", "robes", "wraps", "hide"]
    guards: Mapping[Pose, Stance] = stances.STANCES
    girth: float = 1.0
    stature: float = 1.0
    head_size: float = 0.98
    sleeve_drop: float = 13
    cloaked: bool = False
    winged: bool = False
    behind: tuple[Trapping, ...] = ()
    over: Trapping | None = None
    skin: str = faces.COMPLEXION
    cloth: str | None = None
    """This and the next two are colours, given where they are not the faction's."""
    sleeves: str | None = None
    trousers: str | None = None
    bare_arms: bool = False


_SAMURAI = Costume(headgear.samurai, arms.drawn_sword, "armour", stances.FENCING, behind=(trappings.banner,))
_ASHIGARU = Costume(headgear.footman, arms.spear, "wraps", stances.THRUSTING, girth=0.92)
_SOHEI = Costume(headgear.cowled, arms.glaive, "robes", sleeve_drop=18)

COSTUMES = {
    "duelist": Costume(faces.swordsman, arms.sword, "robes", winged=True),
    "general": Costume(faces.commander, arms.sword, "armour", cloaked=True),
    "champion": Costume(faces.bruiser, arms.club, "armour", girth=1.25),
    "naginata-hero": Costume(faces.heroine, arms.glaive, "armour", girth=0.86),
    "shugenja": Costume(faces.priest, arms.staff, "robes", sleeve_drop=24, sleeves=PAPER),
    "samurai": _SAMURAI,
    "cavalry": _SAMURAI._replace(weapon=arms.spear, guards=stances.THRUSTING),
    "young-samurai": _SAMURAI._replace(head=headgear.youth, behind=(), girth=0.84, stature=0.96),
    "gunso": _SAMURAI._replace(head=headgear.sergeant, behind=(trappings.twin_flags,), girth=1.06),
    "veteran": _SAMURAI._replace(
        head=headgear.veteran, behind=(trappings.torn_cape,), girth=1.2, cloth=BLACK_IRON
    ),
    "yojimbo": Costume(headgear.bodyguard, arms.sword, "robes", over=trappings.great_wing, sleeves=PAPER),
    "ronin": Costume(headgear.wanderer, arms.sword, "robes", sleeves=HOMESPUN, trousers="#4a4a52"),
    "ashigaru": _ASHIGARU,
    "signaler": _SAMURAI._replace(head=headgear.signaler, dress="wraps", girth=0.92),
    "scout": Costume(
        headgear.scout, arms.short_sword, "wraps", stances.LURKING, cloth=RUSHES, over=trappings.straw_cape
    ),
    "sohei": _SOHEI,
    "ninja": Costume(
        headgear.shinobi,
        arms.short_sword,
        "wraps",
        stances.LURKING,
        girth=0.86,
        cloth=headgear.SHINOBI_BLACK,
        trousers=headgear.SHINOBI_BLACK,
    ),
    "monk": Costume(
        headgear.monk,
        arms.quarterstaff,
        "wraps",
        stances.TEMPLE,
        over=trappings.kesa,
        cloth=faces.COMPLEXION,
        trousers=SAFFRON,
        bare_arms=True,
    ),
    "sorcerer": Costume(
        monsters.sorcerer,
        arms.blood_orb,
        "robes",
        stances.CASTING,
        head_size=1.1,
        sleeve_drop=26,
        behind=(trappings.torn_cape,),
        over=trappings.skull_beads,
        skin=undead.PALLOR,
        cloth=undead.BLOOD,
    ),
    "goblin-chief": Costume(
        monsters.goblin_chief,
        arms.club,
        "hide",
        stances.BRAWLING,
        stature=0.74,
        head_size=1.6,
        over=trappings.rag_kilt,
        skin=goblins.HIDE,
        cloth=goblins.HIDE,
        bare_arms=True,
    ),
    "oni": Costume(
        monsters.oni,
        arms.club,
        "hide",
        stances.BRAWLING,
        girth=1.6,
        stature=1.14,
        head_size=1.3,
        over=trappings.tiger_skin,
        skin=monsters.ONI_RED,
        cloth=monsters.ONI_RED,
        bare_arms=True,
    ),
}
_ARCHERS = {"ashigaru-archer": "ashigaru+bow", "sohei-archer": "sohei+bow", "samurai-archer": "samurai+bow"}
_WEAPONS = {
    "yari": (arms.spear, stances.THRUSTING),
    "naginata": (arms.glaive, stances.STANCES),
    "no-dachi": (arms.great_sword, stances.FENCING),
}


def costume_for(name: str) -> Costume:
    """An archer slings his bow, and fights a duel with the sword."""
    kind, _, arm = _ARCHERS.get(name, name).partition("+")
    costume = COSTUMES.get(kind.removesuffix("-archer") if kind in _ARCHERS else kind, COSTUMES["duelist"])
    if arm in _WEAPONS:
        weapon, guards = _WEAPONS[arm]
        return costume._replace(weapon=weapon, guards=guards)
    if arm in ("katana", "bow") and costume.weapon not in (arms.sword, arms.short_sword):
        costume = costume._replace(weapon=arms.drawn_sword, guards=stances.FENCING)
    return costume._replace(behind=(*costume.behind, trappings.slung_bow)) if arm == "bow" else costume
