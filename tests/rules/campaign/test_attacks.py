import pytest

from game.engine.requests import Pass
from game.rules.campaign.events import Attacked, Removed, SpecialActed
from game.rules.campaign.icons import Icon
from game.rules.campaign.orders import Advance, Attack, March
from game.rules.campaign.strikes import strike
from tests.support.wars import BAY, CITADEL, HAMLET, HILLS, KEEP, MARKET, MEADOW, STRAIT, WOOD, war


def lit(own, enemy, **rules):
    """The die of the last chit written against the first of the enemy's, and the faces that hit."""
    state = war(own, enemy, **rules).war
    attack = strike(state, state.army(0)[-1], state.army(1)[0])
    return attack.die, "".join(str(face) for face, verdict in enumerate(attack.verdicts, 1) if verdict.hit)


@pytest.mark.parametrize(
    ("own", "enemy", "die", "faces"),
    [
        ({KEEP: "samurai"}, {MEADOW: "levy"}, "field", "23456"),
        ({KEEP: "hero+"}, {MEADOW: "levy"}, "field", "123456"),
        ({KEEP: "samurai"}, {MEADOW: "samurai+"}, "field", "256"),
        ({MEADOW: "levy+"}, {HILLS: "levy"}, "field", "346"),
        ({MARKET: "levy+"}, {CITADEL: "levy"}, "field", "34"),
        ({KEEP: "levy"}, {MEADOW: "shugenja"}, "field", "45"),
        ({WOOD: "levy+"}, {MEADOW: "levy"}, "naval", "56"),
        ({WOOD: "archers"}, {MEADOW: "levy"}, "naval", "23456"),
        ({WOOD: "shugenja"}, {MEADOW: "levy"}, "naval", "56"),
        ({MEADOW: "samurai"}, {BAY: "war-junk+"}, "naval", "56"),
        ({BAY: "war-junk samurai"}, {MEADOW: "levy"}, "naval", "356"),
        ({BAY: "war-junk"}, {MEADOW: "levy"}, "field", "2356"),
        ({KEEP: "shugenja"}, {MEADOW: "samurai+"}, "magic", "3456"),
        ({MARKET: "shugenja+"}, {CITADEL: "levy"}, "magic", "13"),
        ({MARKET: "siege-engine"}, {CITADEL: "levy"}, "siege", "3456"),
        ({HILLS: "siege-engine"}, {MARKET: "samurai+"}, "siege", "456"),
        ({MEADOW: "siege-engine"}, {HILLS: "levy"}, "field", "46"),
    ],
)
def test_the_die_and_the_faces_that_hit(own, enemy, die, faces):
    assert lit(own, enemy) == (die, faces)


def test_a_veteran_flips_and_a_green_chit_goes_and_its_slayer_is_promoted():
    game = war({MEADOW: "samurai samurai"}, {HILLS: "levy+ levy"})
    game.attack(0, HILLS, 2, target=2)
    assert [game.side_up(id) for id in range(4)] == ["green", "green", "green", "green"]
    game.attack(1, HILLS, 2, target=2)
    assert [game.side_up(id) for id in range(4)] == ["green", "veteran", None, "green"]


def test_a_chit_attacks_once_and_does_not_move_afterwards():
    game = war({MEADOW: "cavalry"}, {HILLS: "levy"})
    game.attack(0, HILLS, 1)
    assert game.refusal(Attack((0,), HILLS)) == game.refusal(March((0,), KEEP))
    assert game.refusal(Attack((0,), HILLS)) == "Cavalry has attacked this turn."


def test_those_of_a_stack_who_find_nobody_left_keep_their_attack():
    game = war({MEADOW: "samurai samurai samurai"}, {HILLS: "levy", WOOD: "levy"})
    game.attack((0, 1, 2), HILLS, 1, 2)
    assert game.refusal(Advance((2,))) == "Only those who attacked it may advance."
    game.give(Advance((0, 1)))
    assert (game.war.owners[HILLS], len(game.war.stack(HILLS))) == (0, 2)
    game.attack(2, WOOD, 3, die="naval")
    game.give(Pass())
    assert (game.war.owners[WOOD], game.war.stack(WOOD)) == (1, [])


@pytest.mark.parametrize(
    ("attacker", "defender", "rule", "after"),
    [
        ("levy+", "pikemen", "skulls", ("green", "green")),
        ("levy", "pikemen", "skulls", (None, "veteran")),
        ("hero+", "pikemen+", "skulls", ("green", "green")),
        ("archers+", "pikemen", "skulls", ("veteran", "green")),
        ("levy+", "levy", "skulls", ("veteran", "green")),
        ("levy+", "levy", "all", ("green", "green")),
        ("levy+", "pikemen", "none", ("veteran", "green")),
    ],
)
def test_the_skull(attacker, defender, rule, after):
    game = war({MEADOW: attacker}, {HILLS: defender}, counterattack=rule)
    game.attack(0, HILLS, 1)
    assert (game.side_up(0), game.side_up(1)) == after


def test_when_both_roll_each_can_remove_the_other():
    game = war({MEADOW: "samurai"}, {HILLS: "samurai"}, both_roll=True)
    game.attack(0, HILLS, 2, 2)
    assert ([roll.back for roll in game.all(Attacked)], game.war.chits) == ([False, True], {})


def test_cargo_sinks_with_its_junk():
    game = war({MEADOW: "archers"}, {BAY: "war-junk samurai+ levy"})
    assert game.refusal(Attack((0,), BAY, 2)) == "That chit is not there to be attacked."
    game.attack(0, BAY, 2, die="naval")
    assert [event.cause for event in game.all(Removed)] == ["attack", "sunk", "sunk"]
    assert game.asking == (0, "march"), "Archers cannot advance into the sea."


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Attack((0,), KEEP), "There is no enemy in Keep."),
        (Attack((0,), MARKET), "Levy is not next to Market."),
        (Attack((2,), STRAIT), "Cargo can attack only a shore."),
        (Attack((3,), STRAIT), "That is not one of your chits."),
        (Attack((1, 1), STRAIT), "Choose one or more chits, each once."),
        (Attack((0,), 99), "There is no such province."),
    ],
)
def test_refusals(order, reason):
    game = war({MEADOW: "levy", BAY: "war-junk levy"}, {MARKET: "levy", STRAIT: "war-junk"})
    assert game.refusal(order) == reason


def special(faction, enemy="levy+", *more):
    game = war({MEADOW: "levy"}, {HILLS: enemy}, factions=(faction, "crab"))
    game.attack(0, HILLS, 6, *more)
    return game


def next_turn(game):
    """Passes until side 0 is to march again."""
    season = game.war.round
    while (game.war.round, game.asking) != (season + 1, (0, "march")):
        game.give(Pass())


def test_the_crab_is_promoted():
    assert (special("crab").side_up(0), special("crane").side_up(0)) == ("veteran", "green")


def test_the_crane_gains_a_koku():
    assert special("crane").war.koku[0] == special("crab").war.koku[0] + 1


def test_the_dragon_has_a_chevron_for_its_next_turn_alone():
    game, seen = special("dragon"), []
    for _ in range(3):
        seen.append(Icon.CHEVRON in game.war.icons(game.war.chits[0]))
        next_turn(game)
    assert seen == [False, True, False]


def test_the_lion_attacks_again_for_as_long_as_it_rolls_specials():
    game = special("lion", "levy+ levy+", 6, 1)
    assert len(game.all(Attacked)) == 3


def test_the_phoenix_hits_a_second_chit_but_not_one_with_a_ward():
    assert [special("phoenix", "levy+ levy+").side_up(id) for id in (1, 2)] == ["green", "green"]
    game = war({MEADOW: "levy"}, {HILLS: "levy+ shugenja"}, factions=("phoenix", "crab"))
    game.attack(0, HILLS, 6, target=1)
    assert (game.side_up(2), game.all(SpecialActed)) == ("green", [])


def test_the_scorpions_target_misses_one_turn():
    game = special("scorpion")
    for allowed in False, True:
        game.give(Pass())
        while game.asking != (1, "march"):
            game.give(Pass())
        assert game.decision.allows(Attack((1,), MEADOW)) is allowed
        assert game.decision.allows(March((1,), MARKET)) is allowed


def test_the_unicorn_may_move_one_province():
    game = special("unicorn")
    game.give(March((0,), KEEP))
    assert not game.decision.allows(March((0,), MEADOW))


def test_the_shadowlands_raise_the_slain_and_only_the_slain():
    assert len(special("shadowlands").war.army(0)) == 1
    _, risen = special("shadowlands", "samurai").war.army(0)
    assert (risen.kind, risen.veteran, risen.province, risen.ready) == ("levy", False, MEADOW, False)


def test_a_ward_stops_the_special_altogether():
    game = special("crab", "shugenja")
    assert (game.side_up(0), game.side_up(1)) == ("green", "green")


def test_a_breach_opens_a_castle_for_the_turn():
    game = war({MARKET: "siege-engine levy"}, {CITADEL: "levy+ levy+"}, owners={HAMLET: 1})

    def chance():
        return strike(game.war, game.war.chits[1], game.war.chits[3]).hits

    game.attack(0, CITADEL, 6, die="siege", target=2)
    assert chance() == 3 / 6
    game.give(Pass())
    assert chance() == 1 / 6
