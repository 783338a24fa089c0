"""A faction's name, colours, crest and banner, carried in every save so that it opens anywhere."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

HEX_COLOUR = "^#[0-9a-fA-F]{6}$"
Colour = Annotated[str, Meta(pattern=HEX_COLOUR)]
_Within = Annotated[float, Meta(ge=-2, le=2)]
Hem = Literal[
    "straight", "battlements", "swallowtail", "point", "scallops", "flames", "slant", "streamers", "rags"
]
Pattern = Literal["plain", "bars", "waves", "peaks", "stripes", "chevron", "diamonds", "chequers", "slashes"]


class Stroke(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Part of a crest, within -1..1 with y down: a filled outline, or a brush line if it has widths."""

    points: Annotated[tuple[tuple[_Within, _Within], ...], Meta(min_length=2, max_length=200)]
    widths: tuple[Annotated[float, Meta(ge=0, le=2)], ...] = ()
    rounded: bool = False
    mirrored: bool = False
    repeats: Annotated[int, Meta(ge=1, le=24)] = 1
    """How many times it is drawn, at even turns about the centre."""


class Banner(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hem: Hem = "straight"
    pattern: Pattern = "bars"


class Faction(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    name: str
    armour: Colour
    dark: Colour
    trim: Colour
    flag: Colour
    mark: Colour
    """The colour of the crest on the flag."""
    horse: Colour
    crest: tuple[Stroke, ...]
    banner: Banner = Banner()
    summary: str = ""
    """One sentence on how it plays."""
