"""The captain uses its own giants, and fears the enemy's."""

from game.rules.horde import movement
from game.rules.horde.orders import Bowl, Engage, Move, Shoot, Throw
from tests.ai.horde.asking import end_of, order_for
from tests.support.hordes import mob, position


def test_a_giant_bowls_down_a_file_of_small_mobs():
    enemies = [mob("sorcerers-circle", 24, y) for y in (20, 17.5, 15)]
    horde = position([mob("golem", 24, 24.5)], enemies)
    order = order_for(horde)
    assert isinstance(order, Bowl)
    assert {id for id, _ in movement.bowling(horde, order).downed} >= {1, 2}


def test_a_giant_engages_a_crowd_where_the_bowler_bowls():
    horde = position([mob("oni-titan", 24, 25)], [mob("ashigaru", 24, 18)])
    assert isinstance(order_for(horde), Engage)
    assert isinstance(order_for(horde, "bowler"), Bowl)


def test_a_giant_does_not_bowl_through_its_friends():
    own = [mob("oni-titan", 24, 26), mob("sorcerers-circle", 24, 22, marked=True)]
    horde = position(own, [mob("goblins", 24, 16)])
    order = order_for(horde)
    assert not isinstance(order, Bowl) or all(id != 1 for id, _ in movement.bowling(horde, order).downed)


def test_a_giant_throws_at_what_it_cannot_reach():
    horde = position([mob("golem", 24, 28, carrying=1)], [mob("sorcerers-circle", 24, 15)])
    assert order_for(horde) == Throw(0, 1)


def test_a_frail_mob_leaves_a_giants_reach():
    horde = position([mob("sorcerers-circle", 24, 22)], [mob("oni-titan", 24, 12)])
    order = order_for(horde)
    assert isinstance(order, Move)
    assert abs(end_of(horde, order) - (24 + 12j)) > 15


def test_archers_shoot_a_giant_from_afar():
    assert order_for(position([mob("archers", 24, 31)], [mob("oni-titan", 24, 12)])) == Shoot(0, 1)


def test_a_mob_joins_a_fight_with_a_giant_that_it_would_not_begin():
    titan, riders = mob("oni-titan", 24, 14), mob("riders", 32, 22)
    assert not isinstance(order_for(position([riders], [titan])), Engage)
    horde = position([riders, mob("samurai", 20, 21, marked=True)], [titan], fights=[(1, 2)])
    assert isinstance(order_for(horde), Engage)


def test_a_mob_steps_out_from_under_a_tottering_friend():
    def order(wounds):
        own = [mob("baggage-train", 24, 24), mob("oni-titan", 24, 18, wounds=wounds, marked=True)]
        horde = position(own, [mob("zombies", 24, 12)], fights=[(2, 1)])
        return end_of(horde, order_for(horde)).imag

    assert order(wounds=9) > order(wounds=0)


def test_a_golem_walks_round_a_friends_fight_to_join_it():
    own = [mob("golem", 24, 26), mob("samurai", 24, 21, models=12, marked=True)]
    horde = position(own, [mob("zombies", 24, 14, models=24)], fights=[(1, 2)])
    for _ in range(4):
        if isinstance(order := order_for(horde), Move):
            horde.change(0, formation=movement.walker(horde, 0).walk(order.path).formation)
    assert isinstance(order_for(horde), Engage)


def test_a_golem_does_not_hang_back_from_a_titan():
    own = [mob("golem", 24, 28), mob("samurai", 18, 28, marked=True), mob("samurai", 30, 28, marked=True)]
    horde = position(own, [mob("oni-titan", 24, 12)])
    assert end_of(horde, order_for(horde)).imag < 27


def test_a_mob_keeps_out_of_a_giants_lane():
    horde = position([mob("samurai", 25, 25), mob("golem", 24, 30, marked=True)], [mob("zombies", 24, 5)])
    assert abs(end_of(horde, order_for(horde)).real - 24) > 2.5


def test_a_golem_bowls_samurai_and_stays_free():
    horde = position([mob("golem", 24, 24)], [mob("samurai", 24, 18.5, models=12, marked=True)])
    order = order_for(horde)
    assert isinstance(order, Bowl)
    assert not movement.bowling(horde, order).held
