"""What one side wears in one battle: its faction's colours, and a rim that tells it from the enemy."""

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.art.brush import Colour, lightness, mix
from game.art.palette import BLACK_RIM, INK, IVORY_RIM, PAPER
from game.rules.factions import Faction

# Darker than the meadow, and lighter than lacquer.
_MARKER_LIGHTNESS = 0.42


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
        return _hex(pygame.Color.from_hsva(hue, min(saturation * 1.1, 80), 96, 100))


def liveries(a: Faction, b: Faction) -> tuple[Livery, Livery]:
    """The lighter flag gets the plain rim. If both dress alike, the second changes into other colours."""
    alike = (a.armour, a.flag) == (b.armour, b.flag)
    second = _change_of_colours(b) if alike else b
    first_is_darker = lightness(a.flag) < lightness(second.flag)

    def livery(faction: Faction, armour: str, toothed: bool) -> Livery:
        marker = _marker(armour)
        return Livery(faction, toothed, _hex(mix(marker, "white", 0.72) if alike and not toothed else marker))

    return livery(a, a.armour, first_is_darker), livery(second, b.armour, not first_is_darker)


def _change_of_colours(faction: Faction) -> Faction:
    if lightness(faction.flag) > 0.5:
        black = _hex(mix(faction.armour, INK, 0.8))
        return replace(faction, armour="#45414d", dark=black, flag=black, mark=PAPER, horse="#5c4030")
    crest = _hex(mix(faction.flag, INK, 0.15))
    return replace(faction, armour="#ece4d0", trim=faction.armour, flag=PAPER, mark=crest, horse="#d8cdb8")


def _marker(armour: str) -> pygame.Color:
    level = lightness(armour)
    if level < _MARKER_LIGHTNESS:
        return mix(armour, "white", (_MARKER_LIGHTNESS - level) / (1 - level))
    return mix(armour, "black", 1 - _MARKER_LIGHTNESS / level)


def _hex(colour: Colour) -> str:
    solid = pygame.Color(colour)
    return f"#{solid.r:02x}{solid.g:02x}{solid.b:02x}"
