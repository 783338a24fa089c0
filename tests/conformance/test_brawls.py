"""Skirmish in a crowd, and interrupted in the middle of a duel, a fight and a reaction."""

import math
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.content.skirmish import shipped_roster
from game.engine.match import Match
from game.engine.requests import Concede, Event, Order, Pass
from game.engine.saves import read_save, write_save
from game.rules.skirmish import orders
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.vocabulary import Hasten
from tests.support import brawls, conformance
from tests.support.bouts import archer, giant, made, plain
from tests.support.skirmishes import hero, model, position, setup

ROSTER = shipped_roster()
GAMES = math.ceil(max(len(ROSTER.pieces) / brawls.PROFILES, len(ROSTER.powers) / brawls.POWERS, 6))
OPENING = (("initiative", (5,)), ("initiative", (2,)), ("begin", orders.Begin(0)), ("card", orders.Play()))
DODGE = made("reaction", trigger="shot", target="victim", difficulty=8, deeds=(Hasten(),))
SCRIPTS = {
    "duel": (
        [model(hero("duelist/1", pow=2, potential=2), 16, 14)],
        [model(hero("duelist/1", "fanaticism", pow=2, potential=2), 16, 10)],
        [
            ("activation", orders.Challenge(0, 1)),
            ("challenge", orders.Accept(1)),
            *(("stance", Pass()), ("stance", orders.Channel(1))),
            *(("focus", orders.Focus()), ("focus", orders.Focus()), ("focus", orders.Strike())),
            *(("duel", (6, 1)), ("duel", (2, 3))),
            *(("reroll", orders.Reroll(0)), ("reroll", (1,)), ("reroll", orders.Reroll(1)), ("reroll", (4,))),
            *(("wound", (1, 1)), ("nerve", (6,)), ("again", (1,)), ("fanaticism", (1,))),
        ],
    ),
    "fight": (
        [model(hero(), 16, 14)],
        [model(giant(rs=0, df=0), 16, 10), model(plain(), 2, 2)],
        [
            ("activation", orders.Charge(0, 1, ((16, 12.005),))),
            *[("card", orders.Play()), ("activation", Pass())] * 2,
            *(("fight", (5,)), ("fight", (2,))),
            *(("divide", orders.Divide(1, 0)), ("divide", orders.Divide(0, 2))),
            ("attack", orders.Attack(0, 1)),
            *(("parry", orders.Parry(1)), ("attack", (3,)), ("parry", (2,)), ("wound", (5, 5))),
            *(("parry", orders.Parry(0)), ("attack", (3,)), ("wound", (5, 5)), ("topple", (12,))),
            ("pursuit", orders.Pursue(0, ((16, 13),))),
        ],
    ),
    "reaction": (
        [model(archer(), 16, 14)],
        [model(hero("tactician/1"), 16, 10, tactics=[DODGE])],
        [
            ("activation", orders.Shoot(0, 1)),
            *(("reaction", orders.Use(1, "reaction")), ("tactics", (4,))),
            *(("free walk", orders.Walk(1, ((16, 7),))), ("shot", (4,)), ("wound", (3, 3))),
        ],
    ),
}


def test_crowded_games_use_every_profile_and_power_and_keep_every_promise(tmp_path):
    seen, fielded, carried = Counter(), set(), set()
    for seed in range(GAMES):
        rng, crowd = Random(seed), replace(brawls.crowded(seed), rounds=2)
        fielded |= {card.profile.id for card in crowd.musters}
        carried |= {id for card in crowd.musters for id in (*card.tactics, *(power.id for power in card.kit))}
        watchers = [conformance.BasesStayApart(), brawls.OnlyAssaultsMakeContact()]
        watchers.append(lambda event, _: seen.update([event.kind]))
        for match, answer in conformance.random_play(SKIRMISH, crowd, seed, watchers, brawls.eager):
            if rng.random() < 0.01:
                conformance.check_refusals(match, rng)
                conformance.check_candidates(match, rng, 20)
                conformance.check_fork(match, answer)
                conformance.check_save(match, answer, tmp_path / "save.json")
        if seed % 4 == 0:
            conformance.check_replay(match, tmp_path / "save.json")
    assert (fielded, carried) == (set(ROSTER.pieces), set(ROSTER.powers))
    assert {"blow", "shot", "duel_ended", "declined", "power_used", "dust_cleared"} <= set(seen)


def interrupted(name):
    """The match before each answer of the script."""
    attacker, defender, script = SCRIPTS[name]
    whole = setup(attacker, defender)
    match = Match.begin(SKIRMISH, replace(whole, deck=(DODGE,)))
    piles = [("pile", orders.Stack((1, 2)))] * (len(defender) > 1)
    for kind, answer in (*piles, *OPENING, *script):
        assert match.request.kind == kind
        yield match, answer
        match.answer(answer)


@pytest.mark.parametrize("name", SCRIPTS)
def test_forks_and_saves_equal_their_parent_at_every_request(name, tmp_path):
    path, twins = tmp_path / "save.json", []
    for match, answer in interrupted(name):
        conformance.check_fork(match, answer)
        conformance.check_save(match, answer, path)
        twins += [match.fork(), read_save(path, {"skirmish": SKIRMISH}).resume()[0]]
    for twin in twins:
        for entry in match.log[len(twin.log) :]:
            twin.follow(entry)
        assert twin.digest() == match.digest()


@pytest.mark.parametrize("name", SCRIPTS)
def test_conceding_at_any_decision_leaves_a_save_that_opens(name, tmp_path):
    for match, answer in interrupted(name):
        if isinstance(answer, Order):
            (twin := match.fork()).answer(Concede())
            write_save(path := tmp_path / "save.json", twin, ("human", "human"))
            (save := read_save(path, {"skirmish": SKIRMISH})).verify()
            assert save.resume()[0].outcome.winner == 1 - match.request.side


def test_the_watcher_notices_a_contact_that_no_assault_made():
    game, watch = (
        position([model(plain(), 16, 12)], [model(plain(), 16, 10)]),
        brawls.OnlyAssaultsMakeContact(),
    )
    watch(Event(), game)
    game.change(0, formation=game.formation(0).moved(-1j))
    with pytest.raises(AssertionError, match="met"):
        watch(Event(), game)
