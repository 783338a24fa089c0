"""Campaign's chart, chits and dice."""

from itertools import combinations

import pygame
import pytest

from game.art.brush import lightness
from game.art.campaign.chits import chit
from game.art.campaign.dice import die_face
from game.art.campaign.layout import lay_out
from game.art.campaign.liveries import clan_liveries
from game.content.campaign import scenarios
from game.content.campaign.boards import read_board, shipped_boards
from game.content.factions import shipped_factions
from game.rules.campaign.icons import Icon, verdicts


@pytest.mark.parametrize("name", shipped_boards())
def test_chits_are_legible_and_clear_of_each_other_in_the_smallest_window(name):
    layout = lay_out(read_board(shipped_boards()[name]), (960, 608))
    places = [(id, place) for id, stand in enumerate(layout.stands) for place in stand.places]
    assert layout.chit >= 34
    assert not [(a, b) for (a, one), (b, other) in combinations(places, 2) if one.colliderect(other)]
    assert all(
        layout.frame.contains(place) and layout.province_at(place.center) == id for id, place in places
    )


def test_any_five_sides_differ_in_grey_even_if_two_are_one_faction():
    factions = list(shipped_factions().values())
    for sides in *combinations(factions, 5), (*factions[:3], *factions[:2]):
        greys = sorted(lightness(livery.faction.flag) for livery in clan_liveries(sides))
        assert min(b - a for a, b in combinations(greys, 2)) > 0.12, [side.id for side in sides]


def test_no_two_sides_of_a_clans_chits_look_alike():
    clan = scenarios.load("campaign/two-clans").invader
    livery = clan_liveries([clan.faction] * 2)[0]
    sides = [chit(kind, livery, 36, veteran).image for kind in clan.kinds for veteran in (False, True)]
    assert len({pygame.image.tobytes(side, "RGBA") for side in sides}) == len(sides)


def test_the_faces_that_hit_are_brighter_than_all_that_do_not():
    faces = verdicts("field", frozenset({Icon.AXE}), frozenset({Icon.HELMET}))
    light = {True: [], False: []}
    for number, verdict in enumerate(faces, 1):
        image = die_face("field", number, 40, verdict).image
        light[verdict.hit].append(lightness(pygame.transform.average_color(image, consider_alpha=True)))
    assert min(light[True]) > max(light[False]) + 0.1
