"""Each preview against many real resolutions, within four standard errors."""

import math
from collections import Counter

import pytest

from game.engine.dice import SeededDice, roll_on
from game.engine.requests import Roll
from game.rules.battle import events, forecast, spells
from game.rules.battle.dust import survival_number
from game.rules.battle.orders import Accept, Attack, Cast, Challenge, Charge, Focus, Rally, Shoot, Strike
from game.rules.events import Downed
from tests.support.battles import LEFT, area, match_at, position, unit

TRIALS = 700


def resolutions(battle, *answers, until, trials=TRIALS):
    """The events of each trial, as far as the first of kind `until` or the end of the step."""
    dice = SeededDice(1)
    for _ in range(trials):
        match, told, script = match_at(battle), [], list(answers)
        match.watcher = lambda event, _, told=told: told.append(event)
        while not (match.log and match.position.settled) and not any(isinstance(e, until) for e in told):
            rolling = isinstance(match.request, Roll)
            if rolling and not (script and isinstance(script[0], tuple)):
                match.answer(dice.roll(match.request))
            else:
                match.answer(script.pop(0))
        yield told


def assert_as_often(chance, happened):
    happened = list(happened)
    error = math.sqrt(max(chance * (1 - chance), 1e-9) / len(happened))
    assert sum(happened) / len(happened) == pytest.approx(chance, abs=4 * error + 1 / len(happened))


def of(kind, told):
    return [event for event in told if isinstance(event, kind)]


def assert_harm(harm, trials, members):
    losses = [[e for e in of(events.Casualties, told) if e.unit == harm.unit] for told in trials]
    counts = [sum(e.models + e.wounds for e in lost) for lost in losses]
    assert max(Counter(counts)) < len(harm.casualties)
    for count, chance in enumerate(harm.casualties):
        assert_as_often(chance, (count == seen for seen in counts))
    assert_as_often(harm.destroyed, (any(set(e.slain) == set(members) for e in lost) for lost in losses))
    failed = ([e for e in of(events.HonourTested, told) if e.result != "holds"] for told in trials)
    assert_as_often(harm.breaks, (any(e.unit in members for e in tests) for tests in failed))


def test_a_volley():
    battle = position(
        [unit("samurai-archers", 24, 24)],
        [unit("ronin", 24, 10, models=3)],
        phase="air",
        terrain=[area("woods", 20, 5, 28, 11)],
        missile_morale=True,
    )
    trials = list(resolutions(battle, Shoot(0, 1), until=events.HonourTested))
    assert_harm(forecast.volley(battle, 0, 1).harm, trials, [1])


@pytest.mark.parametrize("winner_holds", [False, True])
def test_a_melee_of_two_units_one_of_them_led(winner_holds):
    battle = position(
        [unit("ronin", 24, 20, models=3, charged=True)],
        [unit("yari-ashigaru", 24, 20, models=2), unit("shugenja", leads=1)],
        phase="fire",
        winner_holds=winner_holds,
    )
    trials, preview = list(resolutions(battle, until=events.Fled)), forecast.melee(battle, 0, 1)
    assert preview.exact
    assert_harm(preview.own, trials, [0])
    assert_harm(preview.enemy, trials, [1, 2])


def test_a_melee_of_three_units():
    battle = position(
        [unit("yari-ashigaru", 24, 20), unit("ronin", 25.5, 18.5, LEFT)],
        [unit("samurai", 24, 20, models=12)],
        phase="fire",
    )
    trials = list(resolutions(battle, Attack(2, 1), until=events.Fled, trials=500))
    preview = forecast.melee(battle, 2, 1)
    assert_harm(preview.own, trials, [2])
    assert_harm(preview.enemy, trials, [1])
    assert list(forecast.melee(battle, 0, 2, {2: 1}).own.casualties) == [pytest.approx(1)]


def test_a_charge_and_the_melee_that_it_would_bring():
    battle = position(
        [unit("general", 30, 11)], [unit("samurai", 20, 12)], terrain=[area("ford", 24, 0, 25, 36)]
    )
    preview = forecast.charge(battle, 0, 1)
    rolls = [
        of(events.ChargeRolled, told)[0]
        for told in resolutions(battle, Charge(0, 1), until=events.ChargeRolled, trials=400)
    ]
    assert_as_often(preview.reaches, (roll.dice.total >= roll.needed for roll in rolls))
    (told,) = resolutions(battle, Charge(0, 1), (9, 9), until=events.Moved, trials=1)
    assert of(events.Moved, told)[0].track[-1].point == preview.run.formation.anchor
    assert str(preview.melee.own_pool) == "9k3"


def test_a_casting():
    battle = position([unit("shugenja", 24, 20, spells=["gale"])], [unit("general", 24, 10)], phase="void")
    trials = resolutions(battle, Cast(0, "gale", 1), until=Downed, trials=400)
    assert_as_often(forecast.casting(battle, 0, battle.spell("gale")), (bool(of(Downed, t)) for t in trials))


@pytest.mark.parametrize("order", [Cast(0, "falling-embers", 1), Cast(0, "heaving-ground", point=(24, 10))])
def test_the_losses_from_a_spell_once_its_dust_has_cleared(order):
    caster = unit("shugenja", 24, 20, spells=[order.spell])
    battle = position([caster], [unit("ronin", 24, 10), unit("general", leads=1)], phase="void")
    [losses] = forecast.spell_losses(battle, spells.aim(battle, order)).values()
    dice, seen = SeededDice(1), []
    for _ in range(TRIALS):
        match = match_at(battle)
        match.answer(order)
        roll_on(match, dice)
        after = match.state
        needed = [survival_number(after, 1, place) for place in after.units[1].downed]
        faces = dice.roll(Roll(1, "survival", len(needed), 10))
        seen.append(sum(face < need for face, need in zip(faces, needed, strict=True)))
    assert max(seen) < len(losses)
    for count, chance in enumerate(losses):
        assert_as_often(chance, (count == lost for lost in seen))


def test_a_rally():
    battle = position(
        [unit("general", 24, 20, fleeing=True, honour=2)], [unit("ronin", 24, 10)], phase="reserve"
    )
    trials = resolutions(battle, Rally(0), until=events.RallyTested)
    assert_as_often(
        forecast.rally(battle, 0), (bool(of(events.RallyTested, t)[0].dice.successes) for t in trials)
    )


def duellists():
    return position([unit("general", 24, 20)], [unit("champion", 24, 19)], phase="void")


@pytest.mark.parametrize("focus", [None, 4])
def test_a_duel_with_the_dice_as_they_lie_or_after_a_last_focus(focus):
    battle, last = duellists(), Strike() if focus is None else Focus(focus)
    script = Challenge(0, 1), Accept(), (9, 7, 4, 3, 1), (8, 6, 5, 4, 2, 1), Strike(), last
    trials = list(resolutions(battle, *script, until=events.DuelEnded, trials=500))
    preview = forecast.duel(battle, *of(events.DuelBegan, trials[0])[0].dice, focus)
    winners = [of(events.DuelEnded, told)[0].winner for told in trials]
    slain = [{id for e in of(events.Casualties, told) for id in e.slain} for told in trials]
    assert_as_often(preview.wins, (winner == 0 for winner in winners))
    assert_as_often(preview.loses, (winner == 1 for winner in winners))
    assert_as_often(preview.slays, (1 in dead for dead in slain))
    assert_as_often(preview.dies, (0 in dead for dead in slain))


def test_a_duel_in_which_both_strike_at_once():
    battle = duellists()
    trials = list(
        resolutions(battle, Challenge(0, 1), Accept(), Strike(), Strike(), until=events.DuelEnded, trials=500)
    )
    for struck, wounds in zip((1, 0), forecast.before_duel(battle, 0, 1), strict=True):
        taken = [sum(e.wounds for e in of(events.Casualties, told) if e.unit == struck) for told in trials]
        for count, chance in enumerate(wounds):
            assert_as_often(chance, (count == seen for seen in taken))
