"""The game by keys alone, and by a finger alone."""

import pygame
import pytest

from game.modes.registry import MODES
from game.rules.battle.orders import March
from game.ui import games
from game.ui.booth.booth import Booth
from game.ui.naming import NamePrompt
from tests.support import battles
from tests.support.battles import unit
from tests.support.other_hands import FingerOnly, KeysOnly
from tests.support.short_games import SHORT_GAMES
from tests.support.unpainted import leave_unpainted, shutter


@pytest.fixture
def app(window, monkeypatch):
    leave_unpainted(monkeypatch)
    monkeypatch.setattr(games, "fresh_seed", lambda: 5)
    return shutter(window()).app


@pytest.fixture
def keys(app):
    return KeysOnly(app)


@pytest.fixture
def finger(app):
    return FingerOnly(app)


def face_off(hand, phase="water"):
    ours = [unit("samurai", 24, 26), unit("samurai-archers", 10, 22)]
    hand.start(battles.position(ours, [unit("goblins", 40, 8), unit("goblins", 10, 12)], phase=phase))


def marches(hand):
    return [entry.answer for entry in hand.match.log if isinstance(entry.answer, March)]


@pytest.mark.parametrize("player", [KeysOnly, FingerOnly])
@pytest.mark.parametrize("ruleset", MODES)
def test_a_whole_game(app, ruleset, player):
    games.begin(app, MODES[ruleset], SHORT_GAMES[ruleset](), ("human", "human"))
    hand = player(app)
    given = hand.play_to_the_end()
    assert hand.match.outcome
    assert set(given[0] + given[1]) & {"March", "Move", "Engage", "Walk", "Charge", "Shoot"}
    hand.push("Main menu")
    assert "A samurai wargame" in hand.words


def test_f6_is_told_of_and_starts_on_what_enter_would_press(keys):
    assert "Press F6" in keys.words
    keys.key(pygame.K_F6)
    assert "put away" in keys.words
    assert keys.app.hot.label == "Battle"
    for key, label in (pygame.K_RIGHT, "Horde"), (pygame.K_DOWN, "Campaign"), (pygame.K_LEFT, "Skirmish"):
        keys.key(key)
        assert keys.app.hot.label == label
    keys.key(pygame.K_RETURN)
    assert keys.app.hot.label == "To battle"


def test_the_focus_shows_a_tip_and_comes_back_from_a_dialog(keys):
    keys.focus_on("Continue")
    keys.wait(seconds=0.5)
    assert "There is no unfinished game." in keys.words
    keys.push("Settings")
    keys.push("Reduced motion: On")
    assert keys.app.settings.reduced_motion
    keys.key(pygame.K_ESCAPE)
    assert keys.app.hot.label == "Settings"


def test_letters_are_still_typed_and_a_list_scrolls_under_the_focus(keys):
    keys.push("Catalogue")
    catalogue = keys.app.layer
    keys.focus_on(f"Entry: {catalogue.leaf.entry.name}")
    for _ in range(8):
        keys.key(pygame.K_DOWN)
    assert catalogue.grid.scroll.first > 2
    keys.type("oni")
    assert catalogue.leaf.search == "oni"


def test_tab_finds_the_nearest_enemy_and_previews_the_shot(keys):
    face_off(keys, "air")
    keys.key(pygame.K_F6)
    assert (keys.controls.selected, keys.scene.board.hovered) == (1, 3)
    assert keys.scene.board.preview.odds
    keys.key(pygame.K_TAB)
    assert keys.scene.board.hovered == 2
    keys.key(pygame.K_TAB, holding=pygame.K_LSHIFT)
    assert keys.scene.board.hovered == 3
    keys.key(pygame.K_RIGHT, holding=pygame.K_LCTRL)
    assert keys.scene.board.hovered in (0, 2)
    assert not keys.match.log


def test_a_held_arrow_speeds_up_and_pans_at_the_edge(keys):
    face_off(keys)
    for key in *[pygame.K_EQUALS] * 8, pygame.K_F6:
        keys.key(key)
    keys.post(pygame.KEYDOWN, key=pygame.K_UP)
    keys.wait(90)
    assert keys.scene.board.pointer.point.imag < 1


def test_keys_add_a_leg_and_set_a_facing(keys):
    face_off(keys)
    keys.click(keys.on(0))
    start = keys.battle.formation(0).anchor
    keys.point(start - 1j)
    keys.key(pygame.K_RETURN, holding=pygame.K_LSHIFT)
    assert not keys.match.log
    keys.point(start - 2.5j)
    for key in pygame.K_F8, *[pygame.K_UP] * 4, pygame.K_RIGHT, pygame.K_RETURN:
        keys.key(key)
    [march] = marches(keys)
    assert len(march.legs) > 1
    assert keys.battle.formation(0).facing == pytest.approx(14, abs=1)


def test_escape_calls_off_a_drag_and_a_touch_puts_the_cursor_away(keys):
    face_off(keys)
    keys.click(keys.on(0))
    keys.point(keys.battle.formation(0).anchor - 2j)
    for key in pygame.K_F8, pygame.K_UP, pygame.K_ESCAPE:
        keys.key(key)
    assert (keys.controls.selected, len(keys.match.log)) == (0, 0)
    FingerOnly(keys.app).point((600, 300))
    assert not keys.app.cursor.out


def test_a_first_tap_previews_and_a_second_gives_that_very_order(finger):
    face_off(finger)
    finger.tap(finger.on(0))
    assert finger.controls.selected == 0
    start = finger.battle.formation(0).anchor
    for target in start - 0.5j, start - 4j:
        finger.tap(target)
        assert "Tap inside the ring again" in finger.words
        assert not [fault for fault in finger.misprints() if "Tap inside" in fault]
        assert not finger.match.log
    shown, (x, y) = finger.scene.board.preview.outcome.formation(0), finger.pixel(target)
    finger.tap((x + 9, y + 9))
    assert finger.battle.formation(0).anchor == pytest.approx(shown.anchor, abs=0.001)


def test_a_finger_adds_a_leg_sets_a_facing_zooms_pans_and_lets_go(finger):
    face_off(finger)
    finger.tap(finger.on(0))
    finger.push("Let go")
    assert finger.controls.selected is None
    for label in "Zoom in", "Zoom in", finger.battle.name(0), "Add a leg":
        finger.push(label)
    camera, start = finger.scene.camera, finger.battle.formation(0).anchor
    finger.wait(seconds=2)
    assert camera.shot.level == 4
    before = camera.centre
    finger.swipe((640, 300), (700, 300))
    assert camera.centre.real < before.real
    finger.click(start - 1j)
    finger.tap(start - 2.5j)
    assert not finger.match.log
    finger.swipe(start - 2.5j, start - 6.5j + 1)
    [march] = marches(finger)
    assert len(march.legs) > 1
    assert finger.battle.formation(0).facing == pytest.approx(14, abs=2)


def test_a_long_press_reads_a_tip_and_a_swipe_scrolls_and_neither_presses(finger):
    face_off(finger)
    finger.land(at := finger.spot("Measure").rect.center)
    finger.wait(seconds=0.6)
    finger.lift(at)
    finger.wait(seconds=0.4)
    assert "A ruler." in finger.words
    assert not finger.scene.board.pointing.ruler.out
    finger.push("Menu")
    finger.push("Catalogue")
    finger.push("Faction: All factions")
    catalogue = finger.app.layer
    place = catalogue.leaf.place
    finger.swipe((500, 600), (500, 250))
    assert (catalogue.grid.scroll.first > 1, catalogue.leaf.place) == (True, place)


def test_a_name_and_a_search_are_typed_on_the_screen(finger):
    names = []
    finger.app.open(NamePrompt("Name it", "Untitled", "Save", names.append))
    finger.wait()
    finger.push("Keys on the screen")
    for key in "Shift", "O", "n", "x", "Rub out", "i", "Space", "2":
        finger.push(f"Key: {key}")
    finger.push("Save")
    assert names == ["Oni 2"]
    for label in "Rulebook", "Keys on the screen", "Key: b", "Key: o", "Key: w":
        finger.push(label)
    assert finger.app.layer.finder.search == "bow"


@pytest.mark.parametrize(("player", "verb"), [(KeysOnly, "Choose"), (FingerOnly, "Tap")])
def test_the_demo_speaks_of_what_the_visitor_is_using(app, player, verb):
    app.black_box.sow(1)
    Booth(app).open(full_screen=False)
    hand = player(app)
    if player is KeysOnly:
        hand.key(pygame.K_RETURN)
        hand.key(pygame.K_2)
    else:
        hand.tap((600, 300))
        hand.push("Two players")
    hand.settle()
    assert f"{verb} one of your glowing mobs" in hand.words
    hand.key(pygame.K_RETURN) if player is KeysOnly else hand.tap(hand.on(hand.controls.ready[0]))
    assert f"Now {verb.lower()} " in hand.words
    assert not hand.misprints()


def test_a_letter_typed_in_the_same_frame_as_enter_is_kept(hand):
    names = []
    hand.app.open(NamePrompt("Limit", "950", "Set", names.append))
    hand.wait()
    hand.type("30")
    hand.post(pygame.TEXTINPUT, text="0")
    hand.press(pygame.K_RETURN)
    assert names == ["300"]
