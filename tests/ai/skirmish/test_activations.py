"""What the captain does with a model."""

import pytest

from game.rules.goals import Breakthrough, Hold, Slay
from game.rules.skirmish.melee import Pursuit
from game.rules.skirmish.orders import Bowl, Charge, Disengage, Engage, Pursue, Run, Shoot, Stay, Throw, Walk
from tests.ai.playing import idle, orders
from tests.ai.skirmish.asking import CAPTAIN, achieves, answer, end_of, order_for
from tests.support.battles import area
from tests.support.skirmishes import match_at, model, position, profile

RIVER = [area("water", 0, 10, 24, 13), area("bridge", 24, 10, 27, 13), area("water", 27, 10, 32, 13)]
HOUSE = [area("building", 3, 9, 14, 14)]


def test_it_charges_the_enemy_it_can_beat():
    enemies = [model("veteran-samurai", 11, 12), model("sohei", 21, 12)]
    order = order_for(position([model("ronin", 16, 18)], enemies))
    assert isinstance(order, Charge) and order.target == 2


def test_a_spearman_joins_a_fight_that_he_would_not_start():
    spearman, enemy = model("ashigaru", 16, 18), model("samurai", 16, 12)
    assert not isinstance(order_for(position([spearman], [enemy])), Charge | Engage)
    friend = model("samurai", 17, 12, activated=True)
    assert isinstance(order_for(position([spearman, friend], [enemy])), Charge)


def test_it_engages_what_it_cannot_see():
    hut = [area("building", 15, 14.5, 17, 15.5)]
    order = order_for(position([model("samurai", 16, 17)], [model("ashigaru", 16, 13)], terrain=hut))
    assert isinstance(order, Engage)


def test_it_runs_when_far_and_stops_outside_an_equals_charge():
    assert isinstance(order_for(position([model("samurai", 2, 22)], [model("samurai", 28, 2)])), Run)
    game = position([model("samurai", 16, 18)], [model("samurai", 16, 5)])
    assert 9 < abs(end_of(game, order_for(game)) - game.spot(1)) < 13


def test_equals_do_not_hang_back_for_ever():
    match = match_at(position([model("samurai", 16, 22)], [model("samurai", 16, 2)]))
    assert any(isinstance(order, Charge) for order in orders(match, (CAPTAIN, CAPTAIN)))


def test_fear_keeps_a_man_back_unless_he_is_immune_to_it():
    def order(**state):
        ghost = profile("ashigaru", "fear/11")
        return order_for(position([model("sohei", 16, 18, **state)], [model(ghost, 16, 12)]))

    assert not isinstance(order(), Charge)
    assert isinstance(order(braved=11), Charge)


def test_an_archer_walks_into_range_and_shoots():
    match = match_at(position([model("ashigaru-archers", 16, 20)], [model("ashigaru", 16, 5)]))
    played = orders(match, (CAPTAIN, idle))
    assert [type(next(played)), type(next(played))] == [Walk, Shoot]


def test_an_archer_does_not_shoot_past_a_frail_friend_at_an_armoured_enemy():
    friends = [model("sohei-archers", 16, 20), model("shugenja", 17, 14, activated=True)]
    assert not isinstance(order_for(position(friends, [model("veteran-samurai", 16, 14)])), Shoot)


def test_a_scout_shoots_and_slips_away():
    match = match_at(position([model("scout", 16, 16, hidden=False)], [model("ronin", 16, 11.5)]))
    played = orders(match, (CAPTAIN, idle))
    assert next(played) == Shoot(0, 1, harassing=True)
    assert isinstance(next(played), Run | Walk) and match.state.spot(0).imag > 18


def test_the_outmatched_disengage_and_the_strong_stay():
    def order(piece, enemy):
        return order_for(
            position([model(piece, 16, 13, hidden=False)], [model(enemy, 16, 12, activated=True)])
        )

    assert isinstance(order("ninja", "veteran-samurai"), Disengage)
    assert order("samurai", "ashigaru") == Stay(0)


def test_it_pursues_into_a_fight_to_come():
    game = position([model("samurai", 16, 14)], [model("ashigaru", 16, 12)], phase="melee")
    order = answer(Pursuit(game, 0))
    assert isinstance(order, Pursue) and abs(end_of(game, order) - game.spot(1)) < 1.1


def test_a_giant_bowls_a_file_and_throws_what_it_carries():
    file = [model("ronin", 16, y) for y in (14.5, 13.3, 12.1, 10.9)]
    assert isinstance(order_for(position([model("oni", 16, 17.5)], file)), Bowl)
    game = position([model("oni", 16, 22, carrying=1)], [model("ronin", 16, 9, models=3)])
    played = orders(match_at(game), (CAPTAIN, idle))
    assert any(isinstance(next(played), Throw) for _ in range(2))


@pytest.mark.parametrize("terrain", [RIVER, HOUSE], ids=["bridge", "building"])
def test_it_finds_its_way_without_turning_back(terrain):
    match = match_at(
        position([model("samurai", 8, 16)], [model("signaler", 8, 6)], terrain=terrain, rounds=9)
    )
    track = [match.state.spot(0)]
    for order in orders(match, (CAPTAIN, idle)):
        if isinstance(order, Charge | Engage):
            return
        if isinstance(order, Walk | Run):
            assert all(abs(match.state.spot(0) - earlier) > 1 for earlier in track)
            track.append(match.state.spot(0))
    pytest.fail("It never arrived.")


def test_it_takes_and_keeps_an_objective():
    game = position(
        [model("ashigaru", 4, 20)], [model("ashigaru", 30, 2)], objectives=[(6, 10)], goals=[Hold()]
    )
    assert achieves(game, lambda game: game.score[0] >= 4)


def test_it_breaks_through():
    game = position([model("ronin", 4, 20)], [model("ashigaru", 26, 12)], goals=[Breakthrough(0, 26)])
    assert achieves(game, lambda game: game.units[0].status == "broke through")


def test_it_goes_for_the_quarry_and_guards_its_own():
    enemies = [model("ronin", 12, 13), model("sohei", 21, 13)]
    assert order_for(position([model("samurai", 16, 18)], enemies, goals=[Slay(0, "Sohei")])).target == 2
    friends = [model("samurai", 16, 18), model("monk", 28, 13, activated=True)]
    enemies = [model("ronin", 11, 13), model("ronin", 21, 13)]
    assert order_for(position(friends, enemies, goals=[Slay(1, "Monk")])).target == 3
