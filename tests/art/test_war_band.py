from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.art.duellists import Pose, duel_backdrop, duellist
from game.art.figures import POSES, corpse, figure, hand
from game.art.livery import Livery
from game.art.sculpt import Sprite
from game.content.figures import FIGURES
from tests.art.grass import on_grass, pixels_apart

Sides = tuple[Livery, Livery]
BAND = (
    *("ashigaru", "ashigaru-archer", "sohei", "sohei-archer", "young-samurai", "samurai", "veteran"),
    *("cavalry", "ronin", "gunso", "shugenja", "monk", "signaler", "scout", "ninja", "yojimbo"),
)


def content(sprite: Sprite) -> bytes:
    return pygame.image.tobytes(sprite.image, "RGBA")


def extent(sprite: Sprite) -> pygame.Rect:
    return sprite.image.get_bounding_rect(200).move(sprite.corner.real, sprite.corner.imag)


def fewest_pixels_apart(sprites: list[Sprite]) -> int:
    """How many pixels plainly differ between the two that are most alike, on grass."""
    return min(pixels_apart(a, b) for a, b in combinations([on_grass(sprite) for sprite in sprites], 2))


@pytest.mark.parametrize("side", [0, 1])
def test_a_war_band_is_told_apart_when_small(sides: Sides, side: int) -> None:
    assert set(BAND) <= set(FIGURES)
    assert fewest_pixels_apart([figure(kind, sides[side], 0, 24) for kind in BAND]) > 80


@pytest.mark.parametrize("kind", ["ashigaru", "sohei", "veteran", "cavalry"])
@pytest.mark.parametrize("pose", POSES)
def test_the_common_weapons_are_told_apart_in_every_pose(sides: Sides, kind: str, pose: str) -> None:
    armed = [figure(f"{kind}+{arm}", sides[1], 0, 24, pose) for arm in ("katana", "yari", "naginata", "bow")]
    assert fewest_pixels_apart(armed) >= 10


@pytest.mark.parametrize("arm", ["yari", "naginata", "bow", "katana", "no-dachi"])
def test_every_kind_accepts_the_common_weapons(sides: Sides, arm: str) -> None:
    for kind in BAND:
        name = f"{kind}+{arm}"
        assert abs(hand(name)) < 1
        assert extent(corpse(name, sides[0], 0, 16)).centery < -10
        assert extent(figure(name, sides[0], 0, 16, mounted=True)).height > 24
        assert extent(duellist(name, sides[0], 30, "strike", False)).right > 15


@pytest.mark.parametrize("name", ["ronin+musket", "ronin+", "oni+cloak", "wolf-rider+bow"])
def test_a_weapon_that_cannot_be_held_is_ignored(sides: Sides, name: str) -> None:
    kind = name.partition("+")[0]
    assert content(figure(name, sides[0], 0, 16)) == content(figure(kind, sides[0], 0, 16))
    assert content(corpse(name, sides[0], 0, 16)) == content(corpse(kind, sides[0], 0, 16))
    assert hand(name) == hand(kind)


def test_each_duellist_has_a_costume_and_shows_its_weapon(sides: Sides) -> None:
    names = (*FIGURES, "samurai+naginata", "veteran+bow", "samurai+no-dachi", "monk+katana", "ronin+yari")
    assert len({content(duellist(name, sides[0], 60, "ready", False)) for name in names}) == len(names)


@pytest.mark.parametrize("kind", FIGURES)
def test_a_duellist_has_every_pose_and_stays_above_ground(sides: Sides, kind: str) -> None:
    poses = {pose: duellist(kind, sides[1], 60, pose, False) for pose in get_args(Pose)}
    assert len({content(sprite) for sprite in poses.values()}) == len(poses)
    assert all(extent(sprite).bottom <= 3 for sprite in poses.values())
    assert extent(poses["fallen"]).height < extent(poses["kneel"]).height
    assert extent(poses["kneel"]).bottom >= -1


@pytest.mark.parametrize("size", [(300, 105), (3, 2), (40, 200)])
def test_the_moonlit_field_is_darker_and_bluer(size: tuple[int, int]) -> None:
    day, night = (pygame.transform.average_color(duel_backdrop(size, night)) for night in (False, True))
    assert duel_backdrop(size, night=True).size == size
    assert night[0] < day[0]
    assert night[2] - night[0] > day[2] - day[0]
