"""Asking for a hint, and using or ignoring it, by key and by mouse."""

import re
import time

import pygame
import pytest

from game.engine.match import Match
from game.engine.requests import Pass
from game.modes.mode import HUMAN
from game.modes.registry import MODES, open_scenario
from tests.support import battles, hordes, skirmishes
from tests.support.battles import unit
from tests.support.hints import hint
from tests.support.hordes import mob
from tests.support.skirmishes import model
from tests.support.wars import HILLS, KEEP, war

STRIKES = {
    "battle": lambda: battles.position([unit("samurai", 24, 26)], [unit("samurai-archers", 24, 19)]),
    "horde": lambda: hordes.position([mob("samurai", 24, 24)], [mob("goblins", 24, 15, lost=8)]),
    "skirmish": lambda: skirmishes.position([model("samurai", 16, 16)], [model("ashigaru", 16, 11)]),
}


def read_hint(hand):
    for _ in range(3_000):
        if found := hand.scene.hint:
            assert found.sentence in hand.words
            assert not hand.misprints()
            return found
        time.sleep(0.02)
        hand.wait()
    raise AssertionError(f"No hint came: {hand.words}")


def figures(words):
    return set(re.findall(r"\d+%|\d+\.\d", words))


def test_a_hint_has_the_previews_odds_and_one_key_carries_it_out(hand):
    for position in STRIKES.values():
        hand.start(position())
        asked = len(hand.match.log)
        hand.press(pygame.K_SLASH)
        found = read_hint(hand)
        assert (found, len(hand.match.log)) == (hint(hand.match), asked)
        hand.press(pygame.K_ESCAPE)
        assert (hand.scene.hint, hand.app.dialogs) == (None, [])
        if hand.controls.selected is None:
            hand.click(hand.on(0))
        hand.point(hand.on(1))
        previewed = " ".join(words for words, _ in hand.scene.board.preview.words)
        assert set() < figures(found.sentence) <= figures(previewed)
        hand.post(pygame.KEYDOWN, key=pygame.K_MINUS, unicode="?")
        hand.wait()
        assert read_hint(hand) == found
        hand.press(pygame.K_u)
        assert (hand.match.log[asked].answer, hand.scene.hint) == (found.order, None)


def test_by_mouse_alone_on_the_map_and_dropped_if_the_position_changes(hand):
    hand.start(war({KEEP: "samurai samurai"}, {HILLS: "levy"}).war)
    hand.push("Hint")
    hand.push("Finish mustering")
    hand.settle()
    hand.wait(3)
    assert "Captain's hint" not in hand.words
    hand.push("Hint")
    found = read_hint(hand)
    assert found == hint(hand.match)
    hand.push("Use it")
    assert [entry.answer for entry in hand.match.log] == [Pass(), found.order]


def test_at_a_shared_screen_a_hint_does_not_give_a_card_away(hand):
    own, enemies = [model("samurai", 10, 20), model("monk", 16, 20)], [model("ninja", 10, 4)]
    hand.start(skirmishes.position(own, enemies, phase="piles"), players=(HUMAN, HUMAN))
    assert hand.spot("Hint").action is None
    hand.start(skirmishes.position(own, enemies, played=False), players=(HUMAN, HUMAN))
    hand.push("Hint")
    assert "looked away" in hand.words
    hand.push("Show the hint")
    assert "Samurai" in read_hint(hand).sentence


@pytest.mark.parametrize("rules", STRIKES)
def test_a_hint_can_be_used_to_deploy(hand, rules):
    hand.start(Match.begin(MODES[rules].ruleset, open_scenario(f"{rules}/open-field")[1]).state)
    asked = len(hand.match.log)
    assert hand.match.request.kind == "deployment"
    hand.push("Hint")
    found = read_hint(hand)
    hand.push("Use it")
    assert hand.match.log[asked].answer == found.order
