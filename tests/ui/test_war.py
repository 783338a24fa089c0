"""Campaign's orders, previews and menus, through mouse and key events."""

import pygame
import pytest

from game.content.campaign.boards import shipped_boards
from game.engine.match import Match
from game.engine.requests import Pass
from game.modes.mode import Choices
from game.modes.registry import open_scenario
from game.rules.campaign.events import Flipped
from game.rules.campaign.orders import Advance, Attack, FallBack, March, Muster, Promote, Settle, TakeField
from game.rules.campaign.turns import order_of_play
from game.ui import games
from tests.support.war_hand import on_chit, on_province

MODE, SETUP = open_scenario("campaign/two-clans")
AT = {province.name: id for id, province in enumerate(SETUP.board.provinces)}


def sit(hand, own, enemy, *rolls, players=("human", "human"), koku=0, **rules):
    """`{"Hashino": "samurai+ levy"}` is a veteran and a green chit. It is side 0's turn, with its income."""
    setup = open_scenario("campaign/two-clans", Choices(rules=list(({"field_battles": 0} | rules).items())))[
        1
    ]
    war = MODE.ruleset.begin(setup)
    war.chits, war.next_id = {}, 0
    for side, stacks in enumerate((own, enemy)):
        for name, kinds in stacks.items():
            for kind in kinds.split():
                chit = war.add(side, setup.clans[side].by_id[kind.rstrip("+")], AT[name])
                war.change(chit.id, veteran=kind.endswith("+"))
            war.owners[AT[name]] = None if war.province(AT[name]).sea else side
    war.round, war.waiting, war.koku[0] = 1, order_of_play(war, 1), koku
    hand.start(war, *rolls, players=players)


def last_order(hand):
    return next(entry.answer for entry in reversed(hand.match.log) if not isinstance(entry.answer, tuple))


def faces(hand):
    return [
        spot.label.partition(": ")[2] for spot in hand.app.canvas.hotspots if spot.label.startswith("Face ")
    ]


def test_the_tray_musters_promotes_and_says_why_not(hand):
    sit(hand, {"Shiohama": "hero levy"}, {})
    hand.click(on_province(hand, AT["Shiohama"]))
    assert "A clan has one hero at a time." in hand.spot("Muster Doji Hoturi").tip
    hand.push("Muster War Junk")
    assert last_order(hand) == Muster("war-junk", AT["Shiohama"], AT["Winter Sea"])
    hand.push("Promote Levy")
    assert last_order(hand) == Promote(1)
    assert hand.controls.shop.title != "Shiohama", "it has had its two"
    hand.press(pygame.K_z)
    assert not hand.battle.chits[1].veteran
    assert not hand.misprints()


def test_a_besieged_town_is_marked_and_has_no_tray(hand):
    sit(hand, {}, {"Momiji": "levy"})
    assert "Besieged" in hand.words
    assert AT["Aoura"] not in hand.controls.marks()
    hand.rest(on_province(hand, AT["Aoura"]))
    assert "Besieged: 1 enemy chit next to it, and 0 inside." in hand.words


def test_a_stack_marches_by_two_clicks_and_a_chit_by_a_drag(hand):
    sit(hand, {"Inaho": "levy archers", "Takamine": "samurai"}, {})
    hand.click(on_province(hand, AT["Inaho"]))
    hand.point(on_province(hand, AT["Minatsu"]))
    assert "Minatsu is too far for Levy." in hand.words
    hand.point(on_province(hand, AT["Hashino"]))
    assert "This ends your muster, with 10 koku unspent." in hand.words
    hand.click(on_province(hand, AT["Hashino"]))
    assert (last_order(hand), hand.battle.owners[AT["Hashino"]]) == (March((0, 1), AT["Hashino"]), 0)
    hand.click(on_chit(hand, 2), drag_to=on_province(hand, AT["Inaho"]))
    assert last_order(hand) == March((2,), AT["Inaho"])


def test_a_click_on_a_junk_boards_it_and_the_cargo_lands_next_turn(hand):
    sit(hand, {"Aoura": "samurai", "Summer Sea": "war-junk"}, {"Yunagi": "levy"}, players=("human", "hold"))
    hand.click(on_chit(hand, 0))
    hand.click(on_chit(hand, 1))
    assert hand.battle.chits[0].aboard == 1
    hand.carry_out(Pass())
    hand.settle()
    hand.click(on_chit(hand, 0))
    assert hand.controls.marks()[AT["Aoura"]].word == "Land"
    hand.click(on_province(hand, AT["Aoura"]))
    assert (hand.battle.chits[0].aboard, hand.battle.chits[0].province) == (None, AT["Aoura"])


def test_the_six_faces_are_shown_before_the_die_is_rolled(hand):
    sit(hand, {"Hashino": "samurai"}, {"Onigahara": "pikemen+ levy"}, "field 2")
    hand.click(on_chit(hand, 1))
    assert faces(hand) == ["Skull", "Hit", "Hit", "Saved by helmet", "Hit", "Special"]
    assert ("67% to hit" in hand.words, hand.match.log) == (True, ())
    assert not hand.misprints()
    hand.click(on_chit(hand, 1))
    hand.settle()
    assert (last_order(hand), hand.battle.chits[1].veteran) == (Attack((0,), AT["Onigahara"], 1), False)
    assert "Samurai attacked Pikemen: hit." in hand.words


def test_a_chit_is_seen_to_turn_over_only_after_the_die_has_landed(window):
    hand = window(animation="normal")
    sit(hand, {"Hashino": "samurai"}, {"Onigahara": "pikemen+"}, "field 2")
    hand.click(on_chit(hand, 1))
    hand.press(pygame.K_SPACE)
    seen = []
    while not hand.controls:
        token = hand.scene.board.tokens[1]
        seen.append((token.chit.veteran, token.width < 0.5, "attacked Pikemen: hit" in hand.words))
        hand.wait(seconds=0.04)
    stages = (
        (True, False, False),
        (True, False, True),
        (True, True, True),
        (False, True, True),
        (False, False, True),
    )
    assert tuple(dict.fromkeys(seen)) == stages
    assert isinstance(hand.scene.director.chronicle.events[-1], Flipped)


def test_one_button_attacks_with_all_and_the_player_picks_who_advances(hand):
    sit(
        hand,
        {"Hashino": "samurai levy", "Matsukage": "archers"},
        {"Onigahara": "levy+"},
        "field 2",
        "field 1",
        "field 2",
    )
    hand.click(on_province(hand, AT["Onigahara"]))
    assert len(faces(hand)) == 18
    assert not hand.misprints()
    hand.press(pygame.K_SPACE)
    hand.settle()
    hand.click(on_chit(hand, 1))
    hand.click(on_province(hand, AT["Onigahara"]))
    assert last_order(hand) == Advance((0, 2))


def test_a_castles_last_chit_does_not_advance_unless_it_is_told_to(hand):
    sit(hand, {"Shiohama": "samurai", "Onigahara": "samurai"}, {"Hashino": "levy+"}, "field 2", "field 2")
    hand.click(on_province(hand, AT["Hashino"]))
    hand.press(pygame.K_SPACE)
    hand.settle()
    assert hand.controls.chosen == (1,)
    hand.click(on_chit(hand, 0))
    assert "That would leave Shiohama unguarded." in hand.words


def test_an_open_castle_is_warned_of_and_its_loss_is_summed_up(hand):
    sit(hand, {}, {"Hashino": "levy"}, players=("human", "rush"))
    hand.press(pygame.K_SPACE)
    hand.press(pygame.K_RETURN)
    assert "Shiohama or Aoura before your next turn. Crab plays twice first." in hand.words
    hand.press(pygame.K_RETURN)
    hand.settle()
    assert "Since its last turn it had lost Shiohama" in hand.words


def test_an_unspent_attack_is_asked_about(hand):
    sit(hand, {"Hashino": "samurai"}, {"Onigahara": "levy"})
    hand.press(pygame.K_SPACE)
    hand.press(pygame.K_RETURN)
    assert ("Samurai could still attack Onigahara." in hand.words, hand.battle.turn) == (True, 0)
    hand.press(pygame.K_RETURN)
    assert hand.battle.turn == 1


@pytest.mark.parametrize("always", [False, True])
def test_a_defender_is_asked_unless_it_always_rolls(hand, always):
    sit(
        hand,
        {"Hashino": "samurai+ samurai+"},
        {"Onigahara": "levy"},
        players=("human", "rush"),
        field_battles=1,
    )
    for key in *[pygame.K_a] * always, pygame.K_SPACE, pygame.K_RETURN, pygame.K_RETURN:
        hand.press(key)
    hand.settle()
    assert hand.match.request.kind == ("muster" if always else "defence")
    assert not hand.misprints()


def test_a_conceded_field_is_lost_and_the_loser_picks_where_to_fall_back(hand):
    sit(hand, {"Hashino": "samurai"}, {"Onigahara": "levy+"}, field_battles=1)
    hand.click(on_chit(hand, 1))
    assert hand.spot("Skirmish").tip == "A Skirmish needs a hero on each side."
    hand.carry_out(TakeField(AT["Onigahara"], "battle", (0,)))
    hand.settle()
    while hand.match.request.side != 1:
        hand.take_advice()
    for label in "Menu", "Concede", "Concede", "Back to the map":
        hand.push(label)
    hand.settle()
    assert (last_order(hand), hand.spot("Undo").action) == (Settle(True, (), (1,)), None)
    hand.click(on_province(hand, AT["Susukino"]))
    assert last_order(hand) == FallBack(AT["Susukino"])


def test_the_computers_turn_can_be_watched_or_skipped(window):
    def frames(skip):
        hand = window(animation="normal")
        games.play(hand.app, MODE, Match.begin(MODE.ruleset, SETUP), ("hold", "human"), 1)
        hand.wait(2)
        if skip:
            hand.press(pygame.K_x)
        shown = 0
        while not hand.controls:
            hand.wait(seconds=0.1)
            shown += hand.scene.director.busy
        return shown, hand.match.digest()

    (watched, digest), skipped = frames(False), frames(True)
    assert (watched > 10, skipped) == (True, (0, digest))


def test_the_menu_seats_two_to_four_clans_and_sets_house_rules(hand):
    for label in (
        "Campaign",
        "Four Clans",
        "Clans: 2 clans",
        "Clan 2: Phoenix",
        "Clans: 3 clans",
        "Clan 3: Human",
    ):
        hand.push(label)
        assert not hand.misprints()
    for label in "House rules", "Chosen start: On", "Invasion: On", "Done", "To war":
        hand.push(label)
    hand.settle()
    assert [clan.name for clan in hand.battle.setup.sides] == ["Lion", "Phoenix", "Crab", "Shadowlands"]
    assert (hand.scene.session.players, hand.match.request.kind) == (("human", "captain", "human"), "opening")
    hand.push("Muster Cavalry")
    assert [(chit.side, chit.kind) for chit in hand.battle.chits.values()] == [(2, "cavalry")]
    assert not hand.misprints()


def test_a_dropped_campaign_map_opens_under_campaign(hand):
    hand.post(pygame.DROPFILE, file=str(shipped_boards()["four-clans"]))
    hand.wait(2)
    assert len(hand.scene.form.draft.setup.board.provinces) > len(AT)
