"""Forecasts against every way in which the real rules can play an order out."""

from collections import Counter
from math import comb, prod

import icepool
import pytest

from game.engine.requests import Roll
from game.rules.horde import forecast, movement, odds
from game.rules.horde.dice import compare_shot
from game.rules.horde.events import Casualties
from game.rules.horde.orders import Attack, Bowl, Cast, Engage, Shoot, Throw
from tests.support.battles import area
from tests.support.hordes import match_at, mob, position, profile

SMALL = profile("samurai", dice=2)
GIANT = profile("oni-titan", dice=2, base=3)


def endings(horde, order):
    """Each way that the dice can fall, with its chance, and what each mob lost."""
    skills = {"melee": "melee", "throw": "melee", "shoot": "shoot", "cast": "cast"}
    pending = [(1.0, (order,))]
    while pending:
        chance, answers = pending.pop()
        match, lost = match_at(horde), Counter()
        match.watcher = lambda e, _, lost=lost: isinstance(e, Casualties) and lost.update({e.unit: e.count})
        for answer in answers:
            match.answer(answer)
        if not isinstance(roll := match.request, Roll) or roll.kind == "activation":
            yield chance, lost, match.state
        elif roll.kind == "skittles":
            pending += [(chance / 3, (*answers, (face,))) for face in (1, 2, 3)]
        elif roll.kind == "topple":
            away_from_the_enemy = 12 if roll.side else 6
            pending.append((chance, (*answers, (away_from_the_enemy,))))
        else:
            hit = getattr(horde.profile(roll.side), skills.get(roll.kind, "defence")) / roll.sides
            for hits in range(roll.count + 1):
                misses = roll.count - hits
                weight = prod((chance, comb(roll.count, hits), hit**hits, (1 - hit) ** misses))
                pending.append((weight, (*answers, (1,) * hits + (roll.sides,) * misses)))


def check(horde, order, *harms):
    ways = list(endings(horde, order))
    for harm in harms:
        real = Counter()
        for chance, lost, _ in ways:
            real[lost[harm.unit]] += chance
        assert max(real) < len(harm.losses)
        assert list(harm.losses) == pytest.approx([real[count] for count in range(len(harm.losses))])
        assert harm.finished == pytest.approx(sum(c for c, _, end in ways if not end.present(harm.unit)))


@pytest.mark.parametrize(
    ("own", "enemy", "terms"),
    [
        (mob(SMALL, 24, 21, models=4, lost=2), mob(SMALL, 24, 14, models=5, fatigue=1), {}),
        (mob(SMALL, 24, 21, models=4), mob(SMALL, 24, 14, models=5, downed=(0, 1, 2, 3)), {}),
        (
            mob(SMALL, 24, 21, models=3),
            mob(GIANT, 24, 14, wounds=8, downed=(0,)),
            {"die_sides": 8, "terrain": [area("hill", 23, 13, 25, 15)]},
        ),
    ],
    ids=["with its counter-attack", "where the dust changes the margin", "on a downed giant"],
)
def test_an_attack(own, enemy, terms):
    horde = position([own], [enemy], fights=[(0, 1)], **terms)
    fight = forecast.attack(horde, 0, 1)
    check(horde, Attack(0, 1), fight.own, fight.enemy)


def test_a_forced_charge_by_a_giant_which_downs_those_that_it_touches():
    horde = position([mob(GIANT, 24, 24, wounds=8)], [mob(SMALL, 24, 14, models=4)])
    order = Engage(0, 1, ((24, 18),), forced=True)
    after = forecast.after_move(horde, order, movement.engagement(horde, order).formation)
    fight = forecast.fight(after, 0, 1)
    assert after.units[1].shattered
    check(horde, order, fight.own, fight.enemy)


@pytest.mark.parametrize(
    "target",
    [
        mob(SMALL, 24, 14, models=4, marked=True),
        mob(SMALL, 24, 14, models=5, marked=True, downed=(0, 3)),
        mob(GIANT, 24, 14, wounds=8, marked=True, downed=(0,)),
    ],
    ids=["steady", "shattered", "a downed giant"],
)
@pytest.mark.parametrize(
    ("own", "order", "foretell"),
    [
        (mob("archers", 24, 24, models=1), Shoot, forecast.volley),
        (mob("sorcerers-circle", 24, 24), Cast, forecast.casting),
        (mob(GIANT, 24, 24, carrying=1), Throw, forecast.throwing),
    ],
    ids=["shot", "spell", "throw"],
)
def test_harm_at_a_distance_once_the_last_dust_has_cleared(own, order, foretell, target):
    horde = position([own], [target], rounds=1)
    check(horde, order(0, 1), foretell(horde, 0, 1))


def test_a_bowl():
    horde = position([mob(GIANT, 24, 20)], [mob(SMALL, 24, 15, models=5, marked=True)], rounds=1)
    order = Bowl(0, (24, 14))
    (harm,) = forecast.dust_losses(horde, movement.bowling(horde, order).downed)
    assert harm.finished > 0
    check(horde, order, harm)


@pytest.mark.parametrize(("dice", "skills", "sides"), [((2, 7), (3, 1), 6), ((8, 5), (5, 4), 8)])
def test_icepool_agrees_on_the_exchange(dice, skills, sides):
    attack, defence = (n @ (icepool.d(sides) <= skill) for n, skill in zip(dice, skills, strict=True))
    sizes = [(n, skill / sides) for n, skill in zip(dice, skills, strict=True)]

    def chances(outcome, length):
        die = icepool.map(lambda a, d: int(outcome(a, d)), attack, defence)
        return pytest.approx([float(die.probability(n)) for n in range(length)])

    def shot(a, d):
        return max(0, a - d) if d else 2 * a

    melee, length = odds.exchange(*sizes), 2 * dice[0] + 1
    assert list(melee.defender) == chances(lambda a, d: shot(a, d) + (a == d > 0), length)
    assert list(melee.attacker) == chances(lambda a, d: a == d > 0, 2)
    assert [1 - melee.counter, melee.counter] == chances(lambda a, d: a == 0 < d, 2)
    assert list(odds.exchange(*sizes, compare_shot).defender) == chances(shot, length)
