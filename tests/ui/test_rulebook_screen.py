"""The rulebook in the window, and the ways into it."""

import pygame
import pytest

from game.content.folders import ASSETS, printouts_folder
from game.content.lookup import Entry
from game.content.rulebook import Picture, all_sections, cited
from game.engine.match import Match
from game.modes.registry import open_scenario
from game.rules.battle.setup import BattleRules
from game.ui import games
from game.ui.rulebook import reader, setting
from game.ui.rulebook.diagrams import DIAGRAMS
from game.ui.rulebook.diagrams.easel import SHAPE, WIDTH, Easel
from game.ui.rulebook.screen import Rulebook


def blank(size, name):
    return pygame.Surface(size)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    monkeypatch.setattr(reader, "paint_diagram", blank)


def place(hand):
    section = hand.app.dialogs[-1].section
    return f"{section.book}/{section.heading}"


def sit(hand, scenario):
    mode, setup = open_scenario(scenario)
    games.play(hand.app, mode, Match.begin(mode.ruleset, setup), ("human", "human"), 1)
    hand.wait()
    hand.settle()


def tip(hand, start):
    return next(spot for spot in hand.app.canvas.hotspots if spot.tip.startswith(start)).rect.center


def test_the_mouse_alone_reads_follows_a_link_and_comes_back(hand):
    for label in "Rulebook", "Book: Horde", "Section: Casting", "Link: Dust":
        hand.push(label)
    assert place(hand) == "table/Dust"
    hand.push("Back")
    assert place(hand) == "horde/Casting"
    hand.push("Page down")
    assert 0 < hand.app.dialogs[-1].reader.spot.down < 500 or place(hand) == "horde/Casualties", "it glides"
    hand.wait(seconds=2)
    assert place(hand) == "horde/Abilities"
    hand.click((900, 200), drag_to=(900, 690))
    assert place(hand) in ("horde/Casting", "horde/Casualties")
    track = hand.app.dialogs[-1].reader.track
    hand.click(track.center, drag_to=(track.centerx, 0))
    assert place(hand) == "horde/Mobs"
    for label in "List: Index", "Letter: W", "War Fury: Skirmish":
        hand.push(label)
    assert "If all its dice attack" in hand.words
    hand.push("Close")
    assert not hand.app.dialogs


def test_the_keys_alone_search_and_turn_the_pages(hand):
    hand.press(pygame.K_F1)
    for letter in "Yōjimbo":
        hand.type(letter)
    first = place(hand)
    hand.press(pygame.K_RETURN)
    assert {first, place(hand)} == {"skirmish/Profiles", "skirmish/Duels"}
    hand.press(pygame.K_ESCAPE)
    for _ in range(2):
        hand.press(pygame.K_BACKSPACE)
    assert place(hand) == "table/Terrain", "the whole search is one step"
    for key in pygame.K_TAB, pygame.K_END, pygame.K_LEFT:
        hand.press(key)
    assert place(hand) == "battle/Traits"
    hand.press(pygame.K_F2)
    assert (printouts_folder() / "battle-quick-reference.html").exists()


def test_only_what_is_in_view_is_set_in_type(hand):
    setting.galley.cache_clear()
    hand.press(pygame.K_F1)
    hand.wait(3)
    assert setting.galley.cache_info().misses == 1


def test_a_log_line_a_tip_and_the_menu_each_open_their_rule(hand):
    sit(hand, "battle/open-field")
    hand.push("Deploy the rest")
    hand.settle()
    line = next(spot for spot in hand.app.canvas.hotspots if spot.label.endswith("took the field."))
    hand.push(line.label)
    hand.push("Read the rule")
    assert place(hand) == "table/Deployment"
    hand.push("Close")
    hand.push("Close")
    hand.rest(tip(hand, "Earth:"))
    assert "F1 or right click for the rule: Saves" in hand.words
    hand.press(pygame.K_F1)
    assert place(hand) == "battle/Saves"
    hand.press(pygame.K_F1)
    hand.click(tip(hand, "Honour:"), pygame.BUTTON_RIGHT)
    assert place(hand) == "battle/Honour"
    for label in "Close", "Menu", "Rulebook":
        hand.push(label)
    assert place(hand) == "table/Deployment"


def test_after_rules_a_touch_gives_no_order_and_opens_the_rule(hand):
    sit(hand, "campaign/two-clans")
    answers = len(hand.match.log)
    hand.push("Rules")
    hand.push("Muster Levy")
    assert (place(hand), len(hand.match.log)) == ("campaign/Mustering", answers)
    for label in "Close", "Rules", "Cancel", "Muster Levy":
        hand.push(label)
    hand.settle()
    assert len(hand.match.log) == answers + 1
    hand.click(
        next(s for s in hand.app.canvas.hotspots if "collected" in s.label).rect.center, pygame.BUTTON_RIGHT
    )
    assert place(hand) == "campaign/Provinces"


def test_a_changed_house_rule_is_shown_where_it_applies(hand):
    at = Entry("", cited("battle", "Tactics"), None)
    hand.app.open(Rulebook(hand.app, at, "battle", BattleRules(tactics=False)))
    hand.wait(2)
    assert "the house rule Tactics is off, not on" in hand.words
    assert hand.words.count("changed") == 2


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), None), ((1920, 1080), 125), ((3840, 2160), 100)])
def test_nothing_clips_or_overlaps(window, size, scale):
    hand = window(size, ui_scale=scale)
    hand.press(pygame.K_F1)
    hand.type("dice")
    assert not hand.misprints()


@pytest.mark.parametrize("scale", [0.75, 1, 1.2, 3])
def test_every_section_keeps_within_its_measure(scale):
    for section in all_sections():
        page = setting.galley(section, 830, scale)
        ends = [run.x + setting.measured(run.words.rstrip(), run.face, run.size, scale) for run in page.runs]
        assert max(ends) <= 836, section.heading
        assert len(page.passages) == len(section.passages)


def test_every_diagram_is_in_the_book_whole_and_has_been_drawn_for_the_docs():
    shown = [block.name for s in all_sections() for block in s.blocks if isinstance(block, Picture)]
    assert sorted(shown) == sorted(DIAGRAMS)
    assert {path.stem for path in (ASSETS.parent / "docs/images/rules").iterdir()} == set(DIAGRAMS)
    for name, draw in DIAGRAMS.items():
        draw(easel := Easel((WIDTH // 2, round(WIDTH / 2 / SHAPE))))
        frame = easel.canvas.surface.get_rect()
        assert [line.words for line in easel.canvas.lettering if not frame.contains(line.rect)] == [], name
