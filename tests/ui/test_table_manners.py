"""Passing, undoing, skipping, conceding, and getting about the table."""

import pygame
import pytest

from game.ui.play.report import Report
from tests.support.battles import area, position, unit

AGAINST_AI = "human", "rush"


def two_a_side(**terms):
    ours = [unit("samurai", 24, 24), unit("ronin", 12, 24)]
    return position(ours, [unit("samurai", 24, 2), unit("samurai-archers", 12, 2)], **terms)


def move_first_unit(hand):
    hand.click(hand.on(0))
    hand.click(24 + 21j)


def test_the_turn_the_phase_and_what_to_do_are_on_screen(hand):
    hand.start(two_a_side())
    assert all(words in hand.words for words in ("Your move", "Water", "Red: pick a marked unit"))
    hand.press(pygame.K_SPACE)
    hand.settle()
    assert "Blue: pick a marked unit" in hand.words


def test_an_empty_phase_takes_no_click(hand):
    hand.start(two_a_side())
    for _ in range(2):
        hand.press(pygame.K_SPACE)
        hand.settle()
    assert (hand.battle.phase, len(hand.match.log)) == ("reserve", 2)


def test_end_phase_passes_until_the_phase_is_over(hand):
    hand.start(two_a_side(), players=AGAINST_AI)
    hand.push("End phase")
    hand.settle()
    assert hand.battle.phase == "reserve"
    assert all(enemy.bowed for enemy in hand.battle.fielded(1))


def test_undo_goes_back_through_both_players_moves(hand):
    hand.start(two_a_side())
    start = hand.match.digest()
    move_first_unit(hand)
    hand.settle()
    hand.press(pygame.K_SPACE)
    hand.settle()
    hand.press(pygame.K_z)
    hand.press(pygame.K_z)
    assert hand.match.digest() == start
    assert "moved" not in hand.words
    assert hand.spot("Undo").action is None


def test_undo_stops_at_a_roll(hand):
    hand.start(two_a_side(phase="air", turn=1))
    hand.click(hand.on(1))
    hand.settle()
    assert hand.match.log
    assert hand.spot("Undo").action is None


def test_against_the_ai_a_move_is_held_so_that_it_can_be_taken_back(hand):
    hand.start(two_a_side(), players=AGAINST_AI)
    move_first_unit(hand)
    hand.wait(10)
    assert "Z takes that back" in hand.words
    hand.press(pygame.K_z)
    assert not hand.match.log
    move_first_unit(hand)
    hand.click(40 + 30j)
    assert not hand.scene.session.holding
    hand.settle()
    assert [entry.side for entry in hand.match.log[:2]] == [0, 1]
    assert hand.spot("Undo").action is None


def test_a_click_skips_an_animation(window):
    hand = window(animation="slow")
    hand.start(two_a_side())
    move_first_unit(hand)
    assert hand.controls is None
    hand.click(40 + 30j)
    assert hand.controls is not None


def test_the_camera_shows_what_the_opponent_does(window):
    hand = window(animation="normal", camera_follows=True)
    hand.start(two_a_side(), players=AGAINST_AI)
    hand.point(24 + 30j)
    for _ in range(4):
        hand.post(pygame.MOUSEWHEEL, y=1)
        hand.wait(seconds=1)
    hand.click((640, 560), pygame.BUTTON_RIGHT, drag_to=(640, 100))
    clear = hand.scene.camera.clear
    assert not any(clear.collidepoint(hand.pixel(hand.on(id))) for id in (2, 3))
    hand.press(pygame.K_SPACE)
    hand.settle(seconds=0.1)
    [moved] = [enemy.id for enemy in hand.battle.fielded(1) if enemy.bowed]
    assert clear.collidepoint(hand.pixel(hand.on(moved)))


def test_a_player_may_concede(hand):
    hand.start(two_a_side())
    hand.press(pygame.K_ESCAPE)
    hand.push("Concede")
    hand.press(pygame.K_RETURN)
    hand.wait()
    assert isinstance(hand.app.dialogs[-1], Report)
    assert "Victory to Blue" in hand.words


def test_zoom_keeps_the_point_under_the_cursor(hand):
    hand.start(two_a_side())
    camera, cursor = hand.scene.camera, hand.pixel(20 + 16j)
    hand.point(cursor)
    for _ in range(6):
        hand.post(pygame.MOUSEWHEEL, y=1)
        hand.wait(seconds=1)
    assert camera.ppi > 2 * camera.levels[0]
    assert camera.on_table(cursor) == pytest.approx(20 + 16j, abs=0.4)


@pytest.mark.parametrize("way", ["drag", "keys", "edge"])
def test_panning_brings_the_far_corner_into_clear_view(hand, way):
    hand.start(two_a_side())
    for _ in range(5):
        hand.press(pygame.K_EQUALS)
    hand.wait(seconds=2)
    assert not hand.scene.camera.clear.collidepoint(hand.pixel(48 + 36j))
    if way == "drag":
        for _ in range(3):
            hand.click((900, 560), pygame.BUTTON_RIGHT, drag_to=(400, 150))
    elif way == "keys":
        for key in (pygame.K_RIGHT, pygame.K_s):
            hand.post(pygame.KEYDOWN, key=key)
    else:
        hand.point((1279, 719))
    hand.wait(4, seconds=0.5)
    assert hand.scene.camera.clear.collidepoint(hand.pixel(48 + 36j))


def test_the_ruler_measures_and_gives_no_orders(hand):
    hand.start(two_a_side())
    hand.click(hand.on(0))
    hand.press(pygame.K_m)
    hand.click(20 + 10j)
    hand.point(26 + 18j)
    assert '10.0"' in hand.words
    assert not hand.match.log


def test_between_two_pieces_the_ruler_takes_the_nearest_edges(hand):
    hand.start(two_a_side())
    hand.press(pygame.K_m)
    hand.click(24.5 + 25.5j, drag_to=23.5 + 0.5j)
    assert '22.0"' in hand.words


def test_a_key_shows_the_enemys_charge_range(hand):
    hand.start(two_a_side())
    inside, outside = hand.pixel(27 + 6j), hand.pixel(30 + 18j)
    before = [hand.app.surface.get_at(pixel) for pixel in (inside, outside)]
    hand.press(pygame.K_t)
    assert hand.app.surface.get_at(inside).g < before[0].g
    assert hand.app.surface.get_at(outside) == before[1]


def test_a_charge_range_stops_at_water(hand):
    hand.start(two_a_side(terrain=[area("water", 0, 4, 48, 5)]))
    beyond = hand.pixel(27 + 6.5j)
    before = hand.app.surface.get_at(beyond)
    hand.press(pygame.K_t)
    assert hand.app.surface.get_at(beyond) == before


def test_terrain_and_stats_have_tooltips(hand):
    hand.start(two_a_side(terrain=[area("woods", 36, 12, 44, 20)]))
    hand.rest(40 + 16j)
    assert "Gives cover" in hand.words
    hand.point(hand.on(0))
    stats = [spot for spot in hand.app.canvas.hotspots if spot.tip.startswith("Fire: melee\nWith its katana")]
    hand.rest(stats[0].rect.center)
    assert "rolls 6 dice" in hand.words


def test_the_luck_panel_compares_dice_with_expectation(hand):
    hand.start(two_a_side(phase="air", turn=1), "missile 1 2 3 2")
    hand.click(hand.on(1))
    hand.settle()
    hand.press(pygame.K_k)
    assert "4 dice, averaging 2.00 (fair: 5.5)" in hand.words
    assert "Unlucky" in hand.words
