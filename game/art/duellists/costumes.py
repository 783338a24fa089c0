"""What each kind of duellist wears and wields, and how it stands."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.art.duellists import armoury, capes, faces, hats, headgear, monsters, trappings
from game.art.duellists.armoury import Weapon
from game.art.figures import undead
from game.art.figures.look import Painter
from game.art.figures.retainers import BLACK_IRON
from game.art.figures.temple import SAFFRON
from game.art.figures.torsos import HOMESPUN, RUSHES
from game.art.palette import BONE, BRASS, COMPLEXION, GOBLIN_HIDE, NIGHT, ORC_HIDE, PALLOR, PAPER
from game.art.sculpt import Model
from game.rules.factions import Faction

Head = Callable[[Model, Faction, float, bool], None]
Trapping = Callable[[Model, Faction, float], None]


class Costume(NamedTuple):
    head: Head
    weapon: Weapon
    dress: Literal["armour", "robes", "wraps", "hide"]
    girth: float = 1.0
    stature: float = 1.0
    head_size: float = 0.98
    sleeve_drop: float = 13
    winged: bool = False
    cape: Trapping | None = None
    back: Trapping | None = None
    bow: Trapping | None = None
    over: Trapping | None = None
    off_hand: Painter | None = None
    skin: str = COMPLEXION
    cloth: str | None = None
    """This and the next two are colours, given where they are not the faction's."""
    sleeves: str | None = None
    trousers: str | None = None
    bare_arms: bool = False
    tattoo: str | None = None
    """The colour of the serpent that winds down each arm."""


def _brute(head: Head, hide: str, over: Trapping) -> Costume:
    return Costume(head, armoury.BRUTES_CLUB, "hide", over=over, skin=hide, cloth=hide, bare_arms=True)


def _archer(costume: Costume) -> Costume:
    return costume._replace(weapon=armoury.SWORD, bow=trappings.slung_bow, back=None)


def _giant(head: Head, hide: str, over: Trapping) -> Costume:
    return _brute(head, hide, over)._replace(girth=1.6, stature=1.14, head_size=1.3)


_SAMURAI = Costume(headgear.samurai, armoury.SWORD, "armour", back=trappings.banner)
_ASHIGARU = Costume(headgear.footman, armoury.SPEAR, "wraps", girth=0.92)
_SOHEI = Costume(headgear.cowled, armoury.GLAIVE, "robes", sleeve_drop=18)
_NINJA = Costume(
    headgear.shinobi,
    armoury.SHORT_SWORD,
    "wraps",
    girth=0.86,
    cloth=headgear.SHINOBI_BLACK,
    trousers=headgear.SHINOBI_BLACK,
)
_CHIEF = _brute(monsters.goblin_chief, GOBLIN_HIDE, trappings.rag_kilt)._replace(stature=0.74, head_size=1.6)
_GOBLIN = _CHIEF._replace(head=monsters.goblin, weapon=armoury.SHORT_SWORD, stature=0.68, girth=0.85)

COSTUMES = {
    "duelist": Costume(faces.swordsman, armoury.IAI_SWORD, "robes", winged=True),
    "general": Costume(faces.commander, armoury.IAI_SWORD, "armour", cape=capes.cloak),
    "champion": Costume(faces.bruiser, armoury.CLUB, "armour", girth=1.25),
    "naginata-hero": Costume(faces.heroine, armoury.GLAIVE, "armour", girth=0.86),
    "shugenja": Costume(hats.priest, armoury.STAFF, "robes", sleeve_drop=24, sleeves=PAPER),
    "samurai": _SAMURAI,
    "samurai-archer": _archer(_SAMURAI),
    "cavalry": _SAMURAI._replace(weapon=armoury.SPEAR),
    "naginata": _SAMURAI._replace(head=headgear.cowled, weapon=armoury.GLAIVE, back=None),
    "guard": _SAMURAI._replace(weapon=armoury.GLAIVE, back=trappings.horo, cloth=BRASS),
    "young-samurai": _SAMURAI._replace(head=headgear.youth, back=None, girth=0.84, stature=0.96),
    "gunso": _SAMURAI._replace(head=headgear.sergeant, back=trappings.twin_flags, girth=1.06),
    "veteran": _SAMURAI._replace(
        head=headgear.veteran, back=None, cape=trappings.torn_cape, girth=1.2, cloth=BLACK_IRON
    ),
    "yojimbo": Costume(
        headgear.bodyguard, armoury.IAI_SWORD, "robes", over=trappings.great_wing, sleeves=PAPER
    ),
    "ronin": Costume(headgear.wanderer, armoury.IAI_SWORD, "robes", sleeves=HOMESPUN, trousers="#4a4a52"),
    "berserker": Costume(
        hats.wild_haired, armoury.BRUTES_CLUB, "wraps", girth=1.15, cloth=COMPLEXION, bare_arms=True
    ),
    "ashigaru": _ASHIGARU,
    "ashigaru-archer": _archer(_ASHIGARU),
    "signaler": _SAMURAI._replace(
        head=headgear.signaler, dress="wraps", girth=0.92, back=trappings.tall_banner
    ),
    "scout": Costume(headgear.scout, armoury.SHORT_SWORD, "wraps", cloth=RUSHES, over=trappings.straw_cape),
    "sohei": _SOHEI,
    "sohei-archer": _archer(_SOHEI),
    "ninja": _NINJA,
    "orc-ninja": _NINJA._replace(head=monsters.orc, weapon=armoury.TWIN_SWORDS, skin=ORC_HIDE, girth=1.1),
    "monk": Costume(
        headgear.monk,
        armoury.QUARTERSTAFF,
        "wraps",
        over=trappings.kesa,
        cloth=COMPLEXION,
        trousers=SAFFRON,
        bare_arms=True,
    ),
    "sorcerer": Costume(
        monsters.sorcerer,
        armoury.ORB,
        "robes",
        head_size=1.1,
        sleeve_drop=26,
        cape=trappings.torn_cape,
        over=trappings.skull_beads,
        skin=PALLOR,
        cloth=undead.BLOOD,
    ),
    "zombie": Costume(
        monsters.corpse, armoury.CLAWS, "wraps", girth=0.86, skin=PALLOR, cloth=undead.SHROUD, bare_arms=True
    ),
    "skeleton": _brute(monsters.skull, BONE, capes.ribs)._replace(
        weapon=armoury.SPEAR, girth=0.5, cloth=NIGHT
    ),
    "bone-guard": Costume(
        monsters.antlered_skull, armoury.SWORD, "armour", cape=trappings.torn_cape, skin=BONE, cloth=NIGHT
    ),
    "goblin": _GOBLIN,
    "goblin-archer": _GOBLIN._replace(bow=trappings.slung_bow),
    "goblin-chief": _CHIEF,
    "wolf-rider": _GOBLIN._replace(cape=capes.pelt),
    "war-drum": _GOBLIN._replace(weapon=armoury.BRUTES_CLUB),
    "baggage": _ASHIGARU._replace(weapon=armoury.QUARTERSTAFF, cape=capes.straw),
    "ogre": _giant(monsters.ogre, monsters.OGRE_TAN, trappings.rag_kilt)._replace(girth=1.75, stature=1.08),
    "golem": _giant(monsters.golem, monsters.GRANITE, trappings.rag_kilt),
    "oni": _giant(monsters.oni, monsters.ONI_RED, trappings.tiger_skin),
    "titan": _giant(monsters.titan, monsters.TITAN_TEAL, trappings.tiger_skin)._replace(
        weapon=armoury.weapon_for("scimitar")
    ),
}
