"""The players' rulebook agrees with the data and the code."""

import ast
import re
from pathlib import Path

import msgspec
import pytest

import game.rules
from game.content import horde
from game.content.battle import read_roster, shipped_roster
from game.content.folders import ASSETS
from game.rules.battle.setup import BattleRules
from game.rules.horde.dice import ACTIVATION_DIE, WILD, slaughter_margin
from game.rules.horde.profiles import STICKS
from game.rules.horde.setup import HordeRules

HEADINGS = {
    "table": "Terrain, Bases, Moving, Sight, Dust, Giants, Bowling, Throwing, Toppling, Deployment, Victory",
    "battle": "Pieces, Equipment, The Rule of Ten, The round, Shooting, Saves, Movement, Charges, Leaders, "
    "Melee, Tactics, Honour, Flight, Rallying, Spells, Iaijutsu, Reserve, House rules",
    "horde": "Mobs, Taking turns, The stick, Engaging, Fatigue, Slaughter margin, The exchange, Shooting, "
    "Casting, Casualties, House rules",
}


def sections(book):
    parts = (ASSETS / "rulebook" / f"{book}.md").read_text(encoding="utf-8").split("\n## ")[1:]
    return dict(part.split("\n\n", 1) for part in parts)


def cells(heading, book):
    lines = [line for line in sections(book)[heading].splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def rows(heading, book="battle"):
    return {name: rest for name, *rest in cells(heading, book)}


@pytest.mark.parametrize("book", HEADINGS)
def test_each_section_that_the_window_opens_begins_with_a_short_summary(book):
    for heading in HEADINGS[book].split(", "):
        summary = sections(book)[heading].split("\n\n")[0]
        assert summary[0].isalpha() and len(summary.split()) <= 45, heading


def test_the_table_of_spells_matches_the_data():
    table, spells = rows("Spells"), read_roster(ASSETS / "battle/rosters/spells.toml").spells.values()
    assert list(table) == [spell.name for spell in spells]
    for spell in spells:
        ring, number, inches, effect = table[spell.name]
        assert (ring.lower(), int(number), float(inches)) == (spell.ring, spell.number, spell.range)
        values = [value for e in spell.effects for value in msgspec.structs.astuple(e)]
        amounts = {value for value in values if value and not isinstance(value, str)}
        assert set(map(float, re.findall(r"\d+(?:\.\d+)?", effect))) == amounts, spell.name


@pytest.mark.parametrize(("book", "rules"), [("battle", BattleRules), ("horde", HordeRules)])
def test_the_table_of_house_rules_matches_the_data(book, rules):
    def word(value):
        return ("off", "on")[value] if isinstance(value, bool) else str(value)

    expected = {rule.name: [word(rule.default), word(rule.as_drafted)] for rule in rules.catalogue()}
    assert {name: row[:2] for name, row in rows("House rules", book).items()} == expected


def test_the_table_of_equipment_matches_the_data():
    items = {item.name: item for item in shipped_roster().equipment.values()}
    for name, (gives,) in rows("Equipment").items():
        item = items[name]
        bonus = item.missile + item.save + item.honour + item.water
        assert gives.split()[0] == (f"{item.roll}k{item.keep}" if item.keep else f"+{bonus}"), name


def test_the_table_of_mobs_matches_the_data():
    def row(mob):
        other = {
            "hardy": mob.hardy,
            f"Shoot {mob.shoot}": mob.shoot,
            f"Cast {mob.cast}": mob.cast,
            f"range {mob.range}": mob.range,
            f"morale {mob.morale}": mob.morale,
            f"{mob.wounds} wounds": mob.wounds,
            f"each counts as {mob.counts_as}": mob.counts_as > 1,
        }
        numbers = map(str, (mob.models, mob.speed, mob.dice, mob.melee, mob.defence))
        return [*numbers, ", ".join(words for words, has in other.items() if has)]

    assert rows("Mobs", "horde") == {mob.name: row(mob) for mob in horde.shipped_roster().pieces.values()}


def test_the_speeds_the_margins_and_the_activation_die_match_the_code():
    assert rows("The stick", "horde") == {speed: [str(n), str(n + 1)] for speed, n in STICKS.items()}
    for own, other, dice in cells("Slaughter margin", "horde"):
        assert slaughter_margin(int(own), int(other)) == int(dice)
    *faces, last = ("wild" if face == WILD else str(face) for face in ACTIVATION_DIE)
    assert f"{', '.join(faces)} and {last}." in sections("horde")["Taking turns"]


@pytest.mark.parametrize(("book", "example"), [("battle", "Tactics"), ("horde", "Casting")])
def test_every_modifier_names_a_section(book, example):
    cited = {
        node.args[-1].value
        for path in Path(game.rules.__file__).parent.glob(f"{book}/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("Modifier", "_own_dice")
        if isinstance(node.args[-1], ast.Constant)
    }
    assert example in cited
    assert cited <= {*sections("table"), *sections(book)}
