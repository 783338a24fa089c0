import subprocess
import sys

import numpy as np
import pygame
import pytest

from game.art import effects
from game.art.dice import activation_die, d10, small_die
from game.art.emblems import RINGS, crest_disc, disc, glow, ring_disc, war_fan
from game.art.kanji import kanji
from game.art.lacquer import cloud, gold_leaf, panel
from game.art.livery import Livery
from game.art.markers import fatigue_marker, gem, morale_flag
from game.art.sculpt import Sprite


def content(image: pygame.Surface) -> bytes:
    return pygame.image.tobytes(image, "RGBA")


def opaque(sprite: Sprite) -> pygame.Rect:
    return sprite.image.get_bounding_rect(240).move(sprite.corner.real, sprite.corner.imag)


def test_fonts_work_before_pygame_starts_and_after_it_restarts() -> None:
    # In a process of its own, because stopping pygame would upset other tests.
    script = (
        "import pygame\n"
        "from game.art.fonts import font\n"
        "for face in ('title', 'text', 'bold', 'bold'):\n"
        "    assert font(face, 20).size('Gunbai')[0] > 40\n"
        "    pygame.quit()\n"
        "    pygame.font.init()\n"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def test_each_kanji_fills_its_square_and_is_distinct() -> None:
    images = [kanji(character, 40, pygame.Color("white")) for character in "地水火風空備軍配誉勝陣"]
    assert len({content(image) for image in images}) == len(images)
    assert all(image.size == (40, 40) and min(image.get_bounding_rect().size) > 30 for image in images)


def test_discs_are_centred_and_their_true_size(sides: tuple[Livery, Livery]) -> None:
    for sprite in (disc(20, pygame.Color("red")), crest_disc(sides[0], 20), ring_disc("fire", 20)):
        assert opaque(sprite).size == pytest.approx((40, 40), abs=2)
        assert opaque(sprite).center == pytest.approx((0, 0), abs=1)


def test_ring_discs_differ_by_name_and_by_light() -> None:
    assert len({content(ring_disc(name, 14, lit).image) for name in RINGS for lit in (True, False)}) == 16


@pytest.mark.parametrize("size", [32, 200])
def test_the_war_fan_fits_its_square(size: int) -> None:
    assert 0.8 * size < max(war_fan(size).image.size) <= size


@pytest.mark.parametrize("size", [(400, 240), (30, 12)])
@pytest.mark.parametrize("scale", [0.6, 1, 2])
def test_a_panel_covers_its_rectangle(size: tuple[int, int], scale: float) -> None:
    covered = opaque(panel(size, scale))
    assert tuple(covered) == pytest.approx((0, 0, *size), abs=1)


def test_gold_leaf_is_opaque_gold_all_over() -> None:
    rgb = pygame.surfarray.array3d(gold_leaf((500, 301), 0.8))
    assert rgb.shape == (500, 301, 3)
    assert rgb[..., 0].min() > 120
    assert np.all(rgb[..., 0] > rgb[..., 2])


def test_a_cloud_is_a_centred_bar() -> None:
    assert tuple(opaque(cloud(200, 30, 1))) == pytest.approx((-100, -15, 200, 30), abs=2)


def test_dice_show_their_number_and_state(sides: tuple[Livery, Livery]) -> None:
    assert len({content(d10(value, sides[0], 13).image) for value in range(1, 11)}) == 10
    plain = opaque(d10(5, sides[1], 26))
    assert opaque(d10(5, sides[1], 26, "dropped")).width < plain.width
    assert opaque(d10(5, sides[1], 26, bonus=True)).width > plain.width + 6
    assert content(d10(5, sides[1], 26, spin=40).image) != content(d10(5, sides[1], 26).image)


@pytest.mark.parametrize("faces", [6, 8])
def test_small_dice_show_their_number_and_hits_are_brighter(
    sides: tuple[Livery, Livery], shadowlands: Livery, faces: int
) -> None:
    for livery in (*sides, shadowlands):
        assert len({content(small_die(n + 1, faces, livery, 10).image) for n in range(faces)}) == faces
        hit, miss = (
            max(pygame.transform.average_color(die.image, consider_alpha=True)[:3])
            for die in (small_die(4, faces, livery, 14), small_die(4, faces, livery, 14, "dropped"))
        )
        assert hit > miss + 40


def test_activation_dice_differ_by_face(sides: tuple[Livery, Livery]) -> None:
    assert len({content(activation_die(face, sides[0], 14).image) for face in range(4)}) == 4
    assert opaque(activation_die(0, sides[0], 14)).size == pytest.approx((28, 28), abs=2)


@pytest.mark.parametrize("radius", [5, 16])
def test_markers_are_centred_cached_and_their_true_height(radius: int) -> None:
    for sprite in (gem("red", radius), fatigue_marker(radius), morale_flag("red", 2 * radius)):
        shape = sprite.image.get_bounding_rect(128).move(sprite.corner.real, sprite.corner.imag)
        assert shape.center == pytest.approx((0, 0), abs=1.5)
        assert shape.height == pytest.approx(2 * radius, abs=2)
    assert gem(pygame.Color("red"), radius) is gem("red", radius)


def test_a_shockwave_is_hollow() -> None:
    ring = effects.shockwave(2, 25).image
    assert ring.get_at((50, 50)).a == 0
    assert ring.get_at((50, 8)).a > 150


@pytest.mark.parametrize("ppi", [8, 26, 120])
def test_effects_show_and_are_not_cut_off(ppi: int) -> None:
    sprites = [
        effects.dust(1, ppi, 1),
        effects.mist(1, ppi, 2),
        effects.spark(ppi, 3),
        effects.slash(ppi, 45),
        effects.arrow(ppi, 45),
        effects.ward("#6fd0f0", 1, ppi),
        effects.ember(ppi, 4),
        effects.cracks(1, ppi, 5),
        effects.shockwave(2, ppi),
        effects.footprint(1, ppi),
        glow(ppi, "white", 1),
    ]
    for sprite in sprites:
        alpha = pygame.surfarray.array_alpha(sprite.image)
        assert alpha.max() > 90
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 24


def test_dust_can_be_seen_through_and_varies_with_its_seed() -> None:
    first, second = (effects.dust(1, 26, seed).image for seed in (1, 2))
    assert pygame.surfarray.array_alpha(first).mean() < 128
    assert content(first) != content(second)
