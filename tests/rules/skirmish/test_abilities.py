"""Each ability through real play, beside a model without it. A test's name begins with the ability's id."""

import pytest

from game.engine.requests import Pass
from game.rules.skirmish.dice import Opposed
from game.rules.skirmish.dice import Tested as Rolled
from game.rules.skirmish.events import BladesCrossed, Blow, DiceEarned, PowerUsed, Shot, Wounded
from game.rules.skirmish.orders import (
    Attack,
    Deploy,
    Disengage,
    Engage,
    Pursue,
    Run,
    Shoot,
    Stay,
    Strike,
    Use,
    Walk,
)
from game.rules.skirmish.state import Hand
from game.rules.skirmish.vocabulary import Stun
from tests.support.battles import area
from tests.support.bouts import (
    Bout,
    ahead,
    archer,
    assault,
    blessing,
    duelling,
    facing,
    giant,
    locked,
    made,
    mage,
    plain,
    to_melee,
)
from tests.support.skirmishes import hero, model, profile

both = pytest.mark.parametrize("has", [True, False], ids=["with", "without"])
JOLT = made("spell", target="enemy", range=40, difficulty=4, mana=1, deeds=(Stun(),))
SCRATCH = "wound 1 1"


def one(has, ability, kind=plain, **changes):
    return kind(*[ability] * has, **changes)


def parried(defender, by):
    """The attack dice that model 1 earns by beating an attack by so much."""
    game = locked(plain(), defender).divide(2, 0).blow("attack 2", f"parry {2 + by}", parry=1)
    if not (earned := sum(event.dice for event in game.all(DiceEarned))):
        assert game.decision.attack == Attack(0, 1)
    else:
        game.blow("attack 1", by=1)
    return earned


def brawl(first, second):
    """Both put all their dice in attack, and model 0 is to strike first."""
    return locked(first, second).divide()


def charged(first, second, order=None):
    game = facing(first, second)
    game.give(assault(game, order) if order else assault(game))
    to_melee(game)
    return game


def advantage(game):
    return sum(modifier.by for modifier in game.last(Wounded).modifiers)


@both
def test_ambidextrous_earns_an_attack_die_for_each_parry(has):
    assert parried(one(has, "ambidextrous"), 0) == has


@both
def test_assassin_takes_the_best_two_of_three_on_its_first_wound_roll_after_charging(has):
    game = charged(one(has, "assassin"), plain()).divide()
    game.blow("attack 2", "wound 3 1 2" if has else "wound 3 2")
    assert game.last(Wounded).score == -1 + 3 + 2 * 2
    game.blow("attack 1", by=1)
    game.blow("attack 2", SCRATCH)


def test_assassin_gains_nothing_by_engaging():
    charged(plain("assassin"), plain(), Engage).divide().blow("attack 2", SCRATCH)


@both
def test_bravery_keeps_a_1_from_failing_and_rolls_a_5_again(has):
    game = facing(one(has, "bravery"), plain("fear/7"))
    game.give(assault(game), "fear 1")
    assert game.unit(0).routed != has
    game = facing(one(has, "bravery"), plain("fear/13"))
    game.give(assault(game), "fear 5", *["again 2"] * has)
    assert game.unit(0).routed != has


@both
def test_brutal_rolls_a_5_again_in_attack_and_has_more_force_in_a_charge(has):
    game = brawl(one(has, "brutal"), plain()).blow("attack 5", *["again 3"] * has, SCRATCH)
    assert game.last(Blow).attack.total == 11 + 3 * has
    assert charged(one(has, "brutal"), plain(size="mounted")).unit(1).now.reeling == has
    assert charged(plain(), one(has, "brutal")).unit(1).now.reeling


@both
def test_charging_strength_adds_3_in_the_first_fight_after_a_charge(has):
    for order, bonus in ((None, 3 * has), (Engage, 0)):
        game = charged(one(has, "charging-strength"), plain(), order).divide()
        assert advantage(game.blow("attack 2", SCRATCH)) == -1 + bonus


def test_charging_strength_is_gone_in_the_fight_after_a_pursuit():
    game = Bout([model(plain("charging-strength"), 16, 13)], [model(plain(), 16, 10), model(plain(), 18, 11)])
    game.give(assault(game))
    to_melee(game)
    assert advantage(game.divide().blow("attack 2", "wound 6 6")) == 2
    game.give(game.decision.onto(2))
    game.divide().blow("attack 2", SCRATCH, at=2)
    assert advantage(game) == -1


def courage_under(*friends):
    game = Bout([model(plain(cou=2), 16, 13), *friends], [model(plain("fear/3"), 16, 10)])
    game.give(assault(game, target=len(friends) + 1), "fear 2")
    return game.last(Rolled).rolled.trial.stat


@both
def test_command_group_adds_1_under_a_leadership_within_10_cm_of_it(has):
    leader, signaler = model(plain("leadership/10"), 18, 13), one(has, "command-group")
    assert courage_under(leader, model(signaler, 23, 13)) == 6 + has
    assert courage_under(leader, model(signaler, 23.1, 13)) == 6
    assert courage_under(model(signaler, 18, 13)) == 2


@both
def test_consciousness_reveals_scouts_within_20_cm(has):
    game = facing(one(has, "consciousness"), plain("scout"), 22)
    game.give(Walk(0, ahead(game, 0, 2)))
    assert game.unit(1).hidden != has


@both
@pytest.mark.parametrize(("terrain", "cm"), [("woods", 20), ("woods", 20.5), ("building", 20)])
def test_consciousness_charges_shoots_and_casts_without_sight_unless_something_solid_is_between(
    has, terrain, cm
):
    seer = archer("initiate", *["consciousness"] * has, pow=2, potential=2, mov=15)
    game = facing(model(seer, kit=[JOLT]), plain(), cm, terrain=[area(terrain, 5, 13, 27, 14)])
    allowed = {game.decision.allows(order) for order in (assault(game), Shoot(0, 1), Use(0, "spell", 1))}
    assert allowed == {has and (terrain, cm) == ("woods", 20)}


@both
def test_counter_attack_earns_a_die_for_a_parry_that_beats_the_attack_by_2(has):
    assert [parried(one(has, "counter-attack"), by) for by in (1, 2)] == [0, has]


@both
@pytest.mark.parametrize("face", [4, 5])
def test_cure_heals_the_worst_hurt_of_itself_and_the_friends_in_contact(has, face):
    friends = model(plain(), 17, 20, wounds=2), model(plain(), 14.9, 20, wounds=3)
    game = Bout(
        [model(one(has, "cure/5"), 16, 20, wounds=1), *friends], [model(plain(), 2, 2)], phase="upkeep"
    )
    game.roll(*[f"cure {face}"] * has)
    assert [game.unit(id).wounds for id in range(3)] == [1, 2 - (has and face == 5), 3]


@both
def test_disengagement_is_never_harder_than_x(has):
    game = Bout(
        [model(one(has, "disengagement/6"), 16, 12)], [model(plain(), 15, 12), model(plain(), 16, 11)]
    )
    game.give(Disengage(0, ((18, 14),)), "disengage 2")
    assert game.state.engaged(0) != has
    game = facing(plain("disengagement/9"), plain(), 0)
    game.give(Disengage(0, ((18, 14),)), "disengage 2")
    assert not game.state.engaged(0)


@both
def test_dodge_rolls_a_5_again_in_defence(has):
    game = locked(plain(at=9), one(has, "dodge")).divide(2, 0)
    game.blow("attack 4", "parry 5", "again 2" if has else SCRATCH, parry=1)
    assert game.last(Blow).lands != has


@both
def test_duelist_adds_x_and_is_offered_a_reroll(has):
    game = duelling(one(has, "duelist/3", hero))
    game.match.answer(Strike())
    game.roll("duel 5", "duel 2", *["wound 6 6"] * (not has))
    if has:
        game.give(Pass(), "wound 6 6")
    assert game.last(BladesCrossed).totals == (9 + 3 * has, 6)


@both
@pytest.mark.parametrize("face", [2, 3])
def test_fanaticism_prevents_a_rout_with_a_dis_test_at_the_same_difficulty(has, face):
    game = facing(one(has, "fanaticism", cou=1), plain("fear/9"))
    game.give(assault(game), "fear 4", *[f"fanaticism {face}"] * has)
    assert game.unit(0).routed != game.state.engaged(0) == (has and face == 3)


def test_fanaticism_also_steadies_the_loser_of_a_duel():
    game = duelling(hero(), hero("fanaticism"))
    game.give(Strike(), "duel 4", "duel 3", SCRATCH, "nerve 1", "fanaticism 2")
    assert not game.unit(1).routed


@both
def test_fear_tests_those_whom_it_charges(has):
    game = facing(one(has, "fear/9"), plain())
    game.give(assault(game), *["fear 2"] * has)
    assert game.unit(1).routed == has


@both
def test_fencer_keeps_a_die_undivided(has):
    game = locked(one(has, "fencer"), plain()).divide(1, 2)
    assert game.dealt[0] == (Hand(0, 1, 0, 1) if has else Hand(0, 1, 1))


@pytest.mark.parametrize("use", ["attack", "parry"])
def test_fencer_may_spend_that_die_either_way(use):
    game = locked(plain("fencer"), plain()).divide(1, 2)
    game.blow("attack 1")
    game.blow("attack 1", by=1, parry=int(use == "parry"))
    if use == "attack":
        assert game.decision.options == [Attack(0, 1), Pass()]
        game.blow("attack 1")
    game.blow("attack 1", by=1)
    assert game.state.round == 2


@both
def test_fine_blade_keeps_a_1_from_failing_in_attack(has):
    game = brawl(one(has, "fine-blade"), plain()).blow("attack 1", *[SCRATCH] * has)
    assert game.last(Blow).attack.total == (7 if has else None)


@both
def test_hard_boiled_takes_2_from_wound_scores_and_has_more_force_when_charged(has):
    assert advantage(brawl(plain(), one(has, "hard-boiled")).blow("attack 2", SCRATCH)) == -1 - 2 * has
    assert charged(plain(), one(has, "hard-boiled")).unit(1).now.reeling != has
    assert not charged(one(has, "hard-boiled"), plain(size="mounted")).unit(1).now.reeling


@both
def test_harassment_allows_a_move_after_a_harder_shot(has):
    assert facing(one(has, "harassment", archer), plain()).decision.allows(Shoot(0, 1, True)) == has


def test_harassment_is_a_shot_and_a_run_or_a_walk_a_shot_and_a_walk():
    game = facing(archer("harassment"), plain())
    game.give(Shoot(0, 1, True), "shot 1")
    assert game.last(Shot).rolled.trial.difficulty == 5
    assert not game.decision.allows(assault(game))
    game.give(Run(0, ahead(game, 0, -20)))
    assert game.asking == (1, "card")
    game = facing(archer("harassment"), plain())
    game.give(Walk(0, ahead(game, 0, 1)))
    game.give(Shoot(0, 1, True), "shot 1")
    assert game.last(Shot).rolled.trial.difficulty == 6
    assert not game.decision.allows(Run(0, ahead(game, 0, -20)))
    game.give(Walk(0, ahead(game, 0, -10)))
    assert game.asking == (1, "card")


@both
def test_initiate_can_cast(has):
    game = facing(model(one(has, "initiate", pow=2, potential=2), kit=[JOLT]), plain())
    assert game.decision.allows(Use(0, "spell", 1)) == has


@both
def test_leadership_lends_cou_within_x_cm(has):
    leader = one(has, "leadership/15", cou=9)
    assert courage_under(model(leader, 23, 13)) == (9 if has else 2)
    assert courage_under(model(leader, 23.1, 13)) == 2


@both
def test_living_dead_know_no_fear_and_have_dis_0(has):
    game = facing(one(has, "living-dead"), plain("fear/20"))
    game.give(assault(game), *["fear 4"] * (not has))
    assert game.state.engaged(0) == has
    game = facing(one(has, "living-dead"), plain(), phase="initiative")
    game.roll("initiative 5", "initiative 2")
    assert game.last(Opposed).rolls[0].total == (5 if has else 11)


@both
def test_master_strike_spends_two_dice_to_raise_st_by_at_and_x(has):
    game = brawl(one(has, "master-strike/1"), plain())
    assert game.deciding("attack") == has
    if has:
        assert advantage(game.blow("attack 2", SCRATCH, master=True)) == -1 + 6 + 1
        assert game.state.hand(0).attack == 0


def test_master_strike_needs_two_dice():
    game = locked(plain("master-strike/0"), plain()).divide(1, 0)
    assert game.decision.attack == Attack(0, 1)


@both
def test_ninja_pursues_its_full_mov_only_away_from_the_enemy(has):
    game = Bout(
        [model(one(has, "ninja"), 16, 11)], [model(plain(), 16, 10), model(plain(), 16, 3)], phase="melee"
    )
    game.divide().blow("attack 2", "wound 6 6")
    reaches = [game.decision.allows(Pursue(0, ahead(game, 0, cm))) for cm in (-10.2, -10, 5, 5.2)]
    assert reaches == [False, has, True, False]


@both
@pytest.mark.parametrize(("kind", "wounds", "penalty"), [(plain, 1, 1), (plain, 3, 3), (giant, 6, 3)])
def test_possessed_has_a_wound_penalty_one_less(has, kind, wounds, penalty):
    game = locked(model(one(has, "possessed", kind), wounds=wounds), plain())
    game.roll("fight 5", "fight 1")
    assert game.last(Opposed).rolls[0].trial.stat == 4 - penalty + has


@both
@pytest.mark.parametrize("face", [3, 4])
def test_regeneration_heals_a_level_in_upkeep(has, face):
    game = facing(model(one(has, "regeneration/4"), wounds=2), plain(), phase="upkeep")
    game.roll(*[f"cure {face}"] * has)
    assert game.unit(0).wounds == 2 - (has and face == 4)


@both
def test_scout_deploys_anywhere_20_cm_from_the_enemy(has):
    game = Bout([model(one(has, "scout"))], [model(plain(), 16, 2)], phase="deployment", round=0)
    assert [game.decision.allows(Deploy(0, (16, y))) for y in (10.9, 11.1, 22)] == [False, has, True]


@both
def test_scout_cannot_be_targeted_until_an_enemy_comes_within_10_cm(has):
    game = facing(model(archer("initiate", pow=2, potential=2), kit=[JOLT]), one(has, "scout"), 12)
    orders = Shoot(0, 1), Use(0, "spell", 1), assault(game), assault(game, Engage)
    assert {game.decision.allows(order) for order in orders} == {not has}
    game.give(Walk(0, ahead(game, 0, 2)))
    assert game.decision.allows(Shoot(0, 1))


def test_scout_is_revealed_by_attacking_and_not_by_waiting():
    for order, rolls, hidden in ((Shoot(0, 1), ["shot 1"], False), (Stay(0), [], True)):
        game = facing(archer("scout"), plain(), 15)
        game.give(order, *rolls)
        assert game.unit(0).hidden == hidden


@both
def test_tactician_adds_x_to_tactics_tests(has):
    card = made("action", difficulty=10, rounds=1)
    game = facing(model(one(has, "tactician/2", hero), tactics=[card]), plain())
    game.give(Use(0, "action"), "tactics 2")
    assert game.last(PowerUsed).rolled.passed == has


@both
def test_war_fury_has_one_more_die_if_all_attack(has):
    assert locked(one(has, "war-fury"), plain()).divide(2, 2).dealt[0] == Hand(0, 2 + has)
    assert locked(one(has, "war-fury"), plain()).divide(1, 0).dealt[0] == Hand(0, 1, 1)


@both
def test_war_horse_has_one_more_die_unless_it_charged(has):
    for order, dice in ((Engage, 2 + has), (None, 2)):
        assert charged(one(has, "war-horse"), plain(), order).divide().dealt[0].attack == dice


@both
def test_warrior_mage_counter_attacks_and_casts_as_it_runs_or_charges(has):
    assert parried(one(has, "warrior-mage"), 2) == has
    cast = Use(0, "spell", 1)
    for move in (assault, lambda game: Run(0, ahead(game, 0, -15))):
        game = facing(model(one(has, "warrior-mage", mage), kit=[JOLT]), plain())
        game.give(move(game))
        assert game.decision.allows(cast) == has
        game = facing(model(one(has, "warrior-mage", mage), kit=[JOLT]), plain())
        game.give(cast, "spell 1")
        assert game.decision.allows(move(game)) == has


def test_a_named_character_has_counter_attack_and_master_strike():
    assert parried(hero(), 2) == 1
    assert advantage(brawl(hero(), plain()).blow("attack 2", SCRATCH, master=True)) == -1 + 6


@pytest.mark.parametrize(
    ("kit", "foe", "ini", "st"),
    [
        ([], "mounted", 3, 3),
        (["yari"], "foot", 4, 2),
        (["yari"], "mounted", 4, 4),
        (["naginata"], "foot", 2, 4),
        (["naginata"], "mounted", 2, 4),
    ],
)
def test_a_yari_and_a_naginata_trade_ini_for_st(kit, foe, ini, st):
    game = brawl(model(profile("ashigaru"), kit=kit), plain(size=foe)).blow("attack 2", SCRATCH)
    assert (game.last(Opposed).rolls[0].trial.stat, advantage(game)) == (ini, st - 9)


@pytest.mark.parametrize(("foe", "bonus"), [("foot", 0), ("mounted", 0), ("large", 2), ("giant", 2)])
def test_a_weapon_may_be_stronger_against_the_large(foe, bonus):
    game = brawl(model(plain(), kit=[blessing("st", 2, against="large")]), plain(size=foe))
    assert advantage(game.blow("attack 2", SCRATCH)) == -1 + bonus


@pytest.mark.parametrize(("cm", "difficulty"), [(20, 4), (21, 7), (40, 7), (41, 10), (60, 10)])
def test_a_bow_gives_a_samurai_aim_4_and_st_6_for_8_points(cm, difficulty):
    game = Bout([model("samurai", 2, 10, kit=["bow"])], [model(plain(), 3 + cm * 0.4, 10)])
    game.give(Shoot(0, 1), "shot 6", "again 2", SCRATCH)
    trial = game.last(Shot).rolled.trial
    assert (trial.stat, trial.difficulty, advantage(game)) == (4, difficulty, 6 - 9)
    assert game.state.muster(0).cost == 35 + 8
    assert "nothing to shoot with" in facing(profile("samurai"), plain()).refusal(Shoot(0, 1))
