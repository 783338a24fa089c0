"""Deployment, the yardsticks, and a whole game."""

from random import Random

from game.ai.horde.players import PLAYERS
from game.content.horde import load_scenario
from game.engine.match import Match
from game.rules.goals import Rout
from game.rules.horde.activation import Activation
from game.rules.horde.orders import Engage, Move, Rest, Shoot
from game.rules.horde.ruleset import HORDE
from tests.ai.horde.asking import order_for
from tests.ai.playing import orders
from tests.support.hordes import mob, position, setup

CAPTAINS = PLAYERS["captain"], PLAYERS["captain"]


def _deployed(terms):
    match = Match.begin(HORDE, terms)
    next(_ for _ in orders(match, CAPTAINS) if match.state.round)
    return match.state


def test_the_giant_is_in_the_middle_the_fast_on_a_wing_and_the_baggage_behind():
    army = [mob(piece) for piece in ("baggage-train", "riders", "archers", "samurai", "ashigaru", "golem")]
    horde = _deployed(setup(army, [mob("goblins")]))
    baggage, riders, *line, golem = (horde.formation(id).anchor for id in range(6))
    assert all(baggage.imag > place.imag for place in (*line, golem))
    assert all(abs(riders.real - golem.real) > abs(place.real - golem.real) for place in line[1:])
    assert min(place.real for place in line) < golem.real < max(place.real for place in line)


def test_nobody_is_left_out_of_a_crowded_zone():
    assert all(mob.formation for mob in _deployed(load_scenario("horde/open-field")).units)


def test_rush_makes_for_the_nearest_enemy():
    enemies = [mob("oni-titan", 24, 14), mob("baggage-train", 4, 4)]
    assert isinstance(order_for(position([mob("archers", 24, 32)], enemies), "rush"), Move)
    assert order_for(position([mob("archers", 24, 24)], enemies), "rush").target == 1


def test_hold_stands_shoots_and_engages_only_at_good_odds():
    def order(piece, enemy, y):
        return order_for(position([mob(piece, 24, y)], [mob(enemy, 24, 14)]), "hold")

    assert order("samurai", "goblins", 32) == Rest(0)
    assert order("archers", "goblins", 32) == Shoot(0, 1)
    assert isinstance(order("samurai", "archers", 22), Engage)
    assert order("baggage-train", "samurai", 21) == Rest(0)


def test_the_same_position_gives_the_same_order():
    def order():
        horde = position([mob("samurai", 20, 30), mob("golem", 28, 30)], [mob("goblins", 24, 8)])
        return PLAYERS["captain"](Activation(horde), Random(0))

    assert order() == order()


def test_the_captain_beats_a_rush_of_fewer_in_a_short_game():
    own = [mob("oni-titan"), mob("samurai"), mob("archers"), mob("generals-guard")]
    match = Match.begin(HORDE, setup(own, [mob("goblins"), mob("orc-ninjas"), mob("golem")], goals=[Rout()]))
    for _ in orders(match, (PLAYERS["captain"], PLAYERS["rush"])):
        pass
    assert match.state.outcome.winner == 0
