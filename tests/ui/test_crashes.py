"""A fault keeps the game, and its report makes it happen again."""

import pygame
import pytest

from game.cli.main import main
from game.content.folders import crashes_folder, saves_folder
from game.rules.battle import movement
from game.ui.battle.presenter import BattlePresenter
from game.ui.crashes.recovery import outlive_faults
from game.ui.crashes.reports import read_report
from game.ui.custom import scene as custom_scene
from game.ui.menus.settings_page import SettingsPage
from game.ui.menus.title import TitleScene
from game.ui.play.ruler import Ruler
from tests.support.sittings import saved


def fault(*_, **__):
    raise ZeroDivisionError("planted")


def in_the_rules(hand, patch):
    patch.setattr(movement, "Moved", fault)
    for _ in range(20):
        hand.take_advice()


def in_an_animation(hand, patch):
    patch.setattr(BattlePresenter, "act", fault)
    for _ in range(5):
        hand.take_advice()


def in_a_tool(hand, patch):
    draw = Ruler.draw
    patch.setattr(Ruler, "draw", lambda ruler, *rest: fault() if ruler.out else draw(ruler, *rest))
    hand.press(pygame.K_m)


def crash(hand, play):
    """Plays once under the window's guard."""
    plays = [lambda: hand.app.quit(), play]
    outlive_faults(hand.app, lambda: plays.pop()())
    hand.app.running = True
    hand.wait()
    [report] = crashes_folder().iterdir()
    assert isinstance(hand.scene, TitleScene)
    assert str(report) in hand.app.dialogs[-1].words
    assert not hand.misprints()
    return report


@pytest.mark.parametrize("where", [in_the_rules, in_an_animation, in_a_tool])
def test_a_fault_in_a_game(hand, tmp_path, monkeypatch, capsys, where):
    hand.drop(saved(tmp_path)[0])
    hand.settle()
    hand.take_advice()
    match = hand.match
    with monkeypatch.context() as patch:
        report = crash(hand, lambda: where(hand, patch))
        assert "Your game is kept" in hand.words
        assert main(["reproduce", str(report)]) == 1
        assert "ZeroDivisionError: planted" in capsys.readouterr().out
    assert main(["reproduce", str(report)]) == 0
    assert len(list(saves_folder().iterdir())) == 1
    hand.push("OK")
    hand.push("Continue")
    assert hand.match.log[: len(match.log)] == match.log
    hand.settle()
    hand.take_advice()


def test_a_fault_in_the_menus(hand, monkeypatch, capsys):
    monkeypatch.setattr(SettingsPage, "draw", fault)
    report = crash(hand, lambda: hand.push("Settings"))
    assert main(["reproduce", str(report)]) == 1
    assert "planted" in capsys.readouterr().out


def test_a_fault_on_something_drawn_by_lot_recurs_on_the_same_draw(hand, monkeypatch, capsys):
    def on_this_seed(ruleset, seed):
        raise ZeroDivisionError(f"planted on {seed}.")

    monkeypatch.setattr(custom_scene, "opening_plan", on_this_seed)
    report = crash(hand, lambda: hand.push("Custom game"))
    assert main(["reproduce", str(report)]) == 1
    assert read_report(report).traceback[-1] in capsys.readouterr().out


def test_a_fault_that_would_recur_for_ever_ends_the_program(hand, monkeypatch):
    monkeypatch.setattr(TitleScene, "draw", fault)
    with pytest.raises(ZeroDivisionError):
        outlive_faults(hand.app, hand.app.run)
    assert len(list(crashes_folder().iterdir())) == 1


def test_only_a_report_is_reproduced(tmp_path, capsys):
    assert main(["reproduce", str(saved(tmp_path)[0])]) == 1
    assert "not a whole crash report" in capsys.readouterr().err
