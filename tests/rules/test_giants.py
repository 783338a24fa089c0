"""Bowling, throwing and toppling, which must go alike in Battle and in Horde."""

import cmath
import math

import pytest

from game.rules import giants
from game.rules.giants import Bowled, Corpse, Threw, Toppled
from game.table import sight
from tests.support.battles import area
from tests.support.both_rulesets import HORDE, in_both

pytestmark = in_both
NO_BLOWS = "melee 6 6 6 6 6", "defence 6 6 6 6 6"


def column(top, count, x=24):
    """A file of models for a giant at (24, 30) to come up against, the nearest first."""
    return [(x, top - at) for at in range(count)]


def bystander(kit):
    return kit.crowd((3, 3))


def bowl(kit, attacker, defender, y=24, **terms):
    game = kit.game([kit.giant(24, 30), *attacker], [*defender, bystander(kit)], **terms)
    game.give(kit.orders.Bowl(0, (24, y)))
    return game


def test_a_bowl_downs_the_first_six_that_it_sweeps_and_ends_clear(kit):
    spots = [(x, y) for y in (26.5, 27.5) for x in (22.5, 23.5, 24.5, 25.5)]
    game = bowl(kit, [], [kit.crowd(*spots, (26.6, 27.5))])
    assert set(game.unit(1).downed) == {4, 5, 6, 7, 1, 2}
    assert (game.at(0), game.unit(1).models, game.match.state.in_melee(0)) == (24 + 24j, 9, False)


def test_a_bowl_downs_friends_too_and_they_count_among_the_six(kit):
    friends = kit.crowd((23, 27.9), (24, 27.9), (25, 27.9))
    game = bowl(kit, [friends], [kit.crowd((22.5, 26.3), (23.5, 26.3), (24.5, 26.3), (25.6, 26.3))])
    assert (len(game.unit(1).downed), set(game.unit(2).downed)) == (3, {0, 1, 2})


def test_models_that_are_down_already_do_not_count_among_the_six(kit):
    spots = [(x, y) for y in (27.5, 26.5) for x in (22.5, 23.5, 24.5, 25.5)]
    game = bowl(kit, [], [kit.crowd(*spots, downed=(1, 2))])
    assert (len(game.last(Bowled).downed), sorted(game.unit(1).downed)) == (6, list(range(8)))


def test_a_bowl_that_is_aimed_among_models_goes_on_within_its_move_until_clear(kit):
    game = bowl(kit, [], [kit.crowd((24, 27))], y=27, momentum=False)
    assert 24.8 < game.at(0).imag < 25 - 0.02


def test_momentum_carries_it_clear_of_a_deep_unit(kit):
    game = bowl(kit, [], [kit.crowd(*column(27, 7))])
    assert (game.unit(1).downed, game.match.state.in_melee(0)) == (tuple(range(6)), False)
    assert 18.8 < game.at(0).imag < 19


@pytest.mark.parametrize(("depth", "momentum"), [(7, False), (15, True)])
def test_a_giant_that_cannot_get_clear_stops_in_contact_and_downs_those_it_touches(kit, depth, momentum):
    game = kit.game([kit.giant(24, 30)], [kit.crowd(*column(27, depth))], momentum=momentum)
    game.give(kit.orders.Bowl(0, (24, 24)), *((kit.dust(True), *NO_BLOWS) if kit is HORDE else ()))
    assert (game.last(Bowled).downed, game.match.state.in_melee(0)) == (((1, 0),), True)
    assert game.at(0) == pytest.approx(24 + 29j, abs=0.02)


def test_a_giant_that_is_held_up_by_friends_is_in_no_melee(kit):
    game = bowl(kit, [kit.crowd(*column(27, 15))], [])
    assert (game.unit(1).downed, game.match.state.in_melee(0)) == ((0,), False)


@pytest.mark.parametrize("blocker", ["water", "building", "giant"])
def test_closed_ground_and_other_giants_stop_a_bowl(kit, blocker):
    others = [kit.giant(24, 22)] if blocker == "giant" else []
    terrain = [] if others else [area(blocker, 20, 20, 28, 23.5)]
    game = bowl(kit, [], [kit.crowd((25.5, 27.8)), *others], terrain=terrain)
    assert 25.02 < game.at(0).imag < 25.2
    assert (game.last(Bowled).downed, game.match.state.in_melee(0)) == (((1, 0),), False)


def test_the_edge_stops_a_bowl(kit):
    game = kit.game([kit.giant(24, 6.5)], [kit.crowd((25.5, 4.5))])
    game.give(kit.orders.Bowl(0, (24, 0.5)))
    assert 1.5 <= game.at(0).imag < 1.7


def test_what_is_no_bowl(kit):
    game = kit.game(
        [kit.giant(24, 30), kit.crowd((30, 30))], [kit.crowd((24, 26))], terrain=[area("road", 23, 0, 25, 36)]
    )
    assert "nobody in its way" in game.refusal(kit.orders.Bowl(0, (18, 30)))
    assert "within the giant's 6\" move" in game.refusal(kit.orders.Bowl(0, (24, 23.9)))
    assert "needs a direction" in game.refusal(kit.orders.Bowl(0, (24, 30)))
    assert "Only a giant" in game.refusal(kit.orders.Bowl(1, (26, 30)))
    assert game.refusal(kit.orders.Bowl(0, (math.nan, 30)))


def test_a_giant_in_melee_cannot_bowl(kit):
    game = kit.game([kit.giant(24, 30), kit.crowd((40, 30))], [kit.crowd((24, 28)), kit.crowd((28, 30))])
    assert game.refusal(kit.orders.Bowl(0, (30, 30))).startswith(("It is locked", "An engaged"))


def thrower(kit, *defender, **terms):
    return kit.game([kit.giant(24, 30, carrying=1), bystander(kit)], defender, shooting=True, **terms)


@pytest.mark.parametrize(("die", "downed"), [(1, (3,)), (2, (3, 1)), (3, (3, 1, 2))])
def test_a_thrown_body_downs_the_d3_nearest(kit, die, downed):
    game = kit.game(
        [kit.giant(24, 30, carrying=1)], [kit.crowd((24, 18), (24, 20), (24, 19), (24, 21))], shooting=True
    )
    game.give(kit.orders.Throw(0, 1), kit.throw(True), f"skittles {die}")
    assert (game.last(Threw).downed, game.unit(0).carrying) == (tuple((1, at) for at in downed), None)
    assert game.unit(1).downed == downed


def test_a_miss_loses_the_body_and_downs_nobody(kit):
    game = thrower(kit, kit.crowd((24, 20)))
    game.give(kit.orders.Throw(0, 2), kit.throw(False))
    assert (game.last(Threw).die, game.unit(2).downed, game.unit(0).carrying) == (0, (), None)


def test_a_body_is_thrown_twelve_inches_at_what_the_giant_sees(kit):
    crowds = kit.crowd((24, 16)), kit.crowd((38.1, 30)), kit.crowd((14, 30))
    game = thrower(kit, *crowds, terrain=[area("building", 17, 25, 19, 35)])
    assert game.decision.allows(kit.orders.Throw(0, 2))
    assert 'can be thrown 12"' in game.refusal(kit.orders.Throw(0, 3))
    assert "building blocks" in game.refusal(kit.orders.Throw(0, 4))


def test_a_giant_throws_from_a_melee_but_not_into_one(kit):
    game = thrower(kit, kit.crowd((24, 28)), kit.crowd((30, 24)))
    assert "into a melee" in game.refusal(kit.orders.Throw(0, 2))
    game.give(kit.orders.Throw(0, 3), kit.throw(True), "skittles 1")
    assert game.unit(3).downed == (0,)


def test_a_giant_with_no_body_has_nothing_to_throw(kit):
    game = kit.game([kit.giant(24, 30), kit.giant(30, 30, carrying=2)], [kit.crowd((24, 20))], shooting=True)
    assert game.refusal(kit.orders.Throw(0, 2)).startswith(("It has nothing", "Only a giant that"))


def test_the_dust_clears_before_a_throw_and_the_body_is_kept_if_nobody_is_left(kit):
    game = thrower(kit, kit.crowd((24, 20), downed=(0,)), kit.crowd((44, 4)))
    game.give(kit.orders.Throw(0, 2), kit.dust(False))
    assert (game.unit(2).status, game.unit(0).carrying) == ("lost", 1)


def dying(kit, x=24, y=18):
    return kit.giant(x, y, wounds=2, downed=(0,))


@pytest.mark.parametrize("hour", range(1, 13))
def test_a_slain_giant_falls_on_friend_and_foe_towards_the_hour_on_the_die(kit, hour):
    def ring(inches):
        points = (24 + 18j + cmath.rect(inches, math.radians(30 * at - 90)) for at in range(1, 13))
        return [(point.real, point.imag) for point in points]

    game = kit.game([dying(kit), kit.crowd(*ring(4.5))], [kit.crowd(*ring(6.4)), kit.crowd(*ring(7.6))])
    game.give(kit.orders.ClearDust(0), kit.dust(False), f"topple {hour}")
    assert [game.unit(id).downed for id in (1, 2, 3)] == [(hour - 1,), (hour - 1,), ()]


def test_the_strip_is_as_wide_as_the_base_and_twice_as_long(kit):
    spots = (25.95, 14), (21.95, 14), (23, 11.55), (25, 11.45), (24, 20.1)
    game = kit.game([dying(kit), bystander(kit)], [kit.crowd(*spots)])
    shadow = giants.shadow(game.match.state, 0)
    game.give(kit.orders.ClearDust(0), kit.dust(False), "topple 12")
    assert game.last(Toppled).downed == ((2, 0), (2, 2))
    assert (shadow.models[2, 4], 1 in shadow.units) == (5 / 12, False)


def test_one_giant_brings_down_the_next(kit):
    second = kit.giant(29, 18, wounds=2)
    game = kit.game([dying(kit), second, bystander(kit)], [kit.crowd((29, 22))])
    game.give(kit.orders.ClearDust(0), kit.dust(False), "topple 3")
    assert game.unit(1).downed == (0,)
    if kit is not HORDE:
        game.give(kit.walk(3, ((29, 22.5),)))
    game.give(kit.orders.ClearDust(1), kit.dust(False), "topple 6")
    assert ([corpse.hour for corpse in game.match.state.corpses], game.unit(3).downed) == ([3, 6], (0,))


def test_a_corpse_is_rough_ground_to_all_but_giants_and_hides_nobody(kit):
    game = kit.game([kit.crowd((22, 20)), kit.giant(26, 20)], [kit.crowd((22, 6))])
    state = game.match.state
    state.lay((Corpse(1, (21, 16.5), 1.5, 3),))
    assert sight.hindrance(state.table, state.piece(0), state.piece(2)) is None
    assert game.decision.allows(kit.walk(0, ((22, 16),)))
    assert 'takes 9.0"' in game.refusal(kit.walk(0, ((22, 14),)))
    assert game.decision.allows(kit.walk(1, ((26, 14),)))


@pytest.mark.parametrize("terrain", ["woods", "rough", "ford", "fence", "water", "building", "cliff"])
def test_only_closed_ground_hinders_a_giant(kit, terrain):
    game = kit.game(
        [kit.giant(24, 30), kit.crowd((30, 30))], [bystander(kit)], terrain=[area(terrain, 0, 26, 48, 28)]
    )
    assert not game.decision.allows(kit.walk(1, ((30, 24),)))
    assert game.decision.allows(kit.walk(0, ((24, 24),))) == (terrain in ("woods", "rough", "ford", "fence"))


@pytest.mark.parametrize(
    ("screen", "seen"), [("woods", True), ("unit", True), ("hill", False), ("cliff", False)]
)
def test_a_giant_sees_and_is_seen_over_units_and_woods_only(kit, screen, seen):
    def views(viewer):
        between = [kit.giant(24, 20)] if screen == "unit" else []
        terrain = [] if between else [area(screen, 0, 17, 48, 23)]
        table = kit.game([viewer, *between], [kit.crowd((24, 17.9 if between else 12))], terrain=terrain)
        table = table.match.state.table
        a, b = table.pieces[0], table.pieces[1 + len(between)]
        return sight.hindrance(table, a, b) is None, sight.hindrance(table, b, a) is None

    assert (views(kit.giant(24, 30)), views(kit.crowd((24, 30)))) == ((seen, seen), (False, False))
