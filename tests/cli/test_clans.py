"""The clan that the manual builds, from its TOML alone."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.folders import clans_folder
from game.modes.field_battles import open_table
from game.modes.registry import open_save
from game.rules.campaign.orders import TakeField
from tests.content.documented import install_clan
from tests.support.pairings import Pairing
from tests.support.wars import HILLS, MEADOW, war

OWN = {"battle": ["shell-bearers"], "horde": ["shell-wall"], "skirmish": ["old-kame"]}
CHITS = ["tortoise-hero", "tortoise-shell-bearers"]


@pytest.fixture
def clan():
    return install_clan(clans_folder() / "tortoise")


def ids(rows):
    return [row["id"] for row in rows]


def test_check_reads_the_whole_folder_wherever_it_is(gunbai, tmp_path):
    folder = install_clan(tmp_path / "work in progress")
    facts = gunbai.json("check", folder)
    assert {each["ruleset"]: each["pieces"] for each in facts["rulesets"]} == OWN | {
        "campaign": ["hero", "shell-bearers"]
    }
    assert gunbai.json("check", folder / "skirmish/patrol.toml")["faction"] == "tortoise"
    setup = Pairing("battle/village", str(folder), "crab").opened()[1]
    assert (setup.armies[0].name, setup.armies[0].trait.name) == ("Host of the Tortoise", "Closed Shell")


def test_it_is_in_the_lists(gunbai, clan):
    assert ids(gunbai.json("list", "factions"))[-1] == "tortoise"
    own = {
        kind: ids(gunbai.json("list", kind, "--faction", "Tortoise"))
        for kind in ("pieces", "traits", "cards", "armies")
    }
    assert own["pieces"] == [id for pieces in (*OWN.values(), CHITS) for id in pieces]
    assert (own["traits"], own["cards"]) == (["closed-shell", "tortoise-hardened"], ["draw-in"])
    assert own["armies"][-1] == str(clan / "skirmish/patrol.toml")


@pytest.mark.parametrize(
    ("scenario", "army"),
    [
        ("battle/haunted-shrine", "Host of the Tortoise"),
        ("horde/titan-hunt", "Titan Hunters"),
        ("skirmish/open-field", "Harbour Watch"),
    ],
)
def test_it_plays_to_the_end_and_its_save_needs_no_folder(gunbai, clan, tmp_path, scenario, army):
    flags = "--factions", "tortoise,shadowlands", "--players", "rush,hold", "--record", tmp_path
    gunbai.json("simulate", scenario, "--games", 1, *flags)
    shutil.rmtree(clan)
    match, warning = open_save(tmp_path / "game-0001.json")[1].resume()
    played = match.state.setup.armies[0]
    assert (played.name, played.faction.name, warning) == (army, "Tortoise", None)
    assert {unit.profile.id for unit in played.units} >= set(OWN[scenario.partition("/")[0]])
    assert match.outcome


def test_it_goes_to_war_and_takes_the_field_even_once_its_folder_is_gone(clan):
    def units(rules):
        game = war(
            {MEADOW: "hero+ shell-bearers+"}, {HILLS: "hero"}, factions=(str(clan), "crab"), field_battles=1
        )
        game.give(TakeField(HILLS, rules, (0, 1)))
        return [unit.profile.id for unit in open_table(game.match)[1].state.setup.armies[0].units]

    assert (units("battle"), units("horde")[1], units("skirmish")[0]) == (
        ["general", "shell-bearers"],
        "shell-wall",
        "old-kame",
    )
    shutil.rmtree(clan)
    assert (units("battle")[1], units("horde")[1], units("skirmish")[0] == "old-kame") == (
        "yari-ashigaru",
        "ashigaru",
        False,
    )


def test_the_faction_file_alone_is_a_clan(clan):
    for ruleset in (*OWN, "campaign"):
        shutil.rmtree(clan / ruleset)
    assert Pairing("campaign/two-clans", "tortoise", "crab").opened()[1].clans[0].special is None
    for ruleset in OWN:
        assert (
            Pairing(f"{ruleset}/open-field", "tortoise", "crab").opened()[1].armies[0].name == "Tortoise Levy"
        )


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("faction.toml", '"Tortoise"', '"Tortoise', "faction.toml, line 2: this is not valid TOML"),
        ("faction.toml", '"tortoise"', '"crab"', "faction.toml, id: Crab has the id 'crab' already"),
        ("battle/host.toml", "shell-bearers", "shell-bearer", "Did you mean 'shell-bearers'?"),
        ("horde/roster.toml", "shell-wall", "samurai", "the game has the id 'samurai' already"),
        ("campaign/roster.toml", '"mace", "shield"', '"mace", "axe"', "shell-bearers.green: no chit shows"),
        ("campaign/roster.toml", "horde = {", "# {", "the key 'horde' is missing"),
        ("campaign/roster.toml", "patrol.toml", "petrol.toml", "roster.toml, warband"),
        ("skirmish/roster.toml", 'faction = "tortoise"', "", 'Write faction = "tortoise"'),
    ],
)
def test_a_broken_clan_is_named_and_left_out(gunbai, capsys, clan, file, old, new, words):
    (clan / file).write_text((clan / file).read_text().replace(old, new, 1))
    assert words in gunbai.error("check", clan)
    assert main(["list", "factions", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (len(json.loads(out)), words in err) == (8, True)
    scenario = f"{Path(file).parent.name or 'battle'}/open-field".replace(
        "campaign/open-field", "campaign/two-clans"
    )
    assert words in gunbai.error("simulate", scenario, "--factions", "tortoise,crab")
