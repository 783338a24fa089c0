"""Daimyo's look ahead, and the tables that it plays from."""

from random import Random

import numpy as np
import pytest

from game.ai.horde.outlook import Option, Outlook
from game.ai.horde.players import PLAYERS
from game.ai.horde.rehearsal import Rehearsal, best_rehearsed
from game.ai.horde.tolls import LUCKS, MELEE, RIPOSTE, SPELL, VOLLEY, by_luck, tolls
from game.rules.distributions import mean
from game.rules.horde import odds
from game.rules.horde.dice import compare, compare_riposte, compare_shot
from game.rules.horde.forecast import Harm
from game.rules.horde.orders import Move, Rest, Shoot
from tests.support.hordes import mob, position


@pytest.mark.parametrize(
    ("kind", "table"), [(MELEE, compare), (RIPOSTE, compare_riposte), (VOLLEY, compare_shot)]
)
@pytest.mark.parametrize(("attack", "defence"), [((5, 4), (4, 3)), ((9, 2), (3, 5)), ((3, 3), (8, 4))])
def test_the_tolls_agree_with_the_exact_odds(kind, table, attack, defence):
    exact = odds.exchange((attack[0], attack[1] / 6), (defence[0], defence[1] / 6), table)
    entry = kind, attack[1], attack[0], defence[1], defence[0]
    assert tolls(6).expected[entry] == pytest.approx(mean(exact.defender), abs=3 / LUCKS)
    assert tolls(6).attacker[entry].mean() == pytest.approx(mean(exact.attacker), abs=3 / LUCKS)


def test_a_spell_slays_no_more_models_than_there_are():
    assert tolls(6).defender[SPELL, 5, 10, 1, 3].max() == 3


def test_luck_runs_from_the_least_loss_to_the_greatest():
    assert by_luck(np.array([0.25, 0.5, 0.25])).tolist() == [0] * 12 + [1] * 24 + [2] * 12


def _outlook(own, enemies):
    return Outlook(position(own, enemies), 0, PLAYERS["daimyo"].weights)


def _going(outlook, id, to, price=0.0):
    return Option(price, Move(id, ((to.real, to.imag),)), outlook.moved(outlook.mobs[id], to))


def _rehearsed(outlook, *options):
    return Rehearsal(outlook, options, np.random.default_rng(0)).play()


def test_the_same_order_twice_meets_the_same_luck():
    outlook = _outlook([mob("samurai", 24, 26)], [mob("samurai", 24, 10)])
    first, second = _rehearsed(outlook, *[_going(outlook, 0, 24 + 20j)] * 2)
    assert first == second


def test_it_foresees_that_a_mob_which_runs_ahead_of_its_friends_is_set_upon():
    own = [mob("ashigaru", 24, 28), mob("samurai", 16, 33, marked=True), mob("samurai", 32, 33, marked=True)]
    outlook = _outlook(own, [mob("samurai", 19, 10), mob("samurai", 29, 10)])
    rash, patient = _going(outlook, 0, 24 + 17j, price=1.0), _going(outlook, 0, 24 + 32j)
    assert best_rehearsed(outlook, [rash, patient], lambda _: True, Random(0)) == patient.order
    assert best_rehearsed(outlook, [rash, patient], lambda order: order == rash.order, Random(0)) is None


def test_it_counts_the_harm_that_an_order_does():
    outlook = _outlook([mob("archers", 24, 28)], [mob("samurai", 24, 14)])
    archers, slain = outlook.mobs[0], np.eye(4)[3]
    volley = Option(0.0, Shoot(0, 1), archers, (Harm(1, slain, 0.0),))
    shooting, resting = _rehearsed(outlook, volley, Option(0.0, Rest(0), archers))
    assert shooting > resting + 3 * outlook.mobs[1].fighter.price / outlook.mobs[1].fighter.full / 4
