"""Each signature mob's ability changes how a scripted situation ends, and the odds know that it will."""

import pytest

from game.content.factions import shipped_factions
from game.content.horde import shipped_roster
from game.engine.requests import Roll
from game.rules.distributions import mean
from game.rules.horde import forecast
from game.rules.horde.orders import Attack, Rest, Shoot
from game.rules.horde.proposals import Approaches
from tests.support.hordes import match_at, mob, position, profile

SIGNATURES = {piece.faction: piece for piece in shipped_roster().pieces.values() if piece.ability}


def tired(piece):
    return position([mob(piece, 24, 22, fatigue=2)], [mob("ashigaru", 24, 15)], fights=[(0, 1)]), Attack(0, 1)


def attacked_by_a_few(piece):
    return position([mob("goblins", 24, 22, models=8)], [mob(piece, 24, 16)], fights=[(0, 1)]), Attack(0, 1)


def attacked_by_a_swarm(piece):
    horde = position([mob("goblins", 24, 24, models=32)], [mob(piece, 24, 16)], fights=[(0, 1)])
    return horde, Attack(0, 1)


def at_half_strength(piece):
    horde = position([mob(piece, 24, 22, lost=6)], [mob("goblins", 24, 14)], fights=[(0, 1)])
    return horde, Attack(0, 1)


def behind_a_melee(piece):
    own = [mob(piece, 32, 16), mob("samurai", 24, 22)]
    horde = position(own, [mob("ashigaru", 24, 15)], fights=[(1, 2)])
    return horde, Shoot(0, 2) if piece.shoot else Approaches(horde, 0).to(2)[0]


def riding_in(piece):
    horde = position([mob(piece, 24, 26)], [mob("ashigaru", 24, 15)])
    return horde, Approaches(horde, 0).to(1)[0]


SITUATIONS = {
    "frenzy": tired,
    "riposte": attacked_by_a_few,
    "unawed": attacked_by_a_swarm,
    "last_stand": at_half_strength,
    "true_flight": behind_a_melee,
    "backstab": behind_a_melee,
    "ride_down": riding_in,
}


def both_ways(piece):
    situation = SITUATIONS[piece.ability.__struct_config__.tag]
    return situation(piece), situation(profile(piece.id, ability=None))


def lead(horde, order, piece):
    """The models that the piece's side is left ahead by, when every die shows a 3."""
    match = match_at(horde)
    match.answer(order if match.request.allows(order) else Rest(order.unit))
    while isinstance(request := match.request, Roll) and request.kind != "activation":
        match.answer((3,) * request.count)
    side = next(mob.side for mob in horde.units if horde.profile(mob.id).id == piece.id)
    return sum(mob.models if mob.side == side else -mob.models for mob in match.state.units)


def test_each_clan_has_a_signature_mob_with_an_ability_of_its_own_kind():
    assert {*SIGNATURES, "shadowlands"} == set(shipped_factions())
    assert len({type(piece.ability) for piece in SIGNATURES.values()}) == len(SIGNATURES)


@pytest.mark.parametrize("faction", SIGNATURES)
def test_an_ability_leaves_its_side_better_off(faction):
    gifted, plain = both_ways(piece := SIGNATURES[faction])
    assert lead(*gifted, piece) > lead(*plain, piece)


@pytest.mark.parametrize("faction", [faction for faction, piece in SIGNATURES.items() if not piece.shoot])
def test_the_odds_count_an_ability(faction):
    def gain(horde, order):
        if not isinstance(order, Attack):
            horde = forecast.after_move(horde, order, Approaches(horde, 0).to(order.target)[1].formation)
        fight = forecast.fight(horde, 0, order.target)
        return (mean(fight.enemy.losses) - mean(fight.own.losses)) * (1 if horde.profile(0).faction else -1)

    gifted, plain = both_ways(SIGNATURES[faction])
    assert gain(*gifted) > gain(*plain) + 0.2


def test_a_frenzied_mobs_fatigue_gives_its_enemy_nothing():
    gifted, plain = (forecast.fight(horde, 1, 0).attack.rolled for horde, _ in both_ways(SIGNATURES["crab"]))
    assert gifted == plain - 2


def test_deathseekers_fight_on_where_others_would_scatter():
    def left(piece):
        horde = position([mob("samurai", 24, 22, models=4)], [mob(piece, 24, 16, lost=8)], fights=[(0, 1)])
        match = match_at(horde)
        match.answer(Attack(0, 1))
        match.answer((1, 1, 6, 6, 6))
        match.answer((1, 6, 6, 6, 6))
        return match.state.units[1].models

    assert (left("deathseekers"), left(profile("deathseekers", ability=None))) == (3, 0)
