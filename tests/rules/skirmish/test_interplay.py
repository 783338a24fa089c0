"""Feats, cards and spells where they cut across a charge, a fight, a shot or a save."""

from collections.abc import Iterator

import pytest

from game.engine.requests import Pass
from game.rules.skirmish import rounds
from game.rules.skirmish.events import Blow, CardsPlayed, FightBegan, Moved, PowerUsed, Wounded
from game.rules.skirmish.orders import Challenge, Charge, Divide, Play, Run, Shoot, Throw, Use, Walk
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.questions import veiled
from game.rules.skirmish.state import Charm
from game.rules.skirmish.vocabulary import Gives, Rank
from tests.support import conformance
from tests.support.scripted import Scripted
from tests.support.skirmish_scenes import FOE, FRIEND, IT, OTHER_FOE, Scene, Take, back
from tests.support.skirmish_situations import APART, FIGHT, KILL, SHOOT, SHOT_AT, TRIGGERS, closing
from tests.support.skirmish_sweep import ROSTER, fell_on, using
from tests.support.skirmishes import Game, hero, match_at, model, position, power


def takes(scene: Scene, *charms: tuple[str, int], seeds: int = 30) -> Iterator[Take]:
    """Each charm is a power, and the part that it lies on."""
    game = scene.staged()
    game.setup.powers.update({id: power(id) for id, _ in charms})
    game.charm(tuple(Charm(id, 9, on) for id, on in charms))
    return (Take(scene, game, seed) for seed in range(seeds))


def holding(scene: Scene, id: int, *powers: str) -> Scene:
    return scene.cast(id, kit=tuple(map(power, powers)))


def slain_by_a_power(scene: Scene, id: int) -> Take:
    killing = id, "power", True
    return next(t for t in takes(scene) if killing in [(e.unit, e.cause, e.slain) for e in t.all(Wounded)])


def blows_by(take: Take, id: int) -> list[Blow]:
    return [blow for blow in take.all(Blow) if blow.attack.trial.unit == id]


def test_a_model_keeps_one_die_whatever_is_taken_from_it():
    game = Game(
        [model(hero(gives=(Gives("dice", -5), Gives("undivided", -2))), 16, 13)],
        [model("ronin", 16, 12)],
        phase="melee",
    )
    game.roll("fight 2", "fight 5")
    game.give(Divide(0, 0))
    assert [(hand.attack, hand.defence, hand.undivided) for hand in game.state.hands] == [(0, 1, 0)]


def test_a_reckless_fencer_keeps_nothing_back():
    scene = FIGHT.cast(IT, abilities=(Rank("reckless"), Rank("fencer")), rs=30).cast(FOE, rs=30)
    for take in takes(scene.answering(Divide(IT, 0)), seeds=5):
        assert len(blows_by(take, IT)) == 2
        assert not any(blow.defence for blow in blows_by(take, FOE))


@pytest.mark.parametrize("scene", [FIGHT, SHOOT], ids=["fight", "shot"])
def test_a_feat_sets_off_no_other(scene):
    for id in (IT, FOE):
        scene = holding(scene, id, "mirrored-blow", "flaming-blades", "return-the-arrow")
    used = [(len(t.all(PowerUsed)), len(t.all(Blow)) or 1) for t in takes(scene)]
    assert any(feats for feats, _ in used)
    assert all(feats <= occasions for feats, occasions in used)


def test_a_rider_killed_on_the_pikes_strikes_no_blow_and_shocks_nobody():
    scene = holding(closing(FIGHT, Charge, FOE, IT), IT, "pike-hedge").cast(IT, Gives("force", -1))
    take = slain_by_a_power(holding(scene, FOE, "iron-hooves").cast(FOE, size="mounted", wounds=3), FOE)
    assert [use.power for use in take.all(PowerUsed)] == ["pike-hedge"]
    assert not take.all(FightBegan)
    assert not take.end.units[IT].now.reeling


def test_a_model_ridden_down_in_the_charge_has_no_fight():
    scene = holding(closing(FIGHT, Charge, IT, FOE), IT, "iron-hooves").cast(FOE, wounds=3)
    assert not slain_by_a_power(scene, FOE).all(FightBegan)


@pytest.mark.parametrize("id", ["sleeve-needle", "mirrored-blow"])
def test_one_who_kills_with_a_parry_may_pursue(id):
    scene = holding(KILL, IT, id).cast(IT, df=9).answering(Divide(IT, 0), Divide(FOE, 2))
    take = slain_by_a_power(scene, FOE)
    assert [(move.unit, move.gait) for move in take.all(Moved)] == [(IT, "pursue")]


def test_an_archer_killed_by_its_own_arrow_moves_no_more():
    scene = APART.cast(FOE, Gives("harassment"), wounds=3).cued(Shoot(FOE, IT, harassing=True))
    take = slain_by_a_power(holding(scene, IT, "return-the-arrow").cued(Run(FOE, ((16, 5),))), FOE)
    assert take.accepted == [True]


def test_a_mage_killed_by_the_blood_price_gains_nothing():
    scene = holding(APART, IT, "blood-price").cast(IT, wounds=3, mana=0).cued(Use(IT, "blood-price"))
    assert slain_by_a_power(scene, IT).end.units[IT].mana == 0


def test_a_gale_arrow_drives_either_fighter_out_of_a_melee():
    scene, pushed = (
        holding(SHOOT, IT, "gale-arrows").cast(FRIEND, cm=0, beside=FOE, rs=30).cast(FOE, rs=30),
        set(),
    )
    for take in takes(scene):
        pushed |= (now := {move.unit for move in take.all(Moved) if move.gait == "push"})
        assert bool(now) != bool(take.all(FightBegan))
    assert pushed == {FOE, FRIEND}


def test_hit_and_run_follows_an_arrow_that_kills():
    scene = holding(SHOOT, IT, "hit-and-run").cast(FOE, wounds=3).cast(OTHER_FOE, cm=30)
    take = next(take for take in takes(scene) if not take.end.present(FOE))
    assert take.end.spot(IT) != scene.spot(IT)


def test_one_routed_in_the_middle_of_a_fight_attacks_no_more():
    scene = holding(FIGHT, IT, "grisly-trophy").cast(IT, ini=20, rs=30).cast(FOE, wounds=3)
    routs = [t for t in takes(scene.cast(OTHER_FOE, cm=0, rs=30)) if t.end.units[OTHER_FOE].routed]
    assert routs
    for take in routs:
        since = next(at for at, event in enumerate(take.events) if getattr(event, "change", "") == "routed")
        assert not set(take.events[since:]) & set(blows_by(take, OTHER_FOE))


def test_a_tattoo_that_heals_is_not_used_up_by_the_unhurt():
    scene = holding(FIGHT, IT, "bamboo-tattoo").cast(IT, rs=30).cast(FOE, at=0, df=0, rs=0, size="large")
    wounding = [t for t in takes(scene) if t.end.units[FOE].wounds and not t.end.units[IT].wounds]
    assert wounding
    assert not any(take.end.units[IT].spent for take in wounding)


def test_a_sundered_bow_does_not_shoot():
    scene = holding(SHOOT, IT, "jade-bow")
    assert next(takes(scene.cast(IT, bow=None), ("sunder", IT))).accepted == [False]
    assert next(takes(scene.cast(FOE, cm=15), ("sunder", IT))).accepted == [True]


def test_a_pursuit_with_momentum_is_a_charge_to_both():
    scene = holding(KILL, IT, "ride-down").cast(IT, Gives("momentum")).cast(OTHER_FOE, cm=3, rs=30)
    now = (
        next(t for t in takes(scene) if any(m.target == OTHER_FOE for m in t.all(Moved)))
        .end.units[OTHER_FOE]
        .now
    )
    assert (now.charged, now.reeling, now.stunned) == (True, True, True)


def test_a_free_walk_is_a_move():
    scene = holding(APART, IT, "surge").cast(IT, abilities=(Rank("foot-braced"),))
    scene = scene.cast(FOE, cm=68, bearing=90).under(size=(64, 36)).answering(Walk(IT, ((16, 18.2),)))
    played = takes(scene.cued(Use(IT, "surge"), Shoot(IT, FOE)))
    assert {(bool(take.all(Moved)), take.accepted[1]) for take in played} == {(True, False), (False, True)}


def test_a_failed_reaction_does_not_seize_the_initiative_from_one_who_is_down():
    scene = (
        TRIGGERS["initiative"].cast(FOE, downed=(0,)).cast(IT, tactics=(power("seize-the-moment"),), dis=0)
    )
    failed = [take for take in takes(scene) if any(not use.rolled.passed for use in take.all(PowerUsed))]
    assert failed
    assert {take.end.initiative for take in failed} == {0}


def test_with_no_mov_left_a_model_still_flees_and_falls_back():
    duel = APART.cast(FOE, type="character", ini=9).cued(Challenge(FOE, IT)).cast(IT, rs=30)
    for scene in (duel, SHOT_AT.cast(IT, routed=True), APART.cued(back(Run))):
        for take in takes(scene.cast(IT, mov=1), ("wither", IT), seeds=3):
            assert not take.end.present(IT) or take.end.spot(IT) == scene.spot(IT)


def graveside(wounds: int) -> Scripted:
    """The Necromancer is about to play its card. Of the two Skeletons on the next, the first is lost."""
    army = [model("necromancer", 16, 20), model("skeletons", 8, 20, models=2)]
    start = position(army, [model("ronin", 16, 4)], played=False)
    start.change(1, status="lost", formation=None, wounds=wounds)
    (game := Scripted(match_at(start))).give(Play())
    return game


def test_the_raised_score_nothing_for_the_enemy_and_wait_a_round_to_act():
    game = graveside(wounds=4)
    assert rounds.standings(game.match.state)[1].lost == 1
    game.give(Use(0, "raise-the-dead"), "feat 6", "again 5")
    assert rounds.standings(game.match.state)[1].lost == 0
    while game.all(CardsPlayed)[-1].cards != (1,):
        game.give(Play() if game.decision.kind == "card" else Pass())
    assert game.decision.units == [2]


def test_one_that_left_the_table_hurt_is_not_raised():
    assert "slain" in graveside(wounds=1).refusal(Use(0, "raise-the-dead"))


def test_force_reserve_tells_nothing_of_the_pile():
    scene, seen = APART.cast(OTHER_FOE, cm=20).cast(IT, tactics=(power("force-reserve"),)), []
    for cards, held in ((FOE, OTHER_FOE), (OTHER_FOE, FOE)):
        start = scene.cued(Use(IT, "force-reserve", FOE)).staged()
        start.restack(0, cards=(cards,), held=(held,))
        (game := Scripted(match_at(start))).give(Use(IT, "force-reserve", FOE))
        seen.append((game.events, veiled(game.match.state, 1).piles))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("strike", [Shoot, Throw])
def test_one_who_has_vanished_is_seen_again_when_it_attacks(strike):
    scene = APART.cast(IT, size="giant", hidden=True, carrying=OTHER_FOE).cued(strike(IT, FOE))
    take = next(takes(scene))
    assert take.accepted == [True]
    assert not take.end.units[IT].hidden


def _of_each_shape() -> list[Power]:
    """One for each pairing of a moment or a trigger with a deed, or with what only lasts."""
    shapes = {
        (each.upon, each.trigger, type(deed)): each
        for each in ROSTER.powers.values()
        for deed in each.deeds or [None] * bool(each.rounds)
    }
    return list(dict.fromkeys(shapes.values()))


@pytest.mark.parametrize("used", _of_each_shape(), ids=lambda each: each.id)
def test_a_game_saved_while_a_power_acts_plays_on_the_same(used, tmp_path):
    scene, on = using(used, next(iter(used.deeds), None))
    seed = next(seed for seed, take in enumerate(takes(scene, seeds=100)) if fell_on(take, used, on))
    moments = []
    Take(scene, scene.staged(), seed, lambda match, answer: moments.append((match.fork(), answer)))
    for match, answer in moments[1:9:2]:
        conformance.check_save(match, answer, tmp_path / "save.json")
