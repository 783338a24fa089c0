"""Any two sides can be told apart, measured on the pixels that reach the table."""

from itertools import combinations, combinations_with_replacement
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from game.art.bases import block_base, round_base, standard
from game.art.figures import figure
from game.art.livery import liveries
from game.content.factions import shipped_factions
from game.rules.factions import Banner, Hem, Pattern, Stroke
from tests.art.grass import in_grey

FACTIONS = shipped_factions()
PAIRS = list(combinations_with_replacement(FACTIONS, 2))
PPI = 24
INCHES = (np.arange(120)[:, None] + 1j * np.arange(120) - 59.5 - 59.5j) / PPI
# The commonest, the blackest, the whitest, and one that has acted.
CROWD = (("samurai", "stand"), ("ninja", "stand"), ("sohei", "stand"), ("ashigaru", "bowed"))


def rims(livery):
    """How light the edge of each base is, with its figure standing over it."""
    edge = abs(abs(INCHES) - 0.45) < 0.04
    base = round_base(livery, 1, PPI)
    return [in_grey(base, figure(kind, livery, 30, PPI, pose))[edge].mean() for kind, pose in CROWD]


def block_rim(livery):
    edge = abs(np.maximum(abs(INCHES.real), abs(INCHES.imag)) - 0.45) < 0.04
    return in_grey(block_base(livery, (0j,), 1, 1, 0, PPI), figure("samurai", livery, 0, PPI))[edge].mean()


def flag(livery):
    """The median, which is the field's grey and not a blend of it with the crest's."""
    cloth = (abs(INCHES.real - 0.46) < 0.3) & (abs(INCHES.imag + 1.2) < 0.55)
    return np.median(in_grey(standard(livery, PPI))[cloth])


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_any_two_sides_are_told_apart_in_greyscale(first, second):
    light, dark = sorted(liveries(FACTIONS[first], FACTIONS[second]), key=lambda livery: livery.toothed)
    assert min(rims(light)) - max(rims(dark)) > 0.1
    assert block_rim(light) - block_rim(dark) > 0.3
    assert flag(light) - flag(dark) > 0.15


@pytest.mark.parametrize("grey", ["#000000", "#808080", "#ffffff"])
def test_flags_are_told_apart_whatever_colours_a_file_gives(grey):
    drab = replace(FACTIONS["crab"], flag=grey, mark=grey)
    light, dark = sorted(liveries(drab, replace(drab, armour="#123456")), key=lambda livery: livery.toothed)
    assert flag(light) - flag(dark) > 0.25


def test_changing_seats_changes_nobodys_colours():
    for first, second in combinations(FACTIONS.values(), 2):
        assert liveries(first, second) == liveries(second, first)[::-1]


def test_each_faction_has_a_crest_a_banner_and_a_summary_of_its_own():
    for trait in (lambda f: f.crest, lambda f: f.banner.hem, lambda f: f.banner.pattern, lambda f: f.summary):
        assert len({trait(faction) for faction in FACTIONS.values()} - {""}) == len(FACTIONS)


def flown(**changes):
    crab = replace(FACTIONS["crab"], **changes)
    return in_grey(standard(liveries(crab, FACTIONS["crane"])[0], PPI))


def test_every_hem_and_pattern_shows_at_play_size():
    hems = [Banner(hem, "plain") for hem in get_args(Hem)]
    for banners in (hems, [Banner(pattern=pattern) for pattern in get_args(Pattern)]):
        pictures = [flown(banner=banner) for banner in banners]
        assert min((abs(a - b) > 0.08).sum() for a, b in combinations(pictures, 2)) >= 8


def test_a_repeated_stroke_is_turned_about_the_centre():
    petal = ((0, 0), (0.4, -1), (-0.4, -1))
    opposite = tuple((-x, -y) for x, y in petal)
    repeated = flown(crest=(Stroke(petal, repeats=2),))
    assert repeated == pytest.approx(flown(crest=(Stroke(petal), Stroke(opposite))), abs=0.1)
    assert repeated != pytest.approx(flown(crest=(Stroke(petal),)), abs=0.1)
