"""What each clan wears in one war, so that up to five sides can be told apart in greyscale."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from game.art.brush import lightness, mix
from game.art.colour_vision import apart
from game.art.livery import Livery, as_hex, at_lightness, liveries, marker_colour
from game.art.palette import INK, PAPER
from game.rules.factions import Faction

_GREYS = 0.1, 0.27, 0.44, 0.61, 0.78, 0.95
_SPARE_HUES = "#12a5a0", "#e05fa8", "#8a8f1c", "#6b6f7a"
_LEGIBLE = 0.4
_FLAGS_APART = 18


def clan_liveries(factions: Sequence[Faction]) -> tuple[Livery, ...]:
    """One for each side, in order: pass the faction of each of `Setup.sides`."""
    return _liveries(tuple(factions))


@lru_cache(maxsize=16)
def _liveries(factions: tuple[Faction, ...]) -> tuple[Livery, ...]:
    if len(factions) == 2:
        return liveries(*factions)
    spare = iter(_SPARE_HUES)
    dressed = [_redyed(f, next(spare)) if f in factions[:side] else f for side, f in enumerate(factions)]
    order = sorted(range(len(dressed)), key=lambda side: lightness(dressed[side].flag))

    def dressed_in(greys: tuple[float, ...]) -> tuple[Livery, ...]:
        return tuple(_livery(faction, greys[order.index(side)]) for side, faction in enumerate(dressed))

    def change(greys: tuple[float, ...]) -> float:
        return sum(
            (lightness(dressed[side].flag) - grey) ** 2 for side, grey in zip(order, greys, strict=True)
        )

    ways = sorted(combinations(_GREYS, len(order)), key=change)
    return next(filter(_plain_to_any_eye, map(dressed_in, ways)), dressed_in(ways[0]))


def _plain_to_any_eye(sides: Sequence[Livery]) -> bool:
    return all(apart(a.faction.flag, b.faction.flag) >= _FLAGS_APART for a, b in combinations(sides, 2))


def _redyed(faction: Faction, colour: str) -> Faction:
    return replace(faction, armour=colour, flag=colour, mark=PAPER, dark=as_hex(mix(colour, INK, 0.6)))


def _livery(faction: Faction, grey: float) -> Livery:
    # Black or white would only turn grey, so a flag that has far to go takes the armour's hue.
    cloth = faction.flag if abs(lightness(faction.flag) - grey) < 0.08 else faction.armour
    flag = at_lightness(cloth, grey)
    marks = faction.mark, faction.flag, faction.dark, PAPER if grey < 0.52 else INK
    mark = next(mark for mark in marks if abs(lightness(mark) - grey) >= _LEGIBLE)
    return Livery(
        replace(faction, flag=as_hex(flag), mark=mark), grey < 0.5, as_hex(marker_colour(faction.armour))
    )
