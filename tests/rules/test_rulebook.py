"""The players' rulebook agrees with the data and the code."""

import ast
import re
from pathlib import Path

import msgspec
import pytest

import game.rules
from game.content.battle import read_roster, shipped_roster
from game.content.folders import ASSETS
from game.rules.battle.setup import BattleRules

HEADINGS = {
    "table": "Terrain, Bases, Moving, Sight, Dust, Deployment, Victory",
    "battle": "Pieces, Equipment, The Rule of Ten, The round, Shooting, Saves, Movement, Charges, Leaders, "
    "Melee, Tactics, Honour, Flight, Rallying, Spells, Iaijutsu, Reserve, House rules",
}


def sections(book):
    parts = (ASSETS / "rulebook" / f"{book}.md").read_text(encoding="utf-8").split("\n## ")[1:]
    return dict(part.split("\n\n", 1) for part in parts)


def rows(heading):
    lines = [line for line in sections("battle")[heading].splitlines() if line.startswith("|")]
    return {name: rest for name, *rest in ([c.strip() for c in line.split("|")[1:-1]] for line in lines[2:])}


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


def test_the_table_of_house_rules_matches_the_data():
    def word(value):
        return {True: "on", False: "off"}.get(value, value)

    expected = {rule.name: [word(rule.default), word(rule.as_drafted)] for rule in BattleRules.catalogue()}
    assert {name: row[:2] for name, row in rows("House rules").items()} == expected


def test_the_table_of_equipment_matches_the_data():
    items = {item.name: item for item in shipped_roster().equipment.values()}
    for name, (gives,) in rows("Equipment").items():
        item = items[name]
        bonus = item.missile + item.save + item.honour + item.water
        assert gives.split()[0] == (f"{item.roll}k{item.keep}" if item.keep else f"+{bonus}"), name


def test_every_modifier_names_a_section():
    cited = {
        ast.literal_eval(node.args[3])
        for path in Path(game.rules.__file__).parent.glob("battle/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Modifier"
    }
    assert "Tactics" in cited
    assert cited <= {*sections("table"), *sections("battle")}
