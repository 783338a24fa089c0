"""The scenario menu's factions and armies, by mouse alone and by keys alone."""

import pygame
import pytest

from game.content.factions import shipped_factions
from game.content.folders import clans_folder
from tests.content.documented import install_clan

FACTIONS = list(shipped_factions().values())


def factions_of(setup):
    return [army.faction.name for army in setup.armies]


def test_a_crest_chooses_a_faction_in_one_click(hand):
    for label in "Battle", "The Hill", "Attacker: Phoenix", "Defender: Phoenix":
        hand.push(label)
    assert shipped_factions()["phoenix"].summary in hand.words
    assert "attacking Phoenix" in hand.words
    hand.push("To battle")
    assert factions_of(hand.battle.setup) == ["Phoenix", "Phoenix"]


def test_an_army_is_chosen_and_looked_over_with_the_mouse(hand):
    for label in "Battle", "River Crossing", "Defender: Crab":
        hand.push(label)
    usual = hand.scene.page.draft.setup.armies[1]
    hand.push("Defender: next army")
    army = hand.scene.page.draft.setup.armies[1]
    assert (army.faction, army.name == usual.name) == (usual.faction, False)
    hand.push(army.name)
    hand.push(army.units[-1].name)
    assert [hand.words.count(unit.name) for unit in (army.units[0], army.units[-1])] == [1, 2]
    hand.push("Close")
    hand.push("To battle")
    assert hand.battle.setup.armies[1] == army


def test_everything_is_chosen_with_the_keys(hand):
    for key in pygame.K_RETURN, pygame.K_3, pygame.K_DOWN, pygame.K_TAB:
        hand.press(key)
    draft = hand.scene.page.draft
    written = draft.setup.armies
    for key in pygame.K_RIGHT, pygame.K_p, pygame.K_h, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_a:
        hand.press(key)
    usual = draft.setup.armies[1]
    for key in pygame.K_a, pygame.K_ESCAPE, pygame.K_RETURN:
        hand.press(key)
    setup = hand.battle.setup
    assert (setup.id, setup.rules.elites_challenge) == ("skirmish/open-field", True)
    assert setup.armies[0].faction == written[0].faction
    assert setup.armies[1].faction == FACTIONS[(FACTIONS.index(written[1].faction) + 1) % len(FACTIONS)]
    assert setup.armies[1].name != usual.name
    assert hand.scene.session.players == ("human", "daimyo")


def test_a_users_clan_has_a_crest_and_a_broken_one_says_why(hand):
    install_clan(clans_folder() / "tortoise")
    (clans_folder() / "hare").mkdir()
    (clans_folder() / "hare/hare.toml").write_text('id = "hare')
    for label in "Horde", "Attacker: hare":
        hand.push(label)
    assert "hare.toml, line 1" in hand.app.dialogs[-1].words
    hand.press(pygame.K_RETURN)
    hand.press(pygame.K_LEFT)
    assert not hand.misprints()
    hand.push("To battle")
    assert factions_of(hand.battle.setup)[0] == "Tortoise"


@pytest.mark.parametrize(("size", "ruleset"), [((1280, 720), "Skirmish"), ((1920, 1080), "Horde")])
def test_no_factions_words_are_clipped(window, size, ruleset):
    hand = window(size)
    hand.push(ruleset)
    for _ in FACTIONS:
        hand.press(pygame.K_RIGHT)
        assert not hand.misprints()
    hand.press(pygame.K_a)
    assert not hand.misprints()


@pytest.mark.parametrize(("ruleset", "seat"), [("Horde", "Defender"), ("Campaign", "Clan 2")])
def test_the_menus_offer_the_levels_and_not_the_yardsticks(hand, ruleset, seat):
    hand.push(ruleset)
    offered = {spot.label.removeprefix(f"{seat}: ") for spot in hand.app.canvas.hotspots}
    assert offered >= {"Human", "Recruit", "Captain", "Daimyo"}
    assert not offered & {"Random", "Rush", "Hold", "Bowler"}
    assert hand.scene.players[1] == "captain"
    assert not hand.misprints()
    hand.rest(hand.spot(f"{seat}: Recruit").rect.center)
    assert "Makes a beginner's mistakes." in hand.words
    hand.push(f"{seat}: Recruit")
    hand.press(pygame.K_RETURN)
    hand.wait()
    assert hand.scene.session.players == ("human", "recruit")
    assert "Recruit" in hand.words
