"""What the clans bring to Skirmish: used, set off, steered and read, by mouse and key."""

import inspect
from itertools import product
from typing import get_args

import pygame
import pytest

from game.engine.requests import Event
from game.modes.mode import HUMAN
from game.rules.skirmish import events, odds, orders
from game.rules.skirmish.dice import Rolled, trial
from game.rules.skirmish.magic import power_trial
from game.rules.skirmish.state import Duellist, Hand
from game.rules.skirmish.vocabulary import Cancel, Gives, Hasten, Mana, Raise, Stun, Trigger, Wound
from game.rules.words import percent
from game.ui.skirmish.carding import DOING
from game.ui.skirmish.narration import narrate
from tests.support.bouts import archer, blessing, made, mage, plain
from tests.support.skirmishes import hero, model, position

SPARE, FAR_OFF = model("ronin", 3, 22), model("ronin", 29, 2)


def log(hand):
    return [logged.line.words for logged in hand.scene.director.chronicle.lines]


def test_a_feat_is_aimed_only_at_its_sort_and_counts_its_uses(hand):
    drain = made("feat", name="Drain", target="enemy", range=30, only="mages", uses=2, deeds=(Mana(-1),))
    enemies = [model(plain(), 14, 10), model(mage(name="Adept"), 18, 10)]
    hand.start(position([model(plain(), 16, 16, kit=[drain])], enemies))
    assert "Drain x2" in hand.words
    hand.press(pygame.K_1)
    hand.click(hand.on(1))
    assert "click a ringed enemy who is a mage" in hand.words
    assert "falls only on mages" in hand.words
    hand.click(hand.on(2))
    hand.settle()
    assert log(hand) == ["Samurai used Drain on Adept.", "Adept lost 1 mana."]
    hand.point(hand.on(0))
    assert "Drain x1" in hand.words


def test_a_feat_that_acts_by_itself_is_foretold_shown_and_told(window):
    hand = window(animation="fast")
    hedge = made("feat", name="Hedge", text="It stuns.", upon="charged", target="culprit", deeds=(Stun(),))
    hand.start(position([model(plain(), 16, 16), SPARE], [model(plain(name="Pike"), 16, 10, kit=[hedge])]))
    hand.click(hand.on(0))
    hand.point(hand.on(2))
    assert "Their Hedge: It stuns." in hand.words
    hand.click(hand.on(2))
    hand.point(hand.on(1))
    floating = set()
    while not hand.controls:
        hand.wait(seconds=0.15)
        table = hand.scene.camera.clear
        floating |= {line.words for line in hand.app.canvas.lettering if table.contains(line.rect)}
    assert {"Hedge", "Stunned"} <= floating
    hand.push("Pike's Hedge took effect on Samurai.")
    assert "It stuns." in hand.words


def test_an_archer_who_hits_is_steered_on_a_free_walk(hand):
    dart = made("feat", upon="hitting", deeds=(Hasten(),))
    own = [model(archer(), 16, 16, kit=[dart]), SPARE]
    hand.start(position(own, [model(plain(), 16, 10)]), "shot 5", "wound 1 2")
    hand.click(hand.on(0))
    hand.click(hand.on(2))
    hand.settle()
    assert "may walk at once" in hand.words
    hand.click(19 + 16j)
    assert hand.on(0) == pytest.approx(19 + 16j, abs=0.05)


def test_a_model_with_no_move_can_only_stay(hand):
    slowed = [blessing("mov", -20), made("feat", deeds=(Hasten(),))]
    hand.start(position([model(plain(), 16, 16, kit=slowed)], [FAR_OFF]))
    for key in pygame.K_1, pygame.K_SPACE:
        hand.press(key)
        hand.settle()
    assert hand.match.request.kind == "free walk"
    hand.point(20 + 16j)
    hand.press(pygame.K_SPACE)
    assert hand.on(0) == 16 + 16j


def test_the_dead_are_raised_onto_the_table_if_there_are_any(hand):
    own = [model(plain(), 16, 16, kit=[made("feat", name="Raise", deeds=(Raise(),))]), SPARE]
    hand.start(position(own, [FAR_OFF]))
    hand.click(hand.on(0))
    assert hand.spot("Raise").action is None
    assert "None of its Living Dead" in hand.spot("Raise").tip
    hand.start(position([*own, model("skeletons", status="lost", wounds=4, activated=True)], [FAR_OFF]))
    hand.click(hand.on(0))
    for key in pygame.K_1, pygame.K_SPACE:
        hand.press(key)
    hand.settle()
    assert 2 in hand.scene.director.tableau.troops
    assert log(hand)[-1].endswith("rose from the dead.")


def test_the_odds_of_a_spell_count_its_targets_ward(hand):
    bolt = made("spell", target="enemy", range=30, difficulty=5, deeds=(Wound(5),))
    warded = model(plain(), 16, 10, kit=[blessing("ward", 2)])
    hand.start(position([model(mage(), 16, 16, kit=[bolt])], [warded]))
    hand.press(pygame.K_1)
    hand.point(hand.on(1))
    chance = percent(odds.passes(power_trial(hand.battle, 0, bolt, target=1)))
    assert f"{chance} to work: POW 2 against 7" in hand.words


def test_a_longer_pursuit_reaches_further(hand):
    victor = model(plain(at=20, st=20), 16, 11, kit=[blessing("pursuit", 5), blessing("reckless")])
    state = position([victor], [model(plain(), 16, 10, wounds=3), FAR_OFF], phase="melee")
    hand.start(state, "fight 5", "fight 1")
    assert "Samurai put 2 in attack and 0 in defence, as the reckless must." in log(hand)
    hand.click(28 + 11j)
    assert hand.on(0) == pytest.approx(20 + 11j, abs=0.05)


def test_a_challenge_that_compels_says_so_to_both(hand):
    hand.start(
        position(
            [model(hero(), 16, 16, kit=[blessing("compels")])],
            [model(hero(), 16, 10), model("yojimbo", 18, 9)],
        )
    )
    hand.press(pygame.K_c)
    hand.point(hand.on(1))
    assert "It cannot decline." in hand.words
    hand.click(hand.on(1))
    hand.settle()
    assert hand.spot("Decline").action is None


def test_a_killing_can_be_reacted_to(hand):
    card = made("reaction", name="Wail", trigger="killing", target="culprit", deeds=(Cancel(),))
    enemies = [model(plain(), 16, 10, wounds=3), model(hero(), 28, 4, tactics=[card])]
    victor = model(plain(at=20, st=20), 16, 11, kit=[blessing("reckless")])
    hand.start(position([victor], enemies, phase="melee"), "fight 5", "fight 1")
    assert "Samurai has killed. React?" in hand.words
    hand.press(pygame.K_h)
    hand.press(pygame.K_1)
    assert orders.Use(2, card.id) in [entry.answer for entry in hand.match.log]


def test_a_much_laden_hero_has_every_power_to_hand_and_can_be_read_in_full(hand):
    spells = [
        made("spell", id=f"s{n}", name=f"Long Incantation {n}", text="Words. " * 20, deeds=(Stun(),))
        for n in range(6)
    ]
    cards = [
        made("action", id=f"c{n}", name=f"Stratagem {n}", rounds=1, gives=(Gives("at"),)) for n in range(5)
    ]
    laden = hero("initiate", "fear/6", "brutal", "leadership/10", pow=3, lore="He travels heavy.")
    state = position([model(laden, 16, 16, kit=spells, tactics=cards)], [model(hero(), 16, 10)])
    hand.start(state, players=(HUMAN, "captain"))
    assert all(hand.spot(power.name).action for power in (*spells, *cards))
    assert not hand.misprints()
    hand.press(pygame.K_i)
    assert "He travels heavy." in hand.words
    assert not hand.misprints()
    read = hand.words
    for _ in range(10):
        hand.press(pygame.K_DOWN)
        read += hand.words
    assert all(name in read for name in ("Long Incantation 5", "Fear/6", "Master Strike"))


def test_an_enemy_can_be_read_while_a_friend_is_selected(hand):
    venom = made("feat", name="Venom", text="It lingers.", upon="wounding", deeds=(Stun(),))
    hand.start(position([model(plain(), 16, 20)], [model(plain(), 16, 4, kit=[venom])]))
    hand.point(hand.on(1))
    hand.press(pygame.K_i)
    assert "It lingers." in hand.words


_UNTOLD = {events.Stacked, events.DuelEnded, events.FightBegan, events.FightEnded}
"""Each only frames others that are told."""


def test_every_event_and_change_has_a_line_in_the_log():
    game = position([model(plain(), 16, 11, kit=[made("feat")])], [model(plain(), 16, 10)])
    game.hands, game.duel = (Hand(0, 1, 1),), (Duellist(0, faces=(3,)), Duellist(1, faces=(4,)))
    rolled = Rolled(trial(game, 0, "at", "attack"), ((4,),))
    values = {
        **dict.fromkeys(("rolled", "attack", "defence"), (rolled,)),
        **dict.fromkeys(("faces", "totals", "point"), ((3, 4),)),
        **dict.fromkeys(("track", "modifiers", "affected"), ((),)),
        "phase": ["rally"],
        "cards": [(0,)],
        "power": ["feat"],
        "cause": ["blow"],
        "fate": ["ran"],
        "gait": get_args(events.Gait),
        "change": get_args(events.Change),
    }
    kinds = {
        kind for _, kind in inspect.getmembers(events, inspect.isclass) if kind.__module__ == events.__name__
    }
    for kind in kinds - _UNTOLD:
        assert issubclass(kind, Event)
        for fields in product(*(values.get(name, [0]) for name in kind.__struct_fields__)):
            assert narrate(kind(*fields), game, game, ("Red", "Blue")), kind(*fields)


def test_a_duel_tied_by_karma_names_whose():
    game = position([model(hero(), 16, 16)], [model(hero(name="Fated"), 16, 10)])
    game.duel = Duellist(0, faces=(6,)), Duellist(1, faces=(2,))
    [line] = narrate(events.BladesCrossed((10, 6), None), game, game, ("Red", "Blue"))
    assert line.words.startswith("Fated was beaten 10 to 6, but its karma")


def test_every_trigger_has_a_prompt():
    assert set(DOING) == set(get_args(Trigger))
