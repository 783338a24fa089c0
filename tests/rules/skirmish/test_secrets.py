"""Nothing that a player is shown or asked depends on the enemy's hand or pile."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.match import Match
from game.engine.requests import Pass, Roll
from game.rules.skirmish.orders import Hold, Play, Stack, Use
from game.rules.skirmish.questions import veiled
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.vocabulary import Cancel
from tests.support.bouts import Bout, archer, made, plain
from tests.support.skirmishes import hero, model, setup

DECK = (
    made("terrain", cost=1, target="everyone", rounds=1),
    made("terrain", id="mud", cost=2, target="enemies", rounds=1),
    made("action", cost=3, rounds=1),
    *(
        made("reaction", id=trigger, cost=4, trigger=trigger, deeds=(Cancel(),))
        for trigger in ("shot", "assault", "challenge", "initiative")
    ),
)


def holding(*hand):
    own = [model(hero(), 14, 16), model(archer(), 18, 16, models=2)]
    other = [model(hero("tactician/2"), 14, 8, tactics=[DECK[at] for at in hand])]
    whole = setup(own, [*other, model(plain(), 18, 8), model(plain(), 20, 8)], rounds=3)
    armies = whole.armies[0], replace(whole.armies[1], tactics_cost=sum(DECK[at].cost for at in hand))
    return replace(whole, deck=DECK, armies=armies)


def witnessed(hand, seed):
    """All that side 0 sees of a game in which side 1 plays no card."""
    seen, dice, rng = [], SeededDice(seed), Random(seed)
    match = Match.begin(SKIRMISH, holding(*hand), lambda event, _: seen.append(event))
    while request := match.request:
        seen.append((request.side, request.kind, veiled(match.state, 0)))
        if isinstance(request, Roll):
            match.answer(dice.roll(request))
        elif request.side == 1 and request.allows(Pass()):
            match.answer(Pass())
        else:
            match.answer(request.sample(rng))
    return seen


@pytest.mark.parametrize("seed", range(2))
def test_requests_events_and_views_are_the_same_whichever_cards_a_leader_holds_and_keeps(seed):
    first, *others = (witnessed(hand, seed) for hand in ((0, 2), (3, 4), (5, 6)))
    assert others == [first, first]
    assert {"terrain", "reaction"} <= {each[1] for each in first if isinstance(each, tuple)}


def test_a_laid_terrain_card_is_face_down():
    views = []
    for order in (Use(0, "terrain"), Use(0, "mud"), Pass()):
        leaders = ([model(hero(), 16, y, tactics=DECK[:2])] for y in (16, 8))
        game = Bout(*leaders, phase="terrain", round=0)
        game.give(order)
        assert game.asking == (1, "terrain") and not game.events
        views.append(game.decision.as_seen().game)
    assert views[0] == views[1] == views[2]
    assert veiled(game.state, 0).units[0].tactics == ("terrain", "mud")


def test_a_pile_and_a_reserve_show_only_their_sizes():
    seen = []
    for cards in ((0, 1, 2), (2, 1, 0)):
        game = Bout(*([model(plain(), x, y) for x in (4, 8, 12)] for y in (20, 4)), phase="rally")
        game.give(Stack(cards))
        views = [game.decision.as_seen().game]
        game.give(Stack((5, 3, 4)), "initiative 5", "initiative 2")
        game.give(game.decision.options[0])
        game.give(Hold())
        views.append(game.decision.as_seen().game)
        assert [(len(pile.cards), len(pile.held)) for pile in views[-1].piles] == [(2, 1), (3, 0)]
        assert views[-1].piles[1].cards == (5, 3, 4) and game.decision.allows(Play())
        seen.append((views, game.events))
    assert seen[0] == seen[1]
