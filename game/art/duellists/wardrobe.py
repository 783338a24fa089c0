"""Dresses a kind's costume in the parts that its name asks for, as its miniature is dressed."""

from functools import lru_cache, partial

from game.art.duellists import capes, hats, headgear, monsters, trappings
from game.art.duellists.armoury import weapon_for
from game.art.duellists.costumes import COSTUMES, Costume, Head, Trapping
from game.art.dyes import colour_of, dyeing
from game.art.figures.helm_crests import CRESTS
from game.art.figures.look import Look, Painter
from game.art.figures.off_hand import OFF_HAND
from game.art.figures.wardrobe import BACKS, BUILDS, dyed
from game.art.palette import CHARCOAL, PAPER, TATTOO
from game.art.sculpt import Model
from game.content.figures import Worn, outfit
from game.rules.factions import Faction

_HEADS: dict[str, Head] = {
    "helmet": hats.helmeted,
    "mane": hats.maned,
    "jingasa": headgear.footman,
    "straw-hat": headgear.wanderer,
    "iron-hat": headgear.signaler,
    "tall-hat": hats.tall_hatted,
    "fur-hat": hats.fur_hatted,
    "basket": hats.basketed,
    "hood": headgear.scout,
    "cowl": headgear.cowled,
    "shaven": headgear.monk,
    "topknot": headgear.bodyguard,
    "ponytail": hats.ponytailed,
    "long-hair": hats.long_haired,
    "wild-hair": hats.wild_haired,
    "braids": hats.braided,
    "headband": headgear.youth,
    "skull": monsters.skull,
}
_FACES: dict[str, Head] = {
    "mask": hats.mask,
    "demon-mask": hats.demon_mask,
    "veil": hats.veil,
    "beard": hats.beard,
    "woman": hats.woman,
}
_CLOAKS: dict[str, Trapping] = {
    "cloak": capes.cloak,
    "rags": trappings.torn_cape,
    "pelt": capes.pelt,
    "straw-cape": capes.straw,
    "feathers": capes.feathers,
    "scarf": capes.scarf,
}
# Anything else that is worn on the back is the miniature's own, turned about.
_BACKS: dict[str, Trapping] = {
    "banner": trappings.banner,
    "tall-banner": trappings.tall_banner,
    "twin-flags": trappings.twin_flags,
    "horo": trappings.horo,
    "bat-wings": capes.bat_wings,
}
_BOWS: dict[str, Trapping] = {"bow": trappings.slung_bow, "great-bow": trappings.slung_great_bow}
_GIRTHS = {
    "light-armour": 0.86,
    "heavy-armour": 1.22,
    "tunic": 0.92,
    "wraps": 0.86,
    "bare": 1.1,
    "tattoos": 1.1,
}


@lru_cache(maxsize=64)
def costume_for(figure: str) -> Costume:
    kind, parts = outfit(figure)
    costume = COSTUMES[kind]
    costume = costume._replace(head=partial(_head, costume.head, figure))
    if body := parts.get("body"):
        costume = _clothed(costume, body)
    if cloak := parts.get("cloak"):
        costume = costume._replace(cape=partial(_dyed, _CLOAKS[cloak.word], cloak))
    if back := parts.get("back"):
        trapping = _BACKS.get(back.word, partial(_turned_about, BACKS[back.word]))
        costume = costume._replace(back=partial(_dyed, trapping, back))
    if weapon := parts.get("weapon"):
        costume = _armed(costume, weapon)
    if hand := parts.get("hand"):
        costume = costume._replace(off_hand=dyed(OFF_HAND[hand.word], hand))
    if parts.get("face") == Worn("woman"):
        costume = costume._replace(girth=costume.girth * 0.84, stature=costume.stature * 0.97)
    # The stage has only so much headroom, and even a small titan needs all of it.
    if (build := parts.get("build")) and kind != "titan":
        size = min(1.16, BUILDS[build.word] ** 0.5)
        costume = costume._replace(stature=min(1.16, costume.stature * size), girth=costume.girth * size)
    return costume


def _head(own: Head, figure: str, model: Model, faction: Faction, wind: float, awake: bool) -> None:
    parts = outfit(figure).parts
    head, crest, face = parts.get("head"), parts.get("crest"), parts.get("face")
    painter = _HEADS[head.word] if head else own
    with dyeing(model, head, faction):
        painter(model, faction, wind, awake)
    if face:
        with dyeing(model, face, faction):
            _FACES[face.word](model, faction, wind, awake)
    if crest:
        with model.at(3.6 - 8.6j, 10, 33), dyeing(model, crest, faction):
            CRESTS[crest.word](model, Look.close_up(faction))


def _dyed(trapping: Trapping, worn: Worn, model: Model, faction: Faction, wind: float) -> None:
    with dyeing(model, worn, faction):
        trapping(model, faction, wind)


def _turned_about(burden: Painter | None, model: Model, faction: Faction, wind: float) -> None:
    if burden:
        with model.at(2 - 19j, 118, 52):
            burden(model, Look.close_up(faction))


def _clothed(costume: Costume, body: Worn) -> Costume:
    word, dye = body.word, colour_of(body)
    plain = costume._replace(
        girth=_GIRTHS.get(word, 1),
        winged=False,
        over=None,
        bare_arms=False,
        cloth=dye,
        sleeves=None,
        trousers=None,
    )
    if word.endswith("armour"):
        return plain._replace(dress="armour")
    if word == "jacket":
        return plain._replace(dress="robes", winged=True, sleeve_drop=13)
    if word == "robes":
        return plain._replace(dress="robes", sleeves=dye or PAPER, sleeve_drop=24)
    if word == "wraps":
        return plain._replace(dress="wraps", cloth=dye or CHARCOAL, trousers=dye or CHARCOAL)
    if word == "tunic":
        return plain._replace(dress="wraps")
    bare = plain._replace(dress="wraps", cloth=costume.skin, bare_arms=True)
    if word == "bare":
        return bare
    return bare._replace(over=partial(_dyed, capes.tattoos, body), tattoo=dye or TATTOO)


def _armed(costume: Costume, worn: Worn) -> Costume:
    """An archer slings his bow, and fights a duel with the sword."""
    if worn.word in _BOWS:
        slung = costume._replace(bow=partial(_dyed, _BOWS[worn.word], worn))
        return slung if costume.weapon.scabbard else slung._replace(weapon=weapon_for("katana"))
    weapon = costume.weapon if worn.word == "katana" and costume.weapon.scabbard else weapon_for(worn.word)
    paint, second = dyed(weapon.paint, worn), weapon.second and dyed(weapon.second, worn)
    return costume._replace(weapon=weapon._replace(paint=paint, second=second))
