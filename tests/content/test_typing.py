"""A file reads the same however it was typed."""

import re
import shutil
import unicodedata

import pytest

from game.content import battle, horde, skirmish
from game.content.factions import read_faction
from game.content.folders import ASSETS
from game.content.kinds import kind_of, ruleset_of
from game.modes.registry import MODES, open_scenario
from tests.support.examples import THOROUGH

RULESETS = {"battle": battle, "horde": horde, "skirmish": skirmish}
SHOWN = (
    r'\b(?:name|briefing|lore|summary|text|leader) = (?:"""[^"]*"""|"[^"]*")|#[0-9a-f]{6}|\btrue\b|\bfalse\b'
)
"""What keeps its case: words for players to read, colours, and TOML's own two words."""
EVERY = sorted(
    path.relative_to(ASSETS) for folder in (*MODES, "factions") for path in (ASSETS / folder).rglob("*.toml")
)
ONE_OF_EACH = {path.parent: path for path in EVERY}.values()


def read(path):
    if (kind := kind_of(path)) == "faction":
        return read_faction(path)
    ruleset = ruleset_of(path)
    if kind == "scenario":
        setup = open_scenario(str(path))[1]
        return [getattr(setup, field) for field in setup.__struct_fields__ if field != "id"]
    if kind == "army":
        return RULESETS[ruleset].load_army(str(path))
    return (
        RULESETS[ruleset].read_roster(path)
        if ruleset in RULESETS
        else MODES[ruleset].reference.readers["roster"](path)
    )


def shouted(text):
    kept = iter(re.findall(SHOWN, text))
    return "".join(part.upper() + next(kept, "") for part in re.split(SHOWN, text))


@pytest.mark.parametrize("name", EVERY if THOROUGH else ONE_OF_EACH, ids=str)
def test_capitals_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path, name):
    path = shutil.copytree((ASSETS / name).parent, (tmp_path / name).parent) / name.name
    expected = read(path)
    path.write_bytes(shouted(path.read_text("utf-8")).replace("\n", "\r\n").encode("utf-8-sig"))
    assert read(path) == expected


SCENARIO = """
ruleset = "battle"
name = "Ōmi 近江"
map = "open-field"
goals = [{ by = "slay", side = "attacker", piece = "SŌRIN ЗОЙ ガ" }]
places.defender."sōrin зой ガ" = { x = 24, y = 6 }
attacker = { faction = "crane", name = "جيش", units = [{ piece = "samurai", name = "Zoë" }] }
defender = { faction = "crab", units = [{ piece = "samurai", name = "Sōrin Зой ガ" }] }
"""


def test_accents_are_the_same_joined_or_apart(write):
    joined, apart = (
        open_scenario(str(write("mine.toml", unicodedata.normalize(form, SCENARIO))))[1]
        for form in ("NFC", "NFD")
    )
    assert joined == apart
    assert joined.goals[0].piece == joined.armies[1].units[0].name == "Sōrin Зой ガ"
    assert joined.armies[1].units[0].place
