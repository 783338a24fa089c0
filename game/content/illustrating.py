"""A picture for what was given none, from the words in which its rules are written."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from msgspec import Struct

from game.content.pictures import BACKDROPS, MOTIFS

_SUGGESTED_BY = {
    "katana": "at melee katana",
    "golden-katana": "fine_duelling",
    "crossed-katana": "duel challenges elite_challenges relentless",
    "crossed-dagger": "parry_earns counter_attack",
    "three-katana": "dice",
    "bloody-katana": "cut",
    "no-dachi": "master_strike master_strength no-dachi",
    "dagger": "best_of_three",
    "yari": "ini halt yari",
    "naginata": "naginata",
    "club": "st",
    "axe": "fury reckless",
    "staff": "spells warrior_mage spell",
    "bow": "aim missile unhurried bow",
    "three-arrow": "range harassment arrow_st true_aim",
    "barred-bow": "no_shooting",
    "shuriken": "ninja",
    "shield": "df df_surges",
    "chain": "rooted compels",
    "helmet": "fearless hardened",
    "armour": "rs save",
    "mempo": "fear terrify",
    "oni": "tainted",
    "mask": "dishonour",
    "hat": "ashigaru",
    "hood": "scout vanish hidden",
    "sandal": "mov hasten swift surefooted",
    "fan": "intercedes duel_reroll",
    "gunbai": "leadership",
    "drum": "command dis",
    "conch": "steady challenge_range",
    "banner": "cou honour cou_surges cou_never_fails",
    "torii": "fanaticism",
    "go": "tactician",
    "scroll": "pow spell_ease spell_dice casts",
    "barred-scroll": "forget unravel no_abilities",
    "broken-katana": "no_items",
    "talisman": "ward cancel",
    "letter": "delay",
    "jewel": "mana",
    "beads": "kiho karma",
    "fist": "undivided throw force",
    "eye": "consciousness watchful marked",
    "skull": "mindless undying raise",
    "tracks": "pursuit pack_pursuit outrider",
    "drop": "wound numbness",
    "horse": "momentum countercharge charge mount",
    "butterfly": "disengagement",
    "rock": "toughness stubborn quake",
    "blossom": "rehonour",
    "lotus": "regeneration regrow",
    "herb": "heal cure mend",
    "wind": "push",
    "smoke": "mist concealment sight_limit",
    "burst": "stun down at_surges at_never_fails",
}
_MOTIFS = {word: motif for motif, words in _SUGGESTED_BY.items() for word in words.split()}
_NAMED = {motif: motif for motif in MOTIFS} | {
    "fire": "flame",
    "water": "wave",
    "air": "wind",
    "earth": "rock",
    "mountain": "peak",
    "ground": "pine",
    "phoenix": "wing",
    "dragon": "wyrm",
    "pride": "mane",
    "bear": "claw",
    "bones": "skull",
    "taint": "oni",
    "ink": "tattoo",
    "shame": "mask",
    "vendetta": "bloody-dagger",
    "charge": "horse",
    "attuned": "void",
    "lure": "web",
    "watchful": "lantern",
    "deflection": "mirror",
    "shock": "lightning",
    "death": "skull",
}


def word_of(deed: Struct) -> str:
    """What a roster writes after `does`."""
    return str(deed.__struct_config__.tag)


def by_name(name: str, words: Sequence[str]) -> str:
    """Always the same one for a name, so that things which do the same still look different."""
    return words[crc32(name.encode(errors="replace")) % len(words)]


def illustration(name: str, words: Iterable[str], backdrop: str | None = None) -> str:
    """Anything that its name speaks of comes first, and then what it does."""
    named = (_NAMED[word] for word in name.split("-") if word in _NAMED)
    done = (_MOTIFS[word] for word in words if word in _MOTIFS)
    motifs = list(dict.fromkeys((*named, *done)))[:2] or ["crest"]
    return "+".join((*motifs, backdrop or by_name(name, BACKDROPS)))
