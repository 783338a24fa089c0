"""What each kind of figure wears and carries. Each has one exaggerated shape that names it at a glance."""

from typing import NamedTuple

from game.art.figures import goblins, heads, torsos, undead, weapons
from game.art.figures.look import Look, Painter
from game.art.figures.weapons import Weapon
from game.art.palette import BONE, NIGHT, PAPER, SKIN


class Kit(NamedTuple):
    head: Painter
    torso: Painter
    weapon: Weapon
    cloak: Painter | None = None
    """Hangs below the shoulders."""
    pack: Painter | None = None
    """Rides above them."""
    sleeves: str | None = None
    """Their colour, if it is not the faction's."""
    skin: str = SKIN
    scale: float = 1.0
    coat: str | None = None
    """The colour of the back that shows when it bows or falls, if it is not the faction's."""
    remains: Painter | None = None
    """What is left when it falls, if that is not a body."""
    aura: str | None = None

    def sleeve_colour(self, look: Look) -> str:
        return self.sleeves or look.faction.armour


_GOBLIN = Kit(
    goblins.head, goblins.rags, weapons.CLEAVER, sleeves=goblins.DARK_HIDE, skin=goblins.HIDE, scale=0.9
)

KITS = {
    "ashigaru": Kit(heads.jingasa, torsos.tunic, weapons.YARI),
    "ashigaru-archer": Kit(heads.small_jingasa, torsos.tunic, weapons.BOW, pack=torsos.quiver, scale=0.9),
    "samurai-archer": Kit(heads.plain_kabuto, torsos.armour, weapons.BOW, pack=torsos.quiver, scale=0.92),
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
        sleeves=heads.ORC_HIDE,
        skin=heads.ORC_HIDE,
        coat=NIGHT,
        scale=0.95,
    ),
    "zombie": Kit(
        undead.lolling_head,
        undead.shroud,
        weapons.CLAWS,
        sleeves=undead.PALLOR,
        skin=undead.PALLOR,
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
        skin=undead.PALLOR,
        coat=undead.BLOOD,
        aura="#ff2a6a",
        scale=0.9,
    ),
    "sohei": Kit(heads.cowl, torsos.robe, weapons.NAGINATA),
    "sohei-archer": Kit(heads.cowl, torsos.robe, weapons.BOW),
    "young-samurai": Kit(heads.long_hair, torsos.tunic, weapons.KATANA),
    "veteran": Kit(heads.gilt_kabuto, torsos.great_armour, weapons.KATANA),
    "gunso": Kit(heads.kabuto, torsos.gilt_armour, weapons.WAR_FAN),
    "monk": Kit(heads.wild_hair, torsos.bare_back, weapons.STAFF),
    "signaler": Kit(heads.jingasa, torsos.tunic, weapons.STAFF, pack=torsos.sashimono),
    "ninja": Kit(heads.hood, torsos.wraps, weapons.KNIFE),
    "yojimbo": Kit(heads.long_hair, torsos.kataginu, weapons.KATANA),
}
WOLF_RIDER = _GOBLIN._replace(weapon=weapons.CLEAVER)

_ARMS = {
    "yari": weapons.YARI,
    "naginata": weapons.NAGINATA,
    "bow": weapons.BOW,
    "katana": weapons.KATANA,
    "no-dachi": weapons.KATANA,
}


def kit_for(name: str) -> Kit:
    kind, _, arm = name.partition("+")
    kit = KITS.get(kind, KITS["samurai"])
    return kit._replace(weapon=_ARMS.get(arm, kit.weapon))
