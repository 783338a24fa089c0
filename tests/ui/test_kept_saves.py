"""Saves that earlier versions wrote. If one fails here, write a migration: never make the file again."""

from pathlib import Path

import pytest

from game.engine.saves import VERSION, write_save
from game.lab.games import play_on
from game.modes import field_battles
from game.modes.registry import MODES, open_save

KEPT = sorted(Path(__file__).parent.parent.glob("saves/format-*/*.json"))


def test_there_is_one_of_each_ruleset_in_each_format():
    expected = {(f"format-{version}", ruleset) for version in range(1, VERSION + 1) for ruleset in MODES}
    assert {(path.parent.name, path.stem) for path in KEPT} == expected


@pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_it_opens_whole_and_plays_to_the_end(path, tmp_path):
    mode, save = open_save(path)
    match, warning = save.resume()
    assert (warning, match.outcome, match.log) == (None, None, save.position.log)
    assert match.state.round >= 2
    assert (match.child is None) == (save.child is None)
    if save.child:
        table, child = field_battles.open_table(match)
        assert child.log == save.child.position.log
        play_on(table, child, ("rush", "rush"), 1, path.name)
        match.answer(field_battles.result(match.state, child))
    play_on(mode, match, ["rush"] * len(save.players), 1, path.name)
    assert match.outcome
    write_save(tmp_path / path.name, match, save.players)
    assert open_save(tmp_path / path.name)[1].resume()[0].outcome == match.outcome


@pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_it_opens_in_the_window(path, hand):
    hand.drop(path)
    hand.settle()
    assert not hand.app.dialogs
    hand.take_advice()
