"""The miniatures that a roster may ask for."""

from pathlib import Path

from game.content.names import pick

FIGURES = (
    *("ashigaru", "ashigaru-archer", "samurai-archer", "samurai", "cavalry", "ronin", "scout", "goblin"),
    *("berserker", "naginata", "general", "duelist", "champion", "naginata-hero", "shugenja"),
    *("zombie", "orc-ninja", "goblin-archer", "goblin-chief", "skeleton", "guard", "bone-guard", "sorcerer"),
    *("wolf-rider", "baggage", "war-drum", "ogre", "golem", "oni", "titan"),
    *("sohei", "sohei-archer", "young-samurai", "veteran", "gunso", "monk", "signaler", "ninja", "yojimbo"),
)
WEAPONS = "yari", "naginata", "bow", "katana", "no-dachi"


def pick_figure(name: str, path: Path, place: str) -> str:
    return pick(name, {figure: figure for figure in FIGURES}, "figure", path, place)


def pick_weapon(name: str, path: Path, place: str) -> str:
    return pick(name, {weapon: weapon for weapon in WEAPONS}, "weapon", path, place)


def pick_armed_figure(name: str, path: Path, place: str) -> str:
    """A figure, perhaps with a weapon after a plus sign, as in "samurai+yari"."""
    kind, plus, weapon = name.partition("+")
    return pick_figure(kind, path, place) + (f"+{pick_weapon(weapon, path, place)}" if plus else "")
