"""Recolours a part of a figure, alike on the table and in a duel: the "red" of "red-mane"."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.art import palette
from game.art.brush import Colour
from game.art.sculpt import Model
from game.content.figures import PARTS, Worn
from game.rules.factions import Faction

_COLOURS = {
    "white": "#f8f6f0",
    "grey": "#9a9da6",
    "black": "#2e2b35",
    "brown": "#8a5730",
    "red": "#dc2a20",
    "orange": "#f98a1e",
    "gold": "#f7c83c",
    "jade": "#3fd08a",
    "blue": "#3c8ce6",
    "violet": "#9a55dc",
}

# The colours that take the dye. A word such as "flag" stands for the faction's colour of that name.
_BY_SLOT: dict[str, tuple[str, ...]] = {
    "head": (palette.HAIR,),
    "crest": (palette.BRASS,),
    "face": (palette.PORCELAIN, palette.DEMON_RED, palette.NIGHT),
    "body": ("armour",),
    "cloak": ("flag", "armour", palette.FUR, palette.STRAW),
    "back": ("flag", palette.BRASS, palette.WOOD, palette.BONE, palette.MEMBRANE),
    "weapon": (palette.STEEL, palette.WROUGHT_IRON),
    "hand": (palette.STEEL, palette.PAPER, palette.WROUGHT_IRON, "armour"),
    "mount": ("horse",),
    "skin": (
        *(palette.SKIN, palette.SCALP, palette.COMPLEXION, palette.NECK, palette.PALLOR),
        *(palette.GOBLIN_HIDE, palette.ORC_HIDE, palette.BONE),
    ),
}
_BY_WORD: dict[str, tuple[str, ...]] = {
    **{word: _BY_SLOT[slot] for slot in _BY_SLOT for word in PARTS[slot]},
    "helmet": (palette.IRON,),
    "iron-hat": (palette.IRON,),
    "mane": (palette.MANE,),
    "jingasa": (palette.STRAW,),
    "basket": (palette.STRAW,),
    "straw-hat": (palette.OLD_STRAW,),
    "fur-hat": (palette.FUR,),
    "hood": ("armour",),
    "cowl": (palette.LINEN,),
    "headband": (palette.PAPER,),
    "skull": (palette.BONE,),
    "robes": (palette.PAPER,),
    "wraps": (palette.CHARCOAL,),
    "tattoos": (palette.TATTOO,),
    "barding": ("armour",),
    **dict.fromkeys(("bow", "great-bow"), (palette.BOW_WOOD,)),
    **dict.fromkeys(("staff", "quarterstaff", "war-fan"), (palette.BRASS,)),
    **dict.fromkeys(("fan", "fists"), (palette.PAPER,)),
    "rockets": (palette.VERMILION,),
    "claws": (palette.PALLOR,),
    "orb": (palette.BLOOD_LIGHT,),
}


@contextmanager
def dyeing(model: Model, worn: Worn | None, faction: Faction) -> Iterator[None]:
    """Whatever is added to the model meanwhile takes the part's dye, if it has one."""
    naturals = _BY_WORD.get(worn.word, ()) if worn else ()
    with recolouring(model, [getattr(faction, name, name) for name in naturals], colour_of(worn)):
        yield


def colour_of(worn: Worn | None) -> str | None:
    return _COLOURS[worn.dye] if worn and worn.dye else None


@contextmanager
def recolouring(model: Model, naturals: Sequence[Colour], dye: str | None) -> Iterator[None]:
    first = len(model.parts)
    yield
    if dye:
        old = [pygame.Color(colour) for colour in naturals]
        added = model.parts[first:]
        model.parts[first:] = [p._replace(colour=dye) if pygame.Color(p.colour) in old else p for p in added]
