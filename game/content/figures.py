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


def pick_figure(name: str, path: Path, place: str) -> str:
    return pick(name, {figure: figure for figure in FIGURES}, "figure", path, place)
