"""A player that answers for a person, or the disk, can fail without ending the game."""

import pytest

from game.ai.player import fallback
from game.ai.thinker import Thinker
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Pass
from game.modes.mode import HUMAN
from game.modes.registry import open_scenario
from game.ui.play.session import Session


def raises(decision, rng):
    raise RuntimeError("No idea.")


def passes(decision, rng):
    assert not decision.allows(Pass())
    return Pass()


@pytest.mark.unruly
@pytest.mark.parametrize("standing", [False, True])
@pytest.mark.parametrize(("player", "fault"), [(raises, "RuntimeError"), (passes, "Refusal")])
def test_a_failed_stand_in_is_logged_and_a_plain_order_given(player, fault, standing, caplog):
    mode, setup = open_scenario("battle/open-field")
    match = Match.begin(mode.ruleset, setup)
    roll_on(match, SeededDice(1))
    session, expected = Session(mode, match, (HUMAN, HUMAN), 1, Thinker()), match.fork()
    expected.answer(fallback(expected.request))
    if standing:
        session.standing_order = lambda _: player
    else:
        session.delegate(player, lambda _: True)
    session.update(0.1, showing=False)
    assert match.log == expected.log
    [record] = caplog.records
    assert (record.name, record.levelname) == ("game.ai.delegate", "ERROR")
    assert record.exc_info[0].__name__ == fault
