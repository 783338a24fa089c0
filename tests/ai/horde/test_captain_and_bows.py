"""The captain's archers look for a shot, take it, and keep out of melees."""

from game.rules.goals import Hold
from game.rules.horde import movement
from game.rules.horde.orders import Engage, Move, Shoot
from game.rules.horde.shooting import why_no_shot
from tests.ai.horde.asking import end_of, order_for
from tests.support.battles import area
from tests.support.hordes import mob, position


def test_archers_do_not_engage_a_crowd_for_the_sake_of_an_objective():
    own, crowd = mob("archers", 24, 26, models=16), mob("goblins", 24, 14, models=40, marked=True)
    horde = position([own], [crowd], objectives=[(24, 14)], goals=[Hold()])
    assert not isinstance(order_for(horde), Engage)


def test_archers_do_not_join_a_melee_that_they_could_not_fight_out():
    own = [mob("archers", 33, 19, models=16), mob("ashigaru", 22, 25, marked=True)]
    horde = position(own, [mob("goblins", 24, 14, models=40)], fights=[(1, 2)])
    assert not isinstance(order_for(horde), Engage)


def test_archers_step_out_from_behind_a_friend_and_shoot():
    own = [mob("archers", 24, 30), mob("samurai", 24, 24, marked=True)]
    horde = position(own, [mob("baggage-train", 24, 13)])
    order = order_for(horde)
    assert isinstance(order, Move)
    assert why_no_shot(horde, 0, 2)
    horde.change(0, formation=movement.walker(horde, 0).walk(order.path).formation)
    assert order_for(horde) == Shoot(0, 2)


def test_archers_climb_a_hill_to_see_over_their_own_line():
    line = [mob("goblins", x, 22, marked=True) for x in (10, 17, 24, 31, 38)]
    hill = area("hill", 26, 26, 31, 31)
    horde = position([mob("archers", 24, 30), *line], [mob("zombies", 26, 12)], terrain=[hill])
    end = end_of(horde, order_for(horde))
    assert 26 <= end.real <= 31
    assert 26 <= end.imag <= 31


def test_archers_shoot_before_a_friend_engages_their_target():
    own = [mob("ashigaru", 18, 22), mob("archers", 32, 26)]
    assert order_for(position(own, [mob("zombies", 24, 14, marked=True)])) == Shoot(1, 2)
