"""A campaign from the title screen to its report, through mouse and key events."""

import pygame

from game.content.folders import saves_folder
from game.engine.requests import Pass
from game.modes.registry import open_save, open_scenario
from game.rules.campaign import field
from game.rules.campaign.orders import March, Settle, TakeField
from game.ui import games
from game.ui.campaign.report import WarReport
from game.ui.campaign.scene import WarScene


def offer(hand, rules):
    """Battle is taken as the attacker, and the others in defence."""
    asked = hand.match.request
    if asked.kind == "defence" and rules != "battle":
        return next((order for order in asked.offers if order.rules == rules), None)
    if asked.kind == "march" and rules == "battle":
        offers = (
            o for a in asked.attacks() for o in field.offers(asked.war, asked.side, a.province, a.chits)
        )
        return next((order for order in offers if order.rules == rules), None)
    return None


def fight_on_the_table(hand, order):
    hand.carry_out(order)
    hand.wait(3)
    assert (hand.match.ruleset.id, hand.battle.setup.name[:13]) == (order.rules, "The Fight for")
    if order.rules == "horde":
        hand.settle()
        hand.take_advice()
        digest = hand.match.digest()
        hand.push("Menu")
        hand.push("Main menu")
        hand.push("Continue")
        assert hand.match.digest() == digest
    assert hand.play_to_the_end() != ({}, {})
    assert not hand.misprints()
    hand.push("Back to the map")
    assert isinstance(hand.scene, WarScene)


def test_a_war_with_a_field_battle_in_each_ruleset(hand, monkeypatch):
    monkeypatch.setattr(games, "fresh_seed", lambda: 5)
    games.begin(hand.app, *open_scenario("campaign/two-clans"), ("human", "rush"))
    hand.settle()
    assert "Rush" in hand.words
    # Rush brings its own hero over the bridge to meet this one.
    hero = next(chit for chit in hand.battle.army(0) if chit.kind == "hero")
    bridge = [province.name for province in hand.battle.board.provinces].index("Hashino")
    for order in Pass(), March((hero.id,), bridge), Pass():
        hand.carry_out(order)
        hand.settle()
    to_play, misprints = ["skirmish", "battle", "horde"], set()
    while not hand.app.dialogs:
        if order := next(filter(None, (offer(hand, rules) for rules in to_play)), None):
            fight_on_the_table(hand, order)
            to_play.remove(order.rules)
            hand.settle()
        else:
            hand.take_advice()
        misprints.update(hand.misprints())
    assert isinstance(hand.app.dialogs[-1], WarReport)
    assert (to_play, misprints) == ([], set())
    answers = [entry.answer for entry in hand.match.log if entry.side == 0]
    assert {"Muster", "March", "Attack", "Advance"} <= {type(answer).__name__ for answer in answers}
    assert [type(each) for each in answers if isinstance(each, TakeField | Settle)] == [TakeField, Settle] * 3
    digest = hand.match.digest()
    hand.push("Main menu")
    [kept] = saves_folder().iterdir()
    _, save = open_save(kept)
    save.verify()
    assert save.digest == digest
    games.watch(hand.app, *open_save(kept))
    hand.settle()
    assert hand.match.digest() == digest
    hand.press(pygame.K_ESCAPE)
    assert not hand.misprints()
