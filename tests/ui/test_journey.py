"""An evening's play from end to end, through the mouse and keys."""

import pygame

from game.art.flat_map import paint_flat
from game.content.folders import armies_folder, maps_folder
from game.ui import games
from game.ui.catalogue import plates
from game.ui.crashes import black_box
from game.ui.menus import map_picture

ZONE = """<object type="deploy" x="6" y="{}" width="4" height="2">
<properties><property name="side" value="{}"/></properties></object>"""
DOJO = f"""<map orientation="orthogonal" width="16" height="14" tilewidth="1" tileheight="1"><objectgroup>
<object type="woods" x="1" y="4" width="3" height="5"><ellipse/></object>
{ZONE.format(8, "attacker")}{ZONE.format(3, "defender")}</objectgroup></map>"""


def build_a_warband(hand):
    for label in "Armies", "Ruleset: Skirmish", "New army", "Crane", "Add Doji Hoturi":
        hand.push(label)
    for label in "Tab: Units", "Add Samurai", "Rename this army":
        hand.push(label)
    hand.type("Escort")
    hand.press(pygame.K_RETURN)
    assert "Ready to take the field" in hand.words
    hand.push("Back")
    hand.push("Back")


def field_it_on_both_sides(hand):
    for label in "Custom game", "Ruleset: Skirmish", "Choose a map", "Maps: Yours", "dojo.tmx":
        hand.push(label)
    for side, role in enumerate(("Attacker", "Defender")):
        hand.push(f"{role}: Crane")
        hand.push(f"{role}: Human")
        for _ in range(9):
            if hand.scene.form.draft.setup.armies[side].name != "Escort":
                hand.push(f"{role}: next army")
    hand.push("To battle")
    hand.settle()


def challenge(hand):
    while "Challenge" not in hand.words or not hand.spot("Challenge").action:
        hand.push("Stay") if hand.match.request.kind == "activation" else hand.take_advice()
        hand.settle()
    enemies = hand.battle.fielded(1 - hand.match.request.side)
    hand.push("Challenge")
    hand.click(hand.on(next(each.id for each in enemies if "Hoturi" in hand.battle.name(each.id))))
    hand.settle()


def test_an_army_and_a_map_are_made_played_left_in_a_duel_continued_and_watched(window, monkeypatch):
    monkeypatch.setattr(map_picture, "_paint", paint_flat)
    monkeypatch.setattr(plates, "_PAINTED_A_FRAME", 0)
    for module in games, black_box:
        monkeypatch.setattr(module, "fresh_seed", lambda: 5)
    maps_folder().mkdir(parents=True)
    (maps_folder() / "dojo.tmx").write_text(DOJO)
    build_a_warband(hand := window())
    field_it_on_both_sides(hand)
    assert [army.name for army in hand.battle.setup.armies] == ["Escort", "Escort"]
    assert hand.battle.ground.width == 16
    challenge(hand)
    hand.press(pygame.K_y)
    hand.settle()
    hand.push("Focus")
    hand.settle()
    left_at = hand.match.digest()
    hand.post(pygame.QUIT)
    hand.wait()
    assert not hand.app.running
    hand.app.close()

    for path in (*maps_folder().iterdir(), *armies_folder().iterdir()):
        path.unlink()
    hand = window()
    hand.push("Continue")
    hand.settle()
    assert (hand.match.digest(), bool(hand.battle.duel)) == (left_at, True)
    assert "Strike" in hand.words
    hand.play_to_the_end()
    played = hand.match
    hand.push("Watch the replay")
    assert len(hand.match.log) < len(played.log)
    for _ in range(2_000):
        if not hand.app.dialogs:
            hand.wait(seconds=0.5)
    assert hand.match.digest() == played.digest()
    assert played.outcome.reason in hand.words
