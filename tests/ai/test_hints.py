"""Hints: the order, the sentence, the odds and the marks."""

import re
from collections import Counter

import pytest

from game.ai.hints import explained
from game.ai.player import ask, at_random
from game.ai.postings import posted
from game.ai.skirmish.reasons import REASONS
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Pass
from game.modes.registry import MODES, open_scenario
from game.rules.campaign.orders import Attack, Settle, TakeField
from game.rules.goals import Hold
from tests.support import battles, brawls, close_quarters, hordes, skirmishes, throngs
from tests.support.battles import unit
from tests.support.hints import hint
from tests.support.hordes import mob
from tests.support.skirmishes import hero, model
from tests.support.wars import HILLS, KEEP, MARKET, MEADOW, WOOD, war

TWO_OBJECTIVES = {"objectives": [(8, 18), (40, 18)], "goals": [Hold()]}


@pytest.mark.parametrize(
    ("own", "enemy", "terms", "sentence"),
    [
        (
            unit("samurai", 24, 26),
            unit("samurai-archers", 24, 19),
            {},
            "Charge Samurai Archers with Samurai: 64% to reach, 57% they break, 2% they are wiped out, "
            "and they lose 1.9 on average to your 1.3.",
        ),
        (
            unit("samurai-archers", 24, 26),
            unit("goblins", 24, 17),
            {"phase": "air"},
            "Shoot Goblins with Samurai Archers: 99% to cause a loss, 6% they are wiped out.",
        ),
        (
            unit("shugenja", 24, 26),
            unit("samurai", 24, 19),
            {},
            "Move Shugenja to cut the risk of a charge by Samurai from 64% to 19%.",
        ),
        (
            unit("samurai", 24, 26, fleeing=True),
            unit("goblins", 24, 4),
            {"phase": "reserve"},
            "Rally Samurai: 66% that it stops fleeing.",
        ),
    ],
)
def test_battle(own, enemy, terms, sentence):
    assert hint(battles.Game([own], [enemy], **terms).match).sentence == sentence


def test_a_move_is_marked_where_it_really_ends():
    game = battles.Game([unit("samurai", 8, 24)], [unit("goblins", 40, 4)], **TWO_OBJECTIVES)
    found = hint(game.match)
    assert (found.sentence, found.goal) == ("March Samurai to hold the left objective.", 8 + 18j)
    game.give(found.order)
    end = game.battle.formation(0)
    assert (found.pieces, found.ghosts, found.path[-1]) == ((0,), ((0, end),), end.anchor)


@pytest.mark.parametrize(
    ("own", "enemy", "terms", "sentence"),
    [
        (
            mob("samurai", 24, 24),
            mob("goblins", 24, 15),
            {},
            "Engage Goblins with Samurai: they lose 5.0 on average to your 0.0.",
        ),
        (
            mob("archers", 24, 26),
            mob("goblins", 24, 14),
            {},
            "Shoot Goblins with Archers: they lose 2.3 on average.",
        ),
        (
            mob("archers", 24, 34),
            mob("goblins", 24, 8),
            {},
            "Move Archers to bring Goblins into range and sight.",
        ),
        (
            mob("samurai", 40, 25),
            mob("goblins", 4, 4),
            TWO_OBJECTIVES,
            "Move Samurai to hold the right objective.",
        ),
    ],
)
def test_horde(own, enemy, terms, sentence):
    assert hint(hordes.Game([own], [enemy], **terms).match).sentence == sentence


@pytest.mark.parametrize(
    ("own", "enemy", "sentence"),
    [
        (
            model("samurai", 16, 16),
            model("ashigaru", 16, 11),
            "Charge Ashigaru with Samurai: 69% to strike first, and each blow is 70% to wound "
            "against their 7%.",
        ),
        (
            model("ashigaru-archers", 16, 20),
            model("ashigaru", 16, 9),
            "Shoot Ashigaru with Ashigaru Archers: 47% to hit, 26% wounded, 1% killed.",
        ),
        (
            model("samurai", 16, 22),
            model("samurai", 16, 8),
            "Run Samurai to close on Samurai (then 21 cm away) and stop just outside their charge reach.",
        ),
        (
            model(hero(ini=8), 16, 16),
            model(hero(name="Rival"), 16, 11),
            "Challenge Rival with Hero: 73% to win and 21% to lose, 28% to kill, "
            "and to decline is dishonour.",
        ),
    ],
)
def test_skirmish(own, enemy, sentence):
    assert hint(skirmishes.Game([own], [enemy]).match).sentence == sentence


def test_a_card_is_not_promised_a_blow_since_a_river_may_forbid_it():
    river = [battles.area("water", 0, 12, 48, 14)]
    own, enemy = [model("samurai", 16, 16), model("monk", 4, 22)], [model("ashigaru", 16, 10)]
    match = skirmishes.match_at(skirmishes.position(own, enemy, played=False, terrain=river))
    assert hint(match).sentence == "Play Samurai: it is close to the enemy and may get the first blow."


def marching(*stacks, **terms):
    game = war(*stacks, **terms)
    game.give(Pass())
    return game


def test_campaign_attacks_and_advances():
    game = marching({HILLS: "samurai+"}, {MARKET: "levy"}, owners={WOOD: 0})
    found = hint(game.match)
    assert found.sentence == (
        "Attack Levy in Market with Samurai: 67% to hit, and 1 hit would clear a town that yields 2 koku."
    )
    assert (found.pieces, found.targets, found.province) == ((0,), (1,), MARKET)


def test_a_hint_to_stay_marks_where_they_stand_and_not_the_province_to_keep_out_of():
    game = marching({HILLS: "samurai+"}, {MARKET: "levy"})
    game.match.answer(Attack((0,), MARKET))
    roll_on(game.match, SeededDice(1))
    found = explained(MODES["campaign"].explain, game.match, Pass())
    assert found.sentence.startswith("Keep Samurai out of Market: ")
    assert (found.pieces, found.province) == ((0,), HILLS)


def test_campaign_marches():
    found = hint(marching({KEEP: "samurai samurai"}, {HILLS: "levy"}).match)
    assert found.sentence == (
        "March Samurai from Keep to Meadow, to attack Hills from there (67% to hit) "
        "and guard Meadow against the enemy in Hills."
    )
    assert found.routes == ((KEEP, MEADOW),)


def test_campaign_defends_and_falls_back():
    game = marching({KEEP: "samurai"}, {MEADOW: "levy"}, field_battles=1)
    lost = game.match.fork()
    game.give(Attack((0,), MEADOW))
    assert hint(game.match).sentence == (
        "Roll for Meadow, since Captain never takes the field: "
        "the attack (83% to hit) needs 1 hit to clear it."
    )
    for order in TakeField(MEADOW, "horde", (0,)), Settle(True):
        lost.answer(order)
    assert hint(lost).sentence == "Fall back to Wood with Levy, to take a province that yields 1 koku."


def opening(scenario):
    return lambda seed: open_scenario(scenario)[1]


GAMES = {
    "battle": (
        (opening("battle/open-field"), close_quarters.crowded, close_quarters.eager),
        {
            "deployment",
            "air",
            "water",
            "void",
            "reserve",
            "target",
            "facing",
            "forward move",
            "challenge",
            "focus",
        },
    ),
    "horde": ((opening("horde/open-field"), throngs.crowded, at_random), {"deployment", "activation"}),
    "skirmish": ((opening("skirmish/open-field"), brawls.crowded, brawls.eager), set(REASONS)),
    "campaign": (
        (opening("campaign/four-clans"), opening("campaign/two-clans"), at_random),
        {"muster", "march", "defence", "advance"},
    ),
}
SPECIFIC = re.compile(r"\d| [A-Z]|the enemy|you have no|no chit")
"""A number, a name, or one of the few things that are said of a whole side."""


@pytest.mark.parametrize("rules", GAMES)
def test_every_kind_of_decision_has_a_legal_hint_in_one_specific_sentence(rules):
    (first, later, player), kinds = GAMES[rules]
    hinted = Counter()
    for seed in range(40):
        match, dice = Match.begin(MODES[rules].ruleset, (later if seed else first)(seed)), SeededDice(seed)
        roll_on(match, dice)
        while (decision := match.request) and (seed or len(match.log) < 6):
            if hinted[decision.kind] < 100 / len(kinds):
                hinted[decision.kind] += 1
                digest, found = match.digest(), hint(match, seed)
                assert decision.allows(found.order)
                assert match.digest() == digest
                assert re.fullmatch(r"[A-Z]([^.]|\.\d)+\.", found.sentence), found.sentence
                assert SPECIFIC.search(found.sentence), found.sentence
            match.answer(ask(player, match, seed))
            roll_on(match, dice)
        if kinds <= set(hinted):
            break
    assert kinds <= set(hinted)


def with_other_secrets(match, enemy):
    """The same open position, with the enemy's pile turned over and other cards in its hands."""
    game = match.state.copy()
    pile, deck = game.piles[enemy], [card.id for card in game.setup.buyable(enemy)]
    cards = (pile.cards + pile.held)[::-1]
    game.restack(enemy, cards=cards[: len(pile.cards)], held=cards[len(pile.cards) :])
    for each in game.fielded(enemy):
        game.change(
            each.id,
            tactics=tuple(deck[deck.index(card) - 1] if card in deck else deck[0] for card in each.tactics),
        )
    return game


def given_to_the_explainer(match):
    return explained(lambda decision, _: decision.game, match, Pass())


def test_a_skirmish_hint_does_not_depend_on_the_enemys_secrets():
    match, dice, compared = Match.begin(MODES["skirmish"].ruleset, brawls.crowded(2)), SeededDice(2), set()
    roll_on(match, dice)
    while (decision := match.request) and len(match.log) < 200:
        found, given, real = hint(match), given_to_the_explainer(match), decision.game
        decision.game = with_other_secrets(match, 1 - decision.side)
        if decision.game != real:
            compared.add(decision.kind)
            assert (hint(match), given_to_the_explainer(match)) == (found, given)
        decision.game = real
        match.answer(ask(brawls.eager, match, 2))
        roll_on(match, dice)
    assert compared >= {"card", "activation", "reaction"}


@pytest.mark.parametrize(
    ("terrain", "good"), [([], True), ([battles.area("woods", 24.6, 18, 30, 22)], False)]
)
def test_the_going_is_called_good_only_if_it_is_so_for_the_whole_front(terrain, good):
    battle = battles.position([unit("samurai", 24, 28)], [unit("goblins", 24, 4)], terrain=terrain)
    assert ("good going" in posted(battle.table, 0, "Samurai", battle.formation(0), "foot")) == good
