"""The miniatures that a roster may ask for: a kind, then any parts, as in "samurai+antlers+white-cloak"."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.content.names import nearest, pick, quoted, slug
from game.engine.errors import BadInput

MEN = (
    *("ashigaru", "ashigaru-archer", "samurai-archer", "samurai", "cavalry", "ronin", "scout", "goblin"),
    *("berserker", "naginata", "general", "duelist", "champion", "naginata-hero", "shugenja"),
    *("zombie", "orc-ninja", "goblin-archer", "goblin-chief", "skeleton", "guard", "bone-guard", "sorcerer"),
    *("sohei", "sohei-archer", "young-samurai", "veteran", "gunso", "monk", "signaler", "ninja", "yojimbo"),
)
TEAMS = "wolf-rider", "baggage", "war-drum"
GIANTS = "ogre", "golem", "oni", "titan"
FIGURES = (*MEN, *TEAMS, *GIANTS)

PARTS = {
    "head": (
        *(
            "helmet",
            "mane",
            "jingasa",
            "straw-hat",
            "iron-hat",
            "tall-hat",
            "fur-hat",
            "basket",
            "hood",
            "cowl",
        ),
        *("shaven", "topknot", "ponytail", "long-hair", "wild-hair", "braids", "headband", "skull"),
    ),
    "crest": (
        "horns",
        "antlers",
        "crescent",
        "sun",
        "pincers",
        "wings",
        "plumes",
        "spike",
        "sting",
        "flames",
    ),
    "face": ("mask", "demon-mask", "veil", "beard", "woman"),
    "body": (
        "armour",
        "light-armour",
        "heavy-armour",
        "tunic",
        "jacket",
        "robes",
        "wraps",
        "bare",
        "tattoos",
    ),
    "cloak": ("cloak", "rags", "pelt", "straw-cape", "feathers", "scarf"),
    "back": (
        "banner",
        "tall-banner",
        "twin-flags",
        "no-banner",
        "horo",
        "halo",
        "keg",
        "bat-wings",
        "spines",
    ),
    "weapon": (
        *("katana", "no-dachi", "twin-swords", "scimitar", "knife", "yari", "pike", "trident", "naginata"),
        *("scythe", "tetsubo", "hammer", "axe", "pick", "chain", "quarterstaff", "fists", "claws"),
        *("bow", "great-bow", "rockets", "fan", "war-fan", "staff", "orb"),
    ),
    "hand": ("shield", "jitte", "baton", "shuriken", "bomb", "lantern", "scroll"),
    "magic": ("fire", "water", "earth", "air", "void", "blood", "taint", "smoke"),
    "mount": ("horse", "pony", "barding"),
    "skin": ("skin",),
    "build": ("small", "huge", "towering"),
}
WEAPONS = PARTS["weapon"]
DYES = "white", "grey", "black", "brown", "red", "orange", "gold", "jade", "blue", "violet"
UNDYEABLE = (*PARTS["magic"], *PARTS["build"], "shaven", "woman", "bare", "no-banner")

_SLOTS = {word: slot for slot, words in PARTS.items() for word in words}
# A new crest must replace theirs, so it comes on a plain helmet.
_CRESTED = "samurai", "samurai-archer", "cavalry", "general", "champion", "guard", "veteran", "gunso"
_GIANTS_SLOTS = "crest", "back", "weapon", "magic", "skin", "build"


class Worn(NamedTuple):
    word: str
    dye: str | None = None

    def __str__(self) -> str:
        return f"{self.dye}-{self.word}" if self.dye else self.word


class Outfit(NamedTuple):
    kind: str
    parts: Mapping[str, Worn]
    """By slot."""


def slots_of(kind: str) -> tuple[str, ...]:
    return ("magic",) if kind in TEAMS else _GIANTS_SLOTS if kind in GIANTS else tuple(PARTS)


@lru_cache(maxsize=512)
def outfit(figure: str) -> Outfit:
    """The last part named for a slot wins.

    Nothing is refused here, so that a save from another version opens: an unknown kind is a samurai,
    and a part that is unknown, or that the kind cannot wear, is left off.
    """
    kind, *words = figure.split("+")
    kind = kind if kind in FIGURES else "samurai"
    slotted = ((_SLOTS.get(worn.word, ""), worn) for worn in map(_worn, words))
    parts = {slot: worn for slot, worn in slotted if slot in slots_of(kind)}
    if "crest" in parts and kind in _CRESTED:
        parts.setdefault("head", Worn("helmet"))
    return Outfit(kind, parts)


def _worn(word: str) -> Worn:
    dye, _, rest = word.partition("-")
    return Worn(rest, dye) if dye in DYES and rest else Worn(word)


def pick_figure(name: str, path: Path, place: str) -> str:
    first, *words = name.split("+")
    kind = pick(first, {figure: figure for figure in FIGURES}, "figure", path, place)
    return "+".join([kind, *(_pick_part(slug(word), kind, path, place) for word in words)])


def pick_weapon(name: str, path: Path, place: str) -> str:
    """A weapon, perhaps dyed."""
    word, dye = _worn(slug(name))
    return str(Worn(pick(word, {weapon: weapon for weapon in WEAPONS}, "weapon", path, place), dye))


def _pick_part(typed: str, kind: str, path: Path, place: str) -> str:
    word, dye = _worn(typed)
    if word not in _SLOTS:
        raise BadInput(path, f"a figure has no part {quoted(typed)}", _remedy(typed), place)
    if _SLOTS[word] not in slots_of(kind):
        remedy = f"Remove it. The parts that fit are of these sorts: {', '.join(slots_of(kind))}."
        raise BadInput(path, f"the figure '{kind}' cannot take '{word}'", remedy, place)
    if dye and word in UNDYEABLE:
        raise BadInput(path, f"'{word}' cannot be given a colour", f"Write just '{word}'.", place)
    if word == "skin" and not dye:
        raise BadInput(path, "'skin' needs a colour", "Write one before it, as in 'grey-skin'.", place)
    return typed


def _remedy(typed: str) -> str:
    word, dye = _worn(typed)
    colour, _, rest = typed.partition("-")
    if not typed:
        return "Remove the spare '+'."
    if typed in DYES:
        return f"Join a colour to the part that it dyes, as in '{typed}-cloak'."
    if rest in _SLOTS and not dye:
        return (
            f"Before '{rest}', put nothing or one of these in place of {quoted(colour)}: {', '.join(DYES)}."
        )
    if near := nearest(word, _SLOTS):
        return f"Did you mean '{Worn(near, dye)}'?"
    return "Use one of the parts listed in docs/figures.md."
