"""The four lessons: done as they say, shown, skipped, strayed from and hammered at."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content.folders import learnt_path
from game.content.learnt import learnt
from game.content.lessons import lesson_path, read_lesson
from game.content.rulebook import cited
from game.engine.errors import BadInput
from game.engine.requests import Order
from game.modes.registry import MODES
from game.rules.battle.orders import March
from game.table.marching import Leg
from game.ui.lessons.drill import Drill
from game.ui.lessons.school import Farewell, teach
from game.ui.menus.title import TitleScene
from tests.support.unpainted import leave_unpainted, shutter

each_lesson = pytest.mark.parametrize("ruleset", MODES)


@pytest.fixture
def hand(window, monkeypatch):
    leave_unpainted(monkeypatch)
    return shutter(window())


def lesson(ruleset):
    return read_lesson(lesson_path(ruleset))


def begin(hand, ruleset):
    teach(hand.app, ruleset)
    hand.wait()
    return settled(hand)


def way_on(hand):
    ways = (spot for spot in hand.app.canvas.hotspots if spot.label in ("Next", "Finish", "Try again"))
    return next((spot.label for spot in ways if spot.action), None)


def settled(hand):
    """The tutor, once it waits for the learner."""
    for _ in range(200):
        tutor = hand.scene.coach
        if hand.app.dialogs or (not tutor.drill.running and (tutor.finger or way_on(hand))):
            return tutor
        hand.wait(seconds=1)
    raise AssertionError(f"The lesson never came back to the learner: {hand.words}")


def follow_the_finger(hand):
    hand.wait(seconds=1)
    at = hand.scene.coach.finger.at
    hand.click((round(at.real), round(at.imag)))
    if hand.app.dialogs:
        hand.press(pygame.K_RETURN)


def finished(hand):
    return any(isinstance(dialog, Farewell) for dialog in hand.app.dialogs)


@each_lesson
def test_a_lesson_is_finished_by_clicking_where_it_points(hand, home, ruleset):
    hand.push("Learn to play")
    hand.push(MODES[ruleset].name)
    read, orders, first_roll = [], 0, None
    for _ in range(60):
        tutor = settled(hand)
        if finished(hand):
            break
        assert not [fault for fault in hand.misprints() if "overlaps" not in fault]
        assert way_on(hand) != "Try again", tutor.drill.step.heading
        if way_on(hand) and tutor.drill.step.tray:
            assert hand.scene.director.tray.title == tutor.drill.step.tray
        read.append(hand.words)
        if first_roll is None and any(not isinstance(entry.answer, Order) for entry in hand.match.log):
            first_roll = orders
        if label := way_on(hand):
            hand.push(label)
        else:
            log = tutor.drill.match.log
            follow_the_finger(hand)
            orders += tutor.drill.match.log is not log
    assert finished(hand)
    assert first_roll <= 2
    for exercise, index in lesson(ruleset).places:
        step = exercise.steps[index]
        assert all(any(words in screen for screen in read) for words in (step.heading, step.words, step.then))
        assert cited(ruleset, step.rule), step.rule
    assert not hand.misprints()
    assert learnt() == {ruleset}
    assert not list(home.glob("saves/*"))


@each_lesson
def test_a_lesson_is_finished_by_show_me_alone(hand, ruleset):
    begin(hand, ruleset)
    for _ in range(2 * len(lesson(ruleset).places)):
        assert way_on(hand) != "Try again"
        hand.push(way_on(hand) or "Show me")
        settled(hand)
        if finished(hand):
            return
    pytest.fail(f"It did not end: {hand.words}")


@each_lesson
def test_a_lesson_is_finished_by_skip_alone_and_leads_to_a_real_game(hand, ruleset):
    begin(hand, ruleset)
    for _ in lesson(ruleset).places:
        assert not finished(hand)
        hand.press(pygame.K_RIGHTBRACKET)
    hand.push("Play a real game")
    session = hand.scene.session
    assert (session.mode.ruleset.id, session.players) == (ruleset, ("human", "recruit"))
    assert hand.scene.keeper
    assert hand.scene.coach is None


@each_lesson
def test_a_monkey_cannot_jam_a_lesson(hand, ruleset):
    """It has a few inputs at each step, and Show me must then still do the step."""
    rng, strays = Random(ruleset), 0
    tutor = begin(hand, ruleset)
    keys = [*b"   \r\tzbrxp/12", pygame.K_ESCAPE]
    for _ in lesson(ruleset).places:
        for _ in range(3):
            if rng.random() < 0.6:
                hand.press(rng.choice(keys))
            else:
                hand.click((rng.randrange(1280), rng.randrange(220, 720)))
        strays += tutor.drill.stage in ("straying", "astray")
        hand.app.dialogs.clear()
        hand.wait()
        hand.press(pygame.K_F2)
        for _ in range(3):
            # An order with nothing to say afterwards leads straight to the next step.
            if settled(hand).finger:
                hand.press(pygame.K_F2)
        settled(hand)
        assert way_on(hand) in ("Next", "Finish")
        hand.push(way_on(hand))
        if finished(hand):
            break
    assert finished(hand)
    assert strays


def test_another_order_is_played_out_and_try_again_puts_it_back(hand):
    begin(hand, "battle")
    before = hand.match.digest()
    hand.click(hand.on(0))
    hand.click(hand.battle.formation(0).anchor + 2)
    settled(hand)
    assert "That was something else" in hand.words
    assert hand.match.digest() != before
    assert not [fault for fault in hand.misprints() if "cut" in fault]
    hand.push("Try again")
    assert settled(hand).finger
    assert hand.match.digest() == before


@pytest.mark.parametrize(("inches", "stage"), [(4.5, "playing"), (3.5, "astray")])
def test_a_move_need_only_end_near_its_mark(inches, stage):
    drill = Drill(lesson_path("battle"), lesson("battle").exercises[-1])
    drill.give(March(0, (Leg(advance=inches),)))
    assert drill.stage == stage
    assert (drill.slip == "wide") == (stage == "astray")


def test_the_hint_is_the_steps_order_and_back_and_leave_work(hand):
    tutor = begin(hand, "battle")
    hand.push("Hint")
    hand.push("Use it")
    settled(hand)
    hand.push("Next")
    settled(hand)
    hand.push("Back")
    assert (tutor.number, tutor.drill.stage) == (0, "asking")
    hand.push("Leave")
    assert isinstance(hand.scene, TitleScene)
    assert not learnt()


@pytest.mark.parametrize(("written", "ticks"), [('["horde"]', 1), ("{not json", 0), ("[1]", 0)])
def test_the_list_shows_what_was_finished_whatever_its_file_holds(hand, written, ticks):
    learnt_path().write_text(written)
    hand.push("Learn to play")
    assert hand.words.count("Finished") == ticks
    assert not hand.misprints()


def test_a_scenario_page_leads_to_its_lesson(hand):
    hand.push("Horde")
    hand.push("Learn Horde")
    assert lesson("horde").exercises[0].steps[0].heading in hand.words


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        ({"order": "charge", "unit": "Samuray"}, "Did you mean 'samurai'"),
        ({"order": "shoot", "unit": "Samurai"}, "the step 'Charge!' cannot be done in charge.toml"),
    ],
)
def test_a_step_that_cannot_be_done_is_reported(order, complaint):
    exercise = lesson("battle").exercises[0]
    with pytest.raises(BadInput, match=complaint):
        Drill(lesson_path("battle"), replace(exercise, steps=(replace(exercise.steps[0], do=order),)))


@pytest.mark.parametrize("ruleset", ["battle", "campaign"])
def test_a_click_on_the_tag_counts_as_one_on_what_it_points_to(hand, ruleset):
    tutor = begin(hand, ruleset)
    for _ in "the piece", "its aim":
        hand.push(tutor.finger.words)
    settled(hand)
    assert way_on(hand) == "Next"


def test_a_tag_on_the_bar_names_its_button_and_covers_no_words(hand):
    tutor = begin(hand, "skirmish")
    hand.wait(3)
    assert tutor.finger.words == "Click Keep this pile"
    assert not hand.misprints()
