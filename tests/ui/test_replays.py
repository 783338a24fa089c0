"""Play, pause, step, scrub, and take over."""

import json

import pygame
import pytest

from game.content.folders import saves_folder
from game.modes.registry import MODES, open_save
from tests.support.sittings import go_home, saved


def watch(hand, ruleset="battle", rounds=2, **details):
    path, match = saved(saves_folder(), ruleset, rounds, **details)
    hand.push("Saved games")
    hand.push("Watch")
    hand.push("Pause")
    return path, match


def wound(hand):
    hand.wait()
    while hand.scene.session.winding_to is not None:
        hand.wait()
    return len(hand.match.log)


def scrub(hand, start, end):
    line = hand.spot("Replay line").rect
    hand.click(
        (line.x + int(start * (line.w - 1)), line.centery), drag_to=(line.x + int(end * line.w), line.y - 80)
    )
    return wound(hand)


def lines(hand):
    return [logged.line.words for logged in hand.scene.director.chronicle.lines if not logged.line.passing]


@pytest.mark.parametrize("ruleset", MODES)
def test_scrubbing_either_way_comes_to_the_same_position_and_log(hand, ruleset):
    path, match = watch(hand, ruleset)
    middle = scrub(hand, 0.1, 0.7)
    digest, told = hand.match.digest(), lines(hand)
    assert digest == next(m for m in open_save(path)[1].replay() if len(m.log) == middle).digest()
    scrub(hand, 0.7, 1.2)
    assert hand.match.digest() == match.digest()
    assert "ends here" in hand.words
    assert len(lines(hand)) > len(told) > 0
    assert scrub(hand, 0.2, 0.7) == middle
    assert hand.match.digest() == digest
    assert lines(hand) == told
    assert not hand.misprints()


def test_it_plays_pauses_and_steps(hand):
    _, match = watch(hand)
    start = scrub(hand, 0.6, 0.6)
    hand.wait(5)
    assert len(hand.match.log) == start
    places = [start]
    for _ in range(3):
        events = len(hand.scene.director.chronicle.events)
        hand.press(pygame.K_PERIOD)
        hand.wait(20)
        assert len(hand.scene.director.chronicle.events) > events
        places.append(len(hand.match.log))
    hand.press(pygame.K_COMMA)
    assert places[-2] <= wound(hand) < places[-1]
    hand.push("Play")
    hand.wait(len(match.log))
    assert hand.match.digest() == match.digest()


def test_it_goes_by_rounds(hand):
    watch(hand)
    rounds = []
    for key in "]][[":
        hand.press(ord(key))
        wound(hand)
        rounds.append(hand.battle.round)
    assert rounds == [1, 2, 1, 0]


def test_taking_over_begins_a_game_of_its_own(hand):
    path, _ = watch(hand, players=("recruit", "human"))
    before, place = path.read_bytes(), scrub(hand, 0.8, 0.8)
    digest = hand.match.digest()
    hand.push("Take over")
    hand.push("Play every side")
    assert (hand.match.digest(), hand.scene.session.players) == (digest, ("human", "human"))
    hand.settle()
    hand.take_advice()
    go_home(hand)
    [branch] = set(saves_folder().iterdir()) - {path}
    open_save(branch)[1].verify()
    assert len(open_save(branch)[1].position.log) > place
    assert path.read_bytes() == before


def test_the_side_that_is_not_taken_over_keeps_its_computer_player(hand):
    watch(hand, players=("recruit", "daimyo"))
    hand.push("Take over")
    hand.press(pygame.K_2)
    assert hand.scene.session.players == ("recruit", "human")


@pytest.mark.parametrize(("rounds", "open_to_all"), [(1, False), (99, True)])
def test_an_unfinished_game_keeps_its_secrets(hand, rounds, open_to_all):
    watch(hand, "skirmish", rounds, players=("human", "captain"))
    assert [hand.scene.presenter.seats.sees(side) for side in (0, 1)] == [True, open_to_all]


def test_a_replay_stops_with_one_message_where_it_diverges(hand):
    path, _ = saved(saves_folder())
    save = json.loads(path.read_text())
    save["log"][2]["answer"] = {"order": "pass"}
    path.write_text(json.dumps(save))
    hand.push("Saved games")
    hand.push("Watch")
    hand.wait(10)
    assert "answer 3 of the log does not fit" in hand.app.dialogs[-1].words
    hand.push("OK")
    assert scrub(hand, 0, 0) == 0
    assert scrub(hand, 0, 1) == 2
    assert not hand.app.dialogs
