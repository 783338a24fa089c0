from itertools import combinations

import pygame
import pytest

from game.art.brush import lightness
from game.art.cards import BAND, card_back, card_face, curtain
from game.art.livery import Livery
from game.art.markers import STATUSES, status_marker

Sides = tuple[Livery, Livery]


@pytest.mark.parametrize("name", STATUSES)
@pytest.mark.parametrize("radius", [6, 14])
def test_a_status_is_centred_cached_and_its_true_size(name: str, radius: int) -> None:
    sprite = status_marker(name, radius)
    shape = sprite.image.get_bounding_rect(200).move(sprite.corner.real, sprite.corner.imag)
    assert shape.center == pytest.approx((0, 0), abs=2)
    assert 1.7 * radius <= max(shape.size) <= 2.5 * radius
    assert status_marker(name, radius) is sprite


def test_statuses_differ_in_outline_alone() -> None:
    def outline(name: str) -> pygame.Mask:
        sheet = pygame.Surface((40, 40), pygame.SRCALPHA)
        status_marker(name, 10).draw(sheet, 20 + 20j)
        return pygame.mask.from_surface(sheet, 200)

    for a, b in combinations(STATUSES, 2):
        first, second = outline(a), outline(b)
        assert first.count() + second.count() - 2 * first.overlap_area(second, (0, 0)) > 35, (a, b)


@pytest.mark.parametrize("size", [(64, 84), (171, 220), (700, 450)])
def test_cards_and_curtains_are_their_size_with_round_corners(sides: Sides, size: tuple[int, int]) -> None:
    for image in (card_face(size, "red"), card_back(size, sides[0]), curtain(size, sides[1])):
        alpha = pygame.surfarray.array_alpha(image)
        assert image.size == size
        assert alpha[[0, 0, -1, -1], [0, -1, 0, -1]].max() < 40
        assert alpha[size[0] // 8 : -size[0] // 8].min() == 255


@pytest.mark.parametrize("size", [(1, 1), (3, 40)])
def test_a_tiny_card_is_still_painted(sides: Sides, size: tuple[int, int]) -> None:
    assert card_face(size, "red").size == card_back(size, sides[0]).size == curtain(size, sides[0]).size


def test_a_face_is_tinted_above_and_blank_below() -> None:
    face = card_face((100, 140), pygame.Color("#2d66b8"))
    assert face is card_face((100, 140), "#2d66b8")
    assert tuple(face.get_at((50, int(70 * BAND)))) == pytest.approx((0x2D, 0x66, 0xB8, 255), abs=25)
    assert pygame.surfarray.array3d(face.subsurface(8, 34, 84, 98)).min() > 170


def test_a_back_shows_its_side(sides: Sides) -> None:
    assert len({pygame.image.tobytes(card_back((64, 84), livery), "RGBA") for livery in sides}) == 2


def test_a_curtain_is_dark_and_calm_below(sides: Sides, shadowlands: Livery) -> None:
    for livery in (*sides, shadowlands):
        lower = curtain((400, 300), livery).subsurface(0, 150, 400, 135)
        assert lightness(pygame.transform.average_color(lower)) < 0.25
        assert pygame.surfarray.array3d(lower).std((0, 1)).max() < 10
