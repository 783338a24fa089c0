"""What one side wears in one battle: its faction's colours, and a rim that tells it from the enemy."""

import math

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.art.brush import Colour, lightness, mix
from game.art.colour_vision import apart
from game.art.palette import BLACK_RIM, INK, IVORY_RIM, PAPER
from game.rules.factions import Faction

# Darker than the meadow, and lighter than lacquer.
_DARKEST_MARKER, _LIGHTEST_MARKER = 0.42, 0.49
_MARKERS_APART, _APART_TO_ANY_EYE = 75, 28
_FLAGS_APART = 0.3
_PALINGS = 0, 0.45, 0.6, 0.72


class Livery(Struct, frozen=True, cache_hash=True):
    faction: Faction
    toothed: bool
    colour: str
    """For this side's markers, on the ground or on black lacquer."""

    @property
    def rim(self) -> str:
        return BLACK_RIM if self.toothed else IVORY_RIM

    @property
    def gem(self) -> str:
        """Its colour as bright as glass."""
        hue, saturation, _, _ = pygame.Color(self.colour).hsva
        return as_hex(pygame.Color.from_hsva(hue, min(saturation * 1.1, 80), 96, 100))


def liveries(a: Faction, b: Faction) -> tuple[Livery, Livery]:
    """The side that dresses lighter gets the plain rim and flies the lighter flag.

    If both dress alike, the second changes into other colours.
    """
    second = _change_of_colours(b) if (a.armour, a.flag) == (b.armour, b.flag) else b
    first_is_darker = _tone(a) < _tone(second)
    light, dark = _contrasted(*((second, a) if first_is_darker else (a, second)))
    pale, deep = (marker_colour(faction.armour) for faction in ((b, a) if first_is_darker else (a, b)))
    shares = _PALINGS[-1:] if math.dist(pale[:3], deep[:3]) < _MARKERS_APART else _PALINGS
    paler = [mix(pale, "white", share) for share in shares]
    pale = next((each for each in paler if apart(as_hex(each), as_hex(deep)) >= _APART_TO_ANY_EYE), paler[-1])
    plain, toothed = Livery(light, False, as_hex(pale)), Livery(dark, True, as_hex(deep))
    return (toothed, plain) if first_is_darker else (plain, toothed)


def _tone(faction: Faction) -> float:
    return 2 * lightness(faction.armour) + lightness(faction.flag)


def _contrasted(light: Faction, dark: Faction) -> tuple[Faction, Faction]:
    """Where two flags would be the same grey, a side reverses its own: the crest's colour for the field's."""
    if lightness(light.flag) - lightness(dark.flag) >= _FLAGS_APART:
        return light, dark
    return _with_field(light, 0.7, 1), _with_field(dark, 0, 0.38)


def _with_field(faction: Faction, darkest: float, lightest: float) -> Faction:
    def shortfall(colour: str) -> float:
        return max(darkest - lightness(colour), lightness(colour) - lightest, 0)

    field, mark = sorted((faction.flag, faction.mark), key=shortfall)
    level = min(lightest, max(darkest, lightness(field)))
    return replace(faction, flag=as_hex(at_lightness(field, level)), mark=mark)


def _change_of_colours(faction: Faction) -> Faction:
    if _tone(faction) > 1.5:
        black = as_hex(mix(faction.armour, INK, 0.8))
        return replace(
            faction,
            armour="#45414d",
            dark=black,
            trim=as_hex(mix(faction.armour, PAPER, 0.3)),
            flag=black,
            mark=PAPER,
            horse="#5c4030",
        )
    crest = as_hex(mix(min(faction.flag, faction.mark, key=lightness), INK, 0.15))
    return replace(faction, armour="#ece4d0", trim=faction.armour, flag=PAPER, mark=crest, horse="#d8cdb8")


def marker_colour(armour: str) -> pygame.Color:
    return at_lightness(armour, min(_LIGHTEST_MARKER, max(_DARKEST_MARKER, lightness(armour))))


def at_lightness(colour: str, wanted: float) -> pygame.Color:
    level = lightness(colour)
    if level < wanted:
        return mix(colour, "white", (wanted - level) / (1 - level))
    return mix(colour, "black", 1 - wanted / level if level else 0)


def as_hex(colour: Colour) -> str:
    solid = pygame.Color(colour)
    return f"#{solid.r:02x}{solid.g:02x}{solid.b:02x}"
