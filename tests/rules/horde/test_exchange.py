"""The exchange, and the dice that go into it. Samurai roll five dice, at Melee 5 and Defence 2."""

import pytest

from game.rules.horde.events import Casualties, Exchanged
from game.rules.horde.orders import Attack
from tests.support.battles import area
from tests.support.hordes import Game, hits, mob, profile


def fight(attacker="samurai", defender="samurai", own=None, other=None, **terms):
    return Game(
        [mob(attacker, 24, 22, **own or {})], [mob(defender, 24, 14, **other or {})], fights=[(0, 1)], **terms
    )


def losses(game):
    return 10 - game.unit(0).models, 10 - game.unit(1).models


@pytest.mark.parametrize(
    ("attack", "defence", "result", "lost"),
    [
        (0, 0, "nothing", (0, 0)),
        (1, 0, "doubled", (0, 2)),
        (3, 0, "doubled", (0, 6)),
        (3, 3, "draw", (1, 1)),
        (4, 1, "difference", (0, 3)),
        (1, 2, "held", (0, 0)),
    ],
)
def test_each_row_of_the_table(attack, defence, result, lost):
    game = fight()
    game.give(Attack(0, 1), hits("melee", attack, 5), hits("defence", defence, 5))
    assert (game.last(Exchanged).result, losses(game)) == (result, lost)


def test_a_die_hits_at_or_under_the_skill():
    game = fight()
    game.give(Attack(0, 1), "melee 5 5 5 6 6", "defence 2 3 3 4 5")
    assert losses(game) == (0, 2)


def test_a_counter_attack_swaps_the_roles_and_the_skills_and_earns_no_gem():
    game = fight()
    game.give(
        Attack(0, 1), hits("melee", 0, 5), hits("defence", 1, 5), "melee 5 5 5 6 6", "defence 2 3 3 3 3"
    )
    counter = game.last(Exchanged)
    assert (counter.counter, counter.attack.pool.unit, losses(game)) == (True, 1, (2, 0))
    assert not game.unit(1).marked


def test_a_counter_attack_cannot_be_countered():
    game = fight()
    game.give(Attack(0, 1), *[hits("melee", 0, 5), hits("defence", 5, 5)] * 2)
    assert ([event.result for event in game.all(Exchanged)], losses(game)) == (["counter", "nothing"], (0, 0))


@pytest.mark.parametrize("larger", ["attacks", "defends"])
@pytest.mark.parametrize(
    ("many", "few", "extra"), [(6, 6, 0), (7, 6, 1), (11, 6, 1), (15, 6, 2), (18, 6, 3), (15, 5, 3)]
)
def test_the_slaughter_margin(many, few, extra, larger):
    sizes, dice = [{"models": many}, {"models": few}], [5 + extra, 5]
    if larger == "defends":
        sizes, dice = sizes[::-1], dice[::-1]
    game = fight("samurai", "samurai", *sizes)
    game.give(Attack(0, 1), hits("melee", 0, dice[0]), hits("defence", 0, dice[1]))


def test_slaying_one_ninja_takes_fifteen_zombies_from_two_dice_to_three():
    game = fight("zombies", "orc-ninjas", other={"lost": 1})
    game.give(Attack(0, 1), hits("melee", 0, 3 + 3), hits("defence", 0, 5))


@pytest.mark.parametrize(
    ("piece", "state", "own", "other"),
    [("riders", {}, 5 + 1, 5), ("oni-titan", {}, 5 + 2, 5), ("oni-titan", {"wounds": 8}, 5, 5 + 2)],
)
def test_riders_and_the_wounds_that_a_giant_has_left_count_as_two(piece, state, own, other):
    attacking, defending = fight(piece, own=state), fight("samurai", piece, other=state)
    attacking.give(Attack(0, 1), hits("melee", 0, own), hits("defence", 0, other))
    defending.give(Attack(0, 1), hits("melee", 0, other), hits("defence", 0, own))


@pytest.mark.parametrize(("cap", "extra"), [("none", 5), (2, 2), (0, 0), (7, 5)])
def test_the_margin_cap(cap, extra):
    game = fight("goblins", "orc-ninjas", margin_cap=cap)
    game.give(Attack(0, 1), hits("melee", 0, 2 + extra), hits("defence", 0, 5))


def test_each_fatigue_marker_gives_the_enemy_a_die():
    game = fight(own={"fatigue": 1}, other={"fatigue": 2})
    game.give(Attack(0, 1), hits("melee", 0, 7), hits("defence", 0, 6))


def test_eight_sided_dice():
    game = fight(die_sides=8)
    game.give(Attack(0, 1), "melee 5 7 8 8 8", "defence 7 7 8 8 8")
    assert losses(game) == (0, 2)


@pytest.mark.parametrize(
    ("terrain", "defence"),
    [
        pytest.param(area("woods", 23, 13, 25, 15), 6, id="its leader is in woods"),
        pytest.param(area("woods", 18, 14.6, 30, 15.5), 5, id="only followers are"),
        pytest.param(area("hill", 23, 13, 25, 15), 6, id="it is on a hill"),
        pytest.param(area("hill", 10, 5, 40, 30), 5, id="both are"),
        pytest.param(area("hill", 10, 15, 40, 30), 5, id="the attacker is"),
    ],
)
def test_cover_and_high_ground_give_the_defender_a_die(terrain, defence):
    fast = profile("samurai", speed="fast")
    game = fight(fast, terrain=[terrain])
    game.give(Attack(0, 1), hits("melee", 0, 5), hits("defence", 0, defence))


def test_a_fence_on_a_hill_gives_two_dice():
    terrain = [area("hill", 20, 10, 28, 14.2), area("fence", 20, 14.2, 28, 14.6)]
    game = fight(own={"models": 1}, other={"models": 1}, terrain=terrain)
    game.give(Attack(0, 1), hits("melee", 0, 5), hits("defence", 0, 7))


def test_a_giant_takes_wounds():
    game = fight("samurai", "golem")
    game.give(Attack(0, 1), hits("melee", 2, 5), hits("defence", 0, 5))
    assert (game.horde.strength(1), game.last(Casualties).places) == ((2, 6), ())


def test_a_draw_can_finish_both_sides():
    game = fight(own={"models": 1}, other={"models": 1})
    game.give(Attack(0, 1), hits("melee", 1, 5), hits("defence", 1, 5))
    assert (game.unit(0).status, game.unit(1).status, game.match.outcome.winner) == ("lost", "lost", None)
