"""Every event can be played out and told."""

import pytest

from game.ai.player import ask
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.saves import write_save
from game.modes.registry import MODES, open_save
from game.ui import games
from game.ui.play.report import Report
from tests.support.close_quarters import crowded, eager


@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_battle_is_watched_to_its_report(window, tmp_path, seed):
    match, dice = Match.begin(MODES["battle"].ruleset, crowded(seed)), SeededDice(seed)
    roll_on(match, dice)
    while not match.outcome:
        match.answer(ask(eager, match, seed))
        roll_on(match, dice)
    write_save(tmp_path / "game.json", match, ("rush", "rush"))
    hand = window(animation="fast", camera_follows=True)
    games.watch(hand.app, *open_save(tmp_path / "game.json"))
    hand.settle(seconds=0.17)
    assert isinstance(hand.app.dialogs[-1], Report)
    assert hand.match.digest() == match.digest()
    assert not hand.misprints()
