"""The players' rulebook agrees with the data and the code."""

import ast
import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import game.rules
from game.content import horde, skirmish
from game.content.battle import read_roster, shipped_roster
from game.content.campaign.rosters import ROSTERS as CHITS
from game.content.folders import ASSETS
from game.rules.battle.setup import BattleRules
from game.rules.battle.wording import trait_text
from game.rules.campaign.board import INCOME
from game.rules.campaign.icons import DICE
from game.rules.campaign.setup import CampaignRules
from game.rules.campaign.wording import SPECIALS
from game.rules.horde.dice import ACTIVATION_DIE, WILD, slaughter_margin
from game.rules.horde.profiles import STICKS
from game.rules.horde.setup import HordeRules
from game.rules.skirmish import shooting, traits, wounds
from game.rules.skirmish.profiles import FORCE, Kind, Power
from game.rules.skirmish.setup import SkirmishRules

HEADINGS = {
    "table": "Terrain, Bases, Moving, Sight, Dust, Giants, Bowling, Throwing, Toppling, Deployment, Victory",
    "battle": "Pieces, Equipment, The Rule of Ten, The round, Shooting, Saves, Movement, Charges, Leaders, "
    "Melee, Tactics, Honour, Flight, Rallying, Spells, Iaijutsu, Reserve, Traits, House rules",
    "horde": "Mobs, Taking turns, The stick, Engaging, Fatigue, Slaughter margin, The exchange, Shooting, "
    "Casting, Casualties, Abilities, House rules",
    "skirmish": "Profiles, Tests, The round, Cards, Activation, Charges, Disengaging, Shooting, Melee, "
    "Pursuit, Wounds, Fear, Rallying, Leadership, Magic, Kiho, Items, Feats, Duels, Declining, Abilities, "
    "Tactical cards, Upkeep, House rules",
    "campaign": "The war, Provinces, Chits, Mustering, Sieges, Marching, Junks, Attacking, The dice, "
    "Specials, Taking the field, The invasion, Victory, House rules",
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


@pytest.mark.parametrize(
    ("book", "rules"),
    [
        ("battle", BattleRules),
        ("horde", HordeRules),
        ("skirmish", SkirmishRules),
        ("campaign", CampaignRules),
    ],
)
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
            mob.ability and mob.ability.name: mob.ability,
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


def skirmish_table(heading, first):
    """The one of a section's tables whose first column has this title."""
    table = next(
        part for part in sections("skirmish")[heading].split("\n\n") if part.startswith(f"| {first} |")
    )
    titles, _, *lines = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    return {name: dict(zip(titles[1:], rest, strict=True)) for name, *rest in lines}


def test_the_table_of_skirmish_profiles_matches_the_data():
    table = skirmish_table("Profiles", "Model")
    shipped = {piece.name: piece for piece in skirmish.shipped_roster().pieces.values()}
    assert len(table) == 16
    for name, row in table.items():
        assert row == {title: str(getattr(shipped[name], title.lower()) or "") for title in row}, name


def test_the_table_of_abilities_matches_the_data():
    table = skirmish_table("Abilities", "Ability")
    for ability in skirmish.read_roster(ASSETS / "skirmish/rosters/general.toml").abilities.values():
        amounts = {gives.by for gives in ability.gives}
        text = table.pop(ability.name + "/X" * ("x" in amounts))["What it does"]
        assert amounts - {"x", 1} <= set(map(int, re.findall(r"\d+", text))), ability.name
    assert not table


def test_the_tables_of_force_range_and_wounds_match_the_code():
    assert {
        size.lower(): int(row["Force"]) for size, row in skirmish_table("Charges", "Size").items()
    } == FORCE
    shots = skirmish_table("Shooting", "Circumstance")
    assert tuple((name, int(row["Difficulty"])) for name, row in shots.items())[:3] == shooting.BANDS
    for scores, row in skirmish_table("Wounds", "Score").items():
        for score in map(int, re.findall(r"\d+", scores)):
            assert wounds.result(score - 3, (1, 1)) == (score, int(row["Levels"]), row["Result"] == "Stunned")


def test_the_rule_for_each_kind_of_power_is_a_section():
    assert {traits.rule_for(Power("", "", kind, "")) for kind in get_args(Kind)} <= set(sections("skirmish"))


@pytest.mark.parametrize(
    ("book", "example"), [("battle", "Tactics"), ("horde", "Casting"), ("skirmish", "Dust")]
)
def test_every_modifier_names_a_section(book, example):
    cited = {
        node.args[-1].value
        for path in Path(game.rules.__file__).parent.glob(f"{book}/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        if ast.unparse(node.func).split(".")[-1] in ("Modifier", "_own_dice", "strength_of")
        if isinstance(node.args[-1], ast.Constant)
    }
    assert example in cited
    assert cited <= {*sections("table"), *sections(book)}


def test_the_tables_of_traits_and_of_hordes_abilities_match_the_data():
    found = shipped_roster().traits.items()
    assert rows("Traits") == {faction.title(): [trait.name, trait_text(trait)] for faction, trait in found}
    mobs = (mob for mob in horde.shipped_roster().pieces.values() if mob.ability)
    assert rows("Abilities", "horde") == {m.faction.title(): [m.ability.name, m.ability.text] for m in mobs}


def test_the_tables_of_chits_provinces_and_specials_match_the_data():
    roster = CHITS.shipped()
    kinds = {kind.id.replace("-", " ").title(): kind for kind in roster.kinds("shadowlands")}
    assert {name: row[:4] for name, row in rows("Chits", "campaign").items()} == {
        name: [", ".join(kind.veteran), ", ".join(kind.green) or "none", str(kind.moves), str(kind.cost)]
        for name, kind in kinds.items()
    }
    assert {name.lower(): int(row[0]) for name, row in rows("Provinces", "campaign").items()} == INCOME
    owners = {id.title(): ways for id, ways in roster.ways.items()} | {"Siege Engine": kinds["Siege Engine"]}
    assert rows("Specials", "campaign") == {name: [*SPECIALS[of.special]] for name, of in owners.items()}


def test_the_table_of_campaigns_dice_matches_the_code():
    def words(face):
        icons = ", ".join((*face.strikes, *["skull"] * face.skull)) or "blank"
        return f"{icons} / {face.unless}" if face.unless else icons

    faces = zip(*DICE.values(), strict=True)
    assert list(rows("The dice", "campaign").values()) == [list(map(words, row)) for row in faces]
