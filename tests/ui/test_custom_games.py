"""The custom game screen, through the mouse and keys."""

from itertools import count

import pygame
import pytest

from game.art.flat_map import paint_flat
from game.content.filing import write_toml
from game.content.folders import MAPS, armies_folder, maps_folder, scenarios_folder
from game.content.mapmaking import generate, write_map
from game.content.maps import read_map
from game.rules.goals import Breakthrough, Hold, Slay, Survive
from game.ui.crashes.black_box import BlackBox
from game.ui.menus import map_picture

WALLED = """<map orientation="orthogonal" width="48" height="36" tilewidth="1" tileheight="1"><objectgroup>
<object type="water" x="0" y="16" width="{}" height="4"/></objectgroup></map>"""


@pytest.fixture(autouse=True)
def seeded_and_quickly_painted(monkeypatch):
    monkeypatch.setattr(map_picture, "_paint", paint_flat)
    seeds = count(1)
    monkeypatch.setattr(BlackBox, "next_seed", lambda _: next(seeds))


def draft(hand):
    return hand.scene.form.draft


def name_it(hand, name):
    hand.post(pygame.TEXTINPUT, text=name)
    hand.wait()
    hand.press(pygame.K_RETURN)


def drop(hand, path):
    hand.post(pygame.DROPFILE, file=str(path))
    hand.wait(2)


def test_a_game_is_made_on_a_generated_map_saved_found_in_the_menu_and_begun(hand):
    for label in "Custom game", "Ruleset: Skirmish", "Choose a map", "River":
        hand.push(label)
    for label in (
        "Attacker: Scorpion",
        "Defender: random army",
        "Defender: Daimyo",
        "Rout",
        "Rounds: previous",
    ):
        hand.push(label)
    for label in "Hold: next", "Attacker breaks through with: next", "Attacker survives", "Defender survives":
        hand.push(label)
    hand.push("Attacker slays")
    hand.push(quarry := draft(hand).plan.quarries(0)[1])
    hand.press(pygame.K_h)
    hand.push("As drafted")
    hand.push("Done")
    assert not hand.misprints()
    hand.push("Save the map")
    name_it(hand, "Kawa")
    assert "kawa.tmx" in hand.app.dialogs[-1].words
    hand.push("OK")
    hand.press(pygame.K_s)
    name_it(hand, "First Blood")
    hand.push("OK")
    made = draft(hand).setup
    assert made.goals == (Hold(2), Breakthrough(0, 25), Slay(0, quarry), Survive(1))
    assert (made.rounds, made.armies[0].faction.id, made.rules) == (5, "scorpion", made.rules.as_drafted())
    assert made.ground.map == read_map(maps_folder() / "kawa.tmx")
    for label in "Back", "Skirmish", "First Blood":
        hand.push(label)
    assert not hand.misprints()
    hand.push("To battle")
    assert hand.battle.setup == made
    assert hand.scene.session.players == ("human", "daimyo")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_one_click_draws_a_game_in_any_ruleset_and_undo_takes_it_back(window, size):
    hand = window(size)
    hand.push("Custom game")
    for ruleset in ("Horde", "Campaign") if size[0] == 1280 else ("Battle",):
        hand.push(f"Ruleset: {ruleset}")
        before = draft(hand).setup
        hand.push("Random game")
        assert draft(hand).setup != before
        assert hand.spot(hand.scene.form.start).action
        assert not hand.misprints()
        hand.press(pygame.K_z)
        assert draft(hand).setup == before
    hand.push("Back")
    hand.push("Custom game")
    assert draft(hand).setup == before


def test_a_scenario_is_changed_and_an_impossible_goal_stops_the_start_until_it_is_mended(hand):
    own = {"ruleset": "skirmish", "name": "My Few", "faction": "crab", "units": [{"piece": "yojimbo"}]}
    write_toml(armies_folder() / "few.toml", own)
    for label in "Skirmish", "Knives by Night", "Change…":
        hand.push(label)
    assert "The defender begins where the scenario put it" in hand.words
    assert "From the scenario: Night." in hand.words
    for label in "Defender: Crab", *["Defender: next army"] * 3:
        hand.push(label)
        if "My Few" in hand.words:
            break
    assert "The armies are unequal: the attacker has" in hand.words
    assert "The attacker cannot slay Mother Kiri" in hand.words
    assert hand.spot("To battle").action is hand.spot("Save as a scenario").action is None
    assert not hand.misprints()
    hand.push("Attacker slays: previous")
    assert hand.spot("To battle").action


def test_a_file_is_replaced_only_when_the_player_says_so(hand):
    for label in "Campaign", "Change…", "Save as a scenario", "Save", "OK", "Seasons: next":
        hand.push(label)
    (path,) = scenarios_folder().iterdir()
    first = path.read_text()
    for label in "Save as a scenario", "Save", "Cancel", "Save as a scenario", "Save", "Keep both", "OK":
        hand.push(label)
    assert (path.read_text(), len(list(scenarios_folder().iterdir()))) == (first, 2)
    hand.push("Save as a scenario")
    name_it(hand, "Two Clans, changed")
    hand.push("Replace")
    assert "rounds = 13" in path.read_text()


def test_the_users_maps_are_offered_with_a_broken_one_and_a_copy_of_the_template(hand):
    write_map(maps_folder() / "mine.tmx", generate("battle", 1)._replace(name="My Valley"))
    (maps_folder() / "odd.tmx").write_text(WALLED.format(4).replace("water", "watr"))
    for label in "Custom game", "Choose a map", "New map from the template":
        hand.push(label)
    assert str(maps_folder() / "my-map.tmx") in hand.app.dialogs[-1].words
    hand.push("OK")
    hand.wait(2)
    assert "My Valley" in hand.words
    assert "Did you mean 'water'?" in hand.words
    assert not hand.misprints()
    hand.push("odd.tmx")
    hand.push("OK")
    hand.push("my-map.tmx")
    assert draft(hand).setup.ground.map.zones == read_map(MAPS / "template.tmx").zones


def test_a_dropped_map_opens_here_with_its_warning_and_is_read_again_when_it_is_saved(hand, tmp_path):
    (path := tmp_path / "moat.tmx").write_text(WALLED.format(48))
    drop(hand, path)
    warning = "There is no way from the attacker's zone to the defender's."
    assert warning in hand.words
    for label in "Save as a scenario", "Save", "OK", "Back", "Battle":
        hand.push(label)
    hand.press(pygame.K_UP)
    assert warning in hand.words
    assert not hand.misprints()
    hand.push("Change…")
    path.write_text(WALLED.format(10))
    hand.wait(2, seconds=1)
    assert "Moat" in hand.words
    assert warning not in hand.words


def test_the_key_that_asks_for_a_name_is_not_typed_over_the_one_offered(hand):
    hand.push("Custom game")
    offered = draft(hand).plan.name
    hand.post(pygame.KEYDOWN, key=pygame.K_s)
    hand.post(pygame.TEXTINPUT, text="s")
    hand.post(pygame.KEYUP, key=pygame.K_s)
    hand.wait(3)
    assert hand.app.dialogs[-1].name == offered
    hand.type("s")
    assert hand.app.dialogs[-1].name == "s"
