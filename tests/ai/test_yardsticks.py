from game.ai.battle.yardsticks import hold, rush
from game.ai.player import ask
from game.engine.requests import Pass
from game.rules.battle.orders import Charge, Shoot
from tests.ai.playing import comes_to_pass
from tests.support.battles import Game, area, unit


def test_rush_charges_the_nearest_enemy_whatever_the_odds() -> None:
    game = Game([unit("goblins", 24, 24)], [unit("samurai", 21, 19), unit("goblins", 28, 17)])
    assert ask(rush, game.match, 1) == Charge(0, 1)


def test_rush_finds_the_ford() -> None:
    river = [area("water", 0, 16, 30, 19), area("ford", 30, 16, 36, 19), area("water", 36, 16, 48, 19)]
    game = Game([unit("samurai", 18, 28)], [unit("goblins", 18, 5)], terrain=river)
    assert comes_to_pass(game.match, rush, lambda: game.at(0).imag < 16)


def test_hold_stands() -> None:
    game = Game([unit("samurai", 24, 30)], [unit("goblins", 24, 5)])
    assert not comes_to_pass(game.match, hold, lambda: game.at(0) != 24 + 30j)


def test_hold_shoots_at_the_best_target() -> None:
    enemies = [unit("samurai", 21, 14), unit("goblins", 27, 14)]
    assert ask(hold, Game([unit("samurai-archers", 24, 24)], enemies, phase="air").match, 1) == Shoot(0, 2)


def test_hold_charges_only_at_better_than_even_odds() -> None:
    def order(own: str, enemy: str, inches: float) -> object:
        return ask(hold, Game([unit(own, 24, 24)], [unit(enemy, 24, 24 - inches)]).match, 1)

    assert order("samurai", "goblins", 4) == Charge(0, 1)
    assert order("samurai", "goblins", 9) == Pass()
    assert order("goblins", "samurai", 4) == Pass()
