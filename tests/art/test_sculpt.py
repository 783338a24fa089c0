import numpy as np
import pygame
import pytest

from game.art.brush import blur, lightness, noise, ramp
from game.art.layering import layered
from game.art.outlines import curve, ribbon, turn
from game.art.sculpt import Model


def test_a_positive_turn_is_clockwise_on_the_screen() -> None:
    assert -1j * turn(90) == pytest.approx(1)


def test_a_curve_keeps_its_ends_and_cuts_its_corner() -> None:
    points = curve([0, 1, 1 + 1j])
    assert (points[0], points[-1]) == (0, 1 + 1j)
    assert abs(points - 1).min() > 0.1


def test_a_ribbon_tapers_through_its_widths() -> None:
    assert ribbon([0, 1, 2], [2, 0]) == pytest.approx([1j, 1 + 0.5j, 2, 2, 1 - 0.5j, -1j], abs=1e-6)


def test_a_ramp_can_fall() -> None:
    assert ramp(np.array([0.0, 1, 2, 3]), 2, 0).tolist() == [1, 0.5, 0, 0]


def test_blurring_spreads_a_spot_without_losing_any() -> None:
    field = np.zeros((9, 11))
    field[4, 5] = 9
    blurred = blur(field, 1)
    assert blurred[3:6, 4:7] == pytest.approx(np.ones((3, 3)))
    assert blurred.sum() == pytest.approx(9)


def test_noise_is_smooth() -> None:
    field = noise(np.random.default_rng(1), (60, 40), 20, 10)
    assert field.shape == (60, 40)
    assert abs(np.diff(field)).max() < 0.2 < np.ptp(field)


@pytest.mark.parametrize("facing", [0, 90, 180])
def test_the_sun_stays_north_west_at_any_facing(facing: int) -> None:
    model = Model(facing)
    model.ball(0, 0.25, "#808080", 0.2)
    for image, corner in (model.render(100), layered(model, 100, 0.01)):
        near, far = (image.get_at((int(at - corner.real), int(at - corner.imag))) for at in (-14, 14))
        assert lightness(near) > lightness(far) + 0.1


def test_a_pale_shape_has_no_dark_fringe() -> None:
    model = Model(20)
    model.paint([0, 1, 1j], "white")
    image = model.flat(20).image
    assert pygame.surfarray.array3d(image)[pygame.surfarray.array_alpha(image) > 30].min() > 235
