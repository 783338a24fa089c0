"""What each kind of figure wears and carries. Each has one exaggerated shape that names it at a glance."""

from typing import NamedTuple

from game.art.figures import heads, torsos, weapons
from game.art.figures.look import Look, Painter
from game.art.figures.weapons import Weapon
from game.art.palette import PAPER, SKIN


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

    def sleeve_colour(self, look: Look) -> str:
        return self.sleeves or look.faction.armour


KITS = {
    "ashigaru": Kit(heads.jingasa, torsos.tunic, weapons.YARI),
    "ashigaru-archer": Kit(heads.small_jingasa, torsos.tunic, weapons.BOW, pack=torsos.quiver, scale=0.9),
    "samurai-archer": Kit(heads.plain_kabuto, torsos.armour, weapons.BOW, pack=torsos.quiver, scale=0.92),
    "samurai": Kit(heads.kabuto, torsos.armour, weapons.KATANA, pack=torsos.sashimono, scale=0.92),
    "cavalry": Kit(heads.kabuto, torsos.armour, weapons.LANCE, pack=torsos.sashimono),
    "ronin": Kit(heads.wanderers_hat, torsos.kimono, weapons.KATANA, sleeves=torsos.HOMESPUN, scale=0.92),
    "scout": Kit(heads.hood, torsos.straw_cape, weapons.KNIFE, sleeves=torsos.RUSHES, scale=0.95),
    "goblin": Kit(
        heads.goblin_head,
        torsos.rags,
        weapons.CLEAVER,
        sleeves="#3f6a24",
        skin=heads.GOBLIN_HIDE,
        scale=0.88,
    ),
    "berserker": Kit(heads.wild_hair, torsos.bare_back, weapons.TETSUBO, sleeves=SKIN, scale=0.92),
    "naginata": Kit(heads.cowl, torsos.armour, weapons.NAGINATA, scale=0.92),
    "general": Kit(heads.generals_kabuto, torsos.gilt_armour, weapons.WAR_FAN, torsos.cloak, scale=0.88),
    "duelist": Kit(heads.white_queue, torsos.kataginu, weapons.DRAWN_KATANA, sleeves=PAPER, scale=0.88),
    "champion": Kit(heads.maned_kabuto, torsos.great_armour, weapons.TETSUBO, scale=0.86),
    "naginata-hero": Kit(
        heads.long_hair, torsos.gilt_armour, weapons.NAGINATA, torsos.pleated_skirt, scale=0.88
    ),
    "shugenja": Kit(heads.eboshi, torsos.robe, weapons.STAFF, sleeves=PAPER, scale=0.84),
}
KITS |= {
    kind: KITS[like]._replace(scale=scale)
    for kind, like, scale in (
        ("zombie", "scout", 0.8),
        ("orc-ninja", "scout", 0.9),
        ("goblin-archer", "goblin", 0.8),
        ("goblin-chief", "goblin", 1.05),
        ("skeleton", "ashigaru", 0.9),
        ("guard", "samurai", 1),
        ("bone-guard", "champion", 0.95),
        ("sorcerer", "shugenja", 0.9),
        ("wolf-rider", "goblin", 1.4),
        ("baggage", "ashigaru", 1.3),
        ("war-drum", "ronin", 1.4),
        ("ogre", "berserker", 1.9),
        ("golem", "champion", 2.9),
        ("oni", "berserker", 2.9),
        ("titan", "berserker", 3.9),
    )
}
