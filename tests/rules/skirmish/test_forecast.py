"""Each forecast against the real rules, played out with every fall of the dice."""

from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from game.engine.requests import Pass, Roll
from game.rules.skirmish import duel_forecast, duels, forecast, powers, stats
from game.rules.skirmish.orders import Attack, Channel, Focus, Parry, Reroll, Shoot, Strike, Use
from game.rules.skirmish.vocabulary import Wound
from tests.support.bouts import Bout, archer, assault, duelling, facing, locked, made, mage, plain
from tests.support.skirmishes import hero, model

NEGLECTED = 2e-4
CLOSE = 4e-3


def endings(match, finished, policy=None, chance=1.0):
    """Each match in which play is `finished`, with its chance. Long runs of sixes are cut off."""
    request = match.request
    if finished(match):
        yield match, chance
    elif not isinstance(request, Roll):
        match.answer(policy(request))
        yield from endings(match, finished, policy, chance)
    elif request.kind != "again" or chance > NEGLECTED:
        falls = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=request.count))
        for faces, ways in falls.items():
            (twin := match.fork()).answer(faces)
            yield from endings(twin, finished, policy, chance * ways / 6**request.count)


def given(game, order):
    game.match.answer(order)
    return list(endings(game.match, lambda match: not isinstance(match.request, Roll)))


def check(harm, ends, before=0):
    real = Counter()
    for match, chance in ends:
        real[match.state.units[harm.unit].wounds - before] += chance
    assert list(harm.levels) == pytest.approx([real[n] for n in range(len(harm.levels))], abs=CLOSE)
    dead = sum(chance for match, chance in ends if not match.state.present(harm.unit))
    assert harm.dies == pytest.approx(dead, abs=CLOSE)


def test_a_shot_into_a_melee():
    own = [model(archer(aim=0), 16, 14), model(plain(rs=3), 17, 10)]
    game = Bout(own, [model(plain(), 16, 10, wounds=2)])
    target, friend = forecast.shot(game.state, Shoot(0, 2))
    game.match.answer(Shoot(0, 2))
    chance = 2 / 6 + 1 / 6 * 4 / 5
    ends = endings(game.feed("shot 4").match, lambda match: not isinstance(match.request, Roll), None, chance)
    ends = [*ends, (Bout(own, [model(plain(), 16, 10, wounds=2)]).match, 1 - chance)]
    check(target, ends, 2)
    check(friend, ends)


def test_a_spell_and_the_dust():
    spell = made("spell", target="enemy", range=20, difficulty=7, deeds=(Wound(9),))
    game, order = facing(model(mage(), kit=[spell]), plain("hard-boiled")), Use(0, "spell", 1)
    chance, (harm,) = forecast.power(game.state, powers.aim(game.state, order, spell))
    assert chance == pytest.approx(1 / 6 + 1 / 6 * 4 / 5)
    check(harm, given(game, order))
    game = locked(plain(), model(plain(), downed=(0,)))
    harm = forecast.dust(game.state, 1)
    check(harm, list(endings(game.match, lambda match: bool(match.log))))


def test_a_master_strike_against_a_parry():
    game = locked(model(plain("master-strike/1", st=2), edge=("at",)), plain()).divide(2, 0)
    attack = Attack(0, 1, True)
    blow = forecast.blow(game.state, attack, 1)
    game.match.answer(attack)
    game.match.answer(Parry(1))

    def decided(match):
        return match.request.kind not in ("attack", "parry", "again")

    lands = sum(chance for match, chance in endings(game.match, decided) if match.state.hands)
    assert blow.lands == pytest.approx(lands, abs=CLOSE)
    game.feed("attack 5", "parry 1")
    start = game.match.fork()
    ends = endings(game.match, lambda match: match.log[-1].asked == "wound", None, blow.lands)
    check(blow.harm, [*ends, (start, 1 - blow.lands)])


def test_fear_with_bravery_and_fanaticism():
    game = facing(plain("bravery", "fanaticism"), plain("fear/10"))
    chance = forecast.routs(game.state, 0, 1)
    ends = given(game, assault(game))
    assert chance == pytest.approx(sum(p for match, p in ends if match.state.units[0].routed), abs=CLOSE)


def test_the_position_after_a_charge_and_who_strikes_first():
    game = facing(plain("charging-strength"), plain())
    before, order = game.state.copy(), assault(game)
    game.give(order)
    after = forecast.after_assault(before, order, game.state.formation(0))
    for id, stat in product((0, 1), ("ini", "at", "st", "df")):
        assert stats.stat(after, id, stat) == stats.stat(game.state, id, stat)
    assert forecast.likely_fight(after, 0, 1) == (1, 0)

    def rolled(match):
        return [entry.asked for entry in match.log].count("fight") == 2 and match.request.kind != "again"

    asked = Counter()
    for match, chance in endings(locked(plain(), model(plain(), reeling=True)).match, rolled):
        asked[match.request.side, match.request.kind] += chance
    first = asked[1, "divide"] / (asked[0, "divide"] + asked[1, "divide"])
    assert forecast.strikes_first(after, (1, 0), 0) == pytest.approx(first, abs=CLOSE)


def test_who_wins_a_duel_in_which_a_duelist_rerolls_a_die_under_4():
    game = duelling(hero("fencer"), hero("duelist/1", ini=2))
    game.give(Focus())
    chances = duel_forecast.outcome(game.state, *game.state.duel)
    game.match.answer(Strike())

    def reroll(choice):
        return Reroll(0) if choice.game.duel[1].faces[0] < 4 else Pass()

    leads = Counter()
    for match, chance in endings(game.match, lambda match: match.request.kind == "wound", reroll):
        own, other = (duels.total(match.state, each) for each in match.state.duel)
        leads[(own > other) - (own < other)] += chance
    assert (chances.wins, chances.ties, chances.loses) == pytest.approx((leads[1], leads[0], leads[-1]))


def test_the_wounds_of_a_duel_once_the_dice_lie():
    game = duelling(hero("duelist/0", rs=3), hero(pow=2, potential=2, rs=5))
    game.give(Channel(2))
    game.give(Strike(), "duel 2", "duel 6")
    chances = duel_forecast.outcome(game.state, *game.state.duel, reroll=0)
    game.match.answer(Reroll(0))
    ends = list(endings(game.match, lambda match: not match.state.duel))
    check(chances.own, ends)
    check(chances.other, ends)


def test_both_duellists_are_given_the_same_odds_and_one_who_is_a_die_behind_does_best_to_focus():
    game = duelling().state
    challenger, challenged = game.duel
    mine = duel_forecast.of_a_challenge(game, challenger, challenged, challenging=True)
    theirs = duel_forecast.of_a_challenge(game, challenged, challenger, challenging=False)
    assert (mine.wins, mine.loses) == (theirs.loses, theirs.wins)
    behind = challenger, replace(challenged, focuses=1)
    assert duel_forecast.at_best(game, *behind).wins > duel_forecast.outcome(game, *behind).wins
