"""The army builder, by mouse and keys."""

import re
from random import Random

import pygame
import pytest

from game.content.building.plans import read_plan
from game.content.building.workbench import begun
from game.content.factions import shipped_factions
from game.content.folders import armies_folder, printouts_folder
from game.content.playable import TABLES
from game.ui import desktop
from game.ui.builder.armies import ArmiesScene, build
from game.ui.builder.library import Library
from game.ui.builder.screen import BuilderScene
from game.ui.catalogue import plates

CLICKS = {
    "battle": (
        [
            "Add Kuni Yori",
            "Tab: Spells",
            "Spells: Gale",
            "Tab: Units",
            "Add Samurai",
            "Models: more",
            "Frontage: fewer",
        ],
        [
            {"piece": "kuni-yori", "spells": ("kindled-steel", "heaving-ground", "gale")},
            {"piece": "samurai", "models": 7, "files": 3},
        ],
    ),
    "horde": (
        ["Add Crab Berserkers", "Copies: more", "Tab: Giants", "Add Golem", "Move up the list"],
        [{"piece": "golem"}, {"piece": "crab-berserkers", "copies": 2}],
    ),
    "skirmish": (
        [
            "Tab: Units",
            "Add Crab Gunso",
            "Tab: Items",
            "Items: Tetsubo",
            "Tab: Units",
            "Add Ashigaru",
            "Tab: Options",
            "Options: Yari",
            "Models: more",
        ],
        [
            {"piece": "crab-gunso", "items": ("tetsubo",)},
            {"piece": "ashigaru", "models": 2, "options": ("yari",)},
        ],
    ),
}


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    """The catalogue's tests paint these same pictures, which take most of the time."""
    monkeypatch.setattr(plates, "_PAINTED_A_FRAME", 0)


def at_work(hand, ruleset, faction="crab"):
    build(hand.app, bench := begun(ruleset, shipped_factions()[faction]))
    hand.scene.rng = Random(1)
    hand.wait()
    return bench


def answer(hand, label, text):
    hand.push(label)
    hand.type(text)
    hand.press(pygame.K_RETURN)


@pytest.mark.parametrize("ruleset", TABLES)
def test_an_army_is_built_saved_and_taken_into_a_game(hand, ruleset):
    clicks, rows = CLICKS[ruleset]
    for label in "Armies", f"Ruleset: {ruleset.title()}", "New army", "Crab", *clicks:
        assert hand.misprints() == []
        hand.push(label)
    answer(hand, "Rename this army", "Wall of 壁")
    answer(hand, "Rename this piece", "Old Guard")
    points = TABLES[ruleset].armies.usual_points * 3 // 4
    answer(hand, str(TABLES[ruleset].armies.usual_points), str(points))
    hand.scene.rng = Random(1)
    hand.press(pygame.K_f)
    assert "Ready to take the field" in hand.words
    [path] = armies_folder().iterdir()
    plan, army = read_plan(path), TABLES[ruleset].armies.load(str(path))
    assert (path.name, plan.points) == ("wall-of-壁.toml", points)
    assert [
        {key: getattr(line, key) for key in row} for line, row in zip(plan.lines, rows, strict=False)
    ] == rows
    hand.push("Play")
    assert "Wall of 壁" in hand.words
    hand.push("To battle")
    matched, own = hand.battle.setup.armies
    assert (own.name, own.koku, hand.scene.session.players[1]) == (army.name, army.koku, "human")
    assert "Old Guard" in [unit.name for unit in own.units]
    assert 0.95 * own.koku <= matched.koku <= own.koku


def test_an_illegal_army_says_why_survives_the_window_and_reopens(window):
    hand = window()
    at_work(hand, "battle")
    hand.push("Add Hida Kisada")
    assert "over a third" in hand.words
    assert hand.spot("Play").action is None
    hand.post(pygame.QUIT)
    hand.wait()
    assert not hand.app.running
    hand = window()
    hand.push("Armies")
    assert "Not legal Personalities cost 37" in hand.words
    hand.push("Open")
    assert [line.piece for line in hand.scene.bench.plan.lines] == ["hida-kisada"]


def test_removing_is_undone_and_a_slider_sets_the_size(hand):
    bench = at_work(hand, "horde")
    hand.push("Add Crab Berserkers")
    track = hand.spot("Models").rect
    hand.click(track.center, drag_to=(track.right + 9, track.centery))
    assert bench.line.models == 40
    hand.push("Remove Crab Berserkers")
    assert read_plan(bench.keeper.path).lines == []
    hand.press(pygame.K_z)
    assert [line.models for line in read_plan(bench.keeper.path).lines] == [40]


def test_a_card_can_be_bought_twice_and_a_mage_given_fewer_spells(hand):
    bench = at_work(hand, "skirmish", "phoenix")
    for label in (
        "Add Shiba Ujimitsu",
        "Tab: Cards",
        *(f"Cards: {name}" for name in ("Endless Sutra", "Chorus of Acolytes")),
    ):
        hand.push(label)
    held = bench.line.cards
    hand.push("Cards: Chorus of Acolytes")
    hand.push("Another Endless Sutra")
    assert (held.count("endless-sutra"), bench.line.cards.count("endless-sutra")) == (1, 2)
    for label in "Tab: Characters", "Add Isawa Tomo", "Tab: Spells", "Spells: Flowing Form":
        hand.push(label)
    assert bench.line.spells == ("healing-spring", "drowning-grasp")


def test_work_that_cannot_be_saved_is_not_left_without_a_warning(hand):
    armies_folder().write_text("in the way")
    bench = at_work(hand, "battle")
    hand.push("Add General")
    assert "The army could not be saved" in hand.words
    for label in "OK", "Add Champion", "Back":
        hand.push(label)
    assert "This army is not saved" in hand.words
    hand.push("Cancel")
    armies_folder().unlink()
    hand.push("Back")
    assert isinstance(hand.scene, ArmiesScene)
    assert len(read_plan(bench.keeper.path).lines) == 2


def test_a_broken_file_shows_its_fault_and_is_deleted_only_when_confirmed(hand):
    armies_folder().mkdir()
    (path := armies_folder() / "torn.toml").write_text("units = [")
    hand.push("Armies")
    assert "not valid TOML" in hand.words
    hand.push("Delete")
    hand.push("Cancel")
    assert path.exists()
    hand.push("Delete")
    hand.press(pygame.K_RETURN)
    assert (path.exists(), "torn" in hand.words) == (False, False)


def test_a_dropped_army_opens_with_its_faults_and_can_be_mended(hand, tmp_path):
    (path := tmp_path / "gift.toml").write_text(
        'ruleset = "skirmish"\nfaction = "lion"\nunits = [{ piece = "samurai", items = ["tetsubo"] },'
        '{ piece = "samuria" }, { piece = "crab-gunso" }]'
    )
    hand.drop(path)
    assert isinstance(hand.scene, BuilderScene)
    assert "Click for 2 more" in hand.words
    hand.push("Line 2")
    assert "Did you mean 'samurai'?" in hand.words
    for label in "Remove samuria", "Remove Crab Gunso", "Line 1", "Items: Tetsubo":
        assert hand.misprints() == []
        hand.push(label)
    assert [army.army.koku for army in TABLES["skirmish"].armies.users().values()] == [35]


def test_a_ready_made_army_opens_as_a_copy_and_prints(hand, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "reveal", shown.append)
    for label in "Armies", "Faction: Lion", "Open a copy", "Save", "Print":
        hand.push(label)
    [printout] = printouts_folder().iterdir()
    assert str(printout) in hand.words.replace(" ", "")
    hand.push("Open it")
    assert shown == [printout]
    assert [path.name for path in armies_folder().iterdir()] == ["host-of-the-lion-2.toml"]


def test_the_menus_arrows_step_past_an_army_that_does_not_fit(hand):
    for name, copies in ("A Multitude", 60), ("B Handful", 1):
        bench = begun("horde", shipped_factions()["crane"])
        bench.add("samurai")
        bench.turn("copies", copies)
        bench.set_limit(99_999)
        bench.rename(name)
    for label in "Horde", "Clash of Hosts", "Attacker: next army", "Attacker: next army":
        hand.push(label)
    assert "A Multitude needs" in hand.words
    hand.push("OK")
    hand.push("Attacker: next army")
    assert hand.scene.page.draft.setup.armies[0].name == "B Handful"


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_nothing_is_clipped(window, size):
    hand = window(size)
    for ruleset, faction in zip(TABLES, ("shadowlands", "unicorn", "phoenix"), strict=True):
        bench = at_work(hand, ruleset, faction)
        hand.press(pygame.K_f)
        for index in range(len(bench.plan.items)):
            hand.scene.offers.attend_to(index)
            hand.wait()
            assert hand.misprints() == []
        hand.press(pygame.K_ESCAPE)
        assert hand.misprints() == []


def test_the_lines_of_a_listed_warband_add_up_to_its_cost_with_its_cards():
    volumes = [volume for volume in Library("skirmish").ready_made if volume.army.tactics_cost]
    assert volumes
    for volume in volumes:
        lines = " ".join(words for _, words, *_ in volume.entry.rules)
        assert sum(map(int, re.findall(r"(\d+) points", lines))) == volume.army.koku
