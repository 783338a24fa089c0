"""What each kind of figure wears and carries. Each has one exaggerated shape that names it at a glance."""

from typing import NamedTuple

from game.art.figures import goblins, heads, retainers, sidearms, temple, torsos, undead, weapons
from game.art.figures.look import Look, Painter
from game.art.figures.weapons import Weapon
from game.art.palette import BONE, CHARCOAL, GOBLIN_HIDE, NIGHT, ORC_HIDE, PALLOR, PAPER, SKIN


class Kit(NamedTuple):
    head: Painter
    torso: Painter
    weapon: Weapon
    cloak: Painter | None = None
    """Hangs below the shoulders."""
    pack: Painter | None = None
    """Rides above them."""
    quiver: Painter | None = None
    sleeves: str | None = None
    """Their colour, if it is not the faction's."""
    skin: str = SKIN
    scale: float = 1.0
    coat: str | None = None
    """The colour of the back that shows when it bows or falls, if it is not the faction's."""
    remains: Painter | None = None
    """What is left when it falls, if that is not a body."""
    off_hand: Painter | None = None
    shows_weapon: bool = False
    """Whether it keeps its weapon in flight and lays it down at full size, as one who fights alone must."""

    def sleeve_colour(self, look: Look) -> str:
        return self.sleeves or look.faction.armour


def _individual(head: Painter, torso: Painter, weapon: Weapon) -> Kit:
    return Kit(head, torso, weapon, scale=0.92, shows_weapon=True)


_SOHEI = _individual(temple.great_cowl, temple.cassock, weapons.NAGINATA)
_GOBLIN = Kit(
    goblins.head, goblins.rags, weapons.CLEAVER, sleeves=goblins.DARK_HIDE, skin=GOBLIN_HIDE, scale=0.9
)

KITS = {
    "ashigaru": Kit(heads.jingasa, torsos.tunic, weapons.YARI),
    "ashigaru-archer": Kit(heads.small_jingasa, torsos.tunic, weapons.BOW, quiver=torsos.quiver, scale=0.9),
    "samurai-archer": Kit(heads.plain_kabuto, torsos.armour, weapons.BOW, quiver=torsos.quiver, scale=0.92),
    "samurai": Kit(heads.kabuto, torsos.armour, weapons.KATANA, pack=torsos.sashimono, scale=0.92),
    "cavalry": Kit(heads.kabuto, torsos.armour, weapons.LANCE, pack=torsos.sashimono),
    "ronin": Kit(heads.wanderers_hat, torsos.kimono, weapons.KATANA, sleeves=torsos.HOMESPUN, scale=0.92),
    "scout": Kit(heads.hood, torsos.straw_cape, weapons.KNIFE, sleeves=torsos.RUSHES, scale=0.95),
    "goblin": _GOBLIN,
    "berserker": Kit(heads.wild_hair, torsos.bare_back, weapons.TETSUBO, sleeves=SKIN, scale=0.92),
    "naginata": Kit(heads.cowl, torsos.armour, weapons.NAGINATA, scale=0.92),
    "general": Kit(heads.generals_kabuto, torsos.gilt_armour, weapons.WAR_FAN, torsos.cloak, scale=0.88),
    "duelist": Kit(heads.white_queue, torsos.kataginu, weapons.DRAWN_KATANA, sleeves=PAPER, scale=0.88),
    "champion": Kit(heads.maned_kabuto, torsos.great_armour, weapons.TETSUBO, scale=0.86),
    "naginata-hero": Kit(
        heads.long_hair, torsos.gilt_armour, weapons.NAGINATA, torsos.pleated_skirt, scale=0.88
    ),
    "shugenja": Kit(heads.eboshi, torsos.robe, weapons.STAFF, sleeves=PAPER, scale=0.84),
    "guard": Kit(heads.gilt_kabuto, torsos.golden_armour, weapons.NAGINATA, pack=torsos.horo, scale=0.92),
    "goblin-archer": _GOBLIN._replace(head=goblins.hooded_head, weapon=weapons.BONE_BOW, scale=0.86),
    "goblin-chief": _GOBLIN._replace(head=goblins.chiefs_head, weapon=weapons.TETSUBO, scale=1.0),
    "orc-ninja": Kit(
        heads.masked_orc,
        torsos.wraps,
        weapons.TWIN_BLADES,
        sleeves=ORC_HIDE,
        skin=ORC_HIDE,
        coat=NIGHT,
        scale=0.95,
    ),
    "zombie": Kit(
        undead.lolling_head,
        undead.shroud,
        weapons.CLAWS,
        sleeves=PALLOR,
        skin=PALLOR,
        coat=undead.SHROUD,
        scale=0.95,
    ),
    "skeleton": Kit(
        undead.skull,
        undead.ribs,
        weapons.YARI,
        sleeves=BONE,
        skin=BONE,
        remains=undead.scattered_bones,
        scale=0.92,
    ),
    "bone-guard": Kit(
        undead.antlered_skull,
        undead.black_armour,
        weapons.GRAVE_BLADE,
        sleeves=NIGHT,
        skin=BONE,
        coat=NIGHT,
        scale=0.95,
    ),
    "sorcerer": Kit(
        undead.masked_cowl,
        undead.ragged_robe,
        weapons.BLOOD_ORB,
        sleeves=undead.BLOOD,
        skin=PALLOR,
        coat=undead.BLOOD,
        scale=0.82,
    ),
    "sohei": _SOHEI,
    "sohei-archer": _SOHEI._replace(weapon=weapons.LONGBOW, quiver=torsos.hip_quiver),
    "young-samurai": _individual(retainers.headband, retainers.light_armour, weapons.LONG_KATANA),
    "veteran": _individual(retainers.crescent_kabuto, retainers.scarred_armour, weapons.LONG_KATANA)._replace(
        sleeves=retainers.BLACK_IRON, coat=retainers.BLACK_IRON
    ),
    "gunso": _individual(retainers.sun_kabuto, torsos.gilt_armour, weapons.LONG_KATANA)._replace(
        pack=retainers.twin_flags, off_hand=sidearms.baton
    ),
    "monk": _individual(temple.shaven_head, temple.kesa, sidearms.QUARTERSTAFF)._replace(
        sleeves=SKIN, coat=temple.SAFFRON
    ),
    "signaler": _individual(retainers.lacquered_hat, torsos.tunic, sidearms.CONCH)._replace(
        pack=retainers.tall_flag
    ),
    "ninja": _individual(retainers.black_hood, retainers.crouch, sidearms.NINJATO)._replace(
        sleeves=CHARCOAL, coat="#0a090d", off_hand=sidearms.shuriken
    ),
    "yojimbo": _individual(retainers.topknot, retainers.great_wings, sidearms.HALF_DRAWN),
}
WOLF_RIDER = _GOBLIN._replace(weapon=weapons.CLEAVER)
