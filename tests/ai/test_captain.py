from itertools import islice, pairwise

import pytest

from game.ai.battle.captain import captain
from game.ai.battle.outlook import HORIZON, Outlook
from game.ai.player import ask
from game.engine.requests import Order, Pass
from game.rules.battle import events
from game.rules.battle.orders import Attack, Charge, Join, March, Rally, Reform, Shoot, TurnToFace
from game.rules.goals import Breakthrough, Hold, Slay
from game.table.formations import gap_between, gap_to_point
from game.table.shapes import swing
from tests.ai.playing import comes_to_pass, idle, orders
from tests.support.battles import DOWN, LEFT, RIGHT, UP, Game, area, profile, unit

RIVER = [area("water", 0, 16, 32, 19), area("ford", 32, 16, 38, 19), area("water", 38, 16, 48, 19)]


def order_in(game: Game) -> Order:
    return ask(captain, game.match, 1)


def has_charged(game: Game) -> bool:
    return any(move.gait == "charge" for move in game.all(events.Moved))


def test_takes_a_good_charge() -> None:
    assert order_in(Game([unit("samurai", 24, 22)], [unit("goblins", 24, 18)])) == Charge(0, 1)


def test_declines_a_bad_charge() -> None:
    game = Game([unit("goblins", 24, 22)], [unit("samurai", 24, 18), unit("general", leads=1)])
    assert game.decision.allows(Charge(0, 1))
    assert not isinstance(order_in(game), Charge)


def test_prefers_a_flank_to_a_front() -> None:
    game = Game([unit("ronin", 24, 24)], [unit("ronin", 21, 19), unit("ronin", 28, 17.5, RIGHT)])
    assert order_in(game) == Charge(0, 2)


def test_cuts_down_a_fleeing_unit() -> None:
    enemies = [unit("goblins", 21, 19), unit("samurai", 27, 17, UP, fleeing=True)]
    assert order_in(Game([unit("samurai", 24, 24)], enemies)) == Charge(0, 2)


def test_goes_for_the_piece_that_must_be_slain() -> None:
    enemies = [unit("champion", 21, 19), unit(profile("champion", name="Quarry"), 27, 19)]
    assert order_in(Game([unit("samurai", 24, 24)], enemies, goals=[Slay(0, "Quarry")])) == Charge(0, 2)


def test_shoots_the_softer_target() -> None:
    enemies = [unit("samurai", 21, 14), unit("ashigaru-archers", 27, 14)]
    assert order_in(Game([unit("samurai-archers", 24, 24)], enemies, phase="air")) == Shoot(0, 2)


def test_keeps_its_move_rather_than_waste_a_volley() -> None:
    game = Game([unit("ashigaru-archers", 24, 33)], [unit("samurai", 24, 4)], phase="air")
    assert game.decision.allows(Shoot(0, 1))
    assert order_in(game) == Pass()


def test_does_not_walk_into_a_better_units_reach() -> None:
    game = Game([unit("shugenja", 24, 22, spells=["stone-skin"])], [unit("samurai", 24, 17)])
    game.give(order_in(game))
    assert gap_between(game.battle.formation(0), game.battle.formation(1)) > 6


@pytest.mark.parametrize("piece", ["samurai", "samurai-cavalry", "champion"])
def test_reaches_a_motionless_enemy(piece: str) -> None:
    game = Game([unit(piece, 8, 30)], [unit("goblins", 38, 6)])
    assert comes_to_pass(game.match, captain, lambda: has_charged(game))


def test_a_line_does_not_hang_back_from_its_equals() -> None:
    game = Game(*([unit("samurai", x, y) for x in (18, 24, 30)] for y in (28, 8)))
    assert comes_to_pass(game.match, captain, lambda: has_charged(game))


@pytest.mark.parametrize("files", [4, 8])
def test_finds_the_ford_and_narrows_to_fit_it(files: int) -> None:
    army = [unit("samurai", 16, 28, models=8, files=files)]
    game = Game(army, [unit("goblins", 16, 5)], terrain=RIVER, rounds=12)
    assert comes_to_pass(game.match, captain, lambda: game.at(0).imag < 16)


def test_gets_out_from_behind_a_building() -> None:
    game = Game(
        [unit("samurai", 24, 22)], [unit("goblins", 24, 5)], terrain=[area("building", 20, 17, 28, 22)]
    )
    assert comes_to_pass(game.match, captain, lambda: game.at(0).imag < 16)


def test_reforms_when_it_faces_the_wrong_way() -> None:
    order = order_in(Game([unit("samurai", 24, 28, DOWN)], [unit("goblins", 24, 5)]))
    assert isinstance(order, Reform)
    assert abs(swing(order.facing, UP)) < 20


def test_goes_to_the_objective_and_stays_without_shuffling() -> None:
    game = Game([unit("samurai", 30, 30)], [unit("samurai", 44, 4)], objectives=[(14, 22)], goals=[Hold()])
    gaps = [gap_to_point(game.battle.formation(0), 14 + 22j) for _ in orders(game.match, (captain, idle))]
    assert game.battle.score[0] >= 5
    assert all(later <= max(earlier + 0.5, 3) for earlier, later in pairwise(gaps))
    assert len(game.all(events.Moved)) <= 7


def test_breaks_through() -> None:
    game = Game([unit("samurai-cavalry", 10, 30)], [unit("samurai", 40, 6)], goals=[Breakthrough(0, 30)])
    assert comes_to_pass(game.match, captain, lambda: game.unit(0).status == "broke through")


def test_moves_in_reserve() -> None:
    assert isinstance(
        order_in(Game([unit("samurai", 24, 30)], [unit("samurai", 24, 5)], phase="reserve")), March
    )


def test_rallies_and_faces_the_enemy() -> None:
    game = Game([unit("samurai", 24, 24, DOWN, fleeing=True)], [unit("samurai", 8, 23)], phase="reserve")
    assert order_in(game) == Rally(0)
    game.give(Rally(0), "rally 9 1 1")
    game.give(order_in(game))
    assert abs(swing(game.battle.formation(0).facing, LEFT)) < 10


def test_turns_on_an_enemy_at_its_flank() -> None:
    game = Game([unit("samurai", 24, 20)], [unit("ronin", 25.5, 21, LEFT)])
    assert order_in(game) == TurnToFace(0, 1)


def test_strikes_the_enemy_that_it_can_hurt_most() -> None:
    enemies = [unit("samurai", 24, 20), unit("ashigaru-archers", 25.5, 21.5, LEFT)]
    assert order_in(Game([unit("samurai", 24, 20)], enemies, phase="fire")) == Attack(0, 2)


def test_a_lone_hero_joins_a_unit() -> None:
    game = Game(
        [unit("general", 24, 27), unit("yari-ashigaru", 24, 22, bowed=True)], [unit("samurai", 24, 5)]
    )
    assert any(isinstance(order, Join) for order in islice(orders(game.match, (captain, idle)), 3))


def test_in_a_great_army_it_weighs_only_the_nearest_enemies_and_still_takes_the_good_charge() -> None:
    far = [unit("goblins", 4 + 5 * (n % 9), 2 + 4 * (n // 9), models=4) for n in range(HORIZON + 2)]
    game = Game([unit("samurai", 24, 26)], [*far, unit("goblins", 24, 22)])
    outlook = Outlook(game.battle, 0)
    weighed = [enemy.id for enemy in outlook.horizon(outlook.forces[0])]
    assert (len(weighed), weighed[0]) == (HORIZON, len(far) + 1)
    assert order_in(game) == Charge(0, len(far) + 1)
