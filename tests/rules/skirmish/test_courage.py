"""Fear, rout and Leadership."""

import pytest

from game.engine.requests import Pass
from game.rules.skirmish import stats
from game.rules.skirmish.events import Fled
from game.rules.skirmish.orders import Charge, Engage, Play
from game.rules.skirmish.state import Hand
from tests.support.battles import area
from tests.support.bouts import Bout, assault, facing, locked, plain
from tests.support.skirmishes import model


def flight(*others, y=14, **terms):
    game = Bout([model(plain(), 2, 22), *others], [model(plain(), 16, y, routed=True)], **terms)
    game.give(Pass())
    game.match.answer(Play())
    return game


@pytest.mark.parametrize("order", [Charge, Engage])
@pytest.mark.parametrize("face", [2, 3])
def test_one_who_fails_against_fear_is_routed_and_does_not_make_its_assault(order, face):
    game = facing(plain(), plain("fear/9"))
    game.give(assault(game, order), f"fear {face}")
    assert (game.unit(0).routed, game.at(0) == 16 + 13j) == (face == 2,) * 2
    assert game.unit(1).now.reeling == (order is Charge and face == 3)
    assert game.asking == (1, "card")


def test_one_who_is_engaged_by_fear_tests_too():
    game = facing(plain("fear/9"), plain())
    game.give(assault(game, Engage), "fear 2")
    assert game.unit(1).routed and game.state.engaged(1)


def test_passing_makes_a_model_immune_to_that_much_fear():
    own = [model(plain(f"fear/{x}"), *at) for x, at in ((8, (12, 10)), (8, (20, 10)), (9, (16, 14)))]
    game = Bout(own, [model(plain(), 16, 10)])
    for id, rolls in enumerate((["fear 5"], [], ["fear 3"])):
        game.give(assault(game, id=id, target=3), *rolls)
    assert game.unit(3).braved == 9


def test_the_routed_flee_twice_mov_for_their_own_edge_and_are_lost_there():
    assert flight().at(1) == pytest.approx(16 + 6j)
    assert flight(y=8).unit(1).status == "lost"


def test_the_routed_leave_a_melee_without_a_test_but_stay_if_trapped():
    assert flight(model(plain(), 16, 15)).last(Fled).fate == "ran"
    walls = [area("cliff", 10, 12, 22, 13), area("cliff", 14, 13, 15, 16), area("cliff", 17, 13, 18, 16)]
    game = flight(terrain=walls)
    assert (game.last(Fled).fate, game.at(1)) == ("trapped", 16 + 14j)


def test_fleeing_to_within_10_cm_of_a_scout_reveals_it():
    assert not flight(model(plain("scout"), 19, 6)).unit(1).hidden
    assert flight(model(plain("scout"), 22, 6)).unit(1).hidden


def test_the_routed_only_defend():
    assert locked(plain(), model(plain("war-fury"), routed=True)).divide().dealt[1] == Hand(1, 0, 2)


@pytest.mark.parametrize("state", [{}, {"routed": True}, {"dishonoured": True}])
def test_a_steady_and_honoured_leader_lends_friends_whichever_of_its_cou_and_dis_is_better(state):
    leader = model(plain("leadership/10", cou=3, dis=9), 16, 14, **state)
    game = Bout([leader, model(plain(), 18, 14)], [model(plain(), 16, 12)]).state
    assert [stats.value(game, 1, stat) for stat in ("cou", "dis")] == [6, 6 if state else 9]
    assert stats.value(game, 2, "dis") == 6
