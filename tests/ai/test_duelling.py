from game.ai.battle.captain import captain
from game.ai.player import ask
from game.engine.requests import Order, Pass
from game.rules.battle.orders import Accept, Challenge, Focus, Refuse, Strike
from tests.support.battles import Game, unit


def face_to_face(own: str, other: str, turn: int = 0, **state: bool) -> Game:
    armies = (
        [unit("samurai", 24, 20, **state), unit(own, leads=0)],
        [unit("samurai", 24, 20), unit(other, leads=2)],
    )
    return Game(*armies, phase="void", turn=turn)


def order_in(game: Game) -> Order:
    return ask(captain, game.match, 1)


def challenged(own: str, other: str) -> Game:
    game = face_to_face(own, other, turn=1)
    game.give(Challenge(3, 1))
    return game


def test_challenges_an_equal() -> None:
    assert order_in(face_to_face("general", "general")) == Challenge(1, 3)


def test_challenges_a_better_hero_only_to_save_a_wavering_unit() -> None:
    assert order_in(face_to_face("shugenja", "general")) == Pass()
    assert order_in(face_to_face("shugenja", "general", wavering=True)) == Challenge(1, 3)


def test_accepts_a_fair_challenge() -> None:
    assert order_in(challenged("champion", "champion")) == Accept()


def test_refuses_a_hopeless_challenge() -> None:
    assert order_in(challenged("shugenja", "kakita-toshimoko")) == Refuse()


def test_focuses_on_a_low_die() -> None:
    game = challenged("general", "general")
    game.give(Accept(), "duel 7 7 6 5 4", "duel 9 9 1 8 8")
    assert order_in(game) == Focus(2)


def test_strikes_when_every_die_wins() -> None:
    game = challenged("general", "general")
    game.give(Accept(), "duel 7 7 6 5 4", "duel 9 9 9 8 8")
    assert order_in(game) == Strike()
