"""A challenge, accepted, declined or taken up by a Yojimbo, by mouse and key."""

import pygame
import pytest

from game.modes.mode import HUMAN
from game.modes.registry import MODES
from game.rules.skirmish import duel_forecast, orders
from game.rules.words import percent
from game.ui import games
from tests.support.skirmishes import hero, match_at, model, position

SPARE = model("ronin", 3, 22)


@pytest.fixture
def challenge(hand):
    def issue(*rolls):
        enemies = [model(hero(name="Rival"), 16, 10), model("yojimbo", 18, 9)]
        hand.start(position([model(hero(), 16, 16), SPARE], enemies), *rolls)
        hand.click(hand.on(0))
        hand.push("Challenge")
        hand.click(hand.on(2))
        hand.settle()
        assert "Hero challenges Rival." in hand.words

    return issue


def test_a_duel_shows_the_odds_of_each_choice_and_is_fought(hand, challenge):
    challenge("duel 5", "duel 1", "wound 6 6")
    hand.press(pygame.K_y)
    hand.settle()
    assert {"Strike", "Focus"} <= set(hand.words.split())
    assert percent(duel_forecast.outcome(hand.battle, *hand.battle.duel).wins) in hand.words
    assert not hand.misprints()
    hand.push("Strike")
    hand.settle()
    assert (hand.battle.present(0), hand.battle.present(2)) == (True, False)


def test_declining_says_what_it_costs_and_does_it(hand, challenge):
    challenge()
    hand.rest(hand.spot("Decline in shame").rect.center)
    assert "dishonoured" in hand.words
    hand.push("Decline in shame")
    hand.settle()
    assert hand.battle.units[2].dishonoured
    assert hand.on(2) == pytest.approx(16 + 6j)


def test_a_challenge_by_the_computer_cannot_be_undone(hand):
    state = position([model(hero(), 16, 16)], [model(hero(), 16, 10, tactics=["stand-fast"])])
    match = match_at(state)
    match.answer(orders.Challenge(0, 1))
    games.play(hand.app, MODES["skirmish"], match, ("captain", HUMAN), seed=1)
    hand.settle()
    assert (hand.match.request.kind, hand.match.log[-1].asked) == ("challenge", "reaction")
    assert hand.spot("Undo").action is None


def test_a_yojimbo_is_sent_instead(hand, challenge):
    challenge()
    hand.push("Send Yojimbo")
    hand.settle()
    assert [duellist.unit for duellist in hand.battle.duel] == [0, 3]
