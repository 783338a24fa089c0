"""Dresses a kind's kit in the parts that its name asks for."""

from functools import lru_cache, partial

from game.art.dyes import colour_of, dyeing
from game.art.figures import burdens, cloaks, hats, heads, retainers, temple, torsos, undead
from game.art.figures.armoury import weapon_for
from game.art.figures.helm_crests import CRESTS
from game.art.figures.kits import KITS, Kit
from game.art.figures.look import Look, Painter
from game.art.figures.off_hand import OFF_HAND
from game.art.palette import CHARCOAL, PAPER
from game.art.sculpt import Model
from game.content.figures import Worn, outfit

BUILDS = {"small": 0.84, "huge": 1.12, "towering": 2.1}
BACKS: dict[str, Painter | None] = {
    "banner": torsos.sashimono,
    "tall-banner": retainers.tall_flag,
    "twin-flags": retainers.twin_flags,
    "no-banner": None,
    "horo": torsos.horo,
    "halo": burdens.halo,
    "keg": burdens.keg,
    "bat-wings": burdens.bat_wings,
    "spines": burdens.spines,
}
_HEADS: dict[str, Painter] = {
    "helmet": heads.helmet,
    "mane": hats.mane,
    "jingasa": heads.jingasa,
    "straw-hat": heads.wanderers_hat,
    "iron-hat": retainers.lacquered_hat,
    "tall-hat": heads.eboshi,
    "fur-hat": hats.fur_hat,
    "basket": hats.basket,
    "hood": heads.hood,
    "cowl": temple.great_cowl,
    "shaven": temple.shaven_head,
    "topknot": retainers.topknot,
    "ponytail": hats.ponytail,
    "long-hair": hats.long_hair,
    "wild-hair": hats.wild_hair,
    "braids": hats.braids,
    "headband": retainers.headband,
    "skull": undead.skull,
}
_FACES: dict[str, Painter] = {
    "mask": hats.mask,
    "demon-mask": hats.demon_mask,
    "veil": hats.veil,
    "beard": hats.beard,
    "woman": hats.woman,
}
_BODIES: dict[str, Painter] = {
    "armour": torsos.armour,
    "light-armour": retainers.light_armour,
    "heavy-armour": torsos.great_armour,
    "tunic": torsos.tunic,
    "jacket": torsos.kataginu,
    "robes": torsos.robe,
    "wraps": retainers.crouch,
    "bare": torsos.bare_back,
    "tattoos": torsos.tattooed_back,
}
_CLOAKS: dict[str, Painter] = {
    "cloak": cloaks.great_cloak,
    "rags": cloaks.rags,
    "pelt": cloaks.pelt,
    "straw-cape": cloaks.straw_cape,
    "feathers": cloaks.feathers,
    "scarf": cloaks.scarf,
}


def dyed(painter: Painter, worn: Worn) -> Painter:
    def paint(model: Model, look: Look) -> None:
        with dyeing(model, worn, look.faction):
            painter(model, look)

    return paint


def together(*painters: Painter | None) -> Painter:
    def paint(model: Model, look: Look) -> None:
        for painter in filter(None, painters):
            painter(model, look)

    return paint


@lru_cache(maxsize=512)
def kit_for(figure: str, mounted: bool = False) -> Kit:
    kind, parts = outfit(figure)
    kit = KITS.get(kind, KITS["samurai"])
    kit = kit._replace(head=_head(kit, figure))
    if body := parts.get("body"):
        kit = _clothed(kit, body)
    if cloak := parts.get("cloak"):
        kit = kit._replace(cloak=dyed(_CLOAKS[cloak.word], cloak))
    if back := parts.get("back"):
        kit = kit._replace(pack=dyed(together(BACKS[back.word]), back))
    if weapon := parts.get("weapon"):
        kit = _armed(kit, weapon, mounted)
    if hand := parts.get("hand"):
        kit = _holding(kit, hand)
    if build := parts.get("build"):
        kit = kit._replace(scale=kit.scale * BUILDS[build.word])
    return kit


def _head(kit: Kit, figure: str) -> Painter:
    parts = outfit(figure).parts
    head, crest, face = parts.get("head"), parts.get("crest"), parts.get("face")
    return together(
        dyed(_HEADS[head.word], head) if head else kit.head,
        dyed(partial(_on_the_brow, CRESTS[crest.word]), crest) if crest else None,
        dyed(_FACES[face.word], face) if face else None,
    )


def _on_the_brow(crest: Painter, model: Model, look: Look) -> None:
    with model.at(-0.11j):
        crest(model, look)


def _clothed(kit: Kit, body: Worn) -> Kit:
    cloth = colour_of(body) or {"robes": PAPER, "wraps": CHARCOAL}.get(body.word)
    sleeves = kit.skin if body.word in ("bare", "tattoos") else cloth
    return kit._replace(torso=dyed(_BODIES[body.word], body), sleeves=sleeves, coat=sleeves)


def _armed(kit: Kit, worn: Worn, mounted: bool) -> Kit:
    weapon = weapon_for(worn.word, mounted)
    return kit._replace(
        weapon=weapon._replace(paint=dyed(weapon.paint, worn)),
        shows_weapon=True,
        off_hand=kit.off_hand if worn.word == "katana" else None,
        quiver=(kit.quiver or torsos.hip_quiver) if weapon.crosswise else kit.quiver,
    )


def _holding(kit: Kit, worn: Worn) -> Kit:
    """The left hand lets go of the weapon, and is held wide so that what is in it shows."""
    ready = kit.weapon.ready._replace(left_hand=-0.44 - 0.2j)
    return kit._replace(weapon=kit.weapon._replace(ready=ready), off_hand=dyed(OFF_HAND[worn.word], worn))
