"""Traits are named wherever they act."""

from game.content.battle import shipped_roster
from game.rules.battle import forecast
from game.rules.battle.orders import Charge
from game.ui.battle.odds import melee_words
from game.ui.battle.presenter import BattlePresenter
from tests.support.battles import Game, unit


def test_a_trait_is_named_on_the_card_in_the_odds_and_in_the_log():
    traits = shipped_roster().traits
    game = Game(
        [unit("deathseekers", 24, 22)], [unit("samurai", 24, 20)], traits=(traits["lion"], traits["crab"])
    )
    before, presenter = game.battle.copy(), BattlePresenter(game.battle.setup)
    tips = dict(presenter.card(before, 0).traits)
    assert list(tips) == ["Ancestors Watching", "Death Stare"]
    assert tips["Death Stare"].endswith("Enemies have -2 dice in melee against it.")

    odds = [words for words, _ in melee_words(forecast.charge(before, 0, 1).melee)]
    assert {"They have -2 melee (Death Stare)", "They have +1 save, +1 Honour (The Wall)"} <= set(odds)

    game.give(Charge(0, 1), "charge 5 5 5")
    game.roll("melee 9 1 1 1 1 1 1 1 1 1", "melee 8 8 8 8", "save 8 1", "save 8 1 1 1 1")
    log = [line.words for event in game.events for line in presenter.narrate(event, before, game.battle)]
    assert log[1].endswith("(Ancestors Watching +1, Death Stare -2).")
    assert "Samurai saved 1 of 1 hit (The Wall +1)." in log
    assert "Deathseekers shrugged off a loss (Ancestors Watching)." in log
