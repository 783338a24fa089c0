import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.art.bases import block_base, objective_marker, round_base, standard
from game.art.brush import lightness
from game.art.duellists import duel_backdrop, duellist
from game.art.figures import POSES, corpse, figure, hand
from game.art.livery import Livery, liveries
from game.art.outlines import turn
from game.art.sculpt import Sprite
from game.content.figures import FIGURES
from game.rules.factions import Stroke

Sides = tuple[Livery, Livery]
PERSONALITIES = ("general", "duelist", "champion", "naginata-hero", "shugenja")
GIANTS = {"ogre": 2, "golem": 3, "oni": 3, "titan": 4}


def content(sprite: Sprite) -> bytes:
    return pygame.image.tobytes(sprite.image, "RGBA")


def extent(sprite: Sprite) -> pygame.Rect:
    """The opaque part, relative to the origin."""
    return sprite.image.get_bounding_rect(200).move(sprite.corner.real, sprite.corner.imag)


def colour_at(sprite: Sprite, point: complex) -> pygame.Color:
    return sprite.image.get_at((int((point - sprite.corner).real), int((point - sprite.corner).imag)))


def grey(sprite: Sprite) -> float:
    solid = pygame.surfarray.array_alpha(sprite.image) > 240
    return float((pygame.surfarray.array3d(sprite.image)[solid] @ [0.299, 0.587, 0.114]).mean() / 255)


def contrast(sprite: Sprite) -> float:
    solid = pygame.surfarray.array_alpha(sprite.image) > 240
    return float(pygame.surfarray.array3d(sprite.image)[solid].std())


def test_the_lighter_flag_gets_the_plain_rim_in_either_order(sides: Sides) -> None:
    crane, crab = sides
    assert (crane.toothed, crab.toothed) == (False, True)
    assert liveries(crab.faction, crane.faction) == (crab, crane)


@pytest.mark.parametrize("side", [0, 1])
def test_a_faction_is_told_from_itself_in_greyscale(sides: Sides, side: int) -> None:
    faction = sides[side].faction
    first, second = liveries(faction, faction)
    assert first.faction == faction
    assert second.faction.name == faction.name
    assert abs(lightness(first.rim) - lightness(second.rim)) > 0.7
    assert abs(lightness(first.faction.flag) - lightness(second.faction.flag)) > 0.4
    assert abs(lightness(first.colour) - lightness(second.colour)) > 0.3


@pytest.mark.parametrize("armour", ["#000000", "#ffffff", "#0000ff"])
def test_any_armour_gives_a_marker_between_lacquer_and_meadow(sides: Sides, armour: str) -> None:
    livery, _ = liveries(replace(sides[0].faction, armour=armour), sides[1].faction)
    assert 0.35 < lightness(livery.colour) < 0.5


@pytest.mark.parametrize("ppi", [16, 48])
@pytest.mark.parametrize("mounted", [False, True])
def test_every_kind_and_pose_looks_different(sides: Sides, ppi: int, mounted: bool) -> None:
    pictures = {
        (kind, pose): content(figure(kind, sides[0], 30, ppi, pose, mounted=mounted))
        for kind in FIGURES
        for pose in POSES
    }
    assert len({pictures[kind, "stand"] for kind in FIGURES}) == len(FIGURES)
    for kind in FIGURES:
        assert len({pictures[kind, pose] for pose in POSES}) == len(POSES), kind


def test_an_unknown_kind_is_a_samurai(sides: Sides) -> None:
    assert content(figure("tengu", sides[0], 0, 26)) == content(figure("samurai", sides[0], 0, 26))


def test_facing_is_clockwise_from_the_top(sides: Sides) -> None:
    assert extent(figure("ashigaru", sides[0], 0, 40)).top < -40
    assert extent(figure("ashigaru", sides[0], 90, 40)).right > 40


@pytest.mark.parametrize("kind", FIGURES)
def test_a_bowed_figure_is_darker(sides: Sides, kind: str) -> None:
    for livery in sides:
        assert grey(figure(kind, livery, 0, 24, "bowed")) < 0.9 * grey(figure(kind, livery, 0, 24))


@pytest.mark.parametrize("kind", PERSONALITIES)
def test_a_mounted_personality_fits_a_cavalry_cell(sides: Sides, kind: str) -> None:
    cell = pygame.Rect(-20, -40, 40, 80).inflate(12, 4)
    assert cell.contains(extent(figure(kind, sides[0], 0, 40, mounted=True)))


@pytest.mark.parametrize("side", [0, 1])
def test_the_shadowlands_are_told_from_a_clan_in_greyscale(
    sides: Sides, shadowlands: Livery, side: int
) -> None:
    clan, horde = liveries(sides[side].faction, shadowlands.faction)
    assert horde.faction == shadowlands.faction
    assert lightness(clan.rim) - lightness(horde.rim) > 0.7
    assert lightness(clan.faction.flag) - lightness(horde.faction.flag) > 0.2


@pytest.mark.parametrize("kind", [*GIANTS, "wolf-rider", "baggage", "war-drum"])
def test_what_cannot_ride_ignores_being_mounted(shadowlands: Livery, kind: str) -> None:
    assert content(figure(kind, shadowlands, 0, 16, mounted=True)) == content(
        figure(kind, shadowlands, 0, 16)
    )


@pytest.mark.parametrize(("kind", "base"), GIANTS.items())
def test_a_giant_overhangs_its_base_until_it_is_knocked_down(
    shadowlands: Livery, kind: str, base: int
) -> None:
    assert 1.05 < extent(figure(kind, shadowlands, 0, 20)).width / (base * 20) < 1.45
    assert max(extent(figure(kind, shadowlands, 0, 20, "fallen")).size) < 1.3 * base * 20


@pytest.mark.parametrize("kind", GIANTS)
def test_a_striding_giant_changes_feet_and_keeps_its_hand_still(shadowlands: Livery, kind: str) -> None:
    steps = [figure(kind, shadowlands, 90, 30, "stride", sway) for sway in (-1, 1)]
    assert content(steps[0]) != content(steps[1])
    palms = [colour_at(step, hand(kind) * turn(90) * 30) for step in steps]
    assert palms[0].a > 250
    assert tuple(palms[0]) == pytest.approx(tuple(palms[1]), abs=30)


@pytest.mark.parametrize(("kind", "base"), GIANTS.items())
def test_a_corpse_covers_its_strip_and_is_dull(shadowlands: Livery, kind: str, base: int) -> None:
    side, body = base * 20, corpse(kind, shadowlands, 90, 20)
    assert tuple(extent(body)) == pytest.approx((0, -side / 2, 2 * side, side), abs=side * 0.2)
    assert contrast(body) < 0.7 * contrast(figure(kind, shadowlands, 0, 20))


@pytest.mark.parametrize("kind", ["samurai", "cavalry", "skeleton", "baggage", "tengu"])
def test_anything_else_leaves_a_corpse_ahead_of_the_origin(sides: Sides, kind: str) -> None:
    assert -70 < extent(corpse(kind, sides[0], 0, 20)).top < extent(corpse(kind, sides[0], 0, 20)).bottom <= 2
    assert abs(hand(kind)) < 1


def test_a_block_is_rimmed_only_outside_and_marked_at_the_front(sides: Sides) -> None:
    places = (-1 + 0.5j, 0.5j, 1 + 0.5j, -1 + 1.5j, 1.5j)
    base = block_base(sides[0], places, 1, 1, 0, 60)

    def is_rim(inches: complex) -> bool:
        return lightness(colour_at(base, inches * 60)) > 0.9

    assert all(map(is_rim, (-1.46 + 1j, 1 + 0.96j, 0.46 + 1.5j, 1.96j)))
    assert not any(map(is_rim, (0.96j, -0.46 + 0.5j)))
    assert colour_at(base, (1 + 1.5j) * 60).a == 0
    assert colour_at(base, -0.12j * 60).a > 250
    assert colour_at(base, (1 - 0.12j) * 60).a == 0


def test_a_block_turns_about_the_middle_of_its_front(sides: Sides) -> None:
    column = extent(block_base(sides[1], (1j, 3j), 1, 2, 90, 20))
    assert column.left == pytest.approx(-80, abs=2)
    assert column.height == pytest.approx(20, abs=3)


@pytest.mark.parametrize("diameter", [1.5, 3, 4])
def test_a_round_base_is_its_true_size(sides: Sides, diameter: float) -> None:
    circle = extent(round_base(sides[1], diameter, 40))
    assert circle.size == pytest.approx((diameter * 40, diameter * 40), abs=3)
    assert circle.center == pytest.approx((0, 0), abs=1)


def test_standards_and_objectives_show_their_state(sides: Sides) -> None:
    assert extent(standard(sides[0], 26)).bottom == pytest.approx(0, abs=4)
    assert content(standard(sides[0], 26)) != content(standard(sides[0], 26, fleeing=True))
    assert len({content(objective_marker(holder, 26)) for holder in (None, *sides)}) == 3


def test_the_crest_comes_from_the_factions_data(sides: Sides) -> None:
    crests = [
        (),
        (Stroke(((0, 0), (1, 1))),),
        (Stroke(((0, -1), (1, 1)), (0.3,), rounded=True, mirrored=True),),
    ]
    dressed = [liveries(replace(sides[0].faction, crest=crest), sides[1].faction)[0] for crest in crests]
    assert len({content(standard(livery, 40)) for livery in dressed}) == len(crests)


@pytest.mark.parametrize("kind", PERSONALITIES)
def test_a_duellist_stands_on_the_origin_and_strikes_forward(sides: Sides, kind: str) -> None:
    ready = extent(duellist(kind, sides[0], 100, "ready", False))
    assert ready.bottom == pytest.approx(0, abs=3)
    assert 88 <= ready.height <= 108
    assert extent(duellist(kind, sides[0], 100, "focus", False)).height < ready.height
    assert extent(duellist(kind, sides[0], 100, "fallen", False)).height < ready.height * 0.6
    right, left = (extent(duellist(kind, sides[0], 100, "strike", leftward)) for leftward in (False, True))
    assert right.right == -left.left > 70


@pytest.mark.parametrize("size", [(300, 105), (3, 2), (40, 200)])
def test_the_backdrop_fills_its_size(size: tuple[int, int]) -> None:
    scene = duel_backdrop(size)
    assert scene.size == size
    assert np.all(pygame.surfarray.array3d(scene).sum(2) > 0)
