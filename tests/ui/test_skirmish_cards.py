"""Piles, reserves and tactical cards, and how a shared screen keeps them secret."""

import pygame

from game.content.skirmish import shipped_roster
from game.modes.mode import HUMAN
from game.rules.skirmish import orders, stats
from game.rules.skirmish.tactics import Reaction
from game.ui.skirmish import pictures
from game.ui.skirmish.profile_card import power_tip
from tests.support.bouts import plain
from tests.support.skirmishes import hero, model, position

OWN = [model("samurai", 10, 20), model("monk", 16, 20), model("ronin", 22, 20)]
ENEMIES = [model("ninja", 10, 4), model("yojimbo", 16, 4)]


def cards_shown(hand):
    return [spot.label[6:] for spot in hand.app.canvas.hotspots if (spot.label or "").startswith("Card: ")]


def test_a_pile_is_stacked_behind_a_curtain_in_the_order_clicked(hand):
    hand.start(position(OWN, ENEMIES, phase="piles"))
    assert "Pass the screen to Red" in hand.words
    assert cards_shown(hand) == []
    hand.push("Lift the curtain")
    hand.push("Card: Ronin")
    hand.click(hand.on(1))
    assert cards_shown(hand) == ["Ronin", "Monk", "Samurai"]
    assert not hand.misprints()
    hand.press(pygame.K_RETURN)
    hand.settle()
    hand.press(pygame.K_RETURN)
    assert hand.battle.piles[0].cards == (2, 1, 0)
    assert "Pass the screen to Blue" in hand.words
    assert cards_shown(hand) == []


def test_against_the_computer_there_is_no_curtain_and_only_your_own_cards_show(hand):
    hand.start(position(OWN, ENEMIES, phase="piles"), players=(HUMAN, "captain"))
    assert sorted(cards_shown(hand)) == ["Monk", "Ronin", "Samurai"]


def test_cards_lie_face_down_until_their_owner_looks_and_again_after_the_order(hand):
    hand.start(position(OWN, ENEMIES, played=False))
    assert cards_shown(hand) == []
    hand.push("Look")
    assert cards_shown(hand) == ["Samurai", "Monk", "Ronin"]
    hand.point(hand.spot("Card: Samurai").rect.center)
    hand.push("Hold")
    hand.settle()
    assert (hand.battle.piles[0].held, cards_shown(hand)) == ((0,), [])
    assert "Samurai" not in hand.words


def test_the_shorter_pile_may_pass(hand):
    state = position(OWN, ENEMIES, played=False, turn=1)
    state.restack(1, passes=1)
    hand.start(state)
    hand.push("Pass")
    hand.settle()
    assert (hand.match.request.side, len(hand.battle.piles[1].cards)) == (0, 2)


def test_a_held_card_is_played_with_a_later_one(hand):
    state = position(OWN, ENEMIES, played=False)
    state.restack(0, cards=(1, 2), held=(0,))
    hand.start(state)
    hand.push("With held card 1")
    hand.push("Play")
    hand.settle()
    assert sorted(hand.battle.active) == [0, 1]


def test_a_terrain_card_is_laid_behind_the_curtain(hand):
    hand.start(position([model(hero(), 16, 20, tactics=["dawn-fog"])], ENEMIES, phase="terrain", round=0))
    assert "Dawn Fog" not in hand.words
    hand.push("Lift the curtain")
    hand.push("Card: Dawn Fog")
    assert hand.match.log[0].answer == orders.Use(0, "dawn-fog")


def test_a_reaction_interrupts_a_charge(hand):
    defender = model(hero(), 16, 10, tactics=["stand-fast"])
    hand.start(position([model(plain(), 16, 16)], [defender]), "tactics 6", "again 5")
    hand.click(hand.on(1))
    hand.settle()
    assert "Samurai closes on Hero. React?" in hand.words
    assert "Stand Fast" not in hand.words
    hand.press(pygame.K_h)
    assert not hand.misprints()
    hand.push("Stand Fast")
    hand.settle()
    assert (2, "Stand Fast") in [(each.by, each.name) for each in stats.stat(hand.battle, 1, "df")]


def test_space_twice_plays_a_card_and_keeps_its_activation(hand):
    hand.start(position(OWN, ENEMIES, played=False))
    for _ in range(2):
        hand.press(pygame.K_SPACE)
        hand.settle()
    assert hand.battle.active == (0,)
    hand.press(pygame.K_p)
    assert hand.battle.units[0].now.activated


def test_a_player_with_no_card_that_fits_is_asked_to_react_as_often_as_they_bluff(hand):
    hand.start(position(OWN, [model(hero(), 16, 4, tactics=["dawn-fog"]), ENEMIES[0]], phase="piles"))
    hand.press(pygame.K_h)
    hand.press(pygame.K_RETURN)
    hand.settle()
    hand.press(pygame.K_h)
    game, seats, asked = hand.battle.copy(), hand.scene.presenter.seats, []
    for _ in range(3):
        asked.append(0)
        for game.round in range(1, 41):
            asked[-1] += seats.standing_order(Reaction(game, 1, "assault", 0, 3, None)) is None
        hand.push("Bluff")
    assert 0 < asked[0] < 20
    assert asked[1:] == [40, 0]


def test_the_wordiest_tactical_cards_show_a_picture_and_all_their_text_when_pointed_at(hand):
    cards = sorted(shipped_roster().section("cards").values(), key=lambda card: -len(power_tip(card)))
    longest = [*cards[:3], max(cards, key=lambda card: len(card.name))]
    leader = model(hero(), 16, 20, tactics=[card.id for card in longest])
    hand.start(position([leader], ENEMIES), players=(HUMAN, "captain"))
    assert not hand.misprints()
    for card in longest:
        spot = hand.spot(f"Card: {card.name}")
        hand.rest(spot.rect.center)
        assert card.text in hand.words
        assert [fault for fault in hand.misprints() if "overlaps" not in fault] == []
        assert spot.picture.args == (pictures.of_power(card, shipped_roster().abilities),)
