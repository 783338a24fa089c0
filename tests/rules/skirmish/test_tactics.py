"""Terrain, action and reaction cards."""

from typing import get_args

import pytest

from game.engine.requests import Pass
from game.rules.skirmish import stats
from game.rules.skirmish.events import Discarded, DuelBegan
from game.rules.skirmish.orders import Accept, Challenge, Decline, Engage, Shoot, Use, Walk
from game.rules.skirmish.vocabulary import Cancel, Down, Gives, Push, Stun, Trigger, Wound
from tests.support.bouts import BOW, Bout, ahead, assault, blessing, facing, made, plain, to_melee
from tests.support.skirmishes import hero, model

MIGHT = (Gives("st", 3),)
REACT = Use(1, "reaction")
SPELL = made("spell", target="enemy", range=20, mana=1, deeds=(Stun(),))


def leader(*cards, x=1, **state):
    return model(hero(f"tactician/{x}"), tactics=cards, **state)


def terrain(id):
    return made("terrain", id=id, target="enemies", rounds=1, gives=(Gives("mov", -3),))


def reaction(trigger, *deeds, **fields):
    return made("reaction", trigger=trigger, difficulty=10, deeds=deeds, **fields)


def movs(game):
    return [stats.value(game.state, id, "mov") for id in (0, 1)]


def test_one_terrain_card_takes_effect_without_a_test_for_the_first_round():
    game = facing(leader(terrain("mud")), leader(terrain("snow")), phase="terrain", round=0)
    game.give(Use(0, "mud"))
    assert movs(game) == [10, 10]
    game.give(Pass(), "initiative 5", "initiative 2")
    assert (movs(game), game.unit(0).tactics, game.unit(1).tactics) == ([10, 7], (), ("snow",))
    while game.state.phase == "initiative":
        game.give(game.decision.options[0])
    to_melee(game)
    assert movs(game) == [10, 10]


@pytest.mark.parametrize(("face", "after", "lost"), [(5, [10, 7], "snow"), (3, [7, 10], "mud")])
def test_of_two_terrain_cards_an_opposed_tactics_test_keeps_one(face, after, lost):
    game = facing(leader(terrain("mud")), leader(terrain("snow"), x=3), phase="terrain", round=0)
    game.give(Use(0, "mud"))
    game.give(Use(1, "snow"), f"tactics {face}", "tactics 2")
    assert (movs(game), game.last(Discarded).power) == (after, lost)
    assert game.unit(0).tactics == game.unit(1).tactics == ()


@pytest.mark.parametrize(
    ("difficulty", "rolls", "st"), [(0, [], 11), (10, ["tactics 3"], 11), (10, ["tactics 2"], 8)]
)
def test_an_action_card_is_spent_whether_or_not_it_works_and_lasts_the_round(difficulty, rolls, st):
    game = facing(leader(*[made("action", difficulty=difficulty, rounds=1, gives=MIGHT)] * 2), plain())
    game.give(Use(0, "action"), *rolls)
    assert (stats.value(game.state, 0, "st"), game.unit(0).tactics) == (st, ("action",))
    to_melee(game)
    assert stats.value(game.state, 0, "st") == 8


def test_a_leader_plays_an_action_card_as_it_activates_unengaged_and_then_cannot_charge():
    own, card = leader(made("action", rounds=1)), Use(0, "action")
    assert "touching an enemy" in facing(own, plain(), 0).refusal(card)
    game = facing(own, plain())
    game.give(Walk(0, ahead(game, 0, 1)))
    assert not game.decision.allows(card)
    game = facing(own, plain())
    game.give(card)
    assert "cannot charge" in game.refusal(assault(game))
    assert game.decision.allows(assault(game, Engage))


def test_cards_of_other_kinds_cannot_be_played_as_actions():
    game = facing(leader(terrain("mud"), reaction("shot", Cancel())), plain())
    assert game.refusal(Use(0, "mud")) and game.refusal(Use(0, "reaction"))


def provoked(trigger, card):
    """Returns the game at model 1's reaction, the rolls if the deed goes ahead, and whether it has."""
    rival = hero("initiate", bow=BOW, pow=2, potential=2)
    actor = model(rival, kit=[SPELL], tactics=[made("action", rounds=1, gives=MIGHT)])
    terms = {"initiative": {"phase": "initiative"}, "declining": {"turn": 1}}.get(trigger, {})
    game = facing(actor if trigger != "declining" else rival, leader(card), **terms)
    script = {
        "assault": ([assault(game)], [], lambda: game.state.engaged(0)),
        "shot": ([Shoot(0, 1)], ["shot 5", "wound 4 4"], lambda: game.unit(1).wounds > 0),
        "casting": ([Use(0, "spell", 1)], ["spell 2"], lambda: game.unit(1).now.stunned),
        "challenge": ([Challenge(0, 1)], [], lambda: game.deciding("challenge")),
        "declining": ([Challenge(1, 0), Decline()], [], lambda: not game.all(DuelBegan)),
        "tactic": ([Use(0, "action")], [], lambda: bool(game.state.charms)),
        "initiative": ([(5,), (2,)], [], lambda: game.state.initiative == 0),
    }
    answers, rolls, happened = script[trigger]
    for answer in answers:
        game.match.answer(answer)
    assert (game.asking, game.decision.trigger) == ((1, "reaction"), trigger)
    return game, rolls, happened


@pytest.mark.parametrize("trigger", [each for each in get_args(Trigger) if each != "killing"])
@pytest.mark.parametrize("face", [None, 2, 3])
def test_a_reaction_that_passes_its_test_cancels_each_trigger(trigger, face):
    game, rolls, happened = provoked(trigger, reaction(trigger, Cancel()))
    if face:
        game.give(REACT, f"tactics {face}", *rolls * (face == 2))
    else:
        game.give(Pass(), *rolls)
    assert (happened(), len(game.unit(1).tactics)) == (face != 3, int(face is None))


@pytest.mark.parametrize(("face", "pursues"), [(2, True), (3, False)])
def test_cancelling_a_kill_stops_only_the_pursuit(face, pursues):
    watcher = model(hero("tactician/1"), 4, 4, tactics=[reaction("killing", Cancel())])
    game = Bout([model(plain(), 16, 11)], [watcher, model(plain(), 16, 10)], phase="melee")
    game.divide().blow("attack 2", "wound 6 6", at=2).give(REACT, f"tactics {face}")
    assert (game.state.present(2), game.deciding("pursuit")) == (False, pursues)


def test_a_reaction_always_tests_and_without_cancel_the_deed_goes_on():
    card = made("reaction", trigger="assault", target="culprit", deeds=(Stun(),))
    for face in (1, 2):
        game, _, happened = provoked("assault", card)
        game.give(REACT, f"tactics {face}")
        assert (happened(), game.unit(0).now.stunned) == (True, face == 2)


@pytest.mark.parametrize(
    ("trigger", "deed", "rolls"),
    [
        *(
            (trigger, Wound(1), ["wound 6 6"])
            for trigger in ("assault", "shot", "casting", "challenge", "tactic")
        ),
        *((trigger, Down(), []) for trigger in ("assault", "shot", "casting", "challenge")),
        ("assault", Push(20), []),
    ],
)
def test_a_deed_is_lost_if_the_reaction_kills_downs_or_drives_off_its_doer(trigger, deed, rolls):
    game, _, _ = provoked(trigger, reaction(trigger, deed, target="culprit"))
    game.give(REACT, "tactics 5", *rolls)
    assert (game.asking, game.state.engaged(1), game.unit(1).now.stunned) == ((1, "card"), False, False)


def test_a_cancelled_spell_has_still_cost_its_mana():
    game, _, _ = provoked("casting", reaction("casting", Cancel()))
    game.give(REACT, "tactics 5")
    assert (game.unit(0).mana, game.last(Discarded)) == (1, Discarded(0, "spell"))


def test_a_reaction_must_fit_its_trigger_and_be_in_range():
    for card in (reaction("shot", Cancel(), target="culprit", range=4), reaction("assault", Cancel())):
        game = facing(plain(bow=BOW), leader(card, reaction("shot", id="another", target="culprit")))
        game.give(Shoot(0, 1))
        assert game.decision.options == [Pass(), Use(1, "another")]


@pytest.mark.parametrize("state", [{"routed": True}, {"downed": (0,)}, {}])
def test_an_engaged_routed_or_fallen_leader_cannot_react(state):
    holder = leader(reaction("shot", Cancel()), **state)._replace(point=(6 if state else 5) + 4j)
    game = Bout([model(plain(bow=BOW), 16, 13), model(plain(), 4, 4)], [model(plain(), 16, 10), holder])
    game.give(Shoot(0, 2), "shot 1")


def test_a_power_can_lengthen_a_challenge():
    game = facing(model(hero(), kit=[blessing("challenge_range", 10)]), hero(), 30)
    game.give(Challenge(0, 1))
    assert game.decision.allows(Accept(1))
