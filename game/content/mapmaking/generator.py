"""A fair table from a seed: the same for both sides, turned half round."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.content.mapmaking import countries
from game.content.mapmaking.land import Land, Scale
from game.content.mapmaking.sketch import Sketch


class Country(NamedTuple):
    """`places` are what a map of it may be called."""

    name: str
    lay_out: Callable[[Land], None]
    places: tuple[str, ...]


COUNTRIES = {
    "plain": Country("Plain", countries.plain, ("Plain", "Fields", "Moor", "Meadows")),
    "hills": Country("Hills", countries.hills, ("Hills", "Heights", "Downs")),
    "forest": Country("Forest", countries.forest, ("Forest", "Wood", "Glade")),
    "river": Country("River", countries.river, ("River", "Crossing", "Ford")),
    "village": Country("Village", countries.village, ("Village", "Hamlet", "Market")),
    "pass": Country("Pass", countries.mountain_pass, ("Pass", "Gap", "Gorge")),
    "lake": Country("Lake", countries.lake, ("Lake", "Mere", "Water")),
    "shrine": Country("Shrine", countries.shrine, ("Shrine", "Temple", "Court")),
}
SCALES = {
    "battle": Scale(48, 36, zone_width=34, zone_depth=7, lane=5),
    "horde": Scale(60, 40, zone_width=46, zone_depth=10, lane=7.5),
    "skirmish": Scale(32, 24, zone_width=22, zone_depth=4, lane=4),
}
_NAMESAKES = (
    *("Heron", "Fox", "Badger", "Cicada", "Firefly", "Sparrow", "Boar", "Crow", "Monkey", "Pheasant"),
    *("Willow", "Plum", "Cedar", "Thistle", "Wisteria", "Iris", "Camellia", "Persimmon"),
    *("Misty", "Autumn", "Frost", "Thunder", "Moonrise", "Pilgrim's", "Widow's", "Hermit's", "Tengu"),
)


def generate(ruleset: str, seed: int, country: str | None = None) -> Sketch:
    """With no `country`, the seed chooses that too."""
    country = country or Random(seed).choice(list(COUNTRIES))
    scale, kind, rng = SCALES[ruleset], COUNTRIES[country], Random(f"{country} {seed}")
    name = f"{rng.choice(_NAMESAKES)} {rng.choice(kind.places)}"
    while True:
        kind.lay_out(land := Land(scale, rng))
        if land.can_be_crossed():
            return Sketch(name, scale.width, scale.height, tuple(land.marks))
