"""The words from which a picture is composed, as in "jade-katana+flame+night"."""

from pathlib import Path
from typing import NamedTuple

from game.content.names import pick, quoted, slug
from game.engine.errors import BadInput

WEAPONS = (
    *("katana", "no-dachi", "dagger", "yari", "naginata", "club", "hammer", "axe", "staff", "bow"),
    *("arrow", "needle"),
)
THINGS = (
    *("shuriken", "caltrop", "bomb", "stakes", "shield", "chain", "rope"),
    *("helmet", "armour", "mempo", "oni", "mask", "hat", "hood", "cloak", "sandal"),
    *("fan", "gunbai", "drum", "conch", "banner", "crest", "tower", "torii", "go", "saddle"),
    *("scroll", "talisman", "letter", "gourd", "cup", "lantern", "bell", "mirror", "jewel", "shard", "beads"),
    *("coin", "pearl", "spyglass", "fist", "palm", "eye", "skull", "claw", "tattoo", "tracks", "drop"),
    *("horse", "wyrm", "bird", "snake", "centipede", "sting", "mane", "wing", "butterfly"),
    *("rock", "peak", "pine", "blossom", "lotus", "herb"),
)
FORCES = "flame", "wave", "wind", "void", "lightning", "smoke", "burst", "ripple", "web", "thorns", "crescent"
MOTIFS = (*WEAPONS, *THINGS, *FORCES)
MANNERS = "crossed", "three", "broken", "barred", "jade", "golden", "black", "bloody", "ghostly"
BACKDROPS = (
    *("sun", "rays", "night", "sea", "clouds", "mountains", "rain", "snow", "fog", "bamboo", "field"),
    *("petals", "embers", "vortex", "camp", "gilt", "lacquer"),
)
TINTS = "earth", "water", "fire", "air", "gloom", "taint"
MOST_MOTIFS = 3


class Motif(NamedTuple):
    name: str
    manner: str = ""


class Picture(NamedTuple):
    """The first motif is the subject."""

    motifs: tuple[Motif, ...]
    backdrop: str
    tint: str | None


_MOTIFS = {name: Motif(name) for name in MOTIFS} | {
    f"{manner}-{name}": Motif(name, manner) for manner in MANNERS for name in MOTIFS
}
_WORDS = {word: word for word in (*MOTIFS, *BACKDROPS, *TINTS, *_MOTIFS)}


def composed(name: str) -> Picture:
    """A save may hold words that this version does not know, which are left out."""
    words = name.split("+")
    return Picture(
        tuple(_MOTIFS[word] for word in words if word in _MOTIFS)[:MOST_MOTIFS],
        next((word for word in words if word in BACKDROPS), BACKDROPS[0]),
        next((word for word in words if word in TINTS), None),
    )


def pick_picture(name: str, path: Path, place: str) -> str:
    if not all(map(slug, name.split("+"))):
        remedy = 'Join words with single plus signs, as in "katana+flame+night".'
        raise BadInput(path, f"a word is missing from the picture {quoted(name)}", remedy, place)
    words = [pick(word, _WORDS, "motif, backdrop or tint", path, place) for word in name.split("+")]
    limits = ("motifs", _MOTIFS, MOST_MOTIFS), ("backdrops", BACKDROPS, 1), ("tints", TINTS, 1)
    for what, known, most in limits:
        if len(given := [word for word in words if word in known]) > most:
            problem = f"this picture has {len(given)} {what}"
            raise BadInput(path, problem, f"Keep {most} of: {', '.join(given)}.", place)
    return "+".join(words)
