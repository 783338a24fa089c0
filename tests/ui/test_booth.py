"""The demo, left to strangers."""

from datetime import date

import pygame
import pytest

from game.content.folders import crashes_folder, home, tally_path
from game.content.tally import Tally
from game.ui.booth import attract, booth, bout
from game.ui.booth.attract import AttractScene
from game.ui.booth.booth import Booth
from game.ui.booth.send_off import oni_of
from game.ui.crashes import black_box
from game.ui.crashes.recovery import outlive_faults
from game.ui.menus.title import TitleScene
from game.ui.play.scene import GameScene
from tests.support.sittings import saved

CLANS = "Crab", "Lion", "Phoenix"


@pytest.fixture
def visitor(window, monkeypatch):
    monkeypatch.setattr(black_box, "fresh_seed", lambda: 1)
    monkeypatch.setattr(booth, "programme", lambda: [str(booth.SCENARIO)])
    hand = window()
    Booth(hand.app).open(full_screen=False)
    hand.wait(2)
    return hand


def sit_down(hand, clan="Lion", way="One player"):
    hand.press(pygame.K_q)
    assert not hand.misprints()
    hand.push(clan)
    hand.push(way)
    hand.settle()


def call_the_staff(hand):
    hand.post(pygame.KEYDOWN, key=pygame.K_s, mod=pygame.KMOD_LCTRL | pygame.KMOD_RSHIFT)
    hand.wait()


def test_the_programme_has_every_table_ruleset_by_turns():
    assert [id.split("/")[0] for id in bout.programme()[:6]] == ["battle", "horde", "skirmish"] * 2


def test_one_game_follows_another_with_captions_and_nobody_is_tallied(visitor):
    first, captions = visitor.scene.bout, set()
    while visitor.scene.bout is first:
        captions.add(first.caption.words)
        assert first.caption.words in visitor.words
        visitor.wait(seconds=0.5)
    assert first.session.match.outcome.reason in first.caption.words
    assert len(captions) > 4
    assert "Be the first" in visitor.words
    assert not visitor.misprints()


@pytest.mark.parametrize(
    "touch",
    [
        lambda hand: hand.press(pygame.K_ESCAPE),
        lambda hand: hand.click((900, 400)),
        lambda hand: hand.click((900, 400), pygame.BUTTON_RIGHT),
        lambda hand: hand.post(pygame.MOUSEMOTION, pos=(9, 400), rel=(70, 0), buttons=(0, 0, 0)),
    ],
)
def test_any_input_and_one_click_begin_a_deployed_game(visitor, touch):
    touch(visitor)
    visitor.wait()
    visitor.push("Two players")
    visitor.settle()
    assert (visitor.battle.round, visitor.scene.session.players) == (1, ("human", "human"))
    assert "Click one of your glowing mobs" in visitor.words


@pytest.mark.parametrize("clan", CLANS)
def test_a_visitor_who_does_as_prompted_rolls_dice_with_the_first_order(visitor, clan):
    sit_down(visitor, clan)
    battle, before = visitor.battle, len(visitor.match.log)
    oni = next(mob.id for mob in battle.fielded(1) if battle.profile(mob.id).giant)
    visitor.click(visitor.on(0))
    assert "Now click Red Gozu" in visitor.words
    assert not visitor.misprints()
    visitor.click(visitor.on(oni))
    visitor.settle()
    order, roll = visitor.match.log[before : before + 2]
    assert (order.side, type(roll.answer), roll.asked != "activation") == (0, tuple, True)


def test_a_win_is_tallied_once_and_nothing_else_is_written(visitor, monkeypatch):
    # The test's clock races on while the computer thinks, and on a busy machine would clear the table.
    monkeypatch.setattr(booth, "IDLE_SECONDS", float("inf"))
    sit_down(visitor, "Crane")
    visitor.play_to_the_end()
    winner = visitor.battle.setup.armies[visitor.match.outcome.winner].faction
    assert f"Today's victories 1 {winner.name}" in visitor.words
    assert ("You toppled the oni!" if winner.id == "crane" else "The oni still stands") in visitor.words
    assert not visitor.misprints()
    visitor.push("Report")
    visitor.push("Look at the table")
    visitor.wait(3)
    visitor.push("Report")
    visitor.push("Give up the seat")
    assert f"Today's victories 1 {winner.name}" in visitor.words
    assert Tally().wins(date.today()) == {winner.id: 1}
    assert {path.name for path in home().iterdir()} == {"tally.json"}


def test_whoever_hesitates_is_given_a_hint_then_a_warning_and_then_the_table_is_cleared(visitor):
    sit_down(visitor)
    visitor.wait(89, seconds=1)
    assert "Captain's hint" in visitor.words
    visitor.wait(2, seconds=1)
    assert "Are you still there?" in visitor.words
    played = len(visitor.match.log)
    visitor.press(pygame.K_p)
    visitor.wait(3)
    assert ("still there" in visitor.words, len(visitor.match.log)) == (False, played)
    visitor.press(pygame.K_ESCAPE)
    visitor.press(pygame.K_ESCAPE)
    visitor.wait(9, seconds=11)
    assert isinstance(visitor.scene, GameScene)
    visitor.wait(seconds=2)
    assert (type(visitor.scene), visitor.app.dialogs) == (AttractScene, [])


def test_a_visitor_cannot_quit_open_a_file_or_reach_the_settings(visitor, tmp_path):
    sit_down(visitor)
    scene = visitor.scene
    visitor.post(pygame.QUIT)
    visitor.drop(saved(tmp_path)[0])
    assert (visitor.app.running, visitor.scene) == (True, scene)
    visitor.press(pygame.K_ESCAPE)
    assert {spot.label for spot in visitor.app.canvas.hotspots if spot.action} == {
        *("Briefing", "Rulebook", "Catalogue", "Mouse and keys", "Give up the seat", "Back to the game")
    }
    visitor.push("Rulebook")
    assert visitor.spot("Print a quick reference").action is None
    assert pygame.K_F2 not in visitor.app.canvas.shortcuts


def test_the_staff_clear_the_tally_and_leave_by_key_or_by_touch(visitor):
    visitor.app.warden.tally.count(date.today(), "crab")
    call_the_staff(visitor)
    visitor.push("Clear today's tally")
    visitor.push("Clear it")
    assert not Tally().wins(date.today())
    visitor.push("Back to the game")
    visitor.click((20, 20))
    visitor.wait(4, seconds=1)
    assert not visitor.app.dialogs
    visitor.post(pygame.MOUSEBUTTONDOWN, pos=(20, 20), button=pygame.BUTTON_LEFT)
    visitor.wait(4, seconds=1)
    visitor.push("Leave the demo")
    assert isinstance(visitor.scene, TitleScene)
    visitor.post(pygame.QUIT)
    visitor.wait()
    assert not visitor.app.running


def test_the_title_screen_says_how_to_leave_before_it_begins(hand, monkeypatch):
    monkeypatch.setattr(Booth.open, "__defaults__", (False,))
    hand.push("Demo")
    assert "Ctrl + Shift + S" in hand.words
    hand.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    monkeypatch.setattr(booth, "programme", lambda: [str(booth.SCENARIO)])
    hand.wait()
    assert isinstance(hand.scene, AttractScene)


def fault(*_):
    raise ZeroDivisionError("planted")


def test_a_fault_goes_back_to_the_attract_loop_without_a_word(visitor, monkeypatch):
    sit_down(visitor)
    monkeypatch.setattr(GameScene, "draw", fault)
    plays = [visitor.app.quit, visitor.wait, visitor.wait]
    outlive_faults(visitor.app, lambda: plays.pop()())
    assert (type(visitor.scene), visitor.app.dialogs) == (AttractScene, [])
    assert len(list(crashes_folder().iterdir())) == 1


def test_an_attract_loop_that_cannot_show_a_frame_gives_up(visitor, monkeypatch):
    monkeypatch.setattr(attract, "Bout", fault)
    monkeypatch.setattr(attract, "collect_garbage", lambda: None)
    visitor.scene.bout = None
    with pytest.raises(ZeroDivisionError):
        outlive_faults(visitor.app, visitor.wait)


def test_the_tally_keeps_each_day_and_sets_a_broken_file_aside():
    saturday, sunday = date(2027, 8, 7), date(2027, 8, 8)
    for day, clan in (saturday, "lion"), (saturday, "lion"), (sunday, "crab"):
        Tally().count(day, clan)
    assert (Tally().wins(saturday), Tally().wins(sunday)) == ({"lion": 2}, {"crab": 1})
    tally_path().write_text("{oops")
    (tally := Tally()).count(sunday, "crane")
    assert "broken-tally.json" in tally.problem
    assert ((home() / "broken-tally.json").read_text(), Tally().wins(sunday)) == ("{oops", {"crane": 1})


def test_the_prompt_never_names_an_order_that_would_be_refused(visitor):
    sit_down(visitor)
    oni, archers = oni_of(visitor.battle), 3
    for mob in range(archers):
        if not visitor.battle.in_melee(oni):
            visitor.click(visitor.on(mob))
            visitor.click(visitor.on(oni))
            visitor.settle()
    assert visitor.battle.in_melee(oni)
    visitor.click(visitor.on(archers))
    assert "Nobody may shoot into a fight" in visitor.words
    assert "click Red Gozu" not in visitor.words
    assert not visitor.misprints()


@pytest.mark.parametrize(
    ("manner", "said"), [("finger", "Now tap Red Gozu to attack"), ("keys", "Now choose Red Gozu to attack")]
)
def test_nobody_without_a_mouse_is_told_to_click(visitor, manner, said):
    sit_down(visitor)
    visitor.click(visitor.on(0))
    assert "click to move" in visitor.words
    visitor.app.manner = manner
    if manner == "keys":
        visitor.app.cursor.take_up()
    visitor.wait(3)
    assert said in visitor.words
    assert "click to move" not in visitor.words
    assert not [fault for fault in visitor.misprints() if "cut" in fault]


def test_the_first_keys_of_the_staffs_chord_seat_nobody(visitor):
    for key in pygame.K_LCTRL, pygame.K_RSHIFT:
        visitor.press(key)
    assert not visitor.scene.invitation.showing
